"""A snapshot as one image, for a GIF and for wherever the stepper cannot be live.

Sizes are in CSS pixels, each of which is DENSITY pixels of the image.
"""

import textwrap
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from unicodedata import east_asian_width

from PIL import Image, ImageDraw

from mazekit.ui.draw.fonts import BOLD, MONO, SANS, font_for
from mazekit.ui.draw.images import DENSITY, gif, sprite, tiled
from mazekit.ui.draw.palette import BLUE, GOLD, INK, WHITE, mix
from mazekit.ui.draw.pictures import still
from mazekit.ui.running.source import Source
from mazekit.ui.stepper.plot_and_tree import WIDTH, Diagram
from mazekit.ui.stepper.run import Legend, Listing, Run, Snapshot
from mazekit.ui.stepper.view.panes import DIFFERENCES

GIF_FRAMES = 150
PAGE, GAP = 880, 8
CODE_SIZE, LETTER, LINE = 11, 6.63, 15
FILL, LIT, SOFT = mix(INK, WHITE, 0.91), mix(GOLD, WHITE, 0.55), mix(INK, WHITE, 0.25)
ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}

ColouredLine = tuple[str, str]  # a line of text, and the colour behind it


def animation(runs: Sequence[Run], seconds: float) -> bytes:
    """The runs as a GIF. A long run shows only every so many steps."""
    last, milliseconds = max(run.last for run in runs), 1000 * seconds
    stride = max(1, ceil(last / min(GIF_FRAMES, milliseconds // 20)))
    steps = [*range(0, last, stride), last]
    each = min(60_000, max(20, round(milliseconds / len(steps))))
    return gif((slide(runs, step).reduce(DENSITY) for step in steps), each)


def slide(runs: Sequence[Run], index: int) -> Image.Image:
    """The runs side by side, at one step."""
    width = PAGE // len(runs) - GAP
    return tiled([run_image(run, index, width) for run in runs], across=True, margin=GAP)


def run_image(run: Run, index: int, width: int) -> Image.Image:
    shot, alone = run.snapshot(index), width > PAGE // 2
    words = f"Step {min(index, run.last)} of {run.last}: {shot.sentence}"
    if run.warning:
        words += f"\n{run.warning}"
    if run.ending and index >= run.last:
        words += f"\n{run.ending}"
    lines = [part for line in words.split("\n") for part in in_rows(line, width * 2 // 15)]
    lines += [""] * (run.sentence_lines + (0 if alone else 1) - len(lines))
    parts = [text_block([(run.title, WHITE)], width, 14, BOLD)] if run.title else []
    parts.append(text_block([(line, FILL) for line in lines], width, 13, SANS))
    if alone:
        left = board_and_tree(shot, WIDTH, 280)
        rest = width - WIDTH - GAP if left else width
        lists = listings_image(shot.listings, rest, 12)
        right = [*source_image(shot.source, rest, run.source_lines), *lists]
        parts.append(tiled([tiled(left), tiled(right)], across=True))
    else:
        has_listing = bool(shot.listings and shot.frame)
        left = board_and_tree(shot._replace(tree=None), width - 150 if has_listing else width, 210)
        lists = listings_image(shot.listings[:1], 142 if has_listing else width, 8)
        parts.append(tiled([tiled(left), *lists], across=True))
        parts += source_image(shot.source, width, min(run.source_lines, 8))
        if run.differences:
            parts += listings_image([run.differences], width, DIFFERENCES)
    return tiled(parts)


def board_and_tree(shot: Snapshot, width: int, height: int) -> list[Image.Image]:
    parts = []
    if shot.frame:
        board = still(shot.frame, width - 24, height - 16, numbered=True, largest=48)
        room = Image.new("RGB", (max(board.width, DENSITY * width), board.height), WHITE)
        room.paste(board)
        parts += [room, legend_image(shot.legend, width)]
    return [*parts, diagram_image(shot.tree)] if shot.tree else parts


def text_block(rows: Sequence[ColouredLine], width: int, size: int, family: str) -> Image.Image:
    return tiled([text_line(text, ground, width, size, family) for text, ground in rows], gap=0)


@lru_cache(maxsize=256)  # most lines are the same from one step to the next
def text_line(text: str, ground: str, width: int, size: int, family: str) -> Image.Image:
    """Only the characters that the family lacks use another font, whose spaces are narrower."""
    image = Image.new("RGB", (DENSITY * width, DENSITY * (size + 5)), ground)
    pen, colour = ImageDraw.Draw(image), WHITE if ground == BLUE else INK
    x, baseline = 5.0 * DENSITY, DENSITY * (0.85 * size + 2.5)
    for _, letters in groupby(text, str.isascii):
        part = "".join(letters)
        font = font_for(part, DENSITY * size, family)
        pen.text((x, baseline), part, colour, font, "ls")
        x += font.getlength(part)
    return image


def wrapped(text: str, width: int, indent: int) -> list[str]:
    """A line of code in as many rows as it needs."""
    letters = int((width - 8) / LETTER)
    return in_rows(text, letters, min(indent, letters // 2)) or [""]


def in_rows(text: str, letters: int, indent: int = 0) -> list[str]:
    """A Chinese character is as wide as two letters, so it gets a filler while it is wrapped."""
    filled = "".join(each + "\0" if east_asian_width(each) in "WF" else each for each in text)
    rows = textwrap.wrap(filled, letters, subsequent_indent=" " * indent)
    return [row.replace("\0", "") for row in rows]


def source_image(source: Source | None, width: int, most: int) -> list[Image.Image]:
    if source is None:
        return []
    rows: list[ColouredLine] = []
    for number in source.window(most):
        text = f"{number:3} {source.lines[number - source.first]}"
        indent = len(text) - len(text[4:].lstrip()) + 4
        rows += [
            (row, LIT if number == source.lit else FILL) for row in wrapped(text, width, indent)
        ]
    return [text_block(rows + [("", FILL)] * (most - len(rows)), width, CODE_SIZE, MONO)]


def listings_image(listings: Sequence[Listing], width: int, most: int) -> list[Image.Image]:
    if not listings:
        return []
    widths = [width] if len(listings) == 1 else [width * 3 // 5, width * 2 // 5 - GAP]
    columns = []
    for listing, wide in zip(listings, widths, strict=True):
        rows: list[ColouredLine] = []
        for i, item in enumerate(listing.items[:most]):
            ground = BLUE if i in listing.lit else mix(BLUE, WHITE, 0.85)
            rows += [(row, ground) for line in item.split("\n") for row in wrapped(line, wide, 4)]
        if more := listing.more(most):
            rows.append((more, WHITE))
        heading = text_block([(listing.heading(), WHITE)], wide, 11, BOLD)
        notes = text_block([(listing.notes(), WHITE)], wide, 9, SANS)
        columns.append(tiled([heading, notes, text_block(rows, wide, CODE_SIZE, MONO)], gap=0))
    return [tiled(columns, across=True)]


def legend_image(legend: Legend, width: int) -> Image.Image:
    side, pitch = 13 * DENSITY, 17 * DENSITY
    image = Image.new("RGB", (DENSITY * width, pitch * (len(legend) + 2)), WHITE)
    x = y = 0
    for name, look in legend.items():
        font = font_for(name, 11 * DENSITY)
        length = side + round(font.getlength(name)) + 14 * DENSITY
        if x and x + length > image.width:
            x, y = 0, y + pitch
        image.paste(sprite(look, side), (x, y))
        ImageDraw.Draw(image).text((x + side + 4 * DENSITY, y + side / 2), name, SOFT, font, "lm")
        x += length
    return image.crop((0, 0, image.width, max(y + pitch, 2 * pitch)))


def diagram_image(diagram: Diagram) -> Image.Image:
    scale = 2 * DENSITY  # drawn large and shrunk, for smooth lines
    image = Image.new("RGB", (scale * WIDTH, scale * diagram.height), WHITE)
    pen = ImageDraw.Draw(image)
    for colour, width, lines in diagram.strokes:
        for line in lines:
            points, reach = [(scale * x, scale * y) for x, y in line], scale * width / 2
            pen.line(points, colour, round(scale * width))
            for x, y in (points[0], points[-1]):
                pen.ellipse((x - reach, y - reach, x + reach, y + reach), colour)
    for (x, y), text, anchor in diagram.labels:
        font, halo = font_for(text, 10 * scale), {"stroke_width": scale, "stroke_fill": WHITE}
        pen.text((scale * x, scale * y), text, INK, font, ANCHORS[anchor], **halo)  # type: ignore[arg-type]
    return image.reduce(2)
