"""The recursive backtracker, twice: with Python's call stack and with a stack of our own.

Rooms are the cells whose row and column are both odd. The cells between them are
walls, which carving may open. For one seed, both versions yield the same steps.
"""

from collections.abc import Iterator
from itertools import permutations, product

from mazekit.base.cells import DIRECTIONS, Cell
from mazekit.base.errors import refusal
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Backtrack, Carve

FIRST_ROOM = (1, 1)
LEAPS = [(2 * d_row, 2 * d_col) for d_row, d_col in DIRECTIONS.values()]
ORDERS = list(permutations(LEAPS))


def rooms_of(rows: int, cols: int) -> set[Cell]:
    """Every room of a grid with odd sizes."""
    return set(product(range(1, rows, 2), range(1, cols, 2)))


def shuffled_leaps(rng: PCG32) -> tuple[Cell, ...]:
    """The four two-cell leaps to the next rooms. One random number chooses one of 24 orders."""
    if not isinstance(rng, PCG32):
        raise refusal("rng", "a PCG32", rng)
    return ORDERS[rng.below(24)]


def carve_recursively(
    unvisited: set[Cell], rng: PCG32, room: Cell = FIRST_ROOM, came_from: Cell | None = None
) -> Iterator[Carve | Backtrack]:
    """Open this room, then continue from each unvisited room next to it."""
    unvisited.remove(room)
    yield Carve(room, came_from)
    for d_row, d_col in shuffled_leaps(rng):
        ahead = (room[0] + d_row, room[1] + d_col)
        if ahead in unvisited:  # a deeper call may have opened it
            yield from carve_recursively(unvisited, rng, ahead, room)
    yield Backtrack(room, came_from)


def carve_with_stack(unvisited: set[Cell], rng: PCG32) -> Iterator[Carve | Backtrack]:
    """Carve with a list of what each call would remember."""
    unvisited.remove(FIRST_ROOM)
    stack = [(FIRST_ROOM, iter(shuffled_leaps(rng)))]
    yield Carve(FIRST_ROOM)
    while stack:
        room, untried = stack[-1]
        row, col = room
        for d_row, d_col in untried:  # continues where it stopped
            ahead = (row + d_row, col + d_col)
            if ahead in unvisited:
                unvisited.remove(ahead)
                stack.append((ahead, iter(shuffled_leaps(rng))))
                yield Carve(ahead, room)
                break
        else:  # nothing left to try
            stack.pop()
            yield Backtrack(room, stack[-1][0] if stack else None)
