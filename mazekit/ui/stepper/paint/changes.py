"""What one line of a trace changed, in words: "added (1, 2) to seen"."""

import ast
from collections import Counter, deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from mazekit.ui.running.source import nodes_in_statement
from mazekit.ui.running.wording import in_words
from mazekit.ui.stepper.record.history import DEPTH, ArrayRow, Composite, History, value_at
from mazekit.ui.stepper.record.tracing import Trace


class VariableChange(NamedTuple):
    variable: str
    words: str


def changes_at(trace: Trace, step: int) -> list[VariableChange]:
    """The changes that were made by the line which has just run, and not by a call inside it."""
    event = trace.events[step]
    if event.before is None:
        return []
    before = trace.events[event.before]
    nodes = nodes_in_statement(event.call.code, before.line)
    names = [node for node in nodes if isinstance(node, ast.Name)]
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    ran_alone = event.before == step - 1
    changes = []
    for name, kept in event.variables.items():
        is_new = name not in before.variables or differ(before.variables[name], kept)
        if is_new and (ran_alone or name in assigned):
            changes.append(VariableChange(name, assignment(name, kept, step)))
    edited = {each for each, look in trace.changes.get(step, {}).items() if look >= event.before}
    mentioned = [name.id for name in names if name.id in event.variables]
    variables = {name: event.variables[name] for name in [*mentioned, *event.variables]}
    for variable, path, history in paths_to(edited, variables, len(set(mentioned)), step):
        changes += [
            VariableChange(variable, words) for words in edits_in_words(path, history, step)
        ]
    return changes


def differ(old: Any, new: Any) -> bool:
    """Compare two stored values. Two lists with equal items are still two lists."""
    return old is not new and (type(old) is not type(new) or old != new)


def paths_to(
    wanted: set[History], variables: dict[str, Any], preferred: int, step: int
) -> Iterator[tuple[str, str, History]]:
    """For each object, a variable and a shortest expression from it, such as `grid[2]`.

    The first `preferred` variables are searched first, since the line itself names them.
    """
    wanted, seen = set(wanted), set()
    starts = [(name, name, kept, DEPTH) for name, kept in variables.items()]
    for frontier in (deque(starts[:preferred]), deque(starts[preferred:])):
        while frontier and wanted:
            variable, path, kept, depth = frontier.popleft()
            if not isinstance(kept, History | Composite) or kept in seen or not depth:
                continue
            seen.add(kept)
            if isinstance(kept, History) and kept in wanted:
                wanted.remove(kept)
                yield variable, path, kept
            parts = enumerate(kept.parts) if isinstance(kept, Composite) else kept.pairs(step)
            if kept.kind is not set:  # an item of a set has no expression
                for key, part in parts:
                    if isinstance(part, History | Composite):
                        frontier.append((variable, place(path, kept, key, step), part, depth - 1))


def place(path: str, owner: History | Composite, key: Any, step: int) -> str:
    if owner.kind is object:
        return f"{path}.{key}"
    return f"{path}[{in_words(value_at(key, step), 24)}]"


def assignment(target: str, kept: Any, step: int) -> str:
    return f"set {target} to {in_words(value_at(kept, step), 36)}"


def edits_in_words(path: str, history: History, step: int) -> list[str]:
    if history.kind in (dict, object):
        return edits_by_key(path, history, step)
    old, new = list(history.keys.at(step - 1)), list(history.keys.at(step))
    if len(old) == len(new) and history.kind is not set:
        replaced = list(replacements(path, old, new, step))
        if len(replaced) <= 2:
            return replaced
    # A heap reorders its items when one is added, and so does a set when it grows.
    old_ids, new_ids = Counter(map(id, old)), Counter(map(id, new))
    moved = (old_ids - new_ids) + (new_ids - old_ids)
    if moved.total() == 1:
        item = next(item for item in old + new if id(item) in moved)
        words = in_words(value_at(item, step), 36)
        if len(new) > len(old):
            return [f"added {words} to {path}"]
        return [f"removed the item {words} from {path}"]
    return [f"changed {path} to {in_words(value_at(history, step), 36)}"]


def replacements(path: str, old: Any, new: Any, step: int) -> Iterator[str]:
    for position, (before, after) in enumerate(zip(old, new, strict=False)):
        if isinstance(before, ArrayRow) and isinstance(after, ArrayRow):
            yield from replacements(f"{path}[{position}]", before, after, step)
        elif differ(before, after):
            yield assignment(f"{path}[{position}]", after, step)


def edits_by_key(path: str, history: History, step: int) -> list[str]:
    old, new = dict(history.pairs(step - 1)), dict(history.pairs(step))
    words = []
    for key, kept in new.items():
        if key not in old or differ(old[key], kept):
            words.append(assignment(place(path, history, key, step), kept, step))
    for key in old:
        if key not in new:
            words.append(f"removed the item {in_words(value_at(key, step), 36)} from {path}")
    return words
