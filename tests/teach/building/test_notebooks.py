"""nbval runs notebooks/ itself. These tests cover their sources, solutions and grading."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from instructor import build
from mazekit.teach.building.hidden_tests import hidden_tests
from mazekit.teach.building.sources import STUB, read_lesson
from mazekit.tutor.exercises import EXERCISES, LESSONS, REQUIRED
from mazekit.tutor.lessons.check_calls import checked_in, is_graded
from mazekit.tutor.lessons.notebook_files import code_in

ROOT = Path(__file__).parents[3]
SHORT_COURSE = [0, 1, 2, 3, 4, 5, 7]
CARRIED = [
    "is_closed_room",
    "carve_maze",
    "straight_moves",
    "can_link",
]  # pasted into later lessons
each_lesson = pytest.mark.parametrize("source", build.sources(), ids=lambda source: source.stem)


def committed(source):
    return nbformat.read(build.NOTEBOOKS / f"{source.stem}.ipynb", as_version=4)


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_every_lesson_has_a_source_a_notebook_and_exercises():
    notebooks = sorted(file.stem for file in build.NOTEBOOKS.glob("*.ipynb"))
    assert notebooks == [source.stem for source in build.sources()] == list(LESSONS)


@each_lesson
def test_the_notebook_is_in_step_with_its_source(source):
    def essence(notebook):
        keys = ("id", "cell_type", "source", "metadata", "attachments")
        return [[cell.get(key) for key in keys] for cell in notebook.cells]

    assert essence(committed(source)) == essence(build.for_students(source)), "run build.py"


@each_lesson
def test_the_notebook_is_executed_with_pictures_and_without_solutions(source):
    notebook = committed(source)
    code = [notebook.cells[number - 1] for number in code_in(notebook)]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for unwanted in ("NBVAL_", "SOLUTION", "vnd.jupyter.widget", "stderr", "Passed:"):
        assert unwanted not in nbformat.writes(notebook)
    assert any("image/png" in output.get("data", {}) for cell in code for output in cell.outputs)


@each_lesson
def test_an_exercises_name_is_defined_by_its_answer_alone(source):
    """Otherwise the grader would take the lesson's own code for a student's."""
    text = "\n".join(cell.source for cell in committed(source).cells if cell.cell_type == "code")
    defined = re.findall(r"^(?:def )?(\w+)(?:(?<=\w)\(.*:$| =)", text, re.MULTILINE)
    ids = [exercise.id for exercise in LESSONS[source.stem]]
    graded = [id for cell in committed(source).cells if is_graded(cell) for id in checked_in(cell)]
    assert graded == ids
    assert [name for name in defined if name in EXERCISES and name not in CARRIED] == [
        id for id in ids if id not in CARRIED
    ]


def test_the_required_exercises_are_those_on_the_short_courses_main_path():
    found = []
    for source in (build.sources()[number] for number in SHORT_COURSE):
        for cell in committed(source).cells:
            if "## Going further" in cell.source:
                break
            found += checked_in(cell) if is_graded(cell) else []
    assert found == REQUIRED


@pytest.mark.parametrize("number", SHORT_COURSE)
def test_a_lesson_of_the_short_course_ends_with_a_review_of_three_questions(number):
    text = build.sources()[number].read_text("utf-8").partition("## Going further")[0]
    review = text.partition("\n## Review\n")[2]
    assert re.findall(r"\*\*Question (\d)", review) == ["1", "2", "3"]
    assert "\n## " not in review


def test_a_function_that_is_brought_from_an_earlier_lesson_earns_no_points_again():
    tests = hidden_tests(read_lesson(build.sources()[7]), "lesson 7")
    assert list(tests) == [exercise.id for exercise in LESSONS["07_double_buffering"]]


@each_lesson
def test_the_solutions_pass_every_check(source, monkeypatch, tmp_path):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")  # a check that fails now raises
    notebook = NotebookClient(build.with_solutions(source), timeout=120).execute(cwd=tmp_path)
    assert nbformat.writes(notebook).count('"Passed: ') == sum(
        map(len, map(checked_in, notebook.cells))
    )
    assert "run this cell again.\\n" not in str([cell.get("outputs") for cell in notebook.cells])


@pytest.mark.parametrize(
    ("file", "old", "new", "lesson"),
    [
        ("link/judge.py", "state = (step.cell, step.direction)", "state = step.cell", "05"),
        ("maze/backtracker.py", "room, untried = stack[-1]", "room, untried = stack[0]", "02"),
    ],
)
@pytest.mark.slow
def test_a_broken_algorithm_turns_its_lesson_red(file, old, new, lesson, tmp_path, monkeypatch):
    monkeypatch.setenv("MAZEKIT_REVEAL", "1")
    broken = shutil.copytree(ROOT / "mazekit", tmp_path / "mazekit") / file
    source = broken.read_text(encoding="utf-8")
    assert old in source
    broken.write_text(source.replace(old, new), encoding="utf-8")
    notebook = shutil.copy(next(build.NOTEBOOKS.glob(f"{lesson}*")), tmp_path)
    result = python("-m", "pytest", "-x", "--nbval", "--nbval-current-env", notebook, cwd=tmp_path)
    assert result.returncode == 1
    assert re.search(r"1 failed, \d+ passed", result.stdout)


@pytest.fixture
def copies():
    """Lesson 2 has a prediction as well as functions."""
    source = build.sources()[2]
    wrong = build.for_students(source)
    for cell in wrong.cells:
        cell.source = cell.source.replace(STUB.strip(), "return 1").replace("= None", "= (1, 1)")
    right = build.with_solutions(source)
    return source.stem, {"right": right, "blank": committed(source), "wrong": wrong}


def write(notebook, file):
    file.parent.mkdir(parents=True)
    nbformat.write(notebook, file)


def column(file, key, value):
    with file.open(encoding="utf-8-sig", newline="") as table:
        return {row[key]: float(row[value]) for row in csv.DictReader(table)}


@pytest.mark.slow
def test_nbgrader_and_mazekit_give_the_same_marks(copies, tmp_path):
    name, notebooks = copies
    write(notebooks["right"], tmp_path / "source" / "week1" / f"{name}.ipynb")
    for student, notebook in notebooks.items():
        write(notebook, tmp_path / "submitted" / student / "week1" / f"{name}.ipynb")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # it calls alembic
    environment = os.environ | {"JUPYTER_CONFIG_DIR": str(tmp_path / "config"), "PATH": path}
    for command in (
        "nbgrader generate_assignment week1",
        "nbgrader autograde week1",
        "nbgrader export --to nbgrader.csv",
        "mazekit grade submitted --lessons 2",
    ):
        result = python("-m", *command.split(), cwd=tmp_path, env=environment)
        assert result.returncode == 0, result.stderr
    marks = {"right": sum(exercise.points for exercise in LESSONS[name]), "blank": 0, "wrong": 0}
    assert column(tmp_path / "nbgrader.csv", "student_id", "score") == marks
    assert column(tmp_path / "grades" / "grades.csv", "student", "total") == marks
