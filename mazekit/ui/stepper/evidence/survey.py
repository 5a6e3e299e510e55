"""All the evidence about one trace, put together: its board, and what lies on the board."""

from collections import Counter
from collections.abc import Collection, Iterator, Set
from types import NoneType
from typing import Any

from mazekit.base.cells import Cell, is_cell
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import MAX_SIZE
from mazekit.ui.running.wording import Instance
from mazekit.ui.stepper.evidence.cells import CellFinder, Cells
from mazekit.ui.stepper.evidence.flow import Flow
from mazekit.ui.stepper.evidence.grids import (
    Grid,
    Plane,
    Size,
    board_among,
    cells_of,
    grids_in,
    lay_on_board,
)
from mazekit.ui.stepper.evidence.index_pairs import pairs_in
from mazekit.ui.stepper.evidence.sampled_values import Sighting, is_object, sightings_in
from mazekit.ui.stepper.evidence.value_roles import Axis, Part, Role
from mazekit.ui.stepper.record.history import History, value_at
from mazekit.ui.stepper.record.tracing import Kind, Trace

NO_BOARD = (
    "No board is drawn, because this code does not index a grid, as grid[row][col] does. If its "
    "tuples are (row, column) cells, write step_through(..., on=(rows, cols))."
)
MISFIT = (
    "Some pairs of numbers are not drawn. The code does not show which number is the row, and as "
    "(row, column), some would be in a wall or off the board."
)
TOO_LARGE = f"No board is drawn, because it has more than {MAX_SIZE} rows or columns."


class Survey:
    """`size` is that of a board which is already known. A model is a Maze, a Board or steps."""

    def __init__(self, trace: Trace, size: Size | None, has_model: bool, walls: Set[Cell]) -> None:
        self.flow = Flow(trace)
        sightings = sightings_in(trace, self.flow)
        samples = list(samples_of(sightings))
        grids = grids_in(sightings, len(trace.events))
        drawable = [grid for grid in grids if max(grid.size) <= MAX_SIZE]
        fitting = [grid for grid in drawable if size in (None, grid.size)]
        self._board = None if has_model else board_among(fitting)
        self.size = self._board.size if self._board else size
        self._grids: dict[Role, Grid] = {}
        for grid in [self._board, *drawable]:
            if grid and self.size and (lay_on_board(grid, self.size) or grid is self._board):
                self._grids.setdefault(grid.sighting.role.leader, grid)
        # An index into a grid of another size, such as a padded copy, is no cell of this board.
        indexed = [grid for grid in grids if grid.indexes()]
        if has_model:  # then a dict such as `distance` can fill a rectangle just by chance
            indexed = [grid for grid in indexed if not grid.is_keyed_by_cells]
        is_one_size = all(grid.sighting.role.leader in self._grids for grid in indexed)
        self.finder = CellFinder(self.flow.fields, is_one_size if has_model else not indexed)
        for sighting in sightings:
            if isinstance(sighting.kept, Maze | Board):
                note_rows_first(sighting.role)
        if self.size:
            self.finder.learn(samples + later_samples(trace, self.flow), self.size, walls)
        self.pairs = {
            code: pairs_in(self.flow.groups[code], self._grids) for code in self.flow.functions
        }
        self._symbol_field = symbol_field(self._board) if self._board else None
        self.warning = MISFIT if self.finder.is_contradicted else ""
        self.remark = ""
        if not self.size:
            if grids or any(isinstance(value, Maze | Board) for value, _ in samples):
                self.remark = TOO_LARGE
            elif any(is_cell(value) for value, _ in samples) or takes_two_numbers(trace):
                self.remark = NO_BOARD

    def symbols(self, step: int, in_view: list[Sighting]) -> Plane:
        """What the board's own cells hold at a step."""
        if not self._board or self._symbol_field is None:
            return {}
        value = value_at(self._board_at(self._board, in_view), step)
        return self._board.planes(value).get(self._symbol_field, {})

    def layers(self, step: int, in_view: list[Sighting]) -> dict[str, Cells]:
        """The cells in each of these values, and what has been written in each other grid."""
        board = self._board_at(self._board, in_view) if self._board else None
        self.finder.places = {
            each.identity: cell
            for cell, each in cells_of(value_at(board, step, 3)).items()
            if isinstance(each, Instance)
        }
        layers: dict[str, Cells] = {}
        for name, kept, role, _ in in_view:
            value = value_at(kept, step)
            if grid := self._grids.get(role.leader):
                for field, plane in grid.planes(value).items():
                    if kept is not board or field != self._symbol_field:
                        if written := self._written_on(plane, grid, field):
                            layers[f"{name}[][].{field}" if field else name] = written
            elif not has_field(kept, board, step) and (cells := self.finder.cells_in(value, role)):
                layers[name] = cells
        return layers

    def _board_at(self, board: Grid, in_view: list[Sighting]) -> Any:
        """The board itself, unless the code has replaced it with another grid."""
        first = board.sighting
        alike = [each.kept for each in in_view if each.role.leader is first.role.leader]
        alike = [kept for kept in alike if isinstance(kept, History | tuple)]
        if alike and not any(kept is first.kept for kept in alike):
            return alike[0]
        return first.kept

    def _written_on(self, plane: Plane, grid: Grid, field: str) -> Plane:
        """The cells of a plane that no longer hold what they were first filled with."""
        first = blank_of(grid.first_planes.get(field, {}))
        role = self.flow.fields[field] if field else cell_role(grid)
        written = {}
        for cell, value in plane.items():
            if not is_same(first.get(cell), value):
                written[cell] = self.finder.target_or_value(value, role)
        return written


