"""The rules of the link game."""

import time
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from mazekit.base import sharecode
from mazekit.base.cells import Cell, cell_on
from mazekit.base.clock import Clock
from mazekit.base.errors import MazekitError, instance
from mazekit.base.game import Argument, Game
from mazekit.base.levels import chosen_level, level_numbers
from mazekit.base.pcg import PCG32, settle_seed
from mazekit.link.board import Board
from mazekit.link.judge import ANY_TURNS, Link, find_link
from mazekit.link.levels import LINK_LEVELS, LinkLevel
from mazekit.link.moves import Pair, moves

POINTS, QUICK_POINTS = 10, 15
QUICK_MS = 5000
SHUFFLE_STREAM = 1
SHUFFLED = "No move was left, so the tiles were shuffled."


class Standing(NamedTuple):
    """Everything that undo brings back."""

    board: Board
    score: int = 0
    combo: int = 0
    last_pair_ms: int | None = None


class LinkGame(Game):
    """A board being cleared, pair by pair. While tiles are left, there is always a move."""

    _KIND = "link"
    _ACTIONS = ("click", "hint", "undo", "shuffle")

    def __init__(
        self, board: Board, *, rules: LinkLevel | None = None, clock: Clock = time.monotonic
    ) -> None:
        super().__init__(clock)
        if not instance(board, "board", Board)._pairs():
            raise MazekitError("this board has no tiles; a game needs at least one pair")
        self.rules = plain_rules(board) if rules is None else instance(rules, "rules", LinkLevel)
        self.selected: Cell | None = None
        self._first = board
        self._rng = PCG32(board.seed or 0, SHUFFLE_STREAM)
        self._history = [Standing(board)]
        self._hinted: Link | None = None  # the link that a hint is showing
        self._matched: Link | None = None  # the link that the latest input made
        #: Says that the board was dead and had to be shuffled, until the next move.
        self.notice = self._revive()

    @classmethod
    def level(
        cls, name: str | LinkLevel, seed: int | None = None, *, clock: Clock = time.monotonic
    ) -> Self:
        """A game on a named level, or on a LinkLevel of your own."""
        rules = chosen_level(name, LINK_LEVELS, LinkLevel)
        return cls(rules.board(seed), rules=rules, clock=clock)

    def __repr__(self) -> str:
        return f"<LinkGame {self.rules.name}: {self.pairs_left} pairs left, score {self.score}>"

    def click(self, cell: Cell | None, *, at: float | None = None) -> str:
        """Click a cell, or the margin (None, or a cell of the ring), and say what happened."""
        return self._input("click", self._check("click", cell), at)

    def hint(self, *, at: float | None = None) -> Pair | None:
        """A pair that can be linked, or None once the board is clear."""
        self._input("hint", None, at)
        return next(moves(self.board), None)

    def undo(self, *, at: float | None = None) -> str:
        """Take back the latest pair or shuffle."""
        return self._input("undo", None, at)

    def shuffle(self, *, at: float | None = None) -> str:
        """Rearrange the tiles that are left, in a way that can be cleared."""
        return self._input("shuffle", None, at)

    @property
    def board(self) -> Board:
        return self._history[-1].board

    @property
    def score(self) -> int:
        return self._history[-1].score

    @property
    def combo(self) -> int:
        """How many pairs in a row came within five seconds of the one before."""
        return self._history[-1].combo

    @property
    def pairs_left(self) -> int:
        return len(self.board.tiles) // 2

    @property
    def won(self) -> bool:
        return not self.board.tiles

    @cached_property
    def code(self) -> str | None:
        seed = self._first.seed
        if seed is None or self.rules.board(seed) != self._first:
            return None
        return sharecode.encode([1, seed, *level_numbers(self.rules, LINK_LEVELS)])

    def restarted(self) -> Self:
        return type(self)(self._first, rules=self.rules, clock=self._watch.clock)

    def renewed(self) -> Self:
        deals = (self.rules.board() for _ in range(50))  # with one kind, all deals are equal
        board = next((board for board in deals if board != self._first), self._first)
        return type(self)(board, rules=self.rules, clock=self._watch.clock)

    def _check(self, action: str, argument: Any) -> Argument:
        if action != "click" or argument is None:
            return None
        return cell_on(argument, self.board.rows, self.board.cols, ring=1)

    def _take(self, action: str, argument: Argument) -> str:
        self._matched = None
        return super()._take(action, argument)

    def _apply(self, action: str, argument: Any) -> str:
        self.notice = ""
        if action == "click":
            return self._click(argument)
        self.selected = self._hinted = None
        if action == "hint":
            self.hints += 1
            a, b = next(moves(self.board))
            self._hinted = find_link(self.board, a, b)
            return f"Try {a} and {b}."
        if action == "shuffle":
            self._history.append(self._shuffled())
            return "Shuffled."
        if len(self._history) == 1:
            return "There is nothing to undo."
        self._history.pop()
        return "Undone."

    def _click(self, cell: Cell | None) -> str:
        first, board = self.selected, self.board
        if cell is None or cell == first or cell in board.blanks:
            self.selected = None
            return "Nothing is selected."
        self._started, self.selected = True, cell
        if first is None:
            return f"Selected {board[cell]} at {cell}."
        if link := find_link(board, first, cell):
            return self._remove(link)
        if board[first] != board[cell]:
            return f"{board[first]} and {board[cell]} are different kinds."
        if detour := find_link(board, first, cell, ANY_TURNS):
            return f"That link would need {detour.turns} turns; the limit is 2."
        return "There is no way through between those two."

    def _remove(self, link: Link) -> str:
        board, score, combo, last_ms = self._history[-1]
        a, b, now = link.corners[0], link.corners[-1], self._watch.total
        quick = last_ms is not None and now - last_ms <= QUICK_MS
        points, combo = (QUICK_POINTS, combo + 1) if quick else (POINTS, 0)
        self._history.append(Standing(board.without(a, b), score + points, combo, now))
        self.selected, self._hinted, self._matched = None, None, link
        self.notice = self._revive()
        return f"Linked {a} and {b} for {points} points. {self.notice}".strip()

    def _revive(self) -> str:
        """Shuffle a dead board, as part of whatever made it dead, and say so."""
        if self.won or any(moves(self.board)):
            return ""
        self._history[-1] = self._shuffled()
        return SHUFFLED

    def _shuffled(self) -> Standing:
        return self._history[-1]._replace(board=self.board.shuffled(self._rng.draw()))

    def _start_record(self) -> dict[str, Any]:
        level = {"level": self.rules.name, "rules": self.rules._numbers()}
        return {"start": self._first.to_text(), "seed": self._first.seed, **level}

    @classmethod
    def _from_record(cls, record: dict[str, Any], clock: Clock) -> Self:
        seed = None if record["seed"] is None else settle_seed(record["seed"])
        rules = LinkLevel._from_numbers(record["rules"], record["level"])
        return cls(replace(Board.from_text(record["start"]), seed=seed), rules=rules, clock=clock)


def plain_rules(board: Board) -> LinkLevel:
    """A level whose deals are about as large and as varied as this board."""
    cols = board.cols + board.rows * board.cols % 2
    return LinkLevel("custom", board.rows, cols, len(set(board._pairs())))
