"""Can a board be cleared? Backtracking again: try a move, go on, and take it back if stuck."""

from typing import Literal, NamedTuple

from mazekit.base.errors import instance, whole
from mazekit.link.board import KINDS, Board
from mazekit.link.moves import Pair, moves


class Verdict(NamedTuple):
    """Whether a board can be cleared, the moves that do it, and how many boards were tried."""

    answer: Literal["yes", "no", "unknown"]
    moves: list[Pair]
    tried: int


def solve_board(board: Board, budget: int = 20_000) -> Verdict:
    """Search depth first for a way to clear the board, trying at most budget boards."""
    instance(board, "board", Board)
    budget = whole(budget, "budget", 1, 10**9)
    if any(board.cells.count(kind) % 2 for kind in KINDS):
        return Verdict("no", [], 0)
    seen: set[str] = set()  # many orders of moves lead to the same board
    played: list[Pair] = []
    stack = [(board, moves(board))]
    while stack:
        board, untried = stack[-1]
        if not board.tiles:
            return Verdict("yes", played, len(seen))
        for move in untried:
            after = board.without(*move)
            if after.cells not in seen:
                if len(seen) == budget:
                    return Verdict("unknown", [], budget)
                seen.add(after.cells)
                played.append(move)
                stack.append((after, moves(after)))
                break
        else:
            stack.pop()
            del played[-1:]
    return Verdict("no", [], len(seen))
