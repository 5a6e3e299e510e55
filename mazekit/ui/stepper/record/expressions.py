"""Working out a simple expression, such as `grid[row + 1][col]`, without running anyone's code."""

import ast
import operator
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
}


class Unknown(LookupError):
    """The value cannot be known without running the code."""


def evaluate(
    node: ast.expr, variable: Callable[[str], Any], field: Callable[[Any, str], Any]
) -> Any:
    """The two functions look up a variable and an object's field. Failure is a LookupError."""
    match node:
        case ast.Name():
            return variable(node.id)
        case ast.Subscript():
            owner = evaluate(node.value, variable, field)
            return item_of(owner, evaluate(node.slice, variable, field))
        case ast.Attribute():
            return field(evaluate(node.value, variable, field), node.attr)
        case ast.Constant():
            return node.value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.Tuple():
            return tuple(evaluate(part, variable, field) for part in node.elts)
        case ast.BinOp(left, operation, right) if type(operation) in OPERATORS:
            a, b = evaluate(left, variable, field), evaluate(right, variable, field)
            if type(a) is type(b) is int and (b or not isinstance(operation, ast.FloorDiv)):
                return OPERATORS[type(operation)](a, b)
    raise Unknown


def item_of(owner: Any, index: Any) -> Any:
    """A subclass could have a `__getitem__` of its own, which must not be run."""
    getter = getattr(type(owner), "__getitem__", None)
    if getter in (list.__getitem__, tuple.__getitem__, deque.__getitem__) and type(index) is int:
        return owner[index]
    if getter is dict.__getitem__ and is_plain_key(index) and dict.__contains__(owner, index):
        return owner[index]
    if type(owner) is np.ndarray and not owner.dtype.hasobject:
        return owner  # a part has no memory of its own: to change it is to change the array
    raise Unknown


def is_plain_key(key: Any) -> bool:
    if type(key) is tuple:
        return all(map(is_plain_key, key))
    return type(key) in (int, str)
