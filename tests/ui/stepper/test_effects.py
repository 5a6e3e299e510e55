"""Looking only at what a statement can change records the same as looking at everything."""

import random

import pytest

from mazekit import step_through, trace
from mazekit.ui.running.wording import in_words
from mazekit.ui.stepper.record import tracing
from mazekit.ui.stepper.record.history import values_at
from tests.tutor.lessons import run_cell

SETTING = """
import heapq, random
import numpy as np
from collections import OrderedDict, defaultdict, deque
from functools import partial

class Node:
    def __init__(self, items):
        self.items, self.count = items, 0
    def grow(self, n):
        self.items.append(n)
        return self.items
    @property
    def counted(self):
        self.count += 1
        return self.items

def change(items, n):
    items.append(n)
    return n

def rotate(grid):
    grid.insert(0, grid.pop())
    return 0

def produce(items):
    items[0] = yield 1
    items.append((yield 2))
    yield 3

def program(n):
    grid = [[1, 2], [3, 4], [5, 6]]
    row, other = grid[0], [7]
    node, table, queue = Node(row), {"a": other}, deque([other])
    groups, recent = defaultdict(list), OrderedDict(x=1, y=2)
    array, seen, rng = np.zeros((2, 2)), set(), random.Random(1)
"""
STATEMENTS = """
row = grid[n % 3]
row, other = other, row
n += 1
row[0] = n
row += [n]
grid[n % 3][-1] += 1
grid[0][0], grid[1][0] = grid[1][0], n
grid[n % 3] = grid[0]
grid[1] = [n, n]
grid[rotate(grid)][0] = n + 50
grid[0][0] = rotate(grid)
grid.append([8]); grid[-1][0] = grid.pop()[0] + n
grid.reverse()
row = grid[2]; row.append(n)
for row in grid: row.append(n)
[each.append(n) for each in grid]
[row.append(1) for row in grid]
list(map(rng.shuffle, grid))
list(map(seen.add, range(n % 7)))
any(seen.add(k) for k in row)
later = lambda: other.append(n)
later = partial(heapq.heappush, row, n)
later = lambda items=row: items.append(n)
later() if "later" in locals() else None
push = other.append; push(n)
lazy = map(row.append, range(3)); first, = [next(lazy)]
heapq.heappush(row, n)
heapq.heappush(table["a"], n)
rng.shuffle(grid)
change(other, change(row, n))
row.append(change(grid[1], n))
node.items = other
node.items[0] = n
node.grow(n).append(n)
node.counted.append(n)
setattr(node, "count", n)
table.setdefault(n % 2, []).append(n)
table["a"].append(n)
table[n % 2] = row
queue.appendleft(row)
queue[0].append(n)
groups[n % 4]
groups[n % 3].append(n)
recent.move_to_end("xy"[n % 2])
array[n % 2][1] = n
array[0, 0] += 1
array += 1
np.add(array, 1, out=array)
view = array[1]; view[0] = n
source = produce(other); next(source); source.send(n); source.send(n)
del grid[0][1:]
seen |= {n}
max([n], key=other.append)
fields = vars(node); fields["count"] = n + 9
""".strip().splitlines()


def recorded(program):
    events = trace(program, 0).events
    return [repr_of(values_at(each.variables, step)) for step, each in enumerate(events)]


def repr_of(values):
    return {name: in_words(value, 10_000) for name, value in values.items()}


@pytest.mark.parametrize("seed", range(150))
def test_the_fast_recording_equals_a_plain_one(seed, monkeypatch):
    rng, names = random.Random(seed), {"__name__": "__main__"}
    lines = [STATEMENTS[seed % len(STATEMENTS)], *rng.choices(STATEMENTS, k=8)]
    run_cell(SETTING + "".join(f"    {line}\n" for line in lines), names)
    fast = recorded(names["program"])
    monkeypatch.setattr(tracing, "objects_changed_by", lambda *_: None)
    assert fast == recorded(names["program"]), lines
    assert not trace(names["program"], 0).ending


def test_the_work_of_recording_a_step_does_not_grow_with_the_grid(monkeypatch):
    def fill(grid):
        for row in range(10):
            for col in range(10):
                grid[row][col] = row + col

    heaps = []
    monkeypatch.setattr(
        tracing, "Heap", lambda *args, Heap=tracing.Heap: heaps.append(Heap(*args)) or heaps[-1]
    )
    trace(fill, [[0] * 100 for _ in range(100)])
    assert heaps[0].work < 4 * 100 * 200  # one look at the grid, and one at a row for each change


def test_a_count_and_not_the_clock_ends_a_run_that_is_slow_to_follow(monkeypatch):
    def churn(items):
        push = items.append
        while True:
            push(items.pop())

    monkeypatch.setattr(tracing, "MAX_ITEMS_LOOKED_AT", 1_000_000)
    texts = {repr(step_through(trace(churn, [0] * 5000))) for _ in range(2)}
    assert len(texts) == 1 and "too large to follow" in texts.pop()
