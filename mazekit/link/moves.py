"""Listing the legal moves, with a breadth-first search in which one move is a whole segment."""

from collections.abc import Callable, Iterator, Mapping, Set

from mazekit.base.cells import Cell

Pair = tuple[Cell, Cell]
Tiles = Mapping[Cell, str]  # the kind on each cell, in reading order
Reach = Callable[[Cell, Set[Cell]], set[Cell]]

MOST_SEGMENTS = 3  # which have two turns between them
STEPS_ALONG = {"row": [(0, 1), (0, -1)], "column": [(1, 0), (-1, 0)]}
OTHER_AXIS = {"row": "column", "column": "row"}


def slide(start: Cell, axis: str, blanks: Set[Cell]) -> tuple[list[Cell], list[Cell]]:
    """Slide both ways along an axis. Return the empty cells passed, and the two that stop us."""
    passed, stops = [], []
    for d_row, d_col in STEPS_ALONG[axis]:
        cell = (start[0] + d_row, start[1] + d_col)
        while cell in blanks:
            passed.append(cell)
            cell = (cell[0] + d_row, cell[1] + d_col)
        stops.append(cell)
    return passed, stops


def in_reach(start: Cell, blanks: Set[Cell]) -> set[Cell]:
    """Every cell that a line from start can pass or stop at, with at most two turns."""
    reached: set[Cell] = set()
    passed_along: dict[str, set[Cell]] = {"row": set(), "column": set()}
    layer = {"row": [start], "column": [start]}  # the cells to slide from, along each axis
    for _ in range(MOST_SEGMENTS):
        next_layer: dict[str, list[Cell]] = {"row": [], "column": []}
        for axis, cells in layer.items():
            for cell in cells:
                if cell not in passed_along[axis]:  # otherwise this slide would find nothing new
                    passed, stops = slide(cell, axis, blanks)
                    passed_along[axis].update(passed)
                    reached.update(passed, stops)
                    next_layer[OTHER_AXIS[axis]] += passed
        layer = next_layer
    reached.discard(start)
    return reached


def linkable_pairs(tiles: Tiles, blanks: Set[Cell], reach: Reach = in_reach) -> Iterator[Pair]:
    """Yield each pair that can be linked, in reading order. A tile in blanks has been removed."""
    last_of_kind = {kind: cell for cell, kind in tiles.items()}
    for a, kind in tiles.items():
        if a in blanks or a == last_of_kind[kind]:  # the last tile has no later partner
            continue
        partners = [b for b in reach(a, blanks) - blanks if tiles.get(b) == kind and a < b]
        for b in sorted(partners):
            yield a, b
