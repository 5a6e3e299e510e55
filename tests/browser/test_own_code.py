"""A student's own code in a game: a judge, and a chase on a Screen."""

import pytest
from playwright.sync_api import expect

from mazekit.ui.draw.palette import RED
from tests.browser.boards import (
    becomes,
    click_cell,
    colour_at,
    eventually,
    focus,
    press_keys,
    says,
    shared_notebook,
    show,
)

DEAL = "Board.from_text('BACA./.ED../...GE/.F.B./FG.DC')"
SHAPE = 5, 5
A_PAIR, E_PAIR, A_AND_B = [(0, 1), (0, 3)], [(1, 1), (2, 4)], [(0, 0), (0, 1)]
OWN_CODE = """
def always(board, a, b):
    return True

def never(board, a, b):
    return False

def talkative(board, a, b):
    print("asked about", a)
    return a == (0, 1)

def broken(board, a, b):
    return bord[a]

def endless(board, a, b):
    while True:
        pass
"""
CHASE = """
from collections import deque
from mazekit import Maze, Screen

maze = Maze.from_text("S" + "." * 38 + "E")
places = {"player": (0, 1), "monster": (0, 39)}

def draw(canvas):
    canvas.fill_style = "white"
    canvas.fill_rect(0, 0, 400, 10)
    for name, colour in [("player", "#0000ff"), ("monster", "#ff0000")]:
        canvas.fill_style = colour
        canvas.fill_rect(10 * places[name][1], 0, 10, 10)

def on_key(key):
    print("pressed", key)
    if key == "ArrowRight" and places["player"] != places["monster"]:
        places["player"] = (0, places["player"][1] + 1)

def chase():
    distance, frontier = {places["player"]: 0}, deque([places["player"]])
    while frontier:
        cell = frontier.popleft()
        for neighbour in maze.neighbours(cell):
            if neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                frontier.append(neighbour)
    if places["monster"] == places["player"]:
        screen.say("Caught!")
    else:
        places["monster"] = min(maze.neighbours(places["monster"]), key=distance.get)

screen = Screen(400, 10, draw, on_key=on_key)
"""


@pytest.fixture(scope="module")
def nb(lab):
    with shared_notebook(lab, OWN_CODE) as notebook:
        yield notebook


def try_pair(nb, judge, pair):
    show(nb, f"play({DEAL}, judge={judge})")
    for cell in pair:
        click_cell(nb, cell, SHAPE, ring=1)


@pytest.mark.parametrize(
    ("judge", "pair", "words", "red_cell"),
    [
        ("never", A_PAIR, "it missed the red line, which has 2 turns", (-1, 2)),
        ("always", E_PAIR, "even the best line, in red, has 3 turns", (-1, 2)),
        ("always", A_AND_B, "said yes, but B and A are different kinds", None),
        ("always", A_PAIR, "for 10 points. Your judge agrees.", None),
    ],
)
def test_the_board_shows_where_a_judge_disagrees(nb, judge, pair, words, red_cell):
    try_pair(nb, judge, pair)
    says(nb, words)
    assert nb.value("widget.game.pairs_left") == (6 if pair is A_PAIR else 7)
    if red_cell:
        eventually(lambda: colour_at(nb, red_cell, SHAPE, ring=1, across=0.1), RED)


def test_the_code_that_is_offered_steps_through_that_pair(nb):
    try_pair(nb, "never", A_PAIR)
    says(nb, "To step through this pair")
    imports, call = nb.page.locator(".mk-printed").inner_text().splitlines()[-1].split("; ")
    press_keys(nb, "Escape")
    says(nb, "it missed the red line")
    assert "never(board, (0, 1), (0, 3)) returns False" in nb.run(f"{imports}\nprint({call})")


def test_a_judges_printing_is_shown_and_an_earlier_disagreement_is_cleared(nb):
    try_pair(nb, "talkative", [(0, 3), (0, 1)])
    says(nb, "To step through this pair")
    for cell in [(0, 0), (0, 2)]:
        click_cell(nb, cell, SHAPE, ring=1)
    says(nb, "asked about (0, 0)")
    assert "To step" not in nb.page.locator(".mk-printed").inner_text()
    press_keys(nb, "t")
    nb.page.locator(".mk-printed").wait_for(state="hidden")


@pytest.mark.parametrize(
    ("judge", "words"), [("broken", "NameError"), ("endless", "ran for too long")]
)
def test_a_judge_that_fails_is_reported_and_the_game_continues(nb, judge, words):
    try_pair(nb, judge, A_PAIR)
    says(nb, words)
    click_cell(nb, (0, 0), SHAPE, ring=1)
    says(nb, "Selected B. Now choose another B.")


def test_in_a_chase_a_held_key_repeats_and_the_picture_keeps_up_with_the_timer(nb):
    nb.run(CHASE)
    show(nb, "screen")
    focus(nb)
    place = nb.page.locator(".mk-bridge").bounding_box()
    nb.page.keyboard.down("ArrowRight")
    becomes(nb, "places['player'][1] > 4", True)
    nb.page.keyboard.up("ArrowRight")
    says(nb, "pressed ArrowRight")
    assert nb.page.locator(".mk-bridge").bounding_box() == place
    nb.run("screen.every(0.02, chase)")
    says(nb, "Caught!")
    eventually(lambda: nb.pixel(10 * nb.value("places['player'][1]") + 5, 5), (255, 0, 0, 255))


def test_two_timers_for_one_function_both_run_and_a_timers_error_outlasts_a_click(nb):
    nb.run(CHASE)
    show(nb, "screen")
    nb.run("ticks = []\ndef tick():\n    ticks.append(1)")
    nb.run("screen.after(0, tick)\nscreen.after(0.1, tick)")
    becomes(nb, "ticks", [1, 1])
    nb.run("screen.after(0, lambda: 1 / 0)")
    says(nb, "ZeroDivisionError")
    focus(nb)
    press_keys(nb, "ArrowRight")
    becomes(nb, "places['player'][1]", 2)
    says(nb, "ZeroDivisionError")


def test_a_corrected_judge_is_used_at_once_and_the_code_to_step_is_in_view(nb):
    nb.run("def mine(board, a, b): return False")
    try_pair(nb, "mine", A_PAIR)
    says(nb, "Your judge said no")
    expect(nb.page.locator(".mk-printed")).to_be_in_viewport(ratio=0.95)
    assert nb.value("[widget._frame().look(cell)[-1].text for cell in [(3, -1), (-1, 4)]]") == [
        "3",
        "4",
    ]
    nb.run("def mine(board, a, b): return True")
    press_keys(nb, "u")
    for cell in A_PAIR:
        click_cell(nb, cell, SHAPE, ring=1)
    says(nb, "Your judge agrees")


COUNTING = """
ticks = []
def tick():
    ticks.append(len(ticks) + 1)
    print("tick", ticks[-1], "." * 60)
    if len(ticks) == 40:
        timer.stop()
        return "Game over"

def fail(key):
    print("before the error")
    1 / 0
"""


def test_a_timer_is_stopped_its_string_is_shown_and_so_are_the_newest_printed_lines(nb):
    nb.run(COUNTING)
    show(nb, "Screen(90, 30, lambda canvas: canvas.fill_rect(0, 0, 9, 9), on_key=fail)")
    nb.run("timer = widget.every(0.01, tick)")
    says(nb, "Game over")
    says(nb, "tick 40")
    focus(nb)
    press_keys(nb, "x")
    says(nb, "ZeroDivisionError")
    says(nb, "before the error")
    assert nb.value("len(ticks)") == 40
