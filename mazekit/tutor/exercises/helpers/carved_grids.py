"""Judging a student's carver from the finished grid alone."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any

from mazekit.base.cells import Cell, between, heading
from mazekit.base.steps import Carve
from mazekit.base.symbols import FLOOR, WALL
from mazekit.maze.backtracker import FIRST_ROOM, rooms_of
from mazekit.maze.other_generators import next_to
from mazekit.tutor.checker.exercise import Function, called
from mazekit.tutor.checker.values import as_tuples, plain, short
from mazekit.tutor.exercises.helpers import carving
from mazekit.tutor.exercises.helpers.sketches import walls_and_floor
from mazekit.ui.draw.pictures import Picture


def shape_fault(grid: Any, rows: int, cols: int) -> str | None:
    if grid is None:
        return "Your function returned None. After the carving, it must end with `return grid`."
    if not isinstance(grid, tuple) or not all(isinstance(row, tuple | str) for row in grid):
        return f"Your function returned {short(grid)}, but it must return a list of rows."
    if [len(row) for row in grid] != [cols] * rows:
        return f"The grid needs {rows} rows of {cols} cells each."
    for row, col in product(range(rows), range(cols)):
        if grid[row][col] not in (WALL, FLOOR):
            return (
                f"The cell {row, col} contains {short(grid[row][col])}. A cell must contain '#' "
                "or '.'."
            )
    return None


def walk(grid: Any, rooms: set[Cell]) -> list[Carve]:
    """The rooms that open walls lead to from the first, depth first, each with the one before."""
    carves: dict[Cell, Carve] = {}
    stack = [Carve(FIRST_ROOM)]
    while stack:
        if (carve := stack.pop()).cell not in carves:
            carves[carve.cell] = carve
            for room in next_to(carve.cell, rooms):
                row, col = between(carve.cell, room)
                if grid[row][col] == FLOOR:
                    stack.append(Carve(room, carve.cell))
    return list(carves.values())


def grid_fault(result: Any, rows: int, cols: int, seed: int) -> str | None:
    """A backtracker's maze is a tree in which, of two rooms side by side, one lies on the way
    to the other."""
    grid, rooms = as_tuples(result), rooms_of(rows, cols)
    if fault := shape_fault(grid, rows, cols):
        return fault
    opened = {(r, c) for r, c in product(range(rows), range(cols)) if grid[r][c] == FLOOR}
    walls = {between(a, b) for a in rooms for b in next_to(a, rooms)}
    if stray := opened - rooms - walls:
        return (
            f"Your code opens {min(stray)}, which is neither a room nor a wall between two "
            "rooms. A wall's position is the current room plus half of the leap."
        )
    if closed := rooms - opened:
        return (
            f"Your code opens only {len(rooms & opened)} of the {len(rooms)} rooms. The room "
            f"{min(closed)} is still closed."
        )
    way_to: dict[Cell | None, list[Cell]] = {None: []}
    for carve in walk(grid, rooms):
        way_to[carve.cell] = [*way_to[carve.came_from], carve.cell]
    if cut_off := rooms - way_to.keys():
        return f"The room {min(cut_off)} is open, but no open walls lead to it from (1, 1)."
    if len(opened & walls) >= len(rooms):
        return "The maze has a cycle. A wall may be opened only into a room that is still closed."
    for a in sorted(rooms):
        for b in next_to(a, rooms):
            if a not in way_to[b] and b not in way_to[a]:
                return (
                    f"The maze is perfect, but a backtracker that starts in (1, 1) cannot "
                    f"produce it. The rooms {a} and {b} are on different branches. After entering "
                    "one of them, it would reach the other before it went back."
                )
    return None


def sure_choices(carves: list[Carve]) -> Iterator[carving.Choice]:
    """The choices in rooms with one way on. A grid does not show which of two came first."""
    ways_on = Counter(carve.came_from for carve in carves)
    for carve, room, ways in carving.moments(carves, *carving.LARGE, lambda _, __, ways: ways):
        if ways_on[room] == 1:
            others = [way for way in ways if way != carve.cell]
            yield from ((heading(room, carve.cell), heading(room, way)) for way in others)


def chance_fault(carver: Function, *case: int) -> str | None:
    def steps_or_fault(rows: int, cols: int, seed: int) -> list[Carve] | str:
        grid = plain(called(carver, rows, cols, seed))
        return grid_fault(grid, rows, cols, seed) or walk(grid, rooms_of(rows, cols))

    def fault(steps: object, *_: int) -> str | None:
        return steps if isinstance(steps, str) else None

    return carving.chance_fault(fault, sure_choices, steps_or_fault, *case)


def grid_picture(grid: Any, rows: int, cols: int, seed: int) -> Picture:
    lines = ["".join(grid[row][col] for col in range(cols)) for row in range(rows)]
    return walls_and_floor(lines)
