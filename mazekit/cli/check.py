"""mazekit check"""

from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.cli.parsing import Commands, Options, add_command


def check(options: Options) -> int:
    """Run your saved notebooks from the top, and show the state of each exercise."""
    from mazekit.tutor.lessons.self_check.finding import notebooks_at, read_work
    from mazekit.tutor.lessons.self_check.report import best_results, report
    from mazekit.tutor.lessons.self_check.running import check_all

    usual = Path("my-lessons")
    paths = options.paths or [usual if usual.is_dir() else Path()]
    notebooks = [read_work(path) for path in notebooks_at(paths)]
    with_exercises = [work for work in notebooks if work.tasks]
    if not with_exercises:
        places = ", ".join(str(path.absolute()) for path in paths)
        raise MazekitError(f"{places} has no notebook with an exercise; name your lessons' folder")

    results = check_all(with_exercises)
    for line in report(results):
        print(line)
    states = {result.state for result in best_results(results)}
    if "failed" in states or (options.all and "not attempted" in states):
        return 1
    return 0


def declare(commands: Commands) -> None:
    add = add_command(commands, check)
    add(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="notebooks or folders (default: my-lessons, or else the current folder)",
    )
    add("--all", action="store_true", help="count an exercise that is not attempted as a failure")
