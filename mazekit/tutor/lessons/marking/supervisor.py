"""Running one notebook in a worker, which is watched, and started again if it dies or hangs."""

import errno
import json
import os
import shutil
import subprocess
import tempfile
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from mazekit.base.errors import MazekitError
from mazekit.base.files import safe_path
from mazekit.tutor.lessons.marking import janitor
from mazekit.tutor.lessons.marking.guard import throwaway_home
from mazekit.tutor.lessons.marking.journal import END, Journal, JournalReader
from mazekit.ui.running.limits import TICK, charge

SECONDS = 20  # the usual limit for one statement
MOST_TRIES = 12
MOST_GIGABYTES = 2
MOST_COPIED = 20 * 2**20  # bytes, for one run
KILLED = "was killed by the system, which may have run out of memory"
SETTINGS = {"MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1", "NBGRADER_EXECUTION": ""}


class Job(NamedTuple):
    """What a worker must do."""

    path: str
    cells: Sequence[tuple[int, str]]  # each code cell's number and source
    ids: Sequence[str]  # the exercises to mark
    ids_in_notebook: Sequence[str] = ()  # more of them, which the notebook itself defines
    is_script: bool = False
    file: str | None = None  # the instructor's exercises
    seconds: float = SECONDS
    unseen: int | None = None  # the seed of additional random cases
    skip: Mapping[str, str] = {}  # the stages in which earlier tries ended, and how


class Supervisor(NamedTuple):
    scratch: janitor.Scratch
    cancelled: threading.Event

    def run(self, job: Job, files: Mapping[str, object]) -> Journal:
        """Run it on copies of the student's files, leaving out each stage that proves fatal."""
        fatal: dict[str, str] = {}
        for _ in range(MOST_TRIES):
            folder = Path(tempfile.mkdtemp(dir=self.scratch.folder))
            try:
                copy_files(files, folder / "work")
                journal, ending = self.run_once(job._replace(skip=fatal), folder)
                was_full = not has_room(self.scratch.folder)
            finally:
                janitor.remove(folder)
            if was_full and not has_room(self.scratch.folder):
                raise MazekitError(f"the disk of {self.scratch.folder} is full; free some space")
            if was_full or ending == KILLED:
                why = "the disk was full" if was_full else f"it {KILLED}"
                return [{"unmarked": f"{job.path} could not be marked, because {why}."}]
            if journal.stage == END:
                return journal.entries
            if not journal.offset:
                raise MazekitError(f"a worker {ending} as it started; try again with fewer --jobs")
            fatal[journal.stage] = ending
        problem = f"after {MOST_TRIES} such failures, the rest was not run."
        return [*journal.entries, {"problem": problem}]

    def run_once(self, job: Job, folder: Path) -> tuple[JournalReader, str]:
        """The worker's journal, and how it ended if that was not of its own accord."""
        journal = JournalReader(folder / "journal")
        journal.file.touch()
        (folder / "job.json").write_text(json.dumps(job._asdict()), encoding="utf-8")
        workdir = (folder / "work" / safe_path(job.path)).parent
        worker = janitor.start(
            f"{__package__}.worker",
            str(folder),
            cwd=workdir if os.path.isdir(workdir) else folder,
            env=os.environ | SETTINGS | throwaway_home(folder),
            stdin=subprocess.DEVNULL,
        )
        process = psutil.Process(worker.pid)
        try:
            self.scratch.watch(worker.pid)
            ending = self.wait_for(worker, UsageMeter(process), journal)
        finally:
            janitor.kill(janitor.family(process))
            janitor.kill_group(worker.pid)
            worker.wait()
        journal.catch_up()
        return journal, ending

    def wait_for(
        self, worker: "subprocess.Popen[bytes]", meter: "UsageMeter", journal: JournalReader
    ) -> str:
        """Charge the worker's time to the stage that its journal names, until one runs out."""
        spent: dict[str, float] = defaultdict(float)
        while worker.poll() is None:
            if self.cancelled.wait(TICK):
                raise CancelledError
            seconds, stage = meter.tick(journal.seconds), journal.stage
            journal.catch_up()
            # A stage that has just begun pays only a little, as most of the time was another's.
            spent[journal.stage] += seconds if journal.stage == stage else min(seconds, TICK)
            if spent[journal.stage] > journal.seconds:
                return "ran too long"
            if meter.memory > MOST_GIGABYTES * 2**30:
                return f"took over {MOST_GIGABYTES} GB of memory"
        return KILLED if worker.returncode == -9 else "crashed Python"


class UsageMeter:
    """Counts processor time, so that waiting for a busy machine costs a student next to nothing."""

    def __init__(self, process: psutil.Process) -> None:
        self.process, self.used, self.memory = process, 0.0, 0

    def tick(self, limit: float) -> float:
        """The seconds to charge since the last tick."""
        before, is_asleep = self.used, False
        with suppress(psutil.Error):
            # On Windows a virtual environment's python only starts the real one.
            members = janitor.family(self.process) if psutil.WINDOWS else [self.process]
            self.used = sum(sum(member.cpu_times()[:2]) for member in members)
            self.memory = sum(member.memory_info().rss for member in members)
            is_asleep = self.process.status() == psutil.STATUS_SLEEPING
        return charge(self.used - before, limit, is_asleep)


def has_room(folder: Path) -> bool:
    """Can a megabyte be written there? Unlike the disk's free space, this allows for quotas."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(2**20))
    except OSError:
        return False
    return True


def copy_files(files: Mapping[str, object], folder: Path) -> None:
    """Copy each file to its relative path. Any other value than a Path is unreadable.

    When the copies become too large, a file is linked instead, and so can only be read.
    """
    bytes_left = MOST_COPIED
    for path, file in files.items():
        if isinstance(file, Path):
            try:
                (copy := folder / safe_path(path)).parent.mkdir(parents=True, exist_ok=True)
                if file.stat().st_size > bytes_left:
                    with suppress(OSError):  # Windows lets few users make links
                        copy.symlink_to(file.absolute())
                if not copy.exists():
                    shutil.copyfile(file, copy)
                    bytes_left -= copy.stat().st_size
            except OSError as error:  # the notebook will say so, if it needs an unreadable file
                if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EIO):
                    raise
