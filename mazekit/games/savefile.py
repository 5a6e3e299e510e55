"""Save files: versioned JSON with a checksum. Nothing in them is ever run."""

import json
import os
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mazekit.base.errors import MazekitError
from mazekit.base.files import (
    MAX_BYTES,
    FilePath,
    as_path,
    free_name,
    read_bytes,
    require_writable,
    write_atomically,
    write_new,
)

FORMAT = "mazekit-save"
VERSION = 1
DAMAGED = "this save is damaged or cut short; use an earlier copy"


def checksum(record: object) -> int:
    """A number that changes with the record, but not with how its JSON is laid out."""
    return zlib.crc32(json.dumps(record, sort_keys=True, separators=(",", ":")).encode())


def write_save(path: FilePath, record: dict[str, Any]) -> None:
    """Save a game's record. If the file holds another game, that is kept under a free name."""
    file = as_path(path)
    save = {"format": FORMAT, "version": VERSION, "checksum": checksum(record), "record": record}
    data = json.dumps(save).encode() + b"\n"
    if len(data) > MAX_BYTES:
        raise MazekitError("this game is too long to save: the limit for a file is 16 MB")
    if holds_another_game(path, record):
        require_writable(file)
        write_new(Path(free_name(str(file))), read_bytes(file))
    write_atomically(file, data)


def holds_another_game(path: FilePath, record: dict[str, Any]) -> bool:
    """Is this a save that the record's game has not passed through? Other files are refused."""
    if not os.path.exists(as_path(path)):
        return False
    try:
        saved = read_save(path)
        inputs, elapsed_ms = len(saved["inputs"]), saved["elapsed_ms"]
    except (MazekitError, LookupError, TypeError):
        raise MazekitError(
            f"{path} exists and is not a save that this mazekit can open, "
            "so it was left alone; choose another name"
        ) from None
    now = json.loads(json.dumps(record))  # so that tuples are lists here too
    then = now | {"inputs": now["inputs"][:inputs], "elapsed_ms": elapsed_ms}
    return bool(saved != then)


def read_save(path: FilePath) -> Any:
    """The record in a save file."""
    data = read_bytes(path)
    if not mentions_the_format(data):
        raise MazekitError("this is not a mazekit save; choose a file that Save wrote")
    try:
        save = json.loads(data)
        newer = save["format"] == FORMAT and save["version"] > VERSION
        if (save["format"], save["version"]) == (FORMAT, VERSION):
            if save["checksum"] == checksum(save["record"]):
                return save["record"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise MazekitError(DAMAGED) from None
    raise MazekitError(
        "this save is from a newer mazekit; upgrade to open it" if newer else DAMAGED
    )


def mentions_the_format(data: bytes) -> bool:
    return FORMAT.encode() in data.replace(b"\0", b"")  # JSON may be in UTF-16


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
                return mentions_the_format(file.read(512))
    return False


def unused_save_name(kind: str) -> str:
    return free_name(f"{kind}-save.json")


def latest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(filter(Path.is_file, paths), key=lambda path: -path.stat().st_mtime_ns)
