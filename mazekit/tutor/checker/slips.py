"""Lines that are valid Python, but that cannot do what a beginner meant them to do."""

import ast
from collections.abc import Iterator

from mazekit.ui.running.source import calls_in, names_set_in

METHODS_THAT_RETURN_NONE = ("append", "add", "extend", "remove", "reverse", "sort")


def slip_at(node: ast.AST, function: ast.FunctionDef, functions: list[ast.FunctionDef]) -> str:
    """What is wrong with this part of one of the answer's functions, or ''."""
    match node:
        case ast.For(body=body) | ast.While(body=body) if loops_only_once(body):
            heading = ast.unparse(node).splitlines()[0]
            return (
                f"The loop `{heading}` always reaches a `return` in its first round, so it "
                "never repeats. Should a `return` come after the loop, with less indentation?"
            )
        case ast.Expr(ast.Compare(ops=[ast.Eq()])):
            return (
                f"The line `{ast.unparse(node)}` compares two values, and stores nothing. To "
                "store a value, write one `=`."
            )
        case ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()]), ast.Constant(str(text))]) if text:
            return (
                f"`{ast.unparse(node)}` is always true, because {text!r} alone counts as true. "
                f"Write a whole comparison after `or`: `{ast.unparse(left)} == {text!r}`."
            )
        case ast.Assign(value=ast.Call(ast.Attribute(ast.Name(owner), method))) if (
            method in METHODS_THAT_RETURN_NONE and owner in names_set_in(function)
        ):
            return (
                f"The line `{ast.unparse(node)}` stores the result of `{method}`. For a list "
                "or a set, that result is None. Call the method without `=`."
            )
        case ast.Return(ast.Call(ast.Attribute(ast.Name(owner), method))) if (
            method in METHODS_THAT_RETURN_NONE and owner in names_set_in(function)
        ):
            return (
                f"Line {node.lineno} returns the result of `{method}`. For a list or a set, "
                "that result is None. Call the method on a line of its own, and then return "
                "the list or the set."
            )
        case ast.Expr(ast.Call(ast.Attribute(_, "join" | "replace" | "without" as method))):
            return (
                f"Line {node.lineno} calls `{method}`, which returns a new value, but "
                "nothing stores that value."
            )
        case ast.Expr(ast.Call(ast.Name(name))) if name in generators_in(functions):
            return (
                f"The line `{ast.unparse(node)}` calls a generator without `yield from`, so "
                "none of that generator's code runs."
            )
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "pop"), [])) if (
            f"{name}.add" in calls_in(function)
        ):
            return (
                f"A set has no order. So `{name}.pop()` removes any item, which may not be "
                "the last one that you added. Use `remove`."
            )
        case ast.Compare(item, [ast.In() | ast.NotIn()], [ast.Name(name)]) if is_index_of(
            item, name, function
        ):
            return (
                f"`{ast.unparse(node)}` searches the values in the list `{name}`, and not its "
                f"indexes. To see what is stored there, test `{name}[{ast.unparse(item)}]`."
            )
    return ""


def is_index_of(item: ast.expr, name: str, function: ast.FunctionDef) -> bool:
    """Is the name a list such as `[-1] * size`, in which the function stores at this index?"""
    is_list = is_index = False
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(target)], ast.BinOp(ast.List(), ast.Mult())):
                is_list |= target == name
            case ast.Subscript(ast.Name(target), index, ast.Store()):
                is_index |= target == name and ast.unparse(index) == ast.unparse(item)
    return is_list and is_index


def loops_only_once(body: list[ast.stmt]) -> bool:
    inner_nodes = [node for statement in body for node in ast.walk(statement)]
    can_skip_the_return = any(isinstance(node, ast.Break | ast.Continue) for node in inner_nodes)
    return always_returns(body) and not can_skip_the_return


def always_returns(statements: list[ast.stmt]) -> bool:
    for statement in statements:
        if isinstance(statement, ast.Return):
            return True
        if isinstance(statement, ast.If):
            if always_returns(statement.body) and always_returns(statement.orelse):
                return True
    return False


def is_generator(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(function))


def generators_in(functions: list[ast.FunctionDef]) -> set[str]:
    """The names of the generators among these functions and their inner functions."""
    names = set()
    for function in functions:
        for node in ast.walk(function):
            if isinstance(node, ast.FunctionDef) and is_generator(node):
                names.add(node.name)
    return names


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Everything inside this node, apart from inner functions."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef):
            yield child
            yield from own_nodes(child)
