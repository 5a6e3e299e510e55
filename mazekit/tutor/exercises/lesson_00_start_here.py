"""Lesson 0: a first answer to check."""

from mazekit.base.cells import DIRECTIONS, Route, apart, beside, through
from mazekit.base.pcg import PCG32
from mazekit.tutor.checker.exercise import Case, Exercise
from mazekit.tutor.exercises.helpers.samples import directions_in, number


def any_path(rng: PCG32) -> Case:
    """A random walk, which may come back to a cell."""
    path = [(number(rng, 0, 9), number(rng, 0, 9))]
    for _ in range(rng.below(25)):
        around = [beside(path[-1], direction) for direction in DIRECTIONS]
        path.append(rng.choice([cell for cell in around if min(cell) >= 0]))
    return (path,)


def is_straight(path: Route) -> bool:
    return len(directions_in(path)) == 1


COUNT_STEPS = Exercise(
    "count_steps",
    lambda path: len(path[1:]),
    [([(1, 1), (1, 2)],), ([(1, 1)],), ([(1, 1), (1, 2), (1, 1)],)],
    random_case=any_path,
    requirements={
        "A path with only one cell": lambda path: len(path) == 1,
        "A path that goes straight": is_straight,
        "A path that turns": lambda path: len(directions_in(path)) > 1,
        "A path that visits a cell twice": lambda path: len(set(path)) < len(path),
        "A long path": [
            through(((0, 0), (0, 150), (150, 150))),
            through(((150, 9), (0, 9), (0, 0), (90, 0))),
        ],
    },
    mistakes={
        "Your function counts the cells. You start on the first cell, so it needs no step.": len,
        "That is always one too few. Every cell except the first is reached by a step.": (
            lambda path: len(path) - 2
        ),
        "That is the distance between the two ends. A path can be longer than that.": (
            lambda path: apart(path[0], path[-1])
        ),
        "That compares only the first cell with the last. Every cell of the path after the first "
        "is one step.": lambda path: sum(path[-1]) - sum(path[0]),
        "That counts each cell only once. A path may come back to a cell.": (
            lambda path: len(set(path)) - 1
        ),
    },
)

EXERCISES = [COUNT_STEPS]
