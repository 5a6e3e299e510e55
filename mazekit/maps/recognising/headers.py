"""The lines above a grid: a title, its size, its two ends, or the fields of a Moving AI map."""

import re
from dataclasses import dataclass, field

from mazekit.base.cells import Cell
from mazekit.maps.recognising.rows import TextRow
from mazekit.maps.recognising.tables import fields, separator_of

FIELD = re.compile(r"(type(?=\s)|height(?=\s)|width(?=\s)|sep=)\s*(\w{0,20})", re.IGNORECASE)
SIZE = re.compile(r"[1-9]\d{0,3}([ \t,;x×]+\d{1,4}){0,2}")
CELL = re.compile(r"(\d{1,4})[ \t,;]+(\d{1,4})")
ENDS_IN_TABLE_CELLS = re.compile(r"([,;\t] ?\S){2}$")
PADDING = ' \t,;"'  # a spreadsheet adds these to a short line
LETTERS_OF_MAPS = "SEFABXVPGO"
LONGEST_LINE = 5000


@dataclass
class Header:
    fields: dict[str, str] = field(default_factory=dict)  # such as {"height": "32"}
    size: list[str] = field(default_factory=list)  # one to three numbers
    ends: list[Cell] = field(default_factory=list)  # the start, and then the exit
    last_line: int = 0

    def can_have_ends(self) -> bool:
        """The ends follow the size. In a grid with two columns, a pair of numbers is a row."""
        return len(self.size) == 2 and "2" not in self.size and not self.ends

    def require_size(self, rows: list[TextRow]) -> None:
        """Refuse a grid that does not have the size that the header states, in either order."""
        height, width = len(rows), len(rows[0].text)
        stated = self.fields | ({"size": " x ".join(self.size)} if self.size else {})
        acceptable = {
            "height": [f"{height}"],
            "width": [f"{width}"],
            "size": [f"{height} x {width}", f"{width} x {height}", f"{height}"],
        }
        for name, values in acceptable.items():
            if name in stated and stated[name] not in values:
                problem = f"the header gives {name} {stated[name]}, but it is {values[0]}"
                raise rows[0].error(0, problem)


def read_header(rows: list[TextRow], most_lines: int, title_word: str, notes: list[str]) -> Header:
    """Read the rows from the top, until one belongs to the grid. The last row always does."""
    header = Header()
    last_row = rows[-1].text.strip()[:LONGEST_LINE] if rows else ""
    for index, row in enumerate(rows[:-1][:most_lines]):
        line, below = row.text.strip(PADDING)[:LONGEST_LINE], rows[index + 1 :]
        if row.line <= header.last_line:
            continue  # the exit was read together with the start
        if len(header.size) < 2 and SIZE.fullmatch(line) and is_size(row, below, notes):
            header.size += re.findall(r"\d+", line)  # its two numbers may each have a line
        elif header.can_have_ends() and (ends := two_ends(rows[index:])):
            header.ends = ends
            header.last_line = below[0].line
            continue
        elif found := FIELD.fullmatch(line):
            header.fields[found[1].lower()] = found[2]
        elif not is_title(line, last_row, title_word):
            break
        elif "type" not in header.fields or line.lower() != "map":
            notes.append(f"Line {row.line} was skipped as a title: {line[:80]}")
        header.last_line = row.line
    return header


def is_size(numbers: TextRow, below: list[TextRow], notes: list[str]) -> bool:
    """Does this line of numbers have a different shape from the rows below it?"""
    line = numbers.text.strip()
    widest = max(below, key=lambda row: len(row.text.strip()))
    separator = separator_of(below[-20:])
    if not separator:
        return len(line) != len(widest.text.strip()) or not line.isdigit()
    cells = fields(numbers, separator)
    size_as_a_row = [str(len(below)), str(len(cells))] + [" "] * (len(cells) - 2)
    if cells == size_as_a_row:
        notes.append(f"Line {numbers.line} may be a row or the size; remove it if it is the size.")
        return " " in cells  # a spreadsheet pads a short line with empty fields
    return len(cells) != len(fields(widest, separator))


def two_ends(rows: list[TextRow]) -> list[Cell]:
    """The cells on the first two rows, if each is a pair of numbers and the third row is not."""
    pairs = [CELL.fullmatch(row.text.strip(PADDING)[:LONGEST_LINE]) for row in rows[:3]]
    if [pair is not None for pair in pairs] != [True, True, False]:
        return []
    return [(int(pair[1]), int(pair[2])) for pair in pairs if pair]


def is_title(line: str, last_row: str, title_word: str) -> bool:
    """Is this line made of words? It could also be a row like the last one, with a mistake."""
    map_letters = set(LETTERS_OF_MAPS + last_row.upper())
    words = [word for word in re.findall(title_word, line) if set(word.upper()) - map_letters]
    if not words or ENDS_IN_TABLE_CELLS.search(line):
        return False
    cells = sum(symbol in "#█%@.01WX" + last_row for symbol in line)
    is_mostly_cells = 2 * cells >= len(line)
    has_walls = any(wall in line for wall in "#█%@")
    if len(line) == len(last_row) and (is_mostly_cells or has_walls):
        return False
    if is_mostly_cells:  # then a word must stand alone, as in "### Level 1 ###"
        return any(word in line.split(" ") for word in words)
    return True
