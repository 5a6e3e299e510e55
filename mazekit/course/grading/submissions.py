"""Finding whose notebooks are whose, and reading their code."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.base.files import read_text
from mazekit.course.exercises import LESSONS

LESSON_NAME = "|".join(LESSONS)
#: How course sites name the files or folders of a download. The id keeps namesakes apart.
SITES = [
    re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_file.*"),  # Moodle
    re.compile(r".+?_(?P<name>[^_]+)_attempt_\d{4}-\d\d-\d\d.*"),  # Blackboard
    re.compile(r"(?P<id>\d+)-\d+ - (?P<name>.+?) - .*"),  # Brightspace
    re.compile(r"(?P<name>.+?)(_LATE|_late)?_(?P<id>\d{3,})_\d{3,}_.*"),  # Canvas
]
PLAIN_NAMES = [
    re.compile(rf"(?P<name>.+?)[ _-]+({LESSON_NAME}).*"),
    re.compile(rf"({LESSON_NAME})[ _-]+(?P<name>(?!fresh|Copy\d|\(?\d\)?$).+)"),
]
NOT_WORK = re.compile(r"\..*|__MACOSX|__pycache__")
PROSE = ("markdown", "raw")
ARCHIVES = (".zip", ".tar", ".gz", ".7z", ".rar")


@dataclass
class Submission:
    """One student's files."""

    student: str
    files: list[Path] = field(default_factory=list)

    @property
    def notebooks(self) -> list[Path]:
        return [file for file in self.files if ".ipynb" in file.name.lower()]

    @property
    def archives(self) -> list[Path]:
        return [file for file in self.files if file.suffix.lower() in ARCHIVES]


def find_submissions(folder: Path) -> list[Submission]:
    """The students in a folder: one for each folder in it, or by the names of its files."""
    if not folder.is_dir():
        raise MazekitError(f"{folder} is not a folder; unpack the submissions into one")
    found: dict[str, Submission] = {}
    for path in sorted(folder.iterdir()):
        if NOT_WORK.fullmatch(path.name) or is_our_report(path):
            continue
        if path.is_dir():
            student, files = student_in(path.name, SITES) or path.name, files_in(path)
        else:
            known = student_in(path.name, SITES)
            if not known and ".ipynb" not in path.name.lower() and path.suffix not in ARCHIVES:
                continue
            student, files = known or student_in(path.stem, PLAIN_NAMES) or path.stem, [path]
        found.setdefault(student, Submission(student)).files += files
    if not found:
        raise MazekitError(f"{folder} holds no submissions; give it a folder for each student")
    return sorted(found.values(), key=lambda submission: submission.student.casefold())


def is_our_report(path: Path) -> bool:
    return (path / "grades.csv").is_file() and (path / "feedback").is_dir()


def student_in(name: str, patterns: list[re.Pattern[str]]) -> str | None:
    for pattern in patterns:
        if match := pattern.fullmatch(name):
            number = match.groupdict().get("id")
            return f"{match['name']} ({number})" if number else match["name"]
    return None


def files_in(folder: Path) -> list[Path]:
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not NOT_WORK.fullmatch(name)]
        files += [Path(parent, name) for name in names if not NOT_WORK.fullmatch(name)]
    return sorted(file for file in files if file.is_file())


def code_cells(notebook: Path) -> dict[int, str]:
    """A notebook's code, by the cell's place among all its cells, counted from 1."""
    text = read_text(notebook)
    try:
        cells = enumerate(json.loads(text)["cells"], start=1)
        return {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] not in PROSE}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise MazekitError("this is damaged, or is not a notebook; ask for it again") from None
