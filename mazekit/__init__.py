"""Learn recursive backtracking, breadth-first search and double buffering by playing.

The names in __all__ are public; docs/api.md describes them. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mazekit.base.errors import MazekitError
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Backtrack, Carve, Found, Probe, Visit, Wander
from mazekit.games.link_game import LinkGame
from mazekit.games.link_levels import LinkLevel
from mazekit.games.maze_game import MazeGame
from mazekit.games.maze_levels import MazeLevel
from mazekit.games.opening import game_from_code, load_game
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.link.queries import find_link, legal_moves, link_steps, solve_board
from mazekit.maze.backtracker import shuffled_leaps
from mazekit.maze.breadth_first import breadth_first
from mazekit.maze.generating import carve_steps
from mazekit.maze.model import Maze
from mazekit.maze.queries import search_steps, shortest_path

__version__ = "0.4.0"

#: Where the names live that need more than the standard library. They load on first use.
_LAZY = {
    "Exercise": "checker.exercise",
    "Screen": "widgets.screen",
    "buffer_view": "widgets.stepper",
    "check": "lessons.checking",
    "edit_maze": "widgets.editor",
    "flicker_meter": "widgets.flicker",
    "play": "widgets.play",
    "plot_style": "draw.plots",
    "reveal": "lessons.predictions",
    "seed_for": "checker.exercise",
    "show": "draw.pictures",
    "show_source": "lessons.show_source",
    "step_through": "widgets.stepper",
    "trace": "stepper.record.tracing",
}

if TYPE_CHECKING:
    from mazekit.checker.exercise import Exercise, seed_for
    from mazekit.draw.pictures import show
    from mazekit.draw.plots import plot_style
    from mazekit.lessons.checking import check
    from mazekit.lessons.predictions import reveal
    from mazekit.lessons.show_source import show_source
    from mazekit.stepper.record.tracing import trace
    from mazekit.widgets.editor import edit_maze
    from mazekit.widgets.flicker import flicker_meter
    from mazekit.widgets.play import play
    from mazekit.widgets.screen import Screen
    from mazekit.widgets.stepper import buffer_view, step_through

__all__ = [
    "PCG32",
    "Backtrack",
    "Board",
    "Carve",
    "Exercise",
    "Found",
    "Link",
    "LinkGame",
    "LinkLevel",
    "Maze",
    "MazeGame",
    "MazeLevel",
    "MazekitError",
    "Probe",
    "Screen",
    "Visit",
    "Wander",
    "breadth_first",
    "buffer_view",
    "carve_steps",
    "check",
    "edit_maze",
    "find_link",
    "flicker_meter",
    "game_from_code",
    "legal_moves",
    "link_steps",
    "load_game",
    "play",
    "plot_style",
    "reveal",
    "search_steps",
    "seed_for",
    "shortest_path",
    "show",
    "show_source",
    "shuffled_leaps",
    "solve_board",
    "step_through",
    "trace",
]


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'mazekit' has no attribute {name!r}")
    return getattr(import_module(f"mazekit.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
