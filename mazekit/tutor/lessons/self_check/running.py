"""Running a student's notebooks with the grader's runner, and reading each exercise's state."""

import os
import threading
from functools import partial
from typing import NamedTuple

from mazekit.tutor.lessons.marking.janitor import scratch_space
from mazekit.tutor.lessons.marking.journal import Journal, marks_in, remarks_in
from mazekit.tutor.lessons.marking.pool import Pool
from mazekit.tutor.lessons.marking.supervisor import Job, Supervisor
from mazekit.tutor.lessons.self_check.finding import Task, Work, files_beside

MOST_JOBS = 4
LATER = "marked after you hand it in"
NEVER_CHECKED = (
    "Its check did not run. If an error is listed below, fix that first. Otherwise, make sure that "
    "the answer cell is above the check, and that your answer still has the name {id}."
)
PASSED_BEFORE = (
    "This check passed when you saved the notebook, but it does not pass when the notebook runs "
    "from the top. You have changed a cell since then, or you ran the cells in a different order. "
    "Choose Kernel > Restart Kernel and Run All Cells to see the problem."
)
NEEDS_A_LATER_CELL = (
    "This answer works only after a cell below its check has run. It earns its points, but you "
    "should move that cell above your answer."
)


class Result(NamedTuple):
    task: Task
    state: str  # a Feedback's status, or LATER
    advice: list[str]


class NotebookResult(NamedTuple):
    work: Work
    results: list[Result]
    problems: list[str]  # errors in cells


def check_all(notebooks: list[Work]) -> list[NotebookResult]:
    with scratch_space() as scratch:
        supervisor = Supervisor(scratch, threading.Event())
        pool = Pool[NotebookResult](min(os.cpu_count() or 1, MOST_JOBS), supervisor.cancelled)
        return pool.run(partial(check_one, supervisor), notebooks, "Checking", "notebook")


def check_one(supervisor: Supervisor, work: Work) -> NotebookResult:
    """The notebook runs beside copies of its folder's files, so it can change none of them."""
    if work.is_untouched:
        return NotebookResult(work, [Result(task, "not attempted", []) for task in work.tasks], [])
    job = Job(
        path=work.path.name,
        cells=list(work.cells.items()),
        ids=[task.id for task in work.tasks if task.kind == "bundled"],
        ids_in_notebook=[task.id for task in work.tasks if task.kind == "own"],
    )
    journal = supervisor.run(job, files_beside(work.path))
    problems = remarks_in(journal, "problem") + remarks_in(journal, "unmarked")
    results = [result_of(task, journal) for task in work.tasks]
    return NotebookResult(work, results, problems)


def result_of(task: Task, journal: Journal) -> Result:
    if task.kind == "later":
        return Result(task, LATER, [])
    mark = marks_in(journal).get(task.id)
    feedback = None if mark is None else mark.feedback
    status = None if feedback is None else feedback.status
    if status == "passed":
        is_out_of_order = task.id in remarks_in(journal, "passed_at_the_end")
        return Result(task, "passed", [NEEDS_A_LATER_CELL] if is_out_of_order else [])
    if status == "not attempted" and not task.passed_when_saved:
        return Result(task, "not attempted", [])

    advice = [PASSED_BEFORE] if task.passed_when_saved else []
    if feedback is None:
        advice.append(NEVER_CHECKED.format(id=task.id))
    elif feedback.status == "failed":
        advice += [*feedback.checklist(), feedback.message, feedback.diagnosis]
    return Result(task, "failed", [text for text in advice if text])
