"""Which board a trace is drawn on, and which of its variables are painted at each step."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from mazekit.base.cells import through
from mazekit.base.errors import MazekitError
from mazekit.base.steps import Step
from mazekit.draw.frame import Frame
from mazekit.draw.palette import GREY
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.stepper.grounds import MAX_SIZE, Ground, frame_for, size_of
from mazekit.stepper.paint.generator_run import generator_run
from mazekit.stepper.paint.variables import (
    Painting,
    are_moves,
    colours_for,
    grid_size,
    plain_grid,
    with_pairs,
)
from mazekit.stepper.record.frontiers import is_cell
from mazekit.stepper.record.history import History, value_at
from mazekit.stepper.record.tracing import Trace, arguments_of
from mazekit.stepper.run import Legend, StepRun


class TraceBoard:
    """What the variables are painted on: `on`, a maze or board in the run, or a list of lists."""

    def __init__(self, trace: Trace, on: Ground) -> None:
        self._events, self._follows_variables = trace.events, on is None
        values = (value for event in trace.events for value in event.variables.values())
        self._on = on if on is not None else first_board(values)
        self._yielded_at = [step for step, _ in trace.yielded]
        self._steps = steps_run([value for _, value in trace.yielded], self._on)
        self.size = None if self._on is None else size_of(self._on)
        if self._steps and not self.size:
            self.size = self._steps.ground.rows, self._steps.ground.cols
        self._grid, self.size = self._find_grid()
        self._colours = colours_for(trace.events) if self.size else {}

    def _find_grid(self) -> tuple[str | None, tuple[int, int] | None]:
        """The first variable that ends up as a list of lists, of the board's size if any."""
        tried = set()
        for event in self._events:
            for name, kept in event.variables.items():
                if isinstance(kept, History) and kept.kind is list and kept not in tried:
                    tried.add(kept)
                    size = grid_size(rows := value_at(kept, len(self._events), 2))
                    if size and 1 < min(size) and max(size) <= MAX_SIZE:
                        if self.size in (None, size) and not are_moves(set(map(tuple, rows))):
                            return name, size
        return None, self.size

    def painted(self, index: int, own: dict[str, Any]) -> tuple[Frame | None, Legend]:
        if not self.size:
            return None, {}
        values = self._in_view(index, own)
        painting = Painting(*self._ground(index, self.size, values))
        if self._grid and grid_size(rows := values.get(self._grid)):
            painting.add_grid(self._grid, list(rows or ()), not isinstance(self._on, Maze | Board))
        painting.add_route("the open calls", self._route_of_calls(index), GREY)
        held = [name for name in self._colours if name in values]
        for name in sorted(held, key=lambda name: layer_of(values[name])):
            painting.add(name, values[name], self._colours[name])
        return painting.finished()

    def _in_view(self, index: int, own: dict[str, Any]) -> dict[str, Any]:
        """This call's variables, and those of the other functions that are waiting for it."""
        values, seen = with_pairs(own), {self._events[index].call.code}
        aliases = set(map(id, self._events[index].variables.values()))
        for event in self._events[index].stack():
            if event.call.code not in seen:
                seen.add(event.call.code)
                for name, kept in event.variables.items():
                    is_new = name not in values and (id(kept) not in aliases or name == self._grid)
                    if is_new and isinstance(kept, History | Maze | Board):
                        values[name] = value_at(kept, index)
        return values

    def _ground(
        self, index: int, size: tuple[int, int], values: dict[str, Any]
    ) -> tuple[Frame, Legend]:
        if self._steps:
            done = min(bisect_right(self._yielded_at, index), self._steps.last)
            return self._steps.frame(done), self._steps.moments[done].legend
        if not isinstance(self._on, Maze | Board):
            return plain_grid(*size), {}
        alike = (each for each in values.values() if type(each) is type(self._on))
        now = next((each for each in alike if (each.rows, each.cols) == size), self._on)
        return frame_for(now if self._follows_variables else self._on), {}

    def _route_of_calls(self, index: int) -> list[tuple[int, int]]:
        """The cells that a recursion was called on, if each is in line with the one before."""
        event = self._events[index]
        calls = [each.call for each in event.stack() if each.call.code is event.call.code]
        arguments = [with_pairs(arguments_of(self._events, call)) for call in calls]
        for name in self._colours:
            cells: list[Any] = [each.get(name) for each in arguments]
            if all(map(is_cell, cells)) and len(set(cells)) == len(cells) > 1 and in_line(cells):
                return through(tuple(cells))
        return []


def layer_of(value: Any) -> int:
    """A dict has first claim to a cell's ground and text. Single cells go on top."""
    if isinstance(value, dict):
        return 0
    return 2 if is_cell(value) else 1


def in_line(cells: list[tuple[int, int]]) -> bool:
    gaps = (sorted([abs(a[0] - b[0]), abs(a[1] - b[1])]) for a, b in pairwise(cells))
    return all(gap in ([0, 1], [0, 2]) for gap in gaps)


def first_board(values: Iterable[Any]) -> Maze | Board | None:
    boards = (value for value in values if isinstance(value, Maze | Board))
    return next((board for board in boards if max(board.rows, board.cols) <= MAX_SIZE), None)


def steps_run(yielded: list[Any], on: Ground) -> StepRun | None:
    """What a traced generator's own steps draw, if it yields such."""
    if not yielded or not isinstance(yielded[0], Step):
        return None
    try:
        return generator_run(yielded, on)
    except MazekitError:  # they have nothing to stand on
        return None
