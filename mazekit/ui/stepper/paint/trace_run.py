"""What a trace shows at each step: the line, the calls, the variables, the board and the tree."""

import ast
import inspect
from collections.abc import Callable
from itertools import islice, takewhile
from typing import Any

from mazekit.ui.running.source import assigned_globals, nodes_in_statement
from mazekit.ui.running.wording import Opaque, in_words
from mazekit.ui.stepper.grounds import Ground
from mazekit.ui.stepper.paint.changes import changes_at
from mazekit.ui.stepper.paint.recursion_tree import RecursionTree
from mazekit.ui.stepper.paint.trace_board import TraceBoard
from mazekit.ui.stepper.record.history import History, value_at, values_at
from mazekit.ui.stepper.record.tracing import Call, Event, Kind, Trace, arguments_of, local_names
from mazekit.ui.stepper.run import Listing, Run, Snapshot

CALLS_LISTED = 7
PAGE_CELLS = 2_000_000  # a saved page paints no more cells than this, in all its steps


class TraceRun(Run):
    """Each snapshot is worked out when it is asked for."""

    is_line_by_line = True

    def __init__(self, trace: Trace, on: Ground, title: str = "") -> None:
        self.title, self.ending = title, trace.ending
        self._trace, self._events = trace, trace.events
        self._board = TraceBoard(trace, on)
        calls = [event.call for event in self._events if event.kind is Kind.CALL]
        self._has_helpers = len(calls) > 1
        self.note_sources(call.source for call in calls)
        self._tree = RecursionTree(
            self._events, self._board.survey.pairs, 175 if self._board.size else 330
        )
        self.remark, self.warning = self._board.survey.remark, self._board.survey.warning
        if size := self._board.size:  # each step of a trace is painted afresh
            self.page_steps = min(self.page_steps, PAGE_CELLS // (size[0] * size[1]))

    @property
    def last(self) -> int:
        return len(self._events) - 1

    @property
    def cover(self) -> int:
        """The failing line; or else a step well into the run, while it is deep in its calls."""
        if self.ending:
            return self.last
        later = range(self.last * 3 // 5, self.last * 4 // 5 + 1)
        recursing = [i for i in later if self._events[i].call in self._tree.calls]
        return max(recursing, key=self.depth) if recursing else min(later, key=self.depth)

    def depth(self, index: int) -> int:
        return self._events[min(index, self.last)].depth

    def over(self, index: int) -> int:
        """The next step that is not inside a call made from here."""
        return self._next(index, lambda event: event.depth <= self.depth(index))

    def out(self, index: int) -> int:
        """The step at which this call hands back its value; from there, the caller's next."""
        here, leaving = self._events[index], (Kind.RETURN, Kind.YIELD)
        return self._next(
            index, lambda e: e.depth < here.depth or (e.call is here.call and e.kind in leaving)
        )

    def _next(self, index: int, is_wanted: Callable[[Event], bool]) -> int:
        later = range(index + 1, self.last)
        return next((i for i in later if is_wanted(self._events[i])), self.last)

    def snapshot(self, index: int) -> Snapshot:
        index = min(index, self.last)
        event = self._events[index]
        before = None if event.before is None else self._events[event.before]
        changes = changes_at(self._trace, index)
        source = event.call.source
        if source:
            ran = before.line if before and before.kind is not Kind.CALL else None
            source = source._replace(lit=event.line, ran=ran)
        listings = [variables_listing(event, index, {change.variable for change in changes})]
        if self._has_helpers:
            listings.append(self._calls_listing(index))
        frame, legend = self._board.painted(index)
        tree = self._tree.at(index) if self._tree.calls else None
        sentence = self._sentence(index, [change.words for change in changes])
        printed = self._trace.printed[: None if index == self.last else event.printed]
        return Snapshot(sentence, frame, legend, source, tuple(listings), None, tree, printed)

    def _sentence(self, index: int, changes: list[str]) -> str:
        event = self._events[index]
        call, value = call_in_words(self._trace, event.call), value_at(event.value, index)
        what = {
            Kind.CALL: f"Call {call}",
            Kind.LINE: f"Next: line {event.line}",
            Kind.YIELD: f"{event.call.code.co_name} yields {in_words(value)}",
            Kind.RETURN: f"{call} returns {in_words(value)}",
            Kind.RAISE: f"Line {event.line} raises {value}",
        }[event.kind]
        if event.kind is Kind.YIELD and in_words(value) == "<generator>":
            what += ". To pass on its values, write `yield from`"
        if not changes or event.before is None:
            return what
        more = f", and changed {len(changes) - 2} more" if len(changes) > 2 else ""
        return f"Line {self._events[event.before].line} {' and '.join(changes[:2])}{more}. {what}"

    def _calls_listing(self, index: int) -> Listing:
        """The open calls; and on top, for one step more, a call that has just returned."""
        event, previous = self._events[index], self._events[max(index - 1, 0)]
        calls = [each.call for each in islice(event.stack(), CALLS_LISTED)]
        items = [call_in_words(self._trace, call, 26) for call in calls]
        if event.kind is Kind.RETURN:
            items[0] += f" → {in_words(value_at(event.value, index), 20)}"
        elif previous.kind is Kind.RETURN and previous.depth > event.depth:
            value = in_words(value_at(previous.value, index - 1), 20)
            items[0] += f" ← got {value}"
        return Listing("calls", "newest first", event.depth, tuple(items), (0,))


def variables_listing(event: Event, step: int, changed: set[str]) -> Listing:
    items = {}
    for name, kept in event.variables.items():
        is_function = isinstance(kept, Opaque) and kept.text.startswith("<function")
        if name in changed or not (is_function or is_constant(name, kept, event.call)):
            items[name] = f"{name} = {value_in_rows(name, value_at(kept, step))}"
    lit = [i for i, name in enumerate(items) if name in changed]
    return Listing("variables", "", len(items), tuple(items.values()), lit, "just changed")


def is_constant(name: str, kept: Any, call: Call) -> bool:
    """A global in capitals, such as DIRECTIONS, is listed only if it changes during the run."""
    if not name.isupper() or name in local_names(call.code):
        return False
    if isinstance(kept, History):
        return kept.keys.is_flat and not changes_after(kept.first_step, kept)
    return isinstance(kept, tuple) and name not in assigned_globals(call.code)


def value_in_rows(name: str, value: Any) -> str:
    """A small list of lists has a line for each row."""
    if type(value) is list and 1 < len(value) <= 4:
        if all(type(row) is list and 1 < len(row) <= 8 for row in value):
            return "[" + f",\n{'':{len(name) + 4}}".join(map(in_words, value)) + "]"
    return in_words(value, 64)


def call_in_words(trace: Trace, call: Call, room: int = 48) -> str:
    """The call as code. An argument is shown by its name if it is long, shared or changing.

    Calls often share one list. Showing what it held when each call began would suggest that
    each has a list of its own.
    """
    stored = arguments_of(trace.events, call)
    callers = arguments_of(trace.events, call.parent).values() if call.parent else ()
    values, words = values_at(stored, call.start), {}
    for name, value in values.items():
        text = in_words(value, room // 2)
        is_long = len(text) > room // 2 or text.startswith("<")
        is_shared = isinstance(stored[name], History) and any(stored[name] is x for x in callers)
        by_name = is_long or is_shared or changes_after(call.start, stored[name])
        words[name] = name if by_name else text

    names, star, double_star = inspect.getargs(call.code)
    keywords = keywords_of(trace, call)
    positional = list(takewhile(lambda name: name not in keywords, names[: call.code.co_argcount]))
    shown = [words[name] for name in positional if name in words]
    if star in values:
        shown += [in_words(each, room // 2) for each in values[star][:8]]
        shown += ["..."] if len(values[star]) > 8 else []
    shown += [f"{name}={words[name]}" for name in names[len(positional) :] if name in words]
    if double_star in values:
        shown += [f"{key}={in_words(each, room // 2)}" for key, each in values[double_star].items()]
    return f"{call.code.co_name}({', '.join(shown)})"


def keywords_of(trace: Trace, call: Call) -> set[str | None]:
    """The keywords with which the caller's statement calls a function of this name."""
    caller = trace.events[call.start].caller
    if caller is None:
        return set(trace.keywords)
    keywords = set()
    for node in nodes_in_statement(caller.call.code, caller.line):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if name == call.code.co_name:
                keywords |= {keyword.arg for keyword in node.keywords}
    return keywords


def changes_after(step: int, stored: object) -> bool:
    """Is this a list, a set or a dict whose items change after this step?"""
    if not isinstance(stored, History):
        return False
    last_edits = stored.keys.edits[-1:] + stored.values.edits[-1:]
    return any(edit.step > step for edit in last_edits)
