"""Lesson 4: tables of distances. These tasks bound an answer's work, so that is counted."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

from mazekit.base.cells import Cell, is_cell
from mazekit.base.pcg import PCG32
from mazekit.base.symbols import FLOOR
from mazekit.maze.breadth_first import distances
from mazekit.maze.model import Maze
from mazekit.maze.queries import shortest_path
from mazekit.tutor.checker.exercise import Case, Exercise, Function, Rule, called
from mazekit.tutor.checker.values import as_tuples, difference, plain, short
from mazekit.tutor.exercises.helpers.maze_kinds import (
    HUGE_MAZE,
    LARGE_MAZES,
    MAZE_KINDS,
    has_cycle,
    has_unreachable_cells,
    starts_elsewhere,
)
from mazekit.tutor.exercises.helpers.methods import (
    CALLS_FOR_A_CELL,
    huge_maze_rule,
    own_search_rule,
    watched,
)
from mazekit.tutor.exercises.helpers.samples import any_maze, hall, number, tiny_mazes
from mazekit.tutor.exercises.helpers.sketches import just_the_maze
from mazekit.ui.draw.pictures import show
from mazekit.ui.running.counting import OutOfSteps, with_steps

Table = dict[Cell, int]

BLIND_STEPS = 100_000  # enough to search a small hall many times
ONE_SEARCH = "The task allows one search, which takes each cell from the queue about once."
USES_A_STACK = (
    "Those are the distances that a stack finds. A queue removes its oldest cell, with `popleft()`."
)


def from_start(maze: Maze) -> Table:
    return distances(maze.start, maze.neighbours)


def around(maze: Maze, layer: list[Cell]) -> list[Cell]:
    """The neighbours of each cell of the layer. A cell that touches two of them comes twice."""
    return [neighbour for cell in layer for neighbour in maze.neighbours(cell)]


def layer_case(maze: Maze, steps: int) -> Case:
    """A search that has found every cell within so many steps of the start."""
    distance = from_start(maze)
    layer = [cell for cell in distance if distance[cell] == steps]
    return maze, layer, {cell for cell in distance if distance[cell] <= steps}


def any_layer(rng: PCG32) -> Case:
    maze = any_maze(rng)
    return layer_case(maze, rng.choice(list(from_start(maze).values())))


def shares_a_new_neighbour(maze: Maze, layer: list[Cell], seen: set[Cell]) -> bool:
    new_cells = [cell for cell in around(maze, layer) if cell not in seen]
    return len(set(new_cells)) < len(new_cells)


NEXT_LAYER = Exercise(
    "next_layer",
    lambda maze, layer, seen: set(around(maze, layer)) - seen,
    lambda: [
        layer_case(hall(*size), steps) for size in [(1, 3), (2, 2), (3, 3)] for steps in range(3)
    ],
    random_case=any_layer,
    requirements={
        "The layer is only the start": lambda maze, layer, seen: len(seen) == 1,
        "Some neighbours have been seen already": lambda maze, layer, seen: len(seen) > 1,
        "A layer with several cells": lambda maze, layer, seen: len(layer) > 1,
        "Two cells have the same new neighbour": shares_a_new_neighbour,
        "There is no next layer": lambda maze, layer, seen: seen.issuperset(around(maze, layer)),
        "A large layer": [layer_case(hall(19, 23), 20)],
    },
    mistakes={
        "Cells that are in `seen` are included. They belong to an earlier layer.": (
            lambda maze, layer, seen: set(around(maze, layer))
        ),
        "Only the neighbours of the first cell of the layer are there. Is `return` inside the "
        "loop?": lambda maze, layer, seen: set(around(maze, layer[:1])) - seen,
    },
    draw=lambda cells, maze, layer, seen: show(maze, marks=cells, labels=dict.fromkeys(layer, "o")),
)


def downhill_fault(result: Any, maze: Maze, distance: Table, cell: Cell) -> str | None:
    path, returned = as_tuples(result), f"Your function returned {short(result)}"
    if not isinstance(path, tuple) or not all(map(is_cell, path)):
        return f"{returned}, which is not a list of cells."
    if path[:1] == (maze.start,) and path[-1] == cell != maze.start:
        return (
            f"{returned}, which begins at the start. It should begin at {cell}, and end at the "
            "start."
        )
    if path[:1] != (cell,):
        return f"{returned}. The path should begin with {cell} itself."
    for a, b in pairwise(path):
        if b not in maze.neighbours(a) or distance[b] != distance[a] - 1:
            return (
                f"{returned}. The step from {a} to {b} is not to a neighbour whose distance is "
                "1 less."
            )
    if path[-1] != maze.start:
        return (
            f"{returned}, which ends at {path[-1]}, whose distance is {distance[path[-1]]}. The "
            f"path should end with the start, {maze.start}, whose distance is 0."
        )
    return None


def searching_again(answer: Function, maze: Maze, distance: Table, cell: Cell) -> str | None:
    copy, calls = watched(maze)
    path = plain(called(answer, copy, distance, cell))
    if fault := downhill_fault(path, maze, distance, cell):
        return fault
    useless = {each: object() for each in reversed(distance)}
    with suppress(Exception, OutOfSteps):  # an answer that reads the distances is lost with these
        blind = with_steps(lambda: called(answer, maze, useless, cell), BLIND_STEPS).result
        if not downhill_fault(plain(blind), maze, distance, cell):
            return (
                "Your function finds its path even when `distance` contains no numbers, so it "
                "searches again. Follow the distances instead."
            )
    if len(calls) > 4 * len(path):
        return (
            f"Your function asked for the neighbours of {len(calls)} cells, for a path of "
            f"{len(path)}. Follow the distances, and do not search again."
        )
    return None


def from_the_exit(maze: Maze) -> Case:
    return maze, from_start(maze), maze.exit


def tiny_walks() -> Iterator[Case]:
    yield from (from_the_exit(maze) for maze in tiny_mazes() if shortest_path(maze))
    yield hall(1, 2), from_start(hall(1, 2)), (1, 1)


def any_walk(rng: PCG32) -> Case:
    maze = any_maze(rng)
    distance = from_start(maze)
    return maze, distance, rng.choice(list(distance))


WALK_DOWNHILL = Exercise(
    "walk_downhill",
    lambda maze, distance, cell: shortest_path(maze, cell, maze.start),
    tiny_walks,
    random_case=any_walk,
    requirements={
        "A maze with no cycle": lambda maze, distance, cell: not has_cycle(maze),
        "A maze with a cycle": has_cycle,
        "The cell is the start itself": lambda maze, distance, cell: cell == maze.start,
        "The cell is not the exit": lambda maze, distance, cell: cell != maze.exit,
        "A start that is not (1, 1)": starts_elsewhere,
        "A very long path": [from_the_exit(maze) for maze in LARGE_MAZES],
    },
    fault=downhill_fault,
    rules=[
        Rule(
            "It uses the distances, and does not search",
            from_the_exit(hall(11, 11)),
            searching_again,
        )
    ],
    draw=lambda path, maze, distance, cell: show(maze, path, labels=distance),
)


def spread(maze: Maze, sources: list[Cell], take: Callable[..., Cell] = deque.popleft) -> Table:
    distance, frontier = dict.fromkeys(sources, 0), deque(sources)
    while frontier:
        cell = take(frontier)
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance


def marked_on_leaving(maze: Maze, sources: list[Cell]) -> Table:
    distance, frontier = {}, deque((cell, 0) for cell in sources)
    while frontier:
        cell, steps = frontier.popleft()
        distance[cell] = steps
        frontier += [(ahead, steps + 1) for ahead in maze.neighbours(cell) if ahead not in distance]
    return distance


MAZE_DISTANCES = Exercise(
    "maze_distances",
    from_start,
    tiny_mazes,
    random_case=partial(any_maze, largest=6),
    requirements=MAZE_KINDS,
    mistakes={
        USES_A_STACK: lambda maze: spread(maze, [maze.start], deque.pop),
        "The search begins at (0, 0). It must begin at `maze.start`.": (
            lambda maze: spread(maze, [(0, 0)])
        ),
        "Every distance is 1 too large. The distance of the start is 0.": (
            lambda maze: {cell: steps + 1 for cell, steps in from_start(maze).items()}
        ),
        "Only the start and its neighbours are found. Each round must take the next cell, look "
        "at the neighbours of that cell, and store the new ones for a later round. The "
        "`return` comes after the loop.": (
            lambda maze: {cell: steps for cell, steps in from_start(maze).items() if steps <= 1}
        ),
        "Every cell except the start has the distance 1. A new cell's distance is 1 more than "
        "that of the cell from which it was found.": (
            lambda maze: {cell: min(steps, 1) for cell, steps in from_start(maze).items()}
        ),
    },
    rules=[own_search_rule(hall(2, 3)), huge_maze_rule(from_start, HUGE_MAZE)],
    draw=lambda distance, maze: show(maze, labels=distance),
    points=3,
)


def one_after_another(maze: Maze, sources: list[Cell]) -> Table:
    """Each cell's distance from the last source that can reach it."""
    return {cell: steps for source in sources for cell, steps in spread(maze, [source]).items()}


