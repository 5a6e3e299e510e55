"""mazekit grade"""

import os
import signal
import sys
from argparse import BooleanOptionalAction
from pathlib import Path
from typing import TYPE_CHECKING

from mazekit.base.errors import MazekitError, require_int, require_number
from mazekit.base.words import counted
from mazekit.cli.parsing import Commands, Options, add_command

if TYPE_CHECKING:
    from mazekit.teach.grading.results import Results


def grade(options: Options) -> int:
    """Grade a course site's download. This runs the students' code, and is no sandbox."""
    from mazekit.teach.grading.run import Request, run

    if not options.download and not options.update:
        raise MazekitError(
            "nothing to grade; name a download, or give --update a folder of results"
        )
    if options.update and options.out:
        raise MazekitError("--update writes to its own folder; leave out --out")
    if options.timeout is not None:
        require_number(options.timeout, "--timeout", 0.1, 3600)
    require_int(options.jobs, "--jobs", 1, 256)
    request = Request(**{name: getattr(options, name) for name in Request._fields})
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        results, out, submissions_run = run(request)
    except KeyboardInterrupt as stop:
        print(str(stop) or "Interrupted. Run the same command again to continue.", file=sys.stderr)
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)
    summarise(results, out, submissions_run)
    return 0


def summarise(results: "Results", out: Path, submissions_run: int) -> None:
    for note in results.notes:
        print(f"Note: {printable(note)}")
    graded = counted(submissions_run, "submission")
    print(f"Graded {graded}: see {out / 'class.html'} and {out / 'grades.csv'}.")
    print(f"The students' pages are in {out / 'feedback'}.")
    if on_roster := [each for each in results.standings if each.person]:
        absent = sum(each.is_absent for each in on_roster)
        unmarked = sum(each.total is None for each in on_roster)
        print(f"The marks are in {out / 'gradebook.csv'}, under {printable(results.column)}.")
        print(
            f"Of {len(on_roster)} on the roster, {absent} got 0 for handing in nothing, and "
            f"{unmarked} got no mark."
        )
    print(f"To add late work, or to apply {out / 'adjustments.csv'}, use --update {out}")


def printable(text: str) -> str:
    """Students name their own files, and a terminal would obey some characters."""
    return "".join(character if character.isprintable() else " " for character in text)


def declare(commands: Commands) -> None:
    add = add_command(commands, grade)
    add("download", nargs="?", type=Path, help="a course site's zip, or a folder of submissions")
    add("--roster", type=Path, metavar="FILE", help="the class list, to be given the marks")
    add("--encoding", metavar="NAME", help="the roster's encoding (default: guessed)")
    add("--column", metavar="TITLE", help="the roster's column to fill (default: a new one)")
    add("--out", type=Path, help="the folder for the results (default: grades)")
    add("--update", type=Path, metavar="DIR", help="add to earlier results, with their options")
    add("--lessons", nargs="+", default=[], metavar="LESSON", help="by number (default: all)")
    add("--exercises", type=Path, metavar="FILE", help="a week's exercises.py, or your own")
    add(
        "--show-hidden",
        action=BooleanOptionalAction,
        help="show students a hidden case that they failed",
    )
    add("--timeout", type=float, help="seconds for one statement (default: 20)")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="students at a time")
