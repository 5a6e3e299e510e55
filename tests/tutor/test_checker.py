import gc
import math
import random
import sys
import threading
from decimal import Decimal
from fractions import Fraction
from unittest.mock import ANY

import numpy as np
import pytest

from mazekit import Exercise, Maze, MazekitError, check
from mazekit.tutor.checker import examining as checker
from mazekit.tutor.checker.examining import examine
from mazekit.tutor.checker.exercise import ExerciseError
from mazekit.tutor.exercises import EXERCISES
from tests.tutor.answers import queue_judge
from tests.tutor.facts import quotes, reason
from tests.tutor.lessons import feedback_on

WALLS = [Maze.generate(size, seed=1) for size in (5, 7)]


def stub(path):
    raise NotImplementedError


def empty(path):
    """Nothing yet."""


def spins(path):
    while True:
        pass


def swallows(path):
    while True:
        try:
            path[99]
        except Exception:
            continue


def recurses(path):
    return recurses(path)


def floods(path):
    while True:
        print("<b>debug</b>")


def raises(path):
    return path[0][7]


def exits(path):
    sys.exit(1)


class Agreeable(int):
    def __eq__(self, other):
        return True


def yields_for_ever(path):
    while True:
        yield 1


@pytest.mark.parametrize("answer", [None, ..., stub, empty])
def test_not_attempted(answer):
    assert check("count_steps", answer).status == "not attempted"


@pytest.mark.parametrize(
    ("answer", "fact"),
    [
        (spins, quotes("2,000,000", "[(1, 1), (1, 2)]")),
        (swallows, quotes("2,000,000")),
        (floods, lambda feedback: 0 < feedback.printed.count("debug") < 100),
        (recurses, quotes("RecursionError", "recurses, line")),
        (raises, quotes("return path[0][7]")),
        (exits, quotes("SystemExit")),
        (yields_for_ever, quotes("50,000")),
        (lambda path: [[0] * 3000] * 3000, quotes("50,000")),
        (lambda path: np.zeros((3000, 3000)), quotes("50,000")),
        (lambda path: ANY, quotes("`_ANY`")),
        (lambda path: Agreeable(7), quotes("7")),
        (lambda: 0, quotes("TypeError")),
        (3, quotes("function", "3")),
    ],
)
def test_a_misbehaving_answer_is_stopped_and_explained(answer, fact, capsys):
    feedback = check("count_steps", answer)
    assert (feedback.status, capsys.readouterr().out) == ("failed", "")
    assert fact(feedback), feedback
    assert len(feedback.to_html()) < 5000
    assert "<b>debug" not in feedback.to_html()


def test_the_failure_shown_is_the_smallest_beside_a_right_answer():
    feedback = check("k_turn_judge", queue_judge(lambda cell, *_: cell))
    board = feedback.code.split("'")[1]
    assert len(board.replace("/", "")) <= 4
    assert "Yours: False" in repr(feedback.picture)
    assert "Correct: True" in repr(feedback.picture)


def test_a_prediction_depends_on_the_name_and_never_shows_its_answer():
    def passing(name):
        return [depth for depth in range(36) if check("peak_depth", depth, name=name)]

    assert len({passing(name)[0] for name in "abcdef"}) > 1
    assert str(passing("a")[0]) not in repr(check("peak_depth", 3, name="a"))


