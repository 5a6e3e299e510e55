"""Mazes in which a space is an open cell, so that a margin may be a part of the maze."""

import re

from mazekit.maps.recognising.formats import FORMATS, Symbols
from mazekit.maps.recognising.guessing import USUAL_FLOORS, USUAL_WALLS
from mazekit.maps.recognising.rows import TextRow, all_symbols, border_symbols, padded


def space_is_floor(rows: list[TextRow], symbols: Symbols | None) -> bool:
    """Spaces between single symbols are separators, unless nothing else could be the floor."""
    if symbols is not None:
        return " " in symbols.floor
    text = all_symbols(rows).replace(" ", "")
    terrain = [symbol for symbol in set(text) if text.count(symbol) > 1]
    is_pacman = "%" in text and "P" in text  # then a dot is the goal, and not the floor
    has_other_floor = not is_pacman and any(symbol in text for symbol in USUAL_FLOORS + "1")
    return len(terrain) < 2 and not has_other_floor


def is_spaced_out(rows: list[TextRow]) -> bool:
    """Is every second column nothing but spaces?"""
    if len(rows) < 2 or len(rows[0].text) <= 4:
        return False
    return not any(row.text[1::2].strip() for row in rows)


def without_spacing(rows: list[TextRow]) -> list[TextRow] | None:
    """The rows of a walled maze that has a space after every cell, or None for any other map.

    x x x x
    x S   x
    """
    if len(rows) < 3 or not is_spaced_out(padded(rows)):
        return None
    halved = [row._replace(text=row.text[::2]) for row in padded(rows)]
    openings = [symbol for symbol in border_symbols(halved) if symbol not in USUAL_WALLS]
    return halved if len(openings) <= 2 else None


def with_trimmed_cells(
    typed: list[TextRow],
    rows: list[TextRow],
    symbols: Symbols,
    notes: list[str],
    *,
    keep_margins: bool,
    has_exit: bool,
) -> list[TextRow]:
    """The rows with the trailing spaces that an editor may have removed.

    `typed` has the margins, and `rows` does not. A margin that could be cells is refused, unless
    the caller has asked to keep it.
    """
    typed_lengths = {len(row.text) for row in typed if rows[0].line <= row.line <= rows[-1].line}
    if len(typed_lengths) > 1 and padded(rows) != rows:
        if has_lost_a_cell(rows, symbols):
            return rows  # the short row is reported later
        notes.append("Short rows were taken to end in open cells.")
    margin = doubtful_margin(typed, padded(rows), symbols, has_exit)
    if margin is None:
        return padded(rows)
    if not keep_margins:
        raise rows[0].error(0, f"{margin} might be cells; remove them, or {advice_for(symbols)}")
    notes.append("The spaces around the map were kept as open cells.")
    return padded(typed)


def advice_for(symbols: Symbols) -> str:
    for name, format in FORMATS.items():
        if all(set(ours) <= set(its) for ours, its in zip(symbols, format, strict=True)):
            return f"pass format={name!r} to keep every margin"
    return "use '.' for floor"


def has_lost_a_cell(rows: list[TextRow], symbols: Symbols) -> bool:
    """Is some row short for another reason than an editor's removing its trailing spaces?"""
    if set(symbols.start + symbols.exit) & set("AaBb"):
        return False  # CS50's maps have no border, so any row can be short
    cols = max(len(row.text) for row in rows)
    for index, row in enumerate(rows):
        if len(row.text) == cols:
            continue
        if not row.text or "P" in symbols.start:  # Pac-Man's maps always have a whole border
            return True
        if index in (0, len(rows) - 1) and not row.text.strip(symbols.wall):
            return True  # the top or bottom wall is short
        others = rows[max(index - 1, 0) : index + 2 : 2]
        is_one_short = len(row.text) == cols - 1 and row.text[-1] in symbols.wall
        if is_one_short and all(len(other.text) == cols for other in others):
            return True  # the missing cell would be an opening that leads nowhere
    return False


def doubtful_margin(
    typed: list[TextRow], rows: list[TextRow], symbols: Symbols, has_exit: bool
) -> str | None:
    """Name any spaces that could be cells, but could just as well be layout."""
    openings_in = re.compile(f"[{re.escape(symbols.floor)}]+").findall
    top, bottom = rows[0], rows[-1]
    left = "".join(row.text[0] for row in rows)
    right = "".join(row.text[-1] for row in rows)

    if typed[0].line < top.line and openings_in(top.text):
        return "the blank lines above the open border"
    if typed[-1].line > bottom.line and openings_in(bottom.text):
        return "the blank lines below the open border"
    if bottom.indent and openings_in(left):
        return "the spaces left of the open border"
    width = bottom.indent + len(top.text)
    if all(len(row.text) > width for row in typed if row.text.strip()):
        # One more open column would join two openings. In a map with no outer wall, it would also
        # contain the last open cell, which is the exit if none is marked.
        joins_openings = len(openings_in(right)) > 1
        has_no_outer_wall = len(rows) > 1 and len("".join(openings_in(border_symbols(rows)))) > 2
        moves_the_exit = not has_exit and has_no_outer_wall and openings_in(right)
        if joins_openings or moves_the_exit:
            return "the spaces right of the open border"
    if is_spaced_out(rows):
        return "the spaces in every second column"
    return None
