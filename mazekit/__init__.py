"""Learn recursive backtracking, breadth-first search and double buffering by playing.

The names in __all__ are public; docs/api.md describes them. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mazekit.base.errors import MazekitError
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Backtrack, Carve, Found, Probe, Visit, Wander
from mazekit.games.levels import LinkLevel, MazeLevel
from mazekit.games.link_game import LinkGame
from mazekit.games.maze_game import MazeGame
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
    "Exercise": "tutor.checker.exercise",
    "Screen": "ui.widgets.screen",
    "buffer_view": "ui.widgets.stepper",
    "check": "tutor.lessons.checking",
    "edit_maze": "ui.widgets.editor",
    "flicker_meter": "ui.widgets.flicker",
    "play": "ui.widgets.play",
    "plot_style": "ui.draw.plots",
    "reveal": "tutor.lessons.predictions",
    "seed_for": "tutor.checker.exercise",
    "show": "ui.draw.pictures",
    "show_source": "tutor.lessons.show_source",
    "step_through": "ui.widgets.stepper",
    "trace": "ui.stepper.record.tracing",
}

if TYPE_CHECKING:
    from mazekit.tutor.checker.exercise import Exercise, seed_for
    from mazekit.tutor.lessons.checking import check
    from mazekit.tutor.lessons.predictions import reveal
    from mazekit.tutor.lessons.show_source import show_source
    from mazekit.ui.draw.pictures import show
    from mazekit.ui.draw.plots import plot_style
    from mazekit.ui.stepper.record.tracing import trace
    from mazekit.ui.widgets.editor import edit_maze
    from mazekit.ui.widgets.flicker import flicker_meter
    from mazekit.ui.widgets.play import play
    from mazekit.ui.widgets.screen import Screen
    from mazekit.ui.widgets.stepper import buffer_view, step_through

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
