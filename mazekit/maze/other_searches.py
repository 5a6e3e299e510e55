"""Three more ways to search, to compare with breadth-first search."""

from collections.abc import Callable
from heapq import heappop, heappush

from mazekit.base.cells import Cell
from mazekit.base.steps import Found, Visit
from mazekit.maze.breadth_first import CameFrom, Neighbours, Search, trace_back

#: An estimate of the steps from a cell to the goal. Our A* never expands a cell twice, so its paths
#: are shortest if the estimate is consistent: 0 at the goal, and at most 1 lower after each step.
Heuristic = Callable[[Cell], int]
#: Where one move from a cell in a direction ends, or None if the way is blocked.
Move = Callable[[Cell, str], Cell | None]

CLOCKWISE = ("up", "right", "down", "left")


def depth_first(start: Cell, neighbours: Neighbours, goal: Cell) -> Search:
    """Always continue from the newest cell. The path may be long."""
    came_from: CameFrom = {}
    stack = [Visit(start)]
    while stack:
        visit = stack.pop()
        if visit.cell in came_from:
            continue
        came_from[visit.cell] = visit.came_from
        for cell in neighbours(visit.cell):
            if cell not in came_from:
                stack.append(Visit(cell, visit.cell, visit.distance + 1))
        yield visit
        if visit.cell == goal:
            yield Found(trace_back(came_from, goal))
            return


def a_star(start: Cell, neighbours: Neighbours, goal: Cell, heuristic: Heuristic) -> Search:
    """Continue from the cell with the smallest sum of its distance and its estimate."""
    came_from: CameFrom = {}
    frontier = [(heuristic(start), heuristic(start), start, start)]  # a priority queue
    while frontier:
        total, guess, cell, parent = heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = None if cell == start else parent
        distance = total - guess
        for ahead in neighbours(cell):
            if ahead not in came_from:
                guess = heuristic(ahead)
                heappush(frontier, (distance + 1 + guess, guess, ahead, cell))
        yield Visit(cell, came_from[cell], distance)
        if cell == goal:
            yield Found(trace_back(came_from, goal))
            return


def wall_follower(start: Cell, move: Move, goal: Cell) -> Search:
    """Walk with the right hand on the wall. With cycles, it may never reach the goal."""
    path, facing = [start], CLOCKWISE.index("right")
    stood = set()  # only to notice that we are going in circles
    yield Visit(start)
    while path[-1] != goal:
        if (path[-1], facing) in stood:
            return
        stood.add((path[-1], facing))
        for turn in (1, 0, -1, 2):  # right, ahead, left, back
            if ahead := move(path[-1], CLOCKWISE[(facing + turn) % 4]):
                facing = (facing + turn) % 4
                yield Visit(ahead, path[-1], len(path))
                path.append(ahead)
                break
    yield Found(path)
