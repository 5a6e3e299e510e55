"""mazekit lab"""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from mazekit.cli.parsing import Commands, Options, add_command
from mazekit.tutor.lessons import handout

LAB_OPTIONS = ("-h", "--help", "--copy-only", "--fresh")
JUPYTER_FLAGS = ("--no-browser", "--allow-root", "--debug", "--autoreload", "--core-mode", "-y")


def lab(options: Options) -> int:
    """Copy the lessons to your own folder, and open JupyterLab there."""
    folder, names = options.folder, list(options.fresh or [])
    if folder is None and names and Path(names[-1]).is_dir():  # as in `lab --fresh DIR`
        folder = Path(names.pop())
    folder = folder or usual_folder()
    asked = [handout.lesson_named(name) for name in names]
    copied = handout.hand_out(folder)
    print(f"Your lessons are in {folder.absolute()}: {len(copied)} copied, and none overwritten.")
    fresh = []
    if options.fresh is not None:
        fresh = handout.fresh_copies(asked or handout.changed_lessons(folder), folder)
    for copy in fresh:
        print(f"A clean copy is in {copy}.")
    if newer := handout.newer_lessons(folder):
        numbers = " ".join(str(int(lesson.name[:2])) for lesson in newer)
        print(f"There is a newer edition of {', '.join(lesson.stem for lesson in newer)}.")
        print(f"For new copies beside your own, run this command again with: --fresh {numbers}")
    if options.copy_only:
        return 0
    first = fresh[0] if fresh else handout.last_worked_on(folder)
    return open_in_jupyter(first.absolute(), options.for_jupyter)


def usual_folder() -> Path:
    """my-lessons, unless we are among the lessons already, as in Jupyter's own terminal."""
    usual, first = Path("my-lessons"), handout.lessons()[0]
    among_copies = Path(first.name).exists() and not first.samefile(first.name)
    return (
        Path()
        if handout.weeks_notebooks(Path()) or (among_copies and not usual.exists())
        else usual
    )


def jupyter_options(notebook: Path, given: Sequence[str]) -> list[str]:
    """What opens a notebook in its folder. It overrides Jupyter's files, but no given option."""
    ours = {
        "--LabApp.default_url": f"/lab/tree/{quote(notebook.name)}",
        "--ServerApp.root_dir": notebook.parent,
        "--FileContentsManager.root_dir": notebook.parent,
        "--FileContentsManager.preferred_dir": notebook.parent,
    }
    named = {word.partition("=")[0] for word in given}
    if any(name.endswith(("root_dir", "notebook_dir", "notebook-dir")) for name in named):
        return list(given)
    return [*(f"{name}={value}" for name, value in ours.items() if name not in named), *given]


def open_in_jupyter(notebook: Path, given: Sequence[str]) -> int:
    """Run JupyterLab until it is stopped. Ctrl+C is left for it to answer."""
    command = [sys.executable, "-P", "-m", "jupyterlab", *jupyter_options(notebook, given)]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"
    os.environ["PATH"] = path  # so that `!pip` and `!mazekit` in a notebook use this Python
    os.chdir(notebook.parent)
    sys.stdout.flush()
    if sys.platform != "win32":
        os.execv(sys.executable, command)
    # Windows cannot replace a process. Were we interrupted, we would kill Jupyter as it shuts down.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def declare(commands: Commands) -> None:
    epilog = "Other options are passed to JupyterLab, such as --no-browser or --port=8890."
    add = add_command(commands, lab, epilog)
    add("folder", nargs="?", type=Path, help="default: my-lessons")
    add("--copy-only", action="store_true", help="stop after the copy")
    add("--fresh", nargs="*", metavar="LESSON", help="add a clean copy (default: of each changed)")


def split_off_jupyters(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Our arguments, and Jupyter's: each unknown option, with a value that follows it."""
    ours, for_jupyter, takes_value = list[str](), list[str](), False
    for word in arguments:
        is_option = word.startswith("-")
        theirs = word.partition("=")[0] not in LAB_OPTIONS if is_option else takes_value
        (for_jupyter if theirs else ours).append(word)
        takes_value = is_option and theirs and "=" not in word and word not in JUPYTER_FLAGS
    return ours, for_jupyter
