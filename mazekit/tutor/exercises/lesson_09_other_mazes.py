"""Lesson 9: A*, another way to carve, and mazes that bend the rules."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import permutations
from typing import Any

from mazekit.base.cells import DIRECTIONS, Cell, apart, beside, heading
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Carve
from mazekit.base.symbols import DOORS, FLOOR, PORTALS, TRAP, WALL
from mazekit.maze.backtracker import FIRST_ROOM, rooms_of
from mazekit.maze.breadth_first import distances
from mazekit.maze.model import Maze
from mazekit.maze.other_generators import next_to
from mazekit.tutor.checker.exercise import Case, Exercise, Function, Rule, Trial, called
from mazekit.tutor.checker.values import MinorFault, difference, plain
from mazekit.tutor.exercises.helpers import carving
from mazekit.tutor.exercises.helpers.maze_kinds import HUGE_MAZE, LARGE_MAZES
from mazekit.tutor.exercises.helpers.methods import (
    CALLS_FOR_A_CELL,
    huge_maze_rule,
    own_search_rule,
    watched,
)
from mazekit.tutor.exercises.helpers.samples import any_maze, hall, scattered_maze, tiny_mazes
from mazekit.tutor.exercises.helpers.sketches import dug, just_the_maze
from mazekit.ui.draw.pictures import show

Move = tuple[Cell, Cell]

FEW_CELLS = "It expands no more cells than A* needs"
ONLY_IF_SHORTER = "A cell must join the frontier again only if the new way to it is shorter."


def any_two_cells(rng: PCG32) -> Case:
    return (rng.below(9), rng.below(12)), (rng.below(9), rng.below(12))


MANHATTAN_DISTANCE = Exercise(
    "manhattan_distance",
    apart,
    [((1, 1), (3, 4)), ((3, 4), (1, 1)), ((1, 4), (3, 1)), ((2, 2), (2, 2))],
    random_case=any_two_cells,
    requirements={
        "b is below a, and to its right": lambda a, b: b[0] > a[0] and b[1] > a[1],
        "b is above a, and to its left": lambda a, b: b[0] < a[0] and b[1] < a[1],
        "One difference is positive, and one negative": lambda a, b: (
            (b[0] - a[0]) * (b[1] - a[1]) < 0
        ),
        "The same row, or the same column": lambda a, b: a[0] == b[0] or a[1] == b[1],
        "Cells that are far apart": [
            ((1, 999), (500, 3)),
            ((0, 0), (100, 100)),
            ((700, 400), (2, 5)),
        ],
    },
    mistakes={
        "A difference can be negative. Apply `abs` to each of the two differences.": (
            lambda a, b: (b[0] - a[0]) + (b[1] - a[1])
        ),
        "A difference can be negative. Apply `abs` to both differences.": (
            lambda a, b: (a[0] - b[0]) + (a[1] - b[1])
        ),
        "The two differences can cancel each other. Apply `abs` to each before you add them.": (
            lambda a, b: abs((a[0] - b[0]) + (a[1] - b[1]))
        ),
        "That subtracts each cell's column from its own row. Subtract row from row, and column "
        "from column.": lambda a, b: abs(a[0] - a[1]) + abs(b[0] - b[1]),
    },
)


@lru_cache(maxsize=1000)
def steps_to_exit(maze: Maze) -> int | None:
    return distances(maze.start, maze.neighbours).get(maze.exit)


def first_distance_only(maze: Maze) -> int | None:
    """What A* finds if it never replaces a cell's distance with a shorter one."""
    distance, frontier = {maze.start: 0}, [(0, maze.start)]
    while frontier:
        _, cell = heappop(frontier)
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                heappush(frontier, (distance[ahead] + apart(ahead, maze.exit), ahead))
    return distance.get(maze.exit)


