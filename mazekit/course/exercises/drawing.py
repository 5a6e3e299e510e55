"""Exercises on drawing no more than is needed, and showing only whole pictures."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any

from mazekit.base.cells import Cell, cell_on
from mazekit.base.pcg import PCG32
from mazekit.course.exercise import Exercise
from mazekit.course.sketches import grid, with_box
from mazekit.course.values import plain, short
from mazekit.draw.pictures import Picture, show

Rows = list[str]
Pixels = dict[Cell, str]

SWAPPED = "Rows and columns are swapped. A cell is (row, col), and a row is counted along y."
STALE = "Just after a swap, which picture does the back buffer hold?"


def pixels(picture: Rows) -> Pixels:
    return {(r, c): symbol for r, row in enumerate(picture) for c, symbol in enumerate(row)}


def differing(old: Pixels, new: Pixels) -> set[Cell]:
    return {cell for cell in new if old[cell] != new[cell]}


def changes(old: Rows, new: Rows) -> set[Cell]:
    return differing(pixels(old), pixels(new))


def films(length: int) -> Iterator[list[Rows]]:
    """Sequences of pictures: a dot that moves, and then noise."""
    yield [["o."], [".o"], ["o."]][:length]
    yield [["o.."], [".o."], ["..o"]][:length]
    yield [["o", "."]] * length
    rng = PCG32(7)
    for rows, cols in [(2, 2), (2, 3), (3, 2), (3, 4), (4, 5)]:
        yield [
            ["".join(rng.choice("..#o") for _ in range(cols)) for _ in range(rows)]
            for _ in range(length)
        ]


CHANGED_CELLS = Exercise(
    "changed_cells",
    changes,
    lambda: [tuple(film) for film in films(2)],
    mistakes={
        SWAPPED: lambda old, new: {cell[::-1] for cell in changes(old, new)},
        "A cell that became empty is left out, so a ghost would stay on it.": (
            lambda old, new: {cell for cell in changes(old, new) if pixels(new)[cell] != "."}
        ),
        "That is every cell of each row that changed. Compare cell by cell.": (
            lambda old, new: {(r, c) for r, c in pixels(new) if old[r] != new[r]}
        ),
    },
    draw=lambda cells, old, new: grid(len(new), len(new[0]), cells, pixels(new)),
)


def covered(x: int, y: int, width: int, height: int, size: int) -> set[Cell]:
    return {((y + dy) // size, (x + dx) // size) for dy in range(height) for dx in range(width)}


def under_picture(cells: Any, x: int, y: int, width: int, height: int, size: int) -> Picture:
    rows, cols = (y + height) // size + 2, (x + width) // size + 2
    picture = grid(rows, cols, cells)
    return with_box(picture, picture.image.width / (cols * size), (x, y, x + width, y + height))


CELLS_UNDER = Exercise(
    "cells_under",
    covered,
    [
        (x, y, width, height, size)
        for size in (10, 8)
        for width, height in [(4, 4), (10, 10), (12, 5), (5, 25), (31, 20)]
        for y, x in product((0, 7, 16), repeat=2)
    ],
    mistakes={
        SWAPPED: lambda *box: {cell[::-1] for cell in covered(*box)},
        "That is one pixel too far. A box at x = 0 that is 10 wide ends on pixel 9.": (
            lambda x, y, width, height, size: covered(x, y, width + 1, height + 1, size)
        ),
        "A cell that is only partly covered at the far edge is left out, so a ghost stays there.": (
            lambda x, y, width, height, size: set(
                product(
                    range(y // size, (y + height) // size), range(x // size, (x + width) // size)
                )
            )
        ),
        "Only the corners are looked at. A large box covers cells between them too.": (
            lambda x, y, width, height, size: set(
                product({y // size, (y + height - 1) // size}, {x // size, (x + width - 1) // size})
            )
        ),
    },
    draw=under_picture,
    points=2,
)


def screens(commands: Any, film: list[Rows]) -> list[Pixels]:
    """What the screen shows after each swap."""
    front, back = (dict.fromkeys(pixels(film[0]), ".") for _ in range(2))
    shown = []
    for command in plain(commands):
        if command == "swap":
            front, back = back, front
            shown.append(dict(front))
        else:
            row, col, symbol = command
            back[cell_on((row, col), len(film[0]), len(film[0][0]))] = symbol
    return shown


def fewest_commands(film: list[Rows]) -> Iterator[object]:
    states = [dict.fromkeys(pixels(film[0]), ".")] * 2 + [pixels(picture) for picture in film]
    for stale, new in zip(states, states[2:], strict=False):
        yield from ((*cell, new[cell]) for cell in sorted(differing(stale, new)))
        yield "swap"


def flip_fault(commands: Any, film: list[Rows]) -> str | None:
    shown = screens(commands, film)
    if len(shown) != len(film):
        why = (
            "So a partial picture is shown." if len(shown) > len(film) else "So one is never seen."
        )
        return f"Its swaps number {len(shown)}, and the pictures {len(film)}. {why}"
    for i, (screen, picture) in enumerate(zip(shown, film, strict=True)):
        if wrong := differing(screen, pixels(picture)):
            why = STALE * (i > 0)
            cell = min(wrong)
            return f"Picture {i} shows {short(screen[cell])} on {cell}, which is wrong. {why}"
    if spare := Counter(plain(commands)) - Counter(fewest_commands(film)):
        return f"The pictures are right, but a command {next(iter(spare))} is not needed. {STALE}"
    return None


def flip_picture(commands: Any, film: list[Rows]) -> Picture:
    """What the screen shows after each swap, with the wrong cells lit."""
    shown = {}
    for i, (screen, picture) in enumerate(zip(screens(commands, film), film, strict=False)):
        wrong = differing(screen, pixels(picture))
        shown[f"picture {i}"] = grid(len(picture), len(picture[0]), wrong, screen)
    return show(shown)


PAGE_FLIPS = Exercise(
    "page_flips",
    fewest_commands,
    lambda: [(film,) for length in (1, 2, 3, 5) for film in films(length)],
    fault=flip_fault,
    draw=flip_picture,
    points=3,
)
