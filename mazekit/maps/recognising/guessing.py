"""What the symbols of a map mean when no format is named, from their usual meanings and counts."""

from collections import Counter

from mazekit.base.cells import DIRECTIONS, Cell, beside
from mazekit.maps.recognising.formats import (
    Symbols,
    digits_are_in_pairs,
    is_zeros_and_ones,
    named_format,
)
from mazekit.maps.recognising.rows import TextRow, all_symbols, border_symbols, require_known

SOLID_WALLS = "#█"  # these never mean anything else
USUAL_WALLS = "#█▓▒■⬛%1XxW*+@"
USUAL_FLOORS = ". 0-_Oo·░□⬜"
SOLUTION_MARKS = "+X"
USUAL_ENDS = ["SG", "SF", "AB"]  # only if both are there; either of our own S and E can be alone
RARER_ENDS = ["23", "ST", "SD", "SX", "BE"]  # only if each of the two appears exactly once


def guess_symbols(rows: list[TextRow], wall: str | None, is_table: bool) -> Symbols:
    """The meanings that the grid itself points to. A real doubt is refused."""
    counts = Counter(all_symbols(rows))
    if is_zeros_and_ones(counts) and digits_are_in_pairs(counts) and not is_table and not wall:
        raise rows[0].error(0, "the digits may be portals; pass format='mazekit' or format='table'")
    start, exit = end_marks(counts, wall or "")
    if symbols := named_format(counts, wall, exit):
        return symbols
    if not (wall or start or exit):
        start, exit = unusual_ends(counts)

    # The terrain is every symbol except the ends, with the most common first.
    terrain = "".join(symbol for symbol, _ in counts.most_common() if symbol not in start + exit)
    if not wall and is_solution_without_walls(rows, terrain, start + exit):
        return Symbols("#", " " + SOLUTION_MARKS, start, exit)
    walls = wall or walls_among(terrain, rows, start + exit)
    floors = "".join(symbol for symbol in terrain if symbol not in walls)
    if len(floors) > 1 and floors == terrain:
        raise rows[0].error(0, f"there is no {wall!r}; pass wall= with some of {terrain[:9]!r}")
    has_only_a_solution = not wall and set(floors) <= set(SOLUTION_MARKS)
    if not floors or has_only_a_solution:  # so the floor was spaces, which have all been trimmed
        floors += " "
    return Symbols(walls, floors, start, exit)


def end_marks(counts: Counter[str], wall: str) -> tuple[str, str]:
    """The symbols that mark the start, and those that mark the exit. Either can be missing."""
    most = 2 + counts.total() / 20  # a second start is then reported as that
    rare = [symbol for symbol in counts if symbol not in wall and counts[symbol] <= most]
    single = set()
    for symbol in rare:
        could_be_the_wall = symbol in USUAL_WALLS and "#" not in counts
        if counts[symbol] == 1 and not could_be_the_wall:
            single.add(symbol.upper())

    present = set("".join(rare).upper())
    pairs = ["SE", *(pair for pair in USUAL_ENDS if set(pair) <= present)]
    pairs += [pair for pair in RARER_ENDS if set(pair) <= single]
    best = max(pairs, key=lambda pair: len(set(pair) & present))
    start = "".join(symbol for symbol in rare if symbol.upper() == best[0])
    exit = "".join(symbol for symbol in rare if symbol.upper() == best[1])
    return start, exit


def unusual_ends(counts: Counter[str]) -> tuple[str, str]:
    """Two letters that appear once each and mean nothing else, in reading order."""
    others = [symbol for symbol in counts if symbol not in USUAL_WALLS + USUAL_FLOORS]
    are_single_letters = all(symbol.isalpha() and counts[symbol] == 1 for symbol in others)
    has_wall = any(symbol in USUAL_WALLS for symbol in counts)
    has_floor = any(symbol in USUAL_FLOORS for symbol in counts)
    if has_wall and has_floor and are_single_letters and len(others) == 2:
        return others[0], others[1]
    return "", ""


def walls_among(terrain: str, rows: list[TextRow], ends: str) -> str:
    """The symbols of the terrain that are walls."""
    solid = "".join(symbol for symbol in terrain if symbol in SOLID_WALLS)
    wall = solid or next((symbol for symbol in terrain if symbol in USUAL_WALLS), "")
    floor = next((symbol for symbol in terrain if symbol in USUAL_FLOORS), "")
    unknown = set(terrain) - set(wall + floor)

    if solid and floor in ("", " ") and is_drawn_solution(rows, unknown):
        return solid
    if solid and not floor and is_unusual_floor(rows, unknown):
        return solid
    if floor and len(terrain) == 2 and unknown and is_enclosed(rows, floor):
        return unknown.pop()  # it is no usual wall, but it surrounds the maze
    require_known(rows, wall + floor + ends, "correct it, or name every wall's symbol in wall=")
    if floor not in ("", ".", " ") and seems_inside_out(rows, wall):
        raise rows[0].error(0, f"{floor!r} surrounds the maze; pass wall={floor!r} or {wall!r}")
    return wall


def is_unusual_floor(rows: list[TextRow], unknown: set[str]) -> bool:
    """Is there just one other symbol, which is too common to be a typing mistake?

    #S==#
    ##=E#
    """
    if len(unknown) != 1 or not unknown.isdisjoint(USUAL_WALLS):
        return False
    return all_symbols(rows).count(min(unknown)) > 2


def is_enclosed(rows: list[TextRow], floor: str) -> bool:
    """Is the border closed, except for an entrance and an exit?"""
    return len(rows) > 2 and border_symbols(rows).count(floor) <= 2


def seems_inside_out(rows: list[TextRow], wall: str) -> bool:
    """Does the supposed wall fill most of the inside, although none is on the border?"""
    inside = "".join(row.text[1:-1] for row in rows[1:-1])
    fills_the_inside = len(inside) > 9 and 2 * inside.count(wall) > len(inside)
    return fills_the_inside and wall not in border_symbols(rows)


def is_drawn_solution(rows: list[TextRow], marks: set[str]) -> bool:
    """Do the marked cells form one chain, which is not the border?

    #S++ #
    # #+E#
    """
    if not marks <= set(SOLUTION_MARKS):
        return False
    cells: set[Cell] = set()
    for row, text_row in enumerate(rows):
        cells.update((row, col) for col, symbol in enumerate(text_row.text) if symbol in marks)
    joins = sum(beside(cell, way) in cells for cell in cells for way in ("down", "right"))
    unmarked_border = [symbol for symbol in border_symbols(rows) if symbol not in marks]
    return joins >= len(cells) - 1 and len(unmarked_border) > 2


def is_solution_without_walls(rows: list[TextRow], terrain: str, ends: str) -> bool:
    """Do all the symbols lie on one line, with no branch, from the start to the exit?

    S++
      +E
    """
    if not terrain or not set(terrain) <= set(SOLUTION_MARKS + " "):
        return False
    remaining: dict[Cell, str] = {}
    for row, text_row in enumerate(rows):
        remaining |= {(row, col): each for col, each in enumerate(text_row.text) if each != " "}
    ahead = [cell for cell in remaining if remaining[cell] == ends[:1]]
    while len(ahead) == 1 and len(remaining) > 1:
        here = ahead[0]
        del remaining[here]
        ahead = [beside(here, way) for way in DIRECTIONS if beside(here, way) in remaining]
    return len(ahead) == 1 and list(remaining.values()) == [ends[1:]]
