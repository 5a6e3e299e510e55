"""Still pictures for notebooks."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PIL import Image

from mazekit.base.cells import Cell, cell_on, through
from mazekit.base.errors import refusal, require_type
from mazekit.base.files import FilePath
from mazekit.games.link_game import LinkGame
from mazekit.games.maze_game import MazeGame
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.images import (
    DENSITY,
    encoded,
    paint,
    png_as_text,
    side_by_side,
    with_numbers,
    write_ours,
)
from mazekit.ui.draw.lines import with_line
from mazekit.ui.draw.low_ink import low_ink_frame
from mazekit.ui.draw.mazes import maze_frame, maze_game_frame
from mazekit.ui.draw.palette import GOLD, INK, PAPER, RED, mix
from mazekit.ui.draw.shapes import Look, Rect, Text, outline
from mazekit.ui.draw.tiles import board_frame, link_game_frame

Showable = Maze | Board | MazeGame | LinkGame


@dataclass(frozen=True, repr=False)
class Picture:
    """An image, and a text form that says what it shows. nbval compares the text."""

    image: Image.Image
    text: str

    def __repr__(self) -> str:
        return self.text

    def save(self, path: FilePath) -> None:
        """Write a .png, .jpg, .gif or .pdf file. Only one that mazekit made is ever replaced."""
        write_ours(path, encoded(self.image, path))

    def _repr_png_(self) -> tuple[str, dict[str, int]]:
        return png_as_text(self.image), {"width": self.image.width // DENSITY}


def show(
    thing: Showable | Picture | Mapping[str, Showable | Picture],
    path: Iterable[Cell] | Link | None = None,
    *,
    marks: Iterable[Cell] = (),
    labels: Mapping[Cell, object] | None = None,
    low_ink: bool = False,
) -> Picture:
    """A picture of a maze, a board or a game; or of a dict of them, side by side by title.

    path is drawn as a line, marks are outlined, and labels are written on their cells.
    low_ink draws a maze or a board in thin black lines, for a worksheet.
    """
    things = thing if isinstance(thing, Mapping) else {"": thing}
    if not 0 < len(things) <= 8:
        raise refusal("a dict to show", "1 to 8 things by title", thing)
    if labels is not None and not isinstance(labels, Mapping):
        raise refusal("labels", "a dict from cells to text", labels)
    route = through(path.corners) if isinstance(path, Link) else listed(path, "path")
    extras = route, listed(marks, "marks"), labels or {}, require_type(low_ink, "low_ink", bool)
    width = min(620, 860 // len(things) - 40)
    pictures = [one_picture(each, width, *extras) for each in things.values()]
    titles = [" ".join(str(title).split()) for title in things]
    text = "\n".join(f"{t}\n{p.text}".strip() for t, p in zip(titles, pictures, strict=True))
    return Picture(side_by_side([picture.image for picture in pictures], titles), text)


def listed(cells: Any, name: str) -> list[Cell]:
    if cells is not None and not isinstance(cells, Iterable):
        raise refusal(name, "a list of cells", cells)
    return [] if cells is None else list(cells)


def one_picture(
    thing: Showable | Picture,
    width: int,
    path: Sequence[Cell],
    marks: Sequence[Cell],
    labels: Mapping[Cell, object],
    low_ink: bool,
) -> Picture:
    if isinstance(thing, Picture):
        width = min(DENSITY * width, thing.image.width)
        height = round(thing.image.height * width / thing.image.width)
        return Picture(thing.image.resize((width, height), Image.Resampling.BOX), thing.text)
    frame = frame_of(thing, low_ink)
    size = frame.rows - 2 * frame.ring, frame.cols - 2 * frame.ring
    path, marks, written = (
        [cell_on(cell, *size, name, frame.ring) for cell in cells]
        for name, cells in (("a path's cell", path), ("a mark", marks), ("a label's cell", labels))
    )
    texts = dict(zip(written, map(str, labels.values()), strict=True))
    frame = frame.replaced({cell: labelled(frame.look(cell), text) for cell, text in texts.items()})
    frame = with_line(frame, path)
    frame = frame.overlaid(dict.fromkeys(marks, outline(RED if frame.ring else GOLD)))
    lines = [summary(str(thing))]
    if path:
        lines.append(f"path of {len(path) - 1} steps: {summary(str(path))}")
    if marks:
        lines.append(f"marks: {summary(str(sorted(marks)))}")
    if texts:
        lines.append(f"labels: {summary(str(sorted(texts.items())))}")
    names_cells = isinstance(thing, Maze | Board) or len(lines) > 1  # a game is for playing
    return Picture(still(frame, width, numbered=names_cells), "\n".join(lines))


def still(
    frame: Frame, width: int = 620, height: int = 340, *, numbered: bool = False, largest: int = 40
) -> Image.Image:
    """The frame as an image that fits a box of CSS pixels, if it can."""
    image = paint(
        frame, frame.fit(DENSITY * width, DENSITY * height, DENSITY * largest, smallest=2)
    )
    return with_numbers(image, frame) if numbered else image


def for_print(maze: Maze, path: Sequence[Cell], low_ink: bool = False) -> Picture:
    """A picture that is large enough for a sheet of paper."""
    frame = with_line(frame_of(maze, low_ink), path)
    return Picture(paint(frame, frame.fit(2400, 2400, largest=80, smallest=2)), repr(maze))


def frame_of(thing: object, low_ink: bool = False) -> Frame:
    match thing:
        case Maze() | Board() if low_ink:
            return low_ink_frame(thing)
        case MazeGame() | LinkGame() if low_ink:
            raise refusal("what is shown in low ink", "a Maze or a Board", thing)
        case Maze():
            return maze_frame(thing)
        case Board():
            return board_frame(thing)
        case MazeGame():
            return maze_game_frame(thing)
        case LinkGame():
            return link_game_frame(thing)
    raise refusal("what is shown", "a Maze, a Board or a game", thing)


def labelled(look: Look, text: str) -> Look:
    """A cell's ground with a short text on it, in place of any symbol."""
    ground = look[0].colour
    size = min(0.5, 1.5 / max(len(text[:8]), 1))
    if ground == INK:
        return look[0], Text(mix(INK, PAPER, 0.7), text[:8], size)
    return Rect(ground if len(look) == 1 else mix(ground, PAPER, 0.4)), Text(INK, text[:8], size)


def summary(text: str) -> str:
    """A short text as it is; a long one as its start and a checksum."""
    if len(text) <= 600:
        return text
    return f"{text[:40]!r}... ({len(text)} characters, CRC {zlib.crc32(text.encode()):08x})"
