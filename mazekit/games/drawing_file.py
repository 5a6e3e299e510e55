"""The file in which the editor keeps a drawing. No other drawing is ever lost to it."""

import glob
import re
import zlib
from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.base.files import (
    FilePath,
    as_path,
    free_name,
    read_bytes,
    require_writable,
    write_atomically,
    write_new,
)
from mazekit.games.drafts import maze_in
from mazekit.games.savefile import latest_first
from mazekit.maps.recognising.files import decode_map
from mazekit.maze.model import Maze

FOLDER = "drawings"


def read_drawing(path: Path) -> Maze:
    """The maze in a drawing, or in another map that the user has asked the editor to open."""
    try:
        return maze_in(decode_map(read_bytes(path), None).text)
    except MazekitError as error:
        raise MazekitError(f"{path}: {error}") from None


def contents_for(maze: Maze) -> bytes:
    return f"{maze.to_text()}\n".encode()


class DrawingFile:
    """A map file, and the other drawings near it."""

    def __init__(self, path: FilePath, relatives: str | None = None) -> None:
        """`relatives` is a pattern for the other drawings in its folder that are on offer."""
        self.name = str(path)
        self._path = as_path(path).absolute()  # the notebook may change its folder later
        self._relatives = relatives or f"{glob.escape(self._path.stem)}-[0-9]*{self._path.suffix}"

    @staticmethod
    def for_place(notebook: str, place: str) -> "DrawingFile":
        """The file for a place in a notebook."""
        name = re.sub(r"[^\w-]", "_", notebook)[:60]
        return DrawingFile(f"{FOLDER}/{name}-{zlib.crc32(place.encode()):08x}.txt", "*.txt")

    def read(self) -> Maze | None:
        """The kept drawing, if there is one."""
        is_blank = not self._path.exists() or self._path.stat().st_size == 0
        return None if is_blank else read_drawing(self._path)

    def write(self, maze: Maze, changed_from: Maze | None) -> None:
        """Keep a maze. Unless the file holds just what it was changed from, copy that aside."""
        require_writable(self._path)
        self._path.parent.mkdir(exist_ok=True)
        if self._path.exists():
            old = self._path.read_bytes()
            safe = [contents_for(each) for each in (maze, changed_from) if each]
            if old and old not in safe and all(old != path.read_bytes() for path in self._others()):
                write_new(Path(free_name(str(self._path))), old)
        write_atomically(self._path, contents_for(maze))

    def drawings(self) -> list[Path]:
        """This file, if it exists, and then its relatives, latest first."""
        return [self._path, *self._others()] if self._path.exists() else self._others()

    def another_than(self, maze: Maze) -> Path | None:
        """The first of the drawings that is not this maze."""
        contents = contents_for(maze)
        return next((path for path in self.drawings() if path.read_bytes() != contents), None)

    def _others(self) -> list[Path]:
        found = self._path.parent.glob(self._relatives)
        others = latest_first(path for path in found if path != self._path)
        return sorted(others, key=lambda path: not self._is_for_the_same_cell(path))

    def under_other_names(self) -> list[Path]:
        """The drawings that this cell made while its notebook had another name."""
        return [path for path in self._others() if self._is_for_the_same_cell(path)]

    def _is_for_the_same_cell(self, path: Path) -> bool:
        place = re.search(r"-[0-9a-f]{8}\.txt$", self._path.name)
        return place is not None and path.name.endswith(place[0])
