"""As much of Pillow as mazekit uses. It draws real shapes and writes real PNGs, but no text."""
