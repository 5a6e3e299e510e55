"""Saving a stepper as a GIF and as a page, beside matplotlib's animation of the same carving.

Each is measured in a process of its own, so that its peak memory is its own.
"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.growth import peak_megabytes
from benchmarks.searches import with_lists
from mazekit import Carve, Maze, carve_steps, step_through, trace


def carving_gif(folder):
    stepper = step_through(carve_steps(21, seed=1))
    return lambda: stepper.save(folder / "run.gif")


def traced_page(folder):
    stepper = step_through(trace(with_lists, Maze.generate(201, seed=1).to_text().splitlines()))
    return lambda: stepper.save(folder / "run.html")


def matplotlib_gif(folder):
    """The peer draws the board alone, with no code, stack or sentence."""
    from matplotlib.animation import FuncAnimation
    from matplotlib.figure import Figure

    grid = [[0] * 21 for _ in range(21)]
    figure = Figure(figsize=(8.8, 4.5))
    image = figure.subplots().imshow(grid, vmin=0, vmax=1)

    def draw(step):
        if isinstance(step, Carve):
            grid[step.cell[0]][step.cell[1]] = 1
        image.set_data(grid)

    animation = FuncAnimation(figure, draw, list(carve_steps(21, seed=1)))
    return lambda: animation.save(folder / "run.gif", writer="pillow")


CASES = {
    "a GIF of carve_steps(21)": carving_gif,
    "matplotlib's GIF of the same steps": matplotlib_gif,
    "the page of a traced BFS in a 201 x 201 maze": traced_page,
}


def measure():
    for name in CASES:
        command = [sys.executable, "-m", "benchmarks.saving", name]
        yield subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        start = time.process_time()
        save = CASES[sys.argv[1]](Path(folder))
        recorded = time.process_time()
        save()
        seconds = time.process_time() - recorded
    megabytes = peak_megabytes()
    print(
        f"{sys.argv[1]}: saved in {seconds:.1f} s, after {recorded - start:.1f} s of recording; "
        f"the process peaked at {megabytes:.0f} MB"
    )
