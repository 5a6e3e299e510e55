"""The player's best result on each named level, in a small file beside the notebook."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError, require_int, require_number
from mazekit.base.files import read_bytes, write_atomically
from mazekit.games.maze_game import MazeGame
from mazekit.games.opening import AnyGame

FILE = Path("personal-bests.json")
VERSION = 1


class Achievement(NamedTuple):
    merit: int  # stars in a maze, and points in the link game
    seconds: float

    def beats(self, other: "Achievement") -> bool:
        return (self.merit, -self.seconds) > (other.merit, -other.seconds)


def achievement_in(game: AnyGame) -> Achievement:
    return Achievement(
        game.rating if isinstance(game, MazeGame) else game.score, round(game.elapsed, 1)
    )


def level_key(game: AnyGame) -> str | None:
    """None for a game of the player's own, whose results cannot be compared."""
    is_named = game.code is not None and game.LEVELS.get(game.rules.name) == game.rules
    return f"{game.KIND} {game.rules.name}" if is_named else None


def read_bests() -> dict[str, Achievement] | None:
    """The file's entries, without any damaged one. None means that a newer mazekit wrote it."""
    try:
        data = json.loads(read_bytes(FILE))
        if data["version"] > VERSION:
            return None
        entries = data["bests"].items()
    except (MazekitError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    bests = {}
    for key, entry in entries:
        with suppress(MazekitError, ValueError, TypeError):
            merit, seconds = entry
            bests[key] = Achievement(
                require_int(merit, "merit", 0, 10**9), require_number(seconds, "time", 0)
            )
    return bests


def best_for(game: AnyGame) -> Achievement | None:
    return (read_bests() or {}).get(level_key(game) or "")


def keep_if_best(game: AnyGame) -> bool:
    """Record a won game, and return whether it is a new best. A file that fails is left alone."""
    key, result, bests = level_key(game), achievement_in(game), read_bests()
    if key is None or bests is None or (key in bests and not result.beats(bests[key])):
        return False
    try:
        write_atomically(
            FILE, json.dumps({"version": VERSION, "bests": bests | {key: result}}).encode()
        )
    except MazekitError:
        return False
    return True
