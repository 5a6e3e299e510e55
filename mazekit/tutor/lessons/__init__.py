"""What a lesson needs: handing it out, checks, predictions, and marking one notebook."""
