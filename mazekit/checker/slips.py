"""Lines that are valid Python, but that cannot do what a beginner meant them to do."""

import ast

METHODS_THAT_RETURN_NONE = ("append", "add", "extend", "remove", "reverse", "sort")


def slip_in(function: ast.FunctionDef) -> str:
    """A description of the first such line, or '' if there is none."""
    for node in ast.walk(function):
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
            case ast.Assign(value=ast.Call(ast.Attribute(attr=method))) if (
                method in METHODS_THAT_RETURN_NONE
            ):
                return (
                    f"The line `{ast.unparse(node)}` stores the result of `{method}`. For a list "
                    "or a set, that result is None. Call the method without `=`."
                )
    return ""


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
