"""The calls of a recursive run as a tree, which grows as the run continues."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from types import CodeType
from typing import Any

from mazekit.ui.running.wording import in_words
from mazekit.ui.stepper.evidence.index_pairs import IndexPair
from mazekit.ui.stepper.paint.changes import differ
from mazekit.ui.stepper.plot_and_tree import Diagram, Tree
from mazekit.ui.stepper.record.history import value_at, values_at
from mazekit.ui.stepper.record.tracing import Call, Event, Kind, arguments_of

WHOLE_TREE = 600  # with more calls than this, the tree leaves out what is inside finished ones
SIBLINGS = 8  # and keeps this many finished calls under each open one


class RecursionTree:
    """The calls of the functions that call themselves, directly or by way of others."""

    def __init__(
        self, events: list[Event], pairs: Mapping[CodeType, list[IndexPair]], height: int
    ) -> None:
        self._events, self._pairs, self._height = events, pairs, height
        calls = [event.call for event in events if event.kind is Kind.CALL]
        above: dict[Call | None, frozenset[Any]] = {None: frozenset()}
        for call in calls:
            above[call] = above[call.parent] | {call.code}
        recursive = {call.code for call in calls if call.code in above[call.parent]}
        nearest: dict[Call | None, Call | None] = {None: None}
        self.calls: dict[Call, Call | None] = {}  # each with its parent in the tree
        self._children: defaultdict[Call | None, list[Call]] = defaultdict(list)
        for call in calls:
            nearest[call] = call if call.code in recursive else nearest[call.parent]
            if call.code in recursive:
                self.calls[call] = nearest[call.parent]
                self._children[nearest[call.parent]].append(call)
        self._whole = Tree(self.calls, height) if 0 < len(self.calls) <= WHOLE_TREE else None
        self._label = lru_cache(maxsize=None)(self._argument_in_words)

    def at(self, index: int) -> Diagram:
        stack = [event.call for event in self._events[index].stack()]
        path = [call for call in reversed(stack) if call in self.calls]
        made = [call for call in self.calls if call.start <= index]
        title = f"recursion tree: {len(path)} unfinished, {len(made) - len(path)} finished (grey)"
        if tree := self._whole:
            shown = made
        else:
            shown = self._near(path, index)
            tree = Tree({call: self.calls[call] for call in shown}, self._height)
        texts = {}
        for call in [*path[::-1][:12], *shown[::-1][:40]]:
            texts[call] = self._label(call)
            if call.end is not None and call.end <= index:
                if (value := self._events[call.end].value) is not None:
                    texts[call] += f"→{in_words(value_at(value, call.end), 8)}"
        return tree.drawn(title, shown, path, texts)

    def _near(self, path: list[Call], index: int) -> list[Call]:
        """The open calls, and the last few that each has made."""
        near = set(path)
        for parent in [None, *path]:
            near.update([c for c in self._children[parent] if c.start <= index][-SIBLINGS:])
        return sorted(near, key=lambda call: call.start)

    def _argument_in_words(self, call: Call) -> str:
        """The first argument that tells a call from its parent, or from its first child."""
        other = self.calls[call] or next(iter(self._children[call]), call)
        mine, theirs = self._arguments(call), self._arguments(other)
        for name in mine:
            if differ(theirs.get(name), value := mine[name]):
                if isinstance(value, list) and value and value[:-1] == theirs.get(name):
                    value = value[-1]  # the choice that was just made
                if len(text := in_words(value, 14)) <= 14:
                    return text.replace(", ", ",")
        return ""

    def _arguments(self, call: Call) -> dict[str, Any]:
        """A call's arguments. Two coordinates count as one, which comes first."""
        values = values_at(arguments_of(self._events, call), call.start, depth=2)
        numbers = {name: value for name, value in values.items() if type(value) is int}
        groups = [list(numbers)] if len(numbers) == 2 else []
        for pair in self._pairs[call.code]:
            names = [name for name in numbers if name in pair.name.strip("()").split(", ")]
            if len(names) == 2 and pair.line is None:
                groups.append(names)
        return {f"{a},{b}": (numbers[a], numbers[b]) for a, b in groups} | values
