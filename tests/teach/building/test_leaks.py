"""A handout has no answers, and a week's hidden tests use only the instructor's names."""

from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mazekit import cli
from mazekit.teach.building.sources import for_students, known_exercises
from mazekit.tutor.lessons.handout import clean_copy, lesson_named
from tests.teach.downloads import graded, write_files

IMPORT, CHECK = "from mazekit import Maze, check", 'check("count_steps", count_steps)'
ANSWER = (
    "def count_steps(path):\n    ### BEGIN SOLUTION\n    return len(path) - 1\n    ### END SOLUTION"
)
RIGHT = "def count_steps(path):\n    return len(path) - 1"
BY_HAND = {"nbgrader": {"solution": True, "grade": True}}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lesson(*cells):
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), "hw.ipynb")
    return Path("hw.ipynb")


@pytest.mark.parametrize(
    "help",
    [
        "### Hint\nCount.\n\n### Explanation\nSECRET",
        "Count.\n\n## Hint 1:\nAgain.\n\n#### model answer\nSECRET\n\n### HINT\nSECRET",
        "### HINT\nCount.\n### Solution\n![](attachment:SECRET.png)",
    ],
)
def test_only_the_hints_are_handed_out_however_the_headings_are_written(help):
    cell = new_markdown_cell(help, attachments={"SECRET.png": {"image/png": ""}})
    text = nbformat.writes(for_students(lesson(IMPORT, ANSWER, CHECK, cell), only_hints=True))
    assert "Count." in text and "SECRET" not in text


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (new_markdown_cell("Some text.\n\n## Explanation\nSECRET"), "no check above it"),
        (new_markdown_cell("SECRET", metadata=BY_HAND), "nbgrader answer"),
        (new_code_cell("secret = 1", metadata=BY_HAND), "nbgrader answer"),
        (new_markdown_cell("=== BEGIN MARK SCHEME ===\nSECRET\n=== END MARK SCHEME ==="), "stray"),
        (new_markdown_cell("Write `return len( path )-1`."), "give away a solution"),
        (new_code_cell(RIGHT.replace("count_steps", "spare")), "give away a solution"),
    ],
)
def test_an_answer_that_cannot_be_removed_is_refused(cell, words, capsys):
    lesson(IMPORT, cell, ANSWER, CHECK)
    assert cli.main(["build", "hw.ipynb", "--week", "week"]) == 2
    assert words in capsys.readouterr().err
    assert not Path("week").exists()


def test_a_students_copy_is_refused_with_the_way_to_its_source(capsys):
    Path("copy.ipynb").write_bytes(clean_copy(lesson_named("4")))
    assert cli.main(["build", "copy.ipynb", "--week", "week"]) == 2
    assert "--source" in capsys.readouterr().err


def test_a_values_cell_keeps_its_name():
    Path("own.py").write_text(
        "from mazekit import Exercise\nx = Exercise('total', lambda name: 42)"
    )
    answer = "### BEGIN SOLUTION\npart = 40\ntotal = part + 2\n### END SOLUTION"
    source = lesson(IMPORT, answer, 'check("total", total)')
    cell = for_students(source, known_exercises(Path("own.py"))).cells[1].source
    assert cell.startswith("total = None") and "part" not in cell


def test_hidden_tests_take_only_the_answer_from_the_student():
    setting = [
        f"{IMPORT}\n%time 1\nmaze = Maze.generate(5, seed=1)\nroute = [maze.start]",
        "route.append((1, 2))\ndef twice(path):\n    return 2 * count_steps(path)",
    ]
    tests = "### BEGIN HIDDEN TESTS\nassert twice(route) == len(route)\n### END HIDDEN TESTS"
    lesson(*setting, ANSWER, f"{CHECK}\n{tests}")
    assert cli.main(["build", "hw.ipynb", "--week", "week"]) == 0
    work = {
        "bare/a.ipynb": [RIGHT],
        "tried/a.ipynb": ["route = [(5, 5)]; maze = Maze = twice = 0", RIGHT],
    }
    rows = graded(write_files(Path("in"), work), Path("out"), "--exercises", "week/exercises.py")
    assert [row["total"] for row in rows.values()] == ["1", "1"]


def test_the_hidden_tests_of_an_earlier_week_still_run():
    tests = "assert count_steps(route) == len(Maze.from_text('SE').cells) - 1"
    Path("old.py").write_text(
        f"GRADED = ['count_steps']\nHIDDEN_TESTS = {{'count_steps': {tests!r}}}"
    )
    write_files(Path("in"), {"ann/a.ipynb": ["route = [(0, 0), (0, 1)]", RIGHT]})
    assert graded("in", Path("out"), "--exercises", "old.py")["ann"]["total"] == "1"
