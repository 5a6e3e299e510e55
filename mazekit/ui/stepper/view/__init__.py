"""Laying out a step as HTML, as a page that stands alone, or as an image."""
