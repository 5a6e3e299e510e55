"""Each student's standing: the marks from all of their submissions, and the adjustments."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from mazekit.base.files import free_name
from mazekit.checker.feedback import Feedback
from mazekit.lessons.marking.assignment import Assignment
from mazekit.lessons.marking.marks import RANKS, Mark
from mazekit.teach.grading.record import Record
from mazekit.teach.grading.results_folder import criteria_of
from mazekit.teach.grading.student import Report
from mazekit.teach.sites.file_names import LESSON_NAME
from mazekit.teach.sites.matching import match
from mazekit.teach.sites.roster import Person, Roster
from mazekit.teach.sites.submissions import Submission

TOTAL = "total"  # in place of an exercise's id, in an adjustment


class Adjustment(NamedTuple):
    points: float | None  # None for a comment alone
    comment: str


@dataclass(eq=False)
class Standing:
    student: str
    assignment: Assignment
    reports: list[Report]  # the earliest first
    person: Person | None = None
    doubt: str = ""  # why we do not know whether there is other work of theirs
    adjustments: dict[str, Adjustment] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._criteria = criteria_of(self.assignment)
        batch = max((report.submission.batch for report in self.reports), default=0)
        self.latest = [report for report in self.reports if report.submission.batch == batch]
        self.marks = {id: self._mark_for(id) for id in self.assignment.exercises}
        self.files = list(dict.fromkeys(p for each in self.reports for p in each.submission.files))
        self.uploads = [upload for each in self.latest for upload in each.submission.uploads]
        self.is_late = self._counts_late_work() or bool(self.person and self.person.late)
        # Earlier work matters only while a doubt about it is open.
        self.current = [
            report
            for report in self.reports
            if report in self.latest or any(self._leaves_in_doubt(report, id) for id in self.marks)
        ]

    def _counts_late_work(self) -> bool:
        """A late upload that adds no points to punctual work does not make that work late."""
        punctual = [report for report in self.reports if not report.submission.late]
        if not punctual:
            return bool(self.reports)
        for id, mark in self.marks.items():
            if mark.feedback.passed and not any(
                each.marks[id].feedback.passed for each in punctual
            ):
                return True
        return False

    def _leaves_in_doubt(self, report: Report, id: str) -> bool:
        """Work that could not be marked may have an answer, until later work has that exercise."""
        if report.is_settled or self.marks[id].feedback.passed:
            return False
        later = [each for each in self.reports if each.submission.batch > report.submission.batch]
        return all(id in each.missing for each in later)

    def _report_for(self, id: str) -> Report:
        """The best attempt counts. Of equal ones, that which the present exercises marked."""

        def preference(report: Report) -> tuple[object, ...]:
            status = RANKS.index(report.marks[id].feedback.status)
            is_own = not report.marks[id].is_borrowed
            is_current = report.criteria == self._criteria
            return status, is_own, is_current, report.marks[id].rank, report.submission.batch

        return max(self.reports, key=preference)

    def _mark_for(self, id: str) -> Mark:
        if not self.reports:
            return Mark(Feedback(id, "not attempted", f"No notebook defines {id}."))
        return self._report_for(id).marks[id]

    @property
    def is_outdated(self) -> bool:
        """Could regrading some of their work change their mark?"""
        outdated = [report for report in self.reports if report.criteria != self._criteria]
        for id, mark in self.marks.items():
            for report in outdated:
                is_attempted = report.marks[id].feedback.status != "not attempted"
                if is_attempted and (report is self._report_for(id) or not mark.feedback.passed):
                    return True
        return False

    def needs_a_regrade(self, id: str) -> bool:
        """Did earlier exercises pass one attempt, while the present ones fail another?"""
        if not self.marks[id].feedback.passed or self._report_for(id).criteria == self._criteria:
            return False
        current = [report for report in self.reports if report.criteria == self._criteria]
        return any(report.marks[id].feedback.status == "failed" for report in current)

    def points(self, id: str) -> float | None:
        """None if we cannot be sure what the answer deserves."""
        if (adjusted := self._adjusted(id)) is not None:
            return adjusted
        return self.earned(id)

    def earned(self, id: str) -> float | None:
        """The points before any adjustment."""
        if self.marks[id].is_borrowed or self.needs_a_regrade(id):
            return None
        if self.marks[id].feedback.passed:
            return self.assignment.exercises[id].points
        if self.doubt or any(self._leaves_in_doubt(report, id) for report in self.reports):
            return None
        return 0

    @property
    def total(self) -> float | None:
        if (adjusted := self._adjusted(TOTAL)) is not None:
            return adjusted
        points = [self.points(id) for id in self.marks]
        return None if None in points else sum(each for each in points if each)

    def _adjusted(self, id: str) -> float | None:
        return self.adjustments[id].points if id in self.adjustments else None

    @property
    def is_absent(self) -> bool:
        """Is their 0 only for handing in nothing?"""
        return not self.files and self.total == 0 and not self.adjustments

    @property
    def names(self) -> list[str]:
        return sorted({mark.name for mark in self.marks.values() if mark.name})

    @property
    def reasons(self) -> list[str]:
        reasons = ["Handed in late."] if self.is_late else []
        if self.doubt:
            reasons.append("No work was matched to this student, so no mark is given.")
        elif not self.files:
            reasons.append("Nothing was handed in.")
        reasons += [reason for report in self.current for reason in report.reasons]
        for id, mark in self.marks.items():
            if mark.is_borrowed:
                reasons.append(f"{id} uses the kit's reference answer, so the instructor decides.")
        missing = [id for id in self.marks if all(id in each.missing for each in self.reports)]
        if missing and any(report.has_code for report in self.reports):
            reasons.append(f"No notebook defines {', '.join(missing)}.")
        if len(self.latest) < len(self.reports):
            reasons.append(
                "Work was handed in more than once. For each exercise, the best attempt counts."
            )
        return reasons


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
