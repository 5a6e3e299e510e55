"""Nothing that a player or a designer has made is lost to a stray key, a save or a rerun."""

import pytest

from mazekit import LinkGame, Maze, MazeGame, load_game
from tests.browser.boards import (
    becomes,
    button,
    click_cell,
    eventually,
    focus,
    has_keyboard,
    has_no_ghosts,
    press_button,
    press_keys,
    says,
    shared_notebook,
    show,
    work_in,
)

ROOM = "Maze.from_text('S....\\n.....\\n....E')"
SHAPE = 3, 5
BEGINNER = "play(MazeGame.level('beginner'))"


@pytest.fixture(scope="module")
def page(lab):
    with shared_notebook(lab) as notebook:
        yield notebook


@pytest.fixture
def nb(page, tmp_path):
    work_in(page, tmp_path)
    return page


def control(nb, label):
    return nb.page.locator(".mk-widget").get_by_label(label, exact=True)


def paste_code(nb, text):
    nb.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    control(nb, "Code").click()
    press_keys(nb, "Control+v Enter")


def start_playing(nb):
    show(nb, BEGINNER)
    focus(nb)
    press_keys(nb, "d")
    becomes(nb, "widget.game.steps", 1)
    nb.run("first = widget.game")


def drawings_in(folder):
    return {file.read_text().strip() for file in folder.glob("drawings/*")}


def test_every_way_of_leaving_a_game_can_be_undone(nb):
    start_playing(nb)
    press_keys(nb, "m")
    ways = [
        lambda: press_keys(nb, "r r"),
        lambda: press_keys(nb, "t"),
        lambda: press_keys(nb, "l"),
        lambda: control(nb, "Level (L)").press("ArrowDown"),
        lambda: paste_code(nb, MazeGame.level("normal", seed=5).code),
    ]
    for leave, undo in zip(ways, ["u", "Control+z", "u", "u", "Control+z"], strict=True):
        leave()
        becomes(nb, "widget.game is first", False)
        says(nb, "Undo (U) brings back")
        press_keys(nb, undo)
        becomes(nb, "[widget.game is first, first.steps, first.running]", [True, 1, False])
    has_no_ghosts(nb)


def test_undo_loses_neither_of_two_games(nb):
    start_playing(nb)
    press_keys(nb, "t d d u")
    becomes(nb, "[len(first.log) > 1, widget.game is first]", [True, True])
    press_keys(nb, "u")
    becomes(nb, "widget.game.steps", 2)


def test_on_a_link_board_undo_takes_back_pairs_and_then_the_new_game(nb):
    show(nb, "play(Board.from_text('AABBCC'))")
    focus(nb)
    press_keys(nb, "Space d Space t x u")
    says(nb, "Undone")
    assert nb.value("widget.game.pairs_left") == 3
    press_keys(nb, "u")
    becomes(nb, "widget.game.pairs_left", 2)


def test_an_arrow_after_a_look_at_the_level_list_moves_the_player(nb):
    start_playing(nb)
    control(nb, "Level (L)").dispatch_event("pointerdown")
    control(nb, "Level (L)").focus()
    press_keys(nb, "ArrowDown")
    becomes(nb, "first.log[-1].argument", "down")
    assert nb.value("widget.game is first")


def test_the_code_box_takes_a_paste_and_enter_and_nothing_else(nb):
    start_playing(nb)
    press_keys(nb, "m c")
    says(nb, "paste this code")
    control(nb, "Code").fill(code := MazeGame.level("normal", seed=5).code)
    focus(nb)
    press_keys(nb, "h")
    becomes(nb, "[first.hints, widget.game is first]", [1, True])
    for text, words in [
        (code[:-1], "not a share code"),
        (LinkGame.level("easy").code, "open it on a link board"),
        ("#####\n#S?E#\n#####", "'?'"),
        (f" {code.lower()}\n", "Opened the shared game"),
    ]:
        paste_code(nb, text)
        says(nb, words)
        assert has_keyboard(nb)
    assert nb.value("widget.game.maze.seed") == 5
    paste_code(nb, "S.1#\n#1.E")
    becomes(nb, "widget.game.start.to_text()", "S.1#\n#1.E")
    show(nb, "play(LinkGame.level('easy'))")
    press_button(nb, "More")
    paste_code(nb, "AB\nBA")
    becomes(nb, "widget.game.start.to_text()", "AB\nBA")


def test_save_keeps_another_game_beside_it(nb, tmp_path):
    MazeGame.level("normal", seed=1).save(other := tmp_path / "maze-save.json")
    before = other.read_bytes()
    start_playing(nb)
    press_keys(nb, "k d k")
    own = tmp_path / "maze-save-2.json"
    eventually(lambda: own.exists() and load_game(own).steps, 2)
    press_keys(nb, "m")
    control(nb, "File").fill(other.name)
    other.chmod(0o444)
    press_button(nb, "Save (K)")
    says(nb, "read-only")
    assert (other.read_bytes(), len(list(tmp_path.iterdir()))) == (before, 2)
    other.chmod(0o644)
    press_button(nb, "Save (K)")
    says(nb, "is now in maze-save-3.json")
    assert (load_game(other).steps, (tmp_path / "maze-save-3.json").read_bytes()) == (2, before)


def test_enter_on_a_mistyped_name_writes_nothing(nb, tmp_path):
    show(nb, BEGINNER)
    press_button(nb, "More")
    control(nb, "File").fill("maze-svae.json")
    press_keys(nb, "Enter")
    says(nb, "check the name")
    assert list(tmp_path.iterdir()) == []


