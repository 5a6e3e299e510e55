"""Grading a whole class, several students at a time."""

import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.base.files import free_name, write_atomically
from mazekit.lessons.marking.assignment import Assignment, try_own_cases
from mazekit.lessons.marking.janitor import scratch_space
from mazekit.lessons.marking.journal import Journal
from mazekit.lessons.marking.pool import Pool
from mazekit.lessons.marking.supervisor import SECONDS, Job, Supervisor
from mazekit.lessons.notebook_files import Cells
from mazekit.teach.grading import review
from mazekit.teach.grading.progress import Progress
from mazekit.teach.grading.reports import table, write_pages
from mazekit.teach.grading.student import Report, mark_submission
from mazekit.teach.sites.downloads import is_script, read_download
from mazekit.teach.sites.matching import match
from mazekit.teach.sites.roster import Person, Roster
from mazekit.teach.sites.submissions import Submission, find_submissions

UNSEEN = 1_618_033  # the seed of the additional cases, which are the same for everyone


class Settings(NamedTuple):
    seconds: float = SECONDS  # for one statement
    jobs: int = 1
    show_hidden: bool = False


class Results(NamedTuple):
    reports: list[Report]
    notes: list[str]  # what the instructor has to see to
    out: Path


class Interrupted(KeyboardInterrupt):
    """Its message says how far the run came."""


def grade(
    download: Path,
    assignment: Assignment,
    roster: Roster | None,
    out: Path | None,
    settings: Settings,
) -> Results:
    """Grade everyone in a download, and write the results."""
    try_own_cases(assignment)
    notes = list(roster.notes) if roster else []
    with scratch_space() as scratch:
        submissions = find_submissions(read_download(download, scratch.folder), notes)
        if not submissions:
            raise MazekitError(f"{download} holds no submissions; give each student a folder")
        progress = Progress(out)
        owners: dict[Person, Submission] = {}
        if roster:
            owners, unmatched = match(submissions, roster, notes)
            submissions = [*owners.values(), *unmatched]
        supervisor = Supervisor(scratch, threading.Event())
        reports = Batch(assignment, settings, progress, supervisor).mark_all(in_order(submissions))
    for report in reports:
        notes += [f"{report.student}: {warning}" for warning in report.warnings]
        if copies := review.copies_of_a_lesson(report):
            advice = "The best counted; if they are different people's, give each a folder."
            notes.append(f"{report.student} has {', '.join(copies)}. {advice}")
    if roster:
        write_atomically(
            progress.out / "gradebook.csv", gradebook(roster, owners, reports, assignment, notes)
        )
    write_pages(reports, assignment, notes, progress.out, settings.show_hidden)
    write_atomically(progress.out / "grades.csv", table(reports, assignment))
    progress.finish()
    return Results(reports, notes, progress.out)


def in_order(submissions: list[Submission]) -> list[Submission]:
    """Sorted by name. Two rows with one name could not be told apart, so the second is changed."""
    taken: set[str] = set()
    for submission in submissions:
        submission.student = free_name(submission.student, taken.__contains__)
        taken.add(submission.student)
    return sorted(submissions, key=lambda submission: submission.student.casefold())


def gradebook(
    roster: Roster,
    owners: dict[Person, Submission],
    reports: list[Report],
    assignment: Assignment,
    notes: list[str],
) -> bytes:
    settled = {each.submission: sum(each.points(assignment)) for each in reports if each.is_settled}
    totals = {person: settled[work] for person, work in owners.items() if work in settled}
    if not any(work.files for work in owners.values()):
        notes.insert(
            0, "No work matches the roster, so the gradebook has no marks. Is it the right one?"
        )
        totals = {}
    if roster.maximum not in (None, assignment.possible):
        notes.append(
            f"The gradebook's marks are scaled from {assignment.possible} points "
            f"to the worksheet's maximum of {roster.maximum:g}."
        )
    return roster.gradebook(totals, assignment.possible)


@dataclass
class Batch:
    assignment: Assignment
    settings: Settings
    progress: Progress
    supervisor: Supervisor

    def mark_all(self, submissions: list[Submission]) -> list[Report]:
        mark = partial(mark_submission, assignment=self.assignment, run=self.run_file)
        pool = Pool[Report](self.settings.jobs, self.supervisor.cancelled)
        try:
            return pool.run(mark, submissions, "Grading", "student")
        except KeyboardInterrupt:
            raise self.interrupted(pool.finished(), len(submissions)) from None

    def run_file(self, submission: Submission, path: str, cells: Cells) -> Journal:
        job = Job(
            path=path,
            cells=list(cells.items()),
            ids=list(self.assignment.exercises),
            is_script=is_script(path),
            file=str(self.assignment.file.resolve()) if self.assignment.file else None,
            seconds=self.settings.seconds,
            unseen=UNSEEN,
        )
        run = partial(self.supervisor.run, job, submission.files)
        return self.progress.journal(job, submission.files, run)

    def interrupted(self, finished: list[Report], students: int) -> Interrupted:
        write_atomically(self.progress.table, table(finished, self.assignment))
        return Interrupted(
            f"Interrupted after {len(finished)} of {students} students, whose marks are in "
            f"{self.progress.table}. Run the same command again to continue."
        )
