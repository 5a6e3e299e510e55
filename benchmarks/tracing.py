"""Recording a search, beside snoop; and opening and seeking in the run."""

import gc
import io
import time
import tracemalloc
from statistics import median

import snoop

from benchmarks.searches import SEARCHES
from mazekit import PCG32, Maze, step_through, trace


def timed(work, *args):
    gc.collect()
    start = time.process_time()
    result = work(*args)
    return time.process_time() - start, result


def megabytes(work, *args):
    tracemalloc.start()
    kept = work(*args)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / 1e6 if kept else 0


def with_snoop(search, grid):
    output = io.StringIO()
    snoop.Config(out=output, color=False).snoop(search)(grid)
    return output


def measure():
    for name, (search, make_grid) in SEARCHES.items():
        for size in (21, 67):
            lines = Maze.generate(size, seed=1).to_text().splitlines()
            ours = median(timed(trace, search, make_grid(lines))[0] for _ in range(3))
            theirs = median(timed(with_snoop, search, make_grid(lines))[0] for _ in range(3))
            opening, stepper = timed(step_through, trace(search, make_grid(lines)))
            steps = PCG32(1).shuffled(range(len(stepper)))[:30]
            seeks = [1000 * timed(stepper._seek, step)[0] for step in steps]
            yield (
                f"BFS with {name}, {size} x {size}, {len(stepper)} steps: {ours:.2f} s, or "
                f"{1e6 * ours / len(stepper):.0f} µs a step; snoop takes {theirs / ours:.1f} times "
                f"as long; {megabytes(trace, search, make_grid(lines)):.0f} MB; opens in "
                f"{opening:.2f} s; a step at random in {median(seeks):.0f} ms"
            )
            del stepper
