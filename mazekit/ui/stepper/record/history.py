"""The values of a traced run. A list, set, dict or object is kept as its edits, not as copies.

Items are compared by identity, so that no `__eq__` of the student's is ever run.
"""

from collections import OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from itertools import compress, count
from operator import is_, is_not
from queue import Queue
from types import FunctionType, GeneratorType, MemberDescriptorType, NoneType, SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from mazekit.base.steps import Step
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.running.wording import Instance, Opaque, fields_of, in_words

SHOWN_DEPTH = 4  # containers within containers are shown this far
DEPTH = 6  # and their changes are recorded this far
LONGEST_TEXT = 300
LARGEST_ARRAY = 50_000
COLLECTIONS = (list, deque, set, bytearray, dict, Queue, np.ndarray)
UNCHANGING = (NoneType, int, float, complex, str, bytes, range, Fraction, Enum, Maze, Board, Link)
LOOK = 100  # the work of looking at an object, counted in items


@dataclass(frozen=True, eq=False)
class Composite:
    """A tuple, frozenset or step with a part that can change. Any other is stored as it is."""

    kind: Any
    parts: list[Any]

    def rebuilt(self, parts: list[Any]) -> Any:
        if issubclass(self.kind, tuple):
            return tuple.__new__(self.kind, parts)
        return frozenset(parts) if issubclass(self.kind, frozenset) else self.kind(*parts)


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

    def update(self, items: list[Any], step: int, keep: Callable[[Any], Any]) -> Edit | None:
        """Note how the items differ from the last ones, if they do."""
        old = self._latest
        most = min(len(old), len(items))
        start = common_length(old, items, most)
        if start == len(old) == len(items):
            return None
        end = common_length(reversed(old), reversed(items), most - start)
        new = items[start : len(items) - end]
        added = [keep(item) for item in new]
        self.is_flat = self.is_flat and all(map(is_, new, added))
        self.edits.append(Edit(step, start, self.at(step)[start : len(old) - end], added))
        self._latest = items
        return self.edits[-1]

    def at(self, step: int | None) -> list[Any]:
        """The items at a step. The list is reused, so copy it to keep it.

        For step None, they are the items that it was first filled with, however slowly.
        """
        if step is None:
            return [item for edit in self.edits if not edit.removed for item in edit.added]
        while self._done < len(self.edits) and self.edits[self._done].step <= step:
            _, start, removed, added = self.edits[self._done]
            self._items[start : start + len(removed)] = added
            self._done += 1
        while self._done and self.edits[self._done - 1].step > step:
            self._done -= 1
            _, start, removed, added = self.edits[self._done]
            self._items[start : start + len(added)] = removed
        return self._items


def common_length(old: Iterable[Any], new: Iterable[Any], most: int) -> int:
    """How many items at the start of two sequences are the very same."""
    return min(most, next(compress(count(), map(is_not, old, new)), most))


class History:
    """One changeable object over time. A dict, or an object's fields, has values too."""

    def __init__(self, thing: Any) -> None:
        self.thing = thing  # held, so that no later object gets its id
        self.kind: Any = next((kind for kind in COLLECTIONS if isinstance(thing, kind)), object)
        self.keys, self.values = Track(), Track()
        self.first_step = -1  # the step at which it was first looked at
        self.doubts = -1  # how many doubts the heap had when this was last looked at
        self.depth = 0  # and how deeply it was looked at
        self._array_rows: list[tuple[bytes, Any]] = []

    def pairs(self, step: int) -> list[tuple[Any, Any]]:
        """The stored items at a step, each with its key, its field's name or its position."""
        if self.kind in (dict, object):
            return list(zip(self.keys.at(step), self.values.at(step), strict=False))
        return list(enumerate(self.keys.at(step)))

    def contents(self) -> list[tuple[Track, list[Any]]]:
        """What the object holds now. No method that a subclass overrides is called."""
        if self.kind is object:
            fields = fields_of_object(self.thing)
            return [(self.keys, list(fields)), (self.values, list(fields.values()))]
        if self.kind is dict:
            kind: Any = OrderedDict if isinstance(self.thing, OrderedDict) else dict
            keys, values = kind.keys(self.thing), kind.values(self.thing)
            return [(self.keys, list(keys)), (self.values, list(values))]
        if self.kind is Queue:
            return [(self.keys, list(self.thing.queue))]
        if self.kind is np.ndarray:
            return [(self.keys, self._rows_of_array())]
        return [(self.keys, list(self.kind.__iter__(self.thing)))]

    def _rows_of_array(self) -> list[Any]:
        """An array makes new objects whenever it is read, so an unchanged row is reused."""
        array = np.asarray(self.thing)  # the rows of a subclass, such as matrix, differ
        old, rows = dict(enumerate(self._array_rows)), []
        whole, length = array.tobytes(), array[:1].nbytes
        for number in range(len(array)):
            data = whole[number * length : (number + 1) * length]
            if number in old and old[number][0] == data:
                rows.append(old[number])
            else:
                (row,) = array[number : number + 1].tolist()
                rows.append((data, ArrayRow(row) if array.ndim == 2 else row))
        self._array_rows = rows
        return [row for _, row in rows]


