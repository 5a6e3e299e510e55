"""The lessons as a student meets them: pictures first, and live widgets after Run All."""

import re

import pytest

from instructor import build
from tests.browser.boards import assert_no_page_errors, eventually
from tests.browser.lab import CANVAS
from tests.browser.solved import solved

LESSONS = build.sources()
BUFFERING = LESSONS[7]
TALL = {"width": 1280, "height": 24000}  # so that every cell is on the page
WIDGET = "application/vnd.jupyter.widget-view+json"


def bring_to_life(nb):
    nb.page.locator(".jp-Cell img").first.wait_for()
    figures = nb.page.locator(".jp-RenderedMarkdown img")
    eventually(figures.count, sum(len(cell.get("attachments") or {}) for cell in nb.cells()))
    eventually(lambda: figures.evaluate_all("all => all.every(img => img.naturalWidth > 0)"), True)
    assert nb.page.get_by_text("Error displaying widget").count() == 0
    nb.run("import os; os.environ['MAZEKIT_REVEAL'] = '1'")  # as if every guess were made
    nb.run_all()
    outputs = [output for cell in nb.cells() for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    widgets = nb.page.locator(".mk-widget")
    eventually(widgets.count, sum(WIDGET in output.get("data", {}) for output in outputs))
    eventually(nb.page.locator(".mk-stage:not(:has(canvas):has(.mk-bridge))").count, 0)
    for index in range(nb.page.locator(CANVAS).count()):
        nb.wait_for_pixels(index)
    errors = nb.page.locator(".mk-output:not(.mk-printed)").all_text_contents()
    assert "".join(errors) == ""
    assert nb.page.locator(".mk-stand-in:visible").count() == 0
    assert all(widget.bounding_box()["height"] < 660 for widget in widgets.all())


@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if each != BUFFERING], ids=lambda p: p.stem
)
def test_a_lesson_comes_to_life_and_writes_no_drawing(lab, lesson, tmp_path):
    with lab.notebook(solved(lesson, tmp_path), run=False, viewport=TALL) as nb:
        bring_to_life(nb)
        assert not any((lab.root / name).exists() for name in ("drawings", "my-level.txt"))
        assert_no_page_errors(nb)


def test_on_a_slow_computer_the_meter_sees_flicker_only_without_a_buffer(lab, tmp_path):
    with lab.notebook(solved(BUFFERING, tmp_path), run=False, viewport=TALL) as nb:
        devtools = nb.page.context.new_cdp_session(nb.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        bring_to_life(nb)
        nb.page.locator(".mk-widget button", has_text="Play").first.click()
        nb.page.get_by_text(re.compile(r"step ([3-9]|\d\d+) of")).first.wait_for()
        for start in nb.page.locator(".mk-widget button", has_text="Start").all():
            start.click()
        done = nb.page.locator(".mk-message", has_text="Done:")
        eventually(done.count, 3, seconds=180)
        counts = [int(re.search(r"\d+", text)[0]) for text in done.all_inner_texts()]
        assert [count > 0 for count in counts] == [True, False, False]
        devtools.detach()  # so that the next test's page is not slow
