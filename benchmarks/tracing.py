"""Recording a plain function, beside a tracer that copies its variables; and seeking in the run."""

import copy
import sys
import time
import tracemalloc
from collections import deque
from statistics import median

from mazekit import PCG32, Maze, trace
from mazekit.stepper.paint.trace_run import TraceRun
from mazekit.stepper.view.panes import RunLayout


def distances(maze):
    distance = {maze.start: 0}
    frontier = deque([maze.start])
    while frontier:
        cell = frontier.popleft()
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance


def count_routes(maze, cell, on_route):
    if cell == maze.exit:
        return 1
    on_route.add(cell)
    total = 0
    for ahead in maze.neighbours(cell):
        if ahead not in on_route:
            total += count_routes(maze, ahead, on_route)
    on_route.remove(cell)
    return total


def copying(function, *args):
    """The peer: a shallow copy of each variable before each line."""
    copies = []

    def follow(frame, event, _):
        copies.append({name: copy.copy(value) for name, value in frame.f_locals.items()})
        return follow

    sys.settrace(lambda frame, *_: follow if frame.f_code is function.__code__ else None)
    function(*args)
    sys.settrace(None)
    return copies


def timed(work, *args):
    start = time.process_time()
    result = work(*args)
    return time.process_time() - start, result


def megabytes(work, *args):
    tracemalloc.start()
    kept = work(*args)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / 1e6 if kept else 0


def seek(layout, step):
    return layout.panes(layout.run.snapshot(step))


def opened(recorded):
    """As in the widget, step 0 is shown before anyone can seek."""
    layout = RunLayout(TraceRun(recorded, None), 1)
    seek(layout, 0)
    return layout


def measure():
    room = Maze.from_text("S...\n....\n....\n...E")
    cases = {
        "BFS in a 67 x 67 maze": (distances, Maze.generate(67, seed=1)),
        "routes in a 4 x 4 room": (count_routes, room, room.start, set()),
    }
    for name, call in cases.items():
        seconds, recorded = timed(trace, *call)
        setting_up, layout = timed(opened, recorded)
        run = layout.run
        steps = [*PCG32(1).shuffled(range(run.last))[:100], 0, run.last, 0]
        seeks = [1000 * timed(seek, layout, step)[0] for step in steps]
        yield (
            f"trace of {name}, {run.last} steps: {seconds + setting_up:.2f} s and "
            f"{megabytes(trace, *call):.0f} MB (copying: {timed(copying, *call)[0]:.2f} s and "
            f"{megabytes(copying, *call):.0f} MB); a step at random in {median(seeks):.0f} ms, "
            f"worst {max(seeks):.0f} ms"
        )
