"""Reading the source of the traced functions, to find out which values play the same role.

Nothing is run. A field has one role in every object, and a call is matched to a traced
function by its name.
"""

import ast
from collections import defaultdict
from collections.abc import Sequence
from types import CodeType
from typing import NamedTuple

from mazekit.ui.running.source import definition_in, statement_starts, text_of
from mazekit.ui.stepper.evidence.builtin_calls import result_of_function, result_of_method
from mazekit.ui.stepper.evidence.value_roles import (
    Axis,
    Part,
    Role,
    collection_of,
    settle,
    tuple_of,
)
from mazekit.ui.stepper.record.history import History
from mazekit.ui.stepper.record.tracing import Kind, Trace, argument_names


class Group(NamedTuple):
    """Expressions that stand together, and so can be the coordinates of a cell.

    They are a function's parameters, a call's arguments, a tuple, or two indexes of a grid.
    """

    expressions: Sequence[ast.expr]
    roles: Sequence[Role]
    line: int | None  # None for variables that are set together, and so belong together anywhere
    grid: Role | None = None  # what they index, if they are indexes


class Flow:
    """The roles of all the variables, fields and results in a trace."""

    def __init__(self, trace: Trace) -> None:
        self.fields: defaultdict[str, Role] = defaultdict(Role)
        self.results: defaultdict[CodeType, Role] = defaultdict(Role)
        self.groups: defaultdict[CodeType, list[Group]] = defaultdict(list)
        self.classes = trace.classes
        self.comparisons: list[tuple[Role, Role]] = []
        self.roles: list[Role] = []  # those of all the expressions
        self._variables: defaultdict[tuple[object, str], Role] = defaultdict(Role)
        calls = [event for event in trace.events if event.kind is Kind.CALL]
        self.functions = list(dict.fromkeys(event.call.code for event in calls))
        for code in self.functions:
            FunctionReader(self, code).read()
        self._note_dicts(trace)
        settle(self.roles)
        for left, right in self.comparisons:
            # `cell == goal` is evidence, but `row == n and col == n` says nothing about n.
            if left.has(1) or right.has(1):
                left.merge(right)
        settle(self.roles)

    def variable(self, code: CodeType, name: str) -> Role:
        if name in code.co_cellvars or name in code.co_freevars:
            outermost_function = code.co_qualname.split(".<locals>")[0]
            return self._variables[outermost_function, name]
        return self._variables[code if name in code.co_varnames else None, name]

    def _note_dicts(self, trace: Trace) -> None:
        """The source does not always show that a value is a dict, but the recording does."""
        for code, name, kept, step in trace.assignments():
            if isinstance(kept, History) and kept.kind is dict:
                self.variable(code, name).note_dict()
            elif isinstance(kept, History) and kept.kind is object:
                for field, value in kept.pairs(step):
                    if isinstance(value, History) and value.kind is dict:
                        self.fields[field].note_dict()


