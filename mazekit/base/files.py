"""Reading text files as people really save them, and writing files without losing anything."""

import os
import re
import shutil
import stat
from collections.abc import Callable
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import BinaryIO, NamedTuple

from mazekit.base.errors import MazekitError, refusal

FilePath = str | os.PathLike[str]

MAX_BYTES = 16 * 2**20
TOO_BIG = "this is over the limit of 16 MB; use a smaller file"
UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
#: Western, Chinese, Russian and Japanese Windows. With more candidates, chardet misreads more of
#: the short texts that we meet, such as one name. Any other encoding has to be named.
CODE_PAGES = ["cp1252", "gb18030", "cp1251", "cp932"]


class Decoded(NamedTuple):
    text: str
    notes: list[str]  # they name the encoding, if it was guessed and is not Unicode


def as_path(path: object) -> Path:
    """The argument as a Path, if it can be the name of a file."""
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise refusal("path", "a file name", path)
    return Path(os.path.expanduser(path))


def read_bytes(path: FilePath) -> bytes:
    """The contents of a file of at most 16 MB."""
    try:
        with as_path(path).open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise MazekitError(f"cannot be read ({error.strerror}); check the name") from None


def read_stream(file: BinaryIO) -> bytes:
    """The contents of an open file of at most 16 MB."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise MazekitError(TOO_BIG)
    return data


def decode(data: bytes, encoding: str | None = None, code_pages: list[str] = CODE_PAGES) -> Decoded:
    """The text in some bytes. Without an encoding, chardet guesses one."""
    if encoding is not None:
        try:
            return Decoded(data.decode(encoding).removeprefix("\ufeff"), [])
        except (LookupError, TypeError):
            raise refusal("encoding", "the name of an encoding, such as 'gbk'", encoding) from None
        except UnicodeError:
            raise MazekitError(f"this text is not in {encoding}; name another encoding") from None

    import chardet  # only here, so that generating and solving load no other library

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=UNICODE + code_pages)
    guess = found["encoding"] or "utf-8"
    notes = []
    if not guess.lower().startswith(("ascii", "utf")):
        notes.append(f"The text was read as {guess}. If that is wrong, pass encoding=.")
    return Decoded(data.decode(guess, errors="replace"), notes)


def python_source(data: bytes) -> str:
    """The text of a Python file, which is UTF-8 unless its first lines say otherwise."""
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError):
        raise MazekitError(
            "this is not in UTF-8, so Python cannot read it; save it as UTF-8"
        ) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MazekitError(
            f"cannot make the folder {folder} ({error.strerror}); choose another"
        ) from None


def require_writable(path: Path) -> None:
    """Refuse a read-only file. Replacing it by renaming another file would ignore that setting."""
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise MazekitError(f"{path.name} is read-only, so it was left alone; choose another name")


def write_atomically(path: Path, data: bytes) -> None:
    """Write a whole file, keeping its permissions. If anything fails, the old file remains."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".mazekit-{os.urandom(4).hex()}.tmp"
    try:
        require_writable(target)
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise MazekitError(f"cannot write {path} ({error.strerror}); try another place") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(path: Path, data: bytes) -> None:
    """Write a file that does not exist yet."""
    if os.path.lexists(path):
        raise MazekitError(f"{path} exists already; remove it or choose another name")
    write_atomically(path, data)


def free_name(
    name: str, is_taken: Callable[[str], bool] = os.path.lexists, joiner: str = "-"
) -> str:
    """The first name that is not taken, out of a.txt, a-2.txt, a-3.txt and so on."""
    stem, ending = os.path.splitext(name)
    if " " in ending:  # as in Ann J. Lee
        stem, ending = name, ""
    number = 1
    while is_taken(name):
        number += 1
        name = f"{stem}{joiner}{number}{ending}"
    return name


def safe_path(path: str) -> str:
    """A relative path that every system can write, and that stays inside its folder."""
    parts = []
    for part in path.split("/"):
        allowed = re.sub(r'[<>:"\\|?*\x00-\x1f]', "-", part).rstrip(". ")
        last_200_bytes = allowed.encode(errors="replace")[-200:]
        parts.append(last_200_bytes.decode(errors="ignore") or "-")
    return "/".join(parts)
