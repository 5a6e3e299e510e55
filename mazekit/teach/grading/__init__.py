"""Grading a whole class, and writing its reports."""
