"""The playable maze."""

from functools import partial
from math import ceil

import ipywidgets as w

from mazekit.base.cells import apart, heading
from mazekit.base.errors import MazekitError
from mazekit.base.words import minutes_and_seconds
from mazekit.games.levels import MAZE_LEVELS
from mazekit.games.maze_game import MazeGame
from mazekit.games.outcomes import Outcome
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import MAX_SIZE, Frame
from mazekit.ui.draw.mazes import players_view
from mazekit.ui.widgets.base_widget import styled
from mazekit.ui.widgets.board_layout import ARROW_KEYS, DIRECTION_KEYS
from mazekit.ui.widgets.browser_bridge import Event
from mazekit.ui.widgets.game_widget import GameWidget
from mazekit.ui.widgets.result_card import stars

SEEN_ON_THE_BOARD = (Outcome.MOVED, Outcome.WALL, Outcome.RESUMED)
SETBACKS = (Outcome.TRAP, Outcome.ONE_WAY)


#: The game's own sentences name cells, but this board has no row and column numbers.
WITHOUT_COORDINATES: dict[Outcome | None, str] = {
    Outcome.TRAP: "A trap! Back to the start.",
    Outcome.PORTAL: "Through the portal to its other end.",
}


def require_small(maze: Maze) -> None:
    if max(maze.rows, maze.cols) > MAX_SIZE:
        raise MazekitError(
            f"a widget holds a maze of at most {MAX_SIZE} x {MAX_SIZE}; got "
            f"{maze.rows} x {maze.cols}; use show(maze) for a picture of it"
        )


class MazeWidget(GameWidget[MazeGame]):
    LEVELS = MAZE_LEVELS
    WELCOME = "Click the maze, then steer the orange dot to the green flag."
    HELP = "Arrows or WASD move; hold to run. Or click in line with the dot. Esc leaves the board."

    def _require_fit(self, game: MazeGame) -> None:
        require_small(game.maze)

    def _own_controls(self) -> list[w.Widget]:
        self._keys |= {key: partial(self._move, way) for key, way in DIRECTION_KEYS.items()}
        pad = []
        for sign, (key, way) in zip("←↑↓→", ARROW_KEYS.items(), strict=True):
            pad.append(styled(self._button(sign, self._keys[key], tooltip=way), f"holds-{key}"))
        return [styled(w.Box(pad), "pad")]

    def _move(self, direction: str) -> None:
        self.game.move(direction, at=self._at)

    def _press(self, event: Event) -> None:
        """Walk straight towards the cell, unless the click only woke the board."""
        cell = self._painter.cell_at(event["x"], event["y"])
        if cell is None or event["waking"]:
            return
        start, target = self.game.position, (self._corner[0] + cell[0], self._corner[1] + cell[1])
        distance = max(abs(target[0] - start[0]), abs(target[1] - start[1]))
        for _ in range(distance):
            before = self.game.position
            self._move(heading(start, target))
            if apart(before, self.game.position) != 1:  # a wall, a trap or a portal
                return

    def _frame(self) -> Frame:
        frame, self._corner = players_view(self.game)
        return frame

    def _figures(self) -> dict[str, object]:
        game, left = self.game, self.game.time_left
        seconds = game.elapsed if left is None else ceil(left)
        clock = "time" if left is None else "time left"
        return {clock: minutes_and_seconds(seconds), "steps": game.steps, "hints": game.hints}

    def _outcome(self) -> tuple[str, str]:
        news, tone = super()._outcome()
        if not self.game.paused and self.game.outcome in SEEN_ON_THE_BOARD:
            return f"Find the green flag.{self._reminder}", ""
        if not self.game.won:
            news = WITHOUT_COORDINATES.get(self.game.outcome, news)
        return news, "warn" if self.game.outcome in SETBACKS else tone

    def _victory(self) -> str:
        game = self.game
        return (
            f"You got out! {game.steps} steps in {minutes_and_seconds(game.elapsed)}; "
            f"the shortest way takes {game.shortest}. Rating: {stars(game.rating)}"
        )
