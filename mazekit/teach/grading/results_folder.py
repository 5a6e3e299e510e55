"""The folder for a run's results, and what a run keeps there so that it can continue later."""

import ast
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout

from mazekit import __version__
from mazekit.base.errors import MazekitError
from mazekit.base.files import free_name, make_folder, write_atomically
from mazekit.teach.sites.downloads import File
from mazekit.teach.submission import UNFINISHED
from mazekit.tutor.lessons.marking.assignment import Assignment
from mazekit.tutor.lessons.marking.journal import Journal, remarks_in

RESULTS = ("grades.csv", "gradebook.csv", "class.html", "feedback", "feedback.zip", "marks.json")
LOCK = ".lock"


@contextmanager
def results_folder(asked: Path | None, is_update: bool) -> Iterator[Path]:
    """A folder that no other run is using. Only an update may replace earlier results."""
    busy: list[Path] = []  # the folders that other runs are using

    def is_taken(name: str) -> bool:
        return Path(name) in busy or (os.path.lexists(name) and not is_unfinished(Path(name)))

    while True:
        folder = asked or Path(free_name("grades", is_taken))
        if not is_update and has_results(folder):
            raise MazekitError(
                f"{folder} holds results already; add to them with --update, or choose another "
                "folder for --out"
            )
        make_folder(folder)
        (folder / UNFINISHED).mkdir(mode=0o700, exist_ok=True)
        lock = FileLock(folder / LOCK, blocking=False)
        try:
            lock.acquire()
            break
        except Timeout:
            if asked:
                raise MazekitError(f"another run is using {folder}; wait until it ends") from None
            busy.append(folder)
    usual_mask = os.umask(0o077)  # the results name students, so only their owner may read them
    try:
        make_private(folder)
        yield folder
        shutil.rmtree(folder / UNFINISHED)
    finally:
        os.umask(usual_mask)
        lock.release()


def make_private(folder: Path) -> None:
    """Earlier results may be readable by others. Any other files in the folder are left alone."""
    for name in (*RESULTS, "adjustments.csv", "failures.csv", "earlier"):
        with suppress(OSError):
            (folder / name).chmod((folder / name).stat().st_mode & 0o700)


def has_results(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in RESULTS)


def is_unfinished(folder: Path) -> bool:
    """Was the first run in this folder interrupted?"""
    return os.path.isdir(folder / UNFINISHED) and not has_results(folder)


def kept_journal(folder: Path, key: object, run: Callable[[], Journal]) -> Journal:
    """The journal of an interrupted run with the same key, or else a new one."""
    file = folder / UNFINISHED / f"{fingerprint(key)}.json"
    with suppress(OSError, ValueError):
        return list(json.loads(file.read_bytes()))
    journal = run()
    if not remarks_in(journal, "unmarked"):
        write_atomically(file, json.dumps(journal).encode())
    return journal


def fingerprint(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:32]


def digest(file: File | None) -> str | None:
    if isinstance(file, Path):
        with suppress(OSError), file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()
    return None


@cache
def without_comments(source: bytes) -> str:
    return ast.unparse(ast.parse(source))


def criteria_of(assignment: Assignment) -> str:
    """A fingerprint of what decides a mark, apart from the student's own files."""
    code = without_comments(assignment.file.read_bytes()) if assignment.file else None
    return fingerprint([__version__, list(assignment.exercises), code])
