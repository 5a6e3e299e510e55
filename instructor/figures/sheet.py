"""A white sheet on which a diagram is drawn. Positions are (x, y), from the top left."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle
from PIL import Image

from mazekit.base.cells import Cell
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.images import paint
from mazekit.ui.draw.mazes import LOOKS
from mazekit.ui.draw.palette import BLUE, GREY, INK, PAPER, WHITE, mix

Point = tuple[float, float]

WIDTH = 26  # in the units of a position
PIXELS = 50  # to a unit
TEXT, SMALL = 15, 12.5  # font sizes
LIGHT_BLUE = mix(BLUE, PAPER, 0.7)


class Grid(NamedTuple):
    """Where a grid lies on the sheet."""

    x: float
    y: float
    size: float  # of a cell
    ring: int

    def at(self, cell: Cell) -> Point:
        """The middle of a cell."""
        row, col = cell
        x = self.x + (col + self.ring + 0.5) * self.size
        y = self.y + (row + self.ring + 0.5) * self.size
        return x, y


class Sheet:
    def __init__(self, height: float) -> None:
        self._figure = Figure(figsize=(WIDTH / 2, height / 2), dpi=2 * PIXELS, facecolor=WHITE)
        self._axes = self._figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(height, 0))
        self._axes.set_autoscale_on(False)
        self._axes.set_axis_off()

    def text(self, at: Point, text: str, colour: str = INK, **style: object) -> None:
        usual = {"ha": "center", "va": "center", "fontsize": TEXT, "zorder": 6, "linespacing": 1.3}
        self._axes.text(*at, text, color=colour, **usual | style)

    def title(self, at: Point, text: str, colour: str = INK) -> None:
        self.text(at, text, colour, fontweight="bold")

    def note(self, at: Point, text: str, colour: str = INK) -> None:
        """Text that begins at the point."""
        self.text(at, text, colour, ha="left")

    def box(
        self, at: Point, width: float, height: float, text: str = "", fill: str = LIGHT_BLUE
    ) -> None:
        """A box with its middle at the point."""
        corner = at[0] - width / 2, at[1] - height / 2
        self._axes.add_patch(Rectangle(corner, width, height, facecolor=fill, edgecolor=GREY))
        self.text(at, text, fontsize=SMALL, family="monospace")

    def outline(self, at: Point, width: float, height: float, colour: str) -> None:
        corner = at[0] - width / 2, at[1] - height / 2
        style = {"fill": False, "edgecolor": colour, "linewidth": 3, "zorder": 4}
        self._axes.add_patch(Rectangle(corner, width, height, **style))

    def dot(self, at: Point, radius: float, colour: str) -> None:
        self._axes.add_patch(Circle(at, radius, color=colour, zorder=5))

    def line(
        self, points: Sequence[Point], colour: str, width: float = 4, style: str = "-"
    ) -> None:
        xs, ys = zip(*points, strict=True)
        self._axes.plot(xs, ys, style, color=colour, linewidth=width, zorder=3)

    def arrow(self, points: Sequence[Point], colour: str = INK, width: float = 2) -> None:
        """A line through the points, with a head at the last."""
        self.line(points[:-1], colour, width)
        style = {"arrowstyle": "-|>", "color": colour, "linewidth": width, "mutation_scale": 20}
        style |= {"shrinkA": 0, "shrinkB": 0}
        self._axes.annotate("", points[-1], points[-2], arrowprops=style, zorder=5)

    def grid(self, frame: Frame, corner: Point, size: float = 1, *, numbered: bool = False) -> Grid:
        """A maze or a board, as the games draw it, with faint lines between its cells."""
        x, y = corner
        right, bottom = x + frame.cols * size, y + frame.rows * size
        image = paint(frame, round(size * PIXELS))
        self._axes.imshow(image, extent=(x, right, bottom, y), aspect="auto")
        faint = {"colors": GREY, "linewidth": 0.6, "alpha": 0.45}
        self._axes.hlines([y + n * size for n in range(frame.rows + 1)], x, right, **faint)
        self._axes.vlines([x + n * size for n in range(frame.cols + 1)], y, bottom, **faint)
        grid = Grid(x, y, size, frame.ring)
        if numbered:
            for row in range(-frame.ring, frame.rows - frame.ring):
                self.text((x - 0.35, grid.at((row, 0))[1]), str(row), fontsize=SMALL)
            for col in range(-frame.ring, frame.cols - frame.ring):
                self.text((grid.at((0, col))[0], y - 0.3), str(col), fontsize=SMALL)
        return grid

    def save(self, file: Path) -> None:
        """Write a PNG with a palette, which keeps the notebooks small."""
        data = BytesIO()
        self._figure.savefig(data, format="png")
        image = Image.open(data).convert("RGB")
        image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(file)


def walls(text: str) -> Frame:
    """The frame for some rows of '#' and '.', with spaces between the rows."""
    return Frame(tuple(tuple(LOOKS[symbol] for symbol in row) for row in text.split()))
