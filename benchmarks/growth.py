"""Time and memory at the usual size, at ten times its cells, and at the limit."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median

from mazekit import Board, Maze, shortest_path, solve_board

MAZES = [(41, 41), (129, 129), (2001, 2001)]
BOARDS = [(9, 16), (36, 40), (64, 64)]


def generating(algorithm, rows, cols, seed):
    return partial(Maze.generate, rows, cols, seed=seed, algorithm=algorithm)


def searching(symbol, rows, cols, seed):
    """The exit is walled off, so that the search covers the whole maze."""
    walls = dict.fromkeys([(rows - 3, cols - 2), (rows - 2, cols - 3)], "#")
    maze = Maze.generate(rows, cols, seed=seed).with_symbols(walls | {(0, 0): symbol})
    return partial(shortest_path, maze)


def dealing(rows, cols, seed):
    return partial(Board.deal, rows, cols, 36, seed=seed)


def solving(clearable, rows, cols, seed):
    return partial(solve_board, Board.deal(rows, cols, 36, seed=seed, clearable=clearable))


WORK = {
    **{
        f"generate, {name}": (partial(generating, name), MAZES)
        for name in ("backtracker", "prim", "kruskal", "wilson")
    },
    "shortest path": (partial(searching, "#"), MAZES),
    "shortest path, with a trap": (partial(searching, "!"), MAZES),
    "deal": (dealing, BOARDS),
    "solve a deal": (partial(solving, True), BOARDS),
    "solve a plain shuffle": (partial(solving, False), BOARDS),
}


def cost(prepare, size, seeds):
    """The median and worst seconds, and the peak megabytes of the process, which must be fresh."""
    seconds = []
    for seed in range(1, seeds + 1):
        work, began = prepare(*size, seed), time.process_time()
        work()
        seconds.append(time.process_time() - began)
    return median(seconds), max(seconds), peak_megabytes()


def peak_megabytes():
    """getrusage would include the peak of the process that started this one."""
    with open("/proc/self/status") as status:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    return peak / 1024


def measure():
    for name, (prepare, sizes) in WORK.items():
        usual = None
        for size, seeds in zip(sizes, (21, 3, 1), strict=True):
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                seconds, worst, megabytes = pool.submit(cost, prepare, size, seeds).result()
            usual = usual or seconds
            yield (
                f"{name}, {size[0]} x {size[1]}: {seconds:.3g} s ({seconds / usual:.0f} times the "
                f"usual size), {worst:.3g} s at worst, {megabytes:.0f} MB"
            )
