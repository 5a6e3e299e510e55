"""Marking one student's work: a process for each notebook, watched and started again if it dies."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.base.files import MAX_BYTES
from mazekit.course.exercise import Exercise
from mazekit.course.feedback import Feedback
from mazekit.course.grading.submissions import Submission, code_cells

MOST_TRIES = 8
START_SECONDS = 120  # to import the libraries, on a busy machine
RANKS = ("not attempted", "failed", "passed")

Journal = list[dict[str, Any]]


class Rules(NamedTuple):
    """What is graded, the instructor's own file, and the limit for one cell."""

    exercises: dict[str, Exercise]
    private: Path | None
    seconds: float
    cancelled: threading.Event


class Mark(NamedTuple):
    feedback: Feedback
    image: str | None = None  # a PNG in base 64


@dataclass
class Report:
    student: str
    marks: dict[str, Mark] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # as typed for the predictions


def mark_submission(submission: Submission, rules: Rules) -> Report:
    """Of several notebooks that answer an exercise, the best counts."""
    report = Report(submission.student)
    report.reasons += [f"{file.name}: unpack it, and grade again." for file in submission.archives]
    if not submission.notebooks:
        report.reasons.append("No notebook was handed in.")
    for notebook in submission.notebooks:
        try:
            journal, problems = run_notebook(notebook, submission, rules)
        except MazekitError as error:
            journal, problems = [], [f"{error}."]
        marks = final_marks(journal, problems)
        report.reasons += [f"{notebook.name}: {problem}" for problem in problems]
        report.names |= {entry["name"] for entry in journal if "name" in entry}
        for id, mark in marks.items():
            report.marks[id] = max(report.marks.get(id, mark), mark, key=rank)
    missing = [id for id in rules.exercises if id not in report.marks]
    if missing and submission.notebooks:
        report.reasons.append(f"No notebook defines {', '.join(missing)}.")
    for id in missing:
        report.marks[id] = Mark(Feedback(id, "not attempted", f"No notebook defines {id}."))
    return report


def rank(mark: Mark) -> int:
    return RANKS.index(mark.feedback.status)


def final_marks(journal: Journal, problems: list[str]) -> dict[str, Mark]:
    """The last real attempt at each exercise. What else went wrong is added to the problems."""
    marks: dict[str, Mark] = {}
    cells: dict[str, set[int]] = {}
    for entry in journal:
        if "problem" in entry:
            problems.append(f"cell {entry['cell']}: {' '.join(entry['problem'].splitlines())}")
        elif "feedback" in entry:
            mark = Mark(Feedback(**entry["feedback"]), entry["image"])
            id = mark.feedback.exercise
            cells.setdefault(id, set()).add(entry["cell"])
            if rank(mark) or id not in marks:
                marks[id] = mark
    for id, numbers in cells.items():
        if len(numbers) > 1:
            places = " and ".join(map(str, sorted(numbers)))
            problems.append(f"cells {places} each define {id}; the last attempt was graded.")
    return marks


def run_notebook(notebook: Path, submission: Submission, rules: Rules) -> tuple[Journal, list[str]]:
    """Run it on copies of the student's files, leaving out each stage that proves fatal."""
    job = {
        "cells": list(code_cells(notebook).items()),
        "ids": list(rules.exercises),
        "private": rules.private and str(rules.private.resolve()),
        "seconds": rules.seconds,
    }
    fatal: dict[str, str] = {}
    for _ in range(MOST_TRIES):
        with tempfile.TemporaryDirectory(prefix="mazekit-", ignore_cleanup_errors=True) as name:
            desk = Path(name, "desk")
            copy_files(submission.files, notebook.parent, desk)
            journal, how = run_worker({**job, "skip": list(fatal)}, desk, rules)
        stage = next((entry["stage"] for entry in reversed(journal) if "stage" in entry), None)
        if stage is None:
            raise MazekitError("the grader could not start Python for it; grade again")
        if stage == "end" or rules.cancelled.is_set():
            break
        fatal[stage] = f"{stage} {how}, so it was left out."
    else:
        fatal["rest"] = f"after {MOST_TRIES} such failures, the rest was not run."
    return journal, list(fatal.values())


def copy_files(files: list[Path], folder: Path, desk: Path) -> None:
    desk.mkdir()
    for file in files:
        with suppress(OSError, ValueError):  # unreadable, or not below this notebook's folder
            if file.stat().st_size <= MAX_BYTES:
                (copy := desk / file.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)


def run_worker(job: dict[str, Any], desk: Path, rules: Rules) -> tuple[Journal, str]:
    """The worker's journal, and how it ended if that was not of its own accord."""
    orders, journal = desk.with_name("job.json"), desk.with_name("journal")
    orders.write_text(json.dumps({**job, "journal": str(journal)}), encoding="utf-8")
    journal.touch()
    settings = {"MPLBACKEND": "agg", "IPYTHONDIR": str(desk.with_name("ipython"))}
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", "mazekit.course.grading.worker", orders],
        cwd=desk,
        env=os.environ | settings | {"OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        how = "crashed Python" if has_ended(worker, journal, rules) else "ran too long"
    finally:
        stop(worker)
    lines = journal.read_text(encoding="utf-8").split("\n")[:-1]  # the last may be half written
    return [json.loads(line) for line in lines], how


def has_ended(worker: subprocess.Popen[bytes], journal: Path, rules: Rules) -> bool:
    """Wait for the worker, for as long as its journal keeps growing."""
    size, deadline = 0, time.monotonic() + START_SECONDS
    while worker.poll() is None:
        if size != (size := journal.stat().st_size):
            deadline = time.monotonic() + 2 * rules.seconds + 5
        if rules.cancelled.wait(0.05) or time.monotonic() > deadline:
            return False
    return True


def stop(worker: subprocess.Popen[bytes]) -> None:
    """End the worker, and where the system allows it, whatever it started."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(worker.pid, signal.SIGKILL)
    worker.kill()
    worker.wait()
