from itertools import product

import pytest

from mazekit import Board, Maze, shortest_path, solve_board
from mazekit.ui.draw.mazes import TRAIL
from mazekit.ui.draw.palette import GREEN, INK, NIGHT, ORANGE, RED, SAND
from tests.browser.boards import (
    KEYS,
    becomes,
    button,
    click_cell,
    colour_at,
    eventually,
    focus,
    has_no_ghosts,
    press_button,
    press_keys,
    says,
    shared_notebook,
    show,
    work_in,
)
from tests.helpers import directions_along

HALL = "play(Maze.from_text('S' + '.' * 150 + 'E'))"


@pytest.fixture(scope="module")
def nb(lab):
    with shared_notebook(lab) as notebook:
        yield notebook


def test_a_typed_maze_is_won_by_keys(nb, tmp_path):
    work_in(nb, tmp_path)
    maze = Maze.generate(9, 11, seed=2)
    (tmp_path / "map.txt").write_text(maze.to_text())
    show(nb, "play(Maze.load('map.txt'))")
    assert [colour_at(nb, cell, (9, 11)) for cell in [(0, 0), (1, 1)]] == [INK, ORANGE]
    assert nb.pixel(*(9 * 88 + 4, 7 * 88 + 4))[:3] == tuple(bytes.fromhex(GREEN[1:]))
    focus(nb)
    nb.page.keyboard.press("w")  # a bump
    for way in directions_along(maze, path := shortest_path(maze)):
        nb.page.keyboard.press(KEYS[way])
    says(nb, f"You got out! {len(path) - 1} steps")
    assert nb.value("widget.game.won")
    eventually(lambda: colour_at(nb, maze.exit, (9, 11)), ORANGE)
    assert colour_at(nb, path[3], (9, 11)) == TRAIL[0].colour
    has_no_ghosts(nb)


def test_a_board_is_cleared_by_clicks(nb):
    show(nb, "play(Board.deal(4, 6, 4, seed=1))")
    assert colour_at(nb, (0, 0), (4, 6), ring=1) != SAND
    for number, pair in enumerate(solve_board(Board.deal(4, 6, 4, seed=1)).moves):
        for cell in pair:
            click_cell(nb, cell, (4, 6), ring=1)
        if number == 5:
            becomes(nb, "widget.game.pairs_left", 6)
            has_no_ghosts(nb)
    says(nb, "Board cleared!")
    cells = list(product(range(4), range(6)))
    eventually(lambda: {colour_at(nb, cell, (4, 6), ring=1) for cell in cells}, {SAND})
    has_no_ghosts(nb)


def test_a_match_draws_its_link_and_the_keyboard_alone_can_play(nb):
    show(nb, "play(Board.from_text('A.A/BCB/.C.'))")
    nb.run("widget._fade = lambda: None  # so that the link stays")
    focus(nb)
    for key in ["Space", "ArrowRight", "d", "Enter"]:
        nb.page.keyboard.press(key)
    eventually(lambda: colour_at(nb, (0, 1), (3, 3), ring=1), ORANGE)
    for key, expression, value in [("u", "score", 0), ("h", "hints", 1), ("p", "paused", True)]:
        nb.page.keyboard.press(key)
        becomes(nb, f"widget.game.{expression}", value)


def test_fast_clicks_remove_exactly_the_pair(nb):
    show(nb, "play(Board.from_text('AAAA'))")
    box = nb.page.locator(".mk-bridge").bounding_box()
    for col in (1, 0, 2):
        nb.page.mouse.click(box["x"] + (col + 1.5) * box["width"] / 6, box["y"] + box["height"] / 2)
    becomes(nb, "[widget.game.board.cells, widget.game.selected]", ["..AA", [0, 2]])


def test_a_held_key_runs_and_stops_on_release(nb):
    show(nb, HALL)
    focus(nb)
    nb.page.keyboard.down("ArrowRight")
    becomes(nb, "widget.game.steps > 4", True)
    nb.page.keyboard.up("ArrowRight")
    nb.page.keyboard.press("w")
    becomes(nb, "widget.game.log[-1].argument", "up")
    steps = nb.value("widget.game.steps")
    nb.page.wait_for_timeout(500)
    assert nb.value("widget.game.steps") == steps


