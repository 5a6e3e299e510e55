"""Three link judges that look right and are wrong. Each refuses some legal pairs."""

from collections import deque
from collections.abc import Iterable, Set
from functools import partial

from mazekit.base.cells import DIRECTIONS, Cell
from mazekit.base.steps import Found, Probe
from mazekit.link.judge import Judging, onward


def forgetful_search(
    a: Cell,
    b: Cell,
    blanks: Set[Cell],
    max_turns: int,
    *,
    by_direction: bool,
    retry: bool,
    order: Iterable[str] = tuple(DIRECTIONS),
) -> Judging:
    """Search, but remember too little about the lines that have been tried.

    The search remembers each cell, or with by_direction each cell and direction. With retry, it
    accepts a second arrival that has fewer turns. It tries the directions in the given order.
    """
    seen: dict[object, int] = {}
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        if probe.cell == b:
            yield probe
            yield Found(route)
            return
        for step in onward(probe, route, b, blanks, order):
            key = (step.cell, step.direction) if by_direction else step.cell
            fresh = key not in seen or (retry and step.turns < seen[key])
            if step.turns <= max_turns and fresh:
                seen[key] = step.turns
                frontier.append((step, [*route, step.cell]))
        yield probe


WRONG_JUDGES = {
    "cell_flag": partial(forgetful_search, by_direction=False, retry=False),
    "cell_turns": partial(forgetful_search, by_direction=False, retry=True),
    "direction_flag": partial(forgetful_search, by_direction=True, retry=False),
}
