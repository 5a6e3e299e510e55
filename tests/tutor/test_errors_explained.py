"""Python's errors are explained, and the checker survives what a notebook does around it."""

import cProfile
import random

import pytest

from mazekit import Exercise, MazekitError, check
from mazekit.tutor.checker import examining
from tests.tutor.lessons import answer_from, feedback_on, run_cell, solution_of

NONLOCAL = "total = 0\n    def add():\n        total += 1\n    add()"


@pytest.mark.parametrize(
    ("body", "explanation"),
    [
        (NONLOCAL, "`nonlocal total`"),
        ("total += 1", "need a starting value"),
        ("return len(paht)", "If you meant `path`"),
        ("Path = 1; return len(paht)", "If you meant `path`"),
        ("Path = 1; return Paht", "If you meant `Path`"),
        ("return zebra", "`zebra` has not been defined"),
        ("return GAP_1", "a gap in the outline"),
        ("return {[1, 2]: 0}", "Use a tuple"),
        ("return path[0] - (1, 0)", "cannot calculate with a whole tuple"),
        ("return path - 1", "a whole list"),
        ("return print() + 1", "has no `return`"),
        ("return path[0].row", "`cell[0]`"),
        ("path.add(1)", "use `append`"),
        ("path.apend(1)", "Did you mean `append`?"),
        ("path.append(1, 2)", "its own brackets"),
        ("return path[len(path)]", "This index does not exist"),
        ("return path[len(path) / 2]", "`//`"),
        ("return [].pop()", "an empty collection"),
        ("return len - 1", "round brackets"),
        ("for step in len(path): pass", "`range(n)`"),
        ("cells = []; cells += 1", "`items.append(number)`"),
        ("return count_steps(path)", "The calls never stop"),
        (
            "last = len(path)\n    return path[last]",
            "`path` is [(1, 1)]; `last` is 1.",
        ),
        ("for cell in path:\n        return 7", "`for cell in path:` always reaches a `return`"),
        ("total = 7\n    total == len(path) - 1\n    return total", "write one `=`"),
        ("path = path.append(1)\n    return path", "stores the result of `append`"),
        ("return path.append(1)", "returns the result of `append`"),
        ("yield len(path) - 1", "contains `yield`"),
    ],
)
def test_an_error_is_explained(body, explanation):
    feedback = feedback_on("count_steps", f"def count_steps(path):\n    {body}")
    assert explanation in feedback.diagnosis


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
    assert "stopped after 2,000,000 lines" in feedback.message


@pytest.mark.parametrize("part", ["cases", "random_case"])
def test_an_error_in_the_teachers_cases_is_reported_as_theirs(part):
    exercise = Exercise("double", abs, **{"cases": [1], part: lambda *_: 1 / 0})
    with pytest.raises(MazekitError, match=f"the `{part}` function of the exercise double failed"):
        check(exercise, abs)


def test_a_variable_that_another_cell_left_behind_is_named():
    run_cell("size = 3", names := {})
    run_cell("def count_steps(path):\n    return size - 1", names)
    feedback = check("count_steps", names["count_steps"])
    assert "`count_steps` uses `size`" in feedback.diagnosis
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
    assert "Replace that line" in feedback.message
    assert feedback.diagnosis == ""


def test_the_right_answer_as_a_string_is_called_a_string():
    feedback = feedback_on("count_steps", "def count_steps(path):\n    return str(len(path) - 1)")
    assert "which is not a string" in feedback.message