def estimate_only(maze: Maze) -> int | None:
    """What a greedy search finds, whose priority leaves out the steps that it has taken."""
    distance, frontier = {maze.start: 0}, [(0, maze.start)]
    while frontier:
        _, cell = heappop(frontier)
        if cell == maze.exit:
            return distance[cell]
        for ahead in maze.neighbours(cell):
            if ahead not in distance or distance[cell] + 1 < distance[ahead]:
                distance[ahead] = distance[cell] + 1
                heappush(frontier, (apart(ahead, maze.exit), ahead))
    return None


def wasted_work(answer: Function, maze: Maze) -> str | None:
    """A* never expands a cell whose distance plus estimate is more than the shortest path."""
    copy, calls = watched(maze)
    if fault := difference(plain(called(answer, copy)), steps_to_exit(maze)):
        return fault
    if not calls:
        return "Use `maze.neighbours(cell)`, so that the checker can see which cells you expand."
    distance = distances(maze.start, maze.neighbours)
    needed = [
        cell for cell in distance if distance[cell] + apart(cell, maze.exit) <= distance[maze.exit]
    ]
    if calls.total() > CALLS_FOR_A_CELL * len(needed):
        return (
            "The result for this maze is correct, but your function called `neighbours` "
            f"{calls.total():,} times, for only {len(calls)} different cells. {ONLY_IF_SHORTER}"
        )
    if len(calls) <= len(needed):
        return None
    return (
        f"The result for this maze is correct, but your function expanded {len(calls)} cells, "
        f"and A* needs at most {len(needed)}. Always take the cell with the smallest distance "
        "plus estimate, and stop at the exit. A neighbour's estimate is the Manhattan distance "
        "from that neighbour to `maze.exit`."
    )


#: In these, a search that trusts its estimate too much, or keeps only the first distance that
#: it finds for a cell, takes a longer way.
MISLEADING = [
    "E#...\n....S",
    ".S\n..\n..\n#.\nE.",
    "E#....\n......\n.....S",
    ".......\n....##E\n.S.....",
    "#...##\n......\n......\n.....#\nS#.#.#\n...#E.",
]
ACROSS_A_HALL = replace(hall(9, 13), start=(5, 4), exit=(5, 11))
AROUND_A_WALL = ACROSS_A_HALL.with_symbols({(4, 8): WALL, (5, 8): WALL, (6, 8): WALL})

A_STAR_STEPS = Exercise(
    "a_star_steps",
    steps_to_exit,
    lambda: [*tiny_mazes(), *(Maze.from_text(text, format="mazekit") for text in MISLEADING)],
    random_case=any_maze,
    requirements={
        "No wall makes the path longer": lambda maze: (
            steps_to_exit(maze) == apart(maze.start, maze.exit)
        ),
        "The path must go around walls": lambda maze: (
            steps_to_exit(maze) not in (None, apart(maze.start, maze.exit))
        ),
        "The exit cannot be reached": lambda maze: steps_to_exit(maze) is None,
        "A large maze": LARGE_MAZES,
    },
    mistakes={
        "That is the Manhattan distance, which ignores the walls. Return the number of steps on "
        "the path that the search found.": lambda maze: apart(maze.start, maze.exit),
        "Your function behaves like a search that keeps the first distance of each cell. Also "
        "update a neighbour when you find a shorter way to it.": first_distance_only,
        "Your function behaves like a search whose priority is only the estimate. The priority "
        "must be the distance from the start plus the estimate.": estimate_only,
        "Every result is 1 too large. The distance of the start is 0.": (
            lambda maze: (steps := steps_to_exit(maze)) and steps + 1
        ),
    },
    rules=[
        own_search_rule(ACROSS_A_HALL),
        Rule(FEW_CELLS, (ACROSS_A_HALL,), wasted_work),
        Rule(FEW_CELLS, (AROUND_A_WALL,), wasted_work),
        Rule(FEW_CELLS, (hall(8, 8),), wasted_work),
        huge_maze_rule(steps_to_exit, HUGE_MAZE),
    ],
    draw=just_the_maze,
    points=3,
)


def binary_tree_fault(steps: Any, rows: int, cols: int, seed: int) -> str | None:
    if fault := carving.tree_fault(steps, rows, cols, FIRST_ROOM):
        return fault
    for carve in carving.carves_in(steps):
        if carve.came_from and carve.came_from > carve.cell:
            return f"Your code joins {carve.cell} to {carve.came_from}, which is not above or left."
    return None


