"""The save file: versioned JSON with a checksum. Nothing in it is ever run."""

import json
import os
import zlib
from typing import Any

from mazekit.base.errors import MazekitError
from mazekit.base.files import MAX_BYTES, FilePath, as_path, decode, read_bytes, write_atomically

FORMAT = "mazekit-save"
VERSION = 1
DAMAGED = "this save is damaged or cut short; use an earlier copy"


def checksum(record: object) -> int:
    """A number that changes with the record, but not with how its JSON is laid out."""
    return zlib.crc32(json.dumps(record, sort_keys=True, separators=(",", ":")).encode())


def write_save(path: FilePath, record: dict[str, Any]) -> None:
    """Save a game's record, in a new file or over an earlier save that is sound."""
    if os.path.exists(as_path(path)):
        try:
            read_save(path)
        except MazekitError:
            raise MazekitError(
                f"{path} exists and is not a save that this mazekit can open, "
                "so it was left alone; choose another name"
            ) from None
    save = {"format": FORMAT, "version": VERSION, "checksum": checksum(record), "record": record}
    data = json.dumps(save).encode() + b"\n"
    if len(data) > MAX_BYTES:
        raise MazekitError("this game is too long to save: the limit for a file is 16 MB")
    write_atomically(as_path(path), data)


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
