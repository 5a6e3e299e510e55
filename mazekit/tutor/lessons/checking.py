"""The check that a student runs under each exercise."""

import os
from dataclasses import replace
from typing import Any

from IPython.core.getipython import get_ipython

from mazekit.base.errors import require_choice, require_type
from mazekit.tutor.checker.examining import examine
from mazekit.tutor.checker.exercise import Exercise
from mazekit.tutor.checker.feedback import Feedback
from mazekit.tutor.exercises import EXERCISES

OLD_CODE = (
    "The cell that you ran before this one ended with an error. If that was your answer cell, fix "
    "that error first: the result below may be for your previous code."
)


def check(exercise: str | Exercise, answer: Any, *, name: str = "") -> Feedback:
    """Return feedback on an answer. If the student's name seeded the task, pass that name too.

    nbgrader gives marks to any cell that does not raise an error, so under it a failure is raised.
    """
    if not isinstance(exercise, Exercise):
        exercise = EXERCISES[require_choice(exercise, "exercise", EXERCISES)]
    feedback = examine(exercise, answer, require_type(name, "name", str))
    if os.environ.get("NBGRADER_EXECUTION") and not feedback.passed:
        raise AssertionError(repr(feedback))
    if feedback.status == "failed" and previous_cell_failed():
        return replace(feedback, message=f"{OLD_CODE}\n{feedback.message}")
    return feedback


def previous_cell_failed() -> bool:
    shell = get_ipython()
    return shell is not None and not shell.last_execution_succeeded
