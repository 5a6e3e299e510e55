"""mazekit maze, solve and verify"""

import argparse
import re
import sys
from dataclasses import replace
from statistics import mean

from mazekit.base.cells import Cell, Route
from mazekit.base.errors import MazekitError, require_int
from mazekit.base.files import read_stream
from mazekit.base.pcg import MAX_SEED
from mazekit.base.symbols import FLOOR
from mazekit.base.words import counted
from mazekit.cli.parsing import AddOption, Commands, Options, add_command
from mazekit.maps.recognising.files import decode_map
from mazekit.maps.recognising.formats import FORMATS
from mazekit.maze.breadth_first import distances
from mazekit.maze.generating import GENERATORS
from mazekit.maze.model import EXITS, Maze
from mazekit.maze.queries import flaw_in, shortest_path


def maze(options: Options) -> int:
    """Print a maze, or write it as a PNG for a handout."""
    made = generated(options, options.seed)
    path = shortest_path(made) if options.solution else None
    if options.png:
        from mazekit.ui.draw.pictures import for_print

        for_print(made, path or [], low_ink=options.low_ink).save(options.png)
    else:
        print(with_path(made, path) if path else made)
    if options.seed is None:
        print(f"seed {made.seed}", file=sys.stderr)
    return 0


def solve(options: Options) -> int:
    """Find a shortest path through a map file."""
    try:
        found = loaded(options)
    except MazekitError as error:
        raise MazekitError(with_flags(str(error))) from None
    for note in found.notes:
        print(with_flags(note), file=sys.stderr)
    if (path := shortest_path(found)) is None:
        print(f"no path from {found.start} to {found.exit}")
        return 1
    print(with_path(found, path), " ".join(map(str, path)), sep="\n")
    print(counted(len(path) - 1, "step"))
    return 0


def verify(options: Options) -> int:
    """Check that a range of seeds gives perfect, solvable mazes."""
    from tqdm import tqdm

    first = require_int(options.first, "--first", 0, MAX_SEED)
    count = require_int(options.seeds, "--seeds", 1, min(10**7, MAX_SEED - first + 1))
    generated(options, first)  # so that a bad size is refused before the bar appears
    lengths, depths = [], []
    for seed in tqdm(range(first, first + count), "Verifying", unit="maze"):
        if flaw := flaw_in(made := generated(options, seed)):
            tqdm.write(f"seed {seed}: {flaw}")
        else:
            steps = distances(made.start, made.neighbours)
            lengths.append(steps[made.exit])
            depths.append(max(steps.values()) // 2 + 1)
    print(f"{len(lengths)} of {count} mazes are perfect and solvable")
    for name, values in (("steps to the exit", lengths), ("depth in rooms", depths)):
        if values:
            print(f"{name}: least {min(values)}, mean {mean(values):.1f}, most {max(values)}")
    return 0 if len(lengths) == count else 1


def generated(options: Options, seed: int | None) -> Maze:
    size = options.rows, options.cols
    return Maze.generate(*size, seed=seed, algorithm=options.algorithm, exit=options.exit)


def loaded(options: Options) -> Maze:
    given = {name: vars(options)[name] for name in ("format", "wall", "start", "exit")}
    if options.file != "-":
        return Maze.load(options.file, encoding=options.encoding, **given)
    if sys.stdin is None:
        raise MazekitError("there is no standard input; name a file")
    text, notes = decode_map(read_stream(sys.stdin.buffer), options.encoding)
    found = Maze.from_text(text, **given)
    return replace(found, notes=(*found.notes, *notes))


def with_flags(advice: str) -> str:
    """The reader names Python's arguments, such as wall='0', where we have --wall '0'."""
    advice = re.sub(r"\b(format|wall|start|exit)=(?=['(])", r"--\1 ", advice)
    advice = re.sub(r"\b(wall|encoding)=", r"--\1", advice)
    return advice.replace("(row, col)", "ROW,COL")


def with_path(maze: Maze, path: Route) -> str:
    """The maze as text, with a star on each plain cell of the path."""
    rows = [list(row) for row in maze.to_text().splitlines()]
    for row, col in path:
        rows[row][col] = rows[row][col].replace(FLOOR, "*")
    return "\n".join(map("".join, rows))


def cell(text: str) -> Cell:
    try:
        row, col = map(int, text.strip("()").split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"write a cell as ROW,COL; got {text!r}") from None
    return row, col


def shape(add: AddOption) -> None:
    add("rows", nargs="?", type=int, default=21, help="counting walls (default: 21)")
    add("cols", nargs="?", type=int, help="default: as many as rows")
    add("--algorithm", choices=GENERATORS, default="backtracker")
    add("--exit", choices=EXITS, default="corner")


def declare(commands: Commands) -> None:
    shape(add := add_command(commands, maze))
    add("--seed", type=int, help="default: a fresh one, which is reported")
    add("--solution", action="store_true", help="mark the shortest path")
    add("--png", metavar="FILE", help="write a picture (.png, .jpg, .gif or .pdf) instead")
    add("--low-ink", action="store_true", help="with --png: thin black lines, for a worksheet")

    add = add_command(commands, solve)
    add("file", help="a map, or - for standard input")
    add("--format", choices=FORMATS, help="default: recognised from the text")
    add("--wall", metavar="SYMBOLS", help="what stands for a wall; all else is open")
    add("--encoding", metavar="NAME", help="the file's encoding (default: guessed)")
    add("--start", type=cell, metavar="ROW,COL")
    add("--exit", type=cell, metavar="ROW,COL")

    shape(add := add_command(commands, verify))
    add("--seeds", type=int, default=100, help="how many seeds (default: 100)")
    add("--first", type=int, default=0, help="the first seed (default: 0)")
