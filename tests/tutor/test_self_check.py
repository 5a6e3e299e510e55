"""mazekit check, as a student runs it."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from mazekit import check
from mazekit.cli import main
from mazekit.teach.building.sources import STUB
from mazekit.tutor.exercises import REQUIRED
from mazekit.tutor.lessons.handout import hand_out
from mazekit.tutor.lessons.self_check.running import NEEDS_A_LATER_CELL, PASSED_BEFORE
from tests.teach.building import week

IMPORTS = "from mazekit import check"
CHECK = 'check("count_steps", count_steps)'
RIGHT = "def count_steps(path):\n    return len(path) - 1"
WRONG = "def count_steps(path):\n    return len(path)"
BLANK = "def count_steps(path):\n    raise NotImplementedError"
WITH_HELPER = "def count_steps(path):\n    return fewer(len(path))"
HELPER = "def fewer(number):\n    return number - 1"


def save(file, *sources, displayed=""):
    cells = [new_code_cell(source) for source in sources]
    cells[-1].outputs = [new_output("display_data", {"text/plain": displayed})]
    file.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=cells), file)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(["check", *map(str, arguments)])
        return status, " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.mark.parametrize(
    ("answer", "options", "status", "line"),
    [
        (
            RIGHT,
            ["--all"],
            0,
            "count_steps passed 1 of 1 point",
        ),
        (WRONG, [], 1, check("count_steps", len).diagnosis),
        (BLANK, [], 0, "Next: try count_steps, in mine.ipynb."),
        (BLANK, ["--all"], 1, "count_steps not attempted 0 of 1 point"),
        (RIGHT.replace("):", ")"), [], 1, "cell 2: SyntaxError"),
    ],
)
def test_states_and_exit_statuses(run, tmp_path, answer, options, status, line):
    save(tmp_path / "mine.ipynb", IMPORTS, answer, CHECK)
    actual_status, text = run(*options)
    assert actual_status == status
    assert line in text


def test_an_answer_that_rests_on_a_deleted_cell_fails(run, tmp_path):
    save(
        tmp_path / "a.ipynb", IMPORTS, WITH_HELPER, CHECK, displayed="Passed: count_steps\nCorrect"
    )
    status, text = run()
    assert status == 1
    assert PASSED_BEFORE in text
    assert "NameError" in text and "`fewer`" in text


def test_an_answer_that_rests_on_a_later_cell_earns_its_points_with_a_warning(run, tmp_path):
    save(tmp_path / "a.ipynb", IMPORTS, WITH_HELPER, CHECK, HELPER)
    status, text = run()
    assert status == 0
    assert f"passed 1 of 1 point {NEEDS_A_LATER_CELL}" in text


def test_a_repeated_check_returns_what_it_returned_to_the_student(run, tmp_path):
    still_passes = f"assert {CHECK}.cases_right > 0"
    now_fails = f"fewer = abs\nassert not {CHECK}"
    save(tmp_path / "a.ipynb", IMPORTS, HELPER, WITH_HELPER, CHECK, still_passes, now_fails)
    status, text = run()
    assert status == 0
    assert "AssertionError" not in text


def test_the_better_copy_counts_and_no_file_changes(run, tmp_path):
    folder = tmp_path / "my-lessons"
    save(folder / "first.ipynb", IMPORTS, WRONG, CHECK, "!mazekit check")
    spoil = "open('helper.py', 'w').close(); open('first.ipynb', 'w').close()"
    save(folder / "second.ipynb", IMPORTS, "from helper import *", WITH_HELPER, CHECK, spoil)
    save(folder / ".ipynb_checkpoints" / "old.ipynb", IMPORTS, WRONG, CHECK)
    (folder / "helper.py").write_text(HELPER)
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    status, text = run()
    assert status == 0
    assert text.startswith("Required exercises: 1 of 1 passed (1 of 1 point).")
    assert "old.ipynb" not in text
    assert "may not start another program" in text
    assert {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()} == before


def test_a_weeks_handout_is_checked_with_that_weeks_exercises(run, tmp_path):
    week.set_week(tmp_path)
    notebook = nbformat.read(file := tmp_path / "week" / "handout" / week.NAME, as_version=4)
    notebook.cells[3].source = notebook.cells[3].source.replace(
        STUB.strip(), "return col * rows + row"
    )
    notebook.cells[5].source = notebook.cells[5].source.replace(
        STUB.strip(), "return maze.cells.count('.')"
    )
    later = 'def marked_later(id, answer):\n    pass\n\nmarked_later("secret", 1)'
    notebook.cells.append(new_code_cell(later, id="later"))
    nbformat.write(notebook, file)
    status, text = run(file)
    assert status == 1
    assert re.search(
        r"\(2 of 7 points\).* Next: try count_steps.* "
        "count_steps not attempted 0 of 1 point flat_index passed 2 of 2 points "
        "count_walls failed 0 of 4 points .* That counts the floor. "
        "secret marked after you hand it in",
        text,
    )


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("missing.ipynb", "does not exist"),
        ("broken.ipynb", "broken.ipynb is damaged"),
        ("notes.ipynb", "no notebook with an exercise"),
    ],
)
def test_bad_input(run, tmp_path, name, problem):
    (tmp_path / "broken.ipynb").write_text("{")
    save(tmp_path / "notes.ipynb", f"# {CHECK}")
    status, text = run(name)
    assert status == 2
    assert problem in text


def test_the_report_leads_with_the_short_course(run, tmp_path):
    hand_out(folder := tmp_path / "my-lessons")
    save(folder / "00_start_here.ipynb", IMPORTS, "count_steps = lambda path: len(path) - 1", CHECK)
    status, text = run()
    assert status == 0
    assert text.startswith(f"Required exercises: 1 of {len(REQUIRED)} passed")
    assert "Next: try roll_dice" in text and "Save your notebooks" in text
    assert "roll_dice not attempted" in text and "shuffle" not in text
    assert text.count(" carve_maze ") == 1
