"""Running a student's code so that it cannot hang the kernel or flood the page.

A watchdog thread raises an exception in the running thread once its time is up. That
costs the code nothing while it runs, unlike tracing, but it cannot stop a loop inside C
code, and a bare `except:` can swallow it. In a browser there is no watchdog, and only
counted steps limit the code.
"""

import ctypes
import io
import sys
import threading
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from math import inf
from typing import NamedTuple

HAS_WATCHDOG = sys.platform != "emscripten"  # Python in a browser has no threads and no psutil
MAX_PRINTED = 1000
TICK = 0.05  # seconds between two looks at the clock
PATIENCE = 60  # seconds that any work may wait for a processor, however low its limit


class OutOfTime(BaseException):
    """Not an Exception, so that `except Exception` in the student's code lets it pass."""


class OutOfMemory(OutOfTime):
    """The code was stopped because it took too much memory."""


class EarlyStop:
    """A request to the watchdog to stop the code soon, although its time is not up."""

    GRACE = 0.5  # seconds of processor time in which the code can still end by itself

    def __init__(self) -> None:
        self.due = inf

    def request(self) -> None:
        self.due = time.process_time() + self.GRACE

    def cancel(self) -> None:
        self.due = inf


early_stop = EarlyStop()


class GuardedResult(NamedTuple):
    """What the code raised, if anything, and the start of what it printed."""

    error: BaseException | None
    printed: str


class ShortOutput(io.StringIO):
    """Keeps only the start of what is written to it."""

    def write(self, text: str) -> int:
        if (room := MAX_PRINTED - self.tell()) > 0:
            super().write(text[:room])
            if len(text) >= room:
                super().write("\n[the rest of the printing was cut]")
        return len(text)


def guarded(work: Callable[[], object], seconds: float, memory: float = inf) -> GuardedResult:
    """Do the work, in at most so many seconds of processor time and so many bytes of memory."""
    output, error = ShortOutput(), None
    with redirect_stdout(output), redirect_stderr(output), suppress(OutOfTime):
        try:
            if HAS_WATCHDOG:
                with_watchdog(work, seconds, memory)
            else:
                work()
        except (Exception, OutOfTime, SystemExit) as caught:
            error = caught
    return GuardedResult(error, output.getvalue())


def charge(used: float, limit: float, is_asleep: bool) -> float:
    """The seconds that one tick costs. That is processor time, so a busy machine fails no one.

    But waiting must end too: after 5 times the limit for code that sleeps, and otherwise after 10
    times the limit and PATIENCE.
    """
    longest = 5 * limit if is_asleep else 10 * limit + PATIENCE
    return max(used, TICK * limit / longest)


def with_watchdog(work: Callable[[], object], seconds: float, memory: float) -> None:
    import psutil

    worker, finished, running = threading.get_ident(), threading.Event(), [True]
    process = psutil.Process()
    most_memory = process.memory_info().rss + memory

    def watch() -> None:
        spent, before = 0.0, time.process_time()
        while not finished.wait(TICK):
            now = time.process_time()
            spent += charge(now - before, seconds, is_asleep=now - before < TICK / 50)
            before = now
            is_late = spent > seconds or now > early_stop.due
            if (is_late or process.memory_info().rss > most_memory) and running:
                stop = ctypes.py_object(OutOfTime if is_late else OutOfMemory)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker), stop)
                finished.wait(0.2)

    watchdog = threading.Thread(target=watch, daemon=True)
    try:
        watchdog.start()
        work()
    finally:
        del running[:]  # first, and with no call, so that nothing can be raised before it
        finished.set()
        watchdog.join()
