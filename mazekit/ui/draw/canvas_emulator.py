"""Carrying out ipycanvas's commands with Pillow, to know what a canvas shows without a browser."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import cos, sin, tau
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

from mazekit.ui.draw.fonts import canvas_font
from mazekit.ui.draw.palette import WHITE

Command = tuple[str, list[Any]]  # such as ("fillRect", [0, 0, 9, 9]) or ("font", ["9px serif"])
Message = list[Command]
Outline = NDArray[Any]  # a row (x, y) for each point

USUAL_STYLES = {
    "fill_style": "black",
    "stroke_style": "black",
    "line_width": 1,
    "global_alpha": 1,
    "font": "12px serif",
    "text_align": "start",
    "text_baseline": "alphabetic",
}
TOO_SLIGHT_TO_MISS = ("sleep", "line_cap", "line_join", "miter_limit", "image_smoothing_enabled")
ANCHORS_ACROSS = {"center": "m", "right": "r", "end": "r"}
ANCHORS_DOWN = {"top": "a", "hanging": "t", "middle": "m", "bottom": "d"}


def rectangle(x: float, y: float, width: float, height: float) -> Outline:
    return np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)])


def arc(
    x: float, y: float, radius: float, start: float = 0, end: float = tau, backwards: bool = False
) -> Outline:
    sign = -1 if backwards else 1
    sweep = tau if sign * (end - start) >= tau else sign * (end - start) % tau
    angles = np.linspace(start, start + sign * sweep, 65)
    return np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])


def closed(points: Outline) -> Outline:
    return np.vstack([points, points[:1]])


def thickened(line: Outline, half_width: float) -> Iterator[Outline]:
    """Polygons that cover a stroke: a bar for each segment, and a point at each corner."""
    segments = [(a, b) for a, b in pairwise(line) if not np.allclose(a, b)]
    sides = [(b - a)[::-1] * (-1, 1) / np.linalg.norm(b - a) for a, b in segments]  # unit normals
    for (a, b), side in zip(segments, sides, strict=True):
        yield np.array([a, b, b, a]) + half_width * np.array([side, side, -side, -side])
    next_sides = sides[1:] + sides[:1] if np.allclose(line[0], line[-1]) else sides[1:]
    for (_, corner), side, next_side in zip(segments, sides, next_sides, strict=False):
        bluntness = 1 + side @ next_side
        tip = (side + next_side) / bluntness if bluntness > 0.02 else side
        yield corner + half_width * np.array([side, tip, next_side, -side, -tip, -next_side])


def outlines_of(way: str, shape: str, values: list[Any]) -> Iterator[Outline]:
    """The outlines that a command such as fillRects or strokeLine draws."""
    match shape:
        case "Rect" | "Rects":
            yield from (rectangle(*each) for each in np.broadcast(*values))
        case "Arc" | "Arcs" if way == "fill":  # ipycanvas fills a slice of the disc
            yield from (np.vstack([each[:2], arc(*each)]) for each in np.broadcast(*values))
        case "Circle" | "Circles" | "Arc" | "Arcs":
            yield from (arc(*each) for each in np.broadcast(*values))
        case "Line" | "Lines":
            yield np.reshape(values, (-1, 2))
        case "Polygon":
            yield closed(np.reshape(values, (-1, 2)))
        case "Polygons" | "LineSegments":
            count, points, sizes = values
            ends = np.cumsum(np.broadcast_to(sizes, count))
            for line in np.split(points.reshape(-1, 2), ends[:-1]):
                yield closed(line) if shape == "Polygons" else line
        case _:
            raise ValueError(shape)


class EmulatedCanvas:
    """One canvas: its pixels, its styles, its transform and the path that is being built."""

    def __init__(
        self, size: tuple[int, int], scale: float = 1, styles: dict[str, Any] = USUAL_STYLES
    ) -> None:
        self.image = Image.new("RGBA", size)
        self._state: dict[str, Any] = styles | {"transform": np.diag([scale, scale, 1])}
        self._saved: list[dict[str, Any]] = []
        self._path: list[Outline] = []

    def obey(self, name: str, values: list[Any]) -> None:
        """Carry out a command, or raise ValueError for one that only a browser understands."""
        match name, values:
            case _, [value] if name in USUAL_STYLES:
                self._state[name] = value
            case "save", _:
                self._saved.append(dict(self._state))
            case "restore", _:
                self._state = self._saved.pop() if self._saved else self._state
            case "translate", [x, y]:
                self._transform([1, 0, x], [0, 1, y])
            case "scale", [x, y]:
                self._transform([x, 0, 0], [0, y, 0])
            case "rotate", [angle]:
                self._transform([cos(angle), -sin(angle), 0], [sin(angle), cos(angle), 0])
            case "clear", _:
                self.image = Image.new("RGBA", self.image.size)
            case "clearRect", _:
                self._fill(self.image, self._placed(rectangle(*values)), (0, 0, 0, 0))
            case "fillText" | "strokeText", [text, x, y, *_]:
                self._write(name.removesuffix("Text"), str(text), x, y)
            case "fill" | "stroke", _:
                self._paint(name, self._path)
            case _ if found := re.fullmatch("(fill|stroke)(Styled)?([A-Z].*)", name):
                self._draw_shapes(found[1], found[3], values, styled=bool(found[2]))
            case _ if name not in TOO_SLIGHT_TO_MISS:
                self._build_path(name, values)

    def copy_from(self, other: "EmulatedCanvas", x: float, y: float, *size: float) -> None:
        (left, top), (right, bottom) = self._placed(rectangle(x, y, *size or (0, 0)))[[0, 2]]
        image = (
            other.image.resize((round(right - left), round(bottom - top))) if size else other.image
        )
        self.image.alpha_composite(image, (round(left), round(top)))

    def _build_path(self, name: str, values: list[Any]) -> None:
        match name:
            case "beginPath":
                self._path = []
            case "moveTo":
                self._path.append(self._placed(np.array([values])))
            case "rect":
                self._path.append(self._placed(rectangle(*values)))
            case "closePath":
                self._path[-1:] = map(closed, self._path[-1:])
            case "lineTo" | "arc":
                more = self._placed(arc(*values) if name == "arc" else np.array([values]))
                self._path[-1:] = [np.vstack([*self._path[-1:], more])]
            case _:
                raise ValueError(name)

    def _draw_shapes(self, way: str, shape: str, values: list[Any], styled: bool) -> None:
        geometry = values[:-2] if styled else values
        outlines = [self._placed(outline) for outline in outlines_of(way, shape, geometry)]
        if not styled:
            self._paint(way, outlines)
            return
        colours, alphas = (
            np.reshape(values[-2], (-1, 3)),
            np.broadcast_to(values[-1], len(outlines)),
        )
        for outline, colour, alpha in zip(outlines, colours, alphas, strict=True):
            self._paint(way, [outline], (*map(int, colour), round(255 * alpha)))

    def _paint(self, way: str, outlines: list[Outline], own: tuple[int, ...] = ()) -> None:
        colour = own or self._colour(way)
        layer = self.image if colour[3] == 255 else Image.new("RGBA", self.image.size)
        half_width = max(0, self._state["line_width"] * self._scale - 1) / 2
        for outline in outlines:
            if way == "fill":
                self._fill(layer, outline, colour)
            else:
                for polygon in thickened(outline - 0.5, half_width):
                    ImageDraw.Draw(layer).polygon(polygon.round().ravel().tolist(), colour)
        if layer is not self.image:
            self.image.alpha_composite(layer)

    @staticmethod
    def _fill(image: Image.Image, outline: Outline, colour: tuple[int, ...]) -> None:
        """Pillow fills a polygon's far edges too, so it is made a pixel smaller."""
        near, far = outline.min(axis=0), outline.max(axis=0)
        size = far.round() - near.round()
        if len(outline) > 2 and size.all():
            points = near.round() + (outline - near) / (far - near) * (size - 1)
            ImageDraw.Draw(image).polygon(points.round().ravel().tolist(), colour)

    def _write(self, way: str, text: str, x: float, y: float) -> None:
        pixels = re.search(r"([\d.]+)px", self._state["font"])
        font = canvas_font(text, max(1, self._scale * (float(pixels[1]) if pixels else 12)))
        anchor = ANCHORS_ACROSS.get(self._state["text_align"], "l")
        anchor += ANCHORS_DOWN.get(self._state["text_baseline"], "s")
        place = tuple(self._placed(np.array([(x, y)]))[0])
        ImageDraw.Draw(self.image).text(place, text, self._colour(way), font, anchor)

    def _colour(self, way: str) -> tuple[int, ...]:
        style, alpha = str(self._state[f"{way}_style"]), self._state["global_alpha"]
        # Pillow reads the alpha of rgba(...) differently from a browser.
        if found := re.fullmatch(r"(rgb|hsl)a(\(.*),\s*([\d.]+)\)", style):
            style, alpha = f"{found[1]}{found[2]})", alpha * float(found[3])
        red, green, blue, opacity = (*ImageColor.getrgb(style), 255)[:4]
        return red, green, blue, round(opacity * alpha)

    def _transform(self, *rows: list[float]) -> None:
        self._state["transform"] = self._state["transform"] @ np.array([*rows, [0, 0, 1]])

    def _placed(self, points: Outline) -> Outline:
        """Points of the canvas as points of the image."""
        transform = self._state["transform"]
        return np.asarray(points @ transform[:2, :2].T + transform[:2, 2])

    @property
    def _scale(self) -> float:
        return float(abs(np.linalg.det(self._state["transform"])) ** 0.5)


