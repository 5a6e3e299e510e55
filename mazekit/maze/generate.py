"""From a size and a seed to steps, and from steps to a maze."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from mazekit.base.cells import Cell
from mazekit.base.errors import MazekitError, instance, one_of, refusal, whole
from mazekit.base.pcg import PCG32, settle_seed
from mazekit.base.steps import Carve, Step, checked
from mazekit.maze.carving import FIRST_ROOM, carve_recursively, carve_with_stack, rooms_of
from mazekit.maze.grid import FLOOR, MAX_SIZE, WALL, Maze
from mazekit.maze.other_carvers import kruskal, prim, wilson
from mazekit.maze.search import farthest_cell

MIN_SIZE = 5
MAX_STEPS = 2_000_000  # the backtracker makes this many on the largest maze
EXITS = ("corner", "farthest")
CARVERS: dict[str, Callable[[set[Cell], PCG32], Iterator[Step]]] = {
    "backtracker": carve_with_stack,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
}


def odd_size(rows: int, cols: int | None) -> tuple[int, int]:
    """The size, checked and rounded up so that rooms and walls alternate."""
    rows = whole(rows, "rows", MIN_SIZE, MAX_SIZE)
    cols = rows if cols is None else whole(cols, "cols", MIN_SIZE, MAX_SIZE)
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
    carver = CARVERS[one_of(algorithm, "algorithm", CARVERS)]
    if instance(recursive, "recursive", bool):
        if algorithm != "backtracker":
            raise MazekitError(f"only the backtracker is recursive; got {algorithm!r}")
        carver = carve_recursively
    rng = PCG32(settle_seed(seed))
    return carver(rooms_of(*odd_size(rows, cols)), rng)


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


def from_steps(rows: int, cols: int, steps: Iterable[Step]) -> Maze:
    """The maze that anyone's steps dig, each of them checked."""
    rows, cols = whole(rows, "rows", 1, MAX_SIZE), whole(cols, "cols", 1, MAX_SIZE)
    if not isinstance(steps, Iterable):
        raise refusal("steps", "a generator or a list of Carve steps", steps)
    rest = iter(steps)
    cells = dig(rows, cols, (checked(step, rows, cols) for step in islice(rest, MAX_STEPS)))
    if next(rest, None) is not None:
        raise MazekitError(f"the steps go on past {MAX_STEPS}; make the generator end")
    if cells.count(FLOOR) < 2:
        raise MazekitError("these steps open fewer than two cells; yield a Carve for each room")
    start, exit = divmod(cells.index(FLOOR), cols), divmod(cells.rindex(FLOOR), cols)
    return Maze(rows, cols, cells, start, exit)


def generate(rows: int, cols: int | None, seed: int | None, algorithm: str, exit: str) -> Maze:
    """Carve a maze, and choose its exit."""
    one_of(exit, "exit", EXITS)
    rows, cols = odd_size(rows, cols)
    seed = settle_seed(seed)
    cells = dig(rows, cols, carve_steps(rows, cols, seed=seed, algorithm=algorithm))
    maze = Maze(rows, cols, cells, FIRST_ROOM, (rows - 2, cols - 2), seed, algorithm)
    return maze if exit == "corner" else replace(maze, exit=farthest_cell(maze))


def add_loops(maze: Maze, count: int, seed: int | None) -> Maze:
    """Open walls that have floor on two opposite sides and wall on the other two."""

    def is_thin(row: int, col: int) -> bool:
        here = row * maze.cols + col
        around = "".join(maze.cells[here + step] for step in (-maze.cols, maze.cols, -1, 1))
        return around in ("..##", "##..")

    rng = PCG32(settle_seed(seed))
    whole(count, "count", 0, len(maze.cells))
    inner = [(r, c) for r, c in maze.find(WALL) if 0 < r < maze.rows - 1 and 0 < c < maze.cols - 1]
    thin = [(row, col) for row, col in inner if (row + col) % 2 and is_thin(row, col)]
    count = whole(count, "count (of loops in this maze)", 0, len(thin))
    return maze._changed(dict.fromkeys(rng.shuffled(thin)[:count], FLOOR))
