"""Painting a trace's variables on a board: cells, and the sets, lists and dicts that hold them."""

import re
from collections import deque
from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from itertools import pairwise, product
from typing import Any

from mazekit.base.cells import Cell, apart
from mazekit.base.symbols import FLOOR, WALL
from mazekit.draw.frame import Frame
from mazekit.draw.lines import with_line
from mazekit.draw.mazes import LOOKS
from mazekit.draw.palette import BLUE, GOLD, GREEN, INK, ORANGE, PAPER, PURPLE, RED, TEAL, mix
from mazekit.draw.shapes import Disc, Look, Rect, Text, outline
from mazekit.stepper.paint.marks import PLAIN, arrow_key, line_key, pointer, wave_shade
from mazekit.stepper.record.frontiers import cell_in, is_cell
from mazekit.stepper.record.history import History, value_at
from mazekit.stepper.record.tracing import Event
from mazekit.stepper.run import Legend

CELL_COLOURS = (ORANGE, PURPLE, RED, TEAL, "#c4508f", "#6f8a24")
GROUP_COLOURS = (BLUE, GOLD, GREEN, PURPLE, TEAL, RED)
PAIRS = (("row", "col"), ("r", "c"), ("row", "column"))
MOVES = {
    (d_row * far, d_col * far) for d_row, d_col in product((-1, 0, 1), repeat=2) for far in (1, 2)
}
NOT_CELLS = re.compile(r"(^|_)(leap|dir|direction|delta|offset|size|shape)s?($|_)", re.IGNORECASE)


def with_pairs(variables: Mapping[str, Any]) -> dict[str, Any]:
    """The variables, and `row` with `col` as one more."""
    pairs = {f"({a}, {b})": (variables.get(a), variables.get(b)) for a, b in PAIRS}
    return {**variables, **{name: pair for name, pair in pairs.items() if is_cell(pair)}}


def colours_for(events: list[Event]) -> dict[str, str]:
    """A colour for each variable that ever holds cells. Moves such as (0, -2) are not cells."""
    seen: dict[str, set[Cell]] = {}
    singles: set[str] = set()
    latest: dict[str, object] = {}
    for step, event in enumerate(events):
        for name, kept in with_pairs(event.variables).items():
            if latest.get(name) is not kept:
                latest[name] = kept
                if cells := set(filter(None, map(cell_of, samples(kept, step)))):
                    seen.setdefault(name, set()).update(cells)
                    if not isinstance(kept, History | frozenset) and not is_route(kept):
                        singles.add(name)
    colours: dict[str, str] = {}
    for name, cells in seen.items():
        if not are_moves(cells) and not NOT_CELLS.search(name):
            palette = CELL_COLOURS if name in singles else GROUP_COLOURS
            alike = sum((other in singles) == (name in singles) for other in colours)
            colours[name] = palette[alike % len(palette)]
    return colours


def are_moves(pairs: Set[Any]) -> bool:
    return pairs <= MOVES and min(map(min, pairs)) < 0


def samples(kept: Any, step: int) -> list[Any]:
    """A value, or some of the items that it ever holds."""
    if isinstance(kept, History):
        edits = kept.keys.edits[:40]
        return [value_at(item, edit.step, 2) for edit in edits for item in edit.added[:8]]
    return list(kept) if isinstance(kept, frozenset) else [value_at(kept, step, 2)]


def cell_of(item: Any) -> Cell | None:
    """The cell that an item stands for. A route stands for its end."""
    return item[-1] if isinstance(item, list) and is_route(item) else cell_in(item)