class Replay:
    """A canvas and its offscreen one, as they would be after the messages played so far."""

    def __init__(self, canvas: Any, scale: float) -> None:
        size = max(1, round(canvas.width * scale)), max(1, round(canvas.height * scale))
        self._visible = self._current = EmulatedCanvas(
            size, scale, {s: getattr(canvas, s) for s in USUAL_STYLES}
        )
        self._canvases: dict[str, EmulatedCanvas] = defaultdict(lambda: EmulatedCanvas(size, scale))
        self._canvases[f"IPY_MODEL_{canvas.model_id}"] = self._visible  # as messages name it
        self._left_out: set[str] = set()

    @property
    def image(self) -> Image.Image:
        paper = Image.new("RGBA", self._visible.image.size, WHITE)
        return Image.alpha_composite(paper, self._visible.image).convert("RGB")

    @property
    def caveat(self) -> str:
        """Says what could not be replayed, if anything."""
        return f"Left out here: {', '.join(sorted(self._left_out))}." if self._left_out else ""

    def play(self, message: Message) -> None:
        for name, values in message:
            try:
                self._obey(name, values)
            except (ValueError, TypeError, LookupError):
                self._left_out.add(name)

    def _obey(self, name: str, values: list[Any]) -> None:
        if name == "switchCanvas":
            self._current = self._canvases[values[0]]
        elif name == "drawImage" and values[0] in self._canvases:
            self._current.copy_from(self._canvases[values[0]], *values[1:])
        else:
            self._current.obey(name, values)
