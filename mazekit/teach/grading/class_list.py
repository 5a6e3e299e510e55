"""Sharing the marked submissions out among the students."""

from collections import defaultdict

from mazekit.base.files import free_name
from mazekit.teach.grading.final_marks import Standing
from mazekit.teach.grading.record import Record
from mazekit.teach.sites.file_names import LESSON_NAME
from mazekit.teach.sites.matching import match
from mazekit.teach.sites.roster import Roster
from mazekit.teach.submission import Submission
from mazekit.tutor.lessons.marking.assignment import Assignment


def standings_of(
    record: Record,
    assignment: Assignment,
    roster: Roster | None,
    settled: set[str],
    notes: list[str],
) -> list[Standing]:
    """One for each person on the roster, and one for each submission that is nobody's.

    The instructor has decided on the work whose label is in `settled`, so it raises no doubts.
    """
    reports = {report.submission: report for report in record.reports}
    standings, unmatched = [], list(reports)
    if roster:
        owners, doubts, unmatched = match(unmatched, roster, record.other_files, settled)
        notes += map(note_on_unmatched, unmatched)
        if not any(owners.values()):
            notes.insert(0, "No work matches the roster, so it has no marks. Is it the right one?")
            doubts = dict.fromkeys(owners, "no work matches the roster.") | doubts
        for person in dict.fromkeys(roster.people.values()):
            own = [reports[submission] for submission in owners.get(person, [])]
            standings.append(Standing(str(person), assignment, own, person, doubts.get(person, "")))
    for submissions in by_label(unmatched):
        own = [reports[submission] for submission in submissions]
        standings.append(Standing(submissions[0].student, assignment, own))
    taken: set[str] = set()
    for standing in standings:  # two rows with one name could not be told apart
        standing.student = free_name(standing.student, taken.__contains__)
        taken.add(standing.student)
    return sorted(standings, key=lambda standing: standing.student.casefold())


def note_on_unmatched(submission: Submission) -> str:
    return (
        f"{submission.student} matches nobody on the roster for certain, so these are graded but "
        f"are not in the gradebook: {', '.join(submission.files) or 'no files'}."
    )


def by_label(submissions: list[Submission]) -> list[list[Submission]]:
    """Later work with the same label is the same student's, unless that is a lesson's name."""
    groups: defaultdict[object, list[Submission]] = defaultdict(list)
    for submission in submissions:
        earlier = groups[submission.student]
        is_named = (
            submission.is_folder or submission.uploads or not LESSON_NAME.search(submission.student)
        )
        is_later = all(each.batch < submission.batch for each in earlier)
        groups[submission.student if is_named and is_later else submission].append(submission)
    return [group for group in groups.values() if group]
