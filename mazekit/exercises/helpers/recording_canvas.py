"""A canvas for checking a student's drawing: it remembers every picture that it has shown."""

from typing import Any

import numpy as np

from mazekit.base.cells import Cell
from mazekit.base.errors import refusal
from mazekit.base.symbols import rows_of
from mazekit.draw.canvas_emulator import EmulatedCanvas

WHITE, BLACK, OTHER, CLEAR = ".", "#", "?", " "


class RecordingCanvas:
    """It has a few of ipycanvas's methods. `history` lists each picture that it has changed to."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.fill_style = "black"
        self.history: list[list[str]] = []
        self.emulator = EmulatedCanvas((width, height))

    def __repr__(self) -> str:
        return f"<Canvas, changed {len(self.history)} times>"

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
        before = self.emulator.image.copy()
        self.emulator.obey("fill_style", [self.fill_style])
        self.emulator.obey("fillRects", [x, y, width, width if height is None else height])
        self._remember_change_from(before)

    def clear_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        before = self.emulator.image.copy()
        self.emulator.obey("clearRect", [x, y, width, width if height is None else height])
        self._remember_change_from(before)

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
        before = self.emulator.image.copy()
        self.emulator.copy_from(image.emulator, x, y, width or image.width, height or image.height)
        self._remember_change_from(before)

    def _remember_change_from(self, before: object) -> None:
        if self.emulator.image != before:
            self.history.append(self.pixels)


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
        image.paste("white", (0, 0, *image.size))
        for row, col in walls:
            image.paste("black", (col * size, row * size, (col + 1) * size, (row + 1) * size))
    return canvases
