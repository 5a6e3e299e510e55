"""Painting frames with Pillow, for static viewers, handouts and slides."""

from base64 import b64encode
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps, PngImagePlugin

from mazekit.base.errors import refusal
from mazekit.base.files import FilePath, as_path, write_atomically, write_new
from mazekit.ui.draw.fonts import canvas_font, font_for
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.palette import INK, WHITE, mix
from mazekit.ui.draw.shapes import SMALLEST_TEXT, Disc, Look, Polygon, Rect, Text, pixel_box

SIGNATURE = "made by mazekit"
FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".gif": "GIF", ".pdf": "PDF"}
FILE_STARTS = (b"\x89PNG", b"GIF8", b"\xff\xd8", b"%PDF", b"<!DOCTYPE html>\n<!--")
DENSITY = 2  # image pixels to a CSS pixel, to be sharp on a high-density screen
SMOOTHING = 4  # Pillow draws jagged edges, so shapes are drawn this much larger and shrunk
CAPTION = 52  # the height of a title


@lru_cache(maxsize=4096)
def sprite(look: Look, size: int) -> Image.Image:
    """One cell's picture."""
    big = size * SMOOTHING
    image = Image.new("RGB", (big, big))
    pen = ImageDraw.Draw(image)
    for shape in look:
        match shape:
            case Rect(colour):
                x, y, width, height = (SMOOTHING * n for n in pixel_box(shape, size))
                pen.rectangle((x, y, x + width - 1, y + height - 1), colour)
            case Disc(colour, radius):
                near, far = (0.5 - radius) * big, (0.5 + radius) * big - 1
                pen.ellipse((near, near, max(near, far), max(near, far)), colour)
            case Polygon(colour, points):
                pen.polygon([(x * big, y * big) for x, y in points], colour)
            case Text(colour, text, height) if height * size >= SMALLEST_TEXT:
                font = canvas_font(text, height * big)
                bold = round(height * big / 45) if text.isascii() else 0
                pen.text((big / 2, big / 2), text, colour, font, "mm", stroke_width=bold)
    return image.reduce(SMOOTHING)


def paint(frame: Frame, size: int) -> Image.Image:
    """The whole frame, with cells size pixels wide."""
    looks = {id(look): look for row in frame.looks for look in row}
    number = {key: i for i, key in enumerate(looks)}
    sprites = np.stack([np.asarray(sprite(look, size)) for look in looks.values()])
    cells = sprites[np.array([[number[id(look)] for look in row] for row in frame.looks])]
    return Image.fromarray(cells.swapaxes(1, 2).reshape(frame.rows * size, frame.cols * size, 3))


def with_numbers(image: Image.Image, frame: Frame) -> Image.Image:
    """A frame's image with row numbers to its left and column numbers over it."""
    size, font = image.width / frame.cols, font_for("", 10 * DENSITY)
    rows, cols = frame.numbers(size / DENSITY)
    left, top = max(round(font.getlength(str(row))) for row in rows) + 10, 15 * DENSITY
    sheet = ImageOps.expand(image, (left, top, 8 * DENSITY, 4 * DENSITY), WHITE)
    pen, colour = ImageDraw.Draw(sheet), mix(INK, WHITE, 0.2)
    for row in rows:
        pen.text((left - 7, top + (row + frame.ring + 0.5) * size), str(row), colour, font, "rm")
    for col in cols:
        pen.text((left + (col + frame.ring + 0.5) * size, top - 7), str(col), colour, font, "ms")
    return sheet


def side_by_side(images: Sequence[Image.Image], titles: Sequence[str] = ()) -> Image.Image:
    """Images in a row on white, each under its title."""
    if len(images) == 1 and not any(titles):
        return images[0]
    if any(titles):
        font = font_for("".join(titles), 25)
        images = [titled(image, title, font) for image, title in zip(images, titles, strict=True)]
    return tiled(images, across=True, gap=16, margin=8)


def titled(image: Image.Image, title: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    width = max(image.width, round(font.getlength(title)))
    sheet = Image.new("RGB", (width, CAPTION + image.height), WHITE)
    sheet.paste(image, ((width - image.width) // 2, CAPTION))
    ImageDraw.Draw(sheet).text((width // 2, CAPTION // 3 + 1), title, INK, font, "mm")
    return sheet


def tiled(
    images: Sequence[Image.Image], across: bool = False, gap: int = 8, margin: int = 0
) -> Image.Image:
    """Images one under another, or side by side. The gap and margin are in CSS pixels."""
    images = [image for image in images if image.width and image.height]
    if len(images) == 1 and not margin:
        return images[0]
    corners, along, edge = [], DENSITY * margin, DENSITY * margin
    for image in images:
        corners.append((along, edge) if across else (edge, along))
        along += (image.width if across else image.height) + DENSITY * gap
    placed = list(zip(images, corners, strict=True))
    width = max((x + image.width + edge for image, (x, _) in placed), default=0)
    height = max((y + image.height + edge for image, (_, y) in placed), default=0)
    sheet = Image.new("RGB", (width, height), WHITE)
    for image, corner in placed:
        sheet.paste(image, corner)
    return sheet


def png(image: Image.Image) -> bytes:
    info, data = PngImagePlugin.PngInfo(), BytesIO()
    info.add_text("Comment", SIGNATURE)
    image.save(data, "PNG", pnginfo=info)
    return data.getvalue()


def png_as_text(image: Image.Image) -> str:
    """A PNG as a notebook stores it. JupyterLite does not encode bytes by itself."""
    return b64encode(png(image)).decode()


def encoded(image: Image.Image, path: FilePath) -> bytes:
    """The image in the format that a file's name asks for. A name with no ending gets PNG."""
    ending, data = as_path(path).suffix.lower() or ".png", BytesIO()
    if ending == ".png":
        return png(image)
    if ending not in FORMATS:
        raise refusal("the file's name", "one that ends in .png, .jpg, .gif or .pdf", str(path))
    dots_per_inch = max(192, image.width / 7.2, image.height / 10)  # to fit A4 and US Letter
    options = {"quality": 95, "subsampling": 0, "resolution": dots_per_inch}
    image.save(data, FORMATS[ending], comment=SIGNATURE, **options)
    return data.getvalue()


def gif(images: Iterable[Image.Image], milliseconds: int) -> bytes:
    """A looping animation that rests on its last image. Smaller images get a white margin."""
    small = deque(image.quantize(255, Image.Quantize.FASTOCTREE) for image in images)
    width, height = max(each.width for each in small), max(each.height for each in small)
    data, times = BytesIO(), [milliseconds] * (len(small) - 1) + [2000]

    def frames() -> Iterator[Image.Image]:
        while small:  # Pillow keeps a copy of each frame, so ours is let go
            each = small.popleft()
            yield ImageOps.expand(each, (0, 0, width - each.width, height - each.height), WHITE)

    rest = frames()
    next(rest).save(
        data, "GIF", save_all=True, append_images=rest, duration=times, loop=0, comment=SIGNATURE
    )
    return data.getvalue()


def write_ours(path: FilePath, data: bytes) -> None:
    """Write a picture or a page to a new file, or over one that mazekit made."""
    target, ours = as_path(path), False
    with suppress(OSError), target.open("rb") as file:
        start = file.read(2048)
        ours = start.startswith(FILE_STARTS) and SIGNATURE.encode() in start
    (write_atomically if ours else write_new)(target, data)
