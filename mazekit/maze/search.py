"""Breadth-first search: it visits near cells before far ones, so its paths are shortest."""

from collections import deque
from collections.abc import Iterator

from mazekit.base.cells import Cell, Route
from mazekit.base.errors import instance
from mazekit.base.steps import Found, Visit, path_found
from mazekit.maze.grid import Maze

Search = Iterator[Visit | Found]
CameFrom = dict[Cell, Cell | None]


def breadth_first(maze: Maze, start: Cell, goal: Cell | None) -> Search:
    """Visit cells, nearest first, until the goal is met."""
    came_from: CameFrom = {start: None}
    frontier = deque([Visit(start)])
    while frontier:
        visit = frontier.popleft()
        here = visit.cell
        for cell in maze.neighbours(here):
            if cell not in came_from:
                came_from[cell] = here  # so it joins the queue once
                frontier.append(Visit(cell, here, visit.distance + 1))
        yield visit
        if here == goal:
            yield Found(trace_back(came_from, here))
            return


def trace_back(came_from: CameFrom, goal: Cell) -> Route:
    """The path from the start to the goal, found by walking it backwards."""
    path = [goal]
    while (previous := came_from[path[-1]]) is not None:
        path.append(previous)
    return path[::-1]


def ends(maze: Maze, start: Cell | None, goal: Cell | None) -> tuple[Cell, Cell]:
    """The two ends of a search, checked. They default to the maze's own."""
    instance(maze, "maze", Maze)
    return (
        maze.start if start is None else maze.open_cell(start, "start"),
        maze.exit if goal is None else maze.open_cell(goal, "goal"),
    )


def shortest_path(maze: Maze, start: Cell | None = None, goal: Cell | None = None) -> Route | None:
    """The cells stood on along a shortest way, both ends included, or None if there is none."""
    return path_found(breadth_first(maze, *ends(maze, start, goal)))


def distances(maze: Maze) -> dict[Cell, int]:
    """The steps from the start to each cell that can be reached, nearest first."""
    visits = breadth_first(maze, maze.start, None)
    return {visit.cell: visit.distance for visit in visits if isinstance(visit, Visit)}


def farthest_cell(maze: Maze) -> Cell:
    """The cell farthest from the start; of several, the last in reading order."""
    visits = breadth_first(maze, maze.start, None)
    return max((visit.distance, visit.cell) for visit in visits if isinstance(visit, Visit))[1]


def stranded_cells(maze: Maze) -> set[Cell]:
    """The cells that a player can reach, but from which the exit cannot be reached."""
    reached, todo = {maze.start}, [maze.start]
    leads_here: dict[Cell, list[Cell]] = {}
    while todo:
        if (cell := todo.pop()) != maze.exit:  # the game ends there
            for ahead in maze.neighbours(cell):
                leads_here.setdefault(ahead, []).append(cell)
                if ahead not in reached:
                    reached.add(ahead)
                    todo.append(ahead)
    todo = [maze.exit]
    while todo:  # the same moves backwards, crossing off every cell that leads to the exit
        if (cell := todo.pop()) in reached:
            reached.remove(cell)
            todo += leads_here.get(cell, [])
    return reached
