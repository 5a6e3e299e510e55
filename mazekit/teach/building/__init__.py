"""Building notebooks, and a week's work, from the lessons' sources."""
