"""Values and calls as Python code, which a student can paste into a cell."""

import math
import re
from contextlib import suppress
from typing import Any

import numpy as np

from mazekit.base.errors import MazekitError
from mazekit.link.model import Board
from mazekit.maze.model import Maze

NAMES_TO_IMPORT = re.compile(r"\b(Board|Maze|PCG32|Screen|carve_steps|step_through|trace)[.(]")
OTHER_IMPORTS = {
    "np.array(": "import numpy as np",
    "Counter(": "from collections import Counter",
    "time.monotonic": "import time",
}


def as_code(value: Any) -> str:
    """A Python expression that creates the value."""
    if isinstance(value, Maze | Board):
        return grid_as_code(value)
    if isinstance(value, np.ndarray):
        return f"np.array({as_code(value.tolist())}, dtype={str(value.dtype)!r})"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    if type(value) is dict:
        return "{" + ", ".join(f"{as_code(key)}: {as_code(value[key])}" for key in value) + "}"
    if type(value) not in (list, tuple, set, frozenset) or not value:
        return repr(value)
    items = ", ".join(map(as_code, value))
    if isinstance(value, list):
        return f"[{items}]"
    if isinstance(value, tuple):
        return f"({items},)" if len(value) == 1 else f"({items})"
    return f"{{{items}}}" if isinstance(value, set) else f"frozenset({{{items}}})"


def grid_as_code(grid: Maze | Board) -> str:
    """As a seed, or as typed text, unless that would make another grid."""
    if isinstance(grid, Maze) and grid.seed is not None and grid.algorithm == "backtracker":
        if grid == Maze.generate(grid.rows, grid.cols, seed=grid.seed):
            return f"Maze.generate({grid.rows}, {grid.cols}, seed={grid.seed})"
    kind, text = type(grid), grid.to_text()
    if isinstance(grid, Board):
        text = text.replace("\n", "/")
    with suppress(MazekitError):
        if kind.from_text(text) == grid:
            return f"{kind.__name__}.from_text({text!r})"
    ends = f", {grid.start}, {grid.exit}" if isinstance(grid, Maze) else ""
    return f"{kind.__name__}({grid.rows}, {grid.cols}, {grid.cells!r}{ends})"


def own_name(function: object) -> str:
    """A function's name, or '' for a lambda."""
    name = str(getattr(function, "__name__", ""))
    return name if name.isidentifier() else ""


def with_imports(code: str) -> str:
    """One line that runs the code, with the imports that it needs."""
    imports = [line for sign, line in OTHER_IMPORTS.items() if sign in code]
    if names := sorted(set(NAMES_TO_IMPORT.findall(code))):
        imports.append(f"from mazekit import {', '.join(names)}")
    return "; ".join([*imports, code])


def stepping_code(name: str, arguments: str, on: object = None) -> str:
    board = "" if on is None else f", on={as_code(on)}"
    return with_imports(f"step_through(trace({name}, {arguments}){board})")
