"""The check that a student gets for an exercise of the instructor's own.

The student's mazekit does not have that exercise, and its right answer must stay secret. So the
notebook gets a table of the usual cases with their results, from which it makes an Exercise.
"""

import inspect
import re
import textwrap
from contextlib import suppress
from dataclasses import fields
from typing import Any

import mazekit
from mazekit.tutor.checker.examining import examine
from mazekit.tutor.checker.exercise import Case, Exercise, Function
from mazekit.tutor.exercises import EXERCISES
from mazekit.tutor.lessons.check_calls import check_calls_in
from mazekit.ui.running.as_code import as_code

TABLE = """\
# Run this cell to check {id}.
def exercise_{id}():
{body}


"""
GIVING = """\
def giving(results):
    return lambda *case: results[cases.index(case)]
"""
LATER = """\
# {id} has no check here.
def marked_later(id, answer, name=""):
    print(id, "is marked after you hand it in.")


"""


class NoCheck(Exception):
    """A handout cannot check an exercise. The message says why."""


def is_bundled(exercise: Exercise) -> bool:
    """Does the student's mazekit check it rightly? Points and hidden cases make no difference."""
    if (bundled := EXERCISES.get(exercise.id)) in (None, exercise):
        return bundled is exercise
    shared = {field.name for field in fields(exercise)} - {"cases", "points", "hidden"}
    return (
        type(exercise) is type(bundled)
        and all(getattr(exercise, name) == getattr(bundled, name) for name in shared)
        and list(map(arguments, exercise.usual_cases)) == list(map(arguments, bundled.usual_cases))
    )


def remarks_on(exercise: Exercise, has_hidden_tests: bool) -> list[str]:
    """What students can see of an instructor's own exercise, and where it is weak."""
    if is_bundled(exercise):
        return []
    try:
        table_for(exercise)
    except NoCheck as reason:
        remarks = [f"Students get no check for it, because {reason}."]
    else:
        remarks = (
            ["The handout has its usual cases and their results."]
            if exercise.cases is not None
            else []
        )
        if exercise.fault:
            remarks.append("Students can read its `fault` function.")
        has_secret_cases = exercise.hidden or exercise.random_case or has_hidden_tests
        if exercise.cases is not None and not has_secret_cases:
            remarks.append(
                "Warning: every graded case is in the handout, so looking up the results would "
                "pass. Add `random_case` or hidden cases."
            )
    if bundled := EXERCISES.get(exercise.id):
        for part in ("random_case", "rules"):
            if getattr(bundled, part) and not getattr(exercise, part):
                remarks.append(f"Warning: the bundled exercise has `{part}`, and yours has not.")
    return remarks


def with_own_check(source: str, exercise: Exercise) -> str:
    """The source of a check cell, made to work without the instructor's file."""
    try:
        preamble, new_call = table_for(exercise), f"check(exercise_{exercise.id}()"
    except NoCheck:
        preamble, new_call = LATER.format(id=exercise.id), f'marked_later("{exercise.id}"'
    for call in check_calls_in(source):
        if call.id == exercise.id:
            source = source.replace(call.text, new_call)
    return preamble + source


def table_for(exercise: Exercise) -> str:
    """Code that makes the student's copy. NoCheck is raised if no table can judge in its way."""
    if type(exercise) is not Exercise or exercise.rules:
        raise NoCheck("its `rules`, or its own class, would reveal your code")
    if exercise.cases is None and exercise.fault is None:
        raise NoCheck("its answer is a value, which a check would reveal")
    try:
        code = TABLE.format(id=exercise.id, body=textwrap.indent(making(exercise), "    "))
        names: dict[str, Any] = {}
        exec(code, names)
        answer = exercise.right("") if exercise.cases is None else exercise.right
        feedback = examine(names[f"exercise_{exercise.id}"](), answer)
    except NoCheck:
        raise
    except Exception as error:
        raise NoCheck(
            f"its cases and results cannot be written as plain data ({error!r})"
        ) from None
    if not feedback.passed:
        raise NoCheck(f"your own `right` fails a table of its results ({feedback.message})")
    return code


def making(exercise: Exercise) -> str:
    lines, parts = [], [repr(exercise.id)]
    if exercise.cases is None:
        parts.append("lambda name: None")
    else:
        cases = "".join(f"    {arguments(case)},\n" for case in exercise.usual_cases)
        lines += [f"cases = [\n{cases}]\n", GIVING]
        parts += [results_of(exercise.right, exercise), "cases"]
        parts.append(f"requirements={requirements_of(exercise)}")
        mistakes = []
        for message, mistaken in exercise.mistakes.items():
            with suppress(Exception):  # a mistake that crashes has no results
                mistakes.append(f"{message!r}: {results_of(mistaken, exercise)}")
        parts.append(f"mistakes={{{', '.join(mistakes)}}}")
    if exercise.fault:
        lines.append(standing_alone(exercise.fault))
        parts.append(f"fault={exercise.fault.__name__}")
    code = "\n".join([*lines, "return Exercise(", *(f"    {part}," for part in parts), ")"])
    return f"{imports_for(code)}\n\n{code}"


def requirements_of(exercise: Exercise) -> str:
    """Each requirement as a list of the table's cases, so that none of its code is revealed."""
    entries = []
    for title in exercise.requirements:
        numbers = []
        for number, case in enumerate(exercise.usual_cases):
            if exercise.is_of_kind(case, title):
                numbers.append(number)
        if numbers:
            entries.append(f"{title!r}: [cases[number] for number in {numbers}]")
    return f"{{{', '.join(entries)}}}"


def arguments(case: Case) -> str:
    return f"({''.join(f'{as_code(value)}, ' for value in case).rstrip()})"


def results_of(function: Function, exercise: Exercise) -> str:
    results = [exercise.run(function, case) for case in exercise.usual_cases]
    return f"giving({as_code(results)})"


def standing_alone(function: Function) -> str:
    """The source of a function that needs nothing else from the instructor's file."""
    used = inspect.getclosurevars(function)
    private = [
        name for name in used.globals if getattr(mazekit, name, None) is not used.globals[name]
    ]
    if needed := [*private, *used.nonlocals]:
        raise NoCheck(
            f"its `fault` function uses {', '.join(needed)} from your file, which may be secret; "
            "define or import that inside the function"
        )
    if not function.__name__.isidentifier():
        raise NoCheck("its `fault` is a lambda; write it with `def`")
    return textwrap.dedent(inspect.getsource(function))


def imports_for(code: str) -> str:
    words = set(re.findall(r"\w+", code))
    lines = [f"from mazekit import {', '.join(sorted(words & {*mazekit.__all__}))}"]
    lines += ["import numpy as np"] if "np" in words else []
    return "\n".join(lines)
