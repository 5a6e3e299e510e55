"""The rules of the link game."""

import time
from typing import Any, NamedTuple, Self

from mazekit.base.cells import Cell, cell_on
from mazekit.base.errors import MazekitError, require_type
from mazekit.base.pcg import PCG32
from mazekit.games.clock import Clock
from mazekit.games.game import Argument, Game
from mazekit.games.levels import LINK_LEVELS, LinkLevel
from mazekit.games.outcomes import DEAD_BOARD, Outcome, Response
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.link.moves import Pair
from mazekit.link.queries import ANY_TURNS, find_link, first_move
from mazekit.maps.exact import parse_board

POINTS, QUICK_POINTS = 10, 15
QUICK_MS = 5000
SHUFFLE_STREAM = 1


class Position(NamedTuple):
    """Everything that undo brings back."""

    board: Board
    score: int = 0
    combo: int = 0
    last_pair_ms: int | None = None


class Match(NamedTuple):
    """A pair that was taken off."""

    link: Link
    kind: str


class LinkGame(Game[Board, LinkLevel]):
    """A board being cleared, pair by pair. While tiles are left, there is always a move."""

    KIND, KIND_NUMBER = "link", 1
    LEVEL_TYPE, LEVELS = LinkLevel, LINK_LEVELS
    ACTIONS = ("click", "hint", "undo", "shuffle")

    def __init__(
        self, board: Board, *, rules: LinkLevel | None = None, clock: Clock = time.monotonic
    ) -> None:
        if not require_type(board, "board", Board).kinds_by_pair():
            raise MazekitError("this board has no tiles; a game needs at least one pair")
        super().__init__(board, plain_rules(board) if rules is None else rules, clock)
        self.selected: Cell | None = None
        self._rng = PCG32(board.seed or 0, SHUFFLE_STREAM)
        self._history = [Position(board)]
        self.hinted_link: Link | None = None  # the link that a hint is showing
        self.last_match: Match | None = None  # the pair that the latest input took off
        #: Says that the board was dead and had to be shuffled, until the next move.
        self.notice = self._revive()

    def __repr__(self) -> str:
        return f"<LinkGame {self.rules.name}: {self.pairs_left} pairs left, score {self.score}>"

    def click(self, cell: Cell | None, *, at: float | None = None) -> str:
        """Click a cell, or the margin (None, or a cell of the ring), and say what happened."""
        return self._input("click", self._check("click", cell), at)

    def hint(self, *, at: float | None = None) -> Pair | None:
        """A pair that can be linked, or None while paused and once the board is clear."""
        self._input("hint", None, at)
        return None if self.paused else first_move(self.board)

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
    def combo_seconds_left(self) -> float:
        """For how much longer the next pair would count as a quick one."""
        last_ms = self._history[-1].last_pair_ms
        return 0 if last_ms is None else max(0, (last_ms + QUICK_MS) / 1000 - self.elapsed)

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def pairs_left(self) -> int:
        return len(self.board.tiles) // 2

    @property
    def won(self) -> bool:
        return not self.board.tiles

    def renewed(self) -> Self:
        deals = (self.rules.board() for _ in range(50))  # with one kind, all deals are equal
        board = next((board for board in deals if board != self.start), self.start)
        return type(self)(board, rules=self.rules, clock=self.clock)

    def _check(self, action: str, argument: Any) -> Argument:
        if action != "click" or argument is None:
            return None
        return cell_on(argument, self.board.rows, self.board.cols, ring=1)

    def _take(self, action: str, argument: Argument) -> str:
        self.last_match = None
        return super()._take(action, argument)

    def _apply(self, action: str, argument: Any) -> Response:
        self.notice = ""
        if action == "click":
            return self._click(argument)
        self.selected = self.hinted_link = None
        if action == "hint":
            return self._show_pair()
        if action == "shuffle":
            self._history.append(self._shuffled())
            return Outcome.SHUFFLED.response()
        if not self.can_undo:
            return Outcome.NOTHING_TO_UNDO.response()
        self._history.pop()
        return Outcome.UNDONE.response()

    def _show_pair(self) -> Response:
        pair = first_move(self.board)
        assert pair, "a board with no move is shuffled at once"
        self.hints += 1
        self.hinted_link = find_link(self.board, *pair)
        return Outcome.PAIR_SHOWN.response(a=pair[0], b=pair[1])

    def _click(self, cell: Cell | None) -> Response:
        first, board = self.selected, self.board
        if cell is None or cell == first or cell in board.blanks:
            self.selected = None
            return Outcome.DESELECTED.response()
        self._started, self.selected = True, cell
        if first is None:
            return Outcome.SELECTED.response(kind=board[cell], cell=cell)
        if link := find_link(board, first, cell):
            return self._remove(link)
        if board[first] != board[cell]:
            return Outcome.DIFFERENT_KINDS.response(a=board[first], b=board[cell])
        if detour := find_link(board, first, cell, ANY_TURNS):
            return Outcome.TOO_MANY_TURNS.response(turns=detour.turns)
        return Outcome.BLOCKED.response()

    def _remove(self, link: Link) -> Response:
        board, score, combo, last_ms = self._history[-1]
        a, b, now = link.corners[0], link.corners[-1], self._watch.total
        quick = last_ms is not None and now - last_ms <= QUICK_MS
        points, combo = (QUICK_POINTS, combo + 1) if quick else (POINTS, 0)
        self._history.append(Position(board.without(a, b), score + points, combo, now))
        self.selected, self.hinted_link, self.last_match = None, None, Match(link, board[a])
        self.notice = self._revive()
        outcome = Outcome.LINKED_AND_SHUFFLED if self.notice else Outcome.LINKED
        return outcome.response(a=a, b=b, points=points)

    def _revive(self) -> str:
        """Shuffle a dead board, as part of whatever made it dead, and say so."""
        if self.won or first_move(self.board):
            return ""
        self._history[-1] = self._shuffled()
        return DEAD_BOARD

    def _shuffled(self) -> Position:
        return self._history[-1]._replace(board=self.board.shuffled(self._rng.draw()))

    @staticmethod
    def _generate(rules: LinkLevel, seed: int | None) -> Board:
        return rules.board(seed)

    @staticmethod
    def _parse(text: str, seed: int | None) -> Board:
        return Board(*parse_board(text), seed)


def plain_rules(board: Board) -> LinkLevel:
    """A level whose deals are about as large and as varied as this board."""
    cols = board.cols + board.rows * board.cols % 2
    return LinkLevel("custom", board.rows, cols, len(set(board.kinds_by_pair())))
