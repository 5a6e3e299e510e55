"""Grids with a separator between their cells, such as `1,0,1` or `1 0 1`."""

import re

from mazekit.base.errors import brief
from mazekit.maps.recognising.rows import TextRow, too_many_cells

SEPARATORS = ",;\t，|: "  # the first that fits is used
NUMBER = re.compile(r"-?\d{1,9}(\.0*|\.\d+[eE]\+0\d|E\+00)?")  # also as NumPy and Excel write one
TRUTH_VALUES = {"True": "1", "true": "1", "False": "0", "false": "0"}


def separator_of(rows: list[TextRow]) -> str:
    """The separator that most of the rows contain, or '' if each character is a cell."""
    lines = [row.text.strip() for row in rows if row.text.strip()]
    for separator in SEPARATORS:
        lines_with_it = sum(separator in line for line in lines)
        if 2 * lines_with_it > len(lines):
            return separator if separator != " " or spaces_separate(lines) else ""
    return ""


def spaces_separate(lines: list[str]) -> bool:
    """Do spaces separate single symbols, or whole numbers? In `## ##`, the space is a cell."""
    long_words = {word for line in lines for word in line.split() if len(word) > 1}
    if not long_words:
        return True
    widths = {len(line.split()) for line in lines}
    return len(widths) == 1 and all(NUMBER.fullmatch(word) for word in long_words)


def rows_of_table(rows: list[TextRow], separator: str, limit: int) -> list[TextRow]:
    """The rows without their separators. A row with too many cells is refused immediately."""
    result = []
    for row in rows:
        result.append(row_of_cells(row, fields(row, separator)))
        if len(result[-1].text.strip()) > limit:
            raise too_many_cells(row, limit)
    return result


def fields(row: TextRow, separator: str) -> list[str]:
    """The cells of one row of a table, each in its plain form."""
    parts = row.text.split(None if separator == " " else separator)
    plain_forms = {part: plain_form(part) for part in set(parts)}  # a large table repeats a few
    return [plain_forms[part] for part in parts]


def plain_form(field: str) -> str:
    """A field without its quotes. `1.0` and `True` become `1`, and an empty field is a space."""
    text = field.strip(" \t\"'")
    if NUMBER.fullmatch(text):
        return f"{float(text):.9g}"
    return TRUTH_VALUES.get(text, text) or " "


def row_of_cells(row: TextRow, cells: list[str]) -> TextRow:
    """The row again, with one character for each cell and no separators."""
    longest = max(cells, key=len, default="")
    if len(longest) > 1:
        raise row.error(cells.index(longest), f"a cell takes one character; got {brief(longest)}")
    return TextRow("".join(cells), row.line)
