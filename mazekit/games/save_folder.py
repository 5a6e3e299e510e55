"""The saves in the current folder."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.base.files import free_name
from mazekit.games.savefile import FORMAT, read_save


def saves_of(kind: str) -> dict[str, str]:
    """The sound saves of a kind of game, latest first: each file's name, its level and date."""
    saves = {}
    for path in latest_first(filter(begins_like_a_save, Path().glob("*"))):
        with suppress(MazekitError, LookupError, TypeError):
            if (record := read_save(path))["game"] == kind:
                date = time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))
                saves[path.name] = f"{record['level']}, {date}"
    return saves


def begins_like_a_save(path: Path) -> bool:
    """A quick look, so that a folder's large files are not read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(512).replace(b"\0", b"")  # in case it is in UTF-16
            return FORMAT.encode() in start
    return False


def unused_save_name(kind: str) -> str:
    return free_name(f"{kind}-save.json")


def latest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(filter(Path.is_file, paths), key=lambda path: -path.stat().st_mtime_ns)
