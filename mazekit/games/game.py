"""What both games share. A game is its start plus its inputs.

Every input passes through `_input`, which times it and logs it. Saving writes the
log; loading and replaying feed the log to a new game.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from time import monotonic
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from mazekit.base.cells import Cell
from mazekit.base.errors import require_choice, require_int, require_type
from mazekit.base.files import FilePath
from mazekit.base.pcg import settle_seed
from mazekit.games import sharecode
from mazekit.games.clock import Clock, Stopwatch
from mazekit.games.levels import Rules, chosen_level, level_numbers
from mazekit.games.outcomes import Outcome, Response
from mazekit.games.savefile import write_save
from mazekit.link.model import Board
from mazekit.maze.model import Maze

Argument = str | Cell | None
Start = TypeVar("Start", Maze, Board)

MAX_MILLISECONDS = 10**15


class Entry(NamedTuple):
    """One input, and what it did. The time is in seconds of play."""

    time: float
    action: str
    argument: Argument
    outcome: str

    def __str__(self) -> str:
        given = self.action if self.argument is None else f"{self.action} {self.argument}"
        return f"{self.time:6.1f} s  {given}: {self.outcome}"


class Log(list[Entry]):
    """A game's inputs in order. Print it, or hand it to step_through."""

    def __init__(self, game: "Game[Any, Any]") -> None:
        self.game = game

    def __repr__(self) -> str:
        return "\n".join(map(str, self)) or "(no inputs yet)"


