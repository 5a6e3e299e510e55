from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazekit import PCG32, Board, MazekitError, legal_moves, solve_board
from mazekit.games.levels import LINK_LEVELS
from mazekit.link import queries
from mazekit.link.dealing import clearing_order
from tests.helpers import best_link

seeds = st.integers(0, 2**64 - 1)


@cache
def can_be_cleared(board):
    lines = board.to_text().split()
    pairs = (pair for pair in combinations(board.tiles, 2) if best_link(lines, *pair))
    return not board.tiles or any(can_be_cleared(board.without(*pair)) for pair in pairs)


@given(st.integers(1, 4), st.sampled_from([2, 4]), seeds, st.data())
def test_deals_are_even_and_can_be_cleared(rows, cols, seed, data):
    kinds = data.draw(st.integers(1, rows * cols // 2))
    board = Board.deal(rows, cols, kinds, seed=seed)
    counts = Counter(board.cells).values()
    assert len(counts) == kinds
    assert max(counts) - min(counts) <= 2
    assert can_be_cleared(board)


@pytest.mark.parametrize("name", LINK_LEVELS)
def test_a_full_size_deal_is_cleared_by_the_order_that_built_it(name):
    for seed in range(5):
        board, rng = LINK_LEVELS[name].board(seed), PCG32(seed)
        rng.shuffled(range(len(board.tiles) // 2))  # the draws that ordered the kinds
        for pair in list(clearing_order(board.tiles, set(board.blanks), rng)):
            assert best_link(board.to_text().split(), *pair)
            board = board.without(*pair)
        assert not board.tiles


@pytest.mark.parametrize("level", LINK_LEVELS.values(), ids=LINK_LEVELS)
def test_deals_have_no_more_twins_side_by_side_than_plain_shuffles(level):
    def twins(clearable):
        size = level.rows, level.cols, level.kinds
        boards = [Board.deal(*size, seed=seed, clearable=clearable) for seed in range(80)]
        lines = [board.to_text().split() for board in boards]
        lines += [list(zip(*rows, strict=True)) for rows in lines]
        return sum(
            row[i] == row[i + 1] for rows in lines for row in rows for i in range(len(row) - 1)
        )

    assert twins(True) <= twins(False)


@given(st.permutations("AABBCCDDEE......"), seeds)
def test_a_shuffle_keeps_the_tiles_and_their_cells_and_can_be_cleared(cells, seed):
    board = Board(4, 4, "".join(cells))
    shuffled = board.shuffled(seed)
    assert (shuffled.tiles, sorted(shuffled.cells)) == (board.tiles, sorted(board.cells))
    assert can_be_cleared(shuffled)


@given(st.permutations("AAAABBCCDDEE"))
def test_the_solver_agrees_with_brute_force(cells):
    board = Board(3, 4, "".join(cells))
    verdict = solve_board(board)
    assert verdict.answer == ("yes" if can_be_cleared(board) else "no")
    for move in verdict.moves:
        assert move in legal_moves(board)
        board = board.without(*move)
    assert (not board.tiles) == (verdict.answer == "yes")


def test_the_solver_keeps_to_its_budget():
    assert solve_board(Board.deal(seed=1), budget=5) == ("unknown", [], 5)
    assert solve_board(Board.from_text("AAA")).answer == "no"


@pytest.mark.parametrize(
    "text",
    [
        "a1.\r\n.1a\r\n",
        "\ufeffA1.\n.1A",
        "\n  A1.  \n  .1A\n\n",
        "A,1,.\n.,1,A",
        "A 1 .\n. 1 A",
        "A1./.1A",
    ],
)
def test_a_board_as_people_type_it(text):
    assert Board.from_text(text).to_text() == "A1.\n.1A"


@pytest.mark.filterwarnings("ignore::UserWarning")  # what the reader assumed
@settings(max_examples=500)
@given(st.text("AB.1 \n/,;\tß") | st.text())
def test_any_text_gives_a_board_or_our_error(text):
    try:
        board = Board.from_text(text)
    except MazekitError:
        return
    assert Board.from_text(board.to_text()) == board


def test_the_usual_budget_counts_cells_too_and_a_given_one_does_not(monkeypatch):
    board = Board.deal(seed=1)
    monkeypatch.setattr(queries, "USUAL_CELLS", 500)
    assert solve_board(board).answer == "unknown"
    assert 0 < solve_board(board).tried < 48
    assert solve_board(board, budget=20_000).answer == "yes"


def test_the_solver_tries_no_board_twice():
    """Three pairs can go in any order, which leaves 7 boards, and the last four tiles never."""
    assert solve_board(Board.from_text("AB.CCDDEE/BA.......")) == ("no", [], 7)


def boards_after(board):
    """Every board that some moves lead to."""
    lines = board.to_text().split()
    nexts = {board.without(*p) for p in combinations(board.tiles, 2) if best_link(lines, *p)}
    return nexts.union(*map(boards_after, nexts))


@settings(max_examples=20)
@given(st.permutations("AAAABB"))
def test_to_say_no_the_solver_tries_every_board_exactly_once(cells):
    board = Board.from_text(f"YZ.{''.join(cells[:3])}/ZY.{''.join(cells[3:])}")
    assert solve_board(board) == ("no", [], len(boards_after(board)))


def test_every_verdict_counts_its_boards(monkeypatch):
    assert solve_board(Board.from_text("AAA")) == ("no", [], 0)
    assert solve_board(Board.from_text("AA"), budget=1) == ("yes", [((0, 0), (0, 1))], 1)
    monkeypatch.setattr(queries, "USUAL_BOARDS", 3)
    assert solve_board(Board.deal(seed=1)) == ("unknown", [], 3)
