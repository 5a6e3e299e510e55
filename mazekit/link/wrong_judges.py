"""Three link judges that look right and are wrong. Each refuses some legal pairs."""

from collections import deque
from collections.abc import Callable
from functools import partial

from mazekit.base.cells import Cell
from mazekit.base.errors import one_of, whole
from mazekit.base.steps import Found, Probe
from mazekit.link.board import Board
from mazekit.link.judge import ANY_TURNS, Judging, onward, search_links, twins


def forgetful_search(
    board: Board, a: Cell, b: Cell, max_turns: int, *, by_direction: bool, retry: bool
) -> Judging:
    """Search, remembering too little about the lines already tried."""
    seen: dict[object, int] = {}
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        if probe.cell == b:
            yield probe
            yield Found(route)
            return
        for step in onward(board, probe, route, b):
            key = (step.cell, step.direction) if by_direction else step.cell
            fresh = key not in seen or (retry and step.turns < seen[key])
            if step.turns <= max_turns and fresh:
                seen[key] = step.turns
                frontier.append((step, [*route, step.cell]))
        yield probe


JUDGES: dict[str, Callable[[Board, Cell, Cell, int], Judging]] = {
    "right": search_links,
    "cell_flag": partial(forgetful_search, by_direction=False, retry=False),
    "cell_turns": partial(forgetful_search, by_direction=False, retry=True),
    "direction_flag": partial(forgetful_search, by_direction=True, retry=False),
}


def link_steps(
    board: Board, a: Cell, b: Cell, max_turns: int = 2, *, judge: str = "right"
) -> Judging:
    """The steps of a judge: a Probe for each line tried, then Found if it accepts the pair.

    The wrong judges keep one flag a cell ("cell_flag"), the fewest turns a cell
    ("cell_turns"), or one flag a cell and direction ("direction_flag").
    Cells that do not hold twins need no search, and give no steps.
    """
    search = JUDGES[one_of(judge, "judge", JUDGES)]
    max_turns = whole(max_turns, "max_turns", 0, ANY_TURNS)
    pair = twins(board, a, b)
    return search(board, *pair, max_turns) if pair else iter(())
