"""Two separate numbers that name a cell together, as `y` and `x` do in `grid[y][x]`."""

import ast
from collections.abc import Mapping
from typing import Any, NamedTuple

from mazekit.base.cells import Cell
from mazekit.ui.running.wording import Instance
from mazekit.ui.stepper.evidence.flow import Group
from mazekit.ui.stepper.evidence.grids import Grid
from mazekit.ui.stepper.evidence.value_roles import Axis, Role
from mazekit.ui.stepper.record.expressions import Unknown, evaluate


class IndexPair(NamedTuple):
    name: str  # such as "(y, x)"
    row: ast.expr
    col: ast.expr
    line: int | None  # the only line on which it is drawn, if any

    @property
    def variables(self) -> list[str]:
        """Its two names, if it is just two variables."""
        if isinstance(self.row, ast.Name) and isinstance(self.col, ast.Name):
            return [self.row.id, self.col.id]
        return []

    def cell(self, values: Mapping[str, Any]) -> Cell | None:
        try:
            row = evaluate(self.row, values.__getitem__, recorded_field)
            col = evaluate(self.col, values.__getitem__, recorded_field)
        except LookupError:
            return None
        return (row, col) if type(row) is type(col) is int else None


def pairs_in(groups: list[Group], grids: Mapping[Role, Grid]) -> list[IndexPair]:
    """The pairs in one function. `grids` are those that lie on the board, by their roles."""
    pairs = []

    def add(row: ast.expr, col: ast.expr, line: int | None) -> None:
        pairs.append(IndexPair(f"({ast.unparse(row)}, {ast.unparse(col)})", row, col, line))

    for expressions, roles, line, indexed in groups:
        if indexed and indexed.leader in grids:
            first, second = expressions
            if grids[indexed.leader].is_transposed:
                first, second = second, first
            add(first, second, line)
        position = 0
        while position + 1 < len(roles):
            by_axis = {roles[i].axis: expressions[i] for i in (position, position + 1)}
            if by_axis.keys() == {Axis.ROW, Axis.COLUMN}:
                add(by_axis[Axis.ROW], by_axis[Axis.COLUMN], line)
                position += 1
            position += 1
    return pairs


def recorded_field(owner: Any, name: str) -> Any:
    if isinstance(owner, Instance):
        return owner.fields[name]
    if name in getattr(owner, "_fields", ()):
        return getattr(owner, name)
    raise Unknown
