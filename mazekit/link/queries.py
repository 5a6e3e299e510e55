"""Questions about a Board, each answered by handing its tiles and blanks to an algorithm."""

from collections.abc import Callable, Set
from math import inf

from mazekit.base.cells import Cell, cell_on
from mazekit.base.errors import require_choice, require_int, require_type
from mazekit.base.steps import StepsOn, path_found
from mazekit.base.symbols import BLANK, KINDS
from mazekit.link.judge import Judging, Link, link_along, search_links
from mazekit.link.model import Board
from mazekit.link.moves import Pair, linkable_pairs
from mazekit.link.solver import Budget, Verdict, clear
from mazekit.link.wrong_judges import WRONG_JUDGES

ANY_TURNS = 10_000  # more than a link on the largest board can need
USUAL_BOARDS, USUAL_CELLS = 20_000, 3_500_000
JUDGES: dict[str, Callable[[Cell, Cell, Set[Cell], int], Judging]] = {
    "right": search_links,
    **WRONG_JUDGES,
}


def link_steps(
    board: Board, a: Cell, b: Cell, max_turns: int = 2, *, judge: str = "right"
) -> Judging:
    """The steps of a judge: a Probe for each line tried, then Found if it accepts the pair.

    The wrong judges remember whether a cell was reached ("cell_flag"), with how few turns
    ("cell_turns"), or in which directions ("direction_flag"). Cells that do not hold two
    tiles of one kind need no search, and give no steps.
    """
    search = JUDGES[require_choice(judge, "judge", JUDGES)]
    max_turns = require_int(max_turns, "max_turns", 0, ANY_TURNS)
    require_type(board, "board", Board)
    a, b = cell_on(a, board.rows, board.cols, "a"), cell_on(b, board.rows, board.cols, "b")
    if a == b or board[a] != board[b] or board[a] == BLANK:
        return StepsOn(board, [])
    return StepsOn(board, search(a, b, board.blanks, max_turns))


def find_link(board: Board, a: Cell, b: Cell, max_turns: int = 2) -> Link | None:
    """The link from a to b with the fewest turns and then the fewest steps, or None."""
    route = path_found(link_steps(board, a, b, max_turns))
    return link_along(route) if route else None


def legal_moves(board: Board) -> list[Pair]:
    """Each pair of cells that can be linked, once."""
    require_type(board, "board", Board)
    return list(linkable_pairs(board.kinds_by_cell(), board.blanks))


def first_move(board: Board) -> Pair | None:
    """The first of the legal moves, found without listing the others."""
    return next(linkable_pairs(board.kinds_by_cell(), board.blanks), None)


def solve_board(board: Board, budget: int | None = None) -> Verdict:
    """Can the board be cleared? The answer is "unknown" if budget boards do not settle it.

    Without a budget it tries 20,000 boards, or as many as a few seconds' work allows.
    """
    require_type(board, "board", Board)
    if budget is None:
        limits = Budget(USUAL_BOARDS, USUAL_CELLS)
    else:
        limits = Budget(require_int(budget, "budget", 1, 10**9), inf)
    if any(board.cells.count(kind) % 2 for kind in KINDS):
        return Verdict("no", [], 0)
    return clear(board.kinds_by_cell(), board.blanks, limits)
