"""A board fits a small laptop and a phone, and can be read in both themes."""

import numpy as np
import pytest
from playwright.sync_api import expect

from mazekit.games.levels import LINK_LEVELS, MAZE_LEVELS
from tests.browser.boards import (
    becomes,
    button,
    click_cell,
    eventually,
    focus,
    press_keys,
    says,
    shared_notebook,
    show,
    work_in,
)

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "device_scale_factor": 2}

#: Each part's left, top, right and bottom, from the corner of its widget.
BOXES = """parts => parts.map(part => {
    const box = part.getBoundingClientRect();
    const from = part.closest('.mk-widget').getBoundingClientRect();
    return [box.left - from.left, box.top - from.top, box.right - from.left, box.bottom - from.top];
})"""

#: The colour of each part's text, and of the nearest background that is painted.
COLOURS = """parts => parts.map(part => {
    const numbers = (colour) => colour.match(/[\\d.]+/g).map(Number);
    let behind = part;
    while (numbers(getComputedStyle(behind).backgroundColor)[3] === 0) behind = behind.parentNode;
    const colours = [getComputedStyle(part).color, getComputedStyle(behind).backgroundColor];
    return colours.map(colour => numbers(colour).slice(0, 3));
})"""


@pytest.fixture(scope="module")
def laptop(lab):
    with shared_notebook(lab, viewport={"width": 1280, "height": 800}) as notebook:
        assert notebook.page.locator("#filebrowser").is_visible()
        yield notebook


@pytest.fixture(scope="module")
def phone(lab):
    with shared_notebook(lab, frontend="notebook", **PHONE) as notebook:
        yield notebook


def boxes(nb, selector):
    return np.array(nb.page.locator(f".mk-widget :is({selector}):visible").evaluate_all(BOXES))


def fits(nb):
    """Are the message, the board and every control in view together, with no label cut short?"""
    room = nb.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    width = nb.page.locator(".mk-widget").first.bounding_box()["width"]
    parts = boxes(nb, ".mk-message, canvas, button, select")
    cut = "all => all.some(each => each.scrollWidth > each.clientWidth)"
    labels_cut = nb.page.locator(".mk-widget button").evaluate_all(cut)
    return parts.min() >= 0 and (parts.max(axis=0)[2:] <= (width, room)).all() and not labels_cut


def contrast(colours):
    """The ratio of luminances that the Web Content Accessibility Guidelines define."""
    light = np.array(colours) / 255
    linear = np.where(light <= 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4)
    luminances = linear @ (0.2126, 0.7152, 0.0722) + 0.05
    return luminances.max() / luminances.min()


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_every_level_and_the_editor_fit(request, device):
    nb = request.getfixturevalue(device)
    for game, levels in [("MazeGame", MAZE_LEVELS), ("LinkGame", LINK_LEVELS)]:
        show(nb, f"play({game}.level({next(iter(levels))!r}))")
        focus(nb)
        for level in levels:
            eventually(nb.page.locator(".mk-side select").input_value, level)
            assert fits(nb), level
            press_keys(nb, "l")
    show(nb, "edit_maze(Maze.generate(41, seed=1))")
    assert fits(nb)


def test_nothing_moves_under_a_finger(phone, tmp_path):
    work_in(phone, tmp_path)
    show(phone, "play(Maze.from_text('!S..E'))")
    before = boxes(phone, "button, canvas")
    for label, words in [("←", "A trap"), ("Hint", "3 steps away"), ("Pause", "Paused")]:
        button(phone, label).tap()
        says(phone, words)
        assert (boxes(phone, "button, canvas") == before).all()
    for label in ["Play", "→", "→", "→"]:
        button(phone, label).tap()
        eventually(button(phone, "Pause").count, 1)
    says(phone, "You got out! 4 steps")
    assert (boxes(phone, ".mk-side button, canvas") == before).all()

    show(phone, "flicker_meter(90, 60, lambda canvas, frame: canvas.fill_rect(0, 0, 9, 9))")
    before = boxes(phone, "button")
    button(phone, "Start").tap()
    says(phone, "Learning")
    assert (boxes(phone, "button") == before).all()


def test_a_finger_held_on_an_arrow_runs(phone):
    show(phone, "play(Maze.from_text('S' + '.' * 80 + 'E'))")
    box, devtools = (
        button(phone, "→").bounding_box(),
        phone.page.context.new_cdp_session(phone.page),
    )
    finger = {"x": box["x"] + 9, "y": box["y"] + 9}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    becomes(phone, "widget.game.steps > 12", True)  # past the time of a long press
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_clicks_and_taps_land_on_the_right_tile(request, device):
    nb = request.getfixturevalue(device)
    show(nb, "play(LinkGame.level('classic', seed=1))")
    assert (abs(boxes(nb, "canvas") - boxes(nb, ".mk-bridge")) < 0.5).all()
    for cell, part in [((0, 0), 0.15), ((8, 15), 0.85), ((4, 7), 0.5)]:
        click_cell(nb, cell, (9, 16), ring=1, tap=device == "phone", part=part)
        becomes(nb, "widget.game.selected", list(cell))


def test_the_words_can_be_read_in_both_themes(laptop):
    show(laptop, "play(MazeGame.level('beginner'))")
    words = "button, select, input, textarea, label, .mk-message, .mk-help, .mk-stats div"
    change = "theme => jupyterapp.commands.execute('apputils:change-theme', {theme})"
    for theme in ("JupyterLab Dark", "JupyterLab Light"):
        laptop.page.evaluate(change, theme)
        laptop.page.locator(f"body[data-jp-theme-name='{theme}']").wait_for(state="attached")
        pairs = laptop.page.locator(f".mk-console :is({words})").evaluate_all(COLOURS)
        assert min(map(contrast, pairs)) >= 4.5


def test_on_a_phone_a_link_board_has_the_whole_width(phone):
    show(phone, "play(LinkGame.level('easy', seed=1))")
    assert phone.page.locator(".mk-bridge").bounding_box()["width"] >= 370


def test_on_a_phone_the_answer_to_save_comes_into_view(phone, tmp_path):
    work_in(phone, tmp_path)
    show(phone, "play(MazeGame.level('normal'))")
    button(phone, "More").tap()
    phone.page.locator(".mk-drawer .mk-help").evaluate("help => help.scrollIntoView()")
    button(phone, "Save").tap()
    says(phone, "Saved to")
    expect(phone.page.locator(".mk-message")).to_be_in_viewport(ratio=0.9)
