"""Which objects a statement can change, so that the recording need look at no others.

Most statements change nothing, and most of the rest change one list or dict that they name. A
library's function is taken to change at most the object that it is called on, and its
arguments. Wherever these objects cannot be worked out, the recording looks at everything.
"""

import ast
import builtins
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NamedTuple

from mazekit.ui.running.source import nodes_in_statement
from mazekit.ui.stepper.record.expressions import Unknown, evaluate
from mazekit.ui.stepper.record.history import fields_of_object

READ_ONLY = {
    id(getattr(builtins, name))
    for name in "abs all any bool enumerate float int isinstance len list max min print range "
    "reversed round set sorted str sum tuple zip".split()
}
CONTAINERS = (list, dict, set, deque, str)  # their methods change no argument
#: These expressions make a new object, which no variable has yet.
NEW_OBJECTS = (ast.Tuple, ast.List, ast.Set, ast.Dict, ast.BinOp, ast.ListComp, ast.JoinedStr)


class Effects(NamedTuple):
    changed: list[ast.expr]  # the `grid[row]` of `grid[row][col] = 1`, and the `a` of `a += b`
    calls: list[ast.Call]
    indexed: list[ast.expr]  # reading an item changes a defaultdict
    hidden_names: set[str]  # the statement sets them, so their values are not known beforehand


@lru_cache(maxsize=4096)
def effects_of(code: CodeType, line: int) -> Effects | None:
    """None if the statement's source is lost."""
    nodes = nodes_in_statement(code, line)
    effects = Effects([], [], [], set())
    for node in nodes:
        match node:
            case ast.Subscript(owner, _, ast.Load()):
                effects.indexed.append(owner)
            case ast.Subscript(owner) | ast.Attribute(owner, _, ast.Store() | ast.Del()):
                effects.changed.append(owner)
            case ast.AugAssign(target):
                effects.changed.append(target)
            case ast.Call():
                effects.calls.append(node)
            case ast.arg(name) | ast.Name(name, ast.Store()) if node not in effects.changed:
                effects.hidden_names.add(name)
    return effects if nodes else None


def objects_changed_by(
    frame: FrameType, line: int, is_traced: Callable[[CodeType], bool], has_defaultdict: bool
) -> list[Any] | None:
    """What the statement on this line can change. None means anything."""
    effects = effects_of(frame.f_code, line)
    if effects is None:
        return None
    indexed = effects.indexed if has_defaultdict else []
    if not (effects.changed or effects.calls or indexed):
        return []
    scopes = frame.f_locals, frame.f_globals, frame.f_builtins

    def variable(name: str) -> Any:
        if name not in effects.hidden_names:
            for scope in scopes:
                if name in scope:
                    return scope[name]
        raise Unknown

    def value(node: ast.expr) -> Any:
        return evaluate(node, variable, field_of)

    try:
        found = list(map(value, effects.changed))
        found += [owner for owner in map(value, indexed) if isinstance(owner, defaultdict)]
        for call in effects.calls:
            found += changed_by_call(call, value, is_traced)
    except LookupError:
        return None
    return found


def changed_by_call(
    call: ast.Call, value: Callable[[ast.expr], Any], is_traced: Callable[[CodeType], bool]
) -> Iterator[Any]:
    for keyword in call.keywords:
        if keyword.arg == "key" and not isinstance(keyword.value, ast.Lambda):
            raise Unknown  # it will be called, and may be a method such as `seen.add`
    if isinstance(call.func, ast.Attribute):
        owner = value(call.func.value)
        yield owner
        if type(owner) in CONTAINERS:
            return
    else:
        function = value(call.func)
        if id(function) in READ_ONLY:
            return
        if type(function) is FunctionType and is_traced(function.__code__):
            return  # its own statements are examined as they run
        if not is_plain_function(function):
            raise Unknown
    for place, argument in enumerate([*call.args, *(each.value for each in call.keywords)]):
        is_first = place == 0 and not isinstance(argument, NEW_OBJECTS)
        if is_first or isinstance(argument, ast.Name):  # as in heappush(heap, x) and out=array
            given = value(argument)
            if is_first and callable(given):  # as in map(shuffle, rows)
                raise Unknown
            yield given


def is_plain_function(function: object) -> bool:
    """A bound method, such as `push = stack.append`, is not: it changes an object of its own."""
    if type(function) is BuiltinFunctionType:
        return type(function.__self__) is ModuleType
    return isinstance(function, FunctionType | type)


def field_of(owner: object, name: str) -> Any:
    return fields_of_object(owner)[name]
