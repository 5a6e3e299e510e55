"""Everything that is live in a browser."""
