"""Running a student's code: which code is theirs, its source, its limits, and values in words."""
