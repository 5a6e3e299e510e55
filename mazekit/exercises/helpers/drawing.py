"""Judging a student's drawing by what the screen shows after each draw command."""

from itertools import product
from typing import Any

from mazekit.base.cells import Cell
from mazekit.checker.exercise import Case, Exercise, Function, called
from mazekit.draw import palette
from mazekit.draw.frame import Frame
from mazekit.draw.pictures import Picture, still
from mazekit.draw.shapes import Rect
from mazekit.exercises.helpers.recording_canvas import (
    BLACK,
    CLEAR,
    OTHER,
    WHITE,
    frame_pixels,
    two_canvases,
)

NAMES = {WHITE: "white", BLACK: "black", CLEAR: "transparent", OTHER: "another colour"}
COLOURS = {WHITE: palette.PAPER, BLACK: palette.INK, CLEAR: palette.GREY, OTHER: palette.RED}


class Drawing(Exercise):
    """A case is (rows, cols, the old walls, the new walls, size). A result is what was shown."""

    def run(self, function: Function, case: Case) -> list[list[str]]:
        rows, cols, old, walls, size = case
        screen, back = two_canvases(rows, cols, old, size)
        called(lambda *copies: function(screen, back, *copies), walls, size)
        return screen.history

    def arguments(self, case: Case) -> str:
        rows, cols, old, walls, size = case
        return f"*two_canvases({rows}, {cols}, {old}, {size}), {walls}, {size}"

    def call(self, name: str, case: Case) -> str:
        rows, cols, old, walls, size = case
        canvases = f"screen, back = two_canvases({rows}, {cols}, {old}, {size})"
        return f"{canvases}; {name}(screen, back, {walls}, {size}); screen.history"


class DirectDrawing(Drawing):
    """The answer draws on one canvas. A result has only the last picture that it changed to."""

    def run(self, function: Function, case: Case) -> list[list[str]]:
        return super().run(lambda screen, back, *rest: function(screen, *rest), case)[-1:]

    def arguments(self, case: Case) -> str:
        rows, cols, old, walls, size = case
        return f"two_canvases({rows}, {cols}, {old}, {size})[0], {walls}, {size}"

    def call(self, name: str, case: Case) -> str:
        rows, cols, old, walls, size = case
        canvas = f"canvas = two_canvases({rows}, {cols}, {old}, {size})[0]"
        return f"{canvas}; {name}(canvas, {walls}, {size}); canvas.pixels"


def frame_fault(
    shown: list[list[str]], rows: int, cols: int, old: list[Cell], walls: list[Cell], size: int
) -> str | None:
    if not shown:
        return "The screen never changes, so it still shows the old frame."
    new = frame_pixels(rows, cols, walls, size)
    for y, x in product(range(rows * size), range(cols * size)):
        if shown[-1][y][x] != new[y][x]:
            return (
                f"After your function, the pixel at x = {x}, y = {y} is "
                f"{NAMES[shown[-1][y][x]]}. It is in the cell {y // size, x // size}, and "
                f"should be {NAMES[new[y][x]]}."
            )
    if len(shown) > 1:
        return (
            f"The final picture is correct, but {len(shown)} commands change it, so the screen "
            "shows a partial picture in between. Only one command may change the screen."
        )
    return None


def telling_picture(shown: list[list[str]], *case: Any) -> Picture:
    """The screen in the end, or if that is right, the first picture on the way."""
    rows, cols, old, walls, size = case
    old, new = (frame_pixels(rows, cols, cells, size) for cells in (old, walls))
    pixels = old if not shown else shown[0] if shown[-1] == new else shown[-1]
    looks = tuple(tuple((Rect(COLOURS[symbol]),) for symbol in row) for row in pixels)
    return Picture(still(Frame(looks), 300, 200, numbered=True), "\n".join(pixels))
