"""Lesson 7, part B: the parts of the student's own maze game."""

from copy import deepcopy
from itertools import combinations, product
from typing import Any

import numpy as np

from mazekit.base.cells import DIRECTIONS, Cell, beside
from mazekit.base.pcg import PCG32
from mazekit.base.symbols import FLOOR, WALL
from mazekit.maze.model import Maze
from mazekit.tutor.checker.exercise import Case, Exercise, Function, Rule
from mazekit.tutor.checker.values import short
from mazekit.tutor.exercises.helpers.drawing import CHANGED_TOO_OFTEN
from mazekit.tutor.exercises.helpers.maze_kinds import HUGE_MAZE, LARGE_MAZES
from mazekit.tutor.exercises.helpers.methods import huge_maze_rule, own_search_rule
from mazekit.tutor.exercises.helpers.plain_grids import (
    GRID_KINDS,
    Grid,
    any_grid,
    distances_in,
    grid_of,
    maze_of,
    tiny_grids,
)
from mazekit.tutor.exercises.helpers.recording_canvas import RecordingCanvas
from mazekit.tutor.exercises.helpers.samples import hall
from mazekit.ui.draw.pictures import Picture, show
from mazekit.ui.running.as_code import as_code

Game = dict[str, Any]

ARROWS = {f"Arrow{direction.title()}": direction for direction in DIRECTIONS}
OLD_COLOUR = (255, 0, 254, 255)  # which stands for the old frame


def game_in(maze: Maze, player: Cell, steps: int = 0, hint: list[Cell] | None = None) -> Game:
    grid = grid_of(maze)
    return {"grid": grid, "player": player, "exit": maze.exit, "steps": steps, "hint": hint or []}


def any_game(rng: PCG32, largest: int = 6) -> Game:
    grid, player = any_grid(rng, largest)
    maze = maze_of(grid, player)
    hint = rng.shuffled(maze.find(FLOOR))[: rng.below(4)]
    return game_in(maze, player, rng.below(30), hint)


def press(game: Game, key: str) -> None:
    if key in ARROWS and not hits_a_wall(game, key):
        game["player"] = beside(game["player"], ARROWS[key])
        game["steps"] += 1


def hits_a_wall(game: Game, key: str) -> bool:
    if key not in ARROWS:
        return False
    row, col = beside(game["player"], ARROWS[key])
    return bool(game["grid"][row][col] == WALL)


def moves(game: Game, key: str, *directions: str) -> bool:
    return ARROWS.get(key) in directions and not hits_a_wall(game, key)


def counting_every_arrow(game: Game, key: str) -> None:
    steps = game["steps"]
    press(game, key)
    game["steps"] = steps + (key in ARROWS)


def never_counting(game: Game, key: str) -> None:
    steps = game["steps"]
    press(game, key)
    game["steps"] = steps


class Pressing(Exercise):
    """The answer changes the game, so the result is the game afterwards."""

    def run(self, function: Function, case: Case) -> Game:
        game, key = deepcopy(case)
        function(game, key)
        return dict(game)

    def call(self, name: str, case: Case) -> str:
        game, key = case
        return f"test_game = {as_code(game)}; {name}(test_game, {key!r}); test_game"


def key_fault(after: Game, game: Game, key: str) -> str | None:
    """The student may add entries of their own to the game."""
    right = deepcopy(game)
    press(right, key)
    for name, value in right.items():
        if isinstance(value, tuple) and after.get(name) == list(value):
            return f"`game[{name!r}]` is a list, but a cell must be a tuple, such as {value}."
        if after.get(name) != value:
            return (
                f"The player is at {game['player']}, and has taken {game['steps']} steps. After "
                f"the key {key!r}, `game[{name!r}]` is {short(after.get(name))}, but it should be "
                f"{short(value)}."
            )
    return None


HANDLE_KEY = Pressing(
    "handle_key",
    press,
    lambda: [
        (game_in(hall(2, 2), player), key)
        for player, key in product([(1, 1), (2, 2)], [*ARROWS, "h", "Enter"])
    ],
    random_case=lambda rng: (any_game(rng), rng.choice([*ARROWS, *ARROWS, "n", " "])),
    requirements={
        "A step up or down": lambda game, key: moves(game, key, "up", "down"),
        "A step to the left or right": lambda game, key: moves(game, key, "left", "right"),
        "A wall is in the way": hits_a_wall,
        "A key that is not an arrow": lambda game, key: key not in ARROWS,
        "A large maze": [(game_in(LARGE_MAZES[2], (23, 23), 300), key) for key in ARROWS],
    },
    mistakes={
        "A step is counted even when a wall is in the way.": counting_every_arrow,
        "The player moves, but the step is never counted.": never_counting,
    },
    fault=key_fault,
    draw=lambda after, game, key: show(maze_of(game["grid"], game["player"])),
    board=lambda game, key: maze_of(game["grid"], game["player"], game["exit"]),
)

COLOURS = {"hint": "gold", "exit": "green", "player": "orangered", "wall": "black"}


def role_of(cell: Cell, game: Game) -> str:
    """What a player must be able to see in a cell."""
    if cell == game["player"]:
        return "player"
    if cell == game["exit"]:
        return "exit"
    if cell in game["hint"]:
        return "hint"
    return "wall" if game["grid"][cell[0]][cell[1]] == WALL else "floor"


