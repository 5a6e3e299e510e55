"""Lesson 1: flat grids, seeds and fair shuffles."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import permutations, product
from typing import Any

from mazekit.base.cells import apart
from mazekit.base.errors import MazekitError, require_int
from mazekit.base.pcg import PCG32
from mazekit.base.words import counted
from mazekit.tutor.checker.exercise import Case, Exercise, Function
from mazekit.tutor.checker.values import MinorFault, as_tuples, difference, plain, short
from mazekit.tutor.exercises.helpers.samples import number
from mazekit.tutor.exercises.helpers.sketches import grid
from mazekit.ui.draw.pictures import Picture

SIZES = [(1, 2), (2, 2), (2, 3), (3, 2), (3, 4), (1, 1), (3, 1)]  # the unusual ones last
SWAPPED = "Rows and columns are swapped. How many cells does one whole row contain?"


def numbered(indexes: Any, rows: int, cols: int) -> Picture:
    """The grid with its indexes written on it, and some of them lit."""
    labels = {divmod(i, cols): i for i in range(rows * cols)}
    return grid(rows, cols, [divmod(i, cols) for i in indexes], labels)


def index_of(row: int, col: int, rows: int, cols: int) -> int:
    return list(product(range(rows), range(cols))).index((row, col))


def index_fault(index: Any, *case: int) -> str | None:
    if fault := difference(index, index_of(*case)):
        return fault
    if type(index) is float:
        return MinorFault(f"Your function returned {index}, but an index must be an int.")
    return None


def any_cell(rng: PCG32) -> Case:
    rows, cols = number(rng, 1, 9), number(rng, 1, 12)
    return rng.below(rows), rng.below(cols), rows, cols


FLAT_INDEX = Exercise(
    "flat_index",
    index_of,
    [(r, c, rows, cols) for rows, cols in SIZES for r in range(rows) for c in range(cols)],
    random_case=any_cell,
    requirements={
        "A cell in the first row": lambda row, col, rows, cols: row == 0,
        "A later row of a square grid": lambda row, col, rows, cols: row > 0 and rows == cols,
        "A later row of a grid that is not square": lambda row, col, rows, cols: (
            row > 0 and rows != cols
        ),
        "A large grid": [(20, 33, 31, 45), (1, 290, 3, 300), (290, 1, 300, 3)],
    },
    mistakes={
        SWAPPED: lambda r, c, rows, cols: r * rows + c,
        "Rows and columns are swapped: that counts down each column, and we count along each "
        "row.": lambda r, c, rows, cols: c * rows + r,
        "Rows and columns are swapped: it is the row that skips whole rows of cells.": (
            lambda r, c, rows, cols: c * cols + r
        ),
        "That counts from 1. The first cell has index 0.": lambda r, c, _, cols: r * cols + c + 1,
    },
    fault=index_fault,
    draw=lambda index, r, c, rows, cols: numbered([index], rows, cols),
)


def touching(index: int, rows: int, cols: int) -> set[int]:
    return {i for i in range(rows * cols) if apart(divmod(i, cols), divmod(index, cols)) == 1}


def first_neighbour_only(index: int, rows: int, cols: int) -> list[int]:
    """The first neighbour that exists, in the order up, down, left, right."""
    for neighbour in (index - cols, index + cols, index - 1, index + 1):
        if neighbour in touching(index, rows, cols):
            return [neighbour]
    return []


def any_index(rng: PCG32) -> Case:
    row, col, rows, cols = any_cell(rng)
    return row * cols + col, rows, cols


FLAT_NEIGHBOURS = Exercise(
    "flat_neighbours",
    touching,
    [(index, rows, cols) for rows, cols in SIZES for index in range(rows * cols)],
    random_case=any_index,
    requirements={
        "A cell with four neighbours": lambda *case: len(touching(*case)) == 4,
        "A cell in the top or bottom row": lambda index, rows, cols: index // cols in (0, rows - 1),
        "A cell in the left or right column": lambda index, rows, cols: (
            index % cols in (0, cols - 1)
        ),
        "A grid with only one row or one column": lambda index, rows, cols: 1 in (rows, cols),
        "A large grid": [(933, 31, 45), (599, 3, 300), (600, 3, 300), (898, 300, 3)],
    },
    mistakes={
        "The edges are not checked: a cell on the edge has fewer than four neighbours.": (
            lambda i, rows, cols: {i - cols, i + cols, i - 1, i + 1}
        ),
        "Your function treats the last cell of one row and the first cell of the next row as "
        "neighbours.": lambda i, rows, cols: {
            n for n in (i - cols, i + cols, i - 1, i + 1) if 0 <= n < rows * cols
        },
        "Those are the cells as (row, col). The exercise asks for their indexes.": (
            lambda i, rows, cols: {divmod(n, cols) for n in touching(i, rows, cols)}
        ),
        SWAPPED: lambda i, rows, cols: touching(i, cols, rows),
        "Your function returns at most one neighbour. Use four separate `if` statements, with no "
        "`elif`, and return the list only at the end.": first_neighbour_only,
    },
    draw=lambda indexes, index, rows, cols: numbered(indexes, rows, cols),
)


def draws(seed: int, count: int, limit: int, lowest: int) -> list[int]:
    rng = PCG32(seed)
    return [lowest + rng.below(limit) for _ in range(count)]


ROLL_DICE = Exercise(
    "roll_dice",
    lambda seed, count: draws(seed, count, limit=6, lowest=1),
    [(1, 3), (2, 3), (1, 1), (7, 0)],
    random_case=lambda rng: (rng.below(1000), rng.below(12)),
    requirements={
        "One roll": lambda seed, count: count == 1,
        "Several rolls": lambda seed, count: count > 1,
        "No rolls": lambda seed, count: count == 0,
        "Hundreds of rolls": [(5, 300)],
        "The seed 0, and a very large seed": [(0, 5), (4_000_000_000, 5)],
    },
    mistakes={
        "Every roll is the same as the first. `PCG32(seed)` must be called once, before the "
        "loop, and `rng.below(6)` must be called inside the loop.": (
            lambda seed, count: draws(seed, 1, limit=6, lowest=1) * count
        ),
        "Every roll is 1 too small. `rng.below(6)` returns a number from 0 to 5, so add 1.": (
            lambda seed, count: draws(seed, count, limit=6, lowest=0)
        ),
        "These are the numbers from `rng.below(7)`, which can be 0. Use `rng.below(6) + 1`.": (
            lambda seed, count: draws(seed, count, limit=7, lowest=0)
        ),
    },
)

Hand = tuple[Any, ...]
Odds = dict[Hand, Fraction]
Below = Callable[[int], int]

DECKS: list[Hand] = [tuple("abcdefgh"), (0, 1, 2, 10, -3), ("10H", "QS", "2C"), ((0, 1), (1, 0))]


class Shuffling(Exercise):
    """Plays out every way that the draws could fall, so fairness is exact and not sampled."""

    def run(self, function: Function, case: Case) -> Any:
        """The chance of each hand, or else the first result that is no hand."""
        items, k = case

        def deal(below: Below) -> Any:
            hand = function(list(items), k, below)
            return as_tuples(plain(list(hand))) if isinstance(hand, Iterable) else hand

        odds: Odds = {}
        for hand, ways in every_outcome(deal, k):
            if not isinstance(hand, tuple):
                return hand
            odds[hand] = odds.get(hand, 0) + Fraction(1, ways)
        return odds

    def arguments(self, case: Case) -> str:
        return f"{list(case[0])}, {case[1]}, PCG32(1).below"

    def call(self, name: str, case: Case) -> str:
        hand = f"tuple({name}({list(case[0])}, {case[1]}, PCG32(seed).below))"
        return f"Counter({hand} for seed in range(9000))"


def every_outcome(deal: Callable[[Below], Any], most: int) -> Iterator[tuple[Any, int]]:
    """What deal(below) returns for each sequence of draws, whose chance is one in so many ways."""
    scripts: list[list[int]] = [[]]
    drawn: list[int] = []
    ways = 1

    def below(limit: int) -> int:
        nonlocal ways
        limit = require_int(limit, "the limit given to below", 1, 10_000)
        if len(drawn) == most:
            raise MazekitError(
                f"Your function called `below` more than k times. Here, k is {most}."
            )
        if len(drawn) == len(script):  # a new draw: play 0 now, and the other values later
            scripts.extend([[*drawn, value] for value in range(1, limit)])
            script.append(0)
        ways *= limit
        drawn.append(script[len(drawn)])
        return drawn[-1]

    while scripts:
        script, drawn, ways = scripts.pop(), [], 1
        hand = deal(below)
        yield hand, ways


def fair_odds(items: Hand, k: int) -> Odds:
    hands = Counter(permutations(items, k))
    return {hand: Fraction(ways, hands.total()) for hand, ways in hands.items()}


def unfairness(odds: Any, items: Hand, k: int) -> str | None:
    if not isinstance(odds, dict):
        return (
            f"Your function returned {short(odds)}, but it must return a list of "
            f"{counted(k, 'item')}."
        )
    fair, given = fair_odds(items, k), f"From {short(list(items))} with k = {k}"
    for hand in odds:
        if len(hand) != k:
            return (
                f"{given}, your function can return {short(list(hand))}, whose length is not "
                f"{k}. Return only the first `k` items."
            )
        if strays := [item for item in hand if item not in list(items)]:
            return (
                f"{given}, your function can return {short(strays[0])}, which is not one of the "
                "items."
            )
        if hand not in fair:
            return (
                f"{given}, your function can return {short(list(hand))}, which uses one item "
                "twice. After you choose an item, swap it out of the part from which you choose, "
                "or remove it from the list."
            )
    if odds == fair:
        return None
    if len(odds) == 1:
        return (
            f"{given}, your function returned {short(list(*odds))}, and `below` had no effect "
            "on that result. Check the number that you pass to `below`, and that you use the "
            "number that it returns."
        )
    rare = min(fair, key=lambda hand: odds.get(hand, 0) / fair[hand])
    return (
        f"The shuffle is not fair. {given}, it returns {list(rare)} with the probability "
        f"{odds.get(rare, 0)}, but the fair probability is {fair[rare]}."
    )


def any_hand(items: list[Any], k: int, below: Below) -> list[Any]:
    return [items.pop(below(len(items))) for _ in range(k)]


def any_deck(rng: PCG32) -> Case:
    choices = rng.choice(DECKS)
    items = tuple(rng.choice(choices) for _ in range(number(rng, 1, 5)))
    return items, number(rng, 0, min(len(items), 2))


def has_other_items(items: Hand, k: int) -> bool:
    return any(not isinstance(item, str) or len(item) != 1 for item in items)


def chances(odds: Odds, items: Hand, k: int) -> Picture:
    """A table of hands and their chances, with the unfair ones lit."""
    fair = fair_odds(items, k)
    hands = dict(enumerate(sorted(fair | odds, key=str)[:9], start=1))
    labels = {(0, 0): "hand", (1, 0): "chance"}
    for col, hand in hands.items():
        labels |= {(0, col): "".join(map(str, hand)), (1, col): str(odds.get(hand, 0))}
    unfair = [(1, col) for col, hand in hands.items() if odds.get(hand) != fair.get(hand)]
    return grid(2, len(hands) + 1, unfair, labels, numbered=False)


SHUFFLE = Shuffling(
    "shuffle",
    any_hand,
    [
        *(("abcde"[:size], k) for size in range(2, 6) for k in range(1, size + 1)),
        *[("a", 1), ("ab", 0), ("", 0), ("aab", 2), ("aba", 3), ("abcdefg", 3)],
    ],
    random_case=any_deck,
    requirements={
        "One item is chosen": lambda items, k: k == 1,
        "Several of the items are chosen": lambda items, k: 1 < k < len(items),
        "All the items are chosen": lambda items, k: k == len(items) > 1,
        "No item is chosen": lambda items, k: k == 0,
        "Some items are equal": lambda items, k: len(set(items)) < len(items),
        "The items are numbers, words or tuples": has_other_items,
        "A large pack of cards": [(tuple(range(52)), 1), (tuple(range(13)), 2)],
    },
    fault=unfairness,
    draw=chances,
    points=3,
)

EXERCISES = [ROLL_DICE, FLAT_INDEX, FLAT_NEIGHBOURS, SHUFFLE]
