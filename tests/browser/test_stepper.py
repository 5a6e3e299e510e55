from base64 import b64decode
from contextlib import contextmanager
from io import BytesIO

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image

from instructor.export import export
from mazekit import Maze, step_through, trace
from mazekit.ui.draw.images import paint
from tests.browser.boards import (
    becomes,
    eventually,
    focus,
    picture,
    press_button,
    says,
    shared_notebook,
    show,
)
from tests.ui.stepper.programs import count_routes

OWN = """def mine():
    stack = [(1, 1)]
    yield Carve((1, 1))
    yield Carve((1, 3), (1, 1))
    yield 1 / 0"""
FIB = """def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)"""
#: The cell of a board of 2 x 4 that lies beside row number 1 and under column number 2.
CELL_BY_NUMBERS = """run => {
    const board = run.querySelector('canvas').getBoundingClientRect(), size = board.width / 6;
    const box = (ruler, text) => [...run.querySelectorAll(ruler + ' span')]
        .find(span => span.textContent === text).getBoundingClientRect();
    const row = box('.mk-row-numbers', '1'), col = box('.mk-col-numbers', '2');
    const middle = [row.y + row.height / 2 - board.y, col.x + col.width / 2 - board.x];
    return middle.map(pixels => Math.round(10 * (pixels / size - 1.5)) / 10);
}"""
ALL_FIT = "lines => lines.length > 0 && lines.every(line => line.scrollWidth <= line.clientWidth)"


@pytest.fixture(scope="module")
def nb(lab):
    with shared_notebook(lab, OWN, FIB) as notebook:
        yield notebook


def test_the_stepper_plays_pauses_and_rewinds(nb):
    show(nb, "step_through(carve_steps(21, seed=1))")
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
    becomes(nb, "widget._index > 2", True)
    press_button(nb, "Pause")
    becomes(nb, "widget._playing", False)
    index = nb.value("widget._index")
    nb.page.wait_for_timeout(400)
    assert nb.value("widget._index") == index
    nb.page.locator(".mk-widget .noUi-base").click()
    becomes(nb, "abs(widget._index - 100) < 5", True)
    assert "yield" in nb.page.locator(".mk-lit").inner_text()


def test_a_generator_from_a_cell_gets_its_source_and_its_error(nb):
    show(nb, "step_through(mine(), on=(5, 5))")
    says(nb, "line 5: yield 1 / 0")
    press_button(nb, "Last")
    eventually(
        lambda: nb.page.locator(".mk-lit").all_inner_texts(),
        ["    yield Carve((1, 3), (1, 1))"],
    )


def lit_line(page):
    return page.locator(".mk-lit").inner_text().strip()


def test_a_trace_with_no_board_takes_keys_and_steps_over_and_out(nb):
    show(nb, "step_through(trace(fib, 3))")
    says(nb, "Call fib(3)")
    nb.page.locator(".mk-source").click()
    for key, words in [
        ("ArrowRight", "Next: line 2"),
        ("n", "Next: line 4"),
        ("ArrowRight", "Call fib(2)"),
        ("o", "fib(2) returns 1"),
    ]:
        nb.page.keyboard.press(key)
        says(nb, words)
    assert lit_line(nb.page) == "return fib(n - 1) + fib(n - 2)"
    press_button(nb, "Out")
    says(nb, "fib(3) returns 2")
    nb.page.keyboard.press("Home")
    says(nb, "step 0 of")
    assert len(nb.cells()) == 3


def test_numbers_stand_by_their_rows_and_columns_and_no_code_is_cut_off(nb):
    steps = "link_steps(Board.from_text('A..B/B..A'), (0, 0), (1, 3), judge=name)"
    judges = f"{{name: {steps} for name in ('right', 'cell_flag')}}"
    show(nb, f"step_through({judges})")
    press_button(nb, "Next")
    says(nb, "step 1 of")
    differences = nb.page.locator(".mk-differences").last
    assert "seen[key] = step.turns" in differences.inner_text()
    assert differences.bounding_box()["y"] - nb.page.locator(".mk-widget").bounding_box()["y"] < 620
    for width in (640, 1366):
        nb.page.set_viewport_size({"width": width, "height": 768})
        eventually(lambda: nb.page.locator(".mk-run").first.evaluate(CELL_BY_NUMBERS), [1, 2])
        assert nb.page.locator(".mk-source div").evaluate_all(ALL_FIT)


@contextmanager
def offline(lab, path):
    """A file in the browser, which may fetch nothing else."""
    with lab.browser.new_context(offline=True) as context:
        page, problems = context.new_page(), []
        page.on("pageerror", problems.append)
        page.on("requestfailed", problems.append)
        page.goto(path.as_uri())
        yield page
        assert problems == []


def test_a_saved_page_steps_and_plays_by_itself(lab, tmp_path):
    stepper = step_through(trace(count_routes, Maze.from_text("S..\n..E")))
    stepper.save(tmp_path / "run.html")
    run = stepper._runs[0]
    with offline(lab, tmp_path / "run.html") as page:
        page.get_by_text("step 0 of").wait_for()
        for key, step in [("End", run.last), ("Home", 0), ("n", 1), ("o", run.last)]:
            page.keyboard.press(key)
            assert page.locator("#count").inner_text() == f"step {step} of {run.last}"
        for step in (60, 20, 45):
            page.locator("#slider").fill(str(step))
            shot = run.snapshot(step)
            assert page.locator(".mk-sentence").inner_text() == shot.sentence
            data = b64decode(page.locator("canvas").evaluate("c => c.toDataURL()").split(",")[1])
            shown = Image.open(BytesIO(data)).convert("RGB")
            assert shown.tobytes() == paint(shot.frame, shown.width // 3).tobytes()
        page.select_option("#speed", "500")
        page.get_by_role("button", name="Play").click()
        page.get_by_text(f"step {run.last} of").wait_for()


def test_an_exported_lesson_has_working_steppers_and_honest_stills(lab, tmp_path):
    cells = [
        new_markdown_cell("# 1. A <first> lesson\nClick the maze. See [two](02_next.ipynb)."),
        new_code_cell("from mazekit import *\nplay(Maze.generate(5, seed=1))"),
        new_code_cell("step_through(carve_steps(5, seed=1))"),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "01_first.ipynb")
    *_, index = export({tmp_path / "01_first.ipynb": tmp_path / "01_first.ipynb"}, tmp_path)
    with offline(lab, index) as page:
        page.get_by_role("link", name="1. A <first> lesson").click()
        page.get_by_text("In the live notebook, click the maze").wait_for()
        assert page.get_by_text("A still picture").count() == 1
        assert page.get_by_role("link", name="two").get_attribute("href") == "02_next.html"
        frame = page.frame_locator("iframe")
        frame.get_by_text("step 0 of 8").wait_for()
        frame.get_by_role("button", name="Next").click()
        frame.get_by_text("Start at (1, 1)").wait_for()
        needed = frame.locator("body").evaluate("body => body.offsetHeight")
        eventually(lambda: page.locator("iframe").bounding_box()["height"] >= needed, True)


@pytest.mark.parametrize("runs_scripts", [True, False])
def test_a_saved_page_says_what_to_do_only_if_its_script_is_blocked(lab, tmp_path, runs_scripts):
    step_through(trace(lambda: 1)).save(tmp_path / "run.html")
    with lab.browser.new_context(java_script_enabled=runs_scripts) as context:
        page = context.new_page()
        page.goto((tmp_path / "run.html").as_uri())
        eventually(page.get_by_text("click Trust HTML").is_visible, not runs_scripts)
