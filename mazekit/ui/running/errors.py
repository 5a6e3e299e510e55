"""Saying what went wrong in a student's code, and where."""

import linecache
import traceback
from types import FrameType
from typing import NamedTuple

from mazekit.base.errors import MazekitError, without_addresses
from mazekit.ui.running.limits import OutOfTime
from mazekit.ui.running.source import is_students


class CodeLine(NamedTuple):
    frame: FrameType
    number: int
    text: str

    def __str__(self) -> str:
        return f"{self.frame.f_code.co_name}, line {self.number}: {self.text}".removesuffix(": ")


def explain(error: BaseException) -> str:
    """What went wrong, and on which line of the student's own code."""
    if isinstance(error, OutOfTime):
        what = "The code ran for too long and was stopped. It is too slow, or it never ends."
    elif isinstance(error, RecursionError):
        what = (
            "RecursionError: the calls went too deep. Does every chain of calls reach a base case?"
        )
    else:
        summary = traceback.TracebackException.from_exception(error)
        summary.__notes__ = None  # they would come after the line that names the error
        what = without_addresses(list(summary.format_exception_only())[-1].strip())[:300]
        what = what.removeprefix(f"{MazekitError.__module__}.MazekitError: ")
    return f"{what}\n{place_of(error)}".rstrip()


def place_of(error: BaseException) -> str:
    """The student's last line before an error. If that is in a helper, its caller's line too."""
    lines = students_lines(error)
    if not lines:
        return ""
    last = lines[-1]
    for caller in reversed(lines):
        name = caller.frame.f_code.co_name
        if name != last.frame.f_code.co_name and not name.startswith("<"):
            return f"In {last}\nIt was called from {caller}"
    return f"In {last}"


def students_lines(error: BaseException) -> list[CodeLine]:
    """The lines of the student's own code that were running, with the innermost last."""
    lines = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        if is_students(code.co_filename):
            number = number or code.co_firstlineno
            lines.append(
                CodeLine(frame, number, linecache.getline(code.co_filename, number).strip())
            )
    with_source = [line for line in lines if line.text]  # a dataclass's own methods have none
    return with_source or lines
