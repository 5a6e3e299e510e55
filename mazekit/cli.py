"""The command line. Exit status: 0, 1 for no path or a failed check, 2 for bad input."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean

from mazekit import __version__
from mazekit.base.cells import Cell, Route
from mazekit.base.errors import MazekitError, number, whole
from mazekit.base.files import read_stream
from mazekit.base.pcg import MAX_SEED
from mazekit.course import handout
from mazekit.maze.formats import FORMATS
from mazekit.maze.generate import CARVERS, EXITS
from mazekit.maze.grid import FLOOR, Maze
from mazekit.maze.search import distances, shortest_path
from mazekit.maze.verifying import flaw_in

Options = argparse.Namespace

LAB_OPTIONS = ("-h", "--help", "--copy-only", "--fresh")
JUPYTER_FLAGS = ("--no-browser", "--allow-root", "--debug", "--autoreload", "--core-mode", "-y")


def lab(options: Options) -> int:
    """Copy the lessons to your own folder, and open JupyterLab there."""
    folder, names = options.folder, list(options.fresh or [])
    if folder is None and names and Path(names[-1]).is_dir():  # as in `lab --fresh DIR`
        folder = Path(names.pop())
    folder, asked = folder or Path("my-lessons"), list(map(handout.lesson_named, names))
    copied = handout.hand_out(folder)
    first = folder / handout.lessons()[0].name
    print(f"Your lessons are in {folder}: {len(copied)} copied, and none overwritten.")
    if options.fresh is not None:
        for lesson in asked or handout.changed_lessons(folder):
            print(f"A clean copy is in {(first := handout.fresh_copy(lesson, folder))}.")
    if options.copy_only:
        return 0
    sys.stdout.flush()
    landing = f"--LabApp.default_url=/lab/tree/{first.name}"
    command = [sys.executable, "-P", "-m", "jupyterlab", landing, *options.for_jupyter]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"
    os.environ["PATH"] = path  # so that `!pip` in a notebook means this Python's
    os.chdir(folder)
    if sys.platform != "win32":
        os.execv(sys.executable, command)  # Ctrl+C and signals then go straight to Jupyter
    return subprocess.call(command)


def maze(options: Options) -> int:
    """Print a maze, or write it as a PNG for a handout."""
    made = generated(options, options.seed)
    path = shortest_path(made) if options.solution else None
    if options.png:
        from mazekit.draw.pictures import for_print

        for_print(made, path or []).save(options.png)
    else:
        print(with_path(made, path) if path else made)
    if options.seed is None:
        print(f"seed {made.seed}", file=sys.stderr)
    return 0


def solve(options: Options) -> int:
    """Find a shortest path through a map file."""
    given = {"format": options.format, "start": options.start, "exit": options.exit}
    if options.file == "-":
        found = Maze.from_text(read_stream(sys.stdin.buffer), **given)
    else:
        found = Maze.load(options.file, **given)
    for note in found.notes:
        print(note, file=sys.stderr)
    if (path := shortest_path(found)) is None:
        print(f"no path from {found.start} to {found.exit}")
        return 1
    print(with_path(found, path), " ".join(map(str, path)), sep="\n")
    print(f"{len(path) - 1} step{'s' * (len(path) != 2)}")
    return 0


def verify(options: Options) -> int:
    """Check that a range of seeds gives perfect, solvable mazes."""
    from tqdm import tqdm

    first = whole(options.first, "--first", 0, MAX_SEED)
    count = whole(options.seeds, "--seeds", 1, min(10**7, MAX_SEED - first + 1))
    generated(options, first)  # so that a bad size is refused before the bar appears
    lengths, depths = [], []
    for seed in tqdm(range(first, first + count), "Verifying", unit="maze"):
        if flaw := flaw_in(made := generated(options, seed)):
            tqdm.write(f"seed {seed}: {flaw}")
        else:
            steps = distances(made)
            lengths.append(steps[made.exit])
            depths.append(max(steps.values()) // 2 + 1)
    print(f"{len(lengths)} of {count} mazes are perfect and solvable")
    for name, values in (("steps to the exit", lengths), ("depth in rooms", depths)):
        if values:
            print(f"{name}: least {min(values)}, mean {mean(values):.1f}, most {max(values)}")
    return 0 if len(lengths) == count else 1


def grade(options: Options) -> int:
    """Grade a folder of submissions. This runs the students' code, and is no sandbox."""
    from mazekit.course.grading import batch

    limits = number(options.timeout, "--timeout", 0.1, 3600), whole(options.jobs, "--jobs", 1, 256)
    reports, out = batch.grade(
        options.folder, options.out, options.lessons, options.exercises, *limits
    )
    print(f"Graded {len(reports)}: see {out / 'grades.csv'}, and the pages in {out / 'feedback'}.")
    return 0


