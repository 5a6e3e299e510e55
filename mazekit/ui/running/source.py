"""A function's source: whether the student wrote it, its lines, and the statement on each line."""

import ast
import dis
import inspect
import linecache
import os
import textwrap
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType
from typing import NamedTuple

MAZEKIT = Path(__file__).parents[2]
STANDARD_LIBRARY = Path(textwrap.__file__).parent
# Each folder ends in a separator, so that mazekit-lessons is not taken for a part of mazekit.
LIBRARY_PATHS = (f"{MAZEKIT}{os.sep}", f"{STANDARD_LIBRARY}{os.sep}", "<frozen")


@cache
def is_students(filename: str) -> bool:
    """Did the student write the code in this file, or in this notebook cell?"""
    is_installed = "site-packages" in filename or "dist-packages" in filename
    return not is_installed and not filename.startswith(LIBRARY_PATHS)


class Source(NamedTuple):
    """Lines to show, of which the first has the number `first`. `lit` is a line's number."""

    lines: tuple[str, ...]
    first: int = 1
    lit: int | None = None
    ran: int | None = None  # the line before the lit one, in a trace
    is_python: bool = True

    def window(self, most: int) -> range:
        """The numbers of the lines around the current one. The range moves only if it must."""
        page = max(most - 4, 1)
        skipped = ((self.lit or self.first) - self.first - 2) // page * page
        skipped = max(0, min(skipped, len(self.lines) - most))
        return range(self.first + skipped, self.first + min(skipped + most, len(self.lines)))


def source_of(code: CodeType) -> Source | None:
    """None for a function whose text is lost, as when it was typed at a bare prompt."""
    text, first = text_of(code), code.co_firstlineno
    if (definition := definition_in(text, first)) is None:
        return None
    lines = text.split("\n")[first - 1 : definition.end_lineno]
    return Source(tuple(textwrap.dedent("\n".join(lines)).split("\n")), first)


def syntax_of(function: object) -> ast.FunctionDef | None:
    """The `def` statement of a student's function, if its source can be found."""
    if not inspect.isfunction(function) or not inspect.isfunction(own := inspect.unwrap(function)):
        return None
    code = own.__code__
    if not is_students(code.co_filename):
        return None
    definition = definition_in(text_of(code), code.co_firstlineno)
    if isinstance(definition, ast.FunctionDef) and definition.name == code.co_name:
        return definition
    return None


def statement_starts(code: CodeType) -> dict[int, int]:
    """For each line of a function's file, the line on which its statement begins."""
    return starts_in(text_of(code))


def text_of(code: CodeType) -> str:
    """The whole file or notebook cell that contains the code."""
    return "".join(linecache.getlines(code.co_filename))


@lru_cache(maxsize=32)
def nodes_in(text: str) -> list[ast.AST]:
    """Outer nodes come before inner ones."""
    try:
        return list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError):
        return []


@lru_cache(maxsize=128)
def definition_in(text: str, first: int) -> ast.FunctionDef | ast.Lambda | None:
    """The function that begins on this line. A function begins at its first decorator."""
    for node in nodes_in(text):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            if first == min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]):
                return node
    return None


@lru_cache(maxsize=32)
def starts_in(text: str) -> dict[int, int]:
    starts: dict[int, int] = {}
    for node in nodes_in(text):
        if isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case):
            head = node.pattern if isinstance(node, ast.match_case) else node
            lines = range(head.lineno, (head.end_lineno or head.lineno) + 1)
            starts |= dict.fromkeys(lines, head.lineno)
    return starts


@lru_cache(maxsize=1024)
def nodes_in_statement(code: CodeType, line: int) -> list[ast.AST]:
    """The statement that begins on a line, and its parts, without those in its body."""
    starts = statement_starts(code)
    nodes = nodes_in(text_of(code))
    return [node for node in nodes if starts.get(getattr(node, "lineno", 0)) == line]


@cache
def global_names(code: CodeType) -> list[str]:
    """The global names that a function reads or assigns, in its inner functions too."""
    names = {each.argval for each in dis.get_instructions(code) if each.opname.endswith("_GLOBAL")}
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            names.update(global_names(inner))
    return sorted(name for name in names if not name.startswith("__"))


@cache
def assigned_globals(code: CodeType) -> set[str]:
    return {each.argval for each in dis.get_instructions(code) if each.opname == "STORE_GLOBAL"}


def names_set_in(tree: ast.AST) -> set[str]:
    """The parameters in this code, and the names that it assigns to."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                names.add(name)
    return names


def calls_in(tree: ast.AST) -> set[str]:
    """What this code calls, as it is written, such as "len" and "stack.pop"."""
    return {ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
