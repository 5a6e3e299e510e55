"""Pictures for the exercises that are about a bare grid, or about pixels."""

from collections.abc import Iterable, Mapping
from itertools import product

from PIL import ImageDraw

from mazekit.base.cells import Cell, cell_on
from mazekit.draw.frame import Frame
from mazekit.draw.palette import GOLD, PAPER, RED, SAND
from mazekit.draw.pictures import Picture, labelled, still
from mazekit.draw.shapes import Rect, outline


def grid(
    rows: int, cols: int, lit: Iterable[Cell] = (), labels: Mapping[Cell, object] | None = None
) -> Picture:
    """A grid with some cells lit. It refuses a cell that is not on it."""
    lit_cells = {cell_on(cell, rows, cols) for cell in lit}
    looks = {}
    for cell in product(range(rows), range(cols)):
        ground = Rect(GOLD if cell in lit_cells else PAPER)
        looks[cell] = labelled((ground,), str((labels or {}).get(cell, ""))) + outline(SAND, 0.03)
    frame = Frame.filled(rows, cols, ()).replaced(looks)
    return Picture(still(frame), f"A grid of {rows} x {cols}, with {sorted(lit_cells)} lit")


def with_box(picture: Picture, scale: float, box: tuple[float, float, float, float]) -> Picture:
    """The picture with a red box (left, top, right, bottom), scale image pixels to its unit."""
    image = picture.image.copy()
    ImageDraw.Draw(image).rectangle([scale * edge for edge in box], outline=RED, width=5)
    return Picture(image, picture.text)
