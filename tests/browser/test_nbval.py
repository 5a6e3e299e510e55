"""A notebook that is run and saved in the browser passes strict nbval."""

import subprocess
import sys

import nbformat

from instructor import build
from tests.browser.boards import eventually

CELLS = [
    "from mazekit import *",
    "play(Maze.generate(9, seed=1))",
    "play(Board.deal(2, 4, 2, seed=1))",
    "step_through(carve_steps(7, seed=1))",
    "step_through(trace(shortest_path, Maze.generate(5, seed=1)))",
    "display(edit_maze(), Screen(40, 40, lambda canvas: canvas.fill_rect(0, 0, 9, 9)))",
    "reveal(None, 3)",
    "reveal(2, 3, show(Maze.generate(5, seed=1)))",
    "check('count_steps', len)",
    "check('count_steps', lambda path: len(path) - 1)",
]


def test_a_saved_notebook_passes_nbval(lab, frontend, tmp_path):
    lesson = nbformat.read(build.built(build.sources()[0]), as_version=4)
    progress = next(cell for cell in lesson.cells if cell.source == "!mazekit check")
    lesson.cells = [*map(nbformat.v4.new_code_cell, CELLS), progress]
    nbformat.write(lesson, tmp_path / "given.ipynb")
    with lab.notebook(tmp_path / "given.ipynb", frontend=frontend) as nb:
        eventually(nb.page.locator(".mk-widget").count, 6)
        nb.page.locator(".mk-controls button", has_text="Next").first.click()
        nb.command("docmanager:save")
        name = nb.page.evaluate("() => window.jupyterapp.shell.currentWidget.context.path")
        saved = lab.root / name
        eventually(lambda: "Passed: count_steps" in saved.read_text("utf-8"), True)
        (tmp_path / "mine.ipynb").write_bytes(saved.read_bytes())
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "mine.ipynb"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert f"{len(CELLS)} passed, 1 skipped" in result.stdout, result.stdout
