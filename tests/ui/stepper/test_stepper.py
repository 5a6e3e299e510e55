from collections import deque

import pytest
from PIL import Image, ImageDraw

from mazekit import (
    PCG32,
    Board,
    Carve,
    LinkGame,
    Maze,
    MazekitError,
    Visit,
    buffer_view,
    carve_steps,
    link_steps,
    search_steps,
    step_through,
)
from mazekit.ui.draw.mazes import LOOKS
from mazekit.ui.stepper.paint.generator_run import generator_run
from mazekit.ui.stepper.record import generators as recording
from mazekit.ui.stepper.view.slides import text_line

MAZE = Maze.generate(9, seed=1)


def lit_lines(run):
    return {m.source.lines[m.source.lit - m.source.first].strip() for m in run.moments[1:]}


def test_cell_by_cell_prints_a_sentence_and_gives_a_picture(capsys):
    stepper = step_through(carve_steps(5, seed=1))
    picture = stepper.step(5)
    assert capsys.readouterr().out.startswith("Step 5 of 8: Dead end at (1, 3): back to (3, 3)\n")
    assert stepper.step(-1).image != picture.image == stepper.step().image


def test_any_step_looks_the_same_however_it_is_reached():
    run = generator_run(carve_steps(9, seed=2), None)
    in_order = [run.frame(i) for i in range(run.last + 1)]
    assert all(run.frame(i) == in_order[i] for i in PCG32(1).shuffled(range(run.last + 1)))


def test_what_is_kept_grows_with_the_steps_alone():
    run = generator_run(carve_steps(101, seed=1), None)
    assert max(len(m.looks) + len(m.overlay) + len(m.listing.items) for m in run.moments) <= 14


def test_recursion_shows_its_call_stack_and_the_line_that_yielded():
    run = generator_run(carve_steps(5, seed=1, recursive=True), None)
    assert (run.moments[3].listing.name, run.moments[3].listing.size) == ("call stack", 3)
    assert lit_lines(run) == {"yield Carve(room, came_from)", "yield Backtrack(room, came_from)"}


def test_a_students_generator_gets_the_same():
    def mine():
        stack = [(1, 1)]
        yield Carve((1, 1))

        stack.append((1, 3))
        yield Carve((1, 3), (1, 1))

    run = generator_run(mine(), (5, 5))
    assert run.moments[2].listing.items == ("(1, 3)", "(1, 1)")
    assert lit_lines(run) == {"yield Carve((1, 1))", "yield Carve((1, 3), (1, 1))"}


def raises():
    yield Carve((1, 1))
    yield [][0]


def yields_nonsense():
    yield Carve((1, 1))
    yield "left"


def loops():
    yield Carve((1, 1))
    while True:
        print("again")


@pytest.mark.parametrize(
    ("steps", "why"), [(raises, "yield [][0]"), (yields_nonsense, "'left'"), (loops, "too long")]
)
def test_a_broken_generator_shows_its_steps_so_far_and_why(steps, why, monkeypatch):
    monkeypatch.setattr(recording, "SECONDS", 0.3)
    stepper = step_through(steps(), (5, 5))
    assert len(stepper) == 1
    assert why in repr(stepper)


def test_a_generator_that_never_ends_is_cut_off(monkeypatch):
    monkeypatch.setattr(recording, "MAX_STEPS", 50)
    stepper = step_through(iter(lambda: Carve((1, 1)), None), (5, 5))
    assert (len(stepper), "look for a loop that never ends" in repr(stepper)) == (50, True)


def test_searches_and_judges_side_by_side():
    board = Board.from_text("A/B/./A")
    judges = {
        name: link_steps(board, (3, 0), (0, 0), judge=name) for name in ("right", "cell_flag")
    }
    words = repr(step_through(judges, on=board))
    assert "Found a link of 5 steps and 2 turns" in words
    assert "no link was found" in words
    assert "Found a path" in repr(step_through(search_steps(MAZE), on=MAZE))


def test_a_game_replays_from_its_log():
    game = LinkGame(Board.from_text("AABB"))
    for col in range(4):
        game.click((0, col))
    assert "Step 4 of 4: Linked (0, 2) and (0, 3)" in repr(step_through(game.log))


def test_only_the_unbuffered_screen_shows_partial_pictures():
    direct, _, buffered = buffer_view(MAZE)._runs
    pictures = [{run.snapshot(i).frame for i in range(run.last + 1)} for run in (direct, buffered)]
    assert [len(each) for each in pictures] == [MAZE.rows + 3, 2]


def test_a_gif_has_a_frame_for_each_step(tmp_path):
    step_through(carve_steps(5, seed=1)).save_gif(tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as image:
        assert image.n_frames == 9


def test_the_lit_item_of_a_frontier_is_the_one_taken_next():
    def search(take):
        frontier = deque([Visit((1, 1)), Visit((1, 2)), Visit((1, 3))])
        while frontier:
            yield take(frontier)

    firsts = [generator_run(search(take), MAZE).moments[1] for take in (deque.popleft, deque.pop)]
    assert [moment.listing.lit for moment in firsts] == [[0], [1]]


def test_rooms_leave_the_stack_even_with_no_backtrack_steps():
    def mine():
        stack = [(1, 1)]
        yield from [Carve(stack[0]), Carve((1, 3), (1, 1)), Carve((3, 1), (1, 1))]

    frame = generator_run(mine(), (5, 5)).frame(3)
    assert frame.look((1, 3)) == frame.look((1, 2)) == LOOKS["."] != frame.look((2, 1))


def test_a_bad_step_names_its_line():
    def forgets_from():
        yield raises()

    assert "yields_nonsense, line" in (text := repr(step_through(yields_nonsense(), (5, 5))))
    assert text.endswith('yield "left"')
    assert "Write `yield from`" in repr(step_through(forgets_from()))


def test_the_legend_follows_the_picture():
    run = generator_run(search_steps(MAZE), None)
    legends = [list(run.snapshot(i).legend) for i in (0, 1, run.last)]
    assert legends == [[], ["visited", "here", "waiting"], ["visited", "found"]]


def test_a_gif_has_the_sentence_the_stack_and_the_code(tmp_path, monkeypatch):
    written, write = [], ImageDraw.ImageDraw.text

    def spy(pen, at, text, *args, **kwargs):
        written.append(text)
        write(pen, at, text, *args, **kwargs)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", spy)
    text_line.cache_clear()
    step_through(carve_steps(5, seed=1)).save(tmp_path / "run.GIF")
    assert {"Step 1 of 8: Start at (1, 1)", "stack: 4", "(3, 3)"} <= set(written)
    assert any("yield Backtrack" in text for text in written)


@pytest.mark.parametrize("name", ["run.html", "run.gif"])
def test_save_replaces_only_its_own_files(tmp_path, name):
    stepper = step_through(carve_steps(5, seed=1))
    for _ in range(2):
        stepper.save(tmp_path / name)
    (tmp_path / name).write_text("<!DOCTYPE html>\nmy essay")
    with pytest.raises(MazekitError, match="exists already"):
        stepper.save(tmp_path / name)
    with pytest.raises(MazekitError, match=r"\.html or \.gif"):
        stepper.save(tmp_path / "run.mp4")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["<!DOCTYPE html>\nmy essay"]
