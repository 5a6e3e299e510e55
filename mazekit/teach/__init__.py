"""What only an instructor runs. No lesson imports this folder."""
