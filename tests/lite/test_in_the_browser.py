"""What a student does on the site, with real Pyodide."""

import nbformat
import pytest

from mazekit import Board, Maze, shortest_path, solve_board
from tests.browser.boards import KEYS, click_cell, eventually, focus, press_button, says
from tests.helpers import directions_along
from tests.teach.downloads import graded

FIRST_CODE_CELL = 2
WRITE = """([index, code]) =>
    jupyterapp.shell.currentWidget.model.cells.get(index).sharedModel.setSource(code)"""


@pytest.fixture(scope="module")
def nb(visit):
    with visit() as notebook:
        yield notebook


def run(nb, code):
    """Run code in the lesson's first code cell, and return the text of its outputs."""
    nb.page.evaluate(WRITE, [FIRST_CODE_CELL, code])
    nb.run_cell(FIRST_CODE_CELL)
    nb.page.locator(".jp-CodeCell").first.evaluate("cell => cell.scrollIntoView()")
    return str(nb.cells()[FIRST_CODE_CELL]["outputs"])


def test_the_site_opens_at_the_first_lesson_whose_imports_work(nb):
    nb.page.get_by_role("blockquote").get_by_text("Your work is saved only").wait_for()
    nb.run_cell(FIRST_CODE_CELL)
    assert nb.cells()[FIRST_CODE_CELL]["outputs"] == []
    assert nb.value("[__import__('sys').platform, Maze.__name__]") == ["emscripten", "Maze"]


def test_a_maze_is_won(nb):
    run(nb, "from mazekit import Maze, play\nplay(Maze.generate(7, 9, seed=2))")
    nb.wait_for_pixels()
    focus(nb)
    maze = Maze.generate(7, 9, seed=2)
    for way in directions_along(maze, shortest_path(maze)):
        nb.page.keyboard.press(KEYS[way])
    says(nb, "You got out!")


def test_a_board_is_cleared(nb):
    run(nb, "from mazekit import Board, play\nboard = play(Board.deal(2, 4, 2, seed=1))\nboard")
    eventually(lambda: nb.value("board.is_on_page()"), True)
    for pair in solve_board(Board.deal(2, 4, 2, seed=1)).moves:
        for cell in pair:
            click_cell(nb, cell, (2, 4), ring=1)
    eventually(lambda: nb.value("board.game.pairs_left"), 0)


def test_a_stepper_plays(nb):
    code = "def peek(grid):\n    for r in range(2):\n        grid[r][1] = 7"
    call = "step_through(trace(peek, [[0] * 3, [1] * 3]))"
    run(nb, f"from mazekit import step_through, trace\n{code}\n{call}")
    press_button(nb, "Play")
    says(nb, "returns None")
    nb.wait_for_pixels()


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return len(path)", "Not yet"),
        ("while True:\n        pass", "was stopped after 2,000,000 lines"),
        ("return len(path) - 1", "Passed"),
    ],
)
def test_a_check_fails_and_passes(nb, body, words):
    answer = f"def count_steps(path):\n    {body}"
    assert words in run(
        nb, f"from mazekit import check\n{answer}\ncheck('count_steps', count_steps)"
    )


@pytest.mark.parametrize(
    "code",
    [
        "def down(n):\n    return down(n + 1)\ndown(0)",
        "from mazekit import carve_steps\nlist(carve_steps(201, seed=1, recursive=True))",
    ],
)
def test_the_stack_overflows_and_python_survives(nb, code):
    assert "RecursionError" in run(nb, code)
    assert nb.value("1 + 1") == 2


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("spin()", "ran for too long"),
        ("trace(lambda: any(False for _ in iter(int, 1)))", "runs for too long"),
    ],
)
def test_an_endless_run_is_stopped_without_a_watchdog(nb, steps, words):
    spin = "def spin():\n    while True:\n        pass\n    yield"
    assert words in run(
        nb, f"from mazekit import step_through, trace\n{spin}\nrepr(step_through({steps}, (5, 5)))"
    )


def test_work_is_there_after_a_reload_and_its_download_is_graded(nb, tmp_path):
    answer = "def count_steps(path):\n    return len(path) - 1"
    run(nb, answer)
    nb.reload()
    assert nb.cells()[FIRST_CODE_CELL]["source"] == answer
    with nb.page.expect_download() as download:
        nb.page.get_by_role("menuitem", name="File").click()
        nb.page.locator(".lm-Menu").get_by_text("Download", exact=True).click()
    download.value.save_as(file := tmp_path / "in" / "s1" / "00_start_here.ipynb")
    nbformat.validate(nbformat.read(file, 4))
    assert graded(tmp_path / "in", tmp_path / "out", "--lessons", 0)["s1"]["count_steps"] == "1"


def test_after_a_reload_a_board_is_a_picture_and_the_editor_has_its_drawing(nb):
    code = "from mazekit import edit_maze\neditor = edit_maze()\neditor"
    run(nb, code)
    nb.wait_for_pixels()
    focus(nb)
    click_cell(nb, (4, 4), (11, 15))
    eventually(lambda: nb.value("editor.maze[4, 4]"), "#")
    nb.reload()
    nb.page.locator(".jp-CodeCell").first.evaluate("cell => cell.scrollIntoView()")
    nb.page.get_by_text("This is only a picture").filter(visible=True).wait_for()
    assert nb.page.get_by_text("Loading widget").filter(visible=True).count() == 0
    nb.run_cell(FIRST_CODE_CELL)
    assert nb.value("editor.maze[4, 4]") == "#"


def test_renaming_a_lesson_brings_back_the_original(nb):
    run(nb, "mine = 1")
    nb.reload()
    contents = "jupyterapp.serviceManager.contents"
    nb.page.evaluate(f"() => {contents}.rename('00_start_here.ipynb', 'mine.ipynb')")
    files = [
        nb.page.evaluate(f"() => {contents}.get('{name}.ipynb', {{content: true}})")
        for name in ("mine", "00_start_here")
    ]
    assert ["mine = 1" in str(file["content"]) for file in files] == [True, False]


def test_on_a_phone_the_lesson_has_the_whole_width(visit):
    with visit(width=390) as phone:
        eventually(
            lambda: phone.page.locator(".jp-NotebookPanel").bounding_box()["width"] > 300, True
        )
