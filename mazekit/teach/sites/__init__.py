"""Reading a course site's download and roster, and deciding whose work is whose."""
