"""The board and its cells come from how the code indexes its grid."""

import heapq
import queue
from collections import deque, namedtuple
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import pytest

from mazekit import PCG32, Maze, MazekitError, carve_steps, step_through, trace
from mazekit.ui.draw.shapes import Text
from mazekit.ui.stepper.paint.symbols import NO_CELL
from mazekit.ui.stepper.paint.trace_run import TraceRun
from mazekit.ui.stepper.view.slides import FILL, MONO, text_line
from tests.ui.stepper import programs

Point = namedtuple("Point", "x y")


@dataclass
class Node:
    parent: object
    place: tuple


class Frontier:
    def __init__(self):
        self.elements = []

    def push(self, priority, item):
        heapq.heappush(self.elements, (priority, item))

    def take(self):
        return heapq.heappop(self.elements)[1]


# Each program puts the cell in row `r` and column `c` into `waiting`, and takes it out again.


def row_first(grid, r, c):
    waiting = deque([(r, c)])
    i, j = waiting.popleft()
    return grid[i][j]


def x_first(grid, r, c):
    waiting = [(c, r)]
    x, y = waiting.pop()
    return grid[y][x]


def small_lists(grid, r, c):
    waiting = [[c, r]]
    place = waiting.pop(0)
    return grid[place[1]][place[0]]


def cost_first(grid, r, c):
    waiting = []
    heapq.heappush(waiting, (1, c, r))
    _, a, b = heapq.heappop(waiting)
    return grid[b][a]


def library_queue(grid, r, c):
    waiting = queue.Queue()
    waiting.put((r, c, 1))
    a, b, _ = waiting.get()
    return grid[a][b]


def named_tuples(grid, r, c):
    waiting = {Point(c, r)}
    point = waiting.pop()
    return grid[point.y][point.x]


def nodes(grid, r, c):
    waiting = [Node(Node(None, (0, 0)), (c, r))]
    x, y = waiting.pop().place
    return grid[y][x]


def own_frontier(grid, r, c):
    waiting = Frontier()
    waiting.push(0, (c, r))
    return symbol_at(grid, *waiting.take())


def symbol_at(grid, x, y):
    row = grid[y]
    return row[x]


def by_tuple(grid, r, c):
    waiting = [(r, c)]
    return grid[waiting.pop()]


def as_strings(rows, cols):
    return ["x" * cols] * rows


def as_lists(rows, cols):
    return [[0] * cols for _ in range(rows)]


def as_array(rows, cols):
    return np.zeros((rows, cols))


def as_object_array(rows, cols):
    return np.full((rows, cols), None)


def as_dict_of_rows(rows, cols):
    return {row: dict.fromkeys(range(cols), 0) for row in range(rows)}


def as_dict_of_cells(rows, cols):
    return {(row, col): " " for row in range(rows) for col in range(cols)}


def layers_of(function, *args, on=None):
    """For each step, the cells that are painted, by name."""
    board = TraceRun(run := trace(function, *args), on)._board
    assert not run.ending
    return [board._layers(step, board._in_view(step)) for step in range(len(run.events))]


def frames_of(function, *args):
    run = TraceRun(trace(function, *args), None)
    return [run.snapshot(step).frame for step in range(run.last + 1)]


STYLES = [
    row_first,
    x_first,
    small_lists,
    cost_first,
    library_queue,
    named_tuples,
    nodes,
    own_frontier,
]
ROWS = [as_strings, as_lists, as_array, as_object_array, as_dict_of_rows]


@pytest.mark.parametrize(
    ("program", "make_grid"),
    [
        *((style, kind) for style in STYLES for kind in ROWS),
        (by_tuple, as_array),
        (by_tuple, as_dict_of_cells),
    ],
)
def test_a_waiting_cell_is_drawn_where_the_code_will_read_it(program, make_grid):
    rng = PCG32(1)
    for _ in range(3):
        rows, cols = 2 + rng.below(5), 2 + rng.below(5)
        cell = rng.below(rows), rng.below(cols)
        steps = layers_of(program, make_grid(rows, cols), *cell)
        drawn = {
            tuple(cells) for step in steps for name, cells in step.items() if "waiting" in name
        }
        assert drawn == {(cell,)}
        frame = frames_of(program, make_grid(rows, cols), *cell)[-1]
        assert (frame.rows, frame.cols) == (rows, cols)


@pytest.mark.parametrize("size", [(3, 3), (3, 4)])
def test_a_second_grid_is_laid_over_the_board_whichever_way_it_is_indexed(size):
    def enter(maze, been, turned, y, x):
        been[y][x] = maze[y][x] == 0
        turned[x][y] = 5

    maze = as_lists(*size)
    maze[0][0] = 1
    last = layers_of(enter, maze, as_lists(*size), as_lists(*size[::-1]), 1, 2)[-1]
    assert last == {"been": {(1, 2): True}, "turned": {(1, 2): 5}, "(y, x)": (1, 2)}


def test_a_counter_that_is_a_row_and_then_a_column_is_drawn_as_each():
    def scan(grid, y, x):
        for i in range(2):
            grid[y][i] += 1
        for i in range(2):
            grid[i][x] += 1

    steps = layers_of(scan, as_lists(3, 4), 2, 3)
    read = [(name, cell) for step in steps for name, cell in step.items() if "i" in name]
    in_turn = [each for each, _ in groupby(read)]
    assert in_turn == [
        ("(y, i)", (2, 0)),
        ("(y, i)", (2, 1)),
        ("(i, x)", (0, 3)),
        ("(i, x)", (1, 3)),
    ]


