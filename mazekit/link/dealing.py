"""Deals and shuffles that can be cleared, because they are built by clearing them.

Forget the kinds and take off any two tiles that a line can join, until none are left.
Then give both tiles of each pair one kind. The order of removal is a solution.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from mazekit.base.cells import apart
from mazekit.base.errors import MazekitError, instance, whole
from mazekit.base.pcg import PCG32, settle_seed
from mazekit.link.board import KINDS, MAX_SIZE, Board
from mazekit.link.moves import Pair, in_reach


def deal_size(rows: int, cols: int, kinds: int) -> tuple[int, int, int]:
    """The three numbers, checked."""
    rows, cols = whole(rows, "rows", 1, MAX_SIZE), whole(cols, "cols", 1, MAX_SIZE)
    if rows * cols % 2:
        raise MazekitError(f"{rows} x {cols} is an odd number of tiles; make one side even")
    if whole(kinds, "kinds", 1, len(KINDS)) > (pairs := rows * cols // 2):
        raise MazekitError(f"{kinds} kinds are more than the {pairs} pairs; use at most {pairs}")
    return rows, cols, int(kinds)


def deal(rows: int, cols: int, kinds: int, seed: int | None, clearable: bool) -> Board:
    """A full board on which the kinds take turns to get a pair."""
    rows, cols, kinds = deal_size(rows, cols, kinds)
    seed = settle_seed(seed)
    tiles = "".join(2 * KINDS[pair % kinds] for pair in range(rows * cols // 2))
    if instance(clearable, "clearable", bool):
        return replace(reshuffle(Board(rows, cols, tiles), seed), seed=seed)
    return Board(rows, cols, "".join(PCG32(seed).shuffled(tiles)), seed)


def reshuffle(board: Board, seed: int | None) -> Board:
    """Hand the board's pairs out, in random order, along a way of clearing its cells."""
    rng = PCG32(settle_seed(seed))
    kinds = rng.shuffled(board._pairs())
    pairs = zip(clearing_order(board, rng), kinds, strict=True)
    return board._with({cell: kind for pair, kind in pairs for cell in pair})


def clearing_order(board: Board, rng: PCG32) -> Iterator[Pair]:
    """Pairs of cells that can be linked one after another, whatever their kinds.

    This cannot get stuck. If the top row holds two tiles, they link over the top. If it
    holds one, that links to a tile in the next row that has any.
    """
    blanks, left = set(board.blanks), set(board.tiles)
    waiting = deque(rng.shuffled(board.tiles))
    passed_over = 0
    while waiting:
        a = waiting.popleft()
        partners = sorted(left & in_reach(a, blanks))
        if passed_over < len(left):  # twins side by side are dull: a last resort
            partners = [b for b in partners if apart(a, b) > 1]
        if partners:
            b = rng.choice(partners)
            waiting.remove(b)
            left -= {a, b}
            blanks |= {a, b}
            passed_over = 0
            yield a, b
        else:
            waiting.append(a)
            passed_over += 1
