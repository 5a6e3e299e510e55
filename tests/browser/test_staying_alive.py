"""A widget works on a slow computer and in a plain host, or else says why it does not."""

import pytest

from mazekit.ui.draw.palette import ORANGE
from tests.browser.boards import (
    becomes,
    click_cell,
    colour_at,
    eventually,
    focus,
    press_button,
    press_keys,
    says,
    shared_notebook,
    show,
    showing,
)

ROOM = "play(Maze.from_text('S....\\n.....\\n....E'))"
METER = "flicker_meter(90, 60, lambda canvas, frame: canvas.fill_rect(0, 0, 9 + frame, 9))"
NOTICE = "widget => getComputedStyle(widget, '::after').content"
KERNEL = "jupyterapp.shell.currentWidget.sessionContext"

#: anywidget's two seconds for starting are over before it begins.
NO_TIME_TO_START = """{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    const over = {addEventListener: (type, listener) => listener()};
    AbortSignal.timeout = (ms) => ms === 2000 ? over : timeout(ms);
}"""

#: The least that a host gives an anywidget: no widget manager, and no other widget's model.
PLAIN_HOST = """
from mazekit.ui.widgets.browser_bridge import BrowserBridge
usual = BrowserBridge._esm
BrowserBridge._esm = usual.replace("export default { render };", '''
const plain = ({get, send, on, off}) =>
    ({send, on, off, get: (name) => name === "layout" ? "IPY_MODEL_0" : get(name)});
export default { render: ({model, el}) => render({model: plain(model), el}) };''')
"""


@pytest.fixture(scope="module")
def nb(lab):
    with shared_notebook(lab) as notebook:
        yield notebook


def notice(nb):
    return nb.page.locator(".mk-widget").first.evaluate(NOTICE)


@pytest.mark.slow
def test_timers_work_though_anywidget_gave_up_starting(lab):
    with lab.notebook(["pass"], init_script=NO_TIME_TO_START) as nb:
        show(nb, ROOM)
        focus(nb)
        press_keys(nb, "d")
        says(nb, "0:01")
        show(nb, "step_through(carve_steps(5, seed=1))")
        press_button(nb, "Play")
        says(nb, "step 3 of")
        show(nb, METER)
        press_button(nb, "Start")
        says(nb, "So far")
        assert any("Failed to initialize" in error for error in nb.js_errors)


@pytest.mark.slow
def test_after_a_restart_and_the_next_day_a_picture_says_what_to_do(lab):
    with showing(lab, "edit_maze()") as nb:
        stand_in = nb.page.locator(".mk-stand-in")
        focus(nb)
        click_cell(nb, (3, 4), (11, 15))
        eventually(lambda: len(list(lab.root.glob("drawings/*.txt"))), 1)
        assert (notice(nb), stand_in.is_visible()) == ("none", False)
        nb.page.evaluate(f"() => {KERNEL}.restartKernel()")
        eventually(lambda: "Python has restarted" in notice(nb), True)
        nb.wait_until_ready()
        nb.reload()
        stand_in.wait_for()
        picture = nb.page.locator(".jp-OutputArea img:visible")
        assert picture.bounding_box()["width"] == picture.evaluate("img => img.naturalWidth") / 2
        assert "run the cells above" in stand_in.inner_text()
        assert not nb.page.get_by_text("model not found").is_visible()
        nb.run_all()
        nb.wait_for_pixels()
        assert (nb.value("widget.maze[3, 4]"), stand_in.is_visible()) == ("#", False)
        nb.run("import shutil; shutil.rmtree('drawings')")


def test_a_board_says_so_while_python_is_busy_and_then_catches_up(nb, tmp_path):
    show(nb, ROOM)
    flag = tmp_path / "go on"
    wait = f"import os, time\nwhile not os.path.exists({str(flag)!r}): time.sleep(0.05)"
    nb.page.evaluate(f"code => {{ {KERNEL}.session.kernel.requestExecute({{code}}); }}", wait)
    try:
        focus(nb)
        press_keys(nb, "d")
        eventually(lambda: "not answering" in notice(nb), True)
    finally:
        flag.touch()
    eventually(lambda: (notice(nb), colour_at(nb, (0, 1), (3, 5))), ("none", ORANGE))


def test_an_error_in_a_callback_is_shown_until_something_works(nb):
    show(nb, "Screen(90, 60, lambda c: c.fill_rect(0, 0, 90, 60), on_key=lambda key: 1 / int(key))")
    focus(nb)
    press_keys(nb, "0")
    says(nb, "ZeroDivisionError")
    press_keys(nb, "1")
    nb.page.locator(".mk-output").wait_for(state="hidden")


def test_a_repeating_timer_and_a_button_each_repaint_a_screen(nb):
    nb.run("colours = ['#0000ff']")
    show(
        nb, "Screen(9, 9, lambda c: (setattr(c, 'fill_style', colours[-1]), c.fill_rect(0, 0, 9)))"
    )
    nb.run("widget.button('Red', lambda: colours.append('#ff0000'))")
    press_button(nb, "Red")
    eventually(lambda: colour_at(nb, (0, 0), (1, 1)), "#ff0000")
    nb.run("widget.every(0.05, lambda: colours.append('#00ff00'))")
    eventually(lambda: colour_at(nb, (0, 0), (1, 1)), "#00ff00")
    becomes(nb, "len(colours) > 5", True)


def test_the_meter_says_that_it_has_stopped(nb):
    show(nb, METER)
    press_button(nb, "Start")
    says(nb, "Learning")
    press_button(nb, "Stop")
    says(nb, "Stopped.")


def test_clicks_keys_and_timers_work_with_no_widget_manager(nb):
    nb.run(PLAIN_HOST)
    try:
        show(nb, "play(Board.from_text('AABB'))")
        assert nb.value("widget._bridge._channel is widget._bridge")
        for col in (0, 1):
            click_cell(nb, (0, col), (1, 4), ring=1)
        becomes(nb, "widget.game.pairs_left", 1)
        says(nb, "0:01")
        press_keys(nb, "d d d Space d Space")
        says(nb, "Board cleared")
    finally:
        nb.run("BrowserBridge._esm = usual")
