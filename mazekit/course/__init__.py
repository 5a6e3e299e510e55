"""Running a course: handing out lessons, checking answers and grading."""
