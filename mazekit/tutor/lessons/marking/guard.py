"""Keeping a notebook from changing anything outside its own copy.

This guards against accidents, such as `!rm *.csv`. It is no sandbox: code that wants to can get
past it, and a notebook can still read every file.
"""

import os
import shutil
import site
import sys
from functools import cache
from pathlib import Path
from typing import Any

REFUSAL = "this was skipped, because while it is marked a notebook may not"
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
STARTING_A_PROGRAM = {
    "os.exec",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "subprocess.Popen",
}
#: Python's audit events that change a file, and the places of those files among the arguments.
CHANGING_A_FILE = {
    "_winapi.CopyFile2": [1],
    "os.chmod": [0],
    "os.chown": [0],
    "os.link": [0, 1],
    "os.mkdir": [0],
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.rmdir": [0],
    "os.symlink": [1],
    "os.truncate": [0],
    "os.utime": [0],
    "shutil.rmtree": [0],
    "sqlite3.connect": [0],
}


def confine_to(folder: Path) -> None:
    """From now on, this process starts no program, and changes files only in the folder."""
    folder = folder.resolve()

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event in STARTING_A_PROGRAM:
            raise PermissionError(f"{REFUSAL} start another program")
        if event != "open" and event not in CHANGING_A_FILE:
            return  # at once, because counting an answer's steps causes millions of events
        for file in files_changed_by(event, arguments):
            if not isinstance(file, int) and not may_change(os.fsdecode(file), folder):
                raise PermissionError(f"{REFUSAL} change {file}, which is outside its own copy")

    sys.addaudithook(on_event)


def files_changed_by(event: str, arguments: tuple[Any, ...]) -> list[Any]:
    if event == "open":
        file, _, flags = arguments
        return [file] if flags & WRITING else []
    return [arguments[place] for place in CHANGING_A_FILE[event]]


def may_change(file: str, folder: Path) -> bool:
    """Python may still keep compiled modules, or every import would be slow."""
    path = Path(os.path.realpath(file))
    return path.is_relative_to(folder) or file == os.devnull or "__pycache__" in path.parts


def throwaway_home(folder: Path) -> dict[str, str]:
    """Make a home folder in this one, and return the environment variables that lead to it."""
    home, temporary, matplotlib = folder / "home", folder / "temporary", folder / "matplotlib"
    for each in (home, temporary, matplotlib):
        each.mkdir()
    for font_list in matplotlibs_font_lists():
        shutil.copy(font_list, matplotlib)
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "TMPDIR": str(temporary),
        "IPYTHONDIR": str(home / ".ipython"),
        "MPLCONFIGDIR": str(matplotlib),
        "PYTHONUSERBASE": site.getuserbase(),  # where `pip install --user` put its packages
    }


@cache
def matplotlibs_font_lists() -> list[Path]:
    """Without its list of fonts, matplotlib would search for them again in every run."""
    import matplotlib.font_manager  # this writes the list, if there is none yet

    return list(Path(matplotlib.get_cachedir()).glob("fontlist-*.json"))
