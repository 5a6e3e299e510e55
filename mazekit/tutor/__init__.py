"""The checker, the exercises, and handing out and marking a notebook."""
