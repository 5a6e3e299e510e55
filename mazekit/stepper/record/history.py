"""The values of a traced run. A list, set, dict or object is kept as its edits, not as copies."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import compress, count
from operator import is_, is_not
from types import FunctionType, NoneType
from typing import Any, NamedTuple

from mazekit.base.steps import Step
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.running.wording import Instance, Opaque, fields_of

DEPTH = 4  # containers within containers are followed, and shown, this far
LONGEST_TEXT = 300
COLLECTIONS = (list, deque, set, bytearray, dict)
UNCHANGING = (NoneType, int, float, complex, str, bytes, range, Fraction, Enum, Maze, Board, Link)


@dataclass(frozen=True, eq=False)
class Composite:
    """A tuple, frozenset or step with a part that can change. Any other is stored as it is."""

    kind: Any
    parts: list[Any]

    def rebuilt(self, parts: list[Any]) -> Any:
        return self.kind(*parts) if hasattr(self.kind, "__match_args__") else self.kind(parts)


class Edit(NamedTuple):
    step: int
    start: int
    removed: list[Any]
    added: list[Any]


class Track:
    """A sequence over time. It is wound to a step by doing or undoing edits."""

    def __init__(self) -> None:
        self.edits: list[Edit] = []
        self.is_flat = True  # it has held nothing that can change
        self._latest: list[Any] = []
        self._items: list[Any] = []
        self._done = 0

    def update(self, items: list[Any], step: int, keep: Callable[[Any], Any]) -> int:
        """Note how the items differ from the last ones, and say how many are new."""
        old = self._latest
        if len(old) == len(items):
            # == is several times quicker, but takes 0 for False and a list for its copy.
            quickly = self.is_flat and len(old) > 200
            if old == items if quickly else all(map(is_, old, items)):
                return 0
        most = min(len(old), len(items))
        start = shared(old, items, most)
        end = shared(reversed(old), reversed(items), most - start)
        new = items[start : len(items) - end]
        added = [keep(item) for item in new]
        self.is_flat = self.is_flat and all(map(is_, new, added))
        self.edits.append(Edit(step, start, self.at(step)[start : len(old) - end], added))
        self._latest = items
        return len(added)

    def at(self, step: int) -> list[Any]:
        """The items at a step. The list is reused, so copy it to keep it."""
        while self._done < len(self.edits) and self.edits[self._done].step <= step:
            _, start, removed, added = self.edits[self._done]
            self._items[start : start + len(removed)] = added
            self._done += 1
        while self._done and self.edits[self._done - 1].step > step:
            self._done -= 1
            _, start, removed, added = self.edits[self._done]
            self._items[start : start + len(added)] = removed
        return self._items


def shared(old: Iterable[Any], new: Iterable[Any], most: int) -> int:
    """How many items at the start of two sequences are the very same."""
    return min(most, next(compress(count(), map(is_not, old, new)), most))


class History:
    """One changeable object over time. A dict, or an object's fields, has values too."""

    def __init__(self, thing: Any) -> None:
        self.thing = thing  # held, so that no later object gets its id
        self.kind: Any = next((kind for kind in COLLECTIONS if isinstance(thing, kind)), object)
        self.keys, self.values = Track(), Track()
        self.checked = (-1, 0)  # the step at which it was last looked at, and how deeply

    def contents(self) -> list[tuple[Track, list[Any]]]:
        thing = vars(self.thing) if self.kind is object else self.thing
        if isinstance(thing, dict):
            return [(self.keys, list(thing)), (self.values, list(thing.values()))]
        return [(self.keys, list(thing))]


class Heap:
    """All the objects that a run has shown so far."""

    def __init__(self, is_own: Callable[[type], bool]) -> None:
        self.size = 0  # the items kept, in all
        self._is_own = is_own
        self._histories: dict[int, History] = {}

    def keep(self, value: Any, depth: int = 2 * DEPTH) -> Any:
        """What to store for a value: itself if it cannot change, or else its History."""
        if isinstance(value, str | bytes) and len(value) > LONGEST_TEXT:
            return Opaque(f"{value[:40]!r}... ({len(value)} long)", hash(value))
        if isinstance(value, int) and value.bit_length() > LONGEST_TEXT:
            return Opaque("a huge number", hash(value))
        if isinstance(value, UNCHANGING):
            return value
        if isinstance(value, tuple | frozenset | Step):
            given = value if isinstance(value, tuple | frozenset) else fields_of(value)
            self.size += len(given)
            if not depth:
                return Opaque("...", id(value))
            parts = [self.keep(part, depth - 1) for part in given]
            return value if all(map(is_, given, parts)) else Composite(type(value), parts)
        if isinstance(value, COLLECTIONS) or self._has_fields(value):
            if id(value) not in self._histories:
                self._histories[id(value)] = History(value)
            return self._histories[id(value)]
        if isinstance(value, FunctionType | type):
            return Opaque(f"<function {value.__name__}>", id(value))
        if type(value).__module__ == "numpy" and getattr(value, "shape", None) == ():
            return self.keep(value.item())
        return Opaque(f"<{type(value).__name__}>", id(value))

    def _has_fields(self, value: object) -> bool:
        return self._is_own(type(value)) and hasattr(value, "__dict__")

    def check(self, kept: Iterable[Any], step: int, depth: int = DEPTH) -> None:
        """Note what has changed inside these values."""
        for value in kept if depth else ():
            if type(value) is Composite:
                self.check(value.parts, step, depth - 1)
            elif type(value) is History and value.checked < (step, depth):
                value.checked = step, depth
                for track, items in value.contents():
                    self.size += track.update(items, step, self.keep)
                    if not track.is_flat:
                        self.check(list(track.at(step)), step, depth - 1)


def value_at(kept: Any, step: int, depth: int = DEPTH) -> Any:
    """A stored value as it was at a step, made of plain lists, sets and dicts."""

    def items(track: Track) -> list[Any]:
        found = list(track.at(step))
        return found if track.is_flat else [value_at(item, step, depth - 1) for item in found]

    if isinstance(kept, Composite):
        return kept.rebuilt([value_at(part, step, max(depth - 1, 0)) for part in kept.parts])
    if not isinstance(kept, History):
        return kept
    if not depth:
        return Opaque("...", id(kept))
    if kept.kind not in (dict, object):
        return kept.kind(items(kept.keys))
    pairs = dict(zip(items(kept.keys), items(kept.values), strict=False))
    return pairs if kept.kind is dict else Instance(type(kept.thing).__name__, id(kept), pairs)


def values_at(variables: dict[str, Any], step: int) -> dict[str, Any]:
    return {name: value_at(kept, step) for name, kept in variables.items()}


def differ(old: Any, new: Any) -> bool:
    return old is not new and (type(old) is not type(new) or old != new)
