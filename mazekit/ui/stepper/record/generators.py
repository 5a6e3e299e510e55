"""Recording anyone's generator, up to its end or to whatever goes wrong."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from types import FrameType
from typing import NamedTuple

from mazekit.base.cells import Cell
from mazekit.base.errors import MazekitError, refusal
from mazekit.base.steps import Probe, Step, StepsOn, checked
from mazekit.base.words import counted
from mazekit.link.model import Board
from mazekit.ui.running.counting import with_steps
from mazekit.ui.running.errors import explain
from mazekit.ui.running.limits import HAS_WATCHDOG, guarded
from mazekit.ui.running.source import Source, source_of
from mazekit.ui.stepper.grounds import Ground, first_board_in, size_of
from mazekit.ui.stepper.record import frontiers
from mazekit.ui.stepper.record.dropped_probes import FrontierWatcher, Turnover
from mazekit.ui.stepper.record.tracing import TRY_LESS
from mazekit.ui.stepper.run import Listing

MAX_STEPS = 100_000
SECONDS = 3
STEPS_OF_WORK = 5_000_000  # the limit where seconds cannot be enforced
ANY_SIZE = 10_000, 10_000  # with no board given, the steps themselves decide its size
MARKED = 40  # a longer frontier is not outlined on the board
PLAIN_FUNCTION = "; for a plain function, use trace(function, *args)"


@dataclass(slots=True)
class Recorded:
    """A step, and what was seen inside the generator as it yielded it."""

    step: Step
    source: Source | None = None
    listing: Listing | None = None
    waiting: Mapping[Cell, int | None] = field(default_factory=dict)  # with any known distance
    turnover: Turnover | None = None  # of a judge's frontier
    printed: int = 0  # how many characters had been printed


class Recording(NamedTuple):
    steps: list[Recorded]
    on: Ground
    ending: str  # why the run was cut short, if it was
    printed: str


def record(steps: Iterable[object], on: Ground) -> Recording:
    """Run the steps, and keep what each one did."""
    if not isinstance(steps, Iterable) or isinstance(steps, str):
        hint = "; call a generator function first" if callable(steps) else ""
        raise refusal("steps", f"a generator or a list of steps{hint}{PLAIN_FUNCTION}", steps)
    recorder = Recorder(iter(steps), on)
    work = recorder.run if HAS_WATCHDOG else partial(with_steps, recorder.run, STEPS_OF_WORK)
    error, printed = guarded(work, SECONDS)
    recorded = recorder.recorded[:MAX_STEPS]
    ending = f"Stopped after {counted(len(recorded), 'step')}. {explain(error)}" if error else ""
    if len(recorder.recorded) > MAX_STEPS:
        ending = f"Stopped after {MAX_STEPS} steps, the most that are kept. {TRY_LESS}"
    return Recording(recorded, recorder.on, ending, printed)


def ground_of(steps: Iterator[object]) -> Ground:
    """The maze or board that some steps name, or that their generator was called with."""
    if isinstance(steps, StepsOn):
        ground: Ground = steps.ground
        return ground
    frames = frontiers.frames_of(steps)
    return first_board_in(frames[0].f_locals.values()) if frames else None


class Recorder:
    """Takes steps from a generator, and looks inside it after each."""

    def __init__(self, steps: Iterator[object], on: Ground) -> None:
        self.on = ground_of(steps) if on is None else on
        self.recorded: list[Recorded] = []
        self._steps = steps
        self._size = ANY_SIZE if self.on is None else size_of(self.on)
        self._sources: dict[tuple[object, int], Source | None] = {}
        self._watcher = FrontierWatcher()

    def run(self) -> None:
        for step in islice(self._steps, MAX_STEPS + 1):
            frames = frontiers.frames_of(self._steps)
            source = self._source(frames[-1]) if frames else None
            each = Recorded(self._checked(step, frames, source), source, printed=sys.stdout.tell())
            if frames:
                self._look_inside(each, frames)
            self.recorded.append(each)

    def _source(self, frame: FrameType) -> Source | None:
        if (key := (frame.f_code, frame.f_lineno)) not in self._sources:
            source = source_of(frame.f_code)
            self._sources[key] = source and source._replace(lit=frame.f_lineno)
        return self._sources[key]

    def _checked(self, step: object, frames: list[FrameType], source: Source | None) -> Step:
        """The step; or an error that names the line which yielded it."""
        try:
            return checked(step, *self._size, ring=1 if isinstance(self.on, Board) else 0)
        except MazekitError as error:
            problem = str(error)
        if isinstance(step, Iterator):
            problem = "It yielded a whole generator. Write `yield from` to pass on its steps."
        elif not frames and not isinstance(step, Step):
            problem += PLAIN_FUNCTION
        if source and source.lit:
            text = source.lines[source.lit - source.first].strip()
            problem += f"\nIn {frames[-1].f_code.co_name}, line {source.lit}: {text}"
        raise MazekitError(problem)

    def _look_inside(self, each: Recorded, frames: list[FrameType]) -> None:
        if not (frontier := frontiers.frontier_of(frames[-1])):
            each.listing = frontiers.calls_listing(frames)
            return
        name, items = frontier
        each.listing = frontiers.frontier_listing(name, items)
        if name != "stack" and len(items) <= MARKED:
            each.waiting = frontiers.waiting_cells(items)
        if isinstance(each.step, Probe):
            each.turnover = self._watcher.turnover(each.step, map(frontiers.probe_in, items))
