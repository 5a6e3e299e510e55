"""Mazes and boards as text: an exact parser for our own format, and a recogniser for others."""
