"""What a trace shows."""

import re

import pytest

from mazekit import PCG32, Board, Carve, Maze, step_through, trace
from mazekit.tutor.checker.examining import with_imports
from mazekit.tutor.exercises import EXERCISES
from mazekit.ui.draw.mazes import LOOKS
from mazekit.ui.draw.palette import BLUE, GREY
from mazekit.ui.draw.shapes import Polygon, Text
from mazekit.ui.running.wording import in_words
from mazekit.ui.stepper.paint import recursion_tree
from mazekit.ui.stepper.paint.trace_run import TraceRun
from mazekit.ui.stepper.view.panes import RunLayout
from tests.ui.stepper import programs

MAZE = Maze.from_text("S..\n.#.\n..E")


def snapshots(function, *args, on=None):
    run = TraceRun(trace(function, *args), on)
    return [run.snapshot(i) for i in range(run.last + 1)]


def texts(frame):
    looks = frame.changes_from(None)
    return {cell: shape.text for cell, look in looks for shape in look if isinstance(shape, Text)}


def test_a_plain_search_shows_its_wave():
    shots = snapshots(programs.distances, MAZE)
    waves = [texts(shot.frame) for shot in shots]
    assert sorted(set(map(len, waves))) == list(range(9))
    assert waves[-1] == {cell: str(far) for cell, far in programs.distances(MAZE).items()}


def test_the_legend_names_only_what_is_on_screen():
    shots = snapshots(programs.distances, MAZE)
    assert list(shots[0].legend) == []
    assert list(shots[3].legend) == ["distance", "frontier (first is darkest)"]
    assert list(shots[-1].legend) == ["distance", "ahead", "cell"]


def test_only_what_has_just_changed_is_marked():
    shot = snapshots(programs.distances, MAZE)[5]
    variables = shot.listings[0]
    assert [variables.items[i] for i in variables.lit] == ["cell = (0, 0)", "frontier = deque([])"]
    assert "set cell to (0, 0) and removed the item (0, 0) from frontier" in shot.sentence


def test_a_queue_shows_its_order_and_a_dict_of_cells_its_arrows():
    def holds():
        waiting = [(2, 2), (0, 0), (3, 3), (0, 2)]
        came_from = {(1, 0): (2, 0)}
        return waiting, came_from

    frame = snapshots(holds, on=(3, 3))[-1].frame
    assert texts(frame) == {(2, 2): "[0]", (0, 0): "[1]", (0, 2): "[3]"}
    (arrow,) = (shape for shape in frame.look((1, 0)) if isinstance(shape, Polygon))
    assert arrow.points[0] == (0.5, 1)


def test_a_list_of_lists_is_the_board():
    grid = [["#"] * 7 for _ in range(5)]
    shots = snapshots(programs.carve, grid, 1, 1, PCG32(1))
    walls = {cell for cell, look in shots[-1].frame.changes_from(None) if look[0] == LOOKS["#"][0]}
    assert walls == {(r, c) for r in range(5) for c in range(7) if grid[r][c] == "#"}
    assert shots[0].frame.look((1, 3)) == LOOKS["#"]


def test_pairs_are_not_cells_without_a_board_and_moves_never_are():
    assert {shot.frame for shot in snapshots(programs.fewest_pourings, 4)} == {None}
    shots = snapshots(programs.visit, (1, 1), {(1, 1), (1, 3), (3, 3)}, PCG32(1), on=(5, 5))
    names = {name for shot in shots for name in shot.legend}
    assert names == {
        "room",
        "ahead",
        "unvisited",
        "the open calls",
        "(room[0] + leap[0], room[1] + leap[1])",
    }


def test_a_board_that_changes_is_followed():
    def take(board):
        board = board.without((0, 0), (0, 1))
        return board.tiles

    shots = snapshots(take, Board.from_text("AABB"))
    assert [len(texts(shot.frame)) for shot in shots] == [4, 4, 2, 2]


