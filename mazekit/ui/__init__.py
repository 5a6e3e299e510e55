"""What a student sees: pictures, the stepper and the widgets, and the running of their code."""
