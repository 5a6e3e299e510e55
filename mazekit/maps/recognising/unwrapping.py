"""Separating a grid from what surrounds it: a header, or the brackets of an array."""

import re
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.maps.recognising.arrays import LONGEST_ROW, find_array
from mazekit.maps.recognising.headers import PADDING, Header, read_header
from mazekit.maps.recognising.rows import TOO_LARGE, TextRow, split_lines, too_many_cells
from mazekit.maps.recognising.tables import separator_of

MOST_HEADER_LINES = 20
#: Texts that show a maze in some other way than with one symbol for each cell.
NOT_GRIDS = {
    "a Micromouse or line-drawn maze": r"(?m)^([-+_o. ]*[-_][-+o. ]*\n.*\||[─-╿ ]*[─-╿]{2} *$)",
    "a pyamaze CSV file": r"(?i)cell\W+E\W+W\W+N\W+S",
    "a picture": r"<svg|\AP[1-6]\s+(#.*\s+)?\d+ \d",
}


class Unwrapped(NamedTuple):
    rows: list[TextRow]
    separator: str  # between the cells of a row, or '' if each character is a cell
    header: Header
    is_array: bool  # then the rows have no margins, so every space in them is a cell


def unwrap(text: str, title_word: str, limit: int, notes: list[str]) -> Unwrapped:
    """The grid in a text. A line above it is a title only if the pattern title_word matches."""
    lines = split_lines(text)
    refuse_other_notations(lines)
    array = find_array(lines)
    above = array.lines_above if array else lines
    array_rows = array.rows if array else []

    filled_above = not_blank(above)
    filled = filled_above + not_blank(array_rows)
    if any(len(row.text) > LONGEST_ROW for row in filled):
        raise MazekitError(TOO_LARGE)
    header = read_header(filled, min(len(filled_above), MOST_HEADER_LINES), title_word, notes)

    rows = [row for row in above if row.line > header.last_line]
    if array_rows:
        rows = [row for row in rows if row.text.strip()] + array_rows
    if beyond := not_blank(rows)[limit:]:  # before the slow work of cutting them into cells
        raise too_many_cells(beyond[0], limit)
    separator = "," if array and array.has_commas else separator_of(rows)
    return Unwrapped(rows, separator, header, is_array=array is not None)


def not_blank(rows: list[TextRow]) -> list[TextRow]:
    return [row for row in rows if row.text.strip(PADDING)]


def refuse_other_notations(lines: list[TextRow]) -> None:
    beginning = "\n".join(row.text[:200] for row in lines[:9])
    for notation, pattern in NOT_GRIDS.items():
        if re.search(pattern, beginning):
            raise lines[0].error(0, f"this is {notation}; type a grid, with a symbol for each cell")