class FunctionReader:
    """Reads one function from top to bottom, and merges the roles that each line connects."""

    def __init__(self, flow: Flow, code: CodeType) -> None:
        self._flow, self._code = flow, code
        self._starts = statement_starts(code)
        self._loop_variables: dict[str, Role] = {}
        self._sums: dict[str, Role] = {}
        self._open_comprehensions = 0

    def read(self) -> None:
        names = argument_names(self._code)
        parameters = [ast.Name(name) for name in names]
        self._note(Group(parameters, [self._role(each) for each in parameters], None))
        match definition_in(text_of(self._code), self._code.co_firstlineno):
            case ast.FunctionDef(body=statements):
                for statement in statements:
                    self._read(statement)
            case ast.Lambda(body=expression):
                self._role(expression)

    def _read(self, node: ast.AST) -> None:
        match node:
            case ast.expr():
                self._role(node)
            case ast.Assign(targets, value):
                role = self._role(value)
                for target in targets:
                    self._role(target).merge(role)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._role(target).merge(self._role(value))
            case ast.AugAssign(target, ast.Add(), ast.List() as items):
                self._role(target).merge(collection_of(self._role(items).part(Part.MEMBER)))
            case ast.Return(ast.expr() as value):
                self._flow.results[self._code].merge(self._role(value))
            case ast.For(target, source, body, otherwise):
                self._read_loop(target, source, [*body, *otherwise])
            case ast.FunctionDef() | ast.ClassDef():
                pass  # its functions are read by themselves, if they were called
            case _:
                for child in ast.iter_child_nodes(node):
                    self._read(child)

    def _read_loop(self, target: ast.expr, source: ast.expr, body: list[ast.stmt]) -> None:
        """A counter gets a new role in each loop, because `i` is often a row and then a column."""
        member = self._role(source).part(Part.MEMBER)
        outer = dict(self._loop_variables)
        match target, source:
            case ast.Name(name), ast.Call(ast.Name("range")):
                self._loop_variables[name] = Role()
        self._role(target).merge(member)
        for statement in body:
            self._read(statement)
        self._loop_variables = outer

    def _role(self, node: ast.expr) -> Role:
        role = self._find_role(node)
        self._flow.roles.append(role)
        return role

    def _find_role(self, node: ast.expr) -> Role:
        match node:
            case ast.Name(name):
                return self._loop_variables.get(name) or self._flow.variable(self._code, name)
            case ast.Attribute(owner, field) | ast.Subscript(owner, ast.Constant(str(field))):
                self._role(owner)
                return self._flow.fields[field]
            case ast.Subscript():
                return self._subscript(node)
            case ast.Tuple(items) | ast.List(items):
                return self._sequence(node, items)
            case ast.Set(items):
                return collection_of(self._merged(items))
            case ast.Dict(keys, values):
                return self._dict(keys, values)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
            case ast.Call():
                return self._call(node)
            case ast.BinOp():
                return self._arithmetic(node)
            case ast.IfExp(test, one, other):
                self._role(test)
                return self._merged([one, other])
            case ast.NamedExpr(target, value):
                return self._merged([target, value])
            case ast.Compare(item, [ast.In() | ast.NotIn()], [items]):
                self._role(items).part(Part.MEMBER).merge(self._role(item))
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                self._flow.comparisons.append((self._role(left), self._role(right)))
            case ast.Yield(ast.expr() as value):
                self._flow.results[self._code].part(Part.MEMBER).merge(self._role(value))
            case ast.YieldFrom(values):
                self._flow.results[self._code].merge(self._role(values))
            case ast.Lambda():
                pass  # its parameters are not this function's variables
            case _:
                for child in ast.iter_child_nodes(node):
                    self._read(child)
        return Role()

    def _merged(self, nodes: Sequence[ast.expr]) -> Role:
        role = Role()
        for node in nodes:
            role.merge(self._role(node))
        return role

    def _subscript(self, node: ast.Subscript) -> Role:
        owner = self._role(node.value)
        match node.slice:
            case ast.Constant(int(position)):
                return owner.part(position)
            case ast.Slice(step=None, lower=None):
                return owner
            case ast.Slice():  # the items move to other positions
                return collection_of(owner.part(Part.MEMBER))
        owner.part(Part.INDEX).merge(self._role(node.slice))
        match node:
            case ast.Subscript(
                ast.Attribute(_, "cells"),
                ast.BinOp(ast.BinOp(row, ast.Mult(), ast.Attribute(_, "cols")), ast.Add(), col),
            ):  # a Maze's flat index
                self._role(row).note_axis(Axis.ROW)
                self._role(col).note_axis(Axis.COLUMN)
            case ast.Subscript(ast.Subscript(grid, first), second):
                self._note(Group([first, second], [], self._line(node), self._role(grid)))
            case ast.Subscript(_, ast.Tuple([first, second])):
                self._note(Group([first, second], [], self._line(node), owner))
        return owner.part(Part.VALUE)

    def _sequence(self, node: ast.Tuple | ast.List, items: list[ast.expr]) -> Role:
        starred = [item.value for item in items if isinstance(item, ast.Starred)]
        if starred:  # as in [*path, cell]
            member = self._merged([item for item in items if not isinstance(item, ast.Starred)])
            member.merge(self._merged(starred).part(Part.MEMBER))
            return collection_of(member)
        roles = self._roles_of_group(items)
        is_unpacking = isinstance(node.ctx, ast.Store)
        self._note(Group(items, roles, None if is_unpacking else self._line(node)))
        return tuple_of(roles)

    def _roles_of_group(self, nodes: Sequence[ast.expr]) -> list[Role]:
        """In `(n, n)`, n is neither a row nor a column."""
        texts = [ast.unparse(node) for node in nodes]
        roles = []
        for node, text in zip(nodes, texts, strict=True):
            roles.append(self._role(node) if texts.count(text) == 1 else Role())
        return roles

    def _dict(self, keys: Sequence[ast.expr | None], values: Sequence[ast.expr]) -> Role:
        role = Role()
        role.note_dict()
        for key, value in zip(keys, values, strict=True):
            match key:
                case ast.Constant(str(field)):
                    self._flow.fields[field].merge(self._role(value))
                case ast.expr():
                    role.part(Part.INDEX).merge(self._role(key))
                    role.part(Part.VALUE).merge(self._role(value))
        return role

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> Role:
        outer = dict(self._loop_variables)
        self._open_comprehensions += 1
        for loop in node.generators:
            member = self._role(loop.iter).part(Part.MEMBER)
            for name in ast.walk(loop.target):
                if isinstance(name, ast.Name):
                    self._loop_variables[name.id] = Role()
            self._role(loop.target).merge(member)
            for condition in loop.ifs:
                self._role(condition)
        if isinstance(node, ast.DictComp):
            role = self._dict([node.key], [node.value])
        else:
            role = collection_of(self._role(node.elt))
        self._open_comprehensions -= 1
        self._loop_variables = outer
        return role

    def _arithmetic(self, node: ast.BinOp) -> Role:
        """`x + dx` need not be on the board where x is. But it has one role wherever it stands."""
        left, right = self._role(node.left), self._role(node.right)
        match node:
            case ast.BinOp(ast.List(), ast.Add(), _) | ast.BinOp(_, ast.Add(), ast.List()):
                left.part(Part.MEMBER).merge(right.part(Part.MEMBER))
                return left
            case ast.BinOp(ast.Constant(), _, _) | ast.BinOp(_, _, ast.Constant()):
                return Role()  # `n - 1` is often both the last row and the last column
        left.leader.is_added = right.leader.is_added = True
        return self._sums.setdefault(ast.unparse(node), Role())

    def _call(self, node: ast.Call) -> Role:
        arguments = self._roles_of_group(node.args)
        self._note(Group(node.args, arguments, self._line(node)))
        match node.args:
            case [*_, ast.Starred(cell)]:
                arguments = [*arguments[:-1], self._role(cell).part(0), self._role(cell).part(1)]
        keywords = {each.arg: self._role(each.value) for each in node.keywords if each.arg}
        result = None
        match node.func:
            case ast.Name(name):
                pass
            case ast.Attribute(owner, name):
                result = result_of_method(self._role(owner), name, arguments)
            case _:
                return Role()
        own_result = self._call_own_code(name, arguments, keywords)
        if own_result and result:  # the student's own `pop` can have the name of a list's
            own_result.merge(result)
        return own_result or result or result_of_function(name, arguments) or Role()

    def _call_own_code(
        self, name: str, arguments: list[Role], keywords: dict[str, Role]
    ) -> Role | None:
        """Give the arguments the roles of the parameters, if the name is the student's own."""
        flow, result = self._flow, None
        for code in flow.functions:
            if code.co_name == name or f".{code.co_qualname}".endswith(f".{name}.__init__"):
                names = [each for each in argument_names(code) if each not in ("self", "cls")]
                bind({each: flow.variable(code, each) for each in names}, arguments, keywords)
                result = result or Role()
                result.merge(flow.results[code])
        if result is None and name in flow.classes:  # a dataclass or a named tuple
            fields = {field: flow.fields[field] for field in flow.classes[name]}
            bind(fields, arguments, keywords)
            return tuple_of(list(fields.values()))
        return result

    def _line(self, node: ast.expr) -> int:
        return self._starts.get(node.lineno, node.lineno)

    def _note(self, group: Group) -> None:
        """The variables of a comprehension are not recorded, so their groups cannot be drawn."""
        if len(group.expressions) > 1 and not self._open_comprehensions:
            self._flow.groups[self._code].append(group)


def bind(parameters: dict[str, Role], arguments: list[Role], keywords: dict[str, Role]) -> None:
    passed = dict(zip(parameters, arguments, strict=False)) | keywords
    for name, role in passed.items():
        if name in parameters:
            parameters[name].merge(role)
