"""A board of tiles as a value. A ring of blank cells runs round it, outside its size."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from string import ascii_lowercase, ascii_uppercase, digits

from mazekit.base.cells import Cell, cell_on
from mazekit.base.errors import MazekitError, instance, refusal, whole
from mazekit.base.rows import (
    require_known,
    require_rectangle,
    require_within,
    split_lines,
    without_margins,
    without_separators,
    without_spacing,
)

MAX_SIZE = 64

BLANK = "."
KINDS = ascii_uppercase + digits


@dataclass(frozen=True)
class Board:
    """A grid of tiles, kept in one string: (row, col) is cells[row * cols + col]."""

    rows: int
    cols: int
    cells: str
    seed: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        size = whole(self.rows, "rows", 1, MAX_SIZE) * whole(self.cols, "cols", 1, MAX_SIZE)
        if len(instance(self.cells, "cells", str)) != size or self.cells.strip(BLANK + KINDS):
            raise refusal("cells", f"{size} of '.', A-Z and 0-9; try Board.from_text", self.cells)

    # Dealing builds on this class, so the methods that deal import it late.

    @staticmethod
    def deal(
        rows: int = 8,
        cols: int = 12,
        kinds: int = 8,
        *,
        seed: int | None = None,
        clearable: bool = True,
    ) -> "Board":
        """A full board. With clearable=False it is a plain shuffle, which may be impossible."""
        from mazekit.link.dealing import deal

        return deal(rows, cols, kinds, seed, clearable)

    def shuffled(self, seed: int | None = None) -> "Board":
        """The same tiles on the same cells, in a new order that can be cleared."""
        from mazekit.link.dealing import reshuffle

        return reshuffle(self, seed)

    @staticmethod
    def from_text(text: str) -> "Board":
        """The board in a text, with a line for each row, or on one line with '/' between rows."""
        if "\n" not in instance(text, "text", str).strip():
            text = text.replace("/", "\n")
        rows = without_separators(split_lines(text), MAX_SIZE)
        rows = without_margins(without_spacing(rows, MAX_SIZE))
        require_within(rows, MAX_SIZE)
        require_known(rows, BLANK + KINDS + ascii_lowercase, "use '.', A-Z and 0-9")
        require_rectangle(rows)
        return Board(len(rows), len(rows[0].text), "".join(row.text for row in rows).upper())

    def to_text(self) -> str:
        """A line for each row, in the format that from_text reads."""
        starts = range(0, len(self.cells), self.cols)
        return "\n".join(self.cells[i : i + self.cols] for i in starts)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<Board {self.rows} x {self.cols}, {len(self.tiles)} tiles>"

    def __getitem__(self, cell: Cell) -> str:
        """The kind of tile on a cell, or '.'."""
        row, col = cell_on(cell, self.rows, self.cols)
        return self.cells[row * self.cols + col]

    @cached_property
    def tiles(self) -> tuple[Cell, ...]:
        """The cells that hold a tile, in reading order."""
        return tuple(divmod(i, self.cols) for i, kind in enumerate(self.cells) if kind != BLANK)

    @cached_property
    def blanks(self) -> frozenset[Cell]:
        """The cells that a link may pass through: those with no tile, and the ring."""
        with_ring = product(range(-1, self.rows + 1), range(-1, self.cols + 1))
        return frozenset(with_ring).difference(self.tiles)

    def without(self, a: Cell, b: Cell) -> "Board":
        """This board with two tiles taken off. Whether they link is for the judge to say."""
        a, b = cell_on(a, self.rows, self.cols, "a"), cell_on(b, self.rows, self.cols, "b")
        if a == b or BLANK in (self[a], self[b]):
            raise refusal("a and b", "two different cells that hold tiles", (a, b))
        return self._with({a: BLANK, b: BLANK})

    def _with(self, kinds: dict[Cell, str]) -> "Board":
        cells = list(self.cells)
        for (row, col), kind in kinds.items():
            cells[row * self.cols + col] = kind
        return Board(self.rows, self.cols, "".join(cells))

    def _pairs(self) -> list[str]:
        """The kind of each pair on the board, in sorted order."""
        counts = Counter(self.cells.replace(BLANK, ""))
        for kind, count in counts.items():
            if count % 2:
                raise MazekitError(
                    f"kind {kind!r} has an odd number of tiles ({count}), so one could "
                    "never be matched; add or remove one"
                )
        return sorted(counts.elements())[::2]
