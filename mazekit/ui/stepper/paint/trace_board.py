"""Which board a trace is drawn on, and which of its variables are painted at each step."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from types import CodeType
from typing import Any

from mazekit.base.cells import Cell, is_cell, through
from mazekit.base.errors import MazekitError
from mazekit.base.steps import Step
from mazekit.base.symbols import WALL
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import MAX_SIZE, Frame
from mazekit.ui.stepper.evidence.cells import LONGEST_ENTRY, Cells
from mazekit.ui.stepper.evidence.index_pairs import IndexPair
from mazekit.ui.stepper.evidence.sampled_values import Sighting, is_object, with_fields
from mazekit.ui.stepper.evidence.survey import Survey
from mazekit.ui.stepper.grounds import Ground, first_board_in, frame_for, size_of
from mazekit.ui.stepper.paint.generator_run import generator_run
from mazekit.ui.stepper.paint.symbols import plain_grid, with_symbols
from mazekit.ui.stepper.paint.variables import Colours, Painting
from mazekit.ui.stepper.record.history import History, value_at, values_at
from mazekit.ui.stepper.record.tracing import Call, Event, Kind, Trace, arguments_of
from mazekit.ui.stepper.run import Legend, StepRun

LONGEST_ROUND = 200  # steps
COLOUR_SAMPLES = 20  # the colours are handed out at so many steps, so that seeking changes none
SAMPLED_CELLS = 10_000  # a large board is sampled at fewer steps


class TraceBoard:
    """The board is `on`, or else a Maze or Board in the run, or else a grid that it indexes."""

    def __init__(self, trace: Trace, on: Ground) -> None:
        self._events, self._follows_variables = trace.events, on is None
        self._on = on if on is not None else first_board(trace)
        self._yielded_at = [step for step, _ in trace.yielded]
        self._steps = steps_run([value for _, value in trace.yielded], self._on)
        size = None if self._on is None else size_of(self._on)
        if self._steps and not size:
            size = self._steps.ground.rows, self._steps.ground.cols
        has_model = isinstance(self._on, Maze | Board) or self._steps is not None
        walls = self._on.find(WALL) if isinstance(self._on, Maze) and not self._steps else []
        self.survey = Survey(trace, size, has_model, set(walls))
        self.size = self.survey.size
        self._colours = Colours()
        if self.size:
            self._plain = plain_grid(*self.size)
            last = len(self._events) - 1
            samples = min(COLOUR_SAMPLES, 1 + SAMPLED_CELLS // (self.size[0] * self.size[1]))
            for step in range(last, -1, -(last // samples + 1))[::-1]:
                self._colours.hand_out(self._layers(step, self._in_view(step)))

    def painted(self, index: int) -> tuple[Frame | None, Legend]:
        if not self.size:
            return None, {}
        in_view = self._in_view(index)
        painting = Painting(*self._ground(index, in_view))
        layers = self._layers(index, in_view)
        painting.add_calls(self._route_of_calls(index))
        colours = self._colours.of(layers)
        for name in sorted(layers, key=lambda name: height_of(layers[name])):
            painting.add(name, layers[name], colours[name])
        return painting.finished()

    def _in_view(self, index: int) -> list[Sighting]:
        """This call's variables, and the collections of the other functions that wait for it."""
        flow = self.survey.flow
        found: dict[str, Sighting] = {}
        functions: set[CodeType] = set()
        shown: set[History] = set()
        for event in self._events[index].stack():
            is_waiting, code = bool(functions), event.call.code
            if code in functions:
                continue
            functions.add(code)
            for name, kept in event.variables.items():
                if is_waiting and not isinstance(kept, History | Maze | Board):
                    continue
                variable = Sighting(name, kept, flow.variable(code, name), index)
                for each in with_fields(variable, flow, index):
                    is_shown = isinstance(each.kept, History) and each.kept in shown
                    if not is_shown or (is_object(each.kept) and not is_waiting):
                        found.setdefault(each.name, each)
                    if isinstance(each.kept, History):
                        shown.add(each.kept)
        return list(found.values())

    def _ground(self, index: int, in_view: list[Sighting]) -> tuple[Frame, Legend]:
        if self._steps:
            done = min(bisect_right(self._yielded_at, index), self._steps.last)
            return self._steps.frame(done), self._steps.moments[done].legend
        if not isinstance(self._on, Maze | Board):
            return with_symbols(self._plain, self.survey.symbols(index, in_view)), {}
        if self._follows_variables:
            for each in in_view:
                is_alike = type(each.kept) is type(self._on)
                if is_alike and (each.kept.rows, each.kept.cols) == self.size:
                    return frame_for(each.kept), {}
        return frame_for(self._on), {}

    def _layers(self, index: int, in_view: list[Sighting]) -> dict[str, Cells]:
        """The cells to paint, by the name under which the legend lists them."""
        event = self._events[index]
        layers = self.survey.layers(index, in_view)
        pairs = [
            each for each in self.survey.pairs[event.call.code] if self._is_in_use(each, event)
        ]
        if pairs:
            values = values_at(event.variables, index)
            for pair in pairs:
                cell = pair.cell(values)
                if cell and (pair.line is None or cell not in layers.values()):
                    layers[pair.name] = cell
        return layers

    def _is_in_use(self, pair: IndexPair, now: Event) -> bool:
        """Two variables remain a cell after the line that uses them, until one of them changes."""
        if pair.line is None:
            return True
        event = now
        for _ in range(LONGEST_ROUND):
            if event.kind is Kind.LINE and event.line == pair.line:
                return True
            if event.before is None or not pair.variables:
                return False
            event = self._events[event.before]
            for name in pair.variables:
                if event.variables.get(name) is not now.variables.get(name):
                    return False
        return False

    def _route_of_calls(self, index: int) -> list[Cell]:
        """The cells that a recursion was called on, if each is in line with the one before."""
        stack = [each.call for each in self._events[index].stack()]
        recursive, count = Counter(call.code for call in stack).most_common(1)[0]
        if count < 2:
            return []
        arguments = [dict(self._cells_given_to(call)) for call in stack if call.code is recursive]
        for name in arguments[0]:
            cells = [each[name] for each in arguments if name in each]
            if len(cells) == count and in_line(cells):
                if cells[0] in cells[1:]:  # the newest call is about to find that it has been here
                    del cells[0]
                if len(set(cells)) == len(cells) > 1:
                    return through(tuple(cells))
        return []

    def _cells_given_to(self, call: Call) -> Iterator[tuple[str, Cell]]:
        survey, values = self.survey, {}
        for name, kept in arguments_of(self._events, call).items():
            if not isinstance(kept, History) or len(kept.keys.at(call.start)) <= LONGEST_ENTRY:
                values[name] = value_at(kept, call.start, 1)
                role = survey.flow.variable(call.code, name)
                if cell := survey.finder.coordinates(values[name], role):
                    yield name, cell
        for pair in survey.pairs[call.code]:
            if pair.line is None and (cell := pair.cell(values)):
                yield pair.name, cell


def height_of(cells: Cells) -> int:
    """A dict has first claim to a cell's ground and text. Single cells go on top."""
    if isinstance(cells, dict):
        return 0
    return 2 if is_cell(cells) else 1


def in_line(cells: list[Cell]) -> bool:
    gaps = (sorted([abs(a[0] - b[0]), abs(a[1] - b[1])]) for a, b in pairwise(cells))
    return all(gap in ([0, 1], [0, 2]) for gap in gaps)


def first_board(trace: Trace) -> Maze | Board | None:
    """One that is too large to draw is left to the survey, which says so."""
    board = first_board_in(kept for _, _, kept, _ in trace.assignments())
    return board if board and max(board.rows, board.cols) <= MAX_SIZE else None


def steps_run(yielded: list[Any], on: Ground) -> StepRun | None:
    """What a traced generator's own steps draw, if it yields such."""
    if not yielded or not isinstance(yielded[0], Step):
        return None
    try:
        return generator_run(yielded, on)
    except MazekitError:  # they have nothing to stand on
        return None
