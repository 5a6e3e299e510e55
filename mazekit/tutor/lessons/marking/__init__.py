"""Running one notebook in a process of its own, and marking the answers in it."""
