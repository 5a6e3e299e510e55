"""Judging a student's game clock on a simulated Screen, whose timers can be late."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mazekit.base.errors import MazekitError, refusal, require_number
from mazekit.tutor.checker.exercise import Case, Exercise, Function
from mazekit.tutor.checker.values import Refused, short
from mazekit.ui.running.limits import OutOfTime

Action = Callable[[], object]

MOST_TIMERS = 10
USE_A_TIMER = (
    "Your function did not return. It must not wait in a loop, because the game could then not "
    "react to any key. Start a timer with `screen.every`, and let the function end."
)


@dataclass
class SimulatedTimer:
    action: Action
    repeats: bool
    is_running: bool = True

    def stop(self) -> None:
        self.is_running = False


class SimulatedScreen:
    """It has a Screen's message and timers. The timers run only when tick() is called."""

    def __init__(self) -> None:
        self.message: str | None = None
        self._timers: list[SimulatedTimer] = []

    def say(self, text: object) -> None:
        self.message = str(text)

    def redraw(self) -> None:
        """There is no canvas, so there is nothing to draw."""

    def after(self, seconds: float, action: Action) -> SimulatedTimer:
        return self._start(require_number(seconds, "seconds", 0), action, repeats=False)

    def every(self, seconds: float, action: Action) -> SimulatedTimer:
        return self._start(require_number(seconds, "seconds", 0.01), action, repeats=True)

    def _start(self, seconds: float, action: Action, repeats: bool) -> SimulatedTimer:
        if seconds > 1:
            raise MazekitError(f"The timer waits {seconds:g} seconds. It must tick every second.")
        if not callable(action):
            raise refusal("action", "a function: write its name with no brackets after it", action)
        timer = SimulatedTimer(action, repeats)
        self._timers.append(timer)
        return timer

    def tick(self) -> None:
        for timer in list(self._timers):
            if timer.is_running:
                timer.is_running = timer.repeats
                if isinstance(answer := timer.action(), str):
                    self.say(answer)
        self._timers = [timer for timer in self._timers if timer.is_running]
        if len(self._timers) > MOST_TIMERS:
            raise Refused(
                f"Your clock keeps starting timers, and {len(self._timers)} are now running. A "
                "timer from `screen.every` repeats by itself, so start it only once."
            )


class Ticking(Exercise):
    """A case is a list of times: the start, and then each tick. A result is the message at each."""

    def run(self, function: Function, case: Case) -> list[str | None]:
        start, *ticks = case[0]
        screen, time = SimulatedScreen(), start

        def now() -> Any:
            return time

        try:
            function(screen, now)
        except OutOfTime:
            raise Refused(USE_A_TIMER) from None
        messages = [screen.message]
        for tick in ticks:
            time = tick
            screen.tick()
            messages.append(screen.message)
        return messages

    def arguments(self, case: Case) -> str:
        return "Screen(200, 20, lambda canvas: None), time.monotonic"

    def call(self, name: str, case: Case) -> str:
        screen = "screen = Screen(200, 20, lambda canvas: None)"
        return f"{screen}; {name}(screen, time.monotonic); screen"


def clock_fault(messages: Any, times: list[float]) -> str | None:
    start = times[0]
    for index, (time, message) in enumerate(zip(times, messages, strict=True)):
        correct = str(int(time - start))
        if message != correct:
            shown = "no message" if message is None else short(message)
            when = (
                "Before the first tick"
                if index == 0
                else f"At tick {index}, now() was {time:g}, and"
            )
            return (
                f"When your function was called, now() was {start:g}. {when} the screen showed "
                f"{shown}, but it should show {correct!r}. At the start and at every tick, call "
                "`now()`, subtract the starting time, and give the whole seconds to `screen.say`."
            )
    return None
