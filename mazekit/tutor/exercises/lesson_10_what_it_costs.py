"""Lesson 10: orders of growth, the size of a graph, and a search on a flat grid."""

from itertools import product
from typing import Any

from mazekit.base.symbols import FLOOR, WALL, rows_of
from mazekit.maze.breadth_first import distances
from mazekit.maze.model import Maze
from mazekit.tutor.checker.exercise import Case, Exercise
from mazekit.tutor.checker.values import short
from mazekit.tutor.exercises.helpers.maze_kinds import HUGE_MAZE, LARGE_MAZES, MAZE_KINDS
from mazekit.tutor.exercises.helpers.methods import huge_maze_rule
from mazekit.tutor.exercises.helpers.samples import any_maze, tiny_mazes
from mazekit.tutor.exercises.helpers.sketches import grid, just_the_maze
from mazekit.ui.draw.pictures import Picture

ORDERS = ("O(1)", "O(n)", "O(n^2)", "O(2^n)")
#: For each of the lesson's functions, its order, and a question that leads to it.
GROWTH = {
    "alpha": ("O(n)", "The two loops run one after the other. Do their counts add, or multiply?"),
    "bravo": ("O(n^2)", "How often does the inner loop run for each round of the outer loop?"),
    "charlie": ("O(1)", "Does the number of rounds depend on n at all?"),
    "delta": ("O(2^n)", "How many calls does each call make, and how deep do the calls go?"),
    "echo": ("O(n)", "Does the length of the inner loop depend on n?"),
}


def order_in(text: object) -> str | None:
    """The order that a student means by a text such as "n**2" or "O(n²)"."""
    tidy = "".join(str(text).lower().split()).replace("**", "^").replace("²", "^2")
    tidy = tidy.removeprefix("o(").removesuffix(")")
    return f"O({tidy})" if f"O({tidy})" in ORDERS else None


def growth_fault(answer: Any, name: str) -> str | None:
    if not isinstance(answer, dict):
        return f"The answer must be a dictionary from names to orders, but it is {short(answer)}."
    for function, (order, question) in GROWTH.items():
        if function not in answer:
            return f"The dictionary has no entry for {function!r}."
        if (given := order_in(answer[function])) is None:
            choices = ", ".join(map(repr, ORDERS))
            return f"The entry for {function!r} is {short(answer[function])}. Use one of {choices}."
        if given != order:
            return f"{given} is not the correct order for {function}. {question}"
    return None


GROWTH_RATES = Exercise("growth_rates", lambda name: None, fault=growth_fault, points=2)


def size_of_graph(maze: Maze, *, whole: bool = False) -> tuple[int, int]:
    nodes = maze.find(FLOOR) if whole else list(distances(maze.start, maze.neighbours))
    return len(nodes), sum(a < b for a in nodes for b in maze.neighbours(a))


GRAPH_SIZE = Exercise(
    "graph_size",
    size_of_graph,
    tiny_mazes,
    random_case=any_maze,
    requirements=MAZE_KINDS,
    mistakes={
        "Each edge is counted twice, as if once from each of its ends.": (
            lambda maze: (size_of_graph(maze)[0], 2 * size_of_graph(maze)[1])
        ),
        "Your E is always V - 1. That is true without cycles, but each cycle adds one more edge.": (
            lambda maze: (size_of_graph(maze)[0], size_of_graph(maze)[0] - 1)
        ),
        "Cells that cannot be reached from the start are counted too.": (
            lambda maze: size_of_graph(maze, whole=True)
        ),
    },
    draw=just_the_maze,
)


def distance_list(cells: str, cols: int, start: int, *, wraps: bool = False) -> list[int]:
    def neighbours(cell: tuple[int, int]) -> list[tuple[int, int]]:
        index = cell[0] * cols + cell[1]
        sideways = [i for i in (index - 1, index + 1) if wraps or i // cols == cell[0]]
        around = [index - cols, index + cols, *sideways]
        return [divmod(i, cols) for i in around if 0 <= i < len(cells) and cells[i] == FLOOR]

    distance = distances(divmod(start, cols), neighbours)
    return [distance.get(divmod(index, cols), -1) for index in range(len(cells))]


def flattened(maze: Maze) -> Case:
    return maze.cells, maze.cols, maze.start[0] * maze.cols + maze.start[1]


def distance_picture(distance: list[int], cells: str, cols: int, start: int) -> Picture:
    rows = rows_of(cells, cols)
    labels = {
        (row, col): WALL if rows[row][col] == WALL else distance[row * cols + col]
        for row, col in product(range(len(rows)), range(cols))
    }
    return grid(len(rows), cols, [divmod(start, cols)], labels)


FLAT_DISTANCES = Exercise(
    "flat_distances",
    distance_list,
    [("..", 2, 0), ("....", 2, 1), (".#.", 1, 0), (".#.", 3, 2), ("......", 3, 0), (".", 1, 0)],
    random_case=lambda rng: flattened(any_maze(rng)),
    requirements={
        "A grid with one row": lambda cells, cols, start: len(cells) == cols,
        "A grid with no walls": lambda cells, cols, start: WALL not in cells,
        "A grid with walls": lambda cells, cols, start: WALL in cells,
        "Some open cells cannot be reached": lambda cells, *rest: (
            distance_list(cells, *rest).count(-1) > cells.count(WALL)
        ),
        "A large maze": [flattened(maze) for maze in LARGE_MAZES],
    },
    mistakes={
        "A move wraps around, between the end of one row and the start of the next.": (
            lambda *case: distance_list(*case, wraps=True)
        ),
        "The search goes through walls. Test that `cells` has a floor cell at the neighbour's "
        "index.": lambda cells, cols, start: distance_list(FLOOR * len(cells), cols, start),
    },
    rules=[huge_maze_rule(distance_list, *flattened(HUGE_MAZE))],
    draw=distance_picture,
    points=2,
)

EXERCISES = [GROWTH_RATES, GRAPH_SIZE, FLAT_DISTANCES]
