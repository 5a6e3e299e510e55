"""One palette for boards, the stepper and plots."""

from functools import cache

INK = "#2f3e52"  # walls and dark text
NIGHT = "#1c2533"  # what the player cannot see
PAPER = "#f8f4ea"  # floor
SAND = "#e4ddcc"  # the table under the tiles
RING = "#efeadd"
WHITE = "#ffffff"
GREY = "#8793a3"

BLUE = "#3b7dbd"
ORANGE = "#e4622e"
GREEN = "#27946a"
GOLD = "#f2b632"
PURPLE = "#8560b8"
RED = "#c63f45"
TEAL = "#188c9c"

SERIES = (BLUE, ORANGE, GREEN, PURPLE, RED, "#a67c0a", TEAL, "#c4508f", INK, "#6f8a24")


@cache
def mix(colour: str, other: str, share: float) -> str:
    """Colour, moved a share of the way to the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
