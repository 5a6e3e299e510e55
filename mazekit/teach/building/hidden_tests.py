"""A lesson's hidden tests, made to run without the student's variables."""

import ast
import re
import textwrap

from IPython.core.inputtransformer2 import TransformerManager

from mazekit.base.errors import MazekitError
from mazekit.tutor.lessons.check_calls import check_calls_in, checked_in, is_graded
from mazekit.tutor.lessons.notebook_files import Notebook
from mazekit.ui.running.source import names_set_in

HIDDEN_TESTS = re.compile(
    r"^ *### BEGIN HIDDEN TESTS *\n(.*?) *### END HIDDEN TESTS *\n?", re.MULTILINE | re.DOTALL
)


def hidden_tests(lesson: Notebook, name: str) -> dict[str, str]:
    """For each exercise that the lesson checks, the hidden tests in its check's cell."""
    tests: dict[str, str] = {}
    earlier: list[ast.stmt] = []
    for cell in lesson.cells:
        code = "".join(map(textwrap.dedent, HIDDEN_TESTS.findall(cell.source)))
        ids = set(checked_in(cell)) if is_graded(cell) else set()
        if len(ids) > 1:
            raise MazekitError(f"{name} checks {' and '.join(sorted(ids))} in one cell; split it")
        if code and not ids:
            raise MazekitError(f"{name} has hidden tests in a cell with no check; move them")
        if cell.cell_type == "code":
            earlier += filter(
                can_be_repeated, statements_in_cell(HIDDEN_TESTS.sub("", cell.source))
            )
        for id in ids:
            tests[id] = tests.get(id, "") + setting_for(code, earlier, id) + code
    return tests


def statements_in_cell(cell: str) -> list[ast.stmt]:
    try:
        return ast.parse(TransformerManager().transform_cell(cell)).body
    except SyntaxError:
        return []


def can_be_repeated(statement: ast.stmt) -> bool:
    """Not a check, and not a magic command."""
    text = ast.unparse(statement)
    return not check_calls_in(text) and "get_ipython()" not in text


def setting_for(tests: str, earlier: list[ast.stmt], id: str) -> str:
    """The lesson's own statements on which the tests depend, without the answer itself."""
    if not tests:
        return ""
    needed = {"*"}  # `from module import *` could define any name
    for statement in statements_in_cell(tests):
        needed |= names_used_in(statement)
    wanted: set[ast.stmt] = set()
    variables = {name for each in earlier if is_ordinary(each) for name in names_set_by(each)}
    while True:
        needed.discard(id)
        more = {each for each in earlier if affects(each, needed, variables)} - wanted
        more = {each for each in more if id not in names_set_by(each)}
        if not more:
            return "".join(f"{ast.unparse(each)}\n" for each in earlier if each in wanted)
        wanted |= more
        for statement in more:
            needed |= names_used_in(statement)


def affects(statement: ast.stmt, names: set[str], variables: set[str]) -> bool:
    """A statement that only uses a variable may still change it, as `cells.append(a)` does."""
    if names_set_by(statement) & names:
        return True
    return is_ordinary(statement) and bool(names_used_in(statement) & names & variables)


def is_ordinary(statement: ast.stmt) -> bool:
    return not isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)


def names_set_by(statement: ast.stmt) -> set[str]:
    """The notebook's names that a statement gives a value."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Store()):
                names.add(name)
            case ast.alias(name, other_name):
                names.add(other_name or name.partition(".")[0])
    return names


def names_used_in(statement: ast.stmt) -> set[str]:
    """The notebook's names that it uses. A function's own variables are not among them."""
    names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    if isinstance(statement, ast.FunctionDef):
        return names - names_set_in(statement)
    return names
