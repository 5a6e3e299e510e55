"""Counting the work that an answer does. A count, unlike a time, is the same on every computer.

A step is a line of the student's own code, or a call of any Python function.
"""

import cProfile
import sys
import time
from collections.abc import Callable
from math import inf
from types import FrameType
from typing import Any, NamedTuple

from mazekit.ui.running.limits import OutOfTime, early_stop
from mazekit.ui.running.source import is_students

MAX_STEPS = 2_000_000
STEPS_BETWEEN_LOOKS = 200  # at the clock

TraceFunction = Callable[[FrameType, str, Any], Any]
LineWatcher = Callable[[FrameType], None]


class OutOfSteps(OutOfTime):
    """The work took more steps than its limit, which is the one argument."""


class Counted(NamedTuple):
    result: Any
    steps: float


def with_steps(
    work: Callable[[], object],
    limit: float = MAX_STEPS,
    watcher: LineWatcher | None = None,
    seconds: float = inf,
) -> Counted:
    """Do the work, and count its steps. It is stopped at the limit.

    It is also stopped after so many seconds of processor time, because one step can hide much
    work, such as copying a long list. The watcher is called before each of the student's lines.
    """
    steps: float = 0
    next_look: float = 0
    deadline = time.process_time() + seconds
    stop: OutOfTime | None = None

    def look() -> None:
        nonlocal next_look, stop
        next_look = min(steps + STEPS_BETWEEN_LOOKS, limit)
        if steps > limit:
            stop = OutOfSteps(limit)
        elif time.process_time() > deadline:
            stop = OutOfTime()
        if stop:
            early_stop.request()  # Python now stops tracing, and a bare `except:` may swallow this
            raise stop

    def on_line(frame: FrameType, event: str, _: object) -> TraceFunction:
        nonlocal steps
        if event == "line":
            steps += 1
            if steps > next_look:
                look()
            if watcher:
                watcher(frame)
        return on_line

    def on_call(frame: FrameType, event: str, _: object) -> TraceFunction | None:
        nonlocal steps
        steps += 1
        if steps > next_look:
            look()
        if is_students(frame.f_code.co_filename):
            return on_line
        return during_import() if frame.f_code.co_name == "<module>" else None

    def during_import() -> TraceFunction:
        """Loading a library is free, as only the first run would have to pay for it."""
        nonlocal steps
        before, steps = steps, -inf
        began = time.process_time()

        def until_loaded(frame: FrameType, event: str, _: object) -> TraceFunction:
            nonlocal steps, deadline
            if event == "return":
                if before >= 0:  # otherwise this import is part of another
                    deadline += time.process_time() - began
                steps = before
            return until_loaded

        return until_loaded

    earlier = sys.gettrace()  # a debugger's, perhaps
    sys.settrace(on_call)
    try:
        result = work()
    except OutOfTime:
        if stop is None:
            raise
        raise stop.with_traceback(sys.exc_info()[2]) from None
    finally:
        sys.settrace(earlier)
        early_stop.cancel()
    if stop:  # a bare `except:` swallowed the stop, and the work then finished
        raise stop
    return Counted(result, steps)


def observed(work: Callable[[], object], on_event: TraceFunction) -> Any:
    """Do the work, and report each call and return to on_event, as sys.setprofile does."""
    earlier: Any = sys.getprofile()
    sys.setprofile(on_event)
    try:
        return work()
    finally:
        if isinstance(earlier, cProfile.Profile):  # it is not a function, so it must restart itself
            earlier.enable()
        else:
            sys.setprofile(earlier)
