"""A picture as a value: a grid of looks. Painters compare two frames to see what changed."""

from collections.abc import Iterator, Mapping
from math import floor
from typing import NamedTuple

from mazekit.base.cells import Cell
from mazekit.ui.draw.shapes import Look

MAX_SIZE = 201  # the most rows or columns that a widget draws


class Frame(NamedTuple):
    """A look for each cell. With ring=1 the first row and column are number -1."""

    looks: tuple[tuple[Look, ...], ...]
    ring: int = 0

    @staticmethod
    def filled(rows: int, cols: int, look: Look) -> "Frame":
        return Frame(((look,) * cols,) * rows)

    @property
    def rows(self) -> int:
        return len(self.looks)

    @property
    def cols(self) -> int:
        return len(self.looks[0])

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] + self.ring < self.rows and 0 <= cell[1] + self.ring < self.cols

    def look(self, cell: Cell) -> Look:
        return self.looks[cell[0] + self.ring][cell[1] + self.ring]

    def replaced(self, looks: Mapping[Cell, Look]) -> "Frame":
        """This frame with new looks on some cells. The other rows are shared, not copied."""
        touched = {row: list(self.looks[row + self.ring]) for row in {row for row, _ in looks}}
        for (row, col), look in looks.items():
            touched[row][col + self.ring] = look
        rows = list(self.looks)
        for row, new in touched.items():
            rows[row + self.ring] = tuple(new)
        return Frame(tuple(rows), self.ring)

    def overlaid(self, shapes: Mapping[Cell, Look]) -> "Frame":
        """This frame with more shapes on top of some cells."""
        return self.replaced({cell: self.look(cell) + more for cell, more in shapes.items()})

    def underlaid(self, shapes: Mapping[Cell, Look]) -> "Frame":
        """This frame with more shapes between the ground of some cells and their symbols."""
        looks = {cell: self.look(cell) for cell in shapes}
        return self.replaced({c: look[:1] + shapes[c] + look[1:] for c, look in looks.items()})

    def changes_from(self, old: "Frame | None") -> Iterator[tuple[Cell, Look]]:
        """The cells that differ from an old frame of the same size, or all of them."""
        for row, looks in enumerate(self.looks):
            if old is None or looks != old.looks[row]:
                for col, look in enumerate(looks):
                    if old is None or look != old.looks[row][col]:
                        yield (row - self.ring, col - self.ring), look

    def corner(self, cell: Cell, size: int) -> tuple[int, int]:
        """The pixel (x, y) at the top left of a cell, when cells are size pixels wide."""
        return (cell[1] + self.ring) * size, (cell[0] + self.ring) * size

    def cell_at(self, x: float, y: float, size: int) -> Cell | None:
        """The inverse of corner: the cell under a pixel, if there is one."""
        row, col = floor(y / size), floor(x / size)
        inside = 0 <= row < self.rows and 0 <= col < self.cols
        return (row - self.ring, col - self.ring) if inside else None

    def numbers(self, size: float) -> tuple[list[int], list[int]]:
        """The rows and the columns to number, when cells are size CSS pixels wide."""
        needed = 5 + 6 * len(str(max(self.rows, self.cols) - 1))
        stride = next((n for n in (1, 2, 5, 10, 20, 50, 100) if n * size >= needed), 500)
        rows, cols = (range(-self.ring, side - self.ring) for side in (self.rows, self.cols))
        return [n for n in rows if n % stride == 0], [n for n in cols if n % stride == 0]

    def fit(self, width: int, height: int, largest: int = 44, smallest: int = 3) -> int:
        """The cell size at which this frame best fills a box."""
        return max(smallest, min(largest, width // self.cols, height // self.rows))
