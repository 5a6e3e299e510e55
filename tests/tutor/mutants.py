"""Every program that differs from a given one by one small slip."""

import ast
from copy import deepcopy

OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.NotEq],
    ast.LtE: [ast.Lt, ast.NotEq],
    ast.Gt: [ast.GtE, ast.NotEq],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
TWINS = "row:col rows:cols r:c x:y a:b d_row:d_col width:height old:new front:back start:exit"
TWINS += " cell:neighbour cell:end cell:goal state:new_state room:new_room next_row:next_col"
TWINS += " min:max any:all cell:ahead cell:selected room:ahead popleft:pop floor:int sum:max"
PAIRS = [pair.split(":") for pair in TWINS.split()]


def twins_of(name):
    return [b for a, b in PAIRS if a == name] + [a for a, b in PAIRS if b == name]


def slips(node):
    """What might have been written in place of a node."""
    yield from (kind() for kind in OPERATORS.get(type(node), []))
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Name(name, ast.Load()):
            yield from (ast.Name(twin, ast.Load()) for twin in twins_of(name))
        case ast.Attribute(owner, name):
            yield from (ast.Attribute(owner, twin, node.ctx) for twin in twins_of(name))
        case ast.BoolOp(_, operands):
            yield from operands
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.UnaryOp(_, operand) | ast.Call(ast.Name("list" | "set" | "sorted"), [operand]):
            yield operand
        case ast.Compare():
            yield from (ast.Constant(True), ast.Constant(False))
        case ast.IfExp(_, first, second):
            yield from (first, second)
        case ast.Tuple(items) | ast.List(items) if len(items) > 1:
            yield type(node)(items[::-1], node.ctx)
            yield type(node)(items[:-1], node.ctx)
        case ast.Expr(ast.Constant()):
            pass
        case ast.Expr() | ast.Assign() | ast.AugAssign() | ast.Return():
            yield ast.Pass()
        case ast.While(test, body):
            yield ast.If(test, body, [])
        case ast.For(target, items, body):
            yield ast.For(target, items, [*body, ast.Break()], [], lineno=0)


def places(tree):
    """Each node, with a function that puts another in its place."""
    for parent in ast.walk(tree):
        for field, value in ast.iter_fields(parent):
            if isinstance(value, list):
                for i, node in enumerate(value):
                    yield node, lambda new, value=value, i=i: value.__setitem__(i, new)
            elif isinstance(value, ast.AST):
                yield value, lambda new, parent=parent, field=field: setattr(parent, field, new)


def mutants_of(source):
    tree, found = ast.parse(source), set()
    for node, put in list(places(tree)):
        for slip in slips(node):
            put(deepcopy(slip))
            found.add(ast.unparse(tree))
        put(node)
    return sorted(found - {ast.unparse(tree)})
