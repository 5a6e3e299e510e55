"""Lesson 3: what the backtracker's stack holds, and keeping one's own."""

import ast
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from types import FrameType
from typing import Any

from mazekit.base.cells import Cell, apart, through
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Carve, Step
from mazekit.base.symbols import FLOOR
from mazekit.maze.backtracker import FIRST_ROOM, rooms_of
from mazekit.maze.breadth_first import distances
from mazekit.maze.generating import carve_steps
from mazekit.maze.model import Maze
from mazekit.tutor.checker.exercise import Case, Exercise, Function, Rule, Trial, called, seed_for
from mazekit.tutor.checker.values import plain
from mazekit.tutor.exercises.helpers import carving
from mazekit.tutor.exercises.helpers.maze_kinds import MAZE_KINDS
from mazekit.tutor.exercises.helpers.methods import (
    huge_maze_rule,
    huge_rule,
    own_search_rule,
    recursion_depth,
)
from mazekit.tutor.exercises.helpers.samples import any_maze, hall, odd_number, tiny_mazes
from mazekit.tutor.exercises.helpers.sketches import dug
from mazekit.ui.draw.pictures import Picture, show
from mazekit.ui.running.counting import observed
from mazekit.ui.running.source import syntax_of

CORRIDOR = 3, 201  # of 100 rooms
NO_RECURSION = "A loop, and no recursion"


def own_distances(name: str) -> dict[Cell, int]:
    maze = Maze.generate(11, 15, seed=seed_for(name))
    return distances(maze.start, maze.neighbours)


def farthest(name: str) -> int:
    return max(own_distances(name).values())


# A number can match a mistake by chance, so these say what it is, and not how it came about.
PEAK_DEPTH = Exercise(
    "peak_depth",
    lambda name: farthest(name) // 2 + 1,
    mistakes={
        "That is the number of leaps. Count the rooms, including the first and the last.": (
            lambda name: farthest(name) // 2
        ),
        "That is the depth at the green exit. Is that the deepest room?": (
            lambda name: own_distances(name)[9, 13] // 2 + 1
        ),
        "That is the number of steps on the longest path. Only rooms are on the stack.": farthest,
        "That is the number of cells on the longest path. Only rooms are on the stack.": (
            lambda name: farthest(name) + 1
        ),
        "That is the number of steps in the carving. You need the greatest depth among them.": (
            lambda name: 2 * len(rooms_of(11, 15))
        ),
        "That is the number of all the rooms. They are never all on the stack together.": (
            lambda name: len(rooms_of(11, 15))
        ),
    },
)


class Carved(list[Step]):
    """A carving's steps, which print as the short call that makes them."""

    def __init__(self, rows: int, cols: int, seed: int) -> None:
        super().__init__(carve_steps(rows, cols, seed=seed))
        self.rows, self.cols, self.seed = rows, cols, seed

    def __repr__(self) -> str:
        return f"list(carve_steps({self.rows}, {self.cols}, seed={self.seed}))"

    def __deepcopy__(self, memo: object) -> list[Step]:
        """The answer gets an ordinary list."""
        steps: list[Step] = plain(self)
        return steps


def stacks_in(steps: list[Step]) -> list[list[Cell]]:
    """The stack after each step."""
    stacks: list[list[Cell]] = [[]]
    for step in steps:
        stacks.append([*stacks[-1], step.cell] if isinstance(step, Carve) else stacks[-1][:-1])
    return stacks


def deepest_moments(steps: list[Step]) -> list[int]:
    """The numbers of the steps after which the stack has its greatest depth."""
    depths = [len(stack) for stack in stacks_in(steps)]
    greatest = max(depths)
    return [number for number, depth in enumerate(depths) if depth == greatest]


def goes_back_first(steps: list[Step]) -> bool:
    return not all(isinstance(step, Carve) for step in steps[: deepest_moments(steps)[0]])


