"""The lines that a link judge drops, worked out from what it yields and what it has waiting.

A judge yields nothing for a line that it drops. But if a line could grow into a cell that an
earlier line has reached, and it never does, then the judge has dropped it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from mazekit.base.cells import DIRECTIONS, Cell, Route, beside
from mazekit.base.steps import Probe
from mazekit.base.words import counted


class Line(NamedTuple):
    """A Probe that can go in a set."""

    cell: Cell
    direction: str | None
    turns: int

    def onward(self) -> Iterator["Line"]:
        """Each way to grow by one cell, but straight back."""
        for direction in DIRECTIONS:
            ahead = beside(self.cell, direction)
            if self.direction is None or beside(ahead, self.direction) != self.cell:
                turns = self.turns if self.direction in (None, direction) else self.turns + 1
                yield Line(ahead, direction, turns)

    def in_words(self) -> str:
        return f"going {self.direction} with {counted(self.turns, 'turn')}"


class Drop(NamedTuple):
    line: Line
    earlier: Line

    def in_words(self) -> str:
        line, earlier = self
        return (
            f"Dropped at {line.cell}: a line {line.in_words()}. A line {earlier.in_words()} "
            "came first"
        )


class Lines:
    """The lines of one search, each with the line that it grew from."""

    def __init__(self, followed: Sequence[Line]) -> None:
        self._parents: dict[Line, Line | None] = {followed[0]: None}
        self.grow_by_cells = followed[0].direction is None
        for line in followed:
            self.grow_by_cells &= line in self._parents
            for ahead in line.onward():
                self._parents.setdefault(ahead, line)

    def route(self, line: Line) -> Route:
        route = [line.cell]
        while parent := self._parents.get(line):
            line = parent
            route.append(line.cell)
        return route[::-1]


class Turnover(NamedTuple):
    """How a judge's frontier differs from the step before."""

    queued: tuple[Line, ...]  # seen for the first time
    discarded: tuple[Line, ...]  # gone, without having been followed


class FrontierWatcher:
    """Compares a judge's frontier at each step with what it held before."""

    def __init__(self) -> None:
        self._seen: set[Line] = set()
        self._followed: set[Line] = set()
        self._waiting: dict[Line, None] = {}

    def turnover(self, step: Probe, frontier: Iterable[Probe | None]) -> Turnover | None:
        """None if the frontier holds anything but probes, as then its lines cannot be known."""
        waiting: dict[Line, None] = {}
        for probe in frontier:
            if probe is None or not isinstance(probe.cell, tuple):
                return None
            waiting[Line(probe.cell, probe.direction, probe.turns)] = None
        self._followed.add(Line(step.cell, step.direction, step.turns))
        queued = tuple(line for line in waiting if line not in self._seen)
        gone = (line for line in self._waiting if line not in waiting)
        discarded = tuple(line for line in gone if line not in self._followed)
        self._seen.update(queued)
        self._waiting = waiting
        return Turnover(queued, discarded)


def drops(
    followed: Sequence[Line], turnovers: Sequence[Turnover], blanks: Set[Cell], is_exhausted: bool
) -> list[list[Drop]]:
    """The lines dropped at each step. A search that stops early may not grow its last line."""
    steps = list(zip(followed, turnovers, strict=True))
    known = dict.fromkeys(each for line, (queued, _) in steps for each in (line, *queued))
    discarded = {line for each in turnovers for line in each.discarded}
    by_direction = tells_directions_apart([line for line in known if line not in discarded])
    most_turns = max(line.turns for line in followed)  # the judge allows at least so many
    arrivals: defaultdict[Cell, list[Line]] = defaultdict(list)
    found = []
    for number, (line, turnover) in enumerate(steps, start=1):
        for arrival in (line, *turnover.queued):
            if arrival.direction and arrival not in discarded:
                arrivals[arrival.cell].append(arrival)
        lost = list(turnover.discarded)
        if (line.cell in blanks or not line.direction) and (is_exhausted or number < len(steps)):
            lost += [ahead for ahead in line.onward() if ahead not in known]
        here = []
        for each in lost:
            earlier = blocker(each, arrivals[each.cell], by_direction)
            if earlier and each.turns <= most_turns:
                here.append(Drop(each, earlier))
        found.append(here)
    return found


def blocker(line: Line, arrivals: list[Line], by_direction: bool) -> Line | None:
    """The earlier arrival that shuts a line out."""
    alike = [each for each in arrivals if each.direction == line.direction]
    if by_direction or any(each.turns <= line.turns for each in alike):
        arrivals = alike
    return min(arrivals, key=lambda each: each.turns, default=None)


def tells_directions_apart(kept: Sequence[Line]) -> bool:
    """Did the judge ever let a second line into a cell, with no fewer turns than the first?"""
    fewest: dict[Cell, int] = {}
    for line in kept:
        if line.cell in fewest and line.turns >= fewest[line.cell]:
            return True
        fewest[line.cell] = line.turns
    return False