def test_under_nbgrader_anything_but_a_pass_raises(monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert check("count_steps", lambda path: len(path) - 1)
    for answer in (len, stub):
        with pytest.raises(AssertionError, match="count_steps"):
            check("count_steps", answer)


def test_an_instructors_own_exercise():
    walls = Exercise(
        "count_walls",
        lambda maze: len(maze.find("#")),
        WALLS,
        mistakes={"That is the floor.": lambda maze: len(maze.find("."))},
    )
    assert check(walls, lambda maze: maze.cells.count("#"))
    feedback = check(walls, lambda maze: maze.cells.count("."))
    assert (feedback.diagnosis, repr(feedback.picture)[:6]) == ("That is the floor.", "#####\n")
    with pytest.raises(MazekitError, match="no cases"):
        check(Exercise("nothing", len, []), len)


def test_work_that_no_step_shows_is_stopped_by_the_clock(monkeypatch):
    def sleeps(path):
        while True:
            threading.Event().wait(0.01)

    monkeypatch.setattr(checker, "SECONDS", 0.1)
    assert "stopped" in check("count_steps", sleeps).message


def test_an_answer_that_fills_the_memory_is_stopped(monkeypatch):
    def hoards(path):
        kept = []
        while len(kept) < 400:
            kept.append(b"x" * 2**20)
            threading.Event().wait(0.002)

    monkeypatch.setattr(checker, "MEMORY", 2**24)
    assert "stopped" in check("count_steps", hoards).message


def test_a_verdict_does_not_depend_on_the_speed_of_the_computer():
    def dawdles(path):
        if len(path) == 1:
            threading.Event().wait(0.3)
        return len(path) - 1

    def stopped_at():
        gc.collect()  # finalising what other tests left behind would count as steps
        rounds = 0

        def counts(path):
            nonlocal rounds
            while True:
                rounds += 1

        check("count_steps", counts)
        return rounds

    assert check(Exercise("steps", lambda path: len(path) - 1, [[1], [1, 2]]), dawdles)
    assert stopped_at() == stopped_at()


def test_a_check_repeats_itself_and_leaves_things_as_it_found_them():
    before = random.getstate(), sys.gettrace(), sys.getprofile()
    messages = {check("count_steps", lambda path: random.random()).message for _ in range(3)}
    assert len(messages) == 1
    assert (random.getstate(), sys.gettrace(), sys.getprofile()) == before


@pytest.mark.parametrize(
    ("body", "fact"),
    [
        ("print(len(path) - 1)", reason("missing_return")),
        ("steps = len(path) - 1\n    raise NotImplementedError", quotes("line 3: raise")),
        ("raise NotImplementedError\n    return len(path) - 1", quotes("line 2: raise")),
        ("seen.extend(path)\n    return len(seen) - 1", reason("unsteadiness")),
    ],
)
def test_a_slip_is_pointed_out(body, fact):
    assert fact(feedback_on("count_steps", f"def count_steps(path, seen=[]):\n    {body}"))


def test_a_return_that_gives_none_is_not_called_missing():
    source = "def dead_ends(maze):\n    cells = maze.find('.')\n    return cells.sort()"
    assert reason("slip", "Line 3", "`sort`")(feedback_on("dead_ends", source))


def test_only_what_the_failing_case_printed_is_shown():
    def chatty(path):
        print(len(path), "cells")
        return max(len(path) - 1, 1)

    assert check("count_steps", chatty).printed == "1 cells"


def test_unseen_and_hidden_cases_catch_a_table_of_the_usual_ones():
    exercise = EXERCISES["flat_index"]
    table = {case: exercise.right(*case) for case in exercise.all_cases()}

    def learnt(*case):
        return table.get(case, -1)

    assert examine(exercise, learnt)
    hidden = examine(exercise.with_hidden_cases([(20, 20, 30, 30)]), learnt)
    assert (hidden.on_hidden_case, hidden.cases_tried - hidden.cases_right) == (True, 1)
    assert examine(exercise, learnt, unseen=1).on_hidden_case
    assert not examine(exercise, lambda *case: 0, unseen=1).on_hidden_case


def test_floats_need_only_be_close():
    halves = Exercise("halves", lambda x: {"all": [x * 0.3, float("nan")]}, [1, 3])
    assert check(halves, lambda x: {"all": (x * 0.1 + x * 0.2, np.nan)})
    assert not check(halves, lambda x: {"all": (x * 0.3001, np.nan)})


@pytest.mark.parametrize("number", [float, np.float64, np.longdouble, Fraction, Decimal, complex])
def test_any_kind_of_number_may_be_close_to_a_float(number):
    third = Exercise("third", lambda n: n / 3, [1, 2, 3])
    assert check(third, lambda n: number(n) / 3)
    assert not check(third, lambda n: number(n) / 4)


@pytest.mark.parametrize(
    ("right", "result", "passes"),
    [
        (0.3 + 1j, 0.1 + 0.2 + 1j, True),
        (0.3, 0.3 + 1j, False),
        (10**10, 1e10 + 1, False),
        (0.5, 10**400, False),
        (0.5, Decimal("sNaN"), False),
        (1, Decimal("sNaN"), False),
    ],
    ids=lambda value: type(value).__name__,
)
def test_only_a_floating_point_result_has_a_tolerance(right, result, passes):
    assert check(Exercise("number", lambda n: right, [1]), lambda n: result).passed == passes


def test_arrays_can_be_cases_and_results():
    means = Exercise("means", lambda table: table.mean(axis=0), np.arange(12.0).reshape(2, 3, 2))
    assert check(means, lambda table: [sum(column) / len(column) for column in table.T])
    feedback, names = check(means, lambda table: table.mean(axis=1)), {"means": np.shape}
    assert not feedback
    exec(feedback.code.replace("means(", "shape = means("), names)
    assert names["shape"] == (3, 2)


def test_an_exercise_may_deal_in_large_results_and_objects_of_its_own():
    squares = Exercise("squares", lambda n: [i * i for i in range(n)], [60_000])
    assert check(squares, lambda n: [i**2 for i in range(n)])
    assert not check(squares, lambda n: [ANY] * n)
    slices = Exercise("slices", slice, [1, 2])
    assert check(slices, lambda n: slice(None, n))
    assert not check(slices, lambda n: ANY)


def test_a_large_case_gets_more_steps(monkeypatch):
    def total(n):
        return sum(i for i in range(n))

    monkeypatch.setattr("mazekit.tutor.checker.trials.MAX_STEPS", 1000)
    assert check(Exercise("total", total, [5000]), total)


@pytest.mark.parametrize(
    ("part", "parts"),
    [
        ("fault", {"fault": lambda result, maze: maze.size}),
        ("fault", {"fault": lambda result, maze: result / 0}),
        ("right", {"right": lambda maze: maze.size}),
    ],
)
def test_a_teachers_error_is_reported_as_theirs(part, parts):
    parts = {"right": lambda maze: 1} | parts
    with pytest.raises(ExerciseError, match=f"`{part}`.* walls"):
        check(Exercise("walls", cases=WALLS, **parts), lambda maze: 1)


def test_a_result_that_a_teachers_fault_cannot_take_is_not_blamed_on_them():
    def fault(result, maze):
        return None if result > 0 else "Too few."

    feedback = check(Exercise("walls", lambda maze: 1, WALLS, fault=fault), lambda maze: "many")
    assert quotes("'many'", "`fault`", "TypeError")(feedback)


@pytest.mark.parametrize(
    "value",
    [
        (Maze.from_text("S.E"), [math.inf, -math.inf]),
        {"a": Maze.from_text("S.E"), (1,): {Maze.from_text("SE")}},
        [frozenset({math.inf}), set(), ()],
    ],
)
def test_the_code_in_the_feedback_creates_a_nested_case(value):
    received = []

    def mine(argument):
        received.append(argument)

    exec(check(Exercise("nested", lambda argument: 1, [(value,)]), mine).code, {"mine": mine})
    assert received[-1] == value