class ArrayRow(tuple[Any, ...]):
    """One row of a NumPy array, as it was at some step."""


def fields_of_object(thing: object) -> dict[str, Any]:
    """An object's attributes, from its `__dict__` and its slots. No `__getattr__` is called."""
    fields = {}
    with suppress(AttributeError):
        fields = dict(object.__getattribute__(thing, "__dict__"))
    kind: type = type(thing)
    for name, slot in slots_of(kind):
        with suppress(AttributeError):  # the slot is empty
            fields[name] = slot.__get__(thing)
    return fields


@cache
def slots_of(kind: type) -> list[tuple[str, MemberDescriptorType]]:
    members = [
        each for base in kind.__mro__ if "__slots__" in vars(base) for each in vars(base).items()
    ]
    return [(name, member) for name, member in members if type(member) is MemberDescriptorType]


@cache
def without_methods(kind: type) -> type:
    """A kind of tuple that looks like the student's own kind, but has none of its code."""
    fields = getattr(kind, "_fields", None)
    return namedtuple(kind.__name__, fields, rename=True) if fields else tuple


def can_act_later(value: object) -> bool:
    """Such as `stack.append` or `map(seen.add, cells)`: using it changes another object."""
    if isinstance(value, np.ndarray):
        return value.base is not None  # it shares another array's memory
    if isinstance(value, FunctionType | type | GeneratorType):
        return False
    return callable(value) or isinstance(value, Iterator)


class Heap:
    """All the objects that a run has shown so far.

    An object is looked at again when it is named to `look_at`, or after `doubt_everything`.
    """

    def __init__(self, is_own: Callable[[type], bool]) -> None:
        self.size = 0  # the items kept, in all
        self.work = 0  # the items looked at, in all
        self.has_defaultdict = self.has_hidden_effects = False
        self.classes: dict[str, tuple[str, ...]] = {}  # the fields of dataclasses and named tuples
        # For each step, the objects that had changed, with the last step at which they had not.
        self.changes: defaultdict[int, dict[History, int]] = defaultdict(dict)
        self._is_own = is_own
        self._histories: dict[int, History] = {}
        self._doubts: list[int] = []  # the steps after which anything may have changed

    def keep(self, value: Any, depth: int = 2 * SHOWN_DEPTH) -> Any:
        """What to store for a value: itself if it cannot change, or else its History."""
        if value is None or (type(value) is int and value.bit_length() <= LONGEST_TEXT):
            return value
        if id(value) in self._histories:
            return self._histories[id(value)]
        if isinstance(value, tuple | frozenset | Step):
            return self._keep_parts(value, depth)
        if isinstance(value, np.generic):
            return self.keep(value.item())
        if isinstance(value, str | bytes) and len(value) > LONGEST_TEXT:
            return Opaque(f"{value[:40]!r}... ({len(value)} long)", hash(value))
        if isinstance(value, int) and value.bit_length() > LONGEST_TEXT:
            return Opaque("a huge number", hash(value))
        if isinstance(value, UNCHANGING):
            return value
        self._note_class(type(value))
        self.has_defaultdict |= isinstance(value, defaultdict)
        self.has_hidden_effects |= can_act_later(value)
        if isinstance(value, np.ndarray) and not can_follow(value):
            return Opaque(f"<array of shape {value.shape}>", id(value))
        if isinstance(value, FunctionType | type):
            return Opaque(f"<function {value.__name__}>", id(value))
        if isinstance(value, (*COLLECTIONS, SimpleNamespace)) or self._is_own(type(value)):
            self._histories[id(value)] = History(value)
            return self._histories[id(value)]
        return Opaque(f"<{type(value).__name__}>", id(value))

    def _keep_parts(self, value: Any, depth: int) -> Any:
        kind: type = type(value)
        if kind is not tuple:
            self._note_class(kind)
            if isinstance(value, tuple) and self._is_own(kind):
                kind = without_methods(kind)
                value = tuple.__new__(kind, tuple.__iter__(value))
        given = value if isinstance(value, tuple | frozenset) else fields_of(value)
        self.size += len(given)
        if not depth:
            return Opaque("...", id(value))
        parts = [self.keep(part, depth - 1) for part in given]
        return value if all(map(is_, given, parts)) else Composite(kind, parts)

    def _note_class(self, kind: type) -> None:
        if fields := getattr(kind, "__match_args__", ()):
            self.classes[kind.__name__] = fields

    def doubt_everything(self, step: int) -> None:
        """Any object may have changed since the step before this one."""
        self._doubts.append(step - 1)

    def look_at(self, thing: object, step: int) -> None:
        """Note how one object has changed, and follow whatever is new in it."""
        history = self._histories.get(id(thing))
        if history and history.depth:
            self.check(self._update(history, step), step, history.depth - 1)

    def check(self, kept: Iterable[Any], step: int, depth: int = DEPTH) -> None:
        """Look inside these values, wherever they are new or in doubt."""
        doubts = len(self._doubts)
        for value in kept if depth else ():
            if type(value) is Composite:
                self.check(value.parts, step, depth - 1)
            elif type(value) is History and (value.doubts < doubts or value.depth < depth):
                if value.doubts < 0:
                    value.first_step = step
                self._update(value, step)
                value.doubts, value.depth = doubts, depth
                for track in (value.keys, value.values):
                    if not track.is_flat:
                        self.check(list(track.at(step)), step, depth - 1)

    def _update(self, history: History, step: int) -> list[Any]:
        """Record an object's own edits, and return the stored items that they added."""
        added = []
        for track, items in history.contents():
            self.work += LOOK + len(items)
            if edit := track.update(items, step, self.keep):
                self.size += len(edit.added)
                added += edit.added
                if history.doubts >= 0:
                    is_in_doubt = history.doubts < len(self._doubts)
                    unchanged_at = self._doubts[history.doubts] if is_in_doubt else step - 1
                    self.changes[step][history] = unchanged_at
        return added


