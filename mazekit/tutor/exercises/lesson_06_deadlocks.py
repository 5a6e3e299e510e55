"""Lesson 6: boards that get stuck."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any

from mazekit.base.errors import MazekitError
from mazekit.base.pcg import PCG32
from mazekit.base.symbols import BLANK, KINDS
from mazekit.link.model import Board
from mazekit.link.queries import find_link, first_move, legal_moves
from mazekit.tutor.checker.exercise import Exercise
from mazekit.tutor.exercises.helpers.samples import any_board, typed_board
from mazekit.ui.draw.pictures import Picture, show

#: Each of these punishes some ways of choosing a move without trying all the others.
TRAPS = (
    "AAB/ABC ABC/ACA ABC/BCC ABA/AEB BAB/BDA/DCE BDA/CAD/DCD BAF/FBF/ACB AEB/CAE/BBA "
    "DBC/BEB/AAA EFC/FCD/CDA/BCD AADA/CAFB/BDAC"
)
MOST_MOVES = 4  # on a random board, so that even an answer with no memory is quick


def odd_symbols(board: Board) -> set[str]:
    return {symbol for symbol in board.cells if board.cells.count(symbol) % 2}


def kind_counts(board: Board) -> set[int]:
    return {board.cells.count(board[tile]) for tile in board.tiles}


ODD_KINDS = Exercise(
    "odd_kinds",
    lambda board: odd_symbols(board) - {BLANK},
    lambda: map(Board.from_text, ["A", "AA", "A.", "AAA", "AB/BA", "AB/A.", ".."]),
    random_case=any_board,
    requirements={
        "Every kind has an even number of tiles": lambda board: odd_symbols(board) <= {BLANK},
        "A kind has one tile": lambda board: 1 in kind_counts(board),
        "A kind has more than two tiles": lambda board: max(kind_counts(board), default=0) > 2,
        "A board with empty cells": lambda board: BLANK in board.cells,
        "A kind is a digit": lambda board: any(symbol.isdigit() for symbol in board.cells),
        "A large board": [Board(8, 12, "A" * 21 + "B" * 38 + KINDS + "Z")],
    },
    mistakes={
        "An empty cell is counted as a kind of tile.": odd_symbols,
        "That finds only the kinds with a single tile. Three is odd too.": (
            lambda board: {kind for kind in board.cells if board.cells.count(kind) == 1} - {BLANK}
        ),
        "Those are cells, and not kinds. `board.tiles` lists the cells, and `board[cell]` is the "
        "kind in a cell.": lambda board: set(board.tiles),
        "Those are the kinds with an even count.": (
            lambda board: set(board.cells) - odd_symbols(board) - {BLANK}
        ),
        "Only letters are counted. A kind can be a digit too.": (
            lambda board: set(filter(str.isalpha, odd_symbols(board)))
        ),
    },
    draw=lambda kinds, board: show(board, marks=[t for t in board.tiles if board[t] in kinds]),
)


def is_stuck(board: Board) -> bool:
    return bool(board.tiles) and first_move(board) is None


def boards_to_test() -> Iterator[Board]:
    """Small boards; then a large board with no move, and the same with one move in each place."""
    yield from map(Board.from_text, ["AA", "AB", "AB/BA", "ABB", "ABA", "..", "A.", "ABC/BAA"])
    stuck = Board.from_text("ABCDEFGH/GHABCDEI/IEFGHABC/BCDEFGHJ/JHABCDEF/EFGHIJAD")
    yield stuck
    for row, col in [(0, 0), (2, 3), (5, 6)]:
        yield stuck.with_symbols({(row, col + 1): stuck[row, col]})


def any_late_board(rng: PCG32) -> Board:
    """A board on which some moves may have been played, so that deadlocks are common."""
    board = any_board(rng)
    for _ in range(rng.below(8)):
        if move := first_move(board):
            board = board.without(*move)
    return board


def first_move_picture(board: Board) -> Picture:
    move = first_move(board)
    return show(board, move and find_link(board, *move))


IS_DEADLOCKED = Exercise(
    "is_deadlocked",
    is_stuck,
    boards_to_test,
    random_case=any_late_board,
    requirements={
        "Exactly one pair can be linked": lambda board: len(legal_moves(board)) == 1,
        "Several pairs can be linked": lambda board: len(legal_moves(board)) > 1,
        "No two tiles have the same kind": lambda board: kind_counts(board) == {1},
        "Matching tiles that cannot be linked": lambda board: (
            is_stuck(board) and kind_counts(board) != {1}
        ),
        "An empty board": lambda board: not board.tiles,
    },
    mistakes={
        "An empty board is counted as a deadlock. With no tiles left, the player has won.": (
            lambda board: first_move(board) is None
        ),
        "True and False are swapped.": lambda board: not is_stuck(board),
        "One pair that cannot be linked is taken for a deadlock. It is a deadlock only if no "
        "pair can be linked.": lambda board: any(
            not find_link(board, a, b) for a, b in combinations(board.tiles, 2)
        ),
        "That only looks for two tiles of the same kind. A line must also be able to join them.": (
            lambda board: 0 < len(board.tiles) == len(set(board.cells) - {BLANK})
        ),
    },
    draw=lambda _, board: first_move_picture(board),
)


def dead_board_fault(answer: Any, name: str) -> str | None:
    try:
        board = typed_board(answer)
        board.kinds_by_pair()
    except MazekitError as error:
        return f"That board cannot be played: {error}."
    if len(board.tiles) < 8:
        return f"The board needs at least 8 tiles; it has {len(board.tiles)}."
    if move := first_move(board):
        return f"This is not a deadlock: {move[0]} and {move[1]} can be linked."
    return None


def move_picture(answer: Any, name: str) -> Picture:
    return first_move_picture(typed_board(answer))


DEAD_BOARD = Exercise(
    "dead_board", lambda name: None, fault=dead_board_fault, draw=move_picture, points=2
)


@lru_cache(maxsize=10_000)
def longest_game(board: Board) -> int:
    return max((1 + longest_game(board.without(*move)) for move in legal_moves(board)), default=0)


def greedy_game(board: Board) -> int:
    """The number of pairs that a player removes by always playing the first legal move."""
    move = first_move(board)
    return 1 + greedy_game(board.without(*move)) if move else 0


def any_small_game(rng: PCG32) -> Board:
    while True:
        board = any_board(rng, most_rows=3, most_cols=4)
        if len(board.tiles) <= 9 and len(legal_moves(board)) <= MOST_MOVES:
            return board


MOST_PAIRS = Exercise(
    "most_pairs",
    longest_game,
    lambda: map(Board.from_text, f"AA AB AAA AB/BA AA/BB {TRAPS} AB.CCDD/BA.EEFF".split()),
    random_case=any_small_game,
    requirements={
        "There is no move": lambda board: longest_game(board) == 0,
        "Only one pair can be removed": lambda board: longest_game(board) == 1,
        "Several pairs can be removed": lambda board: longest_game(board) > 1,
        "The first legal move is not always the best": lambda board: (
            greedy_game(board) < longest_game(board)
        ),
    },
    mistakes={
        "That is the result of always playing the first move. A different move may lead further.": (
            greedy_game
        ),
        "That counts tiles. The exercise asks for pairs.": lambda board: 2 * longest_game(board),
        "That is half of all the tiles. Some can never be linked.": lambda b: len(b.tiles) // 2,
        "That is how many moves there are now. Each move changes the board.": (
            lambda board: len(legal_moves(board))
        ),
    },
    draw=lambda _, board: show(board),
    points=3,
)

EXERCISES = [ODD_KINDS, IS_DEADLOCKED, DEAD_BOARD, MOST_PAIRS]
