"""The map formats that mazekit reads, and how to tell which one a text is in."""

import re
from typing import NamedTuple

from mazekit.base.rows import Row, is_blank
from mazekit.maze.grid import SPECIAL


class Format(NamedTuple):
    """The characters of one format. Special characters are kept as they are."""

    name: str
    walls: str
    floors: str
    starts: str = ""
    exits: str = ""
    special: str = ""

    @property
    def alphabet(self) -> str:
        return self.walls + self.floors + self.starts + self.exits + self.special

    @property
    def legend(self) -> str:
        parts = zip(("wall", "open", "start", "exit", "special"), self[1:], strict=True)
        meanings = ", ".join(f"{symbols!r} {meaning}" for meaning, symbols in parts if symbols)
        return f"the {self.name} format has {meanings}"


FORMATS = {
    format.name: format
    for format in (
        Format("mazekit", "#", ".", "Ss", "Ee", SPECIAL),
        Format("printed", "#█", " +X", "Ss", "Ee"),
        Format("cs50", "#█", " ", "Aa", "Bb"),
        Format("pacman", "%", " oG0123456789", "Pp", "."),
        Format("movingai", "@OTW", ".GS"),
        Format("table", "1", "0", "Ss", "EeFf"),
    )
}

#: Formats that keep walls between cells, which would be misread as walls in cells.
REFUSED = {
    "a Micromouse or line-drawn maze": re.compile(r"[o+]-{2,}[o+].*[o+]\s*$|^\s*o---o"),
    "a pyamaze CSV file": re.compile(r"cell\W+E\W+W\W+N\W+S", re.IGNORECASE),
}

WORD = re.compile(r"[^\W\d_]{3,}|[\u3040-\u9fff\uac00-\ud7af]+")
MAP_LETTERS = set("SEFABXVPGO")
WALL_SYMBOLS = "#█%@"


def require_cell_walls(rows: list[Row]) -> None:
    """Refuse, by name, the formats that we know and do not read."""
    for row in [row for row in rows if not is_blank(row)][:3]:
        for name, pattern in REFUSED.items():
            if not set(row.text) & set(WALL_SYMBOLS) and pattern.search(row.text[:200]):
                raise row.error(
                    0,
                    f"this is {name}, with walls between its cells, which mazekit does not "
                    "read; redraw it with '#' for each wall cell",
                )


def is_title(row: Row, last: Row) -> bool:
    """Is this line words, and not a row like the last one with a typo in it?"""
    line = row.text.strip(' \t,;"')
    words = [word for word in WORD.finditer(line) if set(word.group().upper()) - MAP_LETTERS]
    if not words:
        return False
    has_walls = bool(set(line) & set(WALL_SYMBOLS))
    if has_walls and len(line) == len(last.text.strip()):
        return False
    if has_walls and any(f" {word.group()} " in f" {line} " for word in words):
        return True  # such as "### Level one ###"
    symbols = re.sub(r"[\s,;]", "", line)
    return 2 * sum(symbol in WALL_SYMBOLS + ".01" for symbol in symbols) < len(symbols)


def guess_format(rows: list[Row]) -> Format:
    """The format that explains most of the text. The commonest kind of wall decides."""
    text = "\n".join(row.text for row in rows)

    def count(symbols: str) -> int:
        return sum(map(text.count, symbols))

    floor_dots = count(".") - text.count(".0") * bool(re.search(r"[01]\.0+(e\+00)?[\s,;]+[01]\.0", text))
    bits = count("01") if count("01") > floor_dots + count("!^v<>") and not count("#") > 1 else 0
    votes = {"hash": count("#█"), "pacman": count("%"), "movingai": count("@"), "table": bits}
    winner = max(votes, key=votes.__getitem__)
    if winner == "table" and count("#") and count("01") == 2:
        return FORMATS["mazekit"]  # one pair of portals
    if winner != "hash":
        return FORMATS[winner]
    if count("AaBb") and not count("SsEe."):
        return FORMATS["cs50"]
    inner_spaces = sum(row.text.strip().count(" ") for row in rows)
    if count("█+X") + inner_spaces > 0 and not count("." + SPECIAL):
        return FORMATS["printed"]
    spaced_out = 2 * inner_spaces >= sum(len(row.text.strip()) - 1 for row in rows)
    typo_among_spaces = inner_spaces > 2 * count("." + SPECIAL) and not spaced_out
    return FORMATS["printed" if typo_among_spaces else "mazekit"]
