"""Copying what an answer returned into plain data, and comparing it."""

import cmath
from collections import deque
from collections.abc import KeysView, Mapping, MappingView, Set
from contextlib import suppress
from dataclasses import fields
from decimal import Decimal
from fractions import Fraction
from numbers import Number
from typing import Any, get_args

import numpy as np

from mazekit.base.cells import is_cell
from mazekit.base.steps import Step
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.running.wording import in_order, in_words

MAX_ITEMS = 50_000
MAX_DEPTH = 20
TOLERANCE = 1e-9
ATOMS = {type(None), bool, int, float, complex, str, bytes, Fraction, Decimal, Maze, Board}
RECORDS = {*get_args(Step), Link}


class Refused(Exception):
    """The answer did something that ends its check. The message is the whole feedback."""


class NotData(Refused):
    """A result cannot be copied into plain data."""


class MinorFault(str):
    """A fault that is shown only if no case has a worse one."""


def plain(value: object) -> Any:
    """A copy made of numbers, strings and built-in collections, so no foreign `==` can run."""
    items_left = MAX_ITEMS

    def copy(item: Any, depth: int) -> Any:
        nonlocal items_left
        items_left -= item.size if isinstance(item, np.ndarray) else 1
        if items_left < 0:
            raise NotData(f"The result is far too large: it has more than {MAX_ITEMS:,} items.")
        if depth > MAX_DEPTH:
            raise NotData(f"The result has collections that are nested more than {MAX_DEPTH} deep.")
        if type(item) in ATOMS:
            return item
        if isinstance(item, list | deque | range):
            return [copy(each, depth + 1) for each in item]
        if isinstance(item, tuple):
            return tuple([copy(each, depth + 1) for each in item])
        if type(item) in RECORDS:
            return type(item)(*[copy(getattr(item, f.name), depth + 1) for f in fields(item)])
        if isinstance(item, Mapping):
            return {copy(key, depth + 1): copy(item[key], depth + 1) for key in item}
        if isinstance(item, set | frozenset | KeysView):
            kind = frozenset if isinstance(item, frozenset) else set
            return kind([copy(each, depth + 1) for each in item])
        if isinstance(item, MappingView):
            return [copy(each, depth + 1) for each in item]  # type: ignore[attr-defined]
        if isinstance(item, np.ndarray) and not item.dtype.hasobject:
            return np.array(item)
        if isinstance(item, np.inexact):  # tolist would leave a long double as it is
            return complex(item) if item.imag else float(item.real)
        if isinstance(item, np.ndarray | np.generic):
            return copy(item.tolist(), depth + 1)
        if isinstance(item, int):  # of a subclass, as are the next two
            return int.__int__(item)
        if isinstance(item, float):
            return float.__float__(item)
        if isinstance(item, str):
            return str.__str__(item)
        verb = "contains" if depth else "is"
        raise NotData(
            f"The result {verb} an object of type `{type(item).__name__}`, but it must be plain "
            "data, such as numbers, strings and lists."
        )

    return copy(value, 0)


def is_plain(value: object) -> bool:
    with suppress(NotData):
        plain(value)
        return True
    return False


def as_tuples(value: Any, depth: int = MAX_DEPTH) -> Any:
    """The value with every kind of sequence as a tuple: which kind is never the lesson."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if depth and isinstance(value, list | tuple | deque | range):
        return tuple([as_tuples(item, depth - 1) for item in value])
    if depth and isinstance(value, Mapping):
        return {key: as_tuples(item, depth - 1) for key, item in value.items()}
    return value


def same(got: Any, want: Any) -> bool:
    """Are two values, given as tuples, equal? Floats need only be close."""
    if isinstance(want, tuple):
        return isinstance(got, tuple) and len(got) == len(want) and all(map(same, got, want))
    if isinstance(want, dict):
        has_keys = isinstance(got, dict) and got.keys() == want.keys()
        return has_keys and all(same(got[key], want[key]) for key in want)
    if isinstance(want, Number) and isinstance(got, Number):
        return same_number(got, want)
    comparable = type(got) in ATOMS or isinstance(got, type(want) | Set)
    return comparable and bool(want == got)


def same_number(got: Any, want: Any) -> bool:
    """A floating-point result has rounding errors, so a number of any type need only be close."""
    try:
        if not isinstance(want, float | complex):
            return bool(want == got)
        both_nan = cmath.isnan(got) and cmath.isnan(want)
        return both_nan or cmath.isclose(got, want, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    except (ArithmeticError, ValueError):  # such as an int that is too large for a float
        return False


def difference(result: Any, right: Any) -> str | None:
    """How a result differs from the right one. Where a set is right, order does not matter."""
    got, want = as_tuples(result), as_tuples(right)
    if isinstance(want, Set) and isinstance(got, tuple | Set):
        return set_difference(list(got), want, f"Your function returned {short(result)}")
    if same(got, want):
        return None
    if isinstance(result, str) and result == str(right):
        return (
            f"Your function returned the string {short(result)}, but the correct answer is "
            f"{short(right)}, which is not a string. Quotation marks and `str` create strings."
        )
    if isinstance(got, dict) and isinstance(want, dict):
        return dict_difference(got, want)
    if isinstance(got, tuple) and isinstance(want, tuple) and short(got) == short(want):
        for place, (item, wanted) in enumerate(zip(got, want, strict=False)):
            if not same(item, wanted):
                return (
                    f"At index {place}, your result has {short(item)}, but it should have "
                    f"{short(wanted)}."
                )
        return f"Your result has {len(got)} items, but it should have {len(want)}."
    return (
        f"Your function returned {short(result)}, but the correct answer is "
        f"{short(as_listed(right))}."
    )


def set_difference(got: list[Any], want: Set[Any], returned: str) -> str | None:
    found = set()
    for item in got:
        matches = [item] if is_cell(item) and item in want else [w for w in want if same(item, w)]
        if not matches:
            return f"{returned}, but {short(item)} does not belong there."
        found.update(matches)
    if missing := want - found:
        return f"{returned}, but {short(min(missing, key=repr))} is missing."
    return (
        MinorFault(f"{returned}, but no item may appear twice.") if len(got) > len(want) else None
    )


def dict_difference(got: dict[Any, Any], want: dict[Any, Any]) -> str:
    for key, wanted in want.items():
        if key not in got:
            return (
                f"Your result has no entry for {short(key)}. The correct value is {short(wanted)}."
            )
        if not same(got[key], wanted):
            return (
                f"Your result has {short(got[key])} for {short(key)}, but the correct value is "
                f"{short(wanted)}."
            )
    extra = next(key for key in got if key not in want)
    return f"Your result has an entry for {short(extra)}, but it should not have one."


def short(value: Any) -> str:
    """The value at the length that feedback shows."""
    return in_words(value, 70)


def as_listed(right: Any) -> Any:
    """A correct result as a student would return it. A set stands for a list in any order."""
    return list(in_order(right)) if isinstance(right, Set) else right


def rough_size(value: Any) -> float:
    """Roughly how large a case is, so that the small ones can go first."""
    if isinstance(value, Maze | Board):
        return 100 * len(value.cells)
    if isinstance(value, list | tuple):
        return sum(1 + rough_size(item) for item in value)
    if isinstance(value, str):
        return len(value)
    return min(abs(value), 50) if isinstance(value, int | float) else 0
