"""Trying an answer on each of an exercise's cases and rules."""

import time
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from itertools import chain, repeat
from math import inf
from typing import Any

from mazekit.tutor.checker.exercise import (
    Case,
    Exercise,
    ExerciseError,
    Function,
    Rule,
    Trial,
    blaming,
)
from mazekit.tutor.checker.values import (
    NotData,
    Refused,
    as_tuples,
    difference,
    is_plain,
    plain,
    short,
)
from mazekit.ui.running.counting import MAX_STEPS, Counted, with_steps
from mazekit.ui.running.errors import explain
from mazekit.ui.running.limits import OutOfTime, ShortOutput

SECONDS_FOR_A_CASE = 2  # of processor time, while a student waits
SLACK = 50  # on a large case, an answer may take this many times the steps of the right one
#: What a function raises when it is given a value of a kind that it did not expect.
MISFITS = (TypeError, ValueError, LookupError, AttributeError)
#: After one of these, more cases would only keep the student waiting.
STOPS = (OutOfTime, RecursionError, MemoryError, Refused)


def trials_of(exercise: Exercise, answer: Function, unseen: int | None = None) -> Iterator[Trial]:
    """The usual cases; then the rules; then the hidden cases. Each group must pass for the next.

    So the feedback on a failure of the usual cases tells nothing about the hidden ones.
    """
    seconds = SECONDS_FOR_A_CASE if unseen is None else inf  # nobody waits for the grader
    groups = [
        try_cases(exercise, answer, exercise.usual_cases, seconds),
        try_rules(exercise.rules, answer),
        try_hidden_cases(exercise, answer, unseen),
    ]
    for group in groups:
        all_right = True
        for trial in group:
            all_right = all_right and not trial.fault
            yield trial
            if isinstance(trial.error, STOPS):
                return
        if not all_right:
            return


def try_cases(
    exercise: Exercise, answer: Function, cases: list[Case], seconds: float
) -> Iterator[Trial]:
    """Once a case has failed, the verdict is known, so the other cases get a limited effort."""
    steps_left = inf
    for case in cases:
        trial = try_case(exercise, answer, case, seconds)
        yield trial
        if trial.fault:
            steps_left = min(steps_left, MAX_STEPS)
        steps_left -= trial.steps
        if steps_left < 0:
            return


def try_hidden_cases(exercise: Exercise, answer: Function, unseen: int | None) -> Iterator[Trial]:
    for trial in try_cases(exercise, answer, exercise.hidden_cases(unseen), inf):
        yield trial._replace(hidden=True)


def try_rules(rules: Sequence[Rule], answer: Function) -> Iterator[Trial]:
    for rule in rules:
        yield try_rule(rule, answer)


def attempt(case: Case, work: Function) -> Trial:
    """What the work returns or raises, and what it prints."""
    output = ShortOutput()
    try:
        with redirect_stdout(output), redirect_stderr(output):
            return Trial(case, work(), printed=output.getvalue())
    except ExerciseError:
        raise
    except (Exception, OutOfTime, SystemExit) as error:
        fault = str(error) if isinstance(error, Refused) else explain(error)
        return Trial(case, None, fault, error, output.getvalue())


def try_case(exercise: Exercise, answer: Function, case: Case, seconds: float = inf) -> Trial:
    steps: float = 0

    def work() -> Any:
        nonlocal steps
        result, steps = run_counted(exercise, answer, case, seconds)
        return as_data(exercise, result, case)

    trial = attempt(case, work)
    if trial.error:
        return trial
    return trial._replace(fault=fault_in(exercise, trial.result, case), steps=steps)


def try_rule(rule: Rule, answer: Function) -> Trial:
    trial = attempt(rule.case, lambda: with_steps(lambda: rule.broken(answer, *rule.case)).result)
    return trial._replace(result=None, fault=trial.fault or trial.result, rule=rule)


def try_value(exercise: Exercise, answer: object, name: str) -> Trial:
    case = (name,)
    trial = attempt(case, lambda: as_data(exercise, answer, case))
    return trial if trial.error else trial._replace(fault=fault_in(exercise, trial.result, case))


def run_counted(exercise: Exercise, answer: Function, case: Case, seconds: float) -> Counted:
    """An answer that is stopped gets more steps and more time, if the right one needs many too."""
    work = partial(exercise.run, answer, case)
    try:
        return with_steps(work, MAX_STEPS, seconds=seconds)
    except OutOfTime:
        began = time.process_time()
        more_steps = SLACK * with_steps(partial(right_result, exercise, case), inf).steps
        more_seconds = SLACK * (time.process_time() - began)
        if more_steps <= MAX_STEPS and more_seconds <= seconds:
            raise
    return with_steps(work, max(more_steps, MAX_STEPS), seconds=max(more_seconds, seconds))


def as_data(exercise: Exercise, result: object, case: Case) -> Any:
    """A plain copy of a result, unless the exercise itself deals in other things."""
    try:
        return plain(result)
    except NotData:
        if is_plain(right_result(exercise, case)):
            raise
        return result


def right_result(exercise: Exercise, case: Case) -> Any:
    with blaming(exercise, "right"):
        return exercise.run(exercise.right, case)


def fault_in(exercise: Exercise, result: Any, case: Case) -> str | None:
    if exercise.fault is None:
        return difference(result, right_result(exercise, case))
    with blaming(exercise, "fault"):
        try:
            if not (fault := exercise.fault(result, *case)):
                return None
            alike = shaped_like(result, right_result(exercise, case))
            return fault if exercise.fault(alike, *case) else None
        except MISFITS as error:
            if (right := right_result(exercise, case)) is not None:
                exercise.fault(right, *case)  # if it cannot judge even this, it is broken
                with suppress(*MISFITS):
                    return exercise.fault(shaped_like(result, right), *case) or None
                if form_of(as_tuples(result)) == form_of(as_tuples(right)):
                    raise
            return (
                f"Your function returned {short(result)}, which the exercise's `fault` function "
                f"could not judge ({type(error).__name__}). Is that the kind of value that the "
                "task asks for?"
            )


def shaped_like(result: Any, right: Any) -> Any:
    """Lists and tuples count as the same, so a `fault` function gets the kind that it expects."""
    if type(result) not in (list, tuple) or type(right) not in (list, tuple):
        return result
    models = chain(right, repeat(right[-1] if right else None))
    return type(right)(map(shaped_like, result, models))


def form_of(value: Any) -> object:
    """A value's types and lengths, without its contents."""
    return [form_of(item) for item in value] if isinstance(value, tuple) else type(value)
