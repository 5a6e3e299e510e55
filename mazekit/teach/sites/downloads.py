"""Reading a download: its folders and zips as one tree.

No name in a zip is ever used as a path here. Its contents go to numbered scratch files.
"""

import errno
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from mazekit.base.errors import MazekitError
from mazekit.base.files import decode, free_name


class Unreadable(NamedTuple):
    """Stands in for a file or folder, and says what is wrong with it."""

    problem: str


@dataclass
class Allowance:
    """What a zip may still unpack to, with the zips inside it."""

    megabytes: float
    files: int

    def take(self, members: list[ZipInfo]) -> bool:
        """No member is ever read past the size that it declares."""
        megabytes = sum(member.file_size for member in members) / 2**20
        if megabytes > self.megabytes or len(members) > self.files:
            return False
        self.megabytes -= megabytes
        self.files -= len(members)
        return True


File = Path | Unreadable
Folder = dict[str, "Folder | File"]

MOST_MEGABYTES, MOST_FILES = 250, 2_000  # in a student's zip
SITE_ZIP_FACTOR = 100
MOST_LEVELS = 30
UTF8_FLAG = 0x800
#: What systems and tools leave beside people's work.
LITTER = re.compile(
    r"\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini"
    r"|\.ipynb_checkpoints|\.virtual_documents|__pycache__|\.git|\.?venv|site-packages"
)


def is_notebook(name: str) -> bool:
    """A browser may have added an ending, as in a.ipynb.txt."""
    return bool(re.search(r"\.ipynb(\.txt|\.json)?$", name, re.IGNORECASE))


def is_script(name: str) -> bool:
    return name.lower().endswith(".py")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def read_download(download: Path, scratch: Path) -> Folder:
    """All that is in a folder or a site's zip. Students' zips become folders."""
    if not download.exists():
        raise MazekitError(f"{download} does not exist; give the download's zip or folder")
    allowance = Allowance(SITE_ZIP_FACTOR * MOST_MEGABYTES, SITE_ZIP_FACTOR * MOST_FILES)
    tree = read_path(download) if download.is_dir() else unzip(download, scratch, allowance)
    if not isinstance(tree, dict):
        problem = tree.problem if isinstance(tree, Unreadable) else "is not a folder"
        raise MazekitError(f"{download} {problem}")
    open_zips(tree, scratch)
    return tree


def read_path(path: Path, level: int = 0) -> Folder | File:
    try:
        if path.is_file():
            return path
        if level > MOST_LEVELS or (level > 1 and path.is_symlink()):
            return Unreadable("is a link, or lies too deep; copy the work itself there")
        inside = [each for each in sorted(path.iterdir()) if not LITTER.fullmatch(each.name)]
        return {each.name: read_path(each, level + 1) for each in inside}
    except OSError as error:
        return Unreadable(f"cannot be read ({error.strerror}); fix that, and grade again")


def open_zips(
    folder: Folder, scratch: Path, shared: Allowance | None = None, depth: int = 3
) -> None:
    """Put a folder in place of each zip."""
    for name, entry in folder.items():
        if isinstance(entry, dict):
            open_zips(entry, scratch, shared, depth)
        elif isinstance(entry, Path) and is_zip(name) and depth > 0:
            allowance = shared or Allowance(MOST_MEGABYTES, MOST_FILES)
            folder[name] = inside = unzip(entry, scratch, allowance)
            if isinstance(inside, dict):
                open_zips(inside, scratch, allowance, depth - 1)


def unzip(file: Path, scratch: Path, allowance: Allowance) -> Folder | Unreadable:
    folder: Folder = {}
    try:
        with ZipFile(file) as archive:
            named = [(parts_of(member), member) for member in archive.infolist()]
            wanted = [each for each in named if not any(map(LITTER.fullmatch, each[0]))]
            if not allowance.take([member for _, member in wanted]):
                return Unreadable("is too big to unpack; unpack what matters, and grade again")
            for parts, member in wanted:
                if member.is_dir() or member.filename.endswith("\\"):
                    subfolder(folder, parts)
                elif parts:
                    parent = subfolder(folder, parts[:-1])
                    parent[free_name(parts[-1], parent.__contains__)] = extract(
                        archive, member, scratch
                    )
    except MazekitError:
        raise
    except Exception:  # zipfile has half a dozen errors for a damaged file
        return Unreadable("is damaged, or is no zip; get it again, or unpack it yourself")
    return folder


def parts_of(member: ZipInfo) -> list[str]:
    """A member's folders and name. Windows writes them in its own code page, and says nothing."""
    name = member.filename
    if not member.flag_bits & UTF8_FLAG:
        with suppress(UnicodeError):
            name = decode(name.encode("cp437"), code_pages=["cp437", "gb18030"]).text
    return [part for part in re.split(r"[/\\]", name) if part.strip(". ")][-MOST_LEVELS:]


def subfolder(folder: Folder, parts: list[str]) -> Folder:
    for part in parts:
        inner = folder.setdefault(part, {})
        if isinstance(inner, dict):
            folder = inner
    return folder


def extract(archive: ZipFile, member: ZipInfo, scratch: Path) -> File:
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as copy:
        try:
            with archive.open(member) as original:
                shutil.copyfileobj(original, copy)
        except Exception as error:
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise MazekitError(f"the disk of {scratch} is full; free some space") from None
            return Unreadable("is damaged, or has a password; ask for it again")
    return Path(copy.name)


def walk(folder: Folder) -> Iterator[tuple[str, File]]:
    """Every file at any depth, by a path such as work.zip/a.ipynb."""
    for name, entry in folder.items():
        if isinstance(entry, dict):
            yield from ((f"{name}/{path}", file) for path, file in walk(entry))
        else:
            yield name, entry
