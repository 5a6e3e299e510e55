"""The link judge: breadth-first search over where a line is, and which way it is going."""

from collections import deque
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from mazekit.base.cells import DIRECTIONS, Cell, Route, apart, beside, heading
from mazekit.base.steps import Found, Probe

Judging = Iterator[Probe | Found]


def onward(
    probe: Probe,
    route: Route,
    goal: Cell,
    blanks: Set[Cell],
    order: Iterable[str] = tuple(DIRECTIONS),
) -> Iterator[Probe]:
    """Each way that a line can grow by one cell."""
    for direction in order:
        ahead = beside(probe.cell, direction)
        if (ahead in blanks or ahead == goal) and ahead not in route[-2:]:
            goes_straight = probe.direction in (None, direction)
            yield Probe(ahead, direction, probe.turns if goes_straight else probe.turns + 1)


def search_links(a: Cell, b: Cell, blanks: Set[Cell], max_turns: int) -> Judging:
    """Grow every line from a that could be the best one to b."""
    # A line may reach a cell in the same direction again, but only with fewer turns than before.
    fewest: dict[tuple[Cell, str | None], int] = {}
    arrivals = []
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        if probe.cell == b:  # a longer line may still turn less
            arrivals.append((probe.turns, len(route), route))
        else:
            for step in onward(probe, route, b, blanks):
                state = (step.cell, step.direction)
                if step.turns <= max_turns and step.turns < fewest.get(state, inf):
                    fewest[state] = step.turns
                    frontier.append((step, [*route, step.cell]))
        yield probe
    if arrivals:
        yield Found(min(arrivals)[2])


@dataclass(frozen=True)
class Link:
    """A line between two tiles, given by its two ends and the corners between them."""

    corners: tuple[Cell, ...]

    @property
    def turns(self) -> int:
        return len(self.corners) - 2

    @property
    def length(self) -> int:
        return sum(apart(a, b) for a, b in pairwise(self.corners))


def link_along(route: Route) -> Link:
    """The link that follows a route of neighbouring cells."""
    triples = zip(route, route[1:], route[2:], strict=False)
    corners = [b for a, b, c in triples if heading(a, b) != heading(b, c)]
    return Link((route[0], *corners, route[-1]))
