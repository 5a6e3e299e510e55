"""Mazes and boards to try answers on: all the tiny ones, and any other at random."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from mazekit.base.cells import Route, heading
from mazekit.base.pcg import PCG32
from mazekit.base.symbols import BLANK, FLOOR, KINDS, WALL, rows_of
from mazekit.link.model import Board
from mazekit.maze.breadth_first import farthest
from mazekit.maze.model import Maze


def number(rng: PCG32, low: int, high: int) -> int:
    """A whole number from low to high, both included."""
    return low + rng.below(high - low + 1)


def odd_number(rng: PCG32, low: int, high: int) -> int:
    return rng.choice(range(low, high + 1, 2))


def symbols(rng: PCG32, choices: str, count: int) -> str:
    return "".join(rng.choice(choices) for _ in range(count))


def directions_in(route: Route) -> set[str]:
    return set(map(heading, route, route[1:]))


def walled(rows: int, cols: int, inside: str) -> Maze:
    """A maze with these cells inside its border, and its ends in opposite corners."""
    lines = [WALL + line + WALL for line in rows_of(inside, cols)]
    edge = WALL * (cols + 2)
    return Maze(rows + 2, cols + 2, "".join([edge, *lines, edge]), (1, 1), (rows, cols))


def hall(rows: int, cols: int) -> Maze:
    """A maze with no walls but its border."""
    return walled(rows, cols, FLOOR * (rows * cols))


def tiny_mazes() -> Iterator[Maze]:
    """Every way to place walls in a few small rooms. In some the exit cannot be reached."""
    for rows, cols in [(1, 2), (1, 3), (2, 2), (1, 4), (2, 3), (2, 4)]:
        for middle in product(FLOOR + WALL, repeat=rows * cols - 2):
            yield walled(rows, cols, FLOOR + "".join(middle) + FLOOR)
    yield hall(3, 3)
    long_way_round = [".......", "######.", ".......", ".######", "......."]
    yield walled(5, 7, "".join(long_way_round))


def any_maze(rng: PCG32, largest: int = 7) -> Maze:
    """Walls and floor, with the ends anywhere: carved, or scattered over at most largest a side."""
    if rng.below(3):
        return scattered_maze(rng, largest, rng.choice(["....#", "..#", "...##", ".#"]))
    rows, cols = odd_number(rng, 5, 11), odd_number(rng, 5, 11)
    loops = min(rng.below(5), (rows // 2 - 1) * (cols // 2 - 1))
    maze = Maze.generate(rows, cols, seed=rng.draw()).with_loops(loops, seed=rng.draw())
    start, anywhere = rng.shuffled(maze.find(FLOOR))[:2]
    exit = rng.choice([anywhere, farthest(start, maze.neighbours)])
    return replace(maze, start=start, exit=exit) if rng.below(4) else maze


def scattered_maze(rng: PCG32, largest: int, choices: str) -> Maze:
    """A maze with no border, in which each cell but the ends is one of the choices."""
    rows, cols = rng.shuffled([number(rng, 1, largest), number(rng, 3, largest)])
    cells = list(symbols(rng, choices, rows * cols))
    start, exit = rng.shuffled(range(rows * cols))[:2]
    cells[start] = cells[exit] = FLOOR
    return Maze(rows, cols, "".join(cells), divmod(start, cols), divmod(exit, cols))


def any_board(rng: PCG32, most_rows: int = 4, most_cols: int = 5) -> Board:
    """A board with up to five kinds, letters or digits. It may have blanks and odd counts."""
    rows, cols = number(rng, 1, most_rows), number(rng, 2, most_cols)
    kinds = symbols(rng, rng.choice([KINDS, "ABCDE"]), number(rng, 2, 5))
    return Board(rows, cols, symbols(rng, kinds + BLANK * rng.below(3), rows * cols))


def typed_board(answer: Any) -> Board:
    """The board that a student gave, as a Board or as its text."""
    if isinstance(answer, Board):
        return answer
    if isinstance(answer, str):
        answer = "/".join(row.strip() for row in answer.split("/"))
    return Board.from_text(answer)
