"""The steps that algorithms yield. Results, plots and the stepper all read the same ones."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from mazekit.base.cells import DIRECTIONS, Cell, Route, apart, cell_on
from mazekit.base.errors import MazekitError, refusal, require_choice, require_int

T = TypeVar("T")

MAX_STEPS = 2_000_000  # the backtracker makes this many on the largest maze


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
    last = deque(steps, maxlen=1)
    return last[0].path if last and isinstance(last[0], Found) else None


class StepsOn(Generator[T, None, None]):
    """A generator of steps, with the maze or board on which the stepper should draw them."""

    def __init__(self, ground: Any, steps: Iterable[T]) -> None:
        self.ground = ground
        self.generator = steps if isinstance(steps, Generator) else (step for step in steps)

    def send(self, value: None) -> T:
        step: T = self.generator.send(value)
        return step

    def throw(self, *error: Any) -> T:
        step: T = self.generator.throw(*error)
        return step


def all_checked(steps: object, rows: int, cols: int) -> Iterator[Step]:
    """The steps of anyone's generator, as long as they make sense."""
    if not isinstance(steps, Iterable):
        raise refusal("steps", "a generator or a list of Carve steps", steps)
    for count, step in enumerate(steps):
        if count == MAX_STEPS:
            raise MazekitError(f"there are over {MAX_STEPS} steps; make the generator end")
        yield checked(step, rows, cols)


def checked(step: object, rows: int, cols: int, ring: int = 0) -> Step:
    """A copy of a step from anyone's code, if it makes sense on a grid of this size."""

    def on_grid(cell: Cell) -> Cell:
        return cell_on(cell, rows, cols, "a step's cell", ring)

    def maybe(cell: Cell | None) -> Cell | None:
        return None if cell is None else on_grid(cell)

    match step:
        case Carve(cell, came_from):
            here, there = on_grid(cell), maybe(came_from)
            if there and (apart(here, there) > 2 or (here[0] != there[0] and here[1] != there[1])):
                raise MazekitError(f"{here} cannot be carved from {there}: it is not next to it")
            return Carve(here, there)
        case Backtrack(cell, back_to):
            return Backtrack(on_grid(cell), maybe(back_to))
        case Wander(cell):
            return Wander(on_grid(cell))
        case Visit(cell, came_from, distance):
            return Visit(
                on_grid(cell), maybe(came_from), require_int(distance, "distance", 0, 10**9)
            )
        case Probe(cell, direction, turns):
            way = None if direction is None else require_choice(direction, "direction", DIRECTIONS)
            return Probe(on_grid(cell), way, require_int(turns, "turns", 0, 10**9))
        case Found([_, *_] as path):
            return Found([on_grid(cell) for cell in path])
    raise refusal("a step", "a Carve, Backtrack, Wander, Visit, Probe or Found(path)", step)
