"""From anything playable to its widget."""

from mazekit.base.errors import refusal
from mazekit.games.link_game import LinkGame
from mazekit.games.maze_game import MazeGame
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.widgets.link_widget import LinkWidget
from mazekit.ui.widgets.maze_widget import MazeWidget
from mazekit.ui.widgets.own_judge import Judge


def play(
    thing: Maze | Board | MazeGame | LinkGame, *, judge: Judge | None = None
) -> MazeWidget | LinkWidget:
    """A board to play in the notebook. Its `game` is the live game.

    In the link game, judge(board, a, b) is also asked about each pair that the player tries.
    """
    if judge is not None and not callable(judge):
        raise refusal("judge", "a function's name, with no brackets after it", judge)
    if judge is not None and isinstance(thing, Maze | MazeGame):
        raise refusal("what is played with a judge", "a Board or a LinkGame", thing)
    match thing:
        case Maze():
            return MazeWidget(MazeGame(thing))
        case Board():
            return LinkWidget(LinkGame(thing), judge)
        case MazeGame():
            return MazeWidget(thing)
        case LinkGame():
            return LinkWidget(thing, judge)
    raise refusal("what is played", "a Maze, a Board, a MazeGame or a LinkGame", thing)
