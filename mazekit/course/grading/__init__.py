"""Grading a folder of submissions. It runs students' code, and is no sandbox."""
