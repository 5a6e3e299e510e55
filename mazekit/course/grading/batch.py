"""Grading a whole class, several students at a time."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import count
from pathlib import Path

from tqdm import tqdm

from mazekit.base.errors import MazekitError
from mazekit.course.exercise import Exercise
from mazekit.course.exercises import EXERCISES, LESSONS
from mazekit.course.grading.marking import Report, Rules, mark_submission
from mazekit.course.grading.reports import write_reports
from mazekit.course.grading.submissions import find_submissions
from mazekit.course.grading.worker import private_exercises
from mazekit.course.handout import lesson_named, make_folder


def chosen_exercises(lessons: list[str], private: Path | None) -> dict[str, Exercise]:
    """Those of the lessons, or of all; then the instructor's, which replace any of the same id."""
    wanted = {each.id for name in lessons for each in LESSONS[lesson_named(name).stem]}
    bundled = {id: each for id, each in EXERCISES.items() if id in wanted or not lessons}
    own = private_exercises(private)
    for exercise in own.values():
        try:
            for case in exercise._cases if exercise.cases is not None else []:
                exercise._run(exercise.right, case)
        except Exception as error:
            problem = f"exercise {exercise.id} fails on its own cases ({error!r}); mend it"
            raise MazekitError(f"{private}: {problem}") from None
    return bundled | own


def empty_folder(asked: Path | None) -> Path:
    """Where the results go. Earlier results may have been edited, so they are never replaced."""
    usual = (Path(f"grades-{n}" if n > 1 else "grades") for n in count(1))
    folder = asked or next(folder for folder in usual if not folder.exists())
    if (folder / "grades.csv").exists() or (folder / "feedback").exists():
        raise MazekitError(f"{folder} holds results already; choose another folder for --out")
    make_folder(folder)
    return folder


def grade(
    folder: Path,
    out: Path | None,
    lessons: list[str],
    private: Path | None,
    seconds: float,
    jobs: int,
) -> tuple[list[Report], Path]:
    """Grade everyone in a folder, write the results, and say where they are."""
    submissions = find_submissions(folder)
    rules = Rules(chosen_exercises(lessons, private), private, seconds, threading.Event())
    out = empty_folder(out)
    with ThreadPoolExecutor(jobs) as pool:  # the threads only wait, each for a process
        futures = [pool.submit(mark_submission, each, rules) for each in submissions]
        try:
            for _ in tqdm(as_completed(futures), "Grading", len(futures), unit="student"):
                pass
        finally:
            rules.cancelled.set()
            pool.shutdown(cancel_futures=True)
    reports = [future.result() for future in futures]
    write_reports(reports, rules.exercises, out)
    return reports, out
