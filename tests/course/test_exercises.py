"""The checker is checked: right answers pass, and wrong ones get the right words."""

import ast
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from mazekit import check
from mazekit.course.exercises import EXERCISES, LESSONS
from tests.course.answers import MOVES, NAME, RIGHT, WRONG, queue_judge

SOURCES = Path(__file__).parents[2] / "instructor" / "lessons"
NEEDED = {"MOVES", "my_name", "steps", "so_far", "closed"}


@cache
def lesson_of(id):
    """The solution's source, and the lesson's definitions that come before it."""
    name = next(name for name, exercises in LESSONS.items() if EXERCISES[id] in exercises)
    text = (SOURCES / f"{name}.py").read_text(encoding="utf-8")
    before, solution = [], None
    for node in ast.parse(text).body:
        targets = {getattr(target, "id", "") for target in getattr(node, "targets", [node])}
        if id in targets or getattr(node, "name", "") == id:
            solution = ast.get_source_segment(text, node) + "\n"
        elif solution is None and (
            isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef) or targets & NEEDED
        ):
            before.append(node)
    return solution, compile(ast.Module(before, []), name, "exec")


def feedback_on(id, source):
    names = {}
    exec(lesson_of(id)[1], names)
    exec(source, names)
    return check(id, names[id], name=NAME)


def test_every_exercise_has_its_answers():
    assert set(RIGHT) == set(WRONG) == set(EXERCISES)
    assert min(map(len, WRONG.values())) >= 3


@pytest.mark.parametrize("id", EXERCISES)
def test_two_right_answers_pass(id):
    for feedback in (feedback_on(id, lesson_of(id)[0]), check(id, RIGHT[id], name=NAME)):
        assert feedback.status == "passed", feedback


@pytest.mark.parametrize(
    ("id", "old", "new", "words"),
    [pytest.param(id, *edit, id=f"{id}: {edit[2]}") for id in WRONG for edit in WRONG[id]],
)
def test_a_wrong_answer_is_named(id, old, new, words):
    solution = lesson_of(id)[0]
    assert old is None or old in solution
    feedback = feedback_on(id, new if old is None else solution.replace(old, new))
    assert feedback.status == "failed"
    assert words in f"{feedback.message} {feedback.diagnosis}", feedback


@pytest.mark.parametrize("id", [id for id in EXERCISES if EXERCISES[id].cases is not None])
def test_the_line_of_code_runs_and_the_case_is_drawn(id):
    feedback, calls = check(id, lambda *case: "nonsense"), []
    exec(feedback.code, {id: lambda *case: calls.append(case) or []})
    assert calls[0][:2] == EXERCISES[id]._cases[0][:2] or id == "shuffle"
    assert feedback.picture or id in ("count_steps", "time_played")


@pytest.mark.parametrize("order", list(permutations(MOVES)))
def test_a_short_memory_is_named_in_whatever_order_it_searches(order):
    for remember in (lambda cell, *_: cell, lambda cell, move, _: (cell, move)):
        assert (
            "one visited flag a cell"
            in check("k_turn_judge", queue_judge(remember, order)).diagnosis
        )
    assert check("k_turn_judge", queue_judge(lambda *state: state, order))
