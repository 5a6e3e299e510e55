"""The steps that algorithms yield. Results, plots and the stepper all read the same ones."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from mazekit.base.cells import Cell, Route


@dataclass(slots=True)
class Carve:
    """A room is opened, and with it the wall towards the room it came from."""

    cell: Cell
    came_from: Cell | None = None


@dataclass(slots=True)
class Backtrack:
    """A cell has nothing left to try, so the algorithm goes back."""

    cell: Cell
    back_to: Cell | None = None


@dataclass(slots=True)
class Wander:
    """A random walk moves to a room, opening nothing yet."""

    cell: Cell


@dataclass(slots=True)
class Visit:
    """A search looks at a cell, which it reached in distance steps."""

    cell: Cell
    came_from: Cell | None = None
    distance: int = 0


@dataclass(slots=True)
class Probe:
    """A link judge arrives at a cell, moving in a direction, after some turns."""

    cell: Cell
    direction: str | None = None
    turns: int = 0


@dataclass(slots=True)
class Found:
    """A search ends with a path, both ends included."""

    path: Route


Step = Carve | Backtrack | Wander | Visit | Probe | Found


def path_found(steps: Iterable[Step]) -> Route | None:
    """Run a search to its end, and give its path if it found one."""
    last = deque(steps, maxlen=1).pop()
    return last.path if isinstance(last, Found) else None
