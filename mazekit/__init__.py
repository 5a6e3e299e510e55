"""Learn recursive backtracking, breadth-first search and double buffering by playing.

The names in __all__ are public; docs/api.md describes them. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mazekit.base.errors import MazekitError
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Backtrack, Carve, Found, Probe, Visit, Wander
from mazekit.games import game_from_code, load_game
from mazekit.link.board import Board
from mazekit.link.game import LinkGame
from mazekit.link.judge import Link, find_link
from mazekit.link.levels import LinkLevel
from mazekit.link.moves import legal_moves
from mazekit.link.solver import solve_board
from mazekit.link.wrong_judges import link_steps
from mazekit.maze.carving import shuffled_leaps
from mazekit.maze.game import MazeGame
from mazekit.maze.generate import carve_steps
from mazekit.maze.grid import Maze
from mazekit.maze.levels import MazeLevel
from mazekit.maze.search import shortest_path
from mazekit.maze.solvers import search_steps

__version__ = "0.1.0"

#: Where the names live that need more than the standard library. They load on first use.
_LAZY = {
    "Exercise": "course.exercise",
    "Screen": "widgets.screen",
    "buffer_view": "widgets.stepper",
    "check": "course.checker",
    "edit_maze": "widgets.editor",
    "flicker_meter": "widgets.flicker",
    "play": "widgets.playing",
    "plot_style": "draw.plots",
    "seed_for": "course.exercise",
    "show": "draw.pictures",
    "show_source": "course.sources",
    "step_through": "widgets.stepper",
}

if TYPE_CHECKING:
    from mazekit.course.checker import check
    from mazekit.course.exercise import Exercise, seed_for
    from mazekit.course.sources import show_source
    from mazekit.draw.pictures import show
    from mazekit.draw.plots import plot_style
    from mazekit.widgets.editor import edit_maze
    from mazekit.widgets.flicker import flicker_meter
    from mazekit.widgets.playing import play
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
    "search_steps",
    "seed_for",
    "shortest_path",
    "show",
    "show_source",
    "shuffled_leaps",
    "solve_board",
    "step_through",
]


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'mazekit' has no attribute {name!r}")
    return getattr(import_module(f"mazekit.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
