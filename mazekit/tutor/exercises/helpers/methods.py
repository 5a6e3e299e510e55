"""Watching how an answer works, for the tasks that ask for a particular method."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from types import CodeType, FrameType

from mazekit.base.cells import Cell
from mazekit.link.judge import onward
from mazekit.link.moves import in_reach
from mazekit.link.queries import find_link, legal_moves, link_steps, solve_board
from mazekit.maze.breadth_first import breadth_first
from mazekit.maze.flat import search_flat
from mazekit.maze.model import Maze
from mazekit.maze.other_searches import a_star, depth_first
from mazekit.maze.queries import search_steps, shortest_path
from mazekit.tutor.checker.exercise import Function, Rule, called
from mazekit.tutor.checker.trials import SECONDS_FOR_A_CASE
from mazekit.tutor.checker.values import difference, plain
from mazekit.ui.running.counting import observed, with_steps
from mazekit.ui.running.limits import OutOfTime

CALLS_FOR_A_CELL = 10  # of `neighbours`: more than any way of writing one search needs
#: The public searches, and those that do their work.
OUR_SEARCHES: list[Function] = [
    breadth_first,
    search_steps,
    shortest_path,
    depth_first,
    a_star,
    search_flat,
]
OUR_SEARCHES += [find_link, legal_moves, link_steps, solve_board, onward, in_reach]


def deepest_calls(work: Callable[[], object]) -> Counter[CodeType]:
    """For each function that the work calls, the most calls of it that are open at one time."""
    open_calls, deepest = Counter[CodeType](), Counter[CodeType]()

    def on_event(frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        if event == "call":
            open_calls[code] += 1
            deepest[code] = max(deepest[code], open_calls[code])
        elif event == "return":
            open_calls[code] -= 1

    observed(work, on_event)
    return deepest


def recursion_depth(work: Callable[[], object]) -> int:
    """The most calls of any one function that are open at one time. It is 1 without recursion."""
    return max(deepest_calls(work).values())


def borrowed_search(answer: Function, *case: object) -> str | None:
    """The fault of an answer that leaves the search to mazekit."""
    calls = deepest_calls(lambda: called(answer, *case))
    if not any(search.__code__ in calls for search in OUR_SEARCHES):
        return None
    return (
        "Your results come from one of mazekit's own searches. In this "
        "exercise you write the search yourself."
    )


def own_search_rule(*case: object) -> Rule:
    return Rule("The search is your own", case, borrowed_search)


def huge_rule(title: str, fault: Callable[..., str | None], *case: object) -> Rule:
    """A case so large that a correct answer may be too slow for it, or recurse too deeply.

    The task does not forbid that, so only a wrong result breaks this rule.
    """

    def broken(answer: Function, *case: object) -> str | None:
        try:
            result = with_steps(lambda: called(answer, *case), seconds=SECONDS_FOR_A_CASE).result
        except (OutOfTime, RecursionError):
            return None
        return fault(plain(result), *case)

    return Rule(title, case, broken)


def huge_maze_rule(right: Function, *case: object) -> Rule:
    return huge_rule("A large maze", lambda result, *case: difference(result, right(*case)), *case)


def watched(maze: Maze) -> tuple[Maze, Counter[Cell]]:
    """A copy of the maze, and a running count of the calls of its neighbours for each cell."""
    copy, calls = replace(maze), Counter[Cell]()

    def neighbours(cell: Cell) -> list[Cell]:
        found = maze.neighbours(cell)
        calls[cell[0], cell[1]] += 1
        return found

    vars(copy)["neighbours"] = neighbours
    return copy, calls
