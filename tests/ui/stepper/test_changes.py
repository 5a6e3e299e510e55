"""A sentence names what the line itself changed, and nothing else."""

import heapq
import queue
import sys
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np
import pytest

from mazekit import step_through, trace
from mazekit.ui.stepper.paint.changes import changes_at
from mazekit.ui.stepper.paint.trace_run import TraceRun
from mazekit.ui.stepper.record import tracing

FOUND, TOTAL, UNCHANGED = set(), 0, {"up": 1}


def changes(function, *args):
    run = trace(function, *args)
    assert not run.ending
    return [change.words for step in range(len(run.events)) for change in changes_at(run, step)]


def last_variables(function, *args):
    run = TraceRun(trace(function, *args), None)
    return run.snapshot(run.last).listings[0].items


@dataclass(slots=True)
class Node:
    cell: tuple
    visited: bool = False


@pytest.mark.parametrize(
    ("old", "change", "words"),
    [
        ([1, 1], lambda x: x.append(2), "added 2 to x"),
        ([1, 2, 3], lambda x: x.remove(2), "removed the item 2 from x"),
        ([1, 2, 3], lambda x: x.extend([4, 5]), "changed x to [1, 2, 3, 4, 5]"),
        ([2, 3, 4], lambda x: heapq.heappush(x, 1), "added 1 to x"),
        ([[0, 0], [0, 0]], lambda x: x[1].__setitem__(1, 7), "set x[1][1] to 7"),
        ([0] * 300, lambda x: x.__setitem__(0, False), "set x[0] to False"),
        ({1: 2}, lambda x: x.update(a=3), "set x['a'] to 3"),
        ({1: 2, 3: 4}, lambda x: x.pop(1), "removed the item 1 from x"),
        ({1}, lambda x: x.pop(), "removed the item 1 from x"),
        (np.zeros((2, 3), int), lambda x: x.put(5, 7), "set x[1][2] to 7"),
        (np.array([1, None]), lambda x: x.put(1, 7), "set x[1] to 7"),
        (SimpleNamespace(a=1), lambda x: setattr(x, "a", 2), "set x.a to 2"),
        (queue.Queue(), lambda x: x.put((1, 2)), "added (1, 2) to x"),
        ([Node((0, 0))], lambda x: setattr(x[0], "visited", True), "set x[0].visited to True"),
    ],
)
def test_a_change_in_words(old, change, words):
    assert changes(change, old) == [words]


def test_a_field_is_named_through_the_variable_that_the_line_uses():
    def visit(start):
        node = start
        node.visited = True

    assert changes(visit, Node((1, 1)))[1:] == ["set node.visited to True"]


def test_what_a_call_changes_is_not_credited_to_the_calling_line():
    def outer():
        seen, count = set(), 0

        def go():
            nonlocal count
            seen.add(1)
            count += 1

        go()
        return count

    assert changes(outer)[3:] == ["added 1 to seen", "set count to 1"]


def test_a_global_in_capitals_is_listed_if_it_changes():
    def note():
        global TOTAL
        FOUND.add(object())
        TOTAL = UNCHANGED["up"]

    assert [item.split()[0] for item in last_variables(note)] == ["FOUND", "TOTAL"]


def test_no_method_of_the_students_is_run():
    class Touchy(dict):
        def __hash__(self):
            return 1

        def __eq__(self, other):
            raise AssertionError

        __iter__ = values = __eq__

    def keep():
        slots = [None] * 300
        slots[0] = Touchy(a=1)
        seen = {slots[0]}
        return len(seen)

    assert changes(keep)[1:] == ["set slots[0] to {'a': 1}", "set seen to {{'a': 1}}"]


def test_lists_that_contain_each_other_can_be_stepped():
    def tangle():
        lists = [[] for _ in range(30)]
        for each in lists:
            each.extend(lists)
        return lists

    assert "tangle() returns [[[" in repr(step_through(trace(tangle)))


def test_a_large_array_is_not_kept_and_a_hoard_is_stopped(monkeypatch):
    def replace(hoard):
        for _ in range(3000):
            array = np.ones((500, 500))
            hoard.append(array)

    monkeypatch.setattr(tracing, "MEMORY", 50_000_000)
    run = TraceRun(trace(replace, []), None)
    assert "too much memory" in run.ending
    assert "array = <array of shape (500, 500)>" in run.snapshot(run.last).listings[0].items


def test_a_run_that_a_debugger_takes_over_says_so():
    def interrupted():
        sys.settrace(None)
        return 1

    assert "debugger" in trace(interrupted).ending


def test_an_error_with_a_note_is_still_named():
    def fail():
        error = ValueError("real")
        error.add_note("a note")
        raise error

    assert "ValueError: real" in trace(fail).ending
