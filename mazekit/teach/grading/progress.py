"""The folder for a run's results, and what a run keeps there so that it can continue later."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mazekit import __version__
from mazekit.base.errors import MazekitError
from mazekit.base.files import free_name, make_folder, write_atomically
from mazekit.lessons.marking.journal import Journal
from mazekit.lessons.marking.supervisor import Job
from mazekit.teach.sites.downloads import File
from mazekit.teach.sites.submissions import UNFINISHED

RESULTS = ("grades.csv", "gradebook.csv", "class.html", "feedback", "feedback.zip")


class Progress:
    """Each notebook's journal is kept until the run is complete."""

    def __init__(self, asked: Path | None) -> None:
        """Earlier results may have been edited, so they are never replaced."""
        self.out = asked or Path(free_name("grades", is_used))
        has_results = any(os.path.lexists(self.out / name) for name in RESULTS)
        if has_results and not is_unfinished(self.out):
            raise MazekitError(f"{self.out} holds results already; choose another folder for --out")
        self.folder = self.out / UNFINISHED
        self.table = self.folder / "grades-so-far.csv"
        make_folder(self.folder)
        write_atomically(self.table, b"")

    def journal(self, job: Job, files: dict[str, File], run: Callable[[], Journal]) -> Journal:
        """That of an earlier run on the very same files and settings, or else a new one."""
        contents = {path: digest(file) for path, file in files.items()}
        key = [__version__, job, contents, job.file and digest(Path(job.file))]
        kept = self.folder / f"{hashlib.sha256(json.dumps(key).encode()).hexdigest()[:32]}.json"
        with suppress(OSError, ValueError):
            return list(json.loads(kept.read_bytes()))
        journal = run()
        write_atomically(kept, json.dumps(journal).encode())
        return journal

    def finish(self) -> None:
        shutil.rmtree(self.folder)


def is_used(name: str) -> bool:
    return os.path.lexists(name) and not is_unfinished(Path(name))


def is_unfinished(out: Path) -> bool:
    return os.path.isdir(out / UNFINISHED) and not os.path.lexists(out / "grades.csv")


def digest(file: File) -> str | None:
    if isinstance(file, Path):
        with suppress(OSError), file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()
    return None
