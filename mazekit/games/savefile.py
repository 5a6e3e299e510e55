"""The save file: versioned JSON with a checksum. Nothing in it is ever run."""

import json
import os
import zlib
from pathlib import Path
from typing import Any

from mazekit.base.errors import MazekitError
from mazekit.base.files import (
    MAX_BYTES,
    FilePath,
    as_path,
    decode,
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
    text = decode(read_bytes(path)).text
    if FORMAT not in text:
        raise MazekitError("this is not a mazekit save; choose a file that Save wrote")
    try:
        save = json.loads(text)
        newer = save["format"] == FORMAT and save["version"] > VERSION
        if (save["format"], save["version"]) == (FORMAT, VERSION):
            if save["checksum"] == checksum(save["record"]):
                return save["record"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise MazekitError(DAMAGED) from None
    raise MazekitError(
        "this save is from a newer mazekit; upgrade to open it" if newer else DAMAGED
    )