def can_follow(array: np.ndarray[Any, Any]) -> bool:
    return array.ndim in (1, 2) and array.size <= LARGEST_ARRAY


def value_at(kept: Any, step: int | None, depth: int = SHOWN_DEPTH) -> Any:
    """A stored value as it was at a step, made of plain lists, sets and dicts."""

    @cache  # lists that contain each other would otherwise be rebuilt millions of times
    def rebuilt(stored: Composite | History, depth: int) -> Any:
        if isinstance(stored, Composite):
            return stored.rebuilt([value(part, max(depth - 1, 0)) for part in stored.parts])
        if not depth:
            return Opaque("...", id(stored))
        keys = items(stored.keys, depth)
        if stored.kind in (set, dict) and not stored.keys.is_flat:
            keys = [hashable(key) for key in keys]
        if stored.kind in (Queue, np.ndarray):
            return list_called(type(stored.thing).__name__)(keys)
        if stored.kind not in (dict, object):
            return stored.kind(keys)
        pairs = dict(zip(keys, items(stored.values, depth), strict=False))
        if stored.kind is dict:
            return pairs
        return Instance(type(stored.thing).__name__, id(stored), pairs)

    def items(track: Track, depth: int) -> list[Any]:
        found = list(track.at(step))
        return found if track.is_flat else [value(item, depth - 1) for item in found]

    def value(stored: Any, depth: int) -> Any:
        return rebuilt(stored, depth) if isinstance(stored, Composite | History) else stored

    if not isinstance(kept, Composite | History):
        return kept
    result = rebuilt(kept, depth)
    rebuilt.cache_clear()
    return result


@cache
def list_called(name: str) -> type[list[Any]]:
    """A kind of list that is displayed under another name, such as Queue."""
    return type(name, (list,), {})


def hashable(key: Any) -> Any:
    """A subclass of list or dict can be in a set, but the plain copy of it cannot."""
    try:
        hash(key)
    except TypeError:
        return Opaque(in_words(key), id(key))
    return key


def values_at(variables: dict[str, Any], step: int, depth: int = SHOWN_DEPTH) -> dict[str, Any]:
    return {name: value_at(kept, step, depth) for name, kept in variables.items()}
