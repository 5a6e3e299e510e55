"""What the cells of a student's own grid look like. We cannot know which symbol means a wall."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from mazekit.base.cells import Cell
from mazekit.base.symbols import FLOOR, WALL
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.mazes import LOOKS
from mazekit.ui.draw.palette import (
    GOLD,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    mix,
)
from mazekit.ui.draw.shapes import Disc, Look, Rect, Text, cross
from mazekit.ui.running.wording import in_words
from mazekit.ui.stepper.paint.marks import PLAIN

NO_CELL: Look = (Rect(WHITE), *cross(mix(GREY, WHITE, 0.6), 0.5, 0.5, 0.12))
SYMBOL_COLOURS = (GREEN, PURPLE, GOLD, RED, TEAL, ORANGE, "#6f8a24")


def plain_grid(rows: int, cols: int) -> Frame:
    """Every second cell is shaded, so that they can be counted."""
    shades = PLAIN, (Rect(mix(PAPER, INK, 0.06)),)
    return Frame(tuple(tuple(shades[(r + c) % 2] for c in range(cols)) for r in range(rows)))


def with_symbols(plain: Frame, symbols: Mapping[Cell, Any]) -> Frame:
    """A grid that is still being built, or that gets a border later, lacks some cells."""
    if not symbols:
        return plain
    looks = {}
    for cell in product(range(plain.rows), range(plain.cols)):
        is_there = cell in symbols
        looks[cell] = look_of(cell_label(symbols[cell]), plain.look(cell)) if is_there else NO_CELL
    return plain.replaced(looks)


@lru_cache(maxsize=4096)
def look_of(label: str, plain: Look) -> Look:
    """An empty cell stays plain, 1 is grey, and other symbols are pale, so that marks show."""
    if label in (WALL, "█"):
        return LOOKS[WALL]
    if label == FLOOR:
        return (*plain, Disc(GREY, 0.05))
    if label.strip() in ("", "0", "None", "False", "[]"):
        return plain
    if label in ("1", "True"):
        ground = mix(GREY, PAPER, 0.25)
    elif label in ("-1", "inf"):
        ground = plain[0].colour
    else:
        ground = mix(SYMBOL_COLOURS[sum(map(ord, label)) % len(SYMBOL_COLOURS)], PAPER, 0.72)
    return Rect(ground), Text(INK, label, min(0.52, 1.35 / len(label)))


def cell_label(value: Any) -> str:
    """A value in at most five characters. Flags such as {"N": True, "S": False} become "N"."""
    if isinstance(value, float):
        text = f"{value:.3g}"
    elif isinstance(value, str):
        text = value
    elif isinstance(value, dict) and all(each in (True, False) for each in value.values()):
        text = "".join(str(key)[:1] for key, is_set in value.items() if is_set) or "-"
    elif isinstance(value, list | tuple) and all(type(each) is bool for each in value):
        text = "".join(str(int(each)) for each in value)
    elif isinstance(value, list | tuple) and all(type(each) in (int, str) for each in value):
        text = ",".join(map(str, value))
    else:
        text = str(getattr(value, "name", None) or in_words(value, 8))
    return text if len(text) <= 5 else f"{text[:3]}.."
