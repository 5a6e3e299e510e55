"""Three more ways to search a maze, to compare with breadth-first search."""

from collections.abc import Callable
from heapq import heappop, heappush

from mazekit.base.cells import Cell, apart
from mazekit.base.errors import one_of
from mazekit.base.steps import Found, Visit
from mazekit.maze.grid import PORTALS, TRAP, Maze
from mazekit.maze.search import CameFrom, Search, breadth_first, ends, trace_back

CLOCKWISE = ("up", "right", "down", "left")


def depth_first(maze: Maze, start: Cell, goal: Cell) -> Search:
    """Always go on from the newest cell. The path may be long."""
    came_from: CameFrom = {}
    stack = [Visit(start)]
    while stack:
        visit = stack.pop()
        if visit.cell in came_from:
            continue
        came_from[visit.cell] = visit.came_from
        for cell in maze.neighbours(visit.cell):
            if cell not in came_from:
                stack.append(Visit(cell, visit.cell, visit.distance + 1))
        yield visit
        if visit.cell == goal:
            yield Found(trace_back(came_from, goal))
            return


def a_star(maze: Maze, start: Cell, goal: Cell) -> Search:
    """Go on from the cell with the least steps made plus steps hoped."""
    hope = optimist(maze, goal)
    came_from: CameFrom = {}
    frontier = [(hope(start), hope(start), start, start)]
    while frontier:
        total, to_go, cell, parent = heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = None if cell == start else parent
        distance = total - to_go
        for ahead in maze.neighbours(cell):
            if ahead not in came_from:
                left = hope(ahead)
                heappush(frontier, (distance + 1 + left, left, ahead, cell))
        yield Visit(cell, came_from[cell], distance)
        if cell == goal:
            yield Found(trace_back(came_from, goal))
            return


def optimist(maze: Maze, goal: Cell) -> Callable[[Cell], int]:
    """A guess at the steps left that is never too high, which keeps A*'s paths shortest."""
    if any(symbol in maze.cells for symbol in PORTALS + TRAP):
        return lambda cell: 0  # one jump can cross the whole map
    return lambda cell: apart(cell, goal)


def wall_follower(maze: Maze, start: Cell, goal: Cell) -> Search:
    """Walk with the right hand on the wall. Loops can defeat it."""
    path, facing = [start], CLOCKWISE.index("right")
    stood = set()  # only to notice that we are going in circles
    yield Visit(start)
    while path[-1] != goal:
        if (path[-1], facing) in stood:
            return
        stood.add((path[-1], facing))
        for turn in (1, 0, -1, 2):  # right, ahead, left, back
            if ahead := maze.step(path[-1], CLOCKWISE[(facing + turn) % 4]):
                facing = (facing + turn) % 4
                yield Visit(ahead, path[-1], len(path))
                path.append(ahead)
                break
    yield Found(path)


SOLVERS: dict[str, Callable[[Maze, Cell, Cell], Search]] = {
    "bfs": breadth_first,
    "dfs": depth_first,
    "astar": a_star,
    "wall_follower": wall_follower,
}


def search_steps(
    maze: Maze, start: Cell | None = None, goal: Cell | None = None, *, algorithm: str = "bfs"
) -> Search:
    """The steps of a search: a Visit for each cell looked at, then Found if it gets there."""
    return SOLVERS[one_of(algorithm, "algorithm", SOLVERS)](maze, *ends(maze, start, goal))
