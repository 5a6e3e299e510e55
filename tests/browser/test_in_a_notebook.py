"""A board must be a good neighbour to the notebook that it lives in."""

import json
import string
from contextlib import suppress
from functools import partial

import pytest

from mazekit.ui.draw.palette import ORANGE
from tests.browser.boards import (
    becomes,
    colour_at,
    eventually,
    focus,
    has_keyboard,
    press_button,
    press_keys,
    shared_notebook,
    show,
    work_in,
)

ROOM = "play(Maze.from_text('S....\\n.....\\n....E'))"
MARK = "mark => jupyterapp.shell.currentWidget.model.setMetadata('mark', mark)"
SCROLL = "() => [...document.querySelectorAll('*')].reduce((sum, el) => sum + el.scrollTop, 0)"


@pytest.fixture(scope="module", params=["lab", "notebook"])
def nb(lab, request):
    with shared_notebook(lab, *["# filler"] * 20, frontend=request.param) as notebook:
        yield notebook


def test_no_key_edits_the_notebook_or_scrolls_the_page(nb, tmp_path):
    work_in(nb, tmp_path)
    show(nb, ROOM)
    focus(nb)
    nb.page.wait_for_timeout(300)
    before = nb.cells(), nb.page.evaluate(SCROLL)
    special = "ArrowDown ArrowUp Space PageDown End Home Enter Delete Backspace Shift+M Control+z"
    for key in [*"ddii00", *string.ascii_lowercase, *"123", *special.split()]:
        nb.page.keyboard.press(key)
    nb.page.wait_for_timeout(300)
    assert (nb.cells(), nb.page.evaluate(SCROLL)) == before
    assert has_keyboard(nb)
    eventually((tmp_path / "maze-save.json").exists, True)  # so K did reach the game


def test_no_key_on_any_kind_of_control_reaches_the_notebook(nb):
    keys = "d d a b x m 1 ArrowUp ArrowDown Shift+M Control+Shift+ArrowDown Alt+Enter"
    show(nb, ROOM)
    press_button(nb, "More")
    before = nb.cells()
    for kind in ("input", "textarea", "select", "button", ".mk-bridge"):
        control = nb.page.locator(f".mk-widget {kind}").first
        for key in keys.split():
            control.press(key)
        nb.page.wait_for_timeout(300)
        assert nb.cells() == before, kind


def test_the_controls_work_by_keyboard(nb):
    show(nb, "play(MazeGame.level('beginner'))")
    focus(nb)
    press_keys(nb, "Tab " * 11)  # past the four arrows and the six buttons
    for level in ("normal", "advanced"):
        nb.page.keyboard.press("ArrowDown")
        becomes(nb, "widget.game.rules.name", level)
    for key in ("Enter", "Space"):
        seed = nb.value("widget.game.maze.seed")
        nb.page.locator(".mk-widget button", has_text="New").press(key)
        becomes(nb, f"widget.game.maze.seed != {seed}", True)


def test_tab_escape_save_and_run_still_work(lab, nb):
    show(nb, ROOM)
    for key in ("Tab", "Escape"):
        focus(nb)
        nb.page.keyboard.press(key)
        eventually(lambda: has_keyboard(nb), False)
    focus(nb)
    file = lab.root / nb.page.evaluate("() => jupyterapp.shell.currentWidget.context.path")
    devtools = nb.page.context.new_cdp_session(nb.page)

    def saved_mark(letter):
        """Jupyter ignores Ctrl+S while it is saving, so it is pressed at every look."""
        chord = {"key": letter, "code": "KeyS", "windowsVirtualKeyCode": 83, "modifiers": 2}
        for kind in ("rawKeyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, **chord})
        with suppress(OSError, ValueError):  # the file is being written
            return json.loads(file.read_text("utf-8"))["metadata"].get("mark")

    for letter in "sSы":  # plain, with Caps Lock, and on a Russian keyboard
        nb.page.evaluate(MARK, letter)
        eventually(partial(saved_mark, letter), letter)
    count = nb.cells()[0]["execution_count"]
    nb.page.keyboard.press("Shift+Enter")
    eventually(lambda: nb.cells()[0]["execution_count"], count + 1)


def test_two_boards_are_independent(nb):
    show(nb, f"{ROOM}; other = {ROOM}; display(other)")
    nb.wait_for_pixels(1)
    for index, keys in [(1, "d"), (0, "s s")]:
        focus(nb, index)
        press_keys(nb, keys)
    becomes(nb, "[widget.game.position, other.game.position]", [[0, 1], [2, 0]])


def test_a_board_is_live_after_a_reload(nb):
    show(nb, ROOM)
    focus(nb)
    press_keys(nb, "d")
    becomes(nb, "widget.game.steps", 1)
    nb.reload()
    nb.wait_for_pixels()
    eventually(lambda: colour_at(nb, (0, 1), (3, 5)), ORANGE)
    focus(nb)
    press_keys(nb, "d")
    eventually(lambda: colour_at(nb, (0, 2), (3, 5)), ORANGE)
    nb.run_cell(0)
    eventually(lambda: colour_at(nb, (0, 0), (3, 5)), ORANGE)


def test_many_runs_leave_one_board_and_no_old_timer(nb):
    show(nb, ROOM)
    nb.run("from ipywidgets.widgets.widget import _instances as live; old = []")
    widgets = nb.value("len(live)")
    for _ in range(4):
        nb.run("widget.game.move('right'); old.append(widget._bridge); assert old[-1].timers")
        nb.run_cell(0)
        nb.wait_for_pixels()
    becomes(nb, "[len(live), sum(len(bridge.timers) for bridge in old)]", [widgets, 0])
