"""Recording: a trace holds what really happened, and leaves all else alone."""

import bdb
import copy
import sys
from collections import deque
from functools import cache, partial

import pytest

from mazekit import PCG32, Maze, MazekitError, breadth_first, step_through, trace
from mazekit.ui.stepper.record import tracing
from mazekit.ui.stepper.record.history import Heap, History, value_at, values_at
from mazekit.ui.stepper.record.tracing import Kind
from tests.ui.stepper import programs

MAZE = Maze.generate(7, seed=2).with_loops(2, seed=2)


def sentences(function, /, *args, **kwargs):
    stepper = step_through(trace(function, *args, **kwargs))
    return [stepper._runs[0].snapshot(i).sentence for i in range(len(stepper) + 1)]


def copies_at_each_line(function, *args):
    """The oracle: a deep copy of the variables before every line."""
    copies = []

    def follow(frame, event, _):
        if event == "line":
            data = {name: value for name, value in frame.f_locals.items() if name != "rng"}
            copies.append((frame.f_lineno, copy.deepcopy(data)))
        return follow

    previous = sys.gettrace()
    sys.settrace(lambda frame, *_: follow if frame.f_code is function.__code__ else None)
    try:
        function(*args)
    finally:
        sys.settrace(previous)
    return copies


def churn(rng):
    items, queue, seen, table = [0], deque(), set(), {}
    grid = [[0], [1]]
    pair = (items, 1)
    for _ in range(40):
        n = rng.below(9)
        items.insert(n, n)
        items[rng.below(len(items))] = n == 0
        queue.append((n, [n]))
        queue[0][1].append(n)
        seen ^= {(n, n)}
        table.setdefault(n, []).append(n)
        table.pop(rng.below(9), None)
        grid[n % 2] = list(grid[n % 2])
        grid[n % 2].append(n)
        if n < 2:
            items.reverse()
            queue.popleft()
    return pair


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (programs.distances, lambda: [MAZE]),
        (programs.carve, lambda: [[["#"] * 7 for _ in range(7)], 1, 1, PCG32(1)]),
        *((churn, lambda seed=seed: [PCG32(seed)]) for seed in range(3)),
    ],
)
def test_every_value_is_what_a_deep_copy_would_hold_in_any_order(function, arguments):
    expected = copies_at_each_line(function, *arguments())
    events = trace(function, *arguments()).events
    steps = [i for i, event in enumerate(events) if event.kind is Kind.LINE]
    assert len(steps) == len(expected) > 100
    for step, (line, variables) in PCG32(1).shuffled(list(zip(steps, expected, strict=True))):
        values = values_at(events[step].variables, step)
        values.pop("rng", None)
        assert (events[step].line, values) == (line, variables)
        assert repr(values.get("items")) == repr(variables.get("items"))  # 0 is not False


def test_changes_are_kept_and_not_copies():
    events = trace(programs.distances, Maze.generate(31, seed=1)).events
    history = events[-1].variables["distance"]
    kept = sum(len(edit.added) + len(edit.removed) for edit in history.keys.edits)
    assert kept == len(value_at(history, len(events))) > 400


def test_a_list_that_holds_itself_is_shown_to_a_depth():
    heap, loop = Heap(lambda kind: False), []
    loop.append(loop)
    heap.check([kept := heap.keep(loop)], 0)
    assert isinstance(kept, History)
    assert value_at(kept, 0)[0][0][0][0].text == "..."


def test_calls_come_with_their_arguments_and_values():
    assert sentences(programs.fib, 2) == [
        "Call fib(2)",
        *(f"Next: line {programs.fib.__code__.co_firstlineno + n}" for n in (1, 3)),
        "Call fib(1)",
        *(f"Next: line {programs.fib.__code__.co_firstlineno + n}" for n in (1, 2)),
        "fib(1) returns 1",
        "Call fib(0)",
        *(f"Next: line {programs.fib.__code__.co_firstlineno + n}" for n in (1, 2)),
        "fib(0) returns 0",
        "fib(2) returns 1",
    ]


def test_helpers_are_followed_but_not_libraries():
    calls = trace(programs.count_routes, MAZE).events
    assert {event.call.code.co_name for event in calls} == {"count_routes", "routes_from"}


def test_the_steps_and_the_text_are_the_same_in_every_python():
    text = repr(step_through(trace(programs.awkward, ["ab", "c"])))
    assert text.splitlines()[1:3] == [
        "Step 55 of 55: awkward(['ab', 'c']) returns (1, <generator>, {'ab', 'c'}, <object>)",
        "variables: words = ['ab', 'c'], file = <TextIOWrapper>, first = 1, "
        "lengths = {'ab': 2, 'c': 1}, n = 1, unread = <generator>",
    ]


