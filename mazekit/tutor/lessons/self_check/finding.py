"""Finding a student's notebooks, and the exercises that each one contains."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.tutor.exercises import EXERCISES, REQUIRED
from mazekit.tutor.lessons.check_calls import check_calls_in, checked_in, is_graded
from mazekit.tutor.lessons.handout import POINTS, lessons
from mazekit.tutor.lessons.notebook_files import Notebook, Sources, code_in, parse_notebook

MOST_FILES = 2000


class Task(NamedTuple):
    id: str
    kind: str  # "bundled", "own" or "later"
    points: int | None  # None if the handout does not say
    passed_when_saved: bool
    is_optional: bool


class Work(NamedTuple):
    path: Path
    cells: Sources
    tasks: list[Task]
    is_untouched: bool  # it has exactly the code of a bundled lesson, so it need not be run


def notebooks_at(paths: Sequence[Path]) -> list[Path]:
    """The notebooks that are named, and those in the folders that are named."""
    found = []
    for path in paths:
        if path.is_dir():
            found += notebooks_under(path)
        elif path.exists():
            found.append(path)
        else:
            raise MazekitError(f"{path} does not exist; name a notebook, or a folder of notebooks")
    return list(dict.fromkeys(found))


def notebooks_under(folder: Path) -> list[Path]:
    files = list(islice(files_under(folder), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise MazekitError(
            f"{folder.absolute()} contains over {MOST_FILES} files; name your notebooks, or put "
            "them in a folder of their own"
        )
    return sorted(file for file in files if file.suffix == ".ipynb")


def files_beside(notebook: Path) -> dict[str, Path]:
    """The files that a notebook may need, by their paths from its folder."""
    files = islice(files_under(notebook.parent), MOST_FILES)
    return {file.relative_to(notebook.parent).as_posix(): file for file in files}


def files_under(folder: Path) -> Iterator[Path]:
    """Every file, except for hidden ones and those of a virtual environment. Modules come first."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".") and not os.path.exists(Path(parent, name, "pyvenv.cfg"))
        ]
        for name in sorted(files, key=lambda name: not name.endswith(".py")):
            if not name.startswith("."):
                yield Path(parent, name)


def read_work(path: Path) -> Work:
    data = path.read_bytes()
    try:
        notebook = parse_notebook(data)
    except MazekitError:
        raise MazekitError(
            f"{path} is damaged, or is not a notebook; restore it, or move it out of the folder"
        ) from None
    return Work(path, code_in(notebook), tasks_in(notebook), code_in(notebook) in bundled_code())


@cache
def bundled_code() -> list[Sources]:
    return [code_in(parse_notebook(lesson.read_bytes())) for lesson in lessons()]


def tasks_in(notebook: Notebook) -> list[Task]:
    tasks: dict[str, Task] = {}
    saved_output = output_text(notebook)
    weeks_points = notebook.metadata.get(POINTS, {})
    repeated = {id for cell in notebook.cells if not is_graded(cell) for id in checked_in(cell)}
    for source in code_in(notebook).values():
        for id, kind, _, _ in check_calls_in(source):
            if id in repeated:
                continue  # it counts in its own lesson
            if kind == "bundled" and id not in EXERCISES:
                continue  # the cell's error is reported when it runs
            usual_points = EXERCISES[id].points if kind == "bundled" else None
            passed = f"Passed: {id}" in saved_output
            is_optional = not weeks_points and kind == "bundled" and id not in REQUIRED
            tasks.setdefault(
                id, Task(id, kind, weeks_points.get(id, usual_points), passed, is_optional)
            )
    return list(tasks.values())


def output_text(notebook: Notebook) -> set[str]:
    """The lines of text that the notebook displayed when it was saved."""
    lines = set()
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            lines.update(str(output.get("data", {}).get("text/plain", "")).splitlines())
    return lines
