"""A maze as a value: a flat grid with a start and an exit."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from mazekit.base.cells import DIRECTIONS, Cell, beside, cell_on
from mazekit.base.errors import MazekitError, instance, one_of, refusal, whole
from mazekit.base.files import FilePath, as_path, read_text
from mazekit.base.steps import Step

MAX_SIZE = 2001

WALL, FLOOR, TRAP = "#", ".", "!"
DOORS = {"^": "up", "v": "down", "<": "left", ">": "right"}
PORTALS = "0123456789"
SPECIAL = TRAP + "".join(DOORS) + PORTALS


@dataclass(frozen=True)
class Maze:
    """A grid of cells, kept in one string: (row, col) is cells[row * cols + col]."""

    rows: int
    cols: int
    cells: str
    start: Cell
    exit: Cell
    seed: int | None = field(default=None, compare=False)
    algorithm: str | None = field(default=None, compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        size = whole(self.rows, "rows", 1, MAX_SIZE) * whole(self.cols, "cols", 1, MAX_SIZE)
        if len(instance(self.cells, "cells", str)) != size:
            raise refusal("cells", f"{size} characters long; try Maze.from_text", self.cells)
        for name, cell in (("start", self.start), ("exit", self.exit)):
            if self[self.open_cell(cell, name)] != FLOOR:
                raise MazekitError(f"{name} {cell} holds {self[cell]!r}; choose plain floor")
        if self.start == self.exit:
            raise MazekitError(f"start and exit are both {self.start}; choose two cells")

    # The modules that make mazes build on this class, so its constructors import them late.

    @staticmethod
    def generate(
        rows: int,
        cols: int | None = None,
        *,
        seed: int | None = None,
        algorithm: str = "backtracker",
        exit: str = "corner",
    ) -> "Maze":
        """A new perfect maze. Sizes count walls too, and an even size is rounded up."""
        from mazekit.maze.generate import generate

        return generate(rows, cols, seed, algorithm, exit)

    @staticmethod
    def from_steps(rows: int, cols: int, steps: Iterable[Step]) -> "Maze":
        """The maze that some Carve steps dig, from its first open cell to its last."""
        from mazekit.maze.generate import from_steps

        return from_steps(rows, cols, steps)

    @staticmethod
    def from_text(
        text: str, *, format: str | None = None, start: Cell | None = None, exit: Cell | None = None
    ) -> "Maze":
        """The maze in a typed map. The format is recognised unless it is given."""
        from mazekit.maze.reading import read_map

        return read_map(text, format, start, exit)

    @staticmethod
    def load(
        path: FilePath,
        *,
        format: str | None = None,
        start: Cell | None = None,
        exit: Cell | None = None,
    ) -> "Maze":
        """The maze in a map file."""
        file = as_path(path)
        try:
            return Maze.from_text(read_text(file), format=format, start=start, exit=exit)
        except MazekitError as error:
            raise MazekitError(f"{path}: {error}") from None

    def with_loops(self, count: int, *, seed: int | None = None) -> "Maze":
        """This maze with count more walls opened, each between two passages."""
        from mazekit.maze.generate import add_loops

        return add_loops(self, count, seed)

    def to_text(self) -> str:
        """A line for each row, in the format that from_text reads."""
        cells = self._written({self.start: "S", self.exit: "E"})
        return "\n".join(cells[i : i + self.cols] for i in range(0, len(cells), self.cols))

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<Maze {self.rows} x {self.cols}, from {self.start} to {self.exit}>"

    def __getitem__(self, cell: Cell) -> str:
        """What a cell holds. The start and the exit are plain floor."""
        row, col = cell_on(cell, self.rows, self.cols)
        return self.cells[row * self.cols + col]

    def open_cell(self, cell: Cell, name: str = "cell") -> Cell:
        """The cell, checked: it must be on the grid and not in a wall."""
        cell = cell_on(cell, self.rows, self.cols, name)
        if self[cell] == WALL:
            raise MazekitError(f"{name} {cell} is inside a wall; choose an open cell")
        return cell

    def find(self, symbols: str) -> list[Cell]:
        """The cells that hold any of the symbols, in reading order."""
        wanted = set(instance(symbols, "symbols", str))
        return [divmod(i, self.cols) for i, symbol in enumerate(self.cells) if symbol in wanted]

    def step(self, cell: Cell, direction: str) -> Cell | None:
        """Where one move from cell ends, or None if the way is blocked."""
        cell = cell_on(cell, self.rows, self.cols)
        row, col = ahead = beside(cell, one_of(direction, "direction", DIRECTIONS))
        inside = 0 <= row < self.rows and 0 <= col < self.cols
        symbol = self.cells[row * self.cols + col] if inside else WALL
        if symbol == WALL or DOORS.get(symbol, direction) != direction:
            return None
        return self.start if symbol == TRAP else self._partners.get(ahead, ahead)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Where one move from cell can end, trying up, down, left and right."""
        if self._has_special_cells:
            return [end for way in DIRECTIONS if (end := self.step(cell, way))]
        # With only walls and floor, the same answer comes several times faster like this.
        cells, rows, cols = self.cells, self.rows, self.cols
        row, col = cell_on(cell, rows, cols)
        here = row * cols + col
        found = []
        if row > 0 and cells[here - cols] != WALL:
            found.append((row - 1, col))
        if row < rows - 1 and cells[here + cols] != WALL:
            found.append((row + 1, col))
        if col > 0 and cells[here - 1] != WALL:
            found.append((row, col - 1))
        if col < cols - 1 and cells[here + 1] != WALL:
            found.append((row, col + 1))
        return found

    @cached_property
    def _has_special_cells(self) -> bool:
        return any(symbol in self.cells for symbol in SPECIAL)

    @cached_property
    def _partners(self) -> dict[Cell, Cell]:
        """The other end of each portal."""
        partners: dict[Cell, Cell] = {}
        for digit in filter(self.cells.__contains__, PORTALS):
            a = divmod(self.cells.index(digit), self.cols)
            b = divmod(self.cells.rindex(digit), self.cols)
            partners |= {a: b, b: a}
        return partners

    def _written(self, symbols: dict[Cell, str]) -> str:
        """The flat grid with some of its cells replaced."""
        cells = bytearray(self.cells, "ascii")
        for (row, col), symbol in symbols.items():
            cells[row * self.cols + col] = ord(symbol)
        return cells.decode()

    def _changed(self, symbols: dict[Cell, str]) -> "Maze":
        """A maze with some cells replaced, which its seed alone no longer gives."""
        return replace(self, cells=self._written(symbols), seed=None, algorithm=None)
