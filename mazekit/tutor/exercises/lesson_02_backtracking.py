"""Lesson 2: carving a maze, and backtracking through one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product, takewhile
from typing import Any

from mazekit.base.cells import Cell, Route, heading, is_cell
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Carve
from mazekit.base.symbols import FLOOR, WALL, rows_of
from mazekit.maze.backtracker import FIRST_ROOM, rooms_of
from mazekit.maze.flat import carve_flat
from mazekit.maze.generating import carve_steps
from mazekit.maze.model import Maze
from mazekit.maze.other_generators import next_to
from mazekit.tutor.checker.exercise import Case, Exercise, Function, Rule, seed_for
from mazekit.tutor.checker.values import as_tuples, difference, short
from mazekit.tutor.exercises.helpers import carved_grids, carving
from mazekit.tutor.exercises.helpers.maze_kinds import LARGE_MAZES, has_cycle, has_unreachable_cells
from mazekit.tutor.exercises.helpers.methods import recursion_depth
from mazekit.tutor.exercises.helpers.plain_grids import (
    GRID_KINDS,
    Grid,
    any_grid,
    distances_in,
    maze_of,
    tiny_grids,
)
from mazekit.tutor.exercises.helpers.samples import any_maze, hall, number, tiny_mazes, walled
from mazekit.tutor.exercises.helpers.sketches import dug, just_the_maze
from mazekit.ui.draw.pictures import Picture, show

ROWS, COLS = 15, 25


def lack_of_recursion(answer: Function, numbers: list[int]) -> str | None:
    if recursion_depth(lambda: answer(list(numbers))) > 1:
        return None
    return "Your function never calls itself. Use recursion."


def any_numbers(rng: PCG32) -> Case:
    return ([number(rng, -5, 20) for _ in range(rng.below(9))],)


RECURSIVE_SUM = Exercise(
    "recursive_sum",
    lambda numbers: sum(numbers),
    [([],), ([5],), ([5, 2],), ([5, 2, 4],)],
    random_case=any_numbers,
    requirements={
        "An empty list, which is the base case": lambda numbers: len(numbers) == 0,
        "One number": lambda numbers: len(numbers) == 1,
        "Several positive numbers": lambda numbers: len(numbers) > 1 and min(numbers) > 0,
        "A list with 0 or a negative number": lambda numbers: min(numbers, default=1) <= 0,
        "Numbers with fractions": [[0.5, 2.25, 1.5]],
        "A long list": [list(range(1000, 1200))],
    },
    mistakes={
        "Every result is 1 too large. The sum of an empty list is 0.": (
            lambda numbers: sum(numbers) + 1
        ),
        "That is the number of items. The exercise asks for their sum.": len,
        "The last number is never added.": lambda numbers: sum(numbers[:-1]),
    },
    rules=[Rule("The function calls itself", ([3, 1, 4, 1, 5, 9],), lack_of_recursion)],
)


def is_inside(grid: Grid, row: int, col: int) -> bool:
    return 0 <= row < len(grid) and 0 <= col < len(grid[0])


def is_closed(grid: Grid, row: int, col: int) -> bool:
    return is_inside(grid, row, col) and grid[row][col] == WALL


def leap_targets(grid: Grid) -> list[Case]:
    """Every room, and then the places that are one or two leaps outside the grid."""
    places = product(range(-3, len(grid) + 3, 2), range(-3, len(grid[0]) + 3, 2))
    cases = [(grid, row, col) for row, col in places]
    return sorted(cases, key=lambda case: (not is_inside(*case), -3 in case))


def grid_with(rows: int, cols: int, open_rooms: Iterable[Cell]) -> Grid:
    grid = [[WALL] * cols for _ in range(rows)]
    for row, col in open_rooms:
        grid[row][col] = FLOOR
    return grid


def any_leap_target(rng: PCG32) -> Case:
    rows, cols = carving.any_size(rng)
    open_rooms = [room for room in sorted(rooms_of(rows, cols)) if rng.below(2)]
    return rng.choice(leap_targets(grid_with(rows, cols, open_rooms)))


def closed_room_fault(result: Any, grid: Grid, row: int, col: int) -> str | None:
    if (fault := difference(result, is_closed(grid, row, col))) is None:
        return None
    if is_inside(grid, row, col):
        return f"{fault} The room {row, col} holds {grid[row][col]!r}."
    return f"{fault} The cell {row, col} is outside the grid."


IS_CLOSED_ROOM = Exercise(
    "is_closed_room",
    is_closed,
    lambda: leap_targets(grid_with(3, 5, [(1, 1)])) + leap_targets(grid_with(5, 3, [(3, 1)])),
    random_case=any_leap_target,
    requirements={
        "A closed room": is_closed,
        "An open room": lambda *case: is_inside(*case) and not is_closed(*case),
        "Above the grid, or to its left": lambda grid, row, col: row < 0 or col < 0,
        "Below the grid, or to its right": lambda grid, row, col: (
            row >= len(grid) or col >= len(grid[0])
        ),
        "A large grid": [(grid_with(21, 31, [(19, 27)]), 19, col) for col in (27, 29, 31)],
    },
    mistakes={
        "A row or column of -1 is accepted. Python reads the index -1 as the last item, so you "
        "must test for it yourself.": (
            lambda grid, row, col: is_closed(
                grid, row if row >= 0 else len(grid) - 1, col if col >= 0 else len(grid[0]) - 1
            )
        ),
        "That is True for the open rooms. A closed room holds '#'.": (
            lambda grid, row, col: is_inside(grid, row, col) and grid[row][col] == FLOOR
        ),
        "That is True for every room inside the grid, even an open one. Test whether this one "
        "room, `grid[row][col]`, holds '#'.": is_inside,
    },
    fault=closed_room_fault,
)

CARVE_MAZE = Exercise(
    "carve_maze",
    lambda rows, cols, seed: rows_of(carve_flat(rows, cols, seed), cols),
    [(*size, seed) for size in carving.SIZES for seed in range(3)],
    random_case=lambda rng: (*carving.any_size(rng), rng.below(1000)),
    requirements={**carving.SHAPES, "A large grid": carving.LARGE_CASES},
    fault=carved_grids.grid_fault,
    rules=[Rule(carving.SEED_RULE, (*carving.LARGE, 0), carved_grids.chance_fault)],
    draw=carved_grids.grid_picture,
    given=["grid", "rng"],
    points=2,
)


def as_three_arguments(grid: Grid, start: Cell) -> Case:
    return grid, *start


def is_of_kind(kind: Function, grid: Grid, row: int, col: int) -> object:
    return kind(grid, (row, col))


def area_kinds() -> dict[str, Any]:
    kinds: dict[str, Any] = {}
    for title, kind in GRID_KINDS.items():
        if callable(kind):
            kinds[title] = partial(is_of_kind, kind)
        else:
            kinds[title] = [as_three_arguments(*case) for case in kind]
    return kinds


AREA_SIZE = Exercise(
    "area_size",
    lambda grid, row, col: len(distances_in(grid, (row, col))),
    lambda: [as_three_arguments(*case) for case in tiny_grids()],
    random_case=lambda rng: as_three_arguments(*any_grid(rng)),
    requirements=area_kinds(),
    mistakes={
        "Every result is 1 too small. The first cell counts too.": (
            lambda grid, row, col: len(distances_in(grid, (row, col))) - 1
        ),
        "Your function counts only the first cell and its neighbours. Add the number that each "
        "recursive call returns.": lambda grid, row, col: sum(
            distance <= 1 for distance in distances_in(grid, (row, col)).values()
        ),
        "Your function counts all the open cells, even those that cannot be reached.": (
            lambda grid, row, col: sum(line.count(FLOOR) for line in grid)
        ),
    },
    draw=lambda size, grid, row, col: show(maze_of(grid, (row, col))),
    points=2,
)


def first_run(name: str) -> list[Cell]:
    """The rooms that are carved before the first dead end."""
    steps = carve_steps(ROWS, COLS, seed=seed_for(name))
    carves = takewhile(lambda step: isinstance(step, Carve), steps)
    return [step.cell for step in carves if isinstance(step, Carve)]


def possible_next(name: str) -> list[Cell]:
    """The closed rooms beside the most recent room that has any."""
    stack = first_run(name)
    unvisited = rooms_of(ROWS, COLS) - set(stack)
    for room in reversed(stack):
        if closed := next_to(room, unvisited):
            return closed
    return stack[-1:]


def next_room_fault(guess: Any, name: str) -> str | None:
    room, stack = as_tuples(guess), first_run(name)
    if not is_cell(room):
        return f"{short(guess)} is not a cell. Write one (row, col), as two whole numbers."
    if room in possible_next(name):
        return None
    if not (0 <= room[0] < ROWS and 0 <= room[1] < COLS):
        return f"{short(room)} is off the grid, which has {ROWS} rows and {COLS} columns."
    if room not in rooms_of(ROWS, COLS):
        return f"{room} is not a room. A room has an odd row and an odd column."
    if room in stack:
        return f"{room} is carved already. Choose a room that is still closed."
    if not next_to(room, stack):
        return f"{room} is not one leap from any carved room, so it cannot be next."
    return (
        "That goes too far back. The carver stops at the first room that has a closed room "
        "next to it."
    )


def next_room_picture(guess: Any, name: str) -> Picture:
    stack = first_run(name)
    carved = Maze.from_steps(ROWS, COLS, map(Carve, stack[1:], stack))
    return show(replace(carved, exit=stack[-1]), marks=[guess])


NEXT_ROOM = Exercise(
    "next_room",
    lambda name: possible_next(name)[0],
    mistakes={
        "Are row and column swapped? A cell is (row, col): first down, then across.": (
            lambda name: possible_next(name)[0][::-1]
        ),
    },
    fault=next_room_fault,
    draw=next_room_picture,
)


def with_ways(maze: Maze, *ways: int) -> set[Cell]:
    return {cell for cell in maze.find(FLOOR) if len(maze.neighbours(cell)) in ways}


DEAD_ENDS = Exercise(
    "dead_ends",
    lambda maze: with_ways(maze, 1),
    lambda: [Maze.generate(5, 7, seed=1), Maze.generate(7, 5, seed=2), walled(1, 4, ".#..")],
    random_case=any_maze,
    requirements={
        "A maze with no cycle": lambda maze: not has_cycle(maze),
        "A maze with a cycle": has_cycle,
        "The start or the exit is a dead end": lambda maze: (
            with_ways(maze, 1) & {maze.start, maze.exit}
        ),
        "Some open cells cannot be reached": has_unreachable_cells,
        "A large maze": LARGE_MAZES,
    },
    mistakes={
        "Rows and columns are swapped. A cell is (row, col).": (
            lambda maze: {cell[::-1] for cell in with_ways(maze, 1)}
        ),
        "The start and the exit count too, when they have only one way out.": (
            lambda maze: with_ways(maze, 1) - {maze.start, maze.exit}
        ),
        "Those are the cells with no neighbour. Even a dead end has one: the way in.": (
            lambda maze: with_ways(maze, 0)
        ),
        "A cell with no neighbour at all is counted too. A dead end has exactly one.": (
            lambda maze: with_ways(maze, 0, 1)
        ),
        "That is how many there are. The exercise asks for the cells.": (
            lambda maze: len(with_ways(maze, 1))
        ),
    },
    draw=lambda cells, maze: show(maze, marks=cells),
)


def turn_first(room: Cell, before: Cell | None, ways: list[Cell]) -> list[Cell]:
    turns = [way for way in ways if before and heading(before, room) != heading(room, way)]
    return turns or ways


def twisty_fault(steps: Any, rows: int, cols: int, seed: int) -> str | None:
    fault = carving.backtracking_fault(steps, rows, cols, FIRST_ROOM, turn_first)
    if fault and "could still continue" in fault:
        return f"{fault} When no turn is possible, the carver must still try to go straight on."
    return fault


def any_twisty_case(rng: PCG32) -> Case:
    """Only in a large maze does the carver come back to a room where it can still turn."""
    size = carving.any_size(rng) if rng.below(7) else carving.LARGE
    return (*size, rng.below(1000))


twisty_choices = partial(carving.backtracking_choices, allowed=turn_first)

TWISTY_CARVING = Exercise(
    "twisty_carving",
    lambda rows, cols, seed: carving.backtrack(rows, cols, FIRST_ROOM, seed, turn_first),
    [(*size, seed) for size in carving.SIZES for seed in range(3)],
    random_case=any_twisty_case,
    requirements={**carving.SHAPES, "A large grid": carving.LARGE_CASES},
    fault=twisty_fault,
    diagnose=carving.early_marks,
    rules=[
        Rule(
            carving.SEED_RULE,
            (*carving.LARGE, 0),
            partial(carving.chance_fault, twisty_fault, twisty_choices),
        )
    ],
    draw=dug,
    board=lambda rows, cols, *_: (rows, cols),
    points=2,
)


@lru_cache(maxsize=1000)
def routes(maze: Maze) -> list[Route]:
    """Every way from the start to the exit that stands on no cell twice."""
    found, growing = [], [[maze.start]]
    while growing:
        route = growing.pop()
        if route[-1] == maze.exit:
            found.append(route)
        else:
            growing += [[*route, cell] for cell in maze.neighbours(route[-1]) if cell not in route]
    return found


def ways_into_exit(maze: Maze) -> int:
    """What a search finds that never frees a cell, but checks for the exit before the mark."""
    reached, todo = {maze.start}, [maze.start]
    while todo:
        fresh = set(maze.neighbours(todo.pop())) - reached - {maze.exit}
        reached |= fresh
        todo += fresh
    return len(reached.intersection(maze.neighbours(maze.exit)))


def shortest_routes(maze: Maze) -> int:
    lengths = [len(route) for route in routes(maze)]
    return lengths.count(min(lengths, default=0))


COUNT_ROUTES = Exercise(
    "count_routes",
    lambda maze: len(routes(maze)),
    tiny_mazes,
    random_case=partial(any_maze, largest=4),
    requirements={
        "Exactly one route": lambda maze: len(routes(maze)) == 1,
        "No route": lambda maze: len(routes(maze)) == 0,
        "Two routes": lambda maze: len(routes(maze)) == 2,
        "More than two routes": lambda maze: len(routes(maze)) > 2,
        "Long routes, or very many": [hall(4, 4), *LARGE_MAZES[:2]],
    },
    mistakes={
        "Your function never counts more than one route. After the first route, the search "
        "must continue, and the cells of that route, including the exit, must be free again.": (
            lambda maze: min(len(routes(maze)), 1)
        ),
        "Your counts are those of a search in which a cell stays marked, so that no "
        "other route can use it. You must undo the mark before the call returns.": ways_into_exit,
        "That counts only the shortest routes. The longer ones count too.": shortest_routes,
    },
    draw=just_the_maze,
    points=3,
)

EXERCISES = [
    RECURSIVE_SUM,
    IS_CLOSED_ROOM,
    CARVE_MAZE,
    AREA_SIZE,
    NEXT_ROOM,
    COUNT_ROUTES,
    DEAD_ENDS,
    TWISTY_CARVING,
]
