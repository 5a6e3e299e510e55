"""What a cell looks like: a few shapes, measured in fractions of the cell.

The first shape fills the cell and none leaves it. So painting a look wipes out the one
before, and touches no other cell.
"""

from functools import cache
from math import cos, sin, tau
from typing import NamedTuple

from mazekit.base.cells import DIRECTIONS


class Rect(NamedTuple):
    colour: str
    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1


class Disc(NamedTuple):
    colour: str
    radius: float


class Polygon(NamedTuple):
    colour: str
    points: tuple[tuple[float, float], ...]


class Text(NamedTuple):
    colour: str
    text: str
    size: float


Shape = Rect | Disc | Polygon | Text
Look = tuple[Shape, ...]

SMALLEST_TEXT = 13  # in image pixels; smaller text is left out, as it could not be read


def star(colour: str, corners: int, *radii: float, turn: float = 0) -> Polygon:
    """A regular polygon in the middle of the cell, or with several radii a star."""
    count = corners * len(radii)
    angles = [tau * (i / count + turn) for i in range(count)]
    reach = zip(angles, radii * corners, strict=True)
    return Polygon(colour, tuple((0.5 + r * sin(a), 0.5 - r * cos(a)) for a, r in reach))


def arrow(colour: str, direction: str, tip: float, length: float, half_width: float) -> Polygon:
    """A triangle that points in a direction, with its tip that far from the middle."""
    d_y, d_x = DIRECTIONS[direction]
    x, y = 0.5 + d_x * (tip - length), 0.5 + d_y * (tip - length)
    wings = [(x + side * d_y, y + side * d_x) for side in (half_width, -half_width)]
    return Polygon(colour, ((0.5 + d_x * tip, 0.5 + d_y * tip), *wings))


def arm(colour: str, direction: str, half_width: float) -> Rect:
    """A bar from the middle of the cell to one of its edges."""
    near, far = 0.5 - half_width, 0.5 + half_width
    edges = {"up": (near, 0, far, far), "down": (near, near, far, 1)}
    edges |= {"left": (0, near, far, far), "right": (near, near, 1, far)}
    return Rect(colour, *edges[direction])


@cache
def outline(colour: str, width: float = 0.09, inset: float = 0) -> Look:
    """Four bars along the edges of the cell, or that far in from them."""
    near, far = inset, 1 - inset
    return (
        Rect(colour, near, near, far, near + width),
        Rect(colour, near, far - width, far, far),
        Rect(colour, near, near, near + width, far),
        Rect(colour, far - width, near, far, far),
    )


def cross(colour: str, x: float, y: float, reach: float) -> Look:
    """Two slanting bars that meet at (x, y)."""
    long, short = reach, 0.55 * reach
    bar = [(-long, -short), (-short, -long), (long, short), (short, long)]
    return tuple(Polygon(colour, tuple((x + flip * a, y + b) for a, b in bar)) for flip in (1, -1))


def card(colour: str, margin: float, radius: float, drop: float = 0) -> Polygon:
    """A square with round corners."""
    reach = 0.5 - margin - radius
    points = []
    for quarter, (x, y) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        for angle in (tau * (quarter + third / 3) / 4 for third in range(4)):
            across, down = x * reach + radius * cos(angle), y * reach + radius * sin(angle)
            points.append((0.5 + across, 0.5 + down + drop))
    return Polygon(colour, tuple(points))


def pixel_box(rect: Rect, size: int) -> tuple[int, int, int, int]:
    """Left, top, width and height in whole pixels, so that no edge is blurred."""
    left, top, right, bottom = (round(edge * size) for edge in rect[1:])
    left, top = min(left, size - 1), min(top, size - 1)
    return left, top, max(right - left, 1), max(bottom - top, 1)
