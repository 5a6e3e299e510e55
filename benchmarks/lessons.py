"""How long the lessons' cells take, with the solutions typed in and every guess made."""

from datetime import datetime
from statistics import median

import nbformat

from instructor import build
from instructor.execution import execute

RUNS = 3
PEER = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"


def seconds_of(cell):
    times = cell.metadata.execution
    began, ended = times["iopub.execute_input"], times["shell.execute_reply"]
    return (datetime.fromisoformat(ended) - datetime.fromisoformat(began)).total_seconds()


def cell_times(notebook):
    """The median time of each code cell, by its number. Each run has a new kernel."""
    times = {}
    for _ in range(RUNS):
        execute(notebook, record_timing=True)
        for number, cell in enumerate(notebook.cells):
            if "execution" in cell.metadata:
                times.setdefault(number, []).append(seconds_of(cell))
    return {number: median(seconds) for number, seconds in times.items()}


def measure():
    peer = cell_times(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(PEER)]))[0]
    yield f"the peer, a first plot in a new kernel: {peer:.2f} s"
    for source in build.sources():
        imports, *others = cell_times(build.with_solutions(source)).values()
        yield (
            f"{source.stem}: imports {imports:.2f} s ({imports / peer:.1f}x the peer); the slowest "
            f"of {len(others)} other cells {max(others):.2f} s ({max(others) / peer:.1f}x)"
        )
