"""What both games stand on. Standard library only."""
