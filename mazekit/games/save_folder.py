"""The saves in the current folder: which there are, and which of them Save may replace."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mazekit.base.errors import MazekitError
from mazekit.base.files import FilePath, free_name
from mazekit.games.game import Game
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


def holds_another_game(path: FilePath, game: Game[Any, Any]) -> bool:
    """Is this a save that the game has not passed through on its way to where it is now?"""
    try:
        saved = read_save(path)
    except MazekitError:
        return False  # there is no such file, or it is no save and saving will refuse it
    now = json.loads(json.dumps(game.to_record()))  # so that tuples are lists here too
    then = now | {
        "inputs": now["inputs"][: len(saved["inputs"])],
        "elapsed_ms": saved["elapsed_ms"],
    }
    return bool(saved != then)


def unused_save_name(kind: str) -> str:
    return free_name(f"{kind}-save.json")


def latest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(filter(Path.is_file, paths), key=lambda path: -path.stat().st_mtime_ns)
