"""What makes a game feel finished: a board in view, a result card, and no work lost to a slip."""

import json

import pytest

from mazekit import Maze, MazeGame, shortest_path
from mazekit.tutor.lessons.handout import clean_copy, lesson_named
from mazekit.ui.draw.palette import ORANGE
from tests.browser.boards import (
    KEYS,
    becomes,
    button,
    click_cell,
    colour_at,
    eventually,
    focus,
    has_keyboard,
    press_button,
    press_keys,
    says,
    shared_notebook,
    show,
    work_in,
)
from tests.helpers import directions_along

LAPTOP = {"width": 1280, "height": 800}
IN_VIEW = """widget => {
    const box = widget.getBoundingClientRect();
    const view = widget.closest('.jp-WindowedPanel-outer').getBoundingClientRect();
    return box.height > 300 && box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
}"""
NOTE_SCROLLS = """() => {
    const usual = Element.prototype.scrollIntoView;
    window.scrolled = 0;
    Element.prototype.scrollIntoView = function (...options) {
        window.scrolled += this.matches('.mk-widget');
        usual.apply(this, options);
    };
}"""
BEGINNER = MazeGame.level("beginner").maze


@pytest.fixture(scope="module")
def shared(lab):
    with shared_notebook(lab, viewport=LAPTOP) as notebook:
        yield notebook


@pytest.fixture
def nb(shared, tmp_path):
    work_in(shared, tmp_path)
    return shared


def win(nb, maze=BEGINNER):
    focus(nb)
    press_keys(nb, " ".join(KEYS[way] for way in directions_along(maze, shortest_path(maze))))


def paste(nb, text):
    if not nb.page.locator(".mk-paste-box textarea").is_visible():
        press_button(nb, "More")
    nb.page.locator(".mk-paste-box textarea").fill(text)
    press_keys(nb, "Enter")


def test_a_board_is_in_view_after_shift_enter_or_a_click_but_run_all_does_not_chase_boards(
    lab, tmp_path
):
    (file := tmp_path / "lesson.ipynb").write_bytes(clean_copy(lesson_named("0")))
    with lab.notebook(file, run=False, viewport=LAPTOP) as nb:
        nb.page.locator(".jp-CodeCell .cm-content").first.click()
        for _ in range(3):  # the imports, the text, and the maze
            press_keys(nb, "Shift+Enter")
            nb.run("pass")
            nb.page.wait_for_timeout(200)
        board = nb.page.locator(".mk-widget").first
        nb.wait_for_pixels()
        eventually(lambda: board.evaluate(IN_VIEW), True)
        nb.page.mouse.move(700, 400)
        nb.page.mouse.wheel(0, 250)
        eventually(lambda: board.evaluate(IN_VIEW), False)
        box = nb.page.locator(".mk-bridge").first.bounding_box()
        nb.page.mouse.click(box["x"] + 9, box["y"] + box["height"] - 9)
        eventually(lambda: board.evaluate(IN_VIEW), True)
        press_keys(nb, "Escape")
        nb.run_cell(0)
        nb.page.evaluate(NOTE_SCROLLS)
        nb.run_all()
        nb.page.wait_for_timeout(1500)
        assert nb.page.evaluate("scrolled") == 0


def test_a_win_shows_a_card_with_the_best_result_and_offers_the_next_level(nb, tmp_path):
    (tmp_path / "personal-bests.json").write_text("{damaged")
    show(nb, "play(MazeGame.level('beginner'))")
    win(nb)
    says(nb, "Your best on beginner!")
    assert (
        json.loads((tmp_path / "personal-bests.json").read_text())["bests"]["maze beginner"][0] == 3
    )
    press_keys(nb, "t h")
    eventually(nb.page.locator(".mk-card").is_visible, False)
    win(nb)
    says(nb, "Your best on beginner: ★★★ in 0:")
    assert nb.page.locator(".mk-card b").inner_text() == "★★☆"
    says(nb, "with 1 hint")
    press_button(nb, "Next level: normal")
    becomes(nb, "widget.game.rules.name", "normal")


def test_the_combo_shows_its_seconds_running_out_and_messages_name_no_cells(nb):
    show(nb, "play(Board.from_text('AABB'))")
    for cell in [(0, 0), (0, 1)]:
        click_cell(nb, cell, (1, 4), ring=1)
    says(nb, "Linked two A tiles for 10 points.")
    bar = "() => document.querySelector('.mk-combo')?.getBoundingClientRect().width ?? 0"
    eventually(lambda: 0 < nb.page.evaluate(bar) < 150, True)
    eventually(lambda: nb.page.evaluate(bar), 0)
    press_keys(nb, "h")
    says(nb, "Try the two tiles that the orange line joins.")