def test_the_steps_of_a_traced_generator_are_drawn():
    def carving():
        yield Carve((1, 1))
        yield Carve((1, 3), (1, 1))

    opened = [shot.frame.look((1, 2)) == LOOKS["."] for shot in snapshots(carving)]
    assert opened == [False, False, False, False, True, True]


def dots(tree, colour):
    lines = (line for stroke in tree.strokes if stroke.colour == colour for line in stroke.lines)
    return sum(len(line) == 1 for line in lines)


def test_the_tree_has_a_dot_for_each_call_and_its_blue_path_is_the_stack():
    made = depth = 0
    for shot in snapshots(programs.fib, 5):
        if shot.sentence.startswith("Call"):
            made, depth = made + 1, depth + 1
        assert (dots(shot.tree, GREY), dots(shot.tree, BLUE)) == (made, depth)
        depth -= "returns" in shot.sentence
    assert made == 15
    assert "5→5" in [label.text for label in shot.tree.labels]
    assert snapshots(programs.fewest_pourings, 4)[-1].tree is None


def test_a_large_tree_folds_its_finished_calls(monkeypatch):
    monkeypatch.setattr(recursion_tree, "WHOLE_TREE", 5)
    shots = snapshots(programs.count_routes, MAZE)
    sizes = [dots(shot.tree, GREY) for shot in shots]
    assert (sizes[0], max(sizes), sizes[-1]) == (0, 6, 1)


def test_over_skips_calls_and_out_finishes_one():
    run = TraceRun(trace(programs.fib, 3), None)
    words = [run.snapshot(i).sentence for i in range(run.last + 1)]
    assert (run.over(0), run.over(2), run.over(run.last)) == (1, run.last, run.last)
    inner = run.out(words.index("Call fib(2)"))
    assert words[inner] == "fib(2) returns 1"
    assert words[run.out(inner)] == "fib(3) returns 2"


def test_sets_are_written_in_order():
    assert in_words({"b", "c", "a"}) == "{'a', 'b', 'c'}"
    assert in_words({frozenset("ba"), frozenset("c"), 1}) == "{1, {'a', 'b'}, {'c'}}"


def test_a_users_text_stays_text():
    def echo(text="<b>"):
        return programs.fib(2) and text

    run = TraceRun(trace(echo, "<i>"), None, title="<u>")
    layout = RunLayout(run, 1)
    html = "".join(pane for i in range(run.last + 1) for pane in layout.panes(run.snapshot(i)))
    assert not re.search('<[iu]>|"<b>', html)
    assert "&lt;i&gt;" in html


@pytest.mark.parametrize("id", [id for id, each in EXERCISES.items() if each.cases])
def test_every_right_answer_can_be_stepped(id):
    exercise = EXERCISES[id]
    line = with_imports(
        f"stepper = step_through(trace(f, {exercise.arguments(exercise.all_cases()[0])}))"
    )
    if hasattr(exercise.right, "cache_clear"):  # another test may have asked it already
        exercise.right.cache_clear()
    exec(line, names := {"f": exercise.right})
    stepper = names["stepper"]
    assert "Stopped" not in repr(stepper)
    assert stepper._still().image.height > 50


def fill(items, count):
    if count:
        items.append(count)
        fill(items, count - 1)


def test_calls_that_share_a_list_name_it_and_its_change_belongs_to_the_callee():
    run = TraceRun(trace(fill, [], 2), None)
    words = "\n".join(run.in_words(step) for step in range(run.last + 1))
    assert "fill(items, 0), fill(items, 1), fill(items, 2)" in words
    assert words.count("added 1 to items") == 1


def test_a_stepper_opens_at_the_step_that_it_is_given_and_stores_that_picture():
    early, late, beyond = (step_through(trace(fill, [], 2), at=at) for at in (1, 5, 999))
    assert "It opens at:\nStep 5 of" in repr(late)
    assert late._index == late._slider.value == 5
    assert early._still().image != late._still().image
    assert beyond._index == len(beyond)