def test_a_new_game_clears_the_old_games_code(nb):
    show(nb, BEGINNER)
    focus(nb)
    press_keys(nb, "m c")
    eventually(control(nb, "Code").input_value, MazeGame.level("beginner").code)
    press_keys(nb, "r")
    eventually(control(nb, "Code").input_value, "")


def test_open_and_undo_keep_the_saved_drawing_and_redo_has_its_usual_keys(nb, tmp_path):
    (tmp_path / "level.txt").write_text("S#E\n...\n")
    show(nb, f"edit_maze({ROOM}, file='level.txt')")
    focus(nb)
    for keys, cols in [("o", 3), ("u", 5), ("Control+Shift+z", 3), ("Control+z", 5), ("y", 3)]:
        press_keys(nb, keys)
        becomes(nb, "widget.maze.cols", cols)
        assert "S#E\n...\n" in [file.read_text() for file in tmp_path.glob("*.txt")]


def test_resume_offers_the_saves_and_waits_for_a_move(nb, tmp_path):
    game = MazeGame.level("normal", seed=1)
    game.move("right"), game.move("down")
    game.save(tmp_path / "monday")
    LinkGame.level("easy").save(tmp_path / "tiles.json")
    show(nb, BEGINNER)
    press_button(nb, "More")
    saves = nb.page.locator(".mk-drawer select")
    eventually(saves.locator("option").count, 2)  # the heading, and the one maze
    saves.select_option(index=1)
    says(nb, "Resumed from monday")
    nb.page.locator(".jp-Cell .cm-content").first.click()
    focus(nb)
    press_keys(nb, "c")
    says(nb, "paste this code")
    assert nb.value("[widget.game.steps, widget.game.running, widget.game.paused]") == [1, 0, 0]
    press_keys(nb, "a w")
    becomes(nb, "widget.game.running", True)


def test_the_editor_paints_undoes_and_plays(nb):
    show(nb, f"edit_maze({ROOM})")
    focus(nb)
    box = nb.page.locator(".mk-bridge").bounding_box()
    nb.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 5)
    nb.page.mouse.down()
    nb.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] - 5)
    nb.page.mouse.up()
    says(nb, "There is no path")
    press_button(nb, "Portal")
    becomes(nb, "widget._brush", "portal")
    for cell in [(0, 1), (2, 3)]:
        click_cell(nb, cell, SHAPE)
    says(nb, "takes 2 steps")
    assert nb.value("str(widget.maze)") == "S1#..\n..#..\n..#1E"
    press_button(nb, "Play it")
    nb.page.locator(".mk-widget .mk-widget .mk-bridge:focus").wait_for()
    press_keys(nb, "d d")
    says(nb, "You got out! 2 steps")
    press_keys(nb, "e")
    says(nb, "takes 2 steps")
    eventually(lambda: has_keyboard(nb), True)
    press_keys(nb, "u u u")
    says(nb, "takes 6 steps")


def test_the_click_that_wakes_the_editor_paints_and_writes_nothing(nb, tmp_path):
    show(nb, f"edit_maze({ROOM})")
    click_cell(nb, (1, 1), SHAPE)
    press_keys(nb, "m")
    control(nb, "Text").click()
    click_cell(nb, (1, 2), SHAPE)
    press_keys(nb, "2")
    becomes(nb, "widget._brush", "floor")
    assert (nb.value("widget.maze.find('#')"), list(tmp_path.iterdir())) == ([], [])


def test_a_given_maze_opens_and_the_kept_drawing_is_offered_and_spared(nb, tmp_path):
    texts = ["S#...\n.....\n....E", "S.#..\n.....\n....E"]
    for count, cell in enumerate([(0, 1), (0, 2)], start=1):
        show(nb, f"edit_maze({ROOM})")
        assert nb.value("widget.maze.find('#')") == []
        focus(nb)
        click_cell(nb, cell, SHAPE)
        eventually(lambda: drawings_in(tmp_path), set(texts[:count]))
    show(nb, f"edit_maze({ROOM})")
    says(nb, "Your earlier drawing is kept")
    for text in reversed(texts):
        press_button(nb, "Open a saved drawing")
        becomes(nb, "str(widget.maze)", text)
    assert drawings_in(tmp_path) == set(texts)


def test_two_editors_in_one_cell_keep_a_drawing_each(nb, tmp_path):
    both = "edit_maze(); other = edit_maze(); display(other)"
    show(nb, both)
    nb.wait_for_pixels(1)
    for index, keys in [(0, "d d Space"), (1, "s s Space")]:
        focus(nb, index)
        press_keys(nb, keys)
    eventually(lambda: len(drawings_in(tmp_path)), 2)
    show(nb, both)
    assert nb.value("[other.maze[1, 2], other.maze[2, 1]]") == ["#", "."]
    assert nb.value("[widget.maze[1, 2], widget.maze[2, 1]]") == [".", "#"]


def test_a_typed_map_with_a_mistake_is_neither_played_nor_wiped(nb, tmp_path):
    show(nb, f"edit_maze({ROOM}, file='level.txt')")
    press_button(nb, "More")
    control(nb, "Text").fill(typed := "#####\n#S?E#\n#####")
    press_button(nb, "Play it")
    says(nb, "The typed map")
    click_cell(nb, (1, 1), SHAPE)
    press_keys(nb, "d Space 2")
    becomes(nb, "widget._brush", "floor")
    assert control(nb, "Text").input_value() == typed
    assert button(nb, "Back to the editor").count() == 0
    control(nb, "Text").fill(mended := typed.replace("?", "."))
    press_button(nb, "Play it")
    says(nb, "Your maze is ready")
    assert Maze.load(tmp_path / "level.txt") == Maze.from_text(mended)
