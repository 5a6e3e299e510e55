"""Each thing that a user waits for, on a small and a large input, by the wall clock."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from jupyter_client.manager import start_new_kernel

from instructor import build

SEARCH = """
from collections import deque
def maze_distances(maze):
    distance, frontier = {maze.start: 0}, deque([maze.start])
    while frontier:
        cell = frontier.popleft()
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance
"""
CELLS = {
    "the first cell": "from mazekit import *",
    "a small maze to play": "play(Maze.generate(13, 17, seed=77))",
    "a large maze to play": "play(Maze.generate(199, 173, seed=77))",
    "a large board to play": "play(Board.deal(12, 18, 20, seed=77))",
    "a small check": "check('count_steps', len)",
    "a large check": SEARCH + "check('maze_distances', maze_distances)",
    "a small trace": "step_through(trace(maze_distances, Maze.generate(9, 13, seed=77)))",
    "a large trace": "step_through(trace(maze_distances, Maze.generate(71, 93, seed=77)))",
    "a large carving to step": "step_through(carve_steps(93, 111, seed=77))",
}


def timed(work, *args, **options):
    start = time.perf_counter()
    work(*args, **options)
    return f"{time.perf_counter() - start:.2f} s"


def in_a_kernel():
    manager, client = start_new_kernel()

    def run(code):
        reply = client.execute_interactive(code, output_hook=lambda message: None)
        assert reply["content"]["status"] == "ok", reply["content"]

    yield f"the peer, importing ipycanvas in a new kernel: {timed(run, 'import ipycanvas')}"
    manager.restart_kernel()
    client.wait_for_ready()
    for name, code in CELLS.items():
        yield f"{name}: {timed(run, code)}"
    manager.shutdown_kernel()


def command(*arguments):
    line = [sys.executable, "-m", "mazekit", *map(str, arguments)]
    return timed(subprocess.run, line, check=True, capture_output=True)


def on_the_command_line(folder):
    for numbers in (["1"], ["0", "1", "2", "3", "4", "5", "7"]):
        name = f"lessons {' '.join(numbers)}"
        student = folder / name / "class" / "ann"
        student.mkdir(parents=True)
        for number in numbers:
            source = build.sources()[int(number)]
            nbformat.write(build.with_solutions(source), student / f"{source.stem}.ipynb")
        yield f"mazekit check, {name}: {command('check', student)}"
        week = folder / name / "week"
        yield f"mazekit build, {name}: {command('build', *numbers, '--week', week)}"
        options = ["--lessons", *numbers, "--out", folder / name / "grades"]
        yield f"mazekit grade, one student, {name}: {command('grade', student.parent, *options)}"


def measure():
    yield from in_a_kernel()
    with tempfile.TemporaryDirectory() as folder:
        yield from on_the_command_line(Path(folder))
