"""Marking one student's work: each notebook and script is run, and the best results count."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import get_close_matches

from mazekit.base.errors import MazekitError
from mazekit.teach.grading.borrowed_code import reference_names
from mazekit.teach.grading.student_code import code_cells, edition_doubt
from mazekit.teach.sites.downloads import Unreadable, is_notebook, is_script
from mazekit.teach.sites.submissions import ENDING
from mazekit.teach.submission import Submission
from mazekit.tutor.checker.feedback import Feedback
from mazekit.tutor.exercises import EXERCISES
from mazekit.tutor.lessons.marking.assignment import Assignment
from mazekit.tutor.lessons.marking.journal import Journal, marks_in, remarks_in
from mazekit.tutor.lessons.marking.marks import Mark
from mazekit.tutor.lessons.notebook_files import Sources

RunFile = Callable[[Submission, str, Sources], Journal]

MOST_PROBLEMS = 16  # for one notebook
#: A file that every version has, and that shows a folder to be a clone of mazekit.
KIT_SIGN = re.compile(r"(.*)mazekit/link/judge\.py")
KIT_FOLDERS = ("mazekit", "instructor", "tests", "benchmarks")
SOLUTION_MARK = "### BEGIN SOLUTION"
DEFINITION = re.compile(r"^(?:def +(\w+)|(\w+) *=)", re.MULTILINE)


@dataclass(eq=False)
class Report:
    submission: Submission
    marks: dict[str, Mark] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # what the instructor has to see to
    is_settled: bool = True  # all of the work could be read and marked
    digests: dict[str, str] = field(default_factory=dict)  # of each file with an attempt in it
    borrowing: list[str] = field(default_factory=list)  # files that use the reference answers
    missing: list[str] = field(default_factory=list)  # the exercises that no file defines
    has_code: bool = False
    criteria: str = ""  # a fingerprint of the exercises with which it was marked
    seconds: float = 0  # and the limit for a statement

    def warn(self, problem: str) -> None:
        self.reasons.append(problem)
        self.warnings.append(problem)

    def leave_unsettled(self, problem: str) -> None:
        """There may be answers that we could not read, so a 0 could be wrong."""
        self.warn(problem)
        self.is_settled = False


def mark_submission(submission: Submission, assignment: Assignment, run: RunFile) -> Report:
    report = Report(submission)
    code = read_code(report)
    report.has_code = bool(code)
    for path, cells in code.items():
        text = "\n".join(cells.values())
        references = reference_names(cells.values())
        if references or SOLUTION_MARK in text:
            report.borrowing.append(path)
        if is_worth_running(path, text, assignment):
            if doubt := edition_doubt(path, submission.files[path], assignment):
                report.warn(f"{path} {doubt}.")
            journal = run(submission, path, cells)
            report_problems(journal, path, report)
            marks = marks_in(journal)
            if any(mark.feedback.status != "not attempted" for mark in marks.values()):
                report.digests[path] = hashlib.sha256(text.encode(errors="replace")).hexdigest()
            for id, mark in marks.items():
                if mark.feedback.passed and references & set(re.findall(r"\w+", mark.source)):
                    mark = mark._replace(is_borrowed=True)
                report.marks[id] = max(report.marks.get(id, mark), mark, key=lambda m: m.rank)
    explain_what_is_missing(report, assignment)
    point_out_near_names(report, code)
    return report


def read_code(report: Report) -> dict[str, Sources]:
    code = {}
    kit = kit_folders(list(report.submission.files))
    for path, file in report.submission.files.items():
        if path.startswith(kit):
            continue
        if is_notebook(path) or is_script(path) or isinstance(file, Unreadable):
            try:
                code[path] = code_cells(path, file)
            except MazekitError as error:
                report.leave_unsettled(f"{path}: {error}.")
        elif ENDING.search(path):
            report.leave_unsettled(f"{path}: unpack it, and grade again.")
    return code


def kit_folders(paths: list[str]) -> tuple[str, ...]:
    """A student may hand in the whole clone in which they worked, with its solutions."""
    clones = [found[1] for path in paths if (found := KIT_SIGN.fullmatch(path))]
    return tuple(f"{clone}{folder}/" for clone in clones for folder in KIT_FOLDERS)


def is_worth_running(path: str, text: str, assignment: Assignment) -> bool:
    """Not a script that only helps, nor another week's lesson."""
    words = set(re.findall(r"\w+", text))
    if words.isdisjoint(assignment.exercises):
        return is_notebook(path) and words.isdisjoint(EXERCISES)
    return True


def report_problems(journal: Journal, path: str, report: Report) -> None:
    problems = remarks_in(journal, "problem")
    if len(problems) > MOST_PROBLEMS:
        problems[MOST_PROBLEMS - 2 : -1] = ["and so on."]
    report.reasons += [f"{path}: {problem}" for problem in problems]
    for problem in remarks_in(journal, "unmarked"):
        report.warnings.append(problem)
        report.reasons.append(f"{path}: an exercise could not be marked.")
        report.is_settled = False


def explain_what_is_missing(report: Report, assignment: Assignment) -> None:
    report.missing = [id for id in assignment.exercises if id not in report.marks]
    if report.submission.files and not report.has_code and not report.warnings:
        files = ", ".join(report.submission.files)
        report.leave_unsettled(f"No notebook was handed in, only {files}.")
    for id in report.missing:
        report.marks[id] = Mark(Feedback(id, "not attempted", f"No notebook defines {id}."))


def point_out_near_names(report: Report, code: dict[str, Sources]) -> None:
    """Such as flat_neighbors, where flat_neighbours has no answer."""
    text = "\n".join(source for cells in code.values() for source in cells.values())
    defined = {"".join(groups) for groups in DEFINITION.findall(text)}
    others = {name.lower(): name for name in sorted(defined - {*EXERCISES, *report.marks})}
    for id, mark in report.marks.items():
        if mark.feedback.status == "not attempted":
            for near in get_close_matches(id.lower(), others, n=1, cutoff=0.87):
                hint = f"There is {others[near]}, but the answer has to be called {id}."
                report.marks[id] = mark._replace(feedback=Feedback(id, "not attempted", hint))
                report.warn(hint)
