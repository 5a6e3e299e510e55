"""Writing a week's work: the notebooks to hand out, and the file that grades exactly those."""

import shutil
import tempfile
from pathlib import Path
from pprint import pformat
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.base.files import make_folder
from mazekit.lessons.handout import EDITION, POINTS, clean_copy, edition, lessons
from mazekit.lessons.marking.assignment import Assignment, load_assignment
from mazekit.lessons.notebook_files import Notebook, notebook_bytes, parse_notebook
from mazekit.teach.grading.batch import Settings, grade

GRADED = """
# What `mazekit grade --exercises` marks for this week. Keep this file from the students.
GRADED = {ids}
HIDDEN_TESTS = {tests}
"""


class Lesson(NamedTuple):
    name: str
    solved: Notebook
    blank: Notebook
    hidden_tests: dict[str, str]  # for each exercise in it, even if it has none


def write_week(week: list[Lesson], private: Path | None, folder: Path) -> Assignment:
    """Nothing is written unless the solutions get full marks, and the handout none."""
    if folder.is_file() or (folder.exists() and any(folder.iterdir())):
        raise MazekitError(f"{folder} exists already; remove it or choose another folder")
    tests = {id: code for lesson in week for id, code in lesson.hidden_tests.items()}
    if not tests:
        raise MazekitError("these lessons check no exercise; choose others, or add one")
    graded = GRADED.format(
        ids=pformat(list(tests)), tests=pformat({id: code for id, code in tests.items() if code})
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
    return assignment


def to_hand_out(file: Path, assignment: Assignment) -> bytes:
    """It counts as the kit's edition, or `mazekit lab` would offer that as a newer one."""
    notebook = parse_notebook(clean_copy(file))
    points = {id: exercise.points for id, exercise in assignment.exercises.items()}
    notebook["metadata"][POINTS] = points
    for bundled in lessons():
        if bundled.name == file.name:
            notebook["metadata"][EDITION] = edition(parse_notebook(bundled.read_bytes()))
    return notebook_bytes(notebook)


def write(notebook: Notebook, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(notebook_bytes(notebook))


def rehearse(draft: Path, assignment: Assignment) -> None:
    blank, solved = grade(
        draft / "class", assignment, None, draft / "out", Settings(jobs=2)
    ).reports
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
