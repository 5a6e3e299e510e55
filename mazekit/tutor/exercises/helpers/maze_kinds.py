"""The kinds of maze that the requirements of several exercises name."""

from functools import lru_cache

from mazekit.base.cells import Cell
from mazekit.base.symbols import FLOOR
from mazekit.maze.breadth_first import distances
from mazekit.maze.model import Maze

#: A path in these has hundreds of steps, but not so many that a recursive answer would crash.
LARGE_MAZES = [
    Maze.generate(7, 61, seed=2),
    Maze.generate(41, 9, seed=3).with_loops(3, seed=3),
    Maze.generate(25, seed=5, exit="farthest"),
]
#: Its path has 1,664 steps, which is more than an "infinity" such as 999 allows.
HUGE_MAZE = Maze.generate(81, seed=7)


@lru_cache(maxsize=1000)
def ways_on(maze: Maze) -> dict[Cell, int]:
    """The number of neighbours of each cell that can be reached."""
    return {cell: len(maze.neighbours(cell)) for cell in distances(maze.start, maze.neighbours)}


def has_cycle(maze: Maze, *_: object) -> bool:
    """A connected graph with no cycle has one edge fewer than it has nodes."""
    return sum(ways_on(maze).values()) // 2 >= len(ways_on(maze))


def has_junction(maze: Maze, *_: object) -> bool:
    return max(ways_on(maze).values()) > 2


def is_corridor_from_the_corner(maze: Maze, *_: object) -> bool:
    return not (has_junction(maze) or has_cycle(maze) or starts_elsewhere(maze))


def is_branching_tree(maze: Maze, *_: object) -> bool:
    return has_junction(maze) and not has_cycle(maze)


def has_unreachable_cells(maze: Maze, *_: object) -> bool:
    return len(ways_on(maze)) < maze.cells.count(FLOOR)


def starts_elsewhere(maze: Maze, *_: object) -> bool:
    return maze.start != (1, 1)


#: For an exercise that explores everything that can be reached from the start.
MAZE_KINDS = {
    "One corridor, from (1, 1)": is_corridor_from_the_corner,
    "A maze with a cycle": has_cycle,
    "Junctions, but no cycle": is_branching_tree,
    "Some open cells cannot be reached": has_unreachable_cells,
    "A start that is not (1, 1)": starts_elsewhere,
    "A large maze": LARGE_MAZES,
}
