"""The one error that mazekit raises for bad input, and the checks that raise it."""

import math
import operator
import re
import reprlib
from collections.abc import Collection
from numbers import Real
from typing import Any, TypeVar

T = TypeVar("T")


class MazekitError(ValueError):
    """Bad input. The message says what was given and what is needed."""


class BriefRepr(reprlib.Repr):
    def repr_instance(self, value: object, level: int) -> str:
        text = without_addresses(repr(value))
        return text if len(text) <= 40 else f"{text[:37]}..."


def without_addresses(text: str) -> str:
    """An object's address in memory means nothing to a reader, and differs in each run."""
    return re.sub(r" at 0x[0-9A-Fa-f]+", "", text)


def refusal(name: str, wanted: str, value: object) -> MazekitError:
    """The usual complaint: what name takes, and what it got."""
    return MazekitError(f"{name} must be {wanted}; got {brief(value)}")


def brief(value: object) -> str:
    """A repr on one line that is short enough for a message."""
    try:
        return " ".join(BriefRepr().repr(value).splitlines())
    except ValueError:  # Python will not print an integer of thousands of digits
        return "a huge number"


def require_int(value: Any, name: str, low: int, high: int) -> int:
    """Value as a plain int from low to high. NumPy integers count; True and 2.0 do not."""
    try:
        if not isinstance(value, bool) and low <= operator.index(value) <= high:
            return operator.index(value)
    except TypeError:
        pass
    raise refusal(name, f"a whole number from {low} to {high}", value)


def require_number(value: Any, name: str, low: float = -1e12, high: float = 1e12) -> float:
    """Value as a float from low to high."""
    real: Any = value if isinstance(value, Real) and not isinstance(value, bool) else math.nan
    if not low <= real <= high:
        raise refusal(name, f"a number from {low:g} to {high:g}", value)
    return float(real)


def require_choice(value: object, name: str, choices: Collection[str]) -> str:
    """Value, if it is among the choices."""
    if not isinstance(value, str) or value not in choices:
        raise refusal(name, "one of " + ", ".join(map(repr, choices)), value)
    return value


def require_type(value: object, name: str, kind: type[T]) -> T:
    """Value, if it is of the given kind."""
    if not isinstance(value, kind):
        raise refusal(name, f"a {kind.__name__}", value)
    return value
