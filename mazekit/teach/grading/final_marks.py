"""Each student's standing: the marks from all of their submissions, and the adjustments."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mazekit.teach.grading.results_folder import criteria_of
from mazekit.teach.grading.student import Report
from mazekit.teach.sites.roster import Person
from mazekit.tutor.checker.feedback import Feedback
from mazekit.tutor.lessons.marking.assignment import Assignment
from mazekit.tutor.lessons.marking.marks import RANKS, Mark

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
        self.current = [report for report in self.reports if self._still_matters(report)]

    def _still_matters(self, report: Report) -> bool:
        """Earlier work matters only while a doubt about it is open."""
        return report in self.latest or any(self._leaves_in_doubt(report, id) for id in self.marks)

    def _counts_late_work(self) -> bool:
        """A late upload that adds no points to punctual work does not make that work late."""
        punctual = [report for report in self.reports if not report.submission.late]
        if not punctual:
            return bool(self.reports)
        for id, mark in self.marks.items():
            passed_on_time = any(each.marks[id].feedback.passed for each in punctual)
            if mark.feedback.passed and not passed_on_time:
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
        is_in_doubt = any(self._leaves_in_doubt(report, id) for report in self.reports)
        return None if self.doubt or is_in_doubt else 0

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
