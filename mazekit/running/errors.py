"""Saying what went wrong in a student's code, and where."""

import linecache
import traceback

from mazekit.running.limits import OutOfTime
from mazekit.running.origin import is_students


def explain(error: BaseException) -> str:
    """What went wrong, and on which line of the student's own code."""
    if isinstance(error, OutOfTime):
        what = "The code ran for too long and was stopped. It is too slow, or it never ends."
    elif isinstance(error, RecursionError):
        what = (
            "RecursionError: the calls went too deep. Does every chain of calls reach a base case?"
        )
    else:
        what = traceback.format_exception_only(error)[-1].strip()[:300]
        what = what.removeprefix("mazekit.base.errors.MazekitError: ")
    return f"{what}\n{place_of(error)}".rstrip()


def place_of(error: BaseException) -> str:
    """The last line of the student's own code that ran before an error."""
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        code = frame.f_code
        if is_students(code.co_filename):
            number = number or code.co_firstlineno
            line = linecache.getline(code.co_filename, number).strip()
            return f"In {code.co_name}, line {number}: {line}".removesuffix(": ")
    return ""
