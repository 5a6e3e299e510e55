"""Using a board as a player does, and reading its pixels."""

import time
from contextlib import contextmanager

from tests.browser.lab import CANVAS

KEYS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
HASH = """canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Int32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
}"""
REWRITE = "code => jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource(code)"


def eventually(read, expected, seconds=30):
    """Wait for a reading. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while (value := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.03)
    assert value == expected, f"{value!r} never became {expected!r}"


def assert_no_page_errors(nb):
    """On a busy machine anywidget reports that it was slow to start, which does no harm."""
    errors = [error for error in nb.js_errors if "Failed to initialize model" not in error]
    assert not errors, errors


@contextmanager
def showing(lab, expression, *more_cells, **options):
    """A notebook whose first cell shows a widget, which the kernel knows as `widget`."""
    first = f"from mazekit import *\nwidget = {expression}\nwidget"
    with lab.notebook([first, *more_cells], **options) as nb:
        nb.page.locator(".jp-Cell").first.scroll_into_view_if_needed()
        nb.wait_for_pixels()
        yield nb
        assert_no_page_errors(nb)


@contextmanager
def shared_notebook(lab, *more_cells, **options):
    """A notebook for several tests, each of which calls show()."""
    with lab.notebook(["pass", *more_cells], **options) as nb:
        yield nb
        assert_no_page_errors(nb)


def work_in(nb, folder):
    nb.run(f"import os; os.chdir({str(folder)!r})")


def show(nb, expression, inheriting=False):
    """Put a new widget in the first cell of a notebook that several tests share."""
    if not inheriting:  # a new board takes over the unfinished games of the one before
        nb.run("if 'widget' in globals(): widget.close()")
    nb.page.evaluate(REWRITE, f"from mazekit import *\nwidget = {expression}\nwidget")
    nb.run_cell(0)
    becomes(nb, "widget.is_on_page()", True)
    nb.wait_for_pixels()
    nb.page.locator(".jp-Cell").first.evaluate("cell => cell.scrollIntoView()")


def press_keys(nb, keys):
    for key in keys.split():
        nb.page.keyboard.press(key)


def becomes(nb, expression, expected):
    eventually(lambda: nb.value(expression), expected)


def says(nb, words):
    nb.page.locator(".mk-widget").get_by_text(words).filter(visible=True).first.wait_for()


def has_keyboard(nb):
    return nb.page.evaluate("() => document.activeElement.classList.contains('mk-bridge')")


def button(nb, label):
    return nb.page.locator(".mk-widget button:visible", has_text=label).first


def press_button(nb, label):
    button(nb, label).click()


def focus(nb, index=0):
    nb.page.locator(".mk-bridge:visible").nth(index).click(position={"x": 3, "y": 3})


def click_cell(nb, cell, shape, ring=0, tap=False, part=0.5):
    bridge = nb.page.locator(".mk-bridge").first
    size = bridge.bounding_box()["width"] / (shape[1] + 2 * ring)
    position = {"x": (cell[1] + ring + part) * size, "y": (cell[0] + ring + part) * size}
    (bridge.tap if tap else bridge.click)(position=position)


def colour_at(nb, cell, shape, ring=0, across=0.5):
    size = nb.page.locator(CANVAS).first.evaluate("c => c.width") // (shape[1] + 2 * ring)
    x, y = int((cell[1] + ring + across) * size), int((cell[0] + ring + 0.5) * size)
    return "#" + bytes(nb.pixel(x, y)[:3]).hex()


def picture(nb):
    return nb.page.locator(CANVAS).first.evaluate(HASH)


def has_no_ghosts(nb):
    """The picture that partial redraws built is the one that a full redraw gives."""
    becomes(nb, "len(getattr(widget, '_fades', []))", 0)
    nb.page.wait_for_timeout(300)
    built = picture(nb)
    nb.run("widget._bridge.canvas.fill_rect(0, 0, 9999, 9999)")
    eventually(lambda: picture(nb) != built, True)
    nb.run("widget._redraw()")
    eventually(lambda: picture(nb), built)
