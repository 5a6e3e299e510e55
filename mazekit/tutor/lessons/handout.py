"""Handing the lessons to a student, without ever touching their work."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.base.files import free_name, make_folder, write_new
from mazekit.tutor.lessons.notebook_files import Notebook, notebook_bytes, parse_notebook
from mazekit.ui.running.source import MAZEKIT

COURSE = MAZEKIT if (MAZEKIT / "notebooks").is_dir() else MAZEKIT.parent  # a wheel, or a clone
DOCUMENTS = [COURSE / "docs" / "glossary.md", COURSE / "docs" / "api.md"]  # students get these too
EDITION = "mazekit_edition"  # in a copy's metadata, which Jupyter keeps when it saves
POINTS = "mazekit_points"  # there too, in a week's handout: the points for each exercise's id
WEEK = "mazekit_week"  # and a fingerprint of that week


def lessons() -> list[Path]:
    """The lessons, in order."""
    found = sorted((COURSE / "notebooks").glob("[0-9][0-9]_*.ipynb"))
    if not found or not all(document.exists() for document in DOCUMENTS):
        raise MazekitError("the lessons are missing from this installation; install mazekit again")
    return found


def lesson_named(name: str) -> Path:
    """The lesson with this number or name, such as 4, 04 or 04_shortest_paths."""
    for lesson in lessons():
        if name.zfill(2) == lesson.name[:2] or name in (lesson.stem, lesson.name):
            return lesson
    choices = ", ".join(lesson.stem for lesson in lessons())
    raise MazekitError(f"there is no lesson {name!r}; give the number of one of {choices}")


def edition(notebook: Notebook) -> str:
    """A fingerprint of a lesson's text and code. New outputs do not make a new edition."""
    sources = [cell.source for cell in notebook.cells]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:12]


def clean_copy(lesson: Path, renamed: Mapping[str, str] = {}) -> bytes:
    """A lesson with no result to spoil a prediction. Its links follow the files to their names."""
    notebook = parse_notebook(lesson.read_bytes())
    notebook.metadata[EDITION] = edition(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
            continue
        for old, new in {"../docs/": "", **renamed}.items():
            cell.source = cell.source.replace(f"]({old}", f"]({new}")
    return notebook_bytes(notebook)


def without_links(document: Path) -> bytes:
    """A student's folder does not have the rest of the manual."""
    return re.sub(rb"\[([^]]+)\]\(\w+\.md[^)]*\)", rb"\1", document.read_bytes())


def hand_out(folder: Path) -> list[Path]:
    """Copy the documents and the lessons that the folder lacks, and list those lessons.

    A folder with a week's handout gets no lessons.
    """
    wanted = [] if weeks_notebooks(folder) else lessons()
    files = {lesson.name: clean_copy(lesson) for lesson in wanted}
    files |= {document.name: without_links(document) for document in DOCUMENTS}
    make_folder(folder)
    present = {path.name for path in folder.iterdir()}
    for name, content in files.items():
        if name not in present:
            write_new(folder / name, content)
    return [lesson for lesson in wanted if lesson.name not in present]


def fresh_copies(chosen: Sequence[Path], folder: Path) -> list[Path]:
    """Write clean copies beside the student's own. They link to one another."""
    handouts = {path.name for path in weeks_notebooks(folder)}
    if handouts and (not chosen or any(lesson.name in handouts for lesson in chosen)):
        raise MazekitError(
            "this is your instructor's own version of the lesson, so mazekit has no clean copy of "
            "it; download the handout again, and save it under another name"
        )
    renamed = {lesson.name: fresh_name(lesson, folder) for lesson in chosen}
    for name, new_name in renamed.items():
        write_new(folder / new_name, clean_copy(lesson_named(name), renamed))
    return [folder / name for name in renamed.values()]


def fresh_name(lesson: Path, folder: Path) -> str:
    return free_name(f"{lesson.stem}_fresh.ipynb", lambda name: (folder / name).exists(), joiner="")


def changed_lessons(folder: Path) -> list[Path]:
    """The lessons of which the folder's copy is no longer clean."""
    if weeks_notebooks(folder):
        return []
    copies = {lesson: folder / lesson.name for lesson in lessons()}
    return [
        lesson
        for lesson, copy in copies.items()
        if not copy.is_file() or copy.read_bytes() != clean_copy(lesson)
    ]


def notebooks_in(folder: Path) -> dict[Path, Notebook]:
    """The folder's notebooks, without any that is too damaged to read."""
    notebooks = {}
    for path in folder.glob("*.ipynb"):
        with suppress(OSError, MazekitError):
            notebooks[path] = parse_notebook(path.read_bytes())
    return notebooks


def weeks_notebooks(folder: Path) -> list[Path]:
    """The folder's notebooks that an instructor built as a week's handout."""
    notebooks = notebooks_in(folder)
    return sorted(path for path, notebook in notebooks.items() if POINTS in notebook.metadata)


def newer_lessons(folder: Path) -> list[Path]:
    """The lessons that the folder has only in an earlier edition."""
    notebooks = notebooks_in(folder)
    newer = []
    for lesson in lessons():
        current = parse_notebook(lesson.read_bytes())
        is_there = any(is_copy_of(current, notebook) for notebook in notebooks.values())
        copy = notebooks.get(folder / lesson.name)
        if copy and POINTS not in copy.metadata and not is_there:
            newer.append(lesson)
    return newer


def is_copy_of(lesson: Notebook, notebook: Notebook) -> bool:
    """Whether a notebook began as this edition of a lesson."""
    if EDITION in notebook["metadata"]:
        return bool(notebook["metadata"][EDITION] == edition(lesson))
    # It was handed out before editions were marked, or copied by hand. Its text tells which.
    return markdown_of(lesson) <= markdown_of(notebook)


def markdown_of(notebook: Notebook) -> set[str]:
    markdown = [cell for cell in notebook.cells if cell.get("cell_type") == "markdown"]
    return {str(cell.get("source")) for cell in markdown}


def last_worked_on(folder: Path) -> Path:
    """The notebook that was saved last, or the first lesson if none has been opened."""
    opened = []
    for path, notebook in notebooks_in(folder).items():
        match notebook["metadata"]:
            case {"language_info": {"version": _}}:  # Jupyter adds it once a kernel has started
                opened.append(path)
    first = min(weeks_notebooks(folder), default=folder / lessons()[0].name)
    return max(opened, key=lambda path: path.stat().st_mtime, default=first)
