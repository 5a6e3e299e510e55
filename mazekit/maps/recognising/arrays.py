"""Grids that are written as an array in Python, JSON, NumPy, C or Java."""

import re
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.maps.recognising.rows import MOST_LINES_OR_BRACKETS, TOO_LARGE, TextRow

STRING = r""""[^"\n]*"|'[^'\n]*'"""
ITEM = re.compile(rf"{STRING}|[^\s,;]+")
WHOLE_ROW = re.compile(rf"{STRING}|[^,]{{3,}}")  # one item that contains all the cells of a row
LONGEST_ROW = 100_000  # characters; NumPy writes the widest maze's row in about half of that

#: Everything before the first bracket of an array.
DECLARATION = re.compile(
    r"""
    ^[ \t]*+
    ( \{ \s* "\w+" [ ]* :       # {"maze":
    | [^=\n]* = )?              # int grid[5][8] =
    [ ]*+
    ( new [ ] \w+ [][ ]*        # new int[][]
    | [\w.]+ \( )?              # np.array(
    (?= [\[{] | \(\W )
    """,
    re.MULTILINE | re.VERBOSE,
)
#: The next thing inside an array that is not just punctuation.
ARRAY_PART = re.compile(
    r"""
      (\#|//).* | /\*.*?\*/                 # a comment
    | dtype [ ]? = [ ]? [^\s)]+ | list      # words that contain no cells
    | [\[{(] (?P<row> [^][{}()]+ ) []})]    # the innermost brackets, which contain one row
    | (?P<stray> [^][{}(),;\s] )
    """,
    re.VERBOSE,
)


class Array(NamedTuple):
    lines_above: list[TextRow]
    rows: list[TextRow]
    has_commas: bool  # between the cells of a row; otherwise each row was one string


def find_array(lines: list[TextRow]) -> Array | None:
    """The array in these lines, if they contain one."""
    text = "\n".join(row.text for row in lines)
    declaration = DECLARATION.search(text[:5000])
    if declaration is None:
        return None
    rows = bracketed_rows(text, declaration.end(), lines)
    is_nested = re.match(r".\s*[\[{(]", text[declaration.end() :]) is not None
    if len(rows) == 1 and not is_nested:
        rows = rows_of_flat_list(rows[0])
    if any(len(row.text) > LONGEST_ROW for row in rows):
        raise MazekitError(TOO_LARGE)

    rows = [TextRow(",".join(ITEM.findall(row.text)), row.line) for row in rows]
    lines_above = lines[: text.count("\n", 0, declaration.start())]
    if all(WHOLE_ROW.fullmatch(row.text) for row in rows):
        unquoted = [TextRow(row.text.strip("\"'"), row.line) for row in rows]
        return Array(lines_above, unquoted, has_commas=False)
    return Array(lines_above, rows, has_commas=True)


def bracketed_rows(text: str, start: int, lines: list[TextRow]) -> list[TextRow]:
    """The contents of each innermost pair of brackets. Anything outside them is refused."""
    rows = []
    line, counted_up_to = 1, 0
    for part in ARRAY_PART.finditer(text, start):
        line += text.count("\n", counted_up_to, part.start())
        counted_up_to = part.start()
        if part["stray"]:
            raise lines[line - 1].error(0, f"{part[0]!r} is in no row; keep the one array alone")
        if part["row"]:
            rows.append(TextRow(part["row"], line))
    return rows


def rows_of_flat_list(contents: TextRow) -> list[TextRow]:
    """A list with no lists inside has one string for each row, or else one line for each row."""
    if contents.text.count('"') + contents.text.count("'") > 2 * MOST_LINES_OR_BRACKETS:
        raise MazekitError(TOO_LARGE)
    strings = [found[0] for found in re.finditer(STRING, contents.text) if len(found[0]) > 3]
    parts = strings or contents.text.strip().splitlines()
    return [TextRow(part, contents.line + index) for index, part in enumerate(parts)]
