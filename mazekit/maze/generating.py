"""From a size and a seed to a generator's steps, and from steps to the cells of a maze."""

from collections.abc import Callable, Iterable, Iterator

from mazekit.base.cells import Cell
from mazekit.base.errors import MazekitError, require_choice, require_int, require_type
from mazekit.base.pcg import PCG32, settle_seed
from mazekit.base.steps import Carve, Step
from mazekit.base.symbols import FLOOR, MAX_MAZE_SIZE, WALL
from mazekit.maze.backtracker import carve_recursively, carve_with_stack, rooms_of
from mazekit.maze.flat import carve_flat
from mazekit.maze.other_generators import kruskal, prim, wilson

MIN_SIZE = 5
GENERATORS: dict[str, Callable[[set[Cell], PCG32], Iterator[Step]]] = {
    "backtracker": carve_with_stack,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
}


def odd_size(rows: int, cols: int | None) -> tuple[int, int]:
    """The size, checked and rounded up so that rooms and walls alternate."""
    rows = require_int(rows, "rows", MIN_SIZE, MAX_MAZE_SIZE)
    cols = rows if cols is None else require_int(cols, "cols", MIN_SIZE, MAX_MAZE_SIZE)
    return rows // 2 * 2 + 1, cols // 2 * 2 + 1


def carve_steps(
    rows: int,
    cols: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "backtracker",
    recursive: bool = False,
) -> Iterator[Step]:
    """The steps that carve Maze.generate(rows, cols, seed=seed, algorithm=algorithm).

    With recursive=True the backtracker uses real calls, so a large maze ends in
    a RecursionError.
    """
    generator = GENERATORS[require_choice(algorithm, "algorithm", GENERATORS)]
    if require_type(recursive, "recursive", bool):
        if algorithm != "backtracker":
            raise MazekitError(f"only the backtracker is recursive; got {algorithm!r}")
        generator = carve_recursively
    rng = PCG32(settle_seed(seed))
    return generator(rooms_of(*odd_size(rows, cols)), rng)


def dig(rows: int, cols: int, steps: Iterable[Step]) -> str:
    """The flat grid that is left when the steps are carried out on solid wall."""
    grid, floor = bytearray(WALL * rows * cols, "ascii"), ord(FLOOR)
    for step in steps:
        if isinstance(step, Carve):
            row, col = step.cell
            from_row, from_col = step.came_from or step.cell
            wall = (row + from_row) // 2 * cols + (col + from_col) // 2
            grid[row * cols + col] = grid[wall] = grid[from_row * cols + from_col] = floor
    return grid.decode()


def carved_cells(rows: int, cols: int, seed: int, algorithm: str) -> str:
    """The flat grid of a perfect maze, for odd sizes."""
    if require_choice(algorithm, "algorithm", GENERATORS) == "backtracker":
        return carve_flat(rows, cols, seed)
    return dig(rows, cols, carve_steps(rows, cols, seed=seed, algorithm=algorithm))
