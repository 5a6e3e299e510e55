"""`mazekit check`: a student runs their own notebooks, and sees the state of each exercise."""
