"""From the text of a maze, in any format that can be recognised, to plain data."""

from collections.abc import Callable
from typing import NamedTuple

from mazekit.base.cells import Cell, cell_on
from mazekit.base.errors import MazekitError, require_choice, require_type
from mazekit.base.symbols import FLOOR, MAX_MAZE_SIZE, PORTALS, WALL
from mazekit.maps.exact import MazeData
from mazekit.maps.recognising import spaces
from mazekit.maps.recognising.formats import FORMATS, Symbols
from mazekit.maps.recognising.guessing import USUAL_FLOORS, guess_symbols
from mazekit.maps.recognising.headers import Header
from mazekit.maps.recognising.rows import (
    TextRow,
    all_symbols,
    border_symbols,
    require_known,
    require_rectangle,
    without_margins,
)
from mazekit.maps.recognising.tables import rows_of_table
from mazekit.maps.recognising.unwrapping import Unwrapped, unwrap

#: search(cells, cols, start, exit) is true if a maze has a path.
Search = Callable[[str, int, Cell, Cell], object]

TITLE_WORD = r"[^\W\d_]{3,}|[\u3040-\u9fff\uac00-\ud7af]+"  # three letters, or East Asian script
OBVIOUS_SYMBOLS = set("#█. SsEe")  # their meanings need no note


class Choices(NamedTuple):
    """What the caller has settled. None means that it is to be recognised."""

    format: str | None
    wall: str | None
    start: Cell | None
    exit: Cell | None


def recognise_maze(text: str, choices: Choices, search: Search) -> tuple[MazeData, list[str]]:
    """The maze in a text, and notes on what had to be assumed."""
    notes: list[str] = []
    grid = unwrap(text, TITLE_WORD, MAX_MAZE_SIZE, notes)
    is_unaided = not choices.format and not choices.wall
    format_was_given = bool(choices.format)
    choices = with_header(choices, grid.header, notes)
    rows, symbols = rows_and_symbols(grid, choices, notes)
    maze = maze_from(rows, symbols, choices, notes)

    if not format_was_given and has_doubled_cells(maze):
        notes.append("Every cell stands twice, and was read as two; halve the rows if it is one.")
    if is_unaided and only_the_opposite_has_a_path(maze, rows, symbols, choices, search):
        notes.append(f"There is no path, but there is one with wall={symbols.floor!r}.")
    return maze, notes


def with_header(choices: Choices, header: Header, notes: list[str]) -> Choices:
    """The header settles what the caller has not."""
    if choices.format is None and {"type", "height"} <= header.fields.keys():
        choices = choices._replace(format="movingai")
    if header.ends:
        start, exit = header.ends
        notes.append(
            f"The two lines below the size were read as the start {start} and the exit {exit}, "
            "as (row, col) counted from 0."
        )
        choices = choices._replace(start=choices.start or start, exit=choices.exit or exit)
    return choices


def rows_and_symbols(
    grid: Unwrapped, choices: Choices, notes: list[str]
) -> tuple[list[TextRow], Symbols]:
    """The map as a rectangle with one character for each cell, and what the characters mean."""
    symbols = given_symbols(choices)
    typed = grid.rows
    is_table = grid.separator != ""
    if grid.separator == " " and spaces.space_is_floor(typed, symbols):
        is_table = False
    if is_table:
        typed = rows_of_table(typed, grid.separator, MAX_MAZE_SIZE)
    trimmed = without_margins(typed, MAX_MAZE_SIZE)
    rows = typed if grid.is_array else trimmed

    if symbols is None:
        if not is_table and not grid.is_array and (halved := spaces.without_spacing(rows)):
            notes.append("The space after each cell was read as a separator.")
            typed = rows = [row._replace(indent=0) for row in halved]
        symbols = guess_symbols(rows, choices.wall, is_table)
        if not set(symbols.ordinary) <= OBVIOUS_SYMBOLS:
            advice = "" if choices.wall else " If not, pass wall=."
            notes.append(f"It was assumed that {symbols}.{advice}")
    require_known(rows, symbols.known, f"in this format, {symbols}")

    floor_is_mainly_spaces = symbols.floor.lstrip("+X").startswith(" ")
    if floor_is_mainly_spaces and not grid.is_array:
        has_exit = choices.exit is not None or bool(marked_cells(rows, symbols.exit))
        rows = spaces.with_trimmed_cells(
            typed, rows, symbols, notes, keep_margins=bool(choices.format), has_exit=has_exit
        )
    require_rectangle(rows)
    grid.header.require_size(rows)
    return rows, symbols


