"""Setting a week's work with instructor/build.py, and grading it."""

import shutil
from zipfile import ZipFile

import nbformat
import pytest

from instructor import build
from mazekit import Exercise, MazekitError, check, cli
from mazekit.teach.building.own_checks import is_bundled, remarks_on, table_for
from mazekit.teach.building.sources import STUB
from mazekit.tutor.exercises import EXERCISES
from mazekit.tutor.lessons.handout import newer_lessons
from tests.teach.building import week
from tests.teach.downloads import graded, write_files


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("week")


@pytest.fixture(scope="module")
def handout(folder):
    return week.set_week(folder)


def test_students_are_not_sent_to_the_bundled_lesson_as_a_newer_one(handout, folder):
    assert newer_lessons(folder / "week" / "handout") == []


def test_the_handout_holds_no_secret(handout):
    text = "\n".join(handout)
    for secret in ("col * rows", "maze.find", "len(path)", "4321", "HIDDEN", "SOLUTION"):
        assert secret not in text
    assert text.count("Maze.generate(") == 3


@pytest.mark.parametrize(
    ("id", "body", "status", "diagnosis"),
    [
        ("flat_index", 0, "passed", ""),
        ("flat_index", 1, "failed", "That goes row by row."),
        ("count_walls", 1, "failed", "That counts the floor."),
        ("count_walls", 2, "passed", ""),  # only the hidden case shows it wrong
    ],
)
def test_the_students_own_check_knows_the_weeks_exercise(handout, id, body, status, diagnosis):
    place = 1 + 2 * list(week.POINTS).index(id)
    answer = handout[place].replace(STUB.strip(), f"return {week.BODIES[id][body]}")
    *setting, check = handout[place + 1].splitlines()
    exec("\n".join([handout[0], answer, *setting]), names := {})
    feedback = eval(check, names)
    assert (feedback.status, feedback.diagnosis) == (status, diagnosis)


@pytest.mark.parametrize(
    ("site", "oddities"),
    [
        (week.from_canvas, "none late absent text_only namesake helper big_output"),
        (week.from_moodle, "late text_only own_zip helper"),
    ],
)
def test_from_a_sites_zip_to_its_gradebook(handout, folder, site, oddities, tmp_path):
    """The benchmark does this for 200 students, with every oddity."""
    students = [each for each in week.make_class(20, handout) if each.oddity in oddities.split()]
    write_files(tmp_path, dict(zip(["site.zip", "roster.csv"], site(students), strict=True)))
    options = ["--roster", tmp_path / "roster.csv", "--exercises", folder / "week" / "exercises.py"]
    graded(tmp_path / "site.zip", tmp_path / "out", *options)
    assert list(week.wrong_marks(students, tmp_path / "out")) == []
    with ZipFile(tmp_path / "out" / "feedback.zip") as pages:
        for student in filter(lambda each: each.files, students):
            assert sum(f"_{student.id}_" in name for name in pages.namelist()) == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("col * rows + row", "row * cols + col", "solution to flat_index does not pass"),
        ("== 4320", "== 4321", "solution to count_steps does not pass"),
        (
            "    ### BEGIN SOLUTION\n    return len(path) - 1\n    ### END SOLUTION",
            "    return len(path) - 1",
            "would give count_steps away",
        ),
        ("### END HIDDEN TESTS", "", "stray '### BEGIN HIDDEN TESTS'"),
        ("### BEGIN HIDDEN", "# begin hidden", "stray"),
        ("### BEGIN HIDDEN", "\n# %%\n### BEGIN HIDDEN", "in a cell with no check"),
        ('check("count_walls"', 'check("count_wall"', "count_wall, which is no exercise"),
    ],
)
def test_a_slip_in_setting_the_work_is_caught(old, new, words, tmp_path):
    write_files(tmp_path, {"01.py": week.LESSON.replace(old, new), "private.py": week.PRIVATE})
    with pytest.raises(MazekitError, match=words):
        build.build_week([tmp_path / "01.py"], tmp_path / "private.py", tmp_path / "week")
    assert not (tmp_path / "week").exists()


def test_hidden_cases_leave_a_bundled_exercises_check_as_it_is():
    assert is_bundled(EXERCISES["flat_index"].with_hidden_cases([(7, 7, 9, 9)]))
    assert not is_bundled(Exercise("flat_index", EXERCISES["flat_index"].right, [(0, 0, 1, 1)]))


def secret(n):
    return 2 * n


def is_even(result, n):
    return None if result % 2 == 0 else "That is odd."


def is_the_secret(result, n):
    return None if result == secret(n) else "No."


def test_a_fault_goes_to_the_students_only_if_it_needs_no_other_code():
    exec(table_for(Exercise("even", secret, [1, 2], fault=is_even)), names := {})
    assert check(names["exercise_even"](), lambda n: 0)
    assert check(names["exercise_even"](), lambda n: n).message == "That is odd."
    assert "uses secret" in remarks_on(Exercise("two", secret, [1], fault=is_the_secret), False)[0]
    assert "is a value" in remarks_on(Exercise("prediction", len), False)[0]


def test_homework_of_your_own_is_set_by_the_command(tmp_path, capsys):
    source = (
        "# %%\nfrom mazekit import check\n# %%\ndef even(n):\n    ### BEGIN SOLUTION\n"
        "    return 2 * n\n    ### END SOLUTION\n# %%\ncheck('even', even)\n"
    )
    private = (
        "from mazekit import Exercise\ndef is_even(result, n):\n"
        "    return 'That is odd.' if result % 2 else None\n"
        "even = Exercise('even', lambda n: 2 * n, [1, 2], fault=is_even)"
    )
    write_files(tmp_path, {"作业.py": source.replace("\n", "\r\n"), "private.py": private})
    arguments = [
        tmp_path / "作业.py",
        "--week",
        tmp_path / "w",
        "--exercises",
        tmp_path / "private.py",
    ]
    assert cli.main(["build", *map(str, arguments)]) == 0
    printed = capsys.readouterr().out
    assert "can read its `fault`" in printed
    assert "every graded case is in the handout" in printed
    nbformat.validate(nbformat.read(tmp_path / "w" / "handout" / "作业.ipynb", 4))


def test_a_changed_exercise_that_loses_its_random_cases_is_pointed_out():
    changed = Exercise("flat_index", EXERCISES["flat_index"].right, [(0, 0, 1, 1)])
    assert remarks_on(changed, has_hidden_tests=True)[1:] == [
        "Warning: the bundled exercise has `random_case`, and yours has not."
    ]


def test_lab_adds_no_lesson_to_a_week_and_has_no_fresh_copy_of_it(
    handout, folder, tmp_path, capsys
):
    shutil.copytree(folder / "week" / "handout", mine := tmp_path / "mine")
    before = {file.name for file in mine.iterdir()}
    assert cli.main(["lab", str(mine), "--copy-only"]) == 0
    assert cli.main(["lab", str(mine), "--copy-only", "--fresh"]) == 2
    assert "download the handout again" in capsys.readouterr().err
    assert {file.name for file in mine.glob("*.ipynb")} == before
