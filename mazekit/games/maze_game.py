"""The rules of the maze game."""

import time
from functools import cached_property
from typing import Any, Self

from mazekit.base.cells import DIRECTIONS, Cell, Route, beside
from mazekit.base.errors import require_choice, require_type
from mazekit.base.pcg import settle_seed
from mazekit.base.symbols import DOORS, TRAP
from mazekit.base.words import counted
from mazekit.games.clock import Clock
from mazekit.games.game import Argument, Game
from mazekit.games.levels import MAZE_LEVELS, MazeLevel
from mazekit.games.outcomes import Outcome, Response
from mazekit.maps.exact import parse_maze
from mazekit.maze.generating import MIN_SIZE
from mazekit.maze.model import Maze
from mazekit.maze.queries import shortest_path


class MazeGame(Game[Maze, MazeLevel]):
    """A player in a maze. `rules` adds a level's time limit and sight to any maze."""

    KIND, KIND_NUMBER = "maze", 0
    LEVEL_TYPE, LEVELS = MazeLevel, MAZE_LEVELS
    ACTIONS = ("move", "hint")

    def __init__(
        self, maze: Maze, *, rules: MazeLevel | None = None, clock: Clock = time.monotonic
    ) -> None:
        self.maze = require_type(maze, "maze", Maze)
        super().__init__(maze, plain_rules(maze) if rules is None else rules, clock)
        self._time_limit = self.rules.time_limit
        self.position = maze.start
        self.steps = 0
        self.trail = {maze.start}
        self.sprung_traps: set[Cell] = set()  # the traps that are no longer hidden
        self.hinted_path: Route = []  # what is left of a hint that the player is following

    def __repr__(self) -> str:
        return f"<MazeGame {self.rules.name}: at {self.position} after {self.steps} steps>"

    def move(self, direction: str, *, at: float | None = None) -> str:
        """Try one step up, down, left or right, and say what happened."""
        return self._input("move", self._check("move", direction), at)

    def hint(self, *, at: float | None = None) -> Route | None:
        """A shortest way from here to the exit, or None if there is none or while paused."""
        self._input("hint", None, at)
        return None if self.paused else shortest_path(self.maze, self.position)

    @property
    def won(self) -> bool:
        return self.position == self.maze.exit

    @cached_property
    def shortest(self) -> int | None:
        """The fewest steps in which the maze can be won."""
        path = shortest_path(self.maze)
        return None if path is None else len(path) - 1

    @property
    def rating(self) -> int:
        """Stars for a win: 3 within 1.25 times the shortest and with no hint, 2 within 2 times."""
        if not self.won or self.shortest is None:
            return 0
        if self.steps <= 1.25 * self.shortest and not self.hints:
            return 3
        return 2 if self.steps <= 2 * self.shortest else 1

    def renewed(self) -> Self:
        while (maze := self.rules.maze(settle_seed(None))) == self.maze:
            pass  # even the smallest size has two mazes
        return type(self)(maze, rules=self.rules, clock=self.clock)

    def _check(self, action: str, argument: Any) -> Argument:
        return require_choice(argument, "direction", DIRECTIONS) if action == "move" else None

    def _apply(self, action: str, argument: Any) -> Response:
        return self._move(argument) if action == "move" else self._show_path()

    def _move(self, direction: str) -> Response:
        ahead = beside(self.position, direction)
        symbol = self.maze.symbol_ahead(self.position, direction)
        end = self.maze.step(self.position, direction)
        if end is None and symbol in DOORS:
            return Outcome.ONE_WAY.response(direction=DOORS[symbol])
        if end is None:
            return Outcome.WALL.response()
        self._started = True
        self.position = end
        self.steps += 1
        self.trail.add(end)
        self.hinted_path = self.hinted_path[1:] if self.hinted_path[:1] == [end] else []
        if symbol == TRAP:
            self.sprung_traps.add(ahead)
            return Outcome.TRAP.response(cell=ahead)
        if end != ahead:
            return Outcome.PORTAL.response(cell=end)
        if self.won:
            return Outcome.ESCAPED.response(steps=counted(self.steps, "step"))
        return Outcome.MOVED.response(cell=end)

    def _show_path(self) -> Response:
        self.hints += 1
        self.hinted_path = (shortest_path(self.maze, self.position) or [])[1:]
        if not self.hinted_path:
            return Outcome.NO_PATH.response()
        return Outcome.PATH_SHOWN.response(steps=counted(len(self.hinted_path), "step"))

    @staticmethod
    def _generate(rules: MazeLevel, seed: int | None) -> Maze:
        return rules.maze(seed)

    @staticmethod
    def _parse(text: str, seed: int | None) -> Maze:
        return Maze(*parse_maze(text), seed)


def plain_rules(maze: Maze) -> MazeLevel:
    """A level with no limits, whose mazes are like this one."""
    at_corner = maze.seed is None or maze.exit == (maze.rows - 2, maze.cols - 2)
    return MazeLevel(
        "custom",
        max(maze.rows, MIN_SIZE),
        max(maze.cols, MIN_SIZE),
        algorithm=maze.algorithm or "backtracker",
        exit="corner" if at_corner else "farthest",
    )
