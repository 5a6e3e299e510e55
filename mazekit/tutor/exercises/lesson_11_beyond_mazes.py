"""Lesson 11: queens, water jugs and the Game of Life."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import Any

from mazekit.base.cells import Cell
from mazekit.base.pcg import PCG32
from mazekit.maze.breadth_first import visits
from mazekit.tutor.checker.exercise import Case, Exercise, Function, Trial
from mazekit.tutor.checker.values import as_tuples, difference
from mazekit.tutor.exercises.helpers.samples import number, symbols
from mazekit.tutor.exercises.helpers.sketches import grid
from mazekit.ui.draw.pictures import Picture

HOLE, ALIVE, DEAD = "#", "o", "."

Jugs = tuple[int, ...]


def picture_of(rows: Any, lit: str) -> Picture:
    cells = product(range(len(rows)), range(len(rows[0])))
    return grid(len(rows), len(rows[0]), [(r, c) for r, c in cells if rows[r][c] == lit])


def queen_count(rows: list[str], queens: tuple[Cell, ...] = ()) -> int:
    if (row := len(queens)) == len(rows):
        return 1
    free = [col for col in range(len(rows)) if rows[row][col] != HOLE]
    safe = [col for col in free if all(abs(col - c) not in (0, row - r) for r, c in queens)]
    return sum(queen_count(rows, (*queens, (row, col))) for col in safe)


def count_without_undo(rows: list[str], queens: list[Cell], row: int | None) -> int:
    """What a search counts that never removes a queen. With row=None, the queens give the row."""
    here = len(queens) if row is None else row
    if here == len(rows):
        return 1
    total = 0
    for col in range(len(rows)):
        is_safe = all(col != c and abs(col - c) != abs(here - r) for r, c in queens)
        if rows[here][col] != HOLE and is_safe:
            queens.append((here, col))
            total += count_without_undo(rows, queens, None if row is None else row + 1)
    return total


def missing_undo(answer: Function, trials: list[Trial]) -> str:
    for first_row in (None, 0):
        if all(
            trial.result == count_without_undo(trial.case[0], [], first_row) for trial in trials
        ):
            return (
                "Your results are those of a search that never removes a queen. Undo each choice "
                "with `queens.pop()`, after the recursive call."
            )
    return ""


def any_chessboard(rng: PCG32) -> Case:
    side = rng.choice([1, 2, 3, *[4, 5, 5, 5, 6] * 3])
    return ([symbols(rng, "........" + HOLE, side) for _ in range(side)],)


COUNT_QUEENS = Exercise(
    "count_queens",
    queen_count,
    [(["." * side] * side,) for side in range(1, 8)]
    + [([HOLE],), ([".#....."] + ["......."] * 5 + ["...#..."],)],
    random_case=any_chessboard,
    requirements={
        "One solution": lambda rows: queen_count(rows) == 1,
        "No solution": lambda rows: queen_count(rows) == 0,
        "Several solutions, and no holes": lambda rows: (
            HOLE not in "".join(rows) and queen_count(rows) > 1
        ),
        "A board with holes": lambda rows: HOLE in "".join(rows),
    },
    mistakes={
        "Your function never counts more than one solution. After the first one, the search "
        "must continue.": (lambda rows: min(queen_count(rows), 1)),
        "The holes make no difference to your result. No queen may stand in one.": (
            lambda rows: queen_count(["." * len(rows)] * len(rows))
        ),
    },
    diagnose=missing_undo,
    draw=lambda _, rows: picture_of(rows, HOLE),
    board=lambda rows: (len(rows), len(rows)) if rows else None,
    points=2,
)


@lru_cache(maxsize=1000)
def pour_count(sizes: Jugs, wanted: int) -> int | None:
    def pours(state: Jugs) -> Iterator[Jugs]:
        for source, target in permutations(range(len(sizes)), 2):
            amounts = list(state)
            poured = min(state[source], sizes[target] - state[target])
            amounts[source] -= poured
            amounts[target] += poured
            yield tuple(amounts)

    start: Any = (sizes[0], *[0] * (len(sizes) - 1))
    found = (visit.distance for visit in visits(start, pours) if wanted in visit.cell)  # type: ignore[arg-type]
    return next(found, None)


def untested_start(_: Function, trials: list[Trial]) -> str:
    if all(trial.case[1] == trial.case[0][0] for trial in trials if trial.fault):
        return (
            "The result is wrong only when the starting state already contains the wanted amount. "
            "Test each state when you take it from the queue, so that the start is tested too."
        )
    return ""


def any_jugs(rng: PCG32) -> Case:
    first, others = number(rng, 2, 12), rng.choice([0, 1, 2, 2, 2, 2, 3])
    sizes = (first, *[number(rng, 1, first + 1) for _ in range(others)])
    return sizes, number(rng, 1, first + 1)


FEWEST_POURS = Exercise(
    "fewest_pours",
    pour_count,
    [((3, 1), 2), ((3, 1), 1), ((3, 1), 3), ((4, 2), 1), ((4, 3, 1), 2), ((10, 7, 3), 5)],
    random_case=any_jugs,
    requirements={
        "One pour is enough": lambda *case: pour_count(*case) == 1,
        "Several pours are needed": lambda *case: pour_count(*case) not in (None, 0, 1),
        "The first state has the wanted amount": lambda *case: pour_count(*case) == 0,
        "It is impossible": lambda *case: pour_count(*case) is None,
        "One jug, or four jugs": lambda sizes, wanted: len(sizes) in (1, 4),
        "Dozens of pours are needed": [((32, 17, 15), 16), ((120, 61, 59), 60)],
    },
    mistakes={
        "The result is always one too many. Count the moves, and not the states.": (
            lambda *case: None if (count := pour_count(*case)) is None else count + 1
        ),
    },
    diagnose=untested_start,
    given=["start"],
    points=3,
)


def lived(rows: list[str], generations: int, *, in_place: bool = False) -> list[str]:
    cells = list(product(range(len(rows)), range(len(rows[0]))))
    alive = {(row, col) for row, col in cells if rows[row][col] == ALIVE}
    for _ in range(generations):
        before = alive if in_place else set(alive)
        for row, col in cells:
            block = product(range(row - 1, row + 2), range(col - 1, col + 2))
            around = len(before.intersection(block) - {(row, col)})
            if around == 3:
                alive.add((row, col))
            elif around != 2:
                alive.discard((row, col))
    return [
        "".join(ALIVE if (row, col) in alive else DEAD for col in range(len(rows[0])))
        for row in range(len(rows))
    ]


def life_fault(result: Any, rows: list[str], generations: int) -> str | None:
    right = lived(rows, generations)
    if as_tuples(result) == tuple(map(tuple, right)):
        return "The cells are correct, but each row must be one string: use `''.join(row)`."
    return difference(result, right)


def glider_on(height: int, width: int) -> list[str]:
    rows = ["..o", "o.o", ".oo"] + [""] * (height - 3)
    return [row.ljust(width, DEAD) for row in rows]


def any_colony(rng: PCG32) -> Case:
    height, width = number(rng, 1, 5), number(rng, 1, 6)
    return [symbols(rng, "oo...", width) for _ in range(height)], number(rng, 0, 4)


LIFE_AFTER = Exercise(
    "life_after",
    lived,
    [(["oo", "o."], 1), ([".o.", ".o.", ".o."], 1), ([".o.", ".o.", ".o."], 2), (["o"], 0)],
    random_case=any_colony,
    requirements={
        "One generation": lambda rows, generations: generations == 1,
        "Two generations": lambda rows, generations: generations == 2,
        "More than two generations": lambda rows, generations: generations > 2,
        "No generations": lambda rows, generations: generations == 0,
        "A large grid, or many generations": [
            ([row[::-1] for row in reversed(glider_on(21, 31))], 1),
            (glider_on(8, 8), 15),
        ],
    },
    mistakes={
        "That is the result with only one buffer: a cell sees neighbours that have changed "
        "already.": (lambda *case: lived(*case, in_place=True)),
        "Only the first generation is correct. The later ones behave as if there were only one "
        "buffer. This happens if both grids have the same rows, as after `front = back` or "
        "`front = list(back)`. Swap the two grids instead.": (
            lambda rows, n: lived(lived(rows, min(n, 1)), max(n - 1, 0), in_place=True)
        ),
        "Your function always calculates exactly one generation.": lambda rows, _: lived(rows, 1),
    },
    fault=life_fault,
    draw=lambda result, *_: picture_of(result, ALIVE),
    given=["front", "back"],
    points=2,
)

EXERCISES = [COUNT_QUEENS, FEWEST_POURS, LIFE_AFTER]
