"""Python's errors are explained, and the checker survives what a notebook does around it."""

import cProfile
import random

import pytest

from mazekit import Exercise, MazekitError, check
from mazekit.tutor.checker import examining
from mazekit.tutor.checker.python_errors import MEANINGS
from tests.tutor.facts import reason
from tests.tutor.lessons import answer_from, feedback_on, run_cell, solution_of

NONLOCAL = "total = 0\n    def add():\n        total += 1\n    add()"


def explained(*values):
    return reason("python_error", *values)


def meaning(error):
    """The reason is the explanation of the error whose pattern contains these words of Python's."""
    return explained(next(text for pattern, text in MEANINGS.items() if error in pattern))


@pytest.mark.parametrize(
    ("body", "fact"),
    [
        (NONLOCAL, explained("`nonlocal total`")),
        ("total += 1", explained("`total`")),
        ("return len(paht)", explained("`paht`", "`path`")),
        ("Path = 1; return len(paht)", explained("`paht`", "`path`")),
        ("Path = 1; return Paht", explained("`Paht`", "`Path`")),
        ("return zebra", explained("`zebra`")),
        ("return GAP_1", explained("`GAP_1`", "outline")),
        ("return {[1, 2]: 0}", meaning("unhashable type: 'list'")),
        ("return path[0] - (1, 0)", meaning("operand.*'tuple'")),
        ("return path - 1", meaning("operand.*'list'")),
        ("return print() + 1", meaning("NoneType")),
        ("return path[0].row", explained("`cell[0]`")),
        ("path.add(1)", explained("`append`")),
        ("path.apend(1)", explained("`apend`", "`append`")),
        ("path.append(1, 2)", meaning("takes exactly one argument")),
        ("return path[len(path)]", meaning("out of range")),
        ("return path[len(path) / 2]", meaning("must be integers.*float")),
        ("return [].pop()", meaning("pop from")),
        ("return len - 1", meaning("builtin_function")),
        ("for step in len(path): pass", meaning("is not .*iterable")),
        ("cells = []; cells += 1", meaning("is not .*iterable")),
        ("return count_steps(path)", meaning("RecursionError")),
        ("last = len(path)\n    return path[last]", explained("`path` is [(1, 1)]", "`last` is 1")),
        ("for cell in path:\n        return 7", reason("slip", "`for cell in path:`")),
        ("total = 7\n    total == len(path)\n    return 7", reason("slip", "`total == len(path)`")),
        ("path = path.append(1)\n    return path", reason("slip", "`path = path.append(1)`")),
        ("return path.append(1)", reason("slip", "Line 2", "`append`")),
        ("yield len(path) - 1", reason("leftover_yield")),
    ],
)
def test_an_error_is_explained(body, fact):
    feedback = feedback_on("count_steps", f"def count_steps(path):\n    {body}")
    assert fact(feedback), feedback


def test_an_unfamiliar_error_gets_no_reason():
    feedback = feedback_on("count_steps", "def count_steps(path):\n    raise OSError('mine')")
    assert (feedback.status, feedback.diagnosis) == ("failed", "")


def test_the_checker_works_after_random_seed_is_overwritten(monkeypatch):
    monkeypatch.setattr(random, "seed", 42)
    assert check("count_steps", lambda path: len(path) - 1)


@pytest.mark.parametrize("id", ["carve_maze", "iterative_carving", "recursive_sum"])
def test_a_right_answer_passes_under_the_profiler(id):
    answer = answer_from(id, solution_of(id))
    with cProfile.Profile():
        feedback = check(id, answer)
    assert feedback.passed


def test_a_loop_around_a_bare_except_is_stopped_by_its_steps(monkeypatch):
    monkeypatch.setattr(examining, "SECONDS", 3600)  # so that only the early stop can end it
    loop = "while True:\n        try:\n            path[99999]\n        except:\n            pass"
    feedback = feedback_on("count_steps", f"def count_steps(path):\n    {loop}")
    assert "2,000,000" in feedback.message


@pytest.mark.parametrize("part", ["cases", "random_case"])
def test_an_error_in_the_teachers_cases_is_reported_as_theirs(part):
    exercise = Exercise("double", abs, **{"cases": [1], part: lambda *_: 1 / 0})
    with pytest.raises(MazekitError, match=f"`{part}`.* double"):
        check(exercise, abs)


def test_a_variable_that_another_cell_left_behind_is_named():
    run_cell("size = 3", names := {})
    run_cell("def count_steps(path):\n    return size - 1", names)
    feedback = check("count_steps", names["count_steps"])
    assert reason("notebook_variable", "`size`")(feedback)
    feedback = feedback_on("count_steps", "SIZE = 3\ndef count_steps(path):\n    return SIZE - 1")
    assert feedback.diagnosis == ""


def test_a_loop_with_a_break_is_not_said_to_reach_its_return():
    loop = "for cell in path:\n        if cell:\n            break\n        return 0\n    return 7"
    feedback = feedback_on("count_steps", f"def count_steps(path):\n    {loop}")
    assert (feedback.status, feedback.diagnosis) == ("failed", "")


def test_an_unwritten_helper_is_not_said_to_have_a_line_too_many():
    helper = "def report(path):\n    raise NotImplementedError\n"
    answer = "def count_steps(path):\n    report(path)\n    return len(path) - 1"
    feedback = feedback_on("count_steps", helper + answer)
    assert "line 2: raise NotImplementedError" in feedback.message
    assert feedback.diagnosis == ""


def test_the_right_answer_as_a_string_is_called_a_string():
    feedback = feedback_on("count_steps", "def count_steps(path):\n    return str(len(path) - 1)")
    assert "'0'" in feedback.message and "`str`" in feedback.message
