"""Cells and directions. A cell is (row, col), counted from 0 at the top left."""

from itertools import pairwise
from operator import index
from typing import Any, TypeGuard

from mazekit.base.errors import refusal

Cell = tuple[int, int]
Route = list[Cell]

#: What each direction adds to a cell. Whatever tries directions in turn uses this order.
DIRECTIONS: dict[str, Cell] = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def is_cell(value: object) -> TypeGuard[Cell]:
    """Is it a tuple of two whole numbers? It may lie anywhere."""
    return isinstance(value, tuple) and len(value) == 2 and type(value[0]) is type(value[1]) is int


def beside(cell: Cell, direction: str) -> Cell:
    """The next cell in a direction."""
    d_row, d_col = DIRECTIONS[direction]
    return cell[0] + d_row, cell[1] + d_col


def between(a: Cell, b: Cell) -> Cell:
    """The cell halfway from a to b."""
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2


def apart(a: Cell, b: Cell) -> int:
    """How many steps it takes from a to b when nothing is in the way."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def heading(a: Cell, b: Cell) -> str:
    """The direction in which b mostly lies, seen from a."""
    d_row, d_col = b[0] - a[0], b[1] - a[1]
    if abs(d_row) >= abs(d_col):
        return "up" if d_row < 0 else "down"
    return "left" if d_col < 0 else "right"


def through(corners: tuple[Cell, ...]) -> Route:
    """Every cell on the straight lines that join the corners."""
    route = [corners[0]]
    for a, b in pairwise(corners):
        for _ in range(apart(a, b)):
            route.append(beside(route[-1], heading(a, b)))
    return route


def cell_on(cell: Any, rows: int, cols: int, name: str = "cell", ring: int = 0) -> Cell:
    """Cell as a pair of plain ints, if it lies on the grid or its ring. Nothing wraps around."""
    try:
        row, col = cell
        if type(cell) is tuple and type(row) is type(col) is int:  # nearly always, and quick
            if -ring <= row < rows + ring and -ring <= col < cols + ring:
                return cell
        elif not isinstance(cell, set | dict | bytes) and bool not in (type(row), type(col)):
            return cell_on((index(row), index(col)), rows, cols, name, ring)
    except (TypeError, ValueError):
        pass
    first, last = (-ring, -ring), (rows + ring - 1, cols + ring - 1)
    raise refusal(name, f"(row, col), from {first} to {last}", cell)
