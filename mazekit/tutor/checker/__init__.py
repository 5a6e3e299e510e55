"""What an exercise is, how an answer is tried, and the feedback that it receives."""
