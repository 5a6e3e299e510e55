"""A maze as a value: a flat grid with a start and an exit."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from mazekit.base.cells import DIRECTIONS, Cell, beside, cell_on
from mazekit.base.errors import MazekitError, refusal, require_choice, require_int, require_type
from mazekit.base.files import FilePath, as_path, read_bytes
from mazekit.base.pcg import PCG32, settle_seed
from mazekit.base.steps import Step, all_checked
from mazekit.base.symbols import DOORS, FLOOR, MAX_MAZE_SIZE, PORTALS, SPECIAL, TRAP, WALL, rows_of
from mazekit.maps.recognising.files import decode_map
from mazekit.maps.recognising.mazes import Choices, recognise_maze
from mazekit.maze.backtracker import FIRST_ROOM
from mazekit.maze.breadth_first import farthest
from mazekit.maze.flat import search_flat
from mazekit.maze.generating import carved_cells, dig, odd_size

EXITS = ("corner", "farthest")
UNKNOWN_SYMBOL = re.compile(f"[^{re.escape(WALL + FLOOR + SPECIAL)}]")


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
        rows, cols = checked_size(self.rows, self.cols)
        if len(require_type(self.cells, "cells", str)) != rows * cols:
            raise refusal("cells", f"{rows * cols} characters long; try Maze.from_text", self.cells)
        if unknown := UNKNOWN_SYMBOL.search(self.cells):
            raise MazekitError(f"a maze cannot contain {unknown[0]!r}; try Maze.from_text")
        for name, cell in (("start", self.start), ("exit", self.exit)):
            if self[self.open_cell(cell, name)] != FLOOR:
                raise MazekitError(f"{name} {cell} holds {self[cell]!r}; choose plain floor")
        if self.start == self.exit:
            raise MazekitError(f"start and exit are both {self.start}; choose two cells")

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
        require_choice(exit, "exit", EXITS)
        rows, cols = odd_size(rows, cols)
        seed = settle_seed(seed)
        cells = carved_cells(rows, cols, seed, algorithm)
        maze = Maze(rows, cols, cells, FIRST_ROOM, (rows - 2, cols - 2), seed, algorithm)
        if exit == "farthest":
            return replace(maze, exit=farthest(maze.start, maze.neighbours))
        return maze

    @staticmethod
    def from_steps(rows: int, cols: int, steps: Iterable[Step]) -> "Maze":
        """The maze that some Carve steps dig, from its first open cell to its last."""
        rows, cols = checked_size(rows, cols)
        cells = dig(rows, cols, all_checked(steps, rows, cols))
        if cells.count(FLOOR) < 2:
            raise MazekitError("these steps open fewer than two cells; yield a Carve for each room")
        start, exit = divmod(cells.index(FLOOR), cols), divmod(cells.rindex(FLOOR), cols)
        return Maze(rows, cols, cells, start, exit)

    @staticmethod
    def from_text(
        text: str,
        *,
        format: str | None = None,
        wall: str | None = None,
        start: Cell | None = None,
        exit: Cell | None = None,
    ) -> "Maze":
        """The maze in a typed map. What its symbols mean is worked out, unless it is given."""
        data, notes = recognise_maze(text, Choices(format, wall, start, exit), search_flat)
        return Maze(*data, notes=tuple(notes))

    @staticmethod
    def load(
        path: FilePath,
        *,
        format: str | None = None,
        wall: str | None = None,
        start: Cell | None = None,
        exit: Cell | None = None,
        encoding: str | None = None,
    ) -> "Maze":
        """The maze in a map file. The file's encoding is guessed, unless it is given."""
        file = as_path(path)
        try:
            text, notes = decode_map(read_bytes(file), encoding)
            maze = Maze.from_text(text, format=format, wall=wall, start=start, exit=exit)
        except MazekitError as error:
            raise MazekitError(f"{path}: {error}") from None
        return replace(maze, notes=(*maze.notes, *notes))

    def to_text(self) -> str:
        """A line for each row, in the format that from_text reads."""
        cells = self._cells_with({self.start: "S", self.exit: "E"})
        return "\n".join(rows_of(cells, self.cols))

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
        wanted = set(require_type(symbols, "symbols", str))
        return [divmod(i, self.cols) for i, symbol in enumerate(self.cells) if symbol in wanted]

    def symbol_ahead(self, cell: Cell, direction: str) -> str:
        """What the next cell in a direction holds. Beyond the grid there is wall."""
        row, col = beside(cell, direction)
        inside = 0 <= row < self.rows and 0 <= col < self.cols
        return self.cells[row * self.cols + col] if inside else WALL

    def step(self, cell: Cell, direction: str) -> Cell | None:
        """Where one move from cell ends, or None if the way is blocked."""
        cell = cell_on(cell, self.rows, self.cols)
        symbol = self.symbol_ahead(cell, require_choice(direction, "direction", DIRECTIONS))
        if symbol == WALL or (symbol in DOORS and DOORS[symbol] != direction):
            return None
        if symbol == TRAP:
            return self.start
        ahead = beside(cell, direction)
        return self.portals.get(ahead, ahead)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Where one move from cell can end, trying up, down, left and right."""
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
        if self.is_plain or all(cells[r * cols + c] == FLOOR for r, c in found):
            return found
        # A trap, a door or a portal is next to it, so ask where each move really ends.
        return [end for direction in DIRECTIONS if (end := self.step(cell, direction))]

    @cached_property
    def is_plain(self) -> bool:
        """Has it no traps, doors or portals?"""
        return not any(symbol in self.cells for symbol in SPECIAL)

    @cached_property
    def portals(self) -> dict[Cell, Cell]:
        """The other end of each portal."""
        other_end: dict[Cell, Cell] = {}
        for digit in PORTALS:
            if digit in self.cells:
                a = divmod(self.cells.index(digit), self.cols)
                b = divmod(self.cells.rindex(digit), self.cols)
                other_end[a], other_end[b] = b, a
        return other_end

    def with_symbols(self, symbols: Mapping[Cell, str]) -> "Maze":
        """This maze with some cells replaced. Its seed alone no longer gives it."""
        return replace(self, cells=self._cells_with(symbols), seed=None, algorithm=None)

    def with_loops(self, count: int, *, seed: int | None = None) -> "Maze":
        """This maze with count more walls opened, each between two passages."""
        rng = PCG32(settle_seed(seed))
        walls = [cell for cell in self.find(WALL) if self._parts_two_passages(*cell)]
        count = require_int(count, "count (of loops in this maze)", 0, len(walls))
        return self.with_symbols(dict.fromkeys(rng.shuffled(walls)[:count], FLOOR))

    def _parts_two_passages(self, row: int, col: int) -> bool:
        """Has this wall between rooms floor on two opposite sides, and wall on the other two?"""
        if (row + col) % 2 == 0 or row in (0, self.rows - 1) or col in (0, self.cols - 1):
            return False
        here = row * self.cols + col
        around = "".join(self.cells[here + step] for step in (-self.cols, self.cols, -1, 1))
        return around in ("..##", "##..")

    def _cells_with(self, symbols: Mapping[Cell, str]) -> str:
        cells = bytearray(self.cells, "ascii")
        for (row, col), symbol in symbols.items():
            cells[row * self.cols + col] = ord(symbol)
        return cells.decode()


def checked_size(rows: int, cols: int) -> tuple[int, int]:
    return require_int(rows, "rows", 1, MAX_MAZE_SIZE), require_int(cols, "cols", 1, MAX_MAZE_SIZE)
