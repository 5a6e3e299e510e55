"""The picture and the words say only what the run did."""

from collections import OrderedDict, deque, namedtuple
from dataclasses import dataclass
from math import dist

import pytest

from mazekit import Maze, Visit, step_through, trace
from mazekit.tutor.exercises import EXERCISES
from mazekit.ui.draw.mazes import maze_frame
from mazekit.ui.draw.shapes import Text
from mazekit.ui.running.as_code import stepping_code
from mazekit.ui.stepper.view.slides import in_rows
from tests.tutor.lessons import answer_from, solution_of

MAZE = Maze.generate(7, 13, seed=2)
WALLS = set(MAZE.find("#"))


def run_of(function, *args, on=None):
    return step_through(trace(function, *args), on)._runs[0]


def shots(run):
    return [run.snapshot(step) for step in range(run.last + 1)]


def marked(run):
    first = run.snapshot(0).frame
    return {cell for shot in shots(run) for cell, _ in shot.frame.changes_from(first)}


def numbered(shot):
    looks = shot.frame.changes_from(None)
    return {cell: part.text for cell, look in looks for part in look if isinstance(part, Text)}


def search_by_x_and_y(maze, is_open):
    distance, frontier = {(1, 1): 0}, deque([(1, 1)])
    while frontier:
        x, y = frontier.popleft()
        for ahead in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if is_open(maze, ahead) and ahead not in distance:
                distance[ahead] = distance[x, y] + 1
                frontier.append(ahead)


def test_a_subscript_on_a_maze_shows_the_order():
    def is_open(maze, place):
        x, y = place
        return maze[y, x] != "#"

    run = run_of(search_by_x_and_y, MAZE, is_open)
    assert not run.warning
    assert numbered(run.snapshot(run.last)).keys() == set(MAZE.find(".SE")) | {
        MAZE.start,
        MAZE.exit,
    }


@pytest.mark.parametrize("maze", [MAZE, Maze.generate(9, seed=3)])
def test_an_assumed_order_that_the_run_contradicts_is_not_drawn(maze):
    run = run_of(search_by_x_and_y, maze, lambda m, p: m.cells[p[1] * m.cols + p[0]] != "#")
    assert marked(run) == set()
    assert "in a wall or off the board" in run.in_words(0)


def test_a_wrong_answer_is_drawn_in_the_walls_that_it_walks_through():
    def barge(maze):
        seen = set()
        for col in range(5):
            cell = (0, col)
            seen.add(cell if maze[cell] else None)

    assert marked(run_of(barge, MAZE)) == {(0, col) for col in range(5)} <= WALLS


def test_a_direction_is_not_a_cell():
    def slide(maze):
        direction, cell = (0, 1), (2, 0)
        while maze[cell] != "E":
            cell = (cell[0] + direction[0], cell[1] + direction[1])

    assert marked(run_of(slide, Maze.from_text("S..\n...\n..E"))) == {(2, 0), (2, 1), (2, 2)}


def test_calls_are_written_as_they_were_made():
    def visit(first, second=0, *others, limit=9, **more):
        pass

    def start():
        visit(4, 5, 6, 7, limit=1, mode="x")
        visit(1, second=2)

    calls = [s.sentence for s in shots(run_of(start)) if s.sentence.startswith("Call visit")]
    assert calls == [
        "Call visit(4, 5, 6, 7, limit=1, mode='x')",
        "Call visit(1, second=2, limit=9)",
    ]


def test_an_ordered_dict_is_in_its_real_order_and_a_node_begins_with_its_position():
    @dataclass
    class Node:
        parent: object
        position: tuple

    def touch():
        recent, node = OrderedDict(x=1, y=2), Node(Node(None, (0, 0)), (0, 1))
        recent.move_to_end("x")
        return node

    run = run_of(touch)
    assert "{'y': 2, 'x': 1}" in run.in_words(run.last)
    assert "node = Node(position=(0, 1)" in run.in_words(run.last)


def test_no_method_of_a_tuple_subclass_and_no_getattr_is_called():
    called = []

    def spy(self, *arguments):
        called.append(arguments)
        raise AttributeError

    methods = dict.fromkeys(["__iter__", "__len__", "__getitem__", "__getattr__", "__eq__"], spy)
    point = namedtuple("Point", "x y")
    things = [
        type("Pair", (tuple,), methods | {"__module__": __name__})((1, [2])),
        type("Place", (point,), methods | {"__module__": __name__})(1, 2),
        type("Lazy", (), {"__slots__": ["empty"], "__getattr__": spy, "__module__": __name__})(),
    ]

    def hold(pair, place, lazy):
        return [pair, place, lazy]

    run = run_of(hold, *things)
    assert "pair = (1, [2]), place = Place(1, 2), lazy = Lazy()" in run.in_words(run.last)
    assert called == []