def note_rows_first(board: Role) -> None:
    """A Maze and a Board are indexed by (row, column), and their methods use that order too."""
    for cell in (board.part(Part.INDEX), board.part(Part.CELL)):
        cell.item(0).note_axis(Axis.ROW)
        cell.item(1).note_axis(Axis.COLUMN)


def later_samples(trace: Trace, flow: Flow) -> list[tuple[Any, Role]]:
    """Every tuple that a variable held, and its last collection as it was at the end."""
    found: dict[tuple[object, ...], tuple[Any, Role]] = {}
    for code, name, kept, _ in trace.assignments():
        if type(kept) is tuple or isinstance(kept, History):
            role = flow.variable(code, name)
            found[role, kept if type(kept) is tuple else None] = kept, role
    return [(value_at(kept, len(trace.events), 2), role) for kept, role in found.values()]


def takes_two_numbers(trace: Trace) -> bool:
    """Is any function called with two integers, as `visit(row, col)` would be?"""
    calls = (event for event in trace.events if event.kind is Kind.CALL)
    return any([*map(type, call.variables.values())].count(int) >= 2 for call in calls)


def has_field(owner: Any, value: Any, step: int) -> bool:
    """The object that holds the board is no cell, though it has a number of rows and columns."""
    return is_object(owner) and any(field is value for _, field in owner.pairs(step) if value)


def blank_of(plane: Plane) -> Plane:
    """If all but a few cells are alike, those few were set beforehand, as a search's start is."""
    numbers = Counter(each for each in plane.values() if type(each) in (int, float, bool, NoneType))
    for usual, count in numbers.most_common(1):
        if len(plane) - count <= max(1, len(plane) // 50):
            return dict.fromkeys(plane, usual)
    return plane


def is_same(old: Any, new: Any) -> bool:
    if isinstance(old, Instance) and isinstance(new, Instance):
        return old.identity == new.identity
    return bool(old == new)


def cell_role(grid: Grid) -> Role:
    """The role of what a grid holds in a cell."""
    item = grid.sighting.role.part(Part.VALUE)
    return item.part(Part.VALUE) if item.has(Part.INDEX) else item


def symbol_field(board: Grid) -> str | None:
    """The plane that is drawn as the ground. Of a cell's fields, it is one such as `is_wall`."""
    if "" in board.first_planes:
        return ""
    for field, plane in board.first_planes.items():
        is_coordinate = any(all(plane[cell] == cell[axis] for cell in plane) for axis in (0, 1))
        is_symbol = all(
            isinstance(each, str) or not isinstance(each, Collection) for each in plane.values()
        )
        if is_symbol and not is_coordinate and 1 < len(set(plane.values())) < len(plane) / 2:
            return field
    return None


def samples_of(sightings: list[Sighting]) -> Iterator[tuple[Any, Role]]:
    """Each value as it was first seen; and a collection after a few of its changes too."""
    seen: set[tuple[History, Role]] = set()
    for _, kept, role, step in sightings:
        steps = [step]
        if isinstance(kept, History):
            if (kept, role.leader) in seen:
                continue
            seen.add((kept, role.leader))
            steps += [edit.step for edit in kept.keys.edits[:8]]
        for each in steps:
            yield value_at(kept, each, 3), role