def test_with_evidence_for_both_orders_a_tuple_is_not_drawn():
    def mirror(grid, cell):
        a, b = cell
        return grid[a][b] == grid[b][a]

    assert not any("cell" in step for step in layers_of(mirror, as_lists(3, 3), (0, 2)))


def test_an_index_into_a_padded_copy_is_not_a_cell_of_the_maze():
    def peek(maze, padded):
        cell = (1, 2)
        return padded[cell[0]][cell[1]]

    assert not any(layers_of(peek, Maze.from_text("S..\n..E"), as_lists(4, 5)))


CELLAR = [list(".#."), list(".#."), list("...")]


def test_the_walls_of_a_global_grid_stay_when_its_function_returns():
    def is_open(cell):
        return CELLAR[cell[0]][cell[1]] != "#"

    def count():
        return [is_open((2, 0)), is_open((2, 2))]

    walled = [frame.look((0, 1))[0] != frame.look((2, 1))[0] for frame in frames_of(count)]
    assert walled == [False, False] + [True] * (len(walled) - 2)


def test_a_board_of_objects_shows_a_field_and_the_objects_themselves():
    class Room:
        def __init__(self, is_wall):
            self.is_wall, self.visited = is_wall, False

    class Garden:
        def __init__(self):
            self.rooms = [[Room(col == 0) for col in range(3)] for _ in range(2)]

        def enter(self, row, col):
            room = self.rooms[row][col]
            room.visited = True

    last = layers_of(Garden().enter, 1, 2)[-1]
    assert last == {"self.rooms[][].visited": {(1, 2): True}, "room": (1, 2), "(row, col)": (1, 2)}
    assert frames_of(Garden().enter, 1, 2)[0].look((0, 0))[-1].text == "True"


def test_a_grid_that_begins_as_placeholders_is_drawn():
    def build(row, col):
        grid = [None] * 2
        grid[:] = [[0, 7, 0], [0, 0, 0]]
        return grid[row][col]

    assert frames_of(build, 1, 1)[-1].look((0, 1))[-1].text == "7"


def test_different_symbols_look_different():
    def same(rows):
        return rows

    symbols = "# .01xS*"
    frame = frames_of(same, [list(symbols), list(symbols)])[0]
    looks = [frame.look((col % 2, col)) for col in range(len(symbols))]
    assert len(set(looks)) == len(symbols) - 1  # a space and 0 are both empty
    assert {shape.text for look in looks for shape in look if isinstance(shape, Text)} == set(
        "1xS*"
    )


def test_without_evidence_there_is_no_board_and_the_stepper_names_the_fix():
    def diagonal(n):
        trail = []
        for k in range(n):
            trail.append([k, k])
        return trail

    assert (
        set(frames_of(diagonal, 5)) == set(frames_of(lambda words: words, ["cat", "cot"])) == {None}
    )
    assert "on=(rows, cols)" in step_through(trace(programs.fewest_pourings, 4)).to_html()
    assert "on=" not in step_through(trace(programs.fib, 2)).to_html().split("<script")[0]
    assert "more than 201" in TraceRun(trace(x_first, as_lists(2, 300), 0, 0), None).remark


def test_steps_on_too_large_a_maze_are_refused():
    with pytest.raises(MazekitError, match="201"):
        step_through(carve_steps(5, 301, seed=1))


def test_the_tree_labels_a_call_with_both_coordinates():
    def walk(grid, depth, x, y):
        return y < 2 and grid[y][x] == 0 and walk(grid, depth + 1, x, y + 1)

    run = TraceRun(trace(walk, as_lists(3, 3), 0, 1, 0), None)
    assert "(1,2)→False" in [label.text for label in run.snapshot(run.last).tree.labels]


def test_a_chinese_comment_does_not_move_the_code():
    plain, wide = (
        text_line(f"  1         return 1  # {word}", FILL, 400, 11, MONO) for word in ("ok", "好")
    )
    assert plain.crop((0, 0, 280, 32)) == wide.crop((0, 0, 280, 32))
    assert plain != wide


def test_two_versions_of_a_function_list_the_lines_that_differ():
    def by_queue(items):
        waiting = deque(items)
        first = waiting.popleft()
        return [first]

    def by_stack(items):
        waiting = deque(items)
        first = waiting.pop()
        return [first]

    runs = step_through({"a": trace(by_queue, [1]), "b": trace(by_stack, [1])})._runs
    assert [[item.split(": ")[1] for item in run.differences.items] for run in runs] == [
        ["first = waiting.popleft()"],
        ["first = waiting.pop()"],
    ]
    unlike = step_through({"a": trace(by_queue, [1]), "b": trace(programs.fib, 1)})._runs
    assert unlike[0].differences is None


def test_cells_that_a_grid_does_not_have_yet_are_marked_as_missing():
    def pad(grid, row, col):
        grid.append([grid[row][col]] * 3)

    first, *_, last = frames_of(pad, as_lists(2, 3), 0, 0)
    assert first.look((2, 0)) == NO_CELL != last.look((2, 0))


@pytest.mark.parametrize("kind", [deque, bytearray, list])
def test_a_cells_field_may_be_any_collection(kind):
    class Square:
        def __init__(self, is_wall):
            self.things, self.is_wall = kind(), is_wall

    def look(grid, row, col):
        return grid[row][col].is_wall

    grid = [[Square(row == col) for col in range(4)] for row in range(3)]
    first, *_ = frames_of(look, grid, 0, 1)
    assert first.look((1, 1)) == first.look((2, 2)) != first.look((2, 0))
