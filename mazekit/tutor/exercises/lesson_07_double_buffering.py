"""Lesson 7: drawing no more than is needed, and showing only whole pictures."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from mazekit.base.cells import Cell, is_cell
from mazekit.base.pcg import PCG32
from mazekit.base.words import counted
from mazekit.maze.model import Maze
from mazekit.tutor.checker.exercise import Case, Exercise
from mazekit.tutor.checker.values import MinorFault, as_tuples, short
from mazekit.tutor.exercises import lesson_07_maze_game
from mazekit.tutor.exercises.helpers.drawing import (
    DirectDrawing,
    Drawing,
    frame_fault,
    telling_picture,
)
from mazekit.tutor.exercises.helpers.samples import number, symbols
from mazekit.tutor.exercises.helpers.sketches import grid, grid_frame, with_box
from mazekit.ui.draw.pictures import Picture, show

Rows = list[str]
Pixels = dict[Cell, str]

SWAPPED = "Rows and columns are swapped. A cell is (row, col), and a row is counted along y."


def draw_walls(canvas: Any, walls: list[Cell], size: int) -> None:
    canvas.fill_style = "black"
    for row, col in walls:
        canvas.fill_rect(col * size, row * size, size, size)


def draw_whole(canvas: Any, walls: list[Cell], size: int) -> None:
    canvas.fill_style = "white"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    draw_walls(canvas, walls, size)


def draw_unscaled(canvas: Any, walls: list[Cell], size: int) -> None:
    draw_whole(canvas, [], size)
    for row, col in walls:
        canvas.fill_rect(col, row, size, size)


def draw_on_one_white_cell(canvas: Any, walls: list[Cell], size: int) -> None:
    canvas.fill_style = "white"
    canvas.fill_rect(0, 0, size, size)
    draw_walls(canvas, walls, size)


def buffered(screen: Any, back: Any, walls: list[Cell], size: int) -> None:
    draw_whole(back, walls, size)
    screen.draw_image(back, 0, 0)


def over_the_old_frame(screen: Any, back: Any, walls: list[Cell], size: int) -> None:
    draw_walls(back, walls, size)
    screen.draw_image(back, 0, 0)


def any_two_frames(rng: PCG32) -> Case:
    rows, cols = number(rng, 1, 3), number(rng, 2, 4)
    first, *rest = rng.shuffled(product(range(rows), range(cols)))
    frames = [[cell for cell in rest if rng.below(2)] for _ in range(2)]
    rng.choice(frames).append(first)  # so that the two differ
    return rows, cols, *frames, rng.choice([7, 10, 20])


FRAMES = [
    (1, 2, [], [(0, 0)], 20),
    (1, 2, [(0, 0)], [(0, 1)], 20),
    (2, 3, [(1, 1)], [(0, 2), (1, 0)], 20),
    (2, 1, [(1, 0)], [], 20),
]
FRAME_KINDS = {
    "Walls are only added": lambda rows, cols, old, walls, size: set(old) < set(walls),
    "Old walls must disappear": lambda rows, cols, old, walls, size: set(old) - set(walls),
    "The new frame has no walls": lambda rows, cols, old, walls, size: not walls,
    "Cells that are not 20 pixels wide": lambda rows, cols, old, walls, size: size != 20,
    "A large canvas": [
        (13, 21, [(12, 20)], [(0, 0), (12, 19)], 20),
        (1, 50, [(0, 49)], [(0, 48)], 40),
        (50, 1, [(49, 0)], [(48, 0)], 40),
    ],
}

DRAW_FRAME = DirectDrawing(
    "draw_frame",
    draw_whole,
    FRAMES,
    random_case=any_two_frames,
    requirements=FRAME_KINDS,
    mistakes={
        "The walls of the old frame are still there. First paint the whole canvas white.": (
            draw_walls
        ),
        "Rows and columns are swapped: x comes from the column, and y from the row.": (
            lambda canvas, walls, size: draw_whole(canvas, [wall[::-1] for wall in walls], size)
        ),
        "Each wall is drawn at its row and column, but the canvas needs pixels. Multiply both "
        "by `size`.": draw_unscaled,
        "There are two mistakes. x comes from the column and y from the row, and both must be "
        "multiplied by `size`, because the canvas needs pixels.": (
            lambda canvas, walls, size: draw_unscaled(canvas, [wall[::-1] for wall in walls], size)
        ),
        "Only one cell is painted white. The background must cover `canvas.width` by "
        "`canvas.height`.": draw_on_one_white_cell,
    },
    fault=frame_fault,
    draw=telling_picture,
    board=lambda rows, cols, *_: (rows, cols),
)

BUFFERED_FRAME = Drawing(
    "buffered_frame",
    buffered,
    FRAMES,
    random_case=any_two_frames,
    requirements=FRAME_KINDS,
    mistakes={
        "The old frame's walls stay on the screen. All of the back buffer must first be painted "
        "white: transparent pixels do not cover anything when they are copied.": over_the_old_frame,
        "Rows and columns are swapped: x comes from the column, and y from the row.": (
            lambda screen, back, walls, size: buffered(screen, back, [w[::-1] for w in walls], size)
        ),
    },
    fault=frame_fault,
    draw=telling_picture,
    board=lambda rows, cols, *_: (rows, cols),
    points=2,
)


def pixels(picture: Rows) -> Pixels:
    return {(r, c): symbol for r, row in enumerate(picture) for c, symbol in enumerate(row)}


def differing(old: Pixels, new: Pixels) -> set[Cell]:
    return {cell for cell in new if old[cell] != new[cell]}


def changes(old: Rows, new: Rows) -> set[Cell]:
    return differing(pixels(old), pixels(new))


def any_film(rng: PCG32, length: int) -> list[Rows]:
    """Pictures of one size. They are made from a few rows, so rows and pictures come again."""
    rows, cols = number(rng, 1, 4), number(rng, 1, 5)
    lines = ["." * cols, *(symbols(rng, "...#oO@", cols) for _ in range(number(rng, 1, 4)))]
    pictures = [[rng.choice(lines) for _ in range(rows)] for _ in range(length + 1)]
    return [list(rng.choice(pictures)) for _ in range(length)]


LARGE_FILM = [Maze.generate(21, 31, seed=seed).to_text().splitlines() for seed in range(3)]

CHANGED_CELLS = Exercise(
    "changed_cells",
    changes,
    [(["o."], [".o"]), (["o.."], [".o."]), (["o", "."], ["o", "."]), (["..", ".."], ["..", "o."])],
    random_case=lambda rng: tuple(any_film(rng, 2)),
    requirements={
        "Pictures with one row": lambda old, new: len(new) == 1,
        "Square pictures": lambda old, new: len(new) == len(new[0]) > 1,
        "Pictures that are not square": lambda old, new: 1 < len(new) != len(new[0]),
        "Nothing has changed": lambda old, new: old == new,
        "Large pictures": [(LARGE_FILM[0], LARGE_FILM[1])],
    },
    mistakes={
        SWAPPED: lambda old, new: {cell[::-1] for cell in changes(old, new)},
        "A cell that became empty is left out, so a ghost would stay on it.": (
            lambda old, new: {cell for cell in changes(old, new) if pixels(new)[cell] != "."}
        ),
        "Those are the cells that stay the same.": (
            lambda old, new: set(pixels(new)) - changes(old, new)
        ),
        "That is every cell of each row that changed. Compare cell by cell.": (
            lambda old, new: {(r, c) for r, c in pixels(new) if old[r] != new[r]}
        ),
    },
    draw=lambda cells, old, new: grid(len(new), len(new[0]), cells, pixels(new)),
)


def covered(x: int, y: int, width: int, height: int, size: int) -> set[Cell]:
    return {((y + dy) // size, (x + dx) // size) for dy in range(height) for dx in range(width)}


def any_box(rng: PCG32) -> Case:
    """Its edges often lie on the line between two cells, or one pixel to a side of it."""
    size = rng.choice([1, 2, 3, 5, 8, 16, 20])

    def length(least: int) -> int:
        return max(least, size * rng.below(4) + rng.choice([-1, 0, 0, 1, rng.below(size)]))

    return length(0), length(0), length(1), length(1), size


def under_picture(cells: Any, x: int, y: int, width: int, height: int, size: int) -> Picture:
    rows, cols = (y + height) // size + 2, (x + width) // size + 2
    return with_box(grid_frame(rows, cols, cells), size, (x, y, x + width, y + height))


def spans_three_cells(*box: int) -> bool:
    rows, cols = zip(*covered(*box), strict=True)
    return max(len(set(rows)), len(set(cols))) > 2


def ends_at_an_edge(x: int, y: int, width: int, height: int, size: int) -> bool:
    return (x + width) % size == 0 or (y + height) % size == 0


CELLS_UNDER = Exercise(
    "cells_under",
    covered,
    [
        (x, y, width, height, 10)
        for width, height in [(4, 4), (10, 10), (12, 5), (5, 25), (31, 20)]
        for y, x in product((0, 7, 16), repeat=2)
    ],
    random_case=any_box,
    requirements={
        "A box inside one cell": lambda *box: len(covered(*box)) == 1,
        "A box on two or four cells": lambda *box: len(covered(*box)) in (2, 4),
        "A box that ends exactly at the edge of a cell": ends_at_an_edge,
        "A box on three or more rows or columns": spans_three_cells,
        "A large box, or one that is far away": [
            (395, 235, 20, 20, 20),
            (1995, 3, 9, 4, 10),
            (3, 1995, 4, 9, 10),
            (3, 5, 130, 120, 10),
        ],
    },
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
        "Steps of `size` pixels from the box's first pixel can miss the last cell. Find the cells "
        "of the first and the last pixel, and include all the cells between them.": (
            lambda x, y, width, height, size: {
                (down // size, across // size)
                for down, across in product(range(y, y + height, size), range(x, x + width, size))
            }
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


def command_fault(commands: Any, film: list[Rows]) -> str | None:
    """What keeps these from being commands at all."""
    if not isinstance(commands, list | tuple):
        return f"Your function returned {short(commands)}, which is not a list of commands."
    for command in commands:
        match as_tuples(command):
            case "swap":
                pass
            case (row, col, str()) if is_cell((row, col)):
                if (row, col) not in pixels(film[0]):
                    size = (
                        f"{counted(len(film[0]), 'row')} and {counted(len(film[0][0]), 'column')}"
                    )
                    return f"The command {short(command)} is off the picture, which has {size}."
            case _:
                return f'{short(command)} is not a command: (row, col, symbol) or "swap".'
    return None


def screens(commands: Any, film: list[Rows]) -> list[Pixels]:
    """What the screen shows after each swap."""
    front, back = (dict.fromkeys(pixels(film[0]), ".") for _ in range(2))
    shown = []
    for command in as_tuples(commands):
        if command == "swap":
            front, back = back, front
            shown.append(dict(front))
        else:
            row, col, symbol = command
            back[row, col] = symbol
    return shown


def painting(film: list[Rows], behind: int = 2) -> Iterator[object]:
    """The commands that paint each picture over the one that is so many behind it."""
    states = [dict.fromkeys(pixels(film[0]), ".")] * behind + [pixels(each) for each in film]
    for stale, new in zip(states, states[behind:], strict=False):
        yield from ((*cell, new[cell]) for cell in sorted(differing(stale, new)))
        yield "swap"


def flip_fault(commands: Any, film: list[Rows]) -> str | None:
    if fault := command_fault(commands, film):
        return fault
    shown = screens(commands, film)
    if len(shown) != len(film):
        swaps, pictures = counted(len(shown), "swap"), counted(len(film), "picture")
        return f"Your result has {swaps} for {pictures}. Each picture needs exactly one."
    for i, (screen, picture) in enumerate(zip(shown, map(pixels, film), strict=True)):
        if wrong := differing(screen, picture):
            cell = min(wrong)
            return (
                f"When `pictures[{i}]` should be displayed, {cell} contains {short(screen[cell])}, "
                f"but it should contain {picture[cell]!r}."
            )
    painted, needed = len(commands) - len(film), len(list(painting(film))) - len(film)
    if painted > needed:
        cells = counted(painted, "cell")
        return MinorFault(
            f"The pictures are correct, but your commands paint {cells}, and {needed} would be "
            "enough."
        )
    return None


def flip_picture(commands: Any, film: list[Rows]) -> Picture:
    """What the screen shows after each swap, with the wrong cells lit."""
    shown = {}
    for i, (screen, picture) in enumerate(zip(screens(commands, film), film[:6], strict=False)):
        wrong = differing(screen, pixels(picture))
        shown[f"pictures[{i}]"] = grid(len(picture), len(picture[0]), wrong, screen)
    return show(shown)


PAGE_FLIPS = Exercise(
    "page_flips",
    painting,
    [
        [["o."]],
        [["o."], [".o"]],
        [["o"], ["o"]],
        [["o.."], [".o."], ["..o"]],
        [["o."], [".o"], ["o."]],
    ],
    random_case=lambda rng: any_film(rng, number(rng, 1, 6)),
    requirements={
        "One picture": lambda film: len(film) == 1,
        "Two pictures": lambda film: len(film) == 2,
        "Three or more pictures": lambda film: len(film) > 2,
        "A picture comes twice": lambda film: any(film.count(picture) > 1 for picture in film),
        "Large pictures, or many": [LARGE_FILM, [["o.."], [".o."], ["..o"]] * 8],
    },
    mistakes={
        "Each picture is compared with the one just before it, but that one is on the screen. Just "
        "after a swap, which picture does the back buffer contain?": lambda film: painting(film, 1),
        "Each picture is painted as if on a blank buffer. After two swaps, the back buffer "
        "contains an old picture.": lambda film: painting(film, len(film)),
    },
    fault=flip_fault,
    draw=flip_picture,
    points=3,
)

EXERCISES = [
    DRAW_FRAME,
    BUFFERED_FRAME,
    *lesson_07_maze_game.EXERCISES,
    CHANGED_CELLS,
    CELLS_UNDER,
    PAGE_FLIPS,
]
