"""Pictures as values: a state becomes a Frame, and a Frame becomes pixels."""
