"""Checking what a generator promises, from the finished grid alone."""

from mazekit.maze.carving import rooms_of
from mazekit.maze.grid import FLOOR, Maze
from mazekit.maze.search import distances


def flaw_in(maze: Maze) -> str | None:
    """Why a maze is not perfect, or None. A perfect maze has one path between any two rooms."""
    reached = distances(maze)
    if maze.exit not in reached:
        return "the exit cannot be reached"
    if cut_off := rooms_of(maze.rows, maze.cols).union(maze.find(FLOOR)) - reached.keys():
        return f"{min(cut_off)} cannot be reached"
    passages = sum(len(maze.neighbours(cell)) for cell in reached) // 2
    return None if passages == len(reached) - 1 else "it has a loop"