def test_the_clock_pauses_on_leaving_but_not_for_the_games_buttons(nb):
    show(nb, "play(MazeGame.level('normal', seed=1))")
    focus(nb)
    for key in "sd":
        nb.page.keyboard.press(key)
    press_button(nb, "Hint")
    becomes(nb, "[widget.game.hints, widget.game.paused]", [1, False])
    assert "away" not in nb.value("[entry.action for entry in widget.game.log]")
    nb.page.locator(".jp-Cell .cm-content").first.click()
    becomes(nb, "widget.game.paused", True)
    eventually(lambda: colour_at(nb, (0, 0), (21, 21)), NIGHT)
    focus(nb)
    eventually(lambda: colour_at(nb, (0, 0), (21, 21)), INK)


@pytest.mark.parametrize(("key", "last_words"), [("a", "A trap"), ("d k", "Saved")])
def test_time_is_up_whatever_was_said_last(nb, tmp_path, key, last_words):
    work_in(nb, tmp_path)
    nb.run("now = 0")
    rules = "rules=MazeLevel('rush', 9, time_limit=9), clock=lambda: now"
    show(nb, f"play(MazeGame(Maze.from_text('!S..E'), {rules}))")
    focus(nb)
    press_keys(nb, key)
    says(nb, last_words)
    nb.run("now = 60")
    says(nb, "Time is up. Retry")
    press_keys(nb, "k")
    says(nb, "Time is up. Saved")


def test_an_arrow_button_steps_once_for_a_click_or_a_key_and_runs_when_held(nb):
    show(nb, HALL)
    press_button(nb, "→")
    button(nb, "→").press("Enter")
    press_keys(nb, "h")
    becomes(nb, "widget.game.hints", 1)
    assert nb.value("widget.game.steps") == 2
    nb.page.mouse.down()
    becomes(nb, "widget.game.steps > 6", True)
    nb.page.mouse.up()
    press_keys(nb, "h")
    becomes(nb, "widget.game.hints", 2)
    nb.page.wait_for_timeout(300)
    assert nb.value("widget.game.log[-1].action") == "hint"


def test_a_paused_board_gives_no_hint(nb):
    show(nb, HALL)
    focus(nb)
    press_keys(nb, "d p h")
    becomes(nb, "widget.game.log[-1].action", "hint")
    says(nb, "Paused. Press P")
    assert nb.value("[widget.game.hint(), widget.game.hinted_path]") == [None, []]


def test_traps_doors_and_portals_say_what_they_did(nb):
    show(nb, "play(Maze.from_text('!S>.2#2E'))")
    focus(nb)
    for keys, words in [("a", "A trap!"), ("dda", "only leads right"), ("d", "the portal")]:
        for key in keys:
            nb.page.keyboard.press(key)
        says(nb, words)
    assert colour_at(nb, (0, 0), (1, 8)) == RED
    has_no_ghosts(nb)


def test_a_refusal_a_deadlock_and_a_shuffle_are_told(nb, tmp_path):
    work_in(nb, tmp_path)
    show(nb, "play(Board.from_text('AAB/ABA'))")
    for cells, words in [
        ([(0, 2), (1, 1)], "would need 3 turns"),
        ([(0, 0)], "different kinds"),
        ([(1, 0)], "No move was left"),
    ]:
        for cell in cells:
            click_cell(nb, cell, (2, 3), ring=1)
        says(nb, words)
    for key, words in [("c", "no code"), ("x", "Shuffled."), ("k", "Saved"), ("t", "A new game")]:
        press_keys(nb, key)  # the notice of the deadlock must not hide what comes next
        says(nb, words)
    press_keys(nb, "o")
    becomes(nb, "[widget.game.pairs_left, widget.game.score]", [2, 10])
    has_no_ghosts(nb)
