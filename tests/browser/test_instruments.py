import re
from pathlib import Path

import pytest

from tests.browser.boards import (
    becomes,
    click_cell,
    eventually,
    focus,
    picture,
    press_button,
    says,
    showing,
)
from tests.browser.lab import CANVAS

LESSONS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
TALL = {"width": 1366, "height": 16000}  # so that every cell is on the page
OWN = """def mine():
    stack = [(1, 1)]
    yield Carve((1, 1))
    yield Carve((1, 3), (1, 1))
    yield 1 / 0
step_through(mine(), on=(5, 5))"""


def test_the_stepper_plays_pauses_and_rewinds(lab):
    with showing(lab, "step_through(carve_steps(21, seed=1))") as nb:
        start = picture(nb)
        focus(nb)
        for key, words in [
            ("End", "step 200 of"),
            ("ArrowLeft", "step 199 of"),
            ("Home", "step 0 of"),
        ]:
            nb.page.keyboard.press(key)
            says(nb, words)
        eventually(lambda: picture(nb), start)
        press_button(nb, "Play")
        becomes(nb, "panel._index > 2", True)
        press_button(nb, "Pause")
        becomes(nb, "panel._playing", False)
        index = nb.value("panel._index")
        nb.page.wait_for_timeout(400)
        assert nb.value("panel._index") == index
        nb.page.locator(".mk-panel .noUi-base").click()
        becomes(nb, "abs(panel._index - 100) < 5", True)
        assert "yield" in nb.page.locator(".mk-lit").inner_text()


def test_a_generator_from_a_cell_gets_its_source_and_its_error(lab):
    with lab.notebook(["from mazekit import *", OWN]) as nb:
        says(nb, "line 5: yield 1 / 0")
        press_button(nb, "Last")
        eventually(
            lambda: nb.page.locator(".mk-lit").all_inner_texts(),
            ["    yield Carve((1, 3), (1, 1))"],
        )


def test_the_editor_paints_undoes_and_plays(lab):
    with showing(lab, "edit_maze(Maze.from_text('S....\\n.....\\n....E'))") as nb:
        box = nb.page.locator(".mk-surface").bounding_box()
        nb.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 5)
        nb.page.mouse.down()
        nb.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] - 5)
        nb.page.mouse.up()
        says(nb, "There is no path")
        press_button(nb, "Portal")
        becomes(nb, "panel._brush", "portal")
        for cell in [(0, 1), (2, 3)]:
            click_cell(nb, cell, (3, 5))
        says(nb, "takes 2 steps")
        assert nb.value("str(panel.maze)") == "S1#..\n..#..\n..#1E"
        press_button(nb, "Play it")
        nb.wait_for_pixels(1)
        nb.page.locator(".mk-panel .mk-panel .mk-surface:focus").wait_for()
        for key in "dd":
            nb.page.keyboard.press(key)
        says(nb, "You are out! 2 steps")
        for _ in range(3):
            press_button(nb, "Undo")
        says(nb, "takes 6 steps")


def test_the_meter_sees_flicker_only_without_a_buffer(lab):
    with lab.notebook(LESSONS[7], viewport={"width": 1366, "height": 9000}) as nb:
        counts = []
        for start in nb.page.locator(".mk-panel button", has_text="Start").all():
            start.click()
            done = nb.page.get_by_text("Done:").nth(len(counts))
            counts.append(int(re.search(r"\d+", done.inner_text())[0]))
        assert [count > 0 for count in counts] == [True, False, False]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_every_lesson_has_pictures_and_then_live_widgets(lab, lesson):
    with lab.notebook(lesson, run=False, viewport=TALL) as nb:
        nb.page.locator(".jp-OutputArea img").first.wait_for()
        assert nb.page.get_by_text("Error displaying widget").count() == 0
        nb.run_all()
        outputs = [output for cell in nb.cells() for output in cell.get("outputs", [])]
        widgets = sum(
            "application/vnd.jupyter.widget-view+json" in o.get("data", {}) for o in outputs
        )
        assert widgets > 0
        assert not [output for output in outputs if output.get("name") == "stderr"]
        eventually(nb.page.locator(".mk-panel").count, widgets)
        eventually(lambda: nb.page.locator(".mk-stage:not(:has(canvas))").count(), 0)
        for index in range(nb.page.locator(CANVAS).count()):
            nb.wait_for_pixels(index)
        assert nb.page.locator(".mk-output").count() == 0
        assert (
            max(panel.bounding_box()["height"] for panel in nb.page.locator(".mk-panel").all())
            < 620
        )
        assert nb.js_errors == []
