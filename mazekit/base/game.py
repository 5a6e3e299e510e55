"""What both games share. A game is its start plus its inputs.

Every input passes through `_input`, which times it and logs it. Saving writes the
log; loading and replaying feed the log to a new game.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, NamedTuple, Self

from mazekit.base.cells import Cell
from mazekit.base.clock import Clock, Stopwatch
from mazekit.base.errors import instance, one_of, whole
from mazekit.base.files import FilePath
from mazekit.base.savefile import write_save

Argument = str | Cell | None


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

    def __init__(self, game: "Game") -> None:
        self._game = game

    def __repr__(self) -> str:
        return "\n".join(map(str, self)) or "(no inputs yet)"


class Game(ABC):
    """A state machine with a stopwatch and a log. Any `at` is a reading of the game's clock."""

    _KIND: ClassVar[str]
    _ACTIONS: ClassVar[tuple[str, ...]]

    def __init__(self, clock: Clock, time_limit: int | None = None) -> None:
        self.log = Log(self)
        self.hints = 0
        self._time_limit = time_limit
        self._watch = Stopwatch(clock)
        self._started = False
        self._break: str | None = None  # "pause" or "away" while the clock is stopped
        self._watchers: list[Callable[[], None]] = []

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def code(self) -> str | None:
        """The share code, or None if the start was drawn or typed and not generated."""

    @abstractmethod
    def restarted(self) -> Self:
        """A new game from the same start."""

    @abstractmethod
    def renewed(self) -> Self:
        """A new game by the same rules, from a different start."""

    @abstractmethod
    def _apply(self, action: str, argument: Any) -> str:
        """Carry out one of this game's own actions, and say what it did."""

    @abstractmethod
    def _start_record(self) -> dict[str, Any]:
        """The start and the rules, ready for JSON."""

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
    def paused(self) -> bool:
        return self._break is not None

    def pause(self, *, at: float | None = None) -> str:
        """Stop the clock. Moves are ignored until resume()."""
        return self._input("pause", None, at)

    def resume(self, *, at: float | None = None) -> str:
        return self._input("resume", None, at)

    def save(self, path: FilePath) -> None:
        """Write the game to a file that load_game can open."""
        self._watch.advance(self._watch.now())  # so that this game never falls behind its save
        inputs = [[round(1000 * e.time), e.action, e.argument] for e in self.log]
        progress = {"inputs": inputs, "elapsed_ms": round(1000 * self.elapsed)}
        write_save(path, {"game": self._KIND, **self._start_record(), **progress})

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
            return "The game is over."
        if action == "pause" or (action == "away" and self._break != "pause"):
            self._break, outcome = action, "Paused."  # any next input ends an "away"
        elif action == "resume":
            self._break, outcome = None, "Playing."
        elif self._break == "pause":
            outcome = "Ignored: the game is paused."
        else:
            self._break, outcome = None, self._apply(action, argument)
        self._watch.running = self._started and not self.paused and not self.won
        self.log.append(Entry(time, action, argument, outcome))
        for watcher in self._watchers:
            watcher()
        return outcome

    def _check(self, action: str, argument: Any) -> Argument:
        """The argument as this action takes it."""
        return None

    def _restore(self, record: dict[str, Any]) -> None:
        """Bring a new game up to the moment at which the record was saved."""
        for time, action, argument in instance(record["inputs"], "inputs", list):
            action = one_of(action, "an action", ("pause", "away", "resume", *self._ACTIONS))
            self._watch.total = whole(time, "a time", self._watch.total, 10**15)
            self._take(action, self._check(action, argument))
        self._watch.advance(self._watch.now())
        self._watch.total = whole(record["elapsed_ms"], "a time", self._watch.total, 10**15)

    def _replay(self) -> Iterator[Self]:
        """One copy of this game, yielded again after each logged input."""
        game = self.restarted()
        for entry in list(self.log):
            game._watch.total = round(1000 * entry.time)
            game._take(entry.action, entry.argument)
            yield game