def is_route(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(map(is_cell, value))


def grid_size(value: Any) -> tuple[int, int] | None:
    """The rows and columns of a list of equal lists of plain values, or of a map's lines."""
    if not isinstance(value, list) or not value:
        return None
    if all(isinstance(row, str) for row in value):
        if not any(WALL in row for row in value):
            return None
    elif not all(isinstance(row, list) for row in value):
        return None
    plain = all(isinstance(item, str | int | float | None) for row in value for item in row)
    return (len(value), len(value[0])) if plain and len(set(map(len, value))) == 1 else None


def plain_grid(rows: int, cols: int) -> Frame:
    """Every second cell is shaded, so that they can be counted."""
    shades = PLAIN, (Rect(mix(PAPER, INK, 0.06)),)
    return Frame(tuple(tuple(shades[(r + c) % 2] for c in range(cols)) for r in range(rows)))


class Painting:
    """A board that variables are painted on, one after another, and the legend for them."""

    def __init__(self, ground: Frame, legend: Legend) -> None:
        self._ground = ground
        self._legend = dict(legend)
        self._tints: dict[Cell, str] = {}
        self._texts: dict[Cell, str] = {}
        self._marks: dict[Cell, Look] = {}
        self._routes: list[tuple[list[Cell], str]] = []
        self._numbered: list[str] = []  # the variables that have written on cells
        self._rings: dict[Cell, int] = {}

    def add_grid(self, name: str, rows: list[Any], is_ground: bool) -> None:
        """A list of lists. `#` is wall; what is not empty, zero or False is shaded."""
        values = {(r, c): each for r, row in enumerate(rows) for c, each in enumerate(row)}
        values = {cell: each for cell, each in values.items() if self._ground.has(cell)}
        if is_ground:
            walls = [cell for cell, each in values.items() if each == WALL]
            self._ground = self._ground.replaced(dict.fromkeys(walls, LOOKS[WALL]))
        shown = {c: each for c, each in values.items() if each not in (WALL, FLOOR, " ", "", None)}
        self._tint([cell for cell, each in shown.items() if each], BLUE)
        if texts := {
            c: cell_label(each) for c, each in shown.items() if not isinstance(each, bool)
        }:
            self._write(name, texts, PLAIN)
        else:
            self._legend[name] = (Rect(mix(BLUE, PAPER, 0.55)),) if shown else LOOKS[WALL]

    def add(self, name: str, value: Any, colour: str) -> None:
        if isinstance(value, dict):
            self._add_dict(name, value, colour)
        elif isinstance(value, set | frozenset):
            self._add_set(name, self._cells(value), colour)
        elif isinstance(value, list | deque) or is_route(value):
            self._add_sequence(name, value, colour)
        else:
            for cell in self._cells([value]):  # rings on one cell lie inside one another
                inside = self._rings[cell] = self._rings.get(cell, -1) + 1
                self._mark(name, {cell: outline(colour, 0.12, 0.12 * min(inside, 3))})
                self._legend[name] = PLAIN + outline(colour, 0.18)

    def add_route(self, name: str, route: list[Cell], colour: str) -> None:
        if route and all(map(self._ground.has, route)):
            self._routes.append((route, mix(colour, PAPER, 0.2)))
            self._legend[name] = line_key(colour)

    def finished(self) -> tuple[Frame, Legend]:
        looks = {
            cell: filled(self._ground.look(cell), self._tints.get(cell), self._texts.get(cell))
            for cell in self._tints.keys() | self._texts.keys()
        }
        frame = self._ground.replaced(looks)
        for route, colour in self._routes:
            frame = with_line(frame, route, colour)
        return frame.overlaid(self._marks), self._legend

    def _cells(self, items: Iterable[Any]) -> list[Cell]:
        return [cell for cell in map(cell_of, items) if cell and self._ground.has(cell)]

    def _add_set(self, name: str, cells: list[Cell], colour: str) -> None:
        if cells and self._tints:  # the ground is taken
            self._mark(name, dict.fromkeys(cells, (Rect(colour, 0.68, 0.68, 0.94, 0.94),)))
        elif cells:
            self._tint(cells, colour)
            self._legend[name] = (Rect(mix(colour, PAPER, 0.55)),)

    def _add_dict(self, name: str, value: dict[Any, Any], colour: str) -> None:
        held = {key: each for key, each in value.items() if is_cell(key) and self._ground.has(key)}
        if held and all(type(each) in (int, float) for each in held.values()):
            if not self._tints:
                self._tints = {cell: wave_shade(colour, each) for cell, each in held.items()}
            texts = {cell: cell_label(each) for cell, each in held.items()}
            self._write(name, texts, (Rect(mix(colour, PAPER, 0.55)),))
        elif held and all(each is None or is_cell(each) for each in held.values()):
            self._mark(name, {cell: pointer(cell, each, colour) for cell, each in held.items()})
            self._legend[name] = arrow_key(colour)
        else:
            self._add_set(name, self._cells(value), colour)

    def _add_sequence(self, name: str, items: Any, colour: str) -> None:
        cells = self._cells(items)
        joins_up = len(cells) > 1 and all(apart(a, b) == 1 for a, b in pairwise(cells))
        if joins_up and not isinstance(items, deque):
            self.add_route(name, cells, colour)
        elif cells:
            marks, places = {}, {}
            for place, item in reversed(list(enumerate(items))):  # of equal cells the first shows
                for cell in self._cells([item]):
                    marks[cell] = outline(mix(colour, PAPER, 8 * place // len(items) / 12), 0.16)
                    if len(self._ground.look(cell)) <= 2:  # a tile's letter stays in view
                        places[cell] = f"[{place}]"
            if self._texts:
                name += " (first is darkest)"
            else:
                self._texts = places
            self._mark(name, marks)
            self._legend[name] = PLAIN + outline(colour, 0.24)

    def _tint(self, cells: Iterable[Cell], colour: str) -> None:
        self._tints |= dict.fromkeys(cells, mix(colour, PAPER, 0.5))

    def _mark(self, name: str, marks: Mapping[Cell, Look]) -> None:
        for cell, look in marks.items():
            self._marks[cell] = self._marks.get(cell, ()) + look
            self._legend[name] = PLAIN + look

    def _write(self, name: str, texts: Mapping[Cell, str], ground: Look) -> None:
        """Two variables can share the cells, as 3/1. A third is left to the list of variables."""
        if len(self._numbered) < 2:
            for cell, text in texts.items():
                self._texts[cell] = (
                    f"{self._texts.get(cell, '')}/{text}" if self._numbered else text
                )
            self._legend[name] = (*ground, Text(INK, "/n" if self._numbered else "n", 0.75))
            self._numbered.append(name)


@lru_cache(maxsize=4096)
def filled(look: Look, tint: str | None, text: str | None) -> Look:
    """A cell's look with a tint on its ground and a text on top."""
    ground, *symbols = look
    is_wall = ground.colour == INK
    if tint:
        ground = Rect(mix(tint, ground.colour, 0.5 if is_wall else 0.15))
    if text and len(symbols) > 1:  # the exit or a tile shows around the text
        symbols += [Disc(PAPER, 0.36), Text(INK, text, min(0.46, 1.1 / len(text)))]
    elif text:
        symbols = [Text(PAPER if is_wall else INK, text, min(0.52, 1.35 / len(text)))]
    return ground, *symbols


def cell_label(value: object) -> str:
    text = f"{value:.3g}" if isinstance(value, float) else str(value)
    return text if len(text) <= 5 else f"{text[:3]}.."