def sides_taken(carves: list[Carve]) -> dict[Cell, str]:
    """For each room that has a choice, the side to which it is joined."""
    return {c.cell: heading(c.cell, c.came_from) for c in carves if c.came_from and min(c.cell) > 1}


def side_choices(carves: list[Carve]) -> list[carving.Choice]:
    return [(side, "left" if side == "up" else "up") for side in sides_taken(carves).values()]


def shared_choice(carver: Function, *case: int) -> str | None:
    """Do whole rows or columns make one choice between them?"""
    sides = sides_taken(carving.carves_in(plain(called(carver, *case))))
    for axis, line in enumerate(["row", "column"]):
        choices = {(room[axis], side) for room, side in sides.items()}
        if len(choices) == len({room[axis] for room in sides}):
            return f"All the rooms of a {line} choose the same side. Each needs its own choice."
    return None


def any_binary_tree(rows: int, cols: int, seed: int) -> Iterator[Carve]:
    rng, rooms = PCG32(seed), rooms_of(rows, cols)
    for room in sorted(rooms):
        earlier = [other for other in next_to(room, rooms) if other < room]
        yield Carve(room, rng.choice(earlier) if earlier else None)


BINARY_TREE = Exercise(
    "binary_tree",
    any_binary_tree,
    [(*size, seed) for size in carving.SIZES for seed in range(3)],
    random_case=lambda rng: (*carving.any_size(rng), rng.below(1000)),
    requirements={**carving.SHAPES, "A large grid": carving.LARGE_CASES},
    fault=binary_tree_fault,
    rules=[
        Rule(
            carving.SEED_RULE,
            (*carving.LARGE, 0),
            partial(carving.chance_fault, binary_tree_fault, side_choices),
        ),
        Rule(carving.SEED_RULE, (*carving.LARGE, 0), shared_choice),
    ],
    draw=dug,
    board=lambda rows, cols, *_: (rows, cols),
)


def all_moves(maze: Maze) -> set[Move]:
    return {(a, b) for a in distances(maze.start, maze.neighbours) for b in maze.neighbours(a)}


def one_way(maze: Maze) -> set[Move]:
    return {(a, b) for a, b in all_moves(maze) if a not in maze.neighbours(b)}


def one_way_fault(moves: Any, maze: Maze) -> str | None:
    """A pair may come twice, as two traps beside a cell both lead to the start."""
    fault = difference(moves, one_way(maze))
    return None if isinstance(fault, MinorFault) else fault