def popped_result(answer: Function, trials: list[Trial]) -> str:
    """Is the empty list that it returns the very one that it popped its rooms from?"""
    popped = []

    def on_event(frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and function.__name__ == "pop":
            popped.append(function.__self__)

    result = observed(lambda: called(answer, *trials[0].case), on_event)
    if any(trial.result for trial in trials) or not any(result is each for each in popped):
        return ""
    return (
        "The list that you return is the stack itself, from which every room was popped again. "
        "Keep a copy, and return that."
    )


def stack_picture(stack: list[Cell], steps: Carved) -> Picture:
    leaps = all(apart(a, b) == 2 for a, b in pairwise(stack))
    route = through(tuple(stack)) if stack and leaps else []
    return show(Maze.from_steps(steps.rows, steps.cols, steps), route, marks=stack[-1:])


DEEPEST_STACK = Exercise(
    "deepest_stack",
    lambda steps: max(stacks_in(steps), key=len),
    lambda: [Carved(5, 5, 0), *(Carved(5, 7, seed) for seed in range(12))],
    random_case=lambda rng: Carved(odd_number(rng, 5, 9), odd_number(rng, 5, 11), rng.below(1000)),
    requirements={
        "The stack is deepest at the first dead end": lambda steps: not goes_back_first(steps),
        "It is deepest after the carver has gone back": goes_back_first,
        "The greatest depth is reached more than once": lambda steps: (
            len(deepest_moments(steps)) > 1
        ),
        "A large maze": [Carved(31, 31, 1)],
    },
    mistakes={
        "Those are all the rooms that were ever carved. A Backtrack takes one off the stack.": (
            lambda steps: [step.cell for step in steps if isinstance(step, Carve)]
        ),
        "That is the last of the deepest moments. The exercise asks for the first.": (
            lambda steps: max(reversed(stacks_in(steps)), key=len)
        ),
        "That goes from the top to the bottom. The exercise asks for the bottom first.": (
            lambda steps: max(stacks_in(steps), key=len)[::-1]
        ),
        "That is the depth. The exercise asks for the rooms.": (
            lambda steps: max(map(len, stacks_in(steps)))
        ),
    },
    diagnose=popped_result,
    draw=stack_picture,
    points=2,
)


def reachable(maze: Maze) -> set[Cell]:
    return set(distances(maze.start, maze.neighbours))


def recursion_fault(work: Callable[[], object]) -> str | None:
    """Do the calls go deeper and deeper along a corridor of at least 100 cells?"""
    if recursion_depth(work) < 50:
        return None
    return "Your function uses recursion. In this exercise, use a loop and a stack of your own."


REACHABLE_CELLS = Exercise(
    "reachable_cells",
    reachable,
    tiny_mazes,
    random_case=any_maze,
    requirements=MAZE_KINDS,
    mistakes={
        "The start is missing. It counts as a reachable cell too.": (
            lambda maze: reachable(maze) - {maze.start}
        ),
        "Only the start and its neighbours are found. Each round must take the next cell, look "
        "at the neighbours of that cell, and store the new ones for a later round. The "
        "`return` comes after the loop.": (lambda maze: {maze.start, *maze.neighbours(maze.start)}),
        "Your set contains the two numbers of the start, as `set(maze.start)` does. Write "
        "`{maze.start}`, with curly brackets.": lambda maze: (
            {*maze.start, *reachable(maze)} if maze.neighbours(maze.start) else set(maze.start)
        ),
        "Those are all the open cells. Some of them cannot be reached from the start.": (
            lambda maze: set(maze.find(FLOOR))
        ),
    },
    rules=[
        Rule(
            NO_RECURSION,
            (hall(1, 100),),
            lambda answer, maze: recursion_fault(lambda: called(answer, maze)),
        ),
        own_search_rule(hall(2, 3)),
        huge_maze_rule(reachable, hall(80, 80)),
    ],
    draw=lambda cells, maze: show(maze, marks=cells),
    points=2,
)


def any_way(room: Cell, before: Cell | None, ways: list[Cell]) -> list[Cell]:
    return ways


def iterative_fault(steps: Any, rows: int, cols: int, start: Cell, seed: int) -> str | None:
    return carving.backtracking_fault(steps, rows, cols, start, any_way)


def recursion_in(carver: Function, *case: Any) -> str | None:
    fault = recursion_fault(lambda: called(carver, *case))
    return fault or iterative_fault(plain(called(carver, *case)), *case)


def any_start(rng: PCG32) -> Case:
    rows, cols = carving.any_size(rng)
    return rows, cols, rng.choice(sorted(rooms_of(rows, cols))), rng.below(1000)


def drops_its_room(loop: ast.While) -> bool:
    """Does each round begin with a pop, and append no more than a step and the next room?"""
    match loop.body[0]:
        case ast.Assign(_, ast.Call(ast.Attribute(_, "pop"))):
            return ast.unparse(loop).count(".append(") <= 2
    return False


def iterative_cause(answer: Function, trials: list[Trial]) -> str:
    """A carver that removes its current room from the stack can never come back to that room."""
    tree = syntax_of(answer)
    if tree and "never carves" in (trials[0].fault or ""):
        for node in ast.walk(tree):
            if isinstance(node, ast.While) and drops_its_room(node):
                return (
                    f"Line {node.body[0].lineno} removes the current room from the stack in "
                    "every round. A room must stay there until it has no closed neighbour, so "
                    "only look at it, with `[-1]`."
                )
    return carving.early_marks(answer, trials)


any_choices = partial(carving.backtracking_choices, allowed=any_way)

ITERATIVE_CARVING = Exercise(
    "iterative_carving",
    partial(carving.backtrack, allowed=any_way),
    [(*size, start, 0) for size in carving.SIZES for start in sorted(rooms_of(*size))],
    random_case=any_start,
    requirements={
        **carving.SHAPES,
        "A start that is not (1, 1)": lambda rows, cols, start, seed: start != FIRST_ROOM,
    },
    fault=iterative_fault,
    diagnose=iterative_cause,
    rules=[
        Rule(NO_RECURSION, (*CORRIDOR, FIRST_ROOM, 0), recursion_in),
        Rule(
            carving.SEED_RULE,
            (*carving.LARGE, (5, 7), 0),
            partial(carving.chance_fault, iterative_fault, any_choices),
        ),
        huge_rule("A grid of 121 x 121 cells", iterative_fault, 121, 121, FIRST_ROOM, 1),
    ],
    draw=dug,
    board=lambda rows, cols, *_: (rows, cols),
    points=3,
)

EXERCISES = [ITERATIVE_CARVING, REACHABLE_CELLS, PEAK_DEPTH, DEEPEST_STACK]
