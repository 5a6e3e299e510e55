"""mazekit build"""

from importlib.util import find_spec
from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.cli.parsing import Commands, Options, add_command


def build(options: Options) -> int:
    """Set a week's work from lessons: a handout, and the file that grades it."""
    if bool(options.week) == bool(options.source):
        raise MazekitError(
            "give either --week DIR, to set a week, or --source DIR, to edit a lesson"
        )
    if find_spec("jupytext") is None:
        raise MazekitError("this command needs jupytext; install it with: pip install jupytext")
    from mazekit.teach.building.sources import source_named, write_editable
    from mazekit.teach.building.week import build_week

    sources = [source_named(name) for name in options.lessons]
    if options.source:
        for source in sources:
            copy = write_editable(source, options.source)
            print(
                f"Edit {copy}, which has the solutions. Then run: mazekit build {copy} --week DIR"
            )
    else:
        print(*build_week(sources, options.exercises, options.week), sep="\n")
    return 0


def declare(commands: Commands) -> None:
    add = add_command(commands, build)
    add(
        "lessons",
        nargs="+",
        type=Path,
        metavar="LESSON",
        help="a bundled lesson's number, a notebook, or a .py file in cells",
    )
    add("--week", type=Path, metavar="DIR", help="a new folder for the week")
    add(
        "--source", type=Path, metavar="DIR", help="write the lesson's editable source here instead"
    )
    add("--exercises", type=Path, metavar="FILE", help="the file that defines your own exercises")