def many_searches(answer: Function, maze: Maze, sources: list[Cell]) -> str | None:
    copy, calls = watched(maze)
    result, with_all = with_steps(lambda: called(answer, copy, sources))
    if fault := difference(plain(result), spread(maze, sources)):
        return fault
    if calls.total() > CALLS_FOR_A_CELL * len(result):
        return (
            "The distances are correct, but your function called `neighbours` "
            f"{calls.total():,} times for {len(result)} cells. {ONE_SEARCH}"
        )
    with_one = with_steps(lambda: called(answer, copy, sources[:1])).steps
    if with_all > len(sources) / 3 * with_one:
        return (
            f"The distances are correct, but {len(sources)} sources need "
            f"{with_all / with_one:.0f} times the work of one. {ONE_SEARCH}"
        )
    return None


def tiny_fires() -> Iterator[Case]:
    for maze in tiny_mazes():
        yield maze, [maze.exit]
        yield maze, [maze.start, maze.exit]


def any_fire(rng: PCG32) -> Case:
    maze = any_maze(rng, largest=6)
    return maze, rng.shuffled(maze.find(FLOOR))[: number(rng, 1, 5)]


BFS_DISTANCES = Exercise(
    "bfs_distances",
    spread,
    tiny_fires,
    random_case=any_fire,
    requirements={
        "One source": lambda maze, sources: len(sources) == 1,
        "Two sources": lambda maze, sources: len(sources) == 2,
        "More than two sources": lambda maze, sources: len(sources) > 2,
        "A maze with a cycle": has_cycle,
        "Some open cells are cut off from the others": has_unreachable_cells,
        "A large maze": [(maze, [maze.start, maze.exit]) for maze in LARGE_MAZES],
    },
    mistakes={
        USES_A_STACK: lambda maze, sources: spread(maze, sources, deque.pop),
        "Those are the distances from the first source alone. Every source belongs in the queue "
        "from the beginning.": lambda maze, sources: spread(maze, sources[:1]),
        "A cell is marked too late: on leaving the queue, and not on joining it. So it can join "
        "twice, and get a second, larger distance.": marked_on_leaving,
        "Those are the distances from the start, and not from the sources.": (
            lambda maze, sources: from_start(maze)
        ),
        "The start is treated as a source too. Use only the cells in `sources`.": (
            lambda maze, sources: spread(maze, [maze.start, *sources])
        ),
        "Each cell has its distance from the last source, and not from the nearest.": (
            one_after_another
        ),
        "Every distance is one too large. A source starts at 0.": (
            lambda maze, sources: {cell: n + 1 for cell, n in spread(maze, sources).items()}
        ),
    },
    rules=[
        Rule(
            "One search for all the sources",
            (hall(2, 50), [(1, col) for col in range(1, 31)]),
            many_searches,
            ONE_SEARCH,
        ),
        huge_maze_rule(spread, HUGE_MAZE, [HUGE_MAZE.start]),
    ],
    draw=lambda distance, maze, sources: show(maze, marks=sources, labels=distance),
    points=2,
)


