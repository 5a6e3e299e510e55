"""Painting frames on a canvas: only the cells that changed, and in one message."""

from collections import defaultdict

import numpy as np

from mazekit.base.cells import Cell
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.images import DENSITY
from mazekit.ui.draw.shapes import SMALLEST_TEXT, Disc, Polygon, Rect, Shape, Text, pixel_box
from mazekit.ui.widgets.browser_bridge import BrowserBridge


class Painter:
    """Keeps a bridge showing the latest frame, as large as fits a box of CSS pixels."""

    def __init__(self, bridge: BrowserBridge, width: int, height: int, largest: int = 44) -> None:
        self.bridge, self.canvas = bridge, bridge.canvas
        self.shown: Frame | None = None
        self._box = width, height, largest
        self._size = 1

    def paint(self, frame: Frame, *, whole: bool = False) -> None:
        old, self.shown = self.shown, None  # if painting fails, the next frame is painted whole
        if old is None or (old.rows, old.cols) != (frame.rows, frame.cols):
            whole, self._size = True, DENSITY * frame.fit(*self._box)
            self.bridge.resize(frame.cols * self._size, frame.rows * self._size, DENSITY)
        # Cells never overlap, so each layer of equal shapes can go out as one command.
        layers: defaultdict[tuple[int, Shape], list[tuple[int, int]]] = defaultdict(list)
        for cell, look in frame.changes_from(None if whole else old):
            corner = frame.corner(cell, self._size)
            for layer in enumerate(look):
                layers[layer].append(corner)
        if self.bridge.views:  # a view that comes later asks for a whole frame
            with self.canvas.held():
                for depth, shape in sorted(layers, key=lambda layer: layer[0]):
                    self._fill(shape, layers[depth, shape])
        self.shown = frame

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a pixel of the canvas."""
        return self.shown and self.shown.cell_at(x, y, self._size)

    def _fill(self, shape: Shape, corners: list[tuple[int, int]]) -> None:
        canvas, size = self.canvas, self._size
        canvas.fill_style = shape.colour
        match shape:
            case Rect():
                left, top, width, height = pixel_box(shape, size)
                if len(corners) == 1:
                    canvas.fill_rect(corners[0][0] + left, corners[0][1] + top, width, height)
                else:
                    xs, ys = np.array(corners, np.int16).T
                    canvas.fill_rects(xs + left, ys + top, width, height)
            case Disc(_, radius):
                for x, y in corners:
                    canvas.fill_circle(x + size // 2, y + size // 2, round(radius * size, 1))
            case Polygon(_, points):
                outlines = np.array(corners)[:, np.newaxis] + size * np.array(points)
                canvas.fill_polygons(outlines.astype(np.float32))
            case Text(_, text, height) if height * size >= SMALLEST_TEXT:
                canvas.font, canvas.text_align = f"bold {height * size:.0f}px sans-serif", "center"
                for x, y in corners:  # capitals and digits are about 0.72 of the font's size tall
                    canvas.fill_text(
                        text, x + size // 2, y + round(size * (0.5 + 0.36 * height)), 0.9 * size
                    )
