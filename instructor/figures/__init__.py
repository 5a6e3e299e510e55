"""The code that draws the diagrams in the lessons' text."""