def any_furnished_maze(rng: PCG32) -> Maze:
    maze = scattered_maze(rng, 5, rng.choice(["......##!<>^v", "..........####!<>^v"]))
    free = rng.shuffled(cell for cell in maze.find(FLOOR) if cell not in (maze.start, maze.exit))
    portals = "1122"[: 2 * min(rng.below(3), len(free) // 2)]
    return maze.with_symbols(dict(zip(free, portals, strict=False)))


ONE_WAY_MOVES = Exercise(
    "one_way_moves",
    one_way,
    lambda: [
        Maze.from_text(text, format="mazekit")
        for text in ("S.E", "S>E", "S<E", "SE>.", "S.>.E", "S1#1E", "S.!\n..E", "S.#\n.v#\n..E")
    ],
    random_case=any_furnished_maze,
    requirements={
        "An ordinary maze": lambda maze: maze.is_plain,
        "A maze with doors": lambda maze: maze.find("".join(DOORS)),
        "A maze with portals": lambda maze: maze.find(PORTALS),
        "A maze with traps": lambda maze: maze.find(TRAP),
        "A large maze": [LARGE_MAZES[0].with_symbols({(5, 57): "!", (3, 41): "9", (1, 51): "9"})],
    },
    mistakes={
        "Each pair is in the wrong order. Return (from, to).": (
            lambda maze: {(b, a) for a, b in one_way(maze)}
        ),
        "Those are all the moves. Keep only those that no single move reverses.": all_moves,
        "Those are the moves that can be reversed. The exercise asks for the others.": (
            lambda maze: all_moves(maze) - one_way(maze)
        ),
        "Only moves from ordinary open cells are included. A player can stand on a door or a "
        "portal too.": (lambda maze: {(a, b) for a, b in one_way(maze) if maze[a] == FLOOR}),
    },
    fault=one_way_fault,
    draw=lambda moves, maze: show(maze, marks=[cell for move in moves for cell in move]),
    points=2,
)


@lru_cache(maxsize=1000)
def hammered(maze: Maze) -> int | None:
    """The fewest steps to a wall, through it, and on to the exit; or else with no blow at all."""
    there, back = distances(maze.start, maze.neighbours), distances(maze.exit, maze.neighbours)
    lengths = [there[maze.exit]] if maze.exit in there else []
    for wall in maze.find(WALL):
        around = [beside(wall, direction) for direction in DIRECTIONS]
        lengths += [
            there[a] + 2 + back[b] for a in around if a in there for b in around if b in back
        ]
    return min(lengths, default=None)


def hammer_helps(maze: Maze) -> bool:
    return hammered(maze) != steps_to_exit(maze)


def hammered_with_one_flag(order: tuple[str, ...], maze: Maze) -> int | None:
    """What a search finds that enters each cell once, with the hammer or without."""
    distance, frontier = {maze.start: 0}, deque([(maze.start, True)])
    while frontier:
        cell, has_hammer = frontier.popleft()
        for row, col in [beside(cell, direction) for direction in order]:
            if 0 <= row < maze.rows and 0 <= col < maze.cols and (row, col) not in distance:
                is_open = maze[row, col] != WALL
                if is_open or has_hammer:
                    distance[row, col] = distance[cell] + 1
                    frontier.append(((row, col), has_hammer and is_open))
    return distance.get(maze.exit)


def one_flag(answer: Function, trials: list[Trial]) -> str:
    wrong_first = sorted(trials, key=lambda trial: not trial.fault)
    for order in permutations(DIRECTIONS):
        if all(trial.result == hammered_with_one_flag(order, *trial.case) for trial in wrong_first):
            return (
                "Your results are exactly those of a search that keeps one visited flag for "
                "each cell. Reaching a cell with the hammer still unused is better than "
                "reaching it without."
            )
    return ""


#: In these, the first arrival at some cell has spent the hammer, which is needed further on.
DETOURS = ["S#.#E\n...##", "S#..#E\n.#.###\n...###", "E#.#S\n##...", "S.\n#.\n..\n##\nE#"]

ONE_HAMMER = Exercise(
    "one_hammer",
    hammered,
    lambda: [*tiny_mazes(), *(Maze.from_text(text, format="mazekit") for text in DETOURS)],
    random_case=any_maze,
    requirements={
        "The hammer does not help": lambda maze: steps_to_exit(maze) and not hammer_helps(maze),
        "The hammer makes the path shorter": lambda maze: (
            steps_to_exit(maze) and hammer_helps(maze)
        ),
        "The exit can be reached only with the hammer": lambda maze: (
            not steps_to_exit(maze) and hammer_helps(maze)
        ),
        "The exit cannot be reached at all": lambda maze: hammered(maze) is None,
        "A large maze": [LARGE_MAZES[0]],
    },
    mistakes={
        "Your results are correct only for a player without the hammer.": steps_to_exit,
        "Your results would be correct if every wall could be broken. The hammer breaks only "
        "one.": (lambda maze: apart(maze.start, maze.exit)),
        "That is always one too many. Standing on the start is not a step.": (
            lambda maze: (steps := hammered(maze)) and steps + 1
        ),
    },
    diagnose=one_flag,
    rules=[huge_maze_rule(hammered, hall(1, 1200))],
    draw=just_the_maze,
    points=3,
)

EXERCISES = [MANHATTAN_DISTANCE, A_STAR_STEPS, BINARY_TREE, ONE_WAY_MOVES, ONE_HAMMER]
