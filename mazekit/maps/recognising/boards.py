"""From the text of a board, in any format that can be recognised, to plain data."""

import re

from mazekit.base.errors import require_type
from mazekit.base.symbols import BLANK, KINDS, MAX_BOARD_SIZE
from mazekit.maps.exact import BoardData
from mazekit.maps.recognising.rows import (
    TextRow,
    all_symbols,
    padded,
    require_known,
    require_rectangle,
    without_margins,
)
from mazekit.maps.recognising.tables import fields, row_of_cells
from mazekit.maps.recognising.unwrapping import unwrap

#: Any letter can be a tile, so a title needs a capitalised word and more, or East Asian script.
TITLE_WORD = r"[A-Z][a-z]+(?=[ :])|[\u3040-\u9fff]{2,}"
LONG_NUMBER = re.compile(r"\d{2,9}")


def recognise_board(text: str, blank: str | None) -> tuple[BoardData, list[str]]:
    """The board in a text, and notes on what had to be assumed."""
    if "\n" not in require_type(text, "text", str).strip():
        text = text.replace("/", "\n")
    if blank is not None:
        require_type(blank, "blank", str)
    notes: list[str] = []
    rows, separator, header, is_array = unwrap(text, TITLE_WORD, MAX_BOARD_SIZE, notes)
    if header.ends:
        raise rows[0].error(0, "the two lines above this one are not rows; remove them")

    if separator and separator != blank:
        rows = rows_of_tiles(rows, separator, " " if blank == "" else blank, notes)
    elif blank:
        if blank == " " and not is_array:
            rows = padded(without_margins(rows, MAX_BOARD_SIZE))
            if rows[-1].indent:
                notes.append("The spaces that begin every row were dropped; type '.' to keep them.")
        rows = [row._replace(text=row.text.replace(blank, BLANK)) for row in rows]

    rows = without_margins(rows, MAX_BOARD_SIZE)
    require_known(rows, BLANK + KINDS + KINDS.lower(), "use '.', A-Z and 0-9, or pass blank=")
    require_rectangle(rows)
    header.require_size(rows)
    return BoardData(len(rows), len(rows[0].text), all_symbols(rows).upper()), notes


def rows_of_tiles(
    rows: list[TextRow], separator: str, blank: str | None, notes: list[str]
) -> list[TextRow]:
    """The rows of a table, with one character for each field."""
    table = {row: fields(row, separator) if row.text.strip(" ") else [] for row in rows}
    symbols = {symbol for cells in table.values() for symbol in cells} - {blank}
    is_all_numbers = "".join(symbols - {" "}).isdigit()
    if blank is None and "0" in symbols and is_all_numbers:
        notes.append('0 was read as a kind of tile; pass blank="0" if it is an empty cell.')

    names = kinds_for_long_numbers(symbols, rows[0]) | {blank or BLANK: BLANK}
    rows = [row_of_cells(row, [names.get(cell, cell) for cell in table[row]]) for row in rows]
    has_empty_fields_inside = " " in all_symbols(padded(without_margins(rows, MAX_BOARD_SIZE)))
    if has_empty_fields_inside:
        return [TextRow(row.text.replace(" ", BLANK), row.line) for row in rows]
    if " " in symbols:
        notes.append('Empty fields around the board were dropped; pass blank="" to keep them.')
    return rows


def kinds_for_long_numbers(symbols: set[str], first_row: TextRow) -> dict[str, str]:
    """A kind is one character, so the numbers above 9 take the unused kinds, in order."""
    numbers = sorted((symbol for symbol in symbols if LONG_NUMBER.fullmatch(symbol)), key=int)
    unused = [kind for kind in KINDS if kind not in symbols and kind.lower() not in symbols]
    if len(numbers) > len(unused):
        raise first_row.error(0, f"there are over {len(KINDS)} kinds of tile; use fewer")
    return dict(zip(numbers, unused, strict=False))
