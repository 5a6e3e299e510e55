"""The named formats of maps, and a recogniser for each that has symbols of its own."""

from collections import Counter
from typing import NamedTuple

from mazekit.base.symbols import PORTALS, SPECIAL


class Symbols(NamedTuple):
    """What the symbols of a map mean. Each field lists all the symbols that have that role."""

    wall: str
    floor: str
    start: str = ""
    exit: str = ""
    special: str = ""

    def __str__(self) -> str:
        roles = [f"{role} is {symbols!r}" for role, symbols in self._asdict().items() if symbols]
        return ", ".join(roles)

    @property
    def ordinary(self) -> str:
        return self.wall + self.floor + self.start + self.exit

    @property
    def known(self) -> str:
        return self.ordinary + self.special


FORMATS = {
    "mazekit": Symbols("#", ".", "Ss", "Ee", SPECIAL),
    "printed": Symbols("#█", " +X", "Ss", "Ee"),
    "cs50": Symbols("#█", " ", "Aa", "Bb"),
    "pacman": Symbols("%", " oG0123456789", "Pp", "."),
    "movingai": Symbols("@OTW", ".GS"),
    "table": Symbols("1", "0", "Ss", "EeFf"),
}


def named_format(counts: Counter[str], wall: str | None, exit_mark: str) -> Symbols | None:
    """The format that a map with these counts of symbols is in, if it is a distinctive one."""
    # With 2 and 3 as its ends, a map is a table of numbers: they are not portals or ghosts.
    has_numbered_ends = exit_mark == "3"
    recognised = {
        "mazekit": is_mazekit(counts, has_numbered_ends),
        "pacman": is_pacman(counts, has_numbered_ends),
        "movingai": is_movingai(counts),
    }
    for name, is_recognised in recognised.items():
        symbols = FORMATS[name]
        if is_recognised and counts.keys() <= set(symbols.known) and wall in (None, symbols.wall):
            return symbols
    return None


def is_mazekit(counts: Counter[str], has_numbered_ends: bool) -> bool:
    """Our own format, which may have traps, doors and portals.

    #######
    #S1#1E#
    """
    if digits_are_in_pairs(counts) and not is_zeros_and_ones(counts):
        return True
    # An unpaired portal is then reported as that, and not as an unknown character.
    return "#" in counts and "." in counts and not has_numbered_ends


def is_pacman(counts: Counter[str], has_numbered_ends: bool) -> bool:
    """A Pac-Man layout, in which the dot is the goal.

    %%%%%%
    %P G.%
    """
    if "%" not in counts:
        return False
    if "P" in counts or "p" in counts:
        return True
    return " " in counts and not has_numbered_ends


def is_movingai(counts: Counter[str]) -> bool:
    """A Moving AI map without its header. S and G are terrain, so a single one is not in it.

    @@@@@@
    @..TT@
    """
    return "." in counts and counts["S"] != 1 and counts["G"] != 1


def is_zeros_and_ones(counts: Counter[str]) -> bool:
    """A table of 0 and 1, with or without marks for its ends.

    S010
    100E
    """
    return counts.keys() <= set("01SsEe") and ("0" in counts or "1" in counts)


def digits_are_in_pairs(counts: Counter[str]) -> bool:
    return all(counts[digit] in (0, 2) for digit in PORTALS)
