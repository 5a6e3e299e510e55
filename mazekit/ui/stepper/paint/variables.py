"""Painting a trace's variables on a board: cells, and the sets, lists and dicts that hold them."""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from mazekit.base.cells import Cell, apart, is_cell
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.lines import piece, pieces, with_line
from mazekit.ui.draw.palette import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    mix,
)
from mazekit.ui.draw.shapes import Disc, Look, Rect, Text, outline
from mazekit.ui.stepper.evidence.cells import Cells
from mazekit.ui.stepper.paint.marks import PLAIN, arrow_key, line_key, pointer, wave_shade
from mazekit.ui.stepper.paint.symbols import cell_label
from mazekit.ui.stepper.run import Legend

CELL_COLOURS = (ORANGE, PURPLE, TEAL, "#6f8a24", "#c4508f", "#7a5230", RED)
GROUP_COLOURS = (BLUE, GOLD, GREEN, PURPLE, TEAL, RED)


class Colours:
    """A colour for each variable. Single cells and collections have separate palettes."""

    def __init__(self) -> None:
        self._numbers: dict[bool, dict[str, int]] = {True: {}, False: {}}

    def hand_out(self, layers: Mapping[str, Cells]) -> None:
        for name, cells in layers.items():
            numbers = self._numbers[is_cell(cells)]
            numbers.setdefault(name, len(numbers))

    def of(self, layers: Mapping[str, Cells]) -> dict[str, str]:
        """Each keeps its own colour, unless another that is displayed has taken it."""
        colours: dict[str, str] = {}
        for name in sorted(layers, key=lambda name: self._number(name, layers[name])):
            palette = CELL_COLOURS if is_cell(layers[name]) else GROUP_COLOURS
            own = palette[self._number(name, layers[name]) % len(palette)]
            choices = [own, *palette, *CELL_COLOURS, *GROUP_COLOURS]
            colours[name] = next((each for each in choices if each not in colours.values()), own)
        return colours

    def _number(self, name: str, cells: Cells) -> int:
        return self._numbers[is_cell(cells)].get(name, sum(map(ord, name)))


class Painting:
    """A board that variables are painted on, one after another, and the legend for them."""

    def __init__(self, ground: Frame, legend: Legend) -> None:
        self._ground = ground
        self._legend = dict(legend)
        self._tints: dict[Cell, str] = {}
        self._texts: dict[Cell, str] = {}
        self._marks: dict[Cell, Look] = {}
        self._routes: list[tuple[list[Cell], str]] = []
        self._calls: list[Cell] = []
        self._numbered: list[str] = []  # the variables that have written on cells
        self._rings: dict[Cell, int] = {}

    def add(self, name: str, value: Cells, colour: str) -> None:
        if isinstance(value, dict):
            self._add_dict(name, value, colour)
        elif isinstance(value, set):
            self._add_set(name, self._cells(value), colour)
        elif isinstance(value, list | deque):
            self._add_sequence(name, value, colour)
        else:
            for cell in self._cells([value]):  # rings on one cell lie inside one another
                inside = self._rings[cell] = self._rings.get(cell, -1) + 1
                self._mark(name, {cell: outline(colour, 0.12, 0.12 * min(inside, 3))})
                self._legend[name] = PLAIN + outline(colour, 0.18)

    def add_calls(self, route: list[Cell]) -> None:
        """A thin dark line on a pale one, so that it shows on any cell."""
        route = self._cells(route)
        if len(route) > 1:
            self._calls = route
            self._legend["the open calls"] = (*PLAIN, *piece(("left", "right"), INK, 0.08))

    def _add_route(self, name: str, route: list[Cell], colour: str) -> None:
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
        frame = frame.underlaid(pieces(self._calls, INK, 0.05))
        frame = frame.underlaid(pieces(self._calls, WHITE, 0.1))
        return frame.overlaid(self._marks), self._legend

    def _cells(self, cells: Iterable[Cell | None]) -> list[Cell]:
        return [cell for cell in cells if cell and self._ground.has(cell)]

    def _add_set(self, name: str, cells: list[Cell], colour: str) -> None:
        if cells and self._tints:  # the ground is taken
            self._mark(name, dict.fromkeys(cells, (Rect(colour, 0.68, 0.68, 0.94, 0.94),)))
        elif cells:
            self._tint(cells, colour)
            self._legend[name] = (Rect(mix(colour, PAPER, 0.55)),)

    def _add_dict(self, name: str, value: dict[Any, Any], colour: str) -> None:
        held = {key: each for key, each in value.items() if self._ground.has(key)}
        if held and all(type(each) in (int, float) for each in held.values()):
            if not self._tints:
                self._tints = {cell: wave_shade(colour, each) for cell, each in held.items()}
            texts = {cell: cell_label(each) for cell, each in held.items()}
            self._write(name, texts, (Rect(mix(colour, PAPER, 0.55)),))
        elif held and all(each is None or is_cell(each) for each in held.values()):
            self._mark(name, {cell: pointer(cell, each, colour) for cell, each in held.items()})
            self._legend[name] = arrow_key(colour)
        elif held and all(map(has_label, held.values())):
            if not self._tints:
                self._tint(held, colour)
            texts = {cell: cell_label(each) for cell, each in held.items()}
            self._write(name, texts, (Rect(mix(colour, PAPER, 0.55)),))
        else:
            self._add_set(name, list(held), colour)

    def _add_sequence(self, name: str, items: Any, colour: str) -> None:
        cells = self._cells(items)
        joins_up = len(cells) > 1 and all(apart(a, b) == 1 for a, b in pairwise(cells))
        if joins_up and not isinstance(items, deque):
            self._add_route(name, cells, colour)
        elif cells:
            marks, places = {}, {}
            for place, item in reversed(list(enumerate(items))):  # of equal cells the first shows
                for cell in self._cells([item]):
                    marks[cell] = outline(mix(colour, PAPER, 8 * place // len(items) / 12), 0.16)
                    if not any(isinstance(shape, Text) for shape in self._ground.look(cell)):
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


def has_label(value: Any) -> bool:
    """A symbol can be written in a cell, and so can flags such as a cell's four walls."""
    if isinstance(value, dict | list):
        flags = value.values() if isinstance(value, dict) else value
        return bool(value) and all(each in (True, False) for each in flags)
    return isinstance(value, str)


@lru_cache(maxsize=4096)
def filled(look: Look, tint: str | None, text: str | None) -> Look:
    """A cell's look with a tint on its ground and a text on top."""
    ground, *symbols = look
    is_wall = ground.colour == INK
    if tint:
        is_pale = min(bytes.fromhex(ground.colour[1:])) > 200  # any other must stay recognisable
        ground = Rect(mix(tint, ground.colour, 0.15 if is_pale else 0.6))
    if text and len(symbols) > 1:  # the exit or a tile shows around the text
        symbols += [Disc(PAPER, 0.36), Text(INK, text, min(0.46, 1.1 / len(text)))]
    elif text:
        symbols = [Text(PAPER if is_wall else INK, text, min(0.52, 1.35 / len(text)))]
    return ground, *symbols
