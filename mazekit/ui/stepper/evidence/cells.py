"""Finding the cells inside a value, and writing each of them as (row, column)."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Set
from itertools import islice
from typing import Any, NamedTuple

from mazekit.base.cells import Cell, is_cell
from mazekit.base.steps import Step
from mazekit.ui.running.wording import Instance
from mazekit.ui.stepper.evidence.value_roles import Axis, Part, Role

LONGEST_ENTRY = 8  # a longer list or tuple is a collection, and not one entry of a frontier

Cells = Cell | set[Cell] | list[Cell | None] | deque[Cell | None] | dict[Cell, Any]


class Guess(NamedTuple):
    """That two neighbouring parts of a role, from `start` on, are a row and a column."""

    role: Role
    start: int
    pairs: Set[Cell]  # the values that those parts had

    @property
    def row(self) -> Role:
        return self.role.item(self.start).leader

    @property
    def col(self) -> Role:
        return self.role.item(self.start + 1).leader

    def is_open(self) -> bool:
        """Does the code itself say nothing about the order?"""
        return self.row is not self.col and not self.row.axes and not self.col.axes


class CellFinder:
    """Reads coordinates in the order that the code's own indexes prove.

    Code that is given its board need not index it. There, `pairs_are_cells` is true, and a pair
    of integers is assumed to be a (row, column), as everywhere in mazekit, unless the run
    contradicts that.
    """

    def __init__(self, fields: defaultdict[str, Role], pairs_are_cells: bool) -> None:
        self.places: dict[int, Cell] = {}  # where each object is, on a board made of objects
        self._fields, self._pairs_are_cells = fields, pairs_are_cells
        self._not_cells: set[Role] = set()
        self.is_contradicted = False  # did the run contradict the assumed order?

    def learn(
        self, samples: Iterable[tuple[Any, Role]], size: tuple[int, int], walls: Set[Cell]
    ) -> None:
        """Find out from the run's values which roles are moves, and which are cells."""
        cells: defaultdict[Role, set[Cell]] = defaultdict(set)
        triples: defaultdict[Role, set[tuple[int, ...]]] = defaultdict(set)
        for sample in samples:
            for value, role in self._everything_in(*sample):
                if cell := self.coordinates(value, role):
                    cells[role.leader].add(cell)
                elif type(value) is tuple and [*map(type, value)] == [int, int, int]:
                    triples[role.leader].add(value)
        self._not_cells = {role for role in cells if are_moves(cells[role], role)}
        if not self._pairs_are_cells:
            return
        guesses = [Guess(role, 0, cells[role]) for role in cells if role not in self._not_cells]
        for role, values in triples.items():
            starts = [start for start in (0, 1) if fit(values, start, size)]
            if len(starts) == 1:  # as in (row, col, steps), when steps is off the board
                pairs = {(each[starts[0]], each[starts[0] + 1]) for each in values}
                guesses.append(Guess(role, starts[0], pairs))
        self._assume_rows_first([guess for guess in guesses if guess.is_open()], size, walls)

    def _assume_rows_first(
        self, guesses: list[Guess], size: tuple[int, int], walls: Set[Cell]
    ) -> None:
        """If one value contradicts the assumption, it is made for none."""
        pairs = {pair for guess in guesses for pair in guess.pairs}
        self.is_contradicted = has_misfit(pairs, size, walls)
        for guess in guesses:
            if self.is_contradicted:
                self._not_cells.add(guess.role)
            else:
                guess.row.note_axis(Axis.ROW)
                guess.col.note_axis(Axis.COLUMN)

    def coordinates(self, value: Any, role: Role) -> Cell | None:
        """The cell that a value is, or whose row and column it holds directly."""
        if role.leader in self._not_cells:
            return None
        if isinstance(value, Step):
            cell = getattr(value, "cell", None)
            return cell if is_cell(cell) else None
        if isinstance(value, Instance) and value.identity in self.places:
            return self.places[value.identity]
        if not isinstance(value, Instance | tuple | list | dict) or is_long(value):
            return None
        numbers = [
            (part, each.axis) for part, each in self._parts(value, role) if type(part) is int
        ]
        rows = [number for number, axis in numbers if axis is Axis.ROW]
        cols = [number for number, axis in numbers if axis is Axis.COLUMN]
        if rows and cols:
            return rows[0], cols[0]
        if not self._pairs_are_cells or not is_cell(value):
            return None
        return None if role.item(0).has_both_axes else value

    def cell_of(self, item: Any, role: Role, depth: int = 2) -> Cell | None:
        """The cell that an item stands for, as (cost, cell) does. A route stands for its end."""
        if (cell := self.coordinates(item, role)) or not depth:
            return cell
        if isinstance(item, list) and item:
            if end := self.coordinates(item[-1], role.item(len(item) - 1)):
                if self.coordinates(item[0], role.item(0)):
                    return end
        if isinstance(item, Instance | tuple | list) and not is_long(item):
            for part, part_role in self._parts(item, role):
                is_parent = isinstance(item, Instance) and getattr(part, "name", "") == item.name
                if not is_parent and (cell := self.cell_of(part, part_role, depth - 1)):
                    return cell
        return None

    def cells_in(self, value: Any, role: Role) -> Cells | None:
        """A variable's value, with each of its items replaced by a cell."""
        if (cell := self.coordinates(value, role)) or isinstance(value, Instance):
            return cell
        if isinstance(value, dict):
            return self._by_cell(value, role) or None
        if not isinstance(value, list | tuple | deque | set | frozenset):
            return None
        cells = [self.cell_of(item, item_role) for item, item_role in self._parts(value, role)]
        if not any(cells):
            return None
        if isinstance(value, set | frozenset):
            return {cell for cell in cells if cell}
        if isinstance(value, tuple) and not all(cells):
            return self.cell_of(value, role)
        return cells if type(value) in (list, tuple) else deque(cells)

    def target_or_value(self, value: Any, role: Role) -> Any:
        """The cell that a value such as came_from[cell] points to. Any other value is kept."""
        if isinstance(value, list):
            return self.coordinates(value, role) or value
        if isinstance(value, Instance | tuple):
            return self.cell_of(value, role) or [value]  # in a list, it is not taken for a cell
        return value

    def _by_cell(self, table: dict[Any, Any], role: Role) -> dict[Cell, Any]:
        key_role, value_role = role.part(Part.INDEX), role.part(Part.VALUE)
        found = {}
        for key, value in table.items():
            if cell := self.cell_of(key, key_role):
                # Keys such as (cell, direction) give one cell several values, so none is written.
                is_whole_key = isinstance(key, Instance) or is_cell(key)
                found[cell] = self.target_or_value(value, value_role) if is_whole_key else True
        return found

    def _parts(self, value: Any, role: Role) -> Iterator[tuple[Any, Role]]:
        if isinstance(value, Instance):
            for field, part in value.fields.items():
                yield part, self._fields[field]
        elif isinstance(value, dict):
            for key, part in value.items():
                if isinstance(key, str):
                    yield part, self._fields[key]
        elif isinstance(value, set | frozenset):
            for part in value:
                yield part, role.part(Part.MEMBER)
        else:
            fields = getattr(value, "_fields", ())
            for position, part in enumerate(value):
                is_by_name = fields and not role.has(position)
                yield (
                    part,
                    self._fields[fields[position]] if is_by_name else role.item(position),
                )

    def _everything_in(self, value: Any, role: Role, depth: int = 3) -> Iterator[tuple[Any, Role]]:
        """A value, all of its parts, and the first few of their parts."""
        yield value, role
        most = None if depth == 3 else LONGEST_ENTRY
        if depth and isinstance(value, dict):
            for key, part in islice(value.items(), most):
                yield from self._everything_in(key, role.part(Part.INDEX), depth - 1)
                yield from self._everything_in(part, role.part(Part.VALUE), depth - 1)
        elif depth and isinstance(value, Instance | list | tuple | deque | set | frozenset):
            for part, part_role in islice(self._parts(value, role), most):
                yield from self._everything_in(part, part_role, depth - 1)


