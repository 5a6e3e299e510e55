"""mazekit grade"""

import os
import signal
import sys
from pathlib import Path

from mazekit.base.errors import require_int, require_number
from mazekit.cli.parsing import Commands, Options, add_command


def grade(options: Options) -> int:
    """Grade a course site's download. This runs the students' code, and is no sandbox."""
    from mazekit.lessons.marking.assignment import load_assignment
    from mazekit.teach.grading import batch
    from mazekit.teach.sites.roster import read_roster

    seconds = require_number(options.timeout, "--timeout", 0.1, 3600)
    settings = batch.Settings(
        seconds, require_int(options.jobs, "--jobs", 1, 256), options.show_hidden
    )
    assignment = load_assignment(options.exercises, options.lessons)
    roster = read_roster(options.roster, options.encoding) if options.roster else None
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        reports, notes, out = batch.grade(
            options.download, assignment, roster, options.out, settings
        )
    except KeyboardInterrupt as stop:
        print(str(stop) or "Interrupted. Run the same command again to continue.", file=sys.stderr)
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)
    for note in notes:
        print(f"Note: {printable(note)}")
    print(f"Graded {len(reports)}: see {out / 'class.html'} and {out / 'grades.csv'}.")
    if roster:
        print(f"The marks for the course site are in {out / 'gradebook.csv'}.")
    print(f"The students' pages are in {out / 'feedback'}.")
    return 0


def printable(text: str) -> str:
    """Students name their own files, and a terminal would obey some characters."""
    text = "".join(character if character.isprintable() else " " for character in text)
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, errors="backslashreplace").decode(encoding)


def declare(commands: Commands) -> None:
    add = add_command(commands, grade)
    add("download", type=Path, help="a course site's zip, or a folder of submissions")
    add("--roster", type=Path, metavar="FILE", help="the class list, to be given the marks")
    add("--encoding", metavar="NAME", help="the roster's encoding (default: guessed)")
    add("--out", type=Path, help="the folder for the results (default: grades)")
    add("--lessons", nargs="+", default=[], metavar="LESSON", help="by number (default: all)")
    add("--exercises", type=Path, metavar="FILE", help="a week's exercises.py, or your own")
    add("--show-hidden", action="store_true", help="show students a hidden case that they failed")
    add("--timeout", type=float, default=20, help="seconds for one statement (default: 20)")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="students at a time")
