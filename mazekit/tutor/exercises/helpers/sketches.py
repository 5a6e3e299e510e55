"""Pictures for the exercises that are about a bare grid, a carving or pixels."""

from collections.abc import Collection, Iterable, Mapping
from itertools import product
from typing import Any

from PIL import ImageDraw

from mazekit.base.cells import Cell, cell_on
from mazekit.base.symbols import rows_of
from mazekit.maze.backtracker import rooms_of
from mazekit.maze.generating import dig
from mazekit.maze.model import Maze
from mazekit.maze.other_generators import next_to
from mazekit.tutor.exercises.helpers.carving import carves_in
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.images import with_numbers
from mazekit.ui.draw.mazes import LOOKS
from mazekit.ui.draw.palette import GOLD, PAPER, RED, SAND
from mazekit.ui.draw.pictures import Picture, labelled, show, still
from mazekit.ui.draw.shapes import Rect, outline


def grid_frame(
    rows: int, cols: int, lit: Iterable[Cell] = (), labels: Mapping[Cell, object] | None = None
) -> Frame:
    """A grid with some cells lit. It refuses a cell that is not on it."""
    lit_cells = {cell_on(cell, rows, cols) for cell in lit}
    looks = {}
    for cell in product(range(rows), range(cols)):
        ground = Rect(GOLD if cell in lit_cells else PAPER)
        looks[cell] = labelled((ground,), str((labels or {}).get(cell, ""))) + outline(SAND, 0.03)
    return Frame.filled(rows, cols, ()).replaced(looks)


def grid(
    rows: int,
    cols: int,
    lit: Collection[Cell] = (),
    labels: Mapping[Cell, object] | None = None,
    *,
    numbered: bool = True,
) -> Picture:
    image = still(grid_frame(rows, cols, lit, labels), numbered=numbered)
    return Picture(image, f"A grid of {rows} x {cols}, with {sorted(lit)} lit")


def with_box(frame: Frame, size: int, box: tuple[float, float, float, float]) -> Picture:
    """The frame with a red box (left, top, right, bottom), in pixels of which a cell has size."""
    image = still(frame)
    scale = image.width / (frame.cols * size)
    ImageDraw.Draw(image).rectangle([scale * edge for edge in box], outline=RED, width=5)
    return Picture(with_numbers(image, frame), f"A grid with a box at {box}")


def dug(steps: Any, rows: int, cols: int, *_: object) -> Picture:
    """The grid after those of the steps that make sense."""
    rooms = rooms_of(rows, cols)
    carves = [carve for carve in carves_in(steps) if carve.cell in rooms]
    cells = dig(rows, cols, [c for c in carves if c.came_from in (None, *next_to(c.cell, rooms))])
    return walls_and_floor(rows_of(cells, cols))


def walls_and_floor(lines: list[str]) -> Picture:
    """A grid that need not be a whole maze, so it has no start and no exit."""
    frame = Frame(tuple(tuple(LOOKS[symbol] for symbol in line) for line in lines))
    return Picture(still(frame, numbered=True), "\n".join(lines))


def just_the_maze(result: object, maze: Maze) -> Picture:
    return show(maze)