def generated(options: Options, seed: int | None) -> Maze:
    size = options.rows, options.cols
    return Maze.generate(*size, seed=seed, algorithm=options.algorithm, exit=options.exit)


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


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="mazekit", description=__doc__, allow_abbrev=False)
    top.add_argument("--version", action="version", version=f"mazekit {__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[Options], int], epilog: str = "") -> Callable[..., object]:
        texts = {"help": run.__doc__, "description": run.__doc__, "epilog": epilog}
        made = commands.add_parser(run.__name__, allow_abbrev=False, **texts)  # type: ignore[arg-type]
        made.set_defaults(run=run)
        return made.add_argument

    def shape(add: Callable[..., object]) -> None:
        add("rows", nargs="?", type=int, default=21, help="counting walls (default: 21)")
        add("cols", nargs="?", type=int, help="default: as many as rows")
        add("--algorithm", choices=CARVERS, default="backtracker")
        add("--exit", choices=EXITS, default="corner")

    add = command(lab, "Other options go on to JupyterLab, such as --no-browser or --port=8890.")
    add("folder", nargs="?", type=Path, help="default: my-lessons")
    add("--copy-only", action="store_true", help="stop after the copy")
    add("--fresh", nargs="*", metavar="LESSON", help="add a clean copy (default: of each changed)")

    shape(add := command(maze))
    add("--seed", type=int, help="default: a fresh one, which is reported")
    add("--solution", action="store_true", help="mark the shortest path")
    add("--png", metavar="FILE", help="write a picture, and print nothing")

    add = command(solve)
    add("file", help="a map, or - for standard input")
    add("--format", choices=FORMATS, help="default: recognised from the text")
    add("--start", type=cell, metavar="ROW,COL")
    add("--exit", type=cell, metavar="ROW,COL")

    shape(add := command(verify))
    add("--seeds", type=int, default=100, help="how many seeds (default: 100)")
    add("--first", type=int, default=0, help="the first seed (default: 0)")

    add = command(grade)
    add("folder", type=Path, help="a folder for each student, or a course site's download")
    add("--out", type=Path, help="the folder for the results (default: grades)")
    add("--lessons", nargs="+", default=[], metavar="LESSON", help="by number (default: all)")
    add("--exercises", type=Path, metavar="FILE", help="a Python file of your own exercises")
    add("--timeout", type=float, default=20, help="seconds for one cell (default: 20)")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="students at a time")
    return top


def parse(arguments: Sequence[str]) -> Options:
    """The options. For `lab`, an unknown option goes to Jupyter, with a value that follows it."""
    ours, for_jupyter = list(arguments), list[str]()
    if ours[:1] == ["lab"]:
        ours, takes_value = ["lab"], False
        for word in arguments[1:]:
            is_option = word.startswith("-")
            theirs = word.partition("=")[0] not in LAB_OPTIONS if is_option else takes_value
            (for_jupyter if theirs else ours).append(word)
            takes_value = is_option and theirs and "=" not in word and word not in JUPYTER_FLAGS
    return parser().parse_args(ours, Options(for_jupyter=for_jupyter))


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except MazekitError as error:
        print(f"mazekit: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader has had enough, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