def cells_of(grid: Grid) -> list[Cell]:
    return list(product(range(len(grid)), range(len(grid[0]))))


def show_game(screen: Any, back: Any, game: Game, size: int) -> None:
    back.fill_style = "white"
    back.fill_rect(0, 0, back.width, back.height)
    for row, col in cells_of(game["grid"]):
        if (role := role_of((row, col), game)) in COLOURS:
            back.fill_style = COLOURS[role]
            back.fill_rect(col * size, row * size, size, size)
    screen.draw_image(back, 0, 0)


class GameDrawing(Exercise):
    """Students choose their own colours and shapes, so a result says only which cells look alike.

    It is (how often the screen changed, up to twice; a number for each cell's look). The
    number is None where some of the old frame remains.
    """

    def run(self, function: Function, case: Case) -> tuple[int, dict[Cell, int | None]]:
        game, size = deepcopy(case)
        cells, rows, cols = cells_of(game["grid"]), len(game["grid"]), len(game["grid"][0])
        screen, back = (RecordingCanvas(cols * size, rows * size, OLD_COLOUR) for _ in range(2))
        function(screen, back, game, size)
        pixels = np.asarray(screen.emulator.image)
        is_old = (pixels == OLD_COLOUR).all(axis=2)
        numbers: dict[bytes, int] = {}
        looks: dict[Cell, int | None] = {}
        for row, col in cells:
            area = np.s_[row * size : (row + 1) * size, col * size : (col + 1) * size]
            number = numbers.setdefault(pixels[area].tobytes(), len(numbers))
            looks[row, col] = None if is_old[area].any() else number
        return screen.changes, looks

    def arguments(self, case: Case) -> str:
        canvas = f"{screen_for(case, 'None')}.canvas"
        return f"{canvas}, {canvas}, {super().arguments(case)}"

    def call(self, name: str, case: Case) -> str:
        return screen_for(case, f"{name}(canvas, canvas.offscreen, {super().arguments(case)})")


def screen_for(case: Case, drawing: str) -> str:
    game, size = case
    width, height = len(game["grid"][0]) * size, len(game["grid"]) * size
    return f"Screen({width}, {height}, lambda canvas: {drawing})"


def picture_fault(result: tuple[int, dict[Cell, int | None]], game: Game, size: int) -> str | None:
    changes, looks = result
    if changes == 0:
        return "No command changes the screen, so it still shows the old frame."
    examples: dict[tuple[str, int], Cell] = {}
    for cell, look in looks.items():
        if look is None:
            return f"On the screen, some of the old frame remains in the cell {cell}."
        examples.setdefault((role_of(cell, game), look), cell)
    for ((role, look), cell), ((other_role, other_look), other) in combinations(
        examples.items(), 2
    ):
        if look == other_look:
            return (
                f"On the screen, the cell {cell} ({role}) looks exactly like the cell {other} "
                f"({other_role}). A player must be able to see the difference."
            )
    return CHANGED_TOO_OFTEN if changes > 1 else None


def game_picture(result: object, game: Game, size: int) -> Picture:
    return show(maze_of(game["grid"], game["player"], game["exit"]), marks=game["hint"])


DRAW_GAME = GameDrawing(
    "draw_game",
    show_game,
    lambda: [
        (game_in(hall(1, 3), (1, 1)), 28),
        (game_in(hall(2, 3), (2, 1), hint=[(1, 1), (1, 2)]), 28),
    ],
    random_case=lambda rng: (any_game(rng, largest=2), rng.choice([20, 28])),
    requirements={
        "A game with no hint": lambda game, size: not game["hint"],
        "A game with a hint": lambda game, size: game["hint"],
        "Cells that are not 28 pixels wide": lambda game, size: size != 28,
        "A large maze": [(game_in(Maze.generate(15, 25, seed=1), (13, 1), hint=[(11, 23)]), 20)],
    },
    fault=picture_fault,
    draw=game_picture,
    points=2,
)


def changes_the_grid(answer: Function, grid: Grid, start: Cell) -> str | None:
    copy = deepcopy(grid)
    answer(copy, start)
    return None if copy == grid else "Your function changes the grid, which the game still needs."


GRID_DISTANCES = Exercise(
    "grid_distances",
    distances_in,
    tiny_grids,
    random_case=any_grid,
    requirements=GRID_KINDS,
    mistakes={
        "The search begins at (1, 1). It must begin at `start`.": (
            lambda grid, start: distances_in(grid, (1, 1))
        ),
        "Every distance is 1 too large. The distance of the start is 0.": (
            lambda grid, start: {cell: n + 1 for cell, n in distances_in(grid, start).items()}
        ),
    },
    rules=[
        Rule("The grid stays as it is", (grid_of(hall(2, 3)), (1, 1)), changes_the_grid),
        own_search_rule(grid_of(hall(2, 3)), (1, 1)),
        huge_maze_rule(distances_in, grid_of(HUGE_MAZE), (1, 1)),
    ],
    draw=lambda distance, grid, start: show(maze_of(grid, start), labels=distance),
)

EXERCISES = [HANDLE_KEY, DRAW_GAME, GRID_DISTANCES]