def given_symbols(choices: Choices) -> Symbols | None:
    """The symbols of the named format, if there is one. With wall=, every other cell is open."""
    if choices.wall is not None:
        require_type(choices.wall, "wall", str)
    if choices.format is None:
        return None
    symbols = FORMATS[require_choice(choices.format, "format", FORMATS)]
    if choices.wall:
        return symbols._replace(wall=choices.wall, floor=symbols.floor + symbols.wall)
    return symbols


def maze_from(
    rows: list[TextRow], symbols: Symbols, choices: Choices, notes: list[str]
) -> MazeData:
    """The maze in mazekit's own symbols. Its ends are given, or marked, or else assumed."""
    ours = {ord(symbol): WALL if symbol in symbols.wall else FLOOR for symbol in symbols.ordinary}
    cells, cols = all_symbols(rows).translate(ours), len(rows[0].text)
    for digit in PORTALS:
        if cells.count(digit) not in (0, 2):
            row, col = divmod(cells.rindex(digit), cols)
            raise rows[row].error(
                col, f"portal {digit} has no partner, or several; use it just twice"
            )
    if cells.count(FLOOR) < 2:
        raise rows[0].error(0, f"a maze needs two open cells, and here {symbols}")

    start = chosen_end("start", choices.start, symbols.start, rows, symbols.wall)
    exit = chosen_end("exit", choices.exit, symbols.exit, rows, symbols.wall)
    if choices.wall and not choices.format and (start is None or exit is None):
        refuse_lone_symbols(rows, symbols.floor, [start, exit])
    if start is None:
        start = first_open_cell(cells, cols, range(len(cells)), other_end=exit)
        notes.append(f"No start is marked, so it is the first open cell, {start}.")
    if exit is None:
        exit = first_open_cell(cells, cols, range(len(cells))[::-1], other_end=start)
        notes.append(f"No exit is marked, so it is the last open cell, {exit}.")
    return MazeData(len(rows), cols, cells, start, exit)


def refuse_lone_symbols(rows: list[TextRow], floors: str, ends: list[Cell | None]) -> None:
    """An end is missing, so an open cell with a symbol of its own may well be that end."""
    for symbol in floors[1:]:  # the first is the most common
        cells = marked_cells(rows, symbol)
        if len(cells) == 1 and cells[0] not in ends:
            row, col = cells[0]
            advice = "pass start=(row, col) and exit=(row, col)"
            raise rows[row].error(col, f"{symbol!r} may mark the start or the exit; {advice}")


def chosen_end(
    name: str, given: Cell | None, marks: str, rows: list[TextRow], walls: str
) -> Cell | None:
    """The start or the exit that the caller gave, or else the one that the map marks."""
    if given is not None:
        row, col = cell_on(given, len(rows), len(rows[0].text), name)
        if rows[row].text[col] in walls:
            raise rows[row].error(col, f"the {name} is inside a wall; move it, or pass wall=")
        return row, col
    found = marked_cells(rows, marks)
    if len(found) > 1:
        row, col = found[1]
        problem = f"{rows[row].text[col]!r} marks a second {name}"
        raise rows[row].error(col, f"{problem}; keep one, or pass {name}=(row, col)")
    return found[0] if found else None


def marked_cells(rows: list[TextRow], marks: str) -> list[Cell]:
    cells = []
    for row, text_row in enumerate(rows):
        if any(mark in text_row.text for mark in marks):  # a quick test, as most rows have none
            cells += [(row, col) for col, symbol in enumerate(text_row.text) if symbol in marks]
    return cells


def first_open_cell(cells: str, cols: int, indexes: range, other_end: Cell | None) -> Cell:
    open_cells = (divmod(index, cols) for index in indexes if cells[index] == FLOOR)
    return next(cell for cell in open_cells if cell != other_end)


def has_doubled_cells(maze: MazeData) -> bool:
    """Some programs print each cell twice, so that it looks square."""
    come_in_pairs = maze.cols % 2 == 0 and maze.cells[::2] == maze.cells[1::2]
    return come_in_pairs and "..##.." in maze.cells


def only_the_opposite_has_a_path(
    maze: MazeData, rows: list[TextRow], symbols: Symbols, choices: Choices, search: Search
) -> bool:
    """Courses disagree on whether 0 is floor or wall. Does the maze need the other meaning?"""
    could_be_a_wall = symbols.floor in set(USUAL_FLOORS) - {".", " "}
    if not could_be_a_wall or border_symbols(rows).count(symbols.floor) <= 2:
        return False
    try:
        swapped = symbols._replace(wall=symbols.floor, floor=symbols.wall)
        opposite = maze_from(rows, swapped, choices, notes=[])
    except MazekitError:
        return False  # with the other meaning, the grid is no maze at all
    if search(maze.cells, maze.cols, maze.start, maze.exit):
        return False
    return bool(search(opposite.cells, opposite.cols, opposite.start, opposite.exit))
