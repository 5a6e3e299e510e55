"""Judging a student's drawing by what the screen shows after each draw command."""

from typing import Any

import numpy as np
from PIL import Image, ImageColor, ImageOps

from mazekit.base.cells import Cell
from mazekit.tutor.checker.exercise import Case, Exercise, Function, called
from mazekit.tutor.exercises.helpers.recording_canvas import (
    BLACK,
    CLEAR,
    OTHER,
    WHITE,
    frame_pixels,
    two_canvases,
)
from mazekit.ui.draw import palette
from mazekit.ui.draw.pictures import Picture

NAMES = {WHITE: "white", BLACK: "black", CLEAR: "transparent", OTHER: "another colour"}
COLOURS = {WHITE: palette.PAPER, BLACK: palette.INK, CLEAR: palette.GREY, OTHER: palette.RED}
VISIBLE_SIZE = 37  # pixels; a check's own cells are too small for a student to look at
NO_CHANGE = (
    "No command changed the visible canvas, so it still shows the old frame. A command changes the "
    "canvas before its dot: `a.draw_image(b, 0, 0)` copies `b` onto `a`."
)
CHANGED_TOO_OFTEN = (
    "The final picture is correct, but more than one command changes the screen, so it shows a "
    "partial picture in between. Only one command may change the screen."
)


class Drawing(Exercise):
    """A case is (rows, cols, the old walls, the new walls, size). A result is what was shown.

    That is the screen after its first change, and at the end if it changed again.
    """

    def run(self, function: Function, case: Case) -> list[list[str]]:
        rows, cols, old, walls, size = case
        screen, back = two_canvases(rows, cols, old, size)
        called(lambda *copies: function(screen, back, *copies), walls, size)
        return [screen.first_change, screen.pixels][: screen.changes]

    def arguments(self, case: Case) -> str:
        *_, walls, size = case
        return f"{blank_canvas(case)}, {blank_canvas(case)}, {walls}, {size}"

    def call(self, name: str, case: Case) -> str:
        return on_a_screen(f"{name}(canvas, canvas.offscreen, walls, {VISIBLE_SIZE})", case)


class DirectDrawing(Drawing):
    """The answer draws on one canvas. A result has only the last picture that it changed to."""

    def run(self, function: Function, case: Case) -> list[list[str]]:
        return super().run(lambda screen, back, *rest: function(screen, *rest), case)[-1:]

    def arguments(self, case: Case) -> str:
        *_, walls, size = case
        return f"{blank_canvas(case)}, {walls}, {size}"

    def call(self, name: str, case: Case) -> str:
        return on_a_screen(f"{name}(canvas, walls, {VISIBLE_SIZE})", case)


def blank_canvas(case: Case) -> str:
    rows, cols, _, _, size = case
    return f"Screen({cols * size}, {rows * size}, lambda canvas: None).canvas"


def on_a_screen(call: str, case: Case) -> str:
    """The code for a Screen that makes the call for the old frame, and then for the new one."""
    rows, cols, old, walls, _ = case
    both_frames = f"[{call} for walls in ({old}, {walls})]"
    return f"Screen({cols * VISIBLE_SIZE}, {rows * VISIBLE_SIZE}, lambda canvas: {both_frames})"


def frame_fault(
    shown: list[list[str]], rows: int, cols: int, old: list[Cell], walls: list[Cell], size: int
) -> str | None:
    if not shown:
        return NO_CHANGE
    new = frame_pixels(rows, cols, walls, size)
    for y, row in enumerate(shown[-1]):
        if row != new[y]:
            x = next(x for x in range(len(row)) if row[x] != new[y][x])
            return (
                f"After your function, the pixel at x = {x}, y = {y} is "
                f"{NAMES[shown[-1][y][x]]}. It is in the cell {y // size, x // size}, and "
                f"should be {NAMES[new[y][x]]}."
            )
    return CHANGED_TOO_OFTEN if len(shown) > 1 else None


def telling_picture(shown: list[list[str]], *case: Any) -> Picture:
    """The screen in the end, or if that is right, the first picture on the way."""
    rows, cols, old, walls, size = case
    old, new = (frame_pixels(rows, cols, cells, size) for cells in (old, walls))
    pixels = old if not shown else shown[0] if shown[-1] == new else shown[-1]
    symbols = np.frombuffer("".join(pixels).encode(), dtype="S1").reshape(len(pixels), -1)
    colours = np.zeros((*symbols.shape, 3), dtype=np.uint8)
    for symbol, colour in COLOURS.items():
        colours[symbols == symbol.encode()] = ImageColor.getrgb(colour)
    image = ImageOps.contain(Image.fromarray(colours), (600, 240), Image.Resampling.NEAREST)
    middles = [row[size // 2 :: size] for row in pixels[size // 2 :: size]]  # one of each cell
    return Picture(ImageOps.expand(image, 2, palette.GREY), "\n".join(middles))
