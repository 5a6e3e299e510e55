"""Can a board be cleared? Backtracking again: play a move, continue, and undo it if that fails."""

from collections.abc import Iterator, Set
from typing import Literal, NamedTuple

from mazekit.base.cells import Cell
from mazekit.link.moves import Pair, Tiles, in_reach, linkable_pairs

START_UP = 10  # starting a search for partners costs about as much as reaching this many cells


class Verdict(NamedTuple):
    """Whether a board can be cleared, the moves that do it, and how many boards were tried."""

    answer: Literal["yes", "no", "unknown"]
    moves: list[Pair]
    tried: int


class Budget:
    """Two limits on the solver's work: the boards that it tries, and the cells that it reaches."""

    def __init__(self, boards: int, cells: float) -> None:
        self.boards, self.cells = boards, cells

    def reach(self, start: Cell, blanks: Set[Cell]) -> set[Cell]:
        """Return in_reach(start, blanks), and subtract its cost from the budget."""
        reached = in_reach(start, blanks)
        self.cells -= START_UP + len(reached)
        return reached


class BoardInPlay:
    """The one board on which the solver plays moves and undoes them."""

    def __init__(self, tiles: Tiles, blanks: Set[Cell]) -> None:
        self.played: list[Pair] = []
        self.removed = 0  # one bit for each removed tile, so a board is remembered as one number
        self._tiles, self._blanks = tiles, set(blanks)
        self._bit = {cell: 1 << index for index, cell in enumerate(tiles)}

    def is_clear(self) -> bool:
        return 2 * len(self.played) == len(self._tiles)

    def moves(self, budget: Budget) -> Iterator[Pair]:
        """The moves, found one at a time. Undo every later move before you ask for the next."""
        return linkable_pairs(self._tiles, self._blanks, budget.reach)

    def play(self, move: Pair) -> None:
        self.played.append(move)
        for cell in move:
            self._blanks.add(cell)
            self.removed += self._bit[cell]

    def undo(self) -> None:
        for cell in self.played.pop():
            self._blanks.remove(cell)
            self.removed -= self._bit[cell]


def clear(tiles: Tiles, blanks: Set[Cell], budget: Budget) -> Verdict:
    """Search depth first for a way to remove every tile."""
    board = BoardInPlay(tiles, blanks)
    seen: set[int] = set()  # many orders of moves lead to the same board
    stack = [board.moves(budget)]  # the untried moves of each board on the way to this one
    while not board.is_clear():
        if budget.cells < 0:
            return Verdict("unknown", [], len(seen))
        move = next(stack[-1], None)
        if move is None:  # a dead end
            if not board.played:
                return Verdict("no", [], len(seen))
            stack.pop()
            board.undo()
            continue
        board.play(move)  # choose
        if board.removed in seen:
            board.undo()
        elif len(seen) == budget.boards:
            return Verdict("unknown", [], len(seen))
        else:
            seen.add(board.removed)
            stack.append(board.moves(budget))  # explore
    return Verdict("yes", board.played, len(seen))
