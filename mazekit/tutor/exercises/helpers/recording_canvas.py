"""A canvas for checking a student's drawing: it knows whether it has shown a partial picture."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from mazekit.base.cells import Cell
from mazekit.base.errors import refusal
from mazekit.base.symbols import rows_of
from mazekit.ui.draw.canvas_emulator import USUAL_STYLES, EmulatedCanvas

WHITE, BLACK, OTHER, CLEAR = ".", "#", "?", " "
SHAPES = re.compile(r"(fill|stroke)(_(rect|circle|arc|polygon|line)s?|_text)?")
PATHS = ("begin_path", "close_path", "move_to", "line_to", "rect", "arc", "save", "restore")


class RecordingCanvas:
    """It has ipycanvas's common methods, and counts up to two commands that change its picture."""

    def __init__(self, width: int, height: int, colour: Any = "white") -> None:
        self.width, self.height = width, height
        self.fill_style = "black"
        self.changes = 0
        self.first_change: list[str] = []  # the pixels after it
        self.emulator = EmulatedCanvas((width, height))
        self.emulator.image.paste(colour, (0, 0, width, height))

    def __repr__(self) -> str:
        return f"<Canvas of {self.width} x {self.height} pixels>"

    def __getattr__(self, name: str) -> Callable[..., None]:
        """A command such as fill_circle."""
        if not SHAPES.fullmatch(name) and name not in PATHS:
            raise AttributeError(f"The check's canvas has no `{name}`.", name=name, obj=self)
        first, *others = name.split("_")
        return partial(self._obey, first + "".join(word.title() for word in others))

    @property
    def pixels(self) -> list[str]:
        """The picture, with one symbol for each pixel."""
        colours = np.asarray(self.emulator.image).view("<u4")[:, :, 0]  # one number for each pixel
        symbols = np.full(colours.shape, ord(OTHER), dtype=np.uint8)
        symbols[colours == 0xFFFFFFFF] = ord(WHITE)
        symbols[colours == 0xFF000000] = ord(BLACK)
        symbols[colours < 0x01000000] = ord(CLEAR)
        return rows_of(symbols.tobytes().decode(), self.width)

    def fill_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self.fill_rects(x, y, width, height)

    def fill_rects(self, x: Any, y: Any, width: Any, height: Any = None) -> None:
        self._obey("fillRects", x, y, width, width if height is None else height)

    def stroke_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._obey("strokeRect", x, y, width, width if height is None else height)

    def clear_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._obey("clearRect", x, y, width, width if height is None else height)

    def clear(self) -> None:
        self.clear_rect(0, 0, self.width, self.height)

    def draw_image(
        self,
        image: "RecordingCanvas",
        x: int = 0,
        y: int = 0,
        width: int | None = None,
        height: int | None = None,
    ) -> None:
        if not isinstance(image, RecordingCanvas):
            raise refusal("the first argument of draw_image", "a canvas", image)
        size = width or image.width, height or image.height
        self._watch(partial(self.emulator.copy_from, image.emulator, x, y, *size))

    def _obey(self, command: str, *values: Any) -> None:
        for style in USUAL_STYLES.keys() & vars(self).keys():
            self.emulator.obey(style, [vars(self)[style]])
        self._watch(partial(self.emulator.obey, command, list(values)))

    def _watch(self, draw: Callable[[], None]) -> None:
        """After two changes we know enough, and comparing large pictures is slow."""
        before = self.emulator.image.tobytes() if self.changes < 2 else None
        draw()
        if before is not None and self.emulator.image.tobytes() != before:
            self.changes += 1
            self.first_change = self.first_change or self.pixels


def frame_pixels(rows: int, cols: int, walls: list[Cell], size: int) -> list[str]:
    """The pixels of a white frame with a black square on each wall."""
    pixels = []
    for row in range(rows):
        cells = [BLACK if (row, col) in walls else WHITE for col in range(cols)]
        pixels += ["".join(symbol * size for symbol in cells)] * size
    return pixels


def two_canvases(rows: int, cols: int, walls: list[Cell], size: int) -> list[RecordingCanvas]:
    """A screen and its back buffer, which both contain the frame with these walls."""
    canvases = [RecordingCanvas(cols * size, rows * size) for _ in range(2)]
    for canvas in canvases:
        image = canvas.emulator.image
        for row, col in walls:
            image.paste("black", (col * size, row * size, (col + 1) * size, (row + 1) * size))
    return canvases
