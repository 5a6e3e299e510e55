"""The marks that mean the same in every run, whether it is a generator's or a trace."""

from mazekit.base.cells import Cell, heading
from mazekit.base.symbols import FLOOR
from mazekit.ui.draw.lines import piece
from mazekit.ui.draw.mazes import LOOKS
from mazekit.ui.draw.palette import PAPER, mix
from mazekit.ui.draw.shapes import Disc, Look, arrow

PLAIN = LOOKS[FLOOR]
WAVELENGTH = 32


def wave_shade(colour: str, number: float) -> str:
    """A shade that rises and falls with the number, so that equal distances form a visible wave."""
    half = WAVELENGTH // 2
    from_crest = abs(int(number) % WAVELENGTH - half) if abs(number) < 1e9 else half
    return mix(colour, PAPER, 0.45 + from_crest // 2 / 22)


def pointer(cell: Cell, target: Cell | None, colour: str) -> Look:
    """An arrow at the edge of a cell that faces the target, or a dot if there is no target."""
    if target is None or target == cell:
        return (Disc(colour, 0.1),)
    return (arrow(colour, heading(cell, target), 0.5, 0.18, 0.18),)


def line_key(colour: str) -> Look:
    """A line, as a legend shows it."""
    return PLAIN + piece(("left", "right"), colour, 0.17)


def arrow_key(colour: str) -> Look:
    """An arrow, as a legend shows it."""
    return (*PLAIN, arrow(colour, "right", 0.3, 0.6, 0.3))
