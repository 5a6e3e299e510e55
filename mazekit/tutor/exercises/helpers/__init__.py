"""Code that only the course's own exercises use."""
