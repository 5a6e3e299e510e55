"""Cases that are a list of lists with an outer wall, and one open cell of it."""

from collections.abc import Iterator
from typing import Any

from mazekit.base.cells import Cell
from mazekit.base.pcg import PCG32
from mazekit.base.symbols import FLOOR, WALL, rows_of
from mazekit.maze.breadth_first import distances
from mazekit.maze.model import Maze
from mazekit.tutor.exercises.helpers import maze_kinds
from mazekit.tutor.exercises.helpers.samples import number, symbols, tiny_mazes, walled

Grid = list[list[str]]


def grid_of(maze: Maze) -> Grid:
    return [list(row) for row in rows_of(maze.cells, maze.cols)]


def maze_of(grid: Grid, start: Cell, exit: Cell | None = None) -> Maze:
    """Without an exit that differs from the start, it is the last other open cell."""
    cells, cols = "".join("".join(row) for row in grid), len(grid[0])
    if exit is None or exit == start:
        open_cells = [divmod(index, cols) for index, symbol in enumerate(cells) if symbol != WALL]
        exit = max(cell for cell in open_cells if cell != start)
    return Maze(len(grid), cols, cells, start, exit)


def distances_in(grid: Grid, start: Cell) -> dict[Cell, int]:
    return distances(start, maze_of(grid, start).neighbours)


def tiny_grids() -> Iterator[tuple[Grid, Cell]]:
    return ((grid_of(maze), maze.start) for maze in tiny_mazes())


def any_grid(rng: PCG32, largest: int = 6) -> tuple[Grid, Cell]:
    rows, cols = rng.shuffled([number(rng, 1, largest), number(rng, 2, largest)])
    inside = symbols(rng, rng.choice(["....#", "..#"]), rows * cols - 2)
    maze = walled(rows, cols, FLOOR + inside + FLOOR)
    return grid_of(maze), rng.choice(maze.find(FLOOR))


GRID_KINDS: dict[str, Any] = {
    "One corridor, from (1, 1)": lambda *case: maze_kinds.is_corridor_from_the_corner(
        maze_of(*case)
    ),
    "A maze with a cycle": lambda *case: maze_kinds.has_cycle(maze_of(*case)),
    "Junctions, but no cycle": lambda *case: maze_kinds.is_branching_tree(maze_of(*case)),
    "Some open cells cannot be reached": lambda *case: maze_kinds.has_unreachable_cells(
        maze_of(*case)
    ),
    "A start that is not (1, 1)": lambda grid, start: start != (1, 1),
    "A large maze": [(grid_of(maze), maze.exit) for maze in maze_kinds.LARGE_MAZES],
}
