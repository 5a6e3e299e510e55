"""The lines of a text, which remember their place so that an error can name it."""

import re
from collections import Counter
from typing import NamedTuple

from mazekit.base.errors import MazekitError, require_type
from mazekit.base.files import MAX_BYTES
from mazekit.base.words import counted

INVISIBLE = re.compile("[\ufeff\ufe0f\x1a]")  # byte-order marks, emoji selectors and DOS's end mark
MOST_LINES_OR_BRACKETS = 100_000
TOO_LARGE = "this is far larger than the largest grid; use a smaller text"


class TextRow(NamedTuple):
    """A row of the grid. `indent` counts the characters that were removed before its text."""

    text: str
    line: int
    indent: int = 0

    def error(self, col: int, problem: str) -> MazekitError:
        return MazekitError(f"line {self.line}, column {self.indent + col + 1}: {problem}")


def split_lines(text: str) -> list[TextRow]:
    text = INVISIBLE.sub("", require_type(text, "text", str)).replace("\xa0", " ")
    if len(text) > MAX_BYTES:
        raise MazekitError(TOO_LARGE)
    if any(text.count(character) > MOST_LINES_OR_BRACKETS for character in "\n\r[{("):
        raise MazekitError(TOO_LARGE)
    lines = re.split(r"\r\r\n|\r\n|\r|\n", text)
    # What follows the last line break is a row only if it is as long as one.
    if not lines[-1].strip() and len(lines[-1]) < max(len(line) for line in lines):
        lines.pop()
    return [TextRow(line, number) for number, line in enumerate(lines, start=1)]


def without_margins(rows: list[TextRow], limit: int) -> list[TextRow]:
    """The rows without blank lines around them, trailing spaces, or their common indentation."""
    used = [index for index, row in enumerate(rows) if row.text.strip()]
    if not used:
        raise MazekitError("line 1, column 1: this is empty; type one line for each row")
    first, *others = [TextRow(row.text.rstrip(), row.line) for row in rows[used[0] : used[-1] + 1]]
    indent = min((indentation(row) for row in others if row.text), default=indentation(first))
    if not begins_after_quotes(first, others, indent):
        indent = min(indentation(first), indent)
        first = dedented(first, indent)
    rows = [first, *(dedented(row, indent) for row in others)]

    too_long = [row for row in rows if len(row.text) > limit]
    if beyond := rows[limit:] or too_long:
        raise too_many_cells(beyond[0], limit)
    return rows


def too_many_cells(row: TextRow, limit: int) -> MazekitError:
    return row.error(0, f"there are too many rows or columns; the limit is {limit}")


def indentation(row: TextRow) -> int:
    return len(row.text) - len(row.text.lstrip())


def dedented(row: TextRow, indent: int) -> TextRow:
    return TextRow(row.text[indent:], row.line, indent)


def begins_after_quotes(first: TextRow, others: list[TextRow], indent: int) -> bool:
    """Is this a triple-quoted string in which every row except the first is indented?"""
    if indentation(first) > 0 or indent < 2:
        return False
    return all(len(row.text) == indent + len(first.text) for row in others)


def padded(rows: list[TextRow]) -> list[TextRow]:
    """The rows with spaces added, so that they all have the same length."""
    cols = max(len(row.text) for row in rows)
    return [row._replace(text=row.text.ljust(cols)) for row in rows]


def all_symbols(rows: list[TextRow]) -> str:
    return "".join(row.text for row in rows)


def border_symbols(rows: list[TextRow]) -> str:
    sides = "".join(row.text[:1] + row.text[-1:] for row in rows[1:-1])
    return rows[0].text + rows[-1].text + sides


def require_known(rows: list[TextRow], symbols: str, advice: str) -> None:
    """Refuse a character that is not one of the symbols, in the row with the most kinds of them.

    A line that is no part of the grid changes the counts, and can make a correct symbol unknown.
    """
    unknown = re.compile(f"[^\n{re.escape(symbols)}]")
    row = max(rows, key=lambda row: len(set(unknown.findall(row.text))))
    if found := unknown.search(row.text):
        raise row.error(found.start(), f"unknown character {found[0]!r}; {advice}")


def require_rectangle(rows: list[TextRow]) -> None:
    """Refuse the first row whose length is not the most common one."""
    lengths = Counter(len(row.text) for row in rows if row.text)
    width = lengths.most_common(1)[0][0]
    for row in rows:
        cells = len(row.text)
        if cells != width:
            fault = (
                f"row has {counted(cells, 'cell')}" if cells else "line inside the grid is blank"
            )
            advice = f"every row needs {counted(width, 'cell')}"
            raise row.error(min(cells, width), f"this {fault}; {advice}")
