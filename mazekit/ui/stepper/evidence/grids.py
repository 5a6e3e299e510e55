"""Which values in a trace are grids, and which of them is the board."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from mazekit.base.cells import Cell, is_cell
from mazekit.base.symbols import WALL
from mazekit.ui.running.wording import Instance
from mazekit.ui.stepper.evidence.sampled_values import Sighting
from mazekit.ui.stepper.evidence.value_roles import Axis, Part, Role
from mazekit.ui.stepper.record.history import History, value_at

Size = tuple[int, int]
Plane = dict[Cell, Any]  # one value for each cell


@dataclass
class Grid:
    """A list or dict of rows, an array, or a dict that has every cell as a key."""

    sighting: Sighting
    size: Size
    is_keyed_by_cells: bool
    first_planes: dict[str, Plane]  # what it was first filled with
    is_transposed: bool = False  # as `seen[x][y]` is, beside a board `maze[y][x]`

    def indexes(self) -> list[tuple[Role, Role]]:
        """The roles of a and b, if the code has `grid[a][b]`, `grid[a, b]` or `grid[cell]`."""
        role, found = self.sighting.role, []
        if not role.has(Part.INDEX):
            return []
        index = role.part(Part.INDEX)
        if role.part(Part.VALUE).has(Part.INDEX) and not self.is_keyed_by_cells:
            found.append((index, role.part(Part.VALUE).part(Part.INDEX)))
        if index.has(1) or self.is_keyed_by_cells:
            found.append((index.part(0), index.part(1)))
        return found

    def planes(self, value: Any) -> dict[str, Plane]:
        """The planes of this grid, or of another with its role, as they lie on the board."""
        cells = cells_of(value)
        if self.is_transposed:
            cells = {(col, row): each for (row, col), each in cells.items()}
        return planes_of(cells)


def cells_of(value: Any) -> Plane:
    """What a grid holds in each cell. The result is empty for any other value."""
    if isinstance(value, dict) and all(map(is_cell, value)):
        return value
    cells = {}
    for row_number, row in numbered(value) if not isinstance(value, str) else ():
        if not isinstance(row, list | tuple | str | dict):
            return {}
        for col_number, each in numbered(row):
            cells[row_number, col_number] = each
    return cells


def numbered(items: Any) -> Iterable[tuple[int, Any]]:
    if isinstance(items, dict) and all(type(key) is int and key >= 0 for key in items):
        return items.items()
    return enumerate(items) if isinstance(items, list | tuple | str) else ()


def planes_of(cells: Plane) -> dict[str, Plane]:
    """A grid of objects has a plane for each field, such as ".visited". Any other has one, ""."""
    planes: dict[str, Plane] = {}
    for cell, each in cells.items():
        fields = each.fields if isinstance(each, Instance) else {"": each}
        for field, value in fields.items():
            planes.setdefault(field, {})[cell] = value
    return planes


def size_around(cells: Plane) -> Size:
    return max(row for row, _ in cells) + 1, max(col for _, col in cells) + 1


def is_rectangle(cells: Plane) -> bool:
    rows, cols = {row for row, _ in cells}, {col for _, col in cells}
    return len(cells) == len(rows) * len(cols) and min(rows) in (0, 1) and min(cols) in (0, 1)


def grids_in(sightings: list[Sighting], last_step: int) -> list[Grid]:
    """The grids that the code indexes, and those that it was given at the start."""
    grids, seen = [], set()
    for sighting in sightings:
        if (key := (id(sighting.kept), sighting.role.leader)) in seen:
            continue
        seen.add(key)
        value = value_at(sighting.kept, last_step, 2)
        cells = cells_of(value)
        if not cells or min(size_around(cells)) < 2:
            continue
        if isinstance(value, dict) and not is_rectangle(cells):
            continue
        grid = Grid(sighting, size_around(cells), cells is value, {})
        if grid.indexes() or (sighting.step == 0 and looks_like_map(value, cells)):
            grid.first_planes = grid.planes(first_filling(sighting.kept))
            grids.append(grid)
    return grids


def first_filling(kept: Any) -> Any:
    """What a grid was first filled with. Placeholders, as in `[None] * rows`, do not count."""
    edits = kept.keys.edits if isinstance(kept, History) else []
    steps = [None, *(edit.step for edit in edits)]
    return next(filter(cells_of, (value_at(kept, step) for step in steps)), [])


def looks_like_map(value: Any, cells: Plane) -> bool:
    """A list of words is not a map, and nor is a list of pairs or of tuples."""
    if isinstance(value, dict) or not is_rectangle(cells):
        return False
    if isinstance(value[0], str):
        return WALL in cells.values()
    is_plain = all(isinstance(each, str | int | float | None) for each in cells.values())
    return is_plain and type(value[0]) is not tuple and len(value[0]) > 2


def board_among(grids: list[Grid]) -> Grid | None:
    """Of the largest grids, the one that begins with a pattern, as a maze does."""

    def preference(grid: Grid) -> tuple[int, bool, bool]:
        planes = grid.first_planes.values()

        is_flags = all(type(each) is bool for plane in planes for each in plane.values())
        return grid.size[0] * grid.size[1], any(map(has_pattern, planes)), not is_flags

    sizes = {grid.size for grid in grids if grid.indexes()}
    candidates = [grid for grid in grids if grid.size in sizes] or grids
    return max(candidates, key=preference, default=None)


def lay_on_board(grid: Grid, size: Size) -> bool:
    """Note the axes of a grid's indexes. Return False if it does not lie over the board."""
    indexes = grid.indexes()
    is_square = size[0] == size[1]
    if is_square and any(first.has_both_axes for first, _ in indexes):
        return False
    grid.is_transposed = any(first.axis is Axis.COLUMN for first, _ in indexes)
    if grid.size != (size[::-1] if grid.is_transposed else size):
        return False
    for first, second in indexes:
        row, col = (second, first) if grid.is_transposed else (first, second)
        row.note_axis(Axis.ROW)
        col.note_axis(Axis.COLUMN)
    grid.first_planes = grid.planes(first_filling(grid.sighting.kept))
    return True


def has_pattern(plane: Plane) -> bool:
    first = next(iter(plane.values()))
    return any(each != first for each in plane.values())
