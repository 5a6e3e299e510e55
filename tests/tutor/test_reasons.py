"""A check runs only the student's own code, and a reason is true of the case that is shown."""

import time
import tomllib

import numpy as np
import pytest

from mazekit import Exercise, check
from tests.tutor.facts import reason
from tests.tutor.lessons import ROOT, feedback_on, run_cell, solution_of

TRICKY = tomllib.loads((ROOT / "tests/data/tricky_answers.toml").read_text("utf-8"))["answer"]


def defined(source, **names):
    run_cell(source, names)
    return names["mine"]


@pytest.mark.parametrize("answer", TRICKY, ids=lambda answer: answer["mistake"][:40])
def test_a_tricky_answer_fails_and_gets_no_false_reason(answer):
    feedback = feedback_on(answer["exercise"], answer["code"])
    assert feedback.status == "failed"
    assert reason(answer.get("finder"))(feedback), feedback
    assert "0x" not in repr(feedback)


def test_a_check_runs_no_line_that_the_answer_does_not_reach():
    saved, moves = [], [1, 2]
    source = (
        "def mine(path, save=False):\n    moves = MOVES\n    if save:\n        SAVED.append(path)\n"
        "    return len(path) + len(moves)"
    )
    assert not check("count_steps", defined(source, SAVED=saved, MOVES=moves))
    assert (saved, moves) == ([], [1, 2])


@pytest.mark.parametrize(
    ("right", "cases", "body", "fact"),
    [
        (
            lambda x: [1, -1],
            [0],
            "t = [-1, 0] * 1\n    if x not in t:\n        t[x] = 1\n    return t",
            reason("slip", "`x not in t`"),
        ),
        (
            lambda x: x in "ab",
            ["a", "b", "c"],
            "return bool(x == 'a' or 'b')",
            reason("slip", "`x == 'b'`"),
        ),
        (
            abs,
            [1, -1],
            "if x > 0:\n        return x",
            reason("missing_return", "line 2", "`if x > 0:`"),
        ),
        (
            sorted,
            [[2, 1]],
            "result = x.sort()\n    return result",
            reason("slip", "`result = x.sort()`"),
        ),
        (str.upper, ["a"], "x.replace('a', 'A')\n    return x", reason("slip", "`replace`")),
        (abs, [3], "while x > 0:\n        y = x - 1", reason("stuck_loop", "`x`", "3")),
    ],
)
def test_a_common_slip_is_named_in_any_exercise(right, cases, body, fact):
    answer = defined(f"def mine(x):\n    {body}")
    assert fact(check(Exercise("mine", right, cases), answer))


def test_a_sets_pop_is_named_as_the_undo():
    source = solution_of("count_routes").replace("on_route.remove(neighbour)", "on_route.pop()")
    assert "`on_route.pop()`" in feedback_on("count_routes", source).diagnosis


def test_a_librarys_function_is_not_taken_for_a_lists_method():
    source = "def mine(items):\n    result = np.sort(items)\n    return result[::-1]"
    assert check(Exercise("mine", sorted, [[2, 1]]), defined(source, np=np)).diagnosis == ""


def test_a_slip_on_a_line_that_the_shown_case_never_runs_is_no_reason():
    source = "def mine(x):\n    if x > 1:\n        x == 0\n    return 70"
    assert check(Exercise("mine", abs, [1, 2]), defined(source)).diagnosis == ""
    assert "`x == 0`" in check(Exercise("mine", abs, [2, 1]), defined(source)).diagnosis


def test_a_function_from_another_cell_is_not_blamed():
    names = {}
    run_cell("def first(cells):\n    for cell in cells:\n        return cell[0]", names)
    run_cell("def mine(path):\n    return first(path) + 70", names)
    assert check("count_steps", names["mine"]).diagnosis == ""
    run_cell("def mine(path):\n    return first(path[0])", names)
    feedback = check("count_steps", names["mine"])
    assert reason("error_in_another_cell", "`return first(path[0])`")(feedback)


@pytest.mark.parametrize(
    "value",
    ["(x for x in [])", "[].pop", "lambda: 0", "iter([])", "[object()]", "{1: map(abs, [])}"],
)
@pytest.mark.parametrize("use", ["maze.neighbours(value)", "{}[value]", "[].index(value)", "value"])
def test_feedback_has_no_memory_address(value, use):
    source = f"def dead_ends(maze):\n    value = {value}\n    return {use}"
    assert "0x" not in repr(feedback_on("dead_ends", source))


@pytest.mark.parametrize(
    "imports", ["import time; wait = 'time.sleep'", "from time import sleep; wait = 'sleep'"]
)
def test_a_clock_that_waits_in_a_loop_is_told_to_use_a_timer(imports):
    exec(imports, names := {})
    source = (
        f"{imports}\ndef start_clock(screen, now):\n    start = now()\n    while True:\n"
        f"        screen.say(int(now() - start))\n        {names['wait']}(86400)"
    )
    assert "`screen.every`" in feedback_on("start_clock", source).message


def test_a_right_answer_may_sleep_and_sleeping_works_again_afterwards():
    real_sleep = time.sleep
    source = "def mine(path):\n    sleep(86400)\n    return len(path) - 1"
    answer = defined(source, sleep=real_sleep)
    assert check("count_steps", answer)
    assert time.sleep is answer.__globals__["sleep"] is real_sleep


def test_work_that_is_hidden_in_one_step_is_stopped_before_the_steps_run_out(monkeypatch):
    monkeypatch.setattr("mazekit.tutor.checker.trials.SECONDS_FOR_A_CASE", 0.1)
    source = "def mine(path):\n    while True:\n        path = path + [(0, 0)]"
    message = check("count_steps", defined(source)).message
    assert "stopped" in message and "2,000,000" not in message
