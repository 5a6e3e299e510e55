"""Reading a table however Excel saved it, and writing one in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.base.files import decode

Row = list[str]

LOOKS_LIKE_A_VALUE = re.compile(r"\s*([=+\-@＝＋－＠]|[\d.,:/eE ]+$)|[\t\r]")
FORMULA = re.compile(r"\s*([=＝]|[+\-@＋－＠].*[(|!])", re.DOTALL)
SAVE_AS_CSV = "save it as CSV UTF-8"


class Table(NamedTuple):
    rows: list[Row]
    delimiter: str = ","


def read_table(
    file: Path, encoding: str | None, notes: list[str], *, strict: bool = False
) -> Table:
    """The rows that hold something, all of one length. If strict, quotes must be in pairs."""
    try:
        data = file.read_bytes()
    except OSError as error:
        raise MazekitError(f"cannot be read ({error.strerror}); check the name") from None
    if data.startswith(b"PK\3\4"):
        rows, delimiter = read_workbook(data)
    else:
        text, guesses = decode(data, encoding)
        notes += [f"{file.name}: {guess.replace('encoding=', '--encoding')}" for guess in guesses]
        rows, delimiter = read_csv(text, strict)
    rows = [row for row in rows if "".join(row).strip()]
    width = max(map(len, rows), default=0)
    return Table([row + [""] * (width - len(row)) for row in rows], delimiter)


def read_workbook(data: bytes) -> Table:
    import openpyxl  # slow to load, and seldom needed

    try:
        sheet = openpyxl.load_workbook(io.BytesIO(data), data_only=True).worksheets[0]
    except Exception:
        raise MazekitError(f"this is no workbook that can be read; {SAVE_AS_CSV}") from None
    return Table([["" if value is None else str(value) for value in row] for row in sheet.values])


def read_csv(text: str, strict: bool) -> Table:
    """The delimiter is the one that splits the most lines."""
    if "\0" in text:
        raise MazekitError(f"this is not text or .xlsx; {SAVE_AS_CSV}")
    text = re.sub(r"\Asep=.\s*", "", text).rstrip("\x1a")
    try:
        tables = [
            Table(list(csv.reader(io.StringIO(text, newline=""), delimiter=each)), each)
            for each in "\t;,，"
        ]
    except csv.Error as error:
        raise MazekitError(f"this is no table ({error}); {SAVE_AS_CSV}") from None
    rows, delimiter = max(tables, key=lambda table: sum(len(row) > 1 for row in table.rows))
    if strict:
        refuse_stray_quotes(text, delimiter)
    # Semicolons go with decimal commas, so they stay. No site asks for tabs.
    return Table(rows, ";" if delimiter == ";" else ",")


def refuse_stray_quotes(text: str, delimiter: str) -> None:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    lines_read = 0
    try:
        for _ in reader:
            lines_read = reader.line_num
    except csv.Error:
        raise MazekitError(
            f"line {lines_read + 1} has a quotation mark that does not enclose a whole cell; close "
            "it or remove it"
        ) from None


def as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    return f"'{cell}" if LOOKS_LIKE_A_VALUE.match(cell) else cell


def without_formula(cell: str) -> str:
    """A cell of the instructor's own list stays as it is, unless a spreadsheet would run it."""
    return f"'{cell}" if FORMULA.match(cell) else cell


def as_csv(
    rows: Iterable[Sequence[object]],
    delimiter: str = ",",
    quoting: Literal[0, 2] = csv.QUOTE_NONNUMERIC,
) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to see UTF-8