class Tally:
    def __init__(self):
        self.total = 0

    def __call__(self, n):
        self.total += n
        return self.total

    def __repr__(self):
        raise AssertionError("a trace runs none of the user's code on its own")


@pytest.mark.parametrize(
    ("function", "kwargs", "ending"),
    [
        (lambda n: n + 1, {"n": 3}, "<lambda>(n=3) returns 4"),
        (lambda function: function, {"function": 3}, "<lambda>(function=3) returns 3"),
        (partial(programs.fib, 3), {}, "fib(3) returns 2"),
        (cache(programs.fib), {"n": 3}, "fib(n=3) returns 2"),
        (Tally(), {"n": 3}, "__call__(self, n=3) returns 3"),
        (lambda: programs.fib(4), {}, "<lambda>() returns 3"),
    ],
)
def test_any_kind_of_function_is_taken(function, kwargs, ending):
    assert sentences(function, **kwargs)[-1] == ending


def test_a_generator_is_run_to_its_end_and_each_value_is_yielded_once():
    yields = [text for text in sentences(programs.countdown, 3) if "yields" in text]
    assert yields == [f"countdown yields {n}" for n in (3, 2, 1)]


def test_a_function_of_the_package_can_be_traced_on_another_puzzle():
    found = sentences(breadth_first, (0, 0), programs.pourings, goal=(3, 2))
    assert "breadth_first yields Found([(0, 0), (0, 5), (3, 2)])" in found


def test_a_step_that_holds_an_object_shows_no_address():
    assert "yields Visit(<object>, None, 0)" in "".join(
        sentences(breadth_first, object(), lambda _: [])
    )


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: trace(programs.fib(3)), r"not trace\(f\(x\)\)"),
        (lambda: trace(len, []), "def or lambda"),
        (lambda: trace(programs.fib), "missing 1 required"),
        (lambda: step_through(programs.fib(3)), "use trace"),
        (lambda: step_through(programs.distances(MAZE)), "use trace"),
    ],
)
def test_a_wrong_call_names_the_fix(call, words):
    with pytest.raises(MazekitError, match=words):
        call()


def fails(items):
    try:
        items.remove(9)
    except ValueError:
        items.append(1)
    try:
        return programs.attacks(items, items)
    finally:
        items.clear()


def test_an_error_ends_the_run_on_its_line():
    stepper = step_through(trace(fails, []))
    last = stepper._runs[0].snapshot(len(stepper))
    assert last.sentence.endswith("raises IndexError")
    assert last.source.lines[last.source.lit - last.source.first].startswith("    return a[1]")
    assert "a = [1]" in last.listings[0].items
    assert "In attacks, line" in repr(stepper)


def counts_forever():
    n = 0
    while True:
        try:
            n += 1
        except Exception:
            pass


def recurses_forever(n=0):
    return recurses_forever(n + 1)


def hoards():
    rows = []
    while True:
        rows.append(list(range(500)))


def spins():
    return any(False for _ in iter(int, 1))


@pytest.mark.parametrize(
    ("function", "limit", "why"),
    [
        (counts_forever, {"MAX_STEPS": 300}, "after 300 steps. No more are kept"),
        (recurses_forever, {}, "400 deep"),
        (hoards, {"MAX_ITEMS": 5000}, "too large"),
        (spins, {"SECONDS": 0.3}, "too long"),
    ],
)
def test_an_endless_run_is_cut_and_says_so(function, limit, why, monkeypatch):
    for name, value in limit.items():
        monkeypatch.setattr(tracing, name, value)
    before = sys.gettrace()
    assert why in repr(step_through(trace(function)))
    assert sys.gettrace() is before


def test_a_debugger_goes_on_stepping_afterwards():
    def debugged():
        trace(programs.fib, 2)
        trace(fails, [])
        return programs.fib(1)

    class Debugger(bdb.Bdb):
        def user_line(self, frame):
            if frame.f_code in (debugged.__code__, programs.fib.__code__):
                lines.append((frame.f_code.co_name, frame.f_lineno - frame.f_code.co_firstlineno))

    lines, previous = [], sys.gettrace()
    Debugger().runcall(debugged)
    sys.settrace(previous)
    assert lines == [("debugged", 1), ("debugged", 2), ("debugged", 3), ("fib", 1), ("fib", 2)]
