"""Finding the exercises that a cell checks, from its text alone."""

import re
from typing import Any, NamedTuple

#: The three ways in which a handout checks an exercise. teach/building/own_checks.py writes the
#: last two, for an instructor's own exercises.
CALL = re.compile(
    r"""\bcheck\(\s*(?:["'](?P<bundled>\w+)["']|exercise_(?P<own>\w+)\(\))"""
    r"""|\bmarked_later\(\s*["'](?P<later>\w+)["']"""
)
#: The tag of a check that gives no points, as its exercise belongs to an earlier lesson.
UNGRADED = "ungraded"


class CheckCall(NamedTuple):
    id: str
    kind: str  # "bundled", "own" or "later"
    text: str  # from the function's name to the end of the first argument
    before: str  # what precedes it on its line


def check_calls_in(source: str) -> list[CheckCall]:
    """The calls in a cell, without those in a line that is a comment."""
    calls = []
    for found in CALL.finditer(source):
        kind = str(found.lastgroup)
        before = source[: found.start()].rpartition("\n")[2]
        if not before.lstrip().startswith("#"):
            calls.append(CheckCall(found[kind], kind, found[0], before))
    return calls


def checked_in(cell: Any) -> list[str]:
    """The ids of the exercises that a cell checks, in lines that begin with the check."""
    calls = check_calls_in(cell.source) if cell.cell_type == "code" else []
    return [call.id for call in calls if call.before in ("", "assert ")]


def is_graded(cell: Any) -> bool:
    return UNGRADED not in cell.get("metadata", {}).get("tags", [])