def test_a_code_is_taken_with_the_full_stop_after_it(nb):
    game = MazeGame.level("normal", seed=7)
    show(nb, "play(MazeGame.level('beginner'))")
    paste(nb, f"{game.code[:-1]}.")
    says(nb, "is not a share code")
    paste(nb, f"{game.code}.")
    becomes(nb, "widget.game.code", game.code)


def test_enter_in_the_file_box_saves_or_resumes(nb):
    for moves, words in [("ArrowRight", "Saved to mine.json"), ("", "Resumed from mine.json")]:
        show(nb, "play(Maze.from_text('S...E'))")
        focus(nb)
        press_keys(nb, f"{moves} m")
        nb.page.locator(".mk-file-box input").fill("mine.json")
        press_keys(nb, "Enter")
        says(nb, words)
    assert nb.value("widget.game.steps") == 1


def test_a_pasted_maze_survives_r_and_a_game_survives_running_its_cell_again(nb):
    pasted = Maze.from_text("S..\n.#.\n..E")
    show(nb, "play(MazeGame.level('beginner'))")
    paste(nb, pasted.to_text())
    becomes(nb, "widget.game.maze.rows", 3)
    press_keys(nb, "r")
    says(nb, "Undo (U) brings back")
    press_keys(nb, "u ArrowRight")
    becomes(nb, "[widget.game.maze.to_text(), widget.game.steps]", [pasted.to_text(), 1])
    show(nb, "play(MazeGame.level('beginner'))", inheriting=True)
    says(nb, "Undo (U) brings back")
    press_button(nb, "Undo")
    becomes(nb, "[widget.game.maze.to_text(), widget.game.steps]", [pasted.to_text(), 1])


def test_a_double_click_on_undo_restores_a_game_and_takes_back_no_pair(nb):
    show(nb, "play(Board.from_text('AABBCC'))")
    for cell in [(0, 0), (0, 1)]:
        click_cell(nb, cell, (1, 6), ring=1)
    press_keys(nb, "r")
    says(nb, "A new game")
    button(nb, "Undo").dblclick()
    says(nb, "Your game is back")
    assert nb.value("widget.game.pairs_left") == 2


def test_the_editor_says_that_a_maze_has_no_way_out(nb):
    show(nb, "edit_maze(Maze.from_text('S#E'))")
    press_button(nb, "Play it")
    says(nb, "cannot be won")


def test_a_drawing_is_offered_after_its_notebook_is_renamed(nb):
    show(nb, "edit_maze()")
    focus(nb)
    press_keys(nb, "ArrowRight ArrowRight Space")
    becomes(nb, "widget.maze[1, 2]", "#")
    nb.run("import os; os.environ['JPY_SESSION_NAME'] = 'renamed.ipynb'")
    show(nb, "edit_maze()")
    says(nb, "Your earlier drawing is kept")
    press_button(nb, "Open a saved drawing")
    becomes(nb, "widget.maze[1, 2]", "#")


def test_a_reload_stops_a_flicker_measurement(nb):
    show(nb, "flicker_meter(90, 60, lambda canvas, frame: canvas.fill_rect(frame, 0, 9, 9))")
    press_button(nb, "Start")
    says(nb, "So far")
    nb.reload()
    says(nb, "Stopped.")


def test_the_card_agrees_with_the_banner_and_replays_the_same_maze(nb):
    maze = Maze.from_text("S" + "." * 11 + "E")
    show(nb, f"play(Maze.from_text({maze.to_text()!r}))")
    win(nb, maze)
    says(nb, "You got out!")
    time = nb.page.locator(".mk-card .widget-html").inner_text().splitlines()[1].split(",")[0]
    says(nb, f"steps in {time};")
    button(nb, "Play again").dblclick(delay=100)
    says(nb, "A new game")
    assert nb.value("[widget.game.maze.to_text(), widget.game.steps]") == [maze.to_text(), 0]


def test_the_card_closes_from_the_keyboard_which_returns_to_the_board(nb):
    show(nb, "play(MazeGame.level('beginner'))")
    win(nb)
    button(nb, "Close").focus()
    press_keys(nb, "Enter")
    eventually(nb.page.locator(".mk-card").is_visible, False)
    assert has_keyboard(nb) and nb.value("widget.game.won")


def test_in_fog_the_view_is_large_and_follows_the_player(nb):
    show(nb, "play(MazeGame.level('challenge', seed=1))")
    assert nb.page.locator(".mk-bridge").bounding_box()["width"] > 300
    focus(nb)
    for row, col in shortest_path(MazeGame.level("challenge", seed=1).maze)[1:8]:
        here = nb.value("widget.game.position")
        click_cell(nb, (3 + row - here[0], 3 + col - here[1]), (7, 7))
        becomes(nb, "widget.game.position", [row, col])
        eventually(lambda: colour_at(nb, (3, 3), (7, 7)), ORANGE)
