"""Writing a week's work: the notebooks to hand out, and the file that grades exactly those."""

import shutil
import tempfile
from itertools import product
from pathlib import Path
from pprint import pformat
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.base.files import make_folder
from mazekit.base.words import counted
from mazekit.teach.building.hidden_tests import hidden_tests
from mazekit.teach.building.leaks import refuse_solutions_in
from mazekit.teach.building.own_checks import remarks_on
from mazekit.teach.building.sources import (
    for_students,
    known_exercises,
    read_lesson,
    with_solutions,
)
from mazekit.teach.grading.batch import Settings, mark_download
from mazekit.teach.grading.record import Record
from mazekit.teach.grading.results_folder import fingerprint, results_folder
from mazekit.tutor.lessons.handout import POINTS, WEEK, clean_copy, edition
from mazekit.tutor.lessons.marking.assignment import Assignment, load_assignment
from mazekit.tutor.lessons.notebook_files import Notebook, notebook_bytes, parse_notebook

GRADED = """
# What `mazekit grade --exercises` marks for this week. Keep this file from the students.
GRADED = {ids}
HIDDEN_TESTS = {tests}
WEEK = {week!r}
"""


class Lesson(NamedTuple):
    name: str
    solved: Notebook
    blank: Notebook
    hidden_tests: dict[str, str]  # for each exercise in it, even if it has none


def build_week(sources: list[Path], private: Path | None, folder: Path) -> list[str]:
    """Write the week, and return what its instructor should know about it."""
    exercises = known_exercises(private)
    week = [
        Lesson(
            f"{source.stem}.ipynb",
            with_solutions(source, exercises, only_hints=True),
            for_students(source, exercises, only_hints=True),
            hidden_tests(read_lesson(source), source.name),
        )
        for source in sources
    ]
    if len({lesson.name.lower() for lesson in week}) < len(week):
        raise MazekitError("two of the sources have the same name; rename one")
    for lesson, other in product(week, week):
        refuse_solutions_in(lesson.blank, lesson.name, other.solved)
    write_week(week, private, folder)
    lines = []
    for lesson in week:
        for id, tests in lesson.hidden_tests.items():
            lines.append(f"{id}: {counted(exercises[id].points, 'point')}")
            lines += [f"  {remark}" for remark in remarks_on(exercises[id], bool(tests))]
    lines.append(f"Hand out the notebooks in {folder / 'handout'}, and nothing else. Then run:")
    lines.append(f"  mazekit grade DOWNLOAD --exercises {folder / 'exercises.py'}")
    return lines


def write_week(week: list[Lesson], private: Path | None, folder: Path) -> None:
    """Nothing is written unless the solutions get full marks, and the handout none."""
    if folder.is_file() or (folder.exists() and any(folder.iterdir())):
        raise MazekitError(f"{folder} exists already; choose a new folder for --week")
    tests = {id: code for lesson in week for id, code in lesson.hidden_tests.items()}
    if not tests:
        raise MazekitError("these lessons check no exercise; choose others, or add one")
    graded = GRADED.format(
        ids=pformat(list(tests)),
        tests=pformat({id: code for id, code in tests.items() if code}),
        week=fingerprint([edition(lesson.blank) for lesson in week]),
    )
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name)
        own = private.read_bytes() + b"\n" if private else b""
        (draft / "exercises.py").write_bytes(own + graded.encode())
        for lesson in week:
            write(lesson.solved, draft / "class" / "solved" / lesson.name)
            write(lesson.blank, draft / "class" / "blank" / lesson.name)
        assignment = load_assignment(draft / "exercises.py")
        rehearse(draft, assignment)
        make_folder(folder / "handout")
        shutil.copyfile(draft / "exercises.py", folder / "exercises.py")
        for notebook in (draft / "class" / "blank").iterdir():
            (folder / "handout" / notebook.name).write_bytes(to_hand_out(notebook, assignment))


def to_hand_out(file: Path, assignment: Assignment) -> bytes:
    notebook = parse_notebook(clean_copy(file))
    points = {id: exercise.points for id, exercise in assignment.exercises.items()}
    notebook["metadata"][POINTS] = points
    notebook["metadata"][WEEK] = assignment.week
    return notebook_bytes(notebook)


def write(notebook: Notebook, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(notebook_bytes(notebook))


def rehearse(draft: Path, assignment: Assignment) -> None:
    record = Record()
    with results_folder(draft / "out", is_update=False) as out:
        mark_download(draft / "class", assignment, record, out, Settings(jobs=2))
    blank, solved = record.reports
    for id in assignment.exercises:
        if not (feedback := solved.marks[id].feedback).passed:
            raise MazekitError(
                f"the lesson's solution to {id} does not pass; fix it or the exercise. "
                f"{feedback.message} {' '.join(solved.warnings)}".strip()
            )
        if blank.marks[id].feedback.passed:
            raise MazekitError(
                f"the handout would give {id} away; put its answer between "
                "### BEGIN SOLUTION and ### END SOLUTION"
            )