def test_the_open_calls_stay_while_the_newest_is_off_the_board_or_on_an_old_cell():
    def paint(wall, r, c):
        if c >= len(wall[0]) or wall[r][c] == "o":
            return
        wall[r][c] = "o"
        paint(wall, r, c + 1)
        if c:
            paint(wall, r, c - 1)

    run = run_of(paint, [list("..."), list("###")], 0, 0)
    deep = [step for step in range(run.last) if run.depth(step) >= 3 + (step > run.last // 2)]
    assert deep and all("the open calls" in run.snapshot(step).legend for step in deep)


def test_a_preset_start_is_drawn_and_walls_stay_distinct_under_numbers():
    def ripple(floor, steps):
        for c in (1, 2):
            steps[0][c] = steps[0][c - 1] + 1 + 0 * floor[0][c]

    last = shots(run_of(ripple, [[0, 1, 0], [1, 1, 0]], [[0, -1, -1], [-1, -1, -1]]))[-1]
    grounds = [bytes.fromhex(last.frame.look((0, c))[0].colour[1:]) for c in (1, 2)]
    assert dist(*grounds) > 40
    assert [shape.text for shape in last.frame.look((0, 0)) if isinstance(shape, Text)] == ["0"]


def test_a_cell_stays_outlined_for_its_round_and_outlines_share_no_colour():
    def tally(plan, codes):
        for code in codes:
            r = code // 3
            c = code % 3
            if plan[r][c] == 0 and plan[0][c] + plan[r][0] + plan[1][0] + plan[0][2] >= 0:
                print("round", code)

    all_shots = shots(run_of(tally, [[0, 1, 0], [0, 0, 1]], [4, 2]))
    printing = [s for s in all_shots if "print" in s.source.lines[s.source.lit - s.source.first]]
    assert all("(r, c)" in shot.legend for shot in printing[:2])
    for shot in all_shots:
        assert len({look[-1].colour for look in shot.legend.values()}) == len(shot.legend)
    assert [printing[0].printed, printing[1].printed] == ["", "round 4\n"]


def test_a_generator_shows_only_what_it_has_printed_so_far():
    def talk():
        for cell in [(1, 1), (1, 2)]:
            print(cell)
            yield Visit(cell, None, 0)

    run = step_through(talk(), MAZE)._runs[0]
    assert [shot.printed for shot in shots(run)] == ["", "(1, 1)\n", "(1, 1)\n(1, 2)\n"]


def test_a_chinese_line_wraps_at_half_as_many_characters():
    assert in_rows("迷宫" * 6, 10) == ["迷宫迷宫迷", "宫迷宫迷宫", "迷宫"]


#: Their arguments are numbers, flat lists or pixels, or a path that is on no board.
NO_BOARD = """count_steps roll_dice flat_index flat_neighbours shuffle recursive_sum deepest_stack
count_turns changed_cells cells_under page_flips pixel_to_cell start_clock time_played
manhattan_distance flat_distances fewest_pours""".split()
ON_A_BOARD = [id for id, each in EXERCISES.items() if each.cases is not None and id not in NO_BOARD]


@pytest.mark.parametrize("id", ON_A_BOARD)
@pytest.mark.parametrize("is_right", [True, False])
def test_watching_an_exercise_line_by_line_shows_its_board(id, is_right):
    exercise, source = EXERCISES[id], solution_of(id)
    if not is_right:  # its last line fails
        *lines, last = [line for line in source.splitlines() if line.strip() and "###" not in line]
        source = "\n".join([*lines, last[: -len(last.lstrip())] + "1 / 0"])
    case = exercise.usual_cases[len(exercise.usual_cases) // 2]
    on = exercise.board and exercise.board(*case)
    imports, _, call = stepping_code(id, exercise.arguments(case), on).rpartition("; ")
    names = {id: answer_from(id, source)}
    exec(imports, names)
    run = eval(call, names)._runs[0]
    frame = run.snapshot(run.last).frame
    assert frame and not run.warning
    if "carv" in id:
        assert (frame.rows, frame.cols) == case[:2]


def test_a_mazes_flat_index_shows_the_order():
    def look(maze, start):
        x, y = start
        return maze.cells[y * maze.cols + x]

    run = run_of(look, MAZE, (5, 3))
    changed = run.snapshot(run.last).frame.changes_from(maze_frame(MAZE))
    assert [cell for cell, _ in changed] == [(3, 5)]
