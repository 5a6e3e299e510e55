"""Mazes: the grid, carving, searching, map files and the game. Standard library only."""
