"""Listing the legal moves, with a breadth-first search whose layers are turns."""

from collections.abc import Iterator, Set

from mazekit.base.cells import Cell
from mazekit.base.errors import instance
from mazekit.link.board import Board

Pair = tuple[Cell, Cell]


def in_reach(start: Cell, blanks: Set[Cell]) -> set[Cell]:
    """Whatever stops a line from start that slides over blanks and turns at most twice."""
    stops = set()
    layer = [(start, 0, 1), (start, 1, 0)]  # a cell, and the axis to slide along from it
    swept = set()
    for _turns in range(3):
        next_layer = []
        for (row, col), d_row, d_col in layer:
            if ((row, col), d_row) not in swept:
                for sign in (1, -1):
                    cell = (row + sign * d_row, col + sign * d_col)
                    while cell in blanks:
                        swept.add((cell, d_row))
                        next_layer.append((cell, d_col, d_row))
                        cell = (cell[0] + sign * d_row, cell[1] + sign * d_col)
                    stops.add(cell)
        layer = next_layer
    return stops - {start}


def moves(board: Board) -> Iterator[Pair]:
    """The linkable pairs in reading order, found only as they are asked for."""
    later: dict[str, set[Cell]] = {}
    for tile in board.tiles:
        later.setdefault(board[tile], set()).add(tile)
    for a in board.tiles:
        twins = later[board[a]]
        twins.remove(a)
        if twins:
            for b in sorted(twins & in_reach(a, board.blanks)):
                yield a, b


def legal_moves(board: Board) -> list[Pair]:
    """Each pair of cells that can be linked, once."""
    return list(moves(instance(board, "board", Board)))
