"""Play time, worked out from timestamps and never from counted ticks."""

from collections.abc import Callable

from mazekit.base.errors import refusal, require_number

Clock = Callable[[], float]


class Stopwatch:
    """Adds up the time spent running, in whole milliseconds so that a replay is exact."""

    def __init__(self, clock: Clock) -> None:
        if not callable(clock):
            raise refusal("clock", "a function that returns seconds, like time.monotonic", clock)
        self.clock = clock
        self.running = False
        self.total = 0
        self._mark: int | None = None  # the latest time that total accounts for

    def now(self, at: float | None = None) -> int:
        """A time in milliseconds: at, if it is given, or else the clock's."""
        return round(1000 * require_number(self.clock() if at is None else at, "a time in seconds"))

    def reading(self, now: int) -> int:
        """The total as of now. A clock that jumps back takes nothing off."""
        if not self.running or self._mark is None:
            return self.total
        return self.total + max(0, now - self._mark)

    def advance(self, now: int) -> None:
        """Bring the total up to now."""
        self.total = self.reading(now)
        self._mark = max(now, self._mark) if self.running and self._mark is not None else now