class Game(ABC, Generic[Start, Rules]):
    """A state machine with a stopwatch and a log. Any `at` is a reading of the game's clock."""

    KIND: ClassVar[str]  # in a save
    KIND_NUMBER: ClassVar[int]  # in a share code
    LEVEL_TYPE: ClassVar[Any]
    LEVELS: ClassVar[Mapping[str, Any]]  # the named ones
    ACTIONS: ClassVar[tuple[str, ...]]

    def __init__(self, start: Start, rules: Rules, clock: Clock) -> None:
        self.start: Start = start  # the maze or board before the first move
        self.rules: Rules = require_type(rules, "rules", self.LEVEL_TYPE)
        self.log = Log(self)
        self.hints = 0
        self.outcome: Outcome | None = None  # what the latest logged input did
        self.on_input: list[Callable[[], None]] = []  # each is called after a logged input
        self._time_limit: int | None = None
        self._watch = Stopwatch(clock)
        self._started = False
        self._break: str | None = None  # "pause" or "away" while the clock is stopped

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def renewed(self) -> Self:
        """A new game by the same rules, from a different start."""

    @abstractmethod
    def _apply(self, action: str, argument: Any) -> Response:
        """Carry out one of this game's own actions, and say what it did."""

    @staticmethod
    @abstractmethod
    def _generate(rules: Rules, seed: int | None) -> Start:
        """The maze or deal that a level has for a seed."""

    @staticmethod
    @abstractmethod
    def _parse(text: str, seed: int | None) -> Start:
        """The maze or board in a save."""

    @classmethod
    def level(cls, name: str | Rules, seed: int | None = None, *, clock: Clock = monotonic) -> Self:
        """A game on a named level, or on a level of your own."""
        rules = chosen_level(name, cls.LEVELS, cls.LEVEL_TYPE)
        return cls(cls._generate(rules, seed), rules=rules, clock=clock)

    @cached_property
    def code(self) -> str | None:
        """The share code, or None if the start was drawn or typed and not generated."""
        seed = self.start.seed
        if seed is None or self._generate(self.rules, seed) != self.start:
            return None
        return sharecode.encode([self.KIND_NUMBER, seed, *level_numbers(self.rules, self.LEVELS)])

    def restarted(self) -> Self:
        """A new game from the same start."""
        return type(self)(self.start, rules=self.rules, clock=self.clock)

    @property
    def clock(self) -> Clock:
        return self._watch.clock

    @property
    def running(self) -> bool:
        """Is the time being counted?"""
        return self._watch.running

    @property
    def elapsed(self) -> float:
        """Seconds of play since the first move, without the pauses."""
        return self._seconds(self._watch.reading(self._watch.now()))

    @property
    def time_left(self) -> float | None:
        return None if self._time_limit is None else self._time_limit - self.elapsed

    @property
    def lost(self) -> bool:
        return not self.won and self.time_left == 0

    @property
    def in_progress(self) -> bool:
        """Has it had its first move, and not yet ended?"""
        return self._started and not self.won and not self.lost

    @property
    def paused(self) -> bool:
        return self._break is not None

    @property
    def away(self) -> bool:
        """Is it paused only because the player left the board? Any input ends that."""
        return self._break == "away"

    def step_away(self, *, at: float | None = None) -> None:
        """Stop the clock until the next input."""
        if self.running:
            self._input("away", None, at)

    def wait_for_input(self) -> None:
        """End any pause, but keep the clock still until the next input, as at the start."""
        if self.paused:
            self._take("resume", None)
        self._watch.running = False

    def pause(self, *, at: float | None = None) -> str:
        """Stop the clock. Moves are ignored until resume()."""
        return self._input("pause", None, at)

    def resume(self, *, at: float | None = None) -> str:
        return self._input("resume", None, at)

    def save(self, path: FilePath) -> None:
        """Write the game to a file for load_game. Another game in that file is kept beside it."""
        self._watch.advance(self._watch.now())  # so that this game never falls behind its save
        write_save(path, self.to_record())

    def to_record(self) -> dict[str, Any]:
        """The start, the rules and the inputs, ready for JSON."""
        return {
            "game": self.KIND,
            "start": self.start.to_text(),
            "seed": self.start.seed,
            "level": self.rules.name,
            "rules": self.rules.to_numbers(),
            "inputs": [[round(1000 * each.time), each.action, each.argument] for each in self.log],
            "elapsed_ms": round(1000 * self.elapsed),
        }

    def _seconds(self, milliseconds: int) -> float:
        return float(min(milliseconds / 1000, self._time_limit or float("inf")))

    def _input(self, action: str, argument: Argument, at: float | None) -> str:
        """Take one input, and say what it did."""
        self._watch.advance(self._watch.now(at))
        return self._take(action, argument)

    def _take(self, action: str, argument: Argument) -> str:
        """Take one input at the time that the stopwatch shows."""
        time = self._seconds(self._watch.total)
        if (self.won and action != "undo") or time == self._time_limit:
            return Outcome.OVER.response().sentence
        if action == "pause" or (action == "away" and self._break != "pause"):
            self._break, report = action, Outcome.PAUSED.response()
        elif action == "resume":
            self._break, report = None, Outcome.RESUMED.response()
        elif self._break == "pause":
            report = Outcome.IGNORED.response()
        else:
            self._break, report = None, self._apply(action, argument)
        self._watch.running = self._started and not self.paused and not self.won
        self.outcome = report.outcome
        self.log.append(Entry(time, action, argument, report.sentence))
        for watcher in self.on_input:
            watcher()
        return report.sentence

    def _check(self, action: str, argument: Any) -> Argument:
        """The argument as this action takes it."""
        return None

    @classmethod
    def from_record(cls, record: dict[str, Any], clock: Clock) -> Self:
        """The game in a save's record, at the moment that it was saved."""
        seed = None if record["seed"] is None else settle_seed(record["seed"])
        rules = cls.LEVEL_TYPE.from_numbers(record["rules"], record["level"])
        game = cls(cls._parse(record["start"], seed), rules=rules, clock=clock)
        cls._catch_up(game, record["inputs"], record["elapsed_ms"])
        return game

    def replay(self) -> Iterator[Self]:
        """One copy of this game, yielded again after each logged input."""
        game = self.restarted()
        for entry in list(self.log):
            game.retake(round(1000 * entry.time), entry.action, entry.argument)
            yield game

    def retake(self, milliseconds: int, action: str, argument: object) -> None:
        """Take a logged input again, after so much play."""
        action = require_choice(action, "an action", ("pause", "away", "resume", *self.ACTIONS))
        self._watch.total = require_int(milliseconds, "a time", self._watch.total, MAX_MILLISECONDS)
        self._take(action, self._check(action, argument))

    def _catch_up(self, inputs: object, milliseconds: int) -> None:
        for time, action, argument in require_type(inputs, "inputs", list):
            self.retake(time, action, argument)
        self._watch.advance(self._watch.now())
        self._watch.total = require_int(milliseconds, "a time", self._watch.total, MAX_MILLISECONDS)
