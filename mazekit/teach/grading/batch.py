"""Marking the submissions in one download, several at a time."""

import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.base.files import write_atomically
from mazekit.teach.grading.final_marks import Standing
from mazekit.teach.grading.record import Record
from mazekit.teach.grading.results_folder import criteria_of, digest, fingerprint, kept_journal
from mazekit.teach.grading.student import Report, mark_submission
from mazekit.teach.grading.tables import points_table
from mazekit.teach.sites.downloads import is_script, read_download
from mazekit.teach.sites.submissions import find_submissions
from mazekit.teach.submission import UNFINISHED, Submission
from mazekit.tutor.lessons.marking.assignment import Assignment, try_own_cases
from mazekit.tutor.lessons.marking.janitor import scratch_space
from mazekit.tutor.lessons.marking.journal import Journal
from mazekit.tutor.lessons.marking.pool import Pool
from mazekit.tutor.lessons.marking.supervisor import SECONDS, Job, Supervisor
from mazekit.tutor.lessons.notebook_files import Sources

UNSEEN = 1_618_033  # the seed of the additional cases, which are the same for everyone


class Settings(NamedTuple):
    seconds: float = SECONDS  # for one statement
    jobs: int = 1


class Interrupted(KeyboardInterrupt):
    """Its message says how far the run came."""


def mark_download(
    download: Path, assignment: Assignment, record: Record, out: Path, settings: Settings
) -> int:
    """Add a download's reports to the record. Return how many submissions had to be run."""
    try_own_cases(assignment)
    with scratch_space() as scratch:
        tree = read_download(download, scratch.folder)
        record.notes = []
        submissions = find_submissions(tree, record.notes, record.other_files)
        if not submissions:
            raise MazekitError(f"{download} holds no submissions; give each student a folder")
        batch = Batch(assignment, settings, out, Supervisor(scratch, threading.Event()))
        wanted = batch.select(submissions, record)
        record.reports += batch.mark_all(wanted)
    record.reports.sort(key=lambda report: report.submission.batch)
    return len(wanted)


@dataclass
class Batch:
    assignment: Assignment
    settings: Settings
    out: Path
    supervisor: Supervisor

    def select(self, submissions: list[Submission], record: Record) -> list[Submission]:
        """Those that are new, or that must be marked again and so leave the record."""
        number = max((report.submission.batch + 1 for report in record.reports), default=0)
        earlier = {report.submission.contents: report for report in record.reports}
        wanted = []
        for submission in submissions:
            files = {path: digest(file) for path, file in submission.files.items()}
            submission.contents = fingerprint([submission.student, files])
            submission.file_digests = [each for each in files.values() if each]
            submission.batch = number
            if old := earlier.pop(submission.contents, None):
                is_same = old.criteria == criteria_of(self.assignment)
                if is_same and old.is_settled and old.seconds == self.settings.seconds:
                    continue
                submission.batch = old.submission.batch  # a regrade does not make the work newer
                record.reports.remove(old)
            wanted.append(submission)
        return wanted

    def mark_all(self, submissions: list[Submission]) -> list[Report]:
        pool = Pool[Report](self.settings.jobs, self.supervisor.cancelled)
        try:
            return pool.run(self.mark, submissions, "Grading", "student")
        except KeyboardInterrupt:
            raise self.interrupted(pool.finished(), len(submissions)) from None

    def mark(self, submission: Submission) -> Report:
        report = mark_submission(submission, self.assignment, self.run_file)
        report.criteria, report.seconds = criteria_of(self.assignment), self.settings.seconds
        return report

    def run_file(self, submission: Submission, path: str, cells: Sources) -> Journal:
        job = Job(
            path=path,
            cells=list(cells.items()),
            ids=list(self.assignment.exercises),
            is_script=is_script(path),
            file=str(self.assignment.file.resolve()) if self.assignment.file else None,
            seconds=self.settings.seconds,
            unseen=UNSEEN,
        )
        key = [job, submission.contents, criteria_of(self.assignment)]
        return kept_journal(self.out, key, partial(self.supervisor.run, job, submission.files))

    def interrupted(self, finished: list[Report], students: int) -> Interrupted:
        table = self.out / UNFINISHED / "grades-so-far.csv"
        standings = [
            Standing(each.submission.student, self.assignment, [each]) for each in finished
        ]
        write_atomically(table, points_table(standings, self.assignment))
        return Interrupted(
            f"Interrupted after {len(finished)} of {students} students, whose marks are in "
            f"{table}. Run the same command again to continue."
        )
