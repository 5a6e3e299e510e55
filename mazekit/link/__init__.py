"""Lianliankan: the board, the link judge, dealing and the game. Standard library only."""
