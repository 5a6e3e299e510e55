"""The checker is checked: right answers pass, and wrong ones get the right feedback."""

import operator
from itertools import islice, permutations
from unittest.mock import ANY

import pytest

from mazekit import Board, Carve, Maze, check
from mazekit.teach.building.hints import SOLUTION
from mazekit.tutor.checker.diagnosis import known_mistake
from mazekit.tutor.checker.examining import examine
from mazekit.tutor.checker.trials import trials_of, try_value
from mazekit.tutor.checker.values import short
from mazekit.tutor.exercises import EXERCISES, LESSONS
from mazekit.ui.running.as_code import as_code
from tests.tutor.answers import MOVES, RIGHT, WRONG, k_turn_judge, queue_judge
from tests.tutor.facts import reason
from tests.tutor.lessons import (
    NAME,
    ROOT,
    answer_from,
    feedback_on,
    released_feedback_on,
    released_solution_of,
    solution_of,
)

FUNCTIONS = [id for id in EXERCISES if EXERCISES[id].cases is not None]
ODD_RESULTS = [ANY, [ANY], (ANY, ANY), "x", -7.5, [], {}, [None], [(1, 2, 3)], [[[]]], {(1, 1): []}]
ODD_RESULTS += [(99, 99), [(99, 99)], [Carve(1)], [Carve((1, 1)), Carve((1.0, 3), {})], 10**5000]


@pytest.mark.parametrize("id", EXERCISES)
def test_the_lessons_solution_passes_on_unseen_cases_too(id):
    feedback = examine(EXERCISES[id], answer_from(id, solution_of(id)), NAME, unseen=7)
    assert feedback.status == "passed", feedback


@pytest.mark.parametrize("id", FUNCTIONS)
def test_the_starter_code_is_not_an_attempt(id):
    starter = SOLUTION.sub(r"\1raise NotImplementedError\n", solution_of(id))
    assert feedback_on(id, starter).status == "not attempted"


@pytest.mark.parametrize("id", RIGHT)
def test_a_right_answer_in_another_style_passes(id):
    feedback = check(id, RIGHT[id], name=NAME)
    assert feedback.status == "passed", feedback


@pytest.mark.parametrize(
    ("id", "old", "new", "fact"),
    [pytest.param(id, *edit, id=id) for id in WRONG for edit in WRONG[id]],
)
def test_a_wrong_answer_is_named(id, old, new, fact):
    solution = released_solution_of(id) or solution_of(id)
    assert old is None or old in solution
    judge = released_feedback_on if released_solution_of(id) else feedback_on
    feedback = judge(id, new if old is None else solution.replace(old, new))
    assert feedback.status == "failed"
    assert fact(feedback), feedback


@pytest.mark.parametrize("id", FUNCTIONS)
def test_each_known_mistake_fails_and_is_told_from_the_others(id):
    exercise = EXERCISES[id]
    for message, mistaken in exercise.mistakes.items():
        assert known_mistake(exercise, list(trials_of(exercise, mistaken))) == message
        assert any(trial.fault for trial in trials_of(exercise, mistaken))


@pytest.mark.parametrize("id", EXERCISES)
def test_a_result_of_the_wrong_kind_is_refused_in_plain_words(id):
    exercise = EXERCISES[id]
    for result in ODD_RESULTS:
        if exercise.cases is None:
            faults = [try_value(exercise, result, NAME).fault]
        else:
            trials = trials_of(exercise, lambda *_, result=result: result)
            faults = [trial.fault for trial in islice(trials, 12)]
        assert any(faults), short(result)
        assert "`fault`" not in str(faults), short(result)


@pytest.mark.parametrize("id", FUNCTIONS)
def test_the_code_for_a_case_makes_that_case(id):
    for case in EXERCISES[id].all_cases():
        for value in case:
            if isinstance(value, Maze | Board):
                assert eval(as_code(value)) == value


@pytest.mark.parametrize("id", FUNCTIONS)
def test_the_lines_of_code_call_the_answer(id):
    calls = []

    def mine(*case):
        calls.append(case)
        return "nonsense"

    feedback = check(id, mine)
    for line in (feedback.code, feedback.step_code):
        calls.clear()
        exec(line.replace("; Screen(", "; shown = Screen("), names := {"mine": mine})
        if "shown" in names:
            names["shown"].redraw()
        assert calls


@pytest.mark.parametrize("order", list(permutations(MOVES))[::3])
def test_a_short_memory_is_named_in_whatever_order_it_searches(order):
    for remember in (lambda cell, *_: cell, lambda cell, move, _: (cell, move)):
        feedback = check("k_turn_judge", queue_judge(remember, order))
        assert reason("mistake_of_the_exercise")(feedback)
        assert feedback.diagnosis not in EXERCISES["k_turn_judge"].mistakes


def test_the_orders_of_growth_are_those_that_the_lessons_functions_measure():
    measured = answer_from("growth_rates", solution_of("growth_rates"))
    assert check("growth_rates", measured)
    for function in measured:
        for order in {"O(1)", "O(n)", "O(n^2)", "O(2^n)"} - {measured[function]}:
            assert function in check("growth_rates", measured | {function: order}).message


def test_the_teaching_guide_lists_every_exercise_with_its_points():
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    for name, exercises in LESSONS.items():
        listed = ", ".join(f"`{each.id}` {each.points}" for each in exercises)
        assert f"| {int(name[:2])} | {listed} | {sum(e.points for e in exercises)} |" in guide


@pytest.mark.parametrize("compare", [operator.le, operator.ge])
@pytest.mark.parametrize("id", ["can_link", "k_turn_judge"])
def test_a_judge_that_depends_on_the_order_of_the_kinds_fails(id, compare):
    def judge(board, a, b, k=2):
        return compare(board[a], board[b]) and k_turn_judge(board, a, b, k)

    assert not check(id, judge).passed
