"""From anything playable to its widget."""

from mazekit.base.errors import refusal
from mazekit.link.board import Board
from mazekit.link.game import LinkGame
from mazekit.maze.game import MazeGame
from mazekit.maze.grid import Maze
from mazekit.widgets.link_panel import LinkPanel
from mazekit.widgets.maze_panel import MazePanel


def play(thing: Maze | Board | MazeGame | LinkGame) -> MazePanel | LinkPanel:
    """A board to play in the notebook. Its `game` is the live game."""
    match thing:
        case Maze():
            return MazePanel(MazeGame(thing))
        case Board():
            return LinkPanel(LinkGame(thing))
        case MazeGame():
            return MazePanel(thing)
        case LinkGame():
            return LinkPanel(thing)
    raise refusal("what is played", "a Maze, a Board, a MazeGame or a LinkGame", thing)
