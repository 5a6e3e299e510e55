"""A line along a route, cut into one piece for each cell that it crosses."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from mazekit.base.cells import Cell, apart, heading
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.palette import ORANGE
from mazekit.ui.draw.shapes import Disc, Look, arm


def with_line(frame: Frame, route: Sequence[Cell], colour: str = ORANGE) -> Frame:
    """The frame with a line that runs under its symbols. A jump, as by portal, leaves a gap."""
    return frame.underlaid(pieces(route, colour, 0.08 if frame.ring else 0.17))


def pieces(route: Sequence[Cell], colour: str, half_width: float) -> dict[Cell, Look]:
    arms: dict[Cell, set[str]] = {cell: set() for cell in route}
    for a, b in pairwise(route):
        if apart(a, b) == 1:
            arms[a].add(heading(a, b))
            arms[b].add(heading(b, a))
    return {cell: piece(tuple(sorted(ways)), colour, half_width) for cell, ways in arms.items()}


@cache
def piece(directions: tuple[str, ...], colour: str, half_width: float) -> Look:
    arms = tuple(arm(colour, direction, half_width) for direction in directions)
    return arms or (Disc(colour, 1.5 * half_width),)
