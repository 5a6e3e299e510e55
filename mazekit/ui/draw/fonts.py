"""Fonts for Pillow: matplotlib's own, or one of the computer's if they lack a letter."""

from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files

from PIL import ImageFont

SANS, BOLD, MONO = "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"
NO_LETTER = "\uffff"  # no font has it, so it is drawn as the font's box


def font_for(text: str, size: float, family: str = SANS) -> ImageFont.FreeTypeFont:
    """The family at a size, or else the installed font that has most of the text's letters."""
    usual = str(files("matplotlib") / "mpl-data" / "fonts" / "ttf" / family)
    letters = frozenset(letter for letter in text if not letter.isascii())
    return loaded(best_font(usual, letters), size)


def canvas_font(text: str, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """The font for text on a board or a canvas: Pillow's own, which has only the ASCII letters."""
    return ImageFont.load_default(size) if text.isascii() else font_for(text, size)


@lru_cache(maxsize=64)
def loaded(path: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


@lru_cache(maxsize=256)
def best_font(usual: str, letters: frozenset[str]) -> str:
    best, fewest = usual, missing(usual, letters)
    for path in installed() if fewest else ():
        with suppress(OSError):  # a damaged font, or one that has a single size
            if (count := missing(path, letters | {"a", "1"})) < fewest:
                best, fewest = path, count
        if not fewest:
            break
    return best


def missing(path: str, letters: frozenset[str]) -> int:
    font = loaded(path, 16)
    box = bytes(font.getmask(NO_LETTER))
    return sum(bytes(font.getmask(letter)) == box for letter in letters)


@cache
def installed() -> list[str]:
    """The computer's fonts, plain ones first. A last-resort font has only boxes."""
    from matplotlib.font_manager import findSystemFonts  # slow to import, and seldom needed

    paths = [path for path in findSystemFonts() if "lastresort" not in path.lower()]
    return sorted(paths, key=lambda path: ("regular" not in path.lower(), path))