def is_long(value: Any) -> bool:
    return not isinstance(value, Instance) and len(value) > LONGEST_ENTRY


def are_moves(pairs: Set[Cell], role: Role) -> bool:
    """Such as (0, 1) and (-2, 0): short, never (0, 0), and either negative or only added."""
    numbers = [number for pair in pairs for number in pair]
    if (0, 0) in pairs or min(numbers) < -2 or max(numbers) > 2:
        return False
    first = role.item(0).leader
    return min(numbers) < 0 or (first.is_added and not first.axes)


def has_misfit(pairs: Set[Cell], size: tuple[int, int], walls: Set[Cell]) -> bool:
    """As (row, column) cells, would any of these be in a wall or off the board?

    A correct program also tries cells just outside the board. So those count only if the other
    order would put fewer there.
    """
    rows, cols = size
    outside = {(row, col) for row, col in pairs if not (0 <= row < rows and 0 <= col < cols)}
    outside_if_swapped = [(x, y) for x, y in pairs if not (0 <= y < rows and 0 <= x < cols)]
    if len(outside) <= len(outside_if_swapped):
        outside = {(r, c) for r, c in outside if not (-2 <= r < rows + 2 and -2 <= c < cols + 2)}
    return bool(outside or pairs & walls)


def fit(triples: Set[tuple[int, ...]], start: int, size: tuple[int, int]) -> bool:
    rows, cols = size
    return all(-1 <= each[start] <= rows and -1 <= each[start + 1] <= cols for each in triples)
