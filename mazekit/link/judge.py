"""The link judge: breadth-first search over where a line is, and which way it is going."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from mazekit.base.cells import DIRECTIONS, Cell, Route, apart, beside, cell_on, heading
from mazekit.base.errors import instance, whole
from mazekit.base.steps import Found, Probe, path_found
from mazekit.link.board import BLANK, Board

ANY_TURNS = 10_000  # more than a link on the largest board can need

Judging = Iterator[Probe | Found]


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


def onward(board: Board, probe: Probe, route: Route, goal: Cell) -> Iterator[Probe]:
    """Each way that a line can grow by one cell."""
    for direction in DIRECTIONS:
        ahead = beside(probe.cell, direction)
        if (ahead in board.blanks or ahead == goal) and ahead not in route[-2:]:
            turned = probe.direction not in (None, direction)
            yield Probe(ahead, direction, probe.turns + turned)


def search_links(board: Board, a: Cell, b: Cell, max_turns: int) -> Judging:
    """Grow every line from a that could be the best one to b."""
    fewest: dict[tuple[Cell, str | None], int] = {}
    arrivals = []
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        if probe.cell == b:  # a longer line may still turn less
            arrivals.append((probe.turns, len(route), route))
        else:
            for step in onward(board, probe, route, b):
                state = (step.cell, step.direction)
                if step.turns <= max_turns and step.turns < fewest.get(state, inf):
                    fewest[state] = step.turns
                    frontier.append((step, [*route, step.cell]))
        yield probe
    if arrivals:
        yield Found(min(arrivals)[2])


def twins(board: Board, a: Cell, b: Cell) -> tuple[Cell, Cell] | None:
    """The two cells, checked, if they hold two tiles of one kind."""
    instance(board, "board", Board)
    a, b = cell_on(a, board.rows, board.cols, "a"), cell_on(b, board.rows, board.cols, "b")
    return (a, b) if a != b and board[a] == board[b] != BLANK else None


def find_link(board: Board, a: Cell, b: Cell, max_turns: int = 2) -> Link | None:
    """The link from a to b with the fewest turns and then the fewest steps, or None."""
    max_turns = whole(max_turns, "max_turns", 0, ANY_TURNS)
    pair = twins(board, a, b)
    route = path_found(search_links(board, *pair, max_turns)) if pair else None
    return link_along(route) if route else None


def link_along(route: Route) -> Link:
    """The link that follows a route of neighbouring cells."""
    triples = zip(route, route[1:], route[2:], strict=False)
    corners = [b for a, b, c in triples if heading(a, b) != heading(b, c)]
    return Link((route[0], *corners, route[-1]))