@lru_cache(maxsize=1000)
def shortest_count(maze: Maze) -> int:
    distance, ways = from_start(maze), Counter({maze.start: 1})
    for cell in list(distance)[1:]:
        ways[cell] = sum(ways[n] for n in maze.neighbours(cell) if distance[n] < distance[cell])
    return ways[maze.exit]


def last_steps(maze: Maze) -> int:
    distance = from_start(maze)
    around = maze.neighbours(maze.exit) if maze.exit in distance else []
    return sum(distance[cell] < distance[maze.exit] for cell in around)


COUNT_SHORTEST = Exercise(
    "count_shortest",
    shortest_count,
    tiny_mazes,
    random_case=any_maze,
    requirements={
        "One shortest path": lambda maze: shortest_count(maze) == 1,
        "No path": lambda maze: shortest_count(maze) == 0,
        "Two shortest paths": lambda maze: shortest_count(maze) == 2,
        "More than two shortest paths": lambda maze: shortest_count(maze) > 2,
        "A large maze": LARGE_MAZES,
    },
    mistakes={
        "Your function never counts more than one path. A cell can be reached from several "
        "neighbours that are equally near, and their counts add up.": lambda maze: min(
            shortest_count(maze), 1
        ),
        "Each way into the exit adds 1. It should add the number of paths to that neighbour.": (
            last_steps
        ),
        "That is the length of a shortest path. The exercise asks how many there are.": (
            lambda maze: from_start(maze).get(maze.exit, 0)
        ),
    },
    rules=[
        Rule(
            "Millions of shortest paths",
            (hall(13, 13),),
            lambda answer, maze: difference(plain(called(answer, maze)), shortest_count(maze)),
            "This hall has millions of shortest paths. Add up their numbers, and do not follow "
            "each one.",
        ),
        huge_maze_rule(shortest_count, HUGE_MAZE),
    ],
    draw=just_the_maze,
    points=3,
)

EXERCISES = [MAZE_DISTANCES, WALK_DOWNHILL, BFS_DISTANCES, NEXT_LAYER, COUNT_SHORTEST]
