"""Signs that an answer is not the student's own work. They are for a person to judge."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from mazekit.tutor.exercises.helpers.methods import OUR_SEARCHES
from mazekit.tutor.lessons.handout import lessons
from mazekit.tutor.lessons.notebook_files import parse_notebook
from mazekit.ui.running.source import calls_in, nodes_in

#: The kit's own searches and carvers. An answer that calls one has skipped the exercise.
ALGORITHMS = {search.__name__ for search in OUR_SEARCHES} | {"carve_steps", "generate"}
REFERENCE = re.compile(r"mazekit(\.\w+)?\.exercises\b|instructor\b")  # the start of a module
CODE_BLOCK = re.compile(r"```python\n(.*?)```", re.DOTALL)
SHORTEST_COPY = 9  # statements; shorter answers often agree with the solution by chance


def reference_names(cells: Iterable[str]) -> set[str]:
    """The names through which a notebook can reach the kit's reference answers."""
    names = set()
    for cell in cells:
        without_magics = re.sub(r"(?m)^[%!].*", "", cell)
        for node in nodes_in(without_magics):
            match node:
                case ast.ImportFrom(module, aliases):
                    for alias in aliases:
                        if REFERENCE.match(f"{module}.{alias.name}"):
                            name = alias.asname or alias.name
                            names.add("EXERCISES" if name == "*" else name)
                case ast.alias(module, other_name) if REFERENCE.match(module):
                    names.add(other_name or "exercises")
                case ast.Attribute(_, "exercises") if REFERENCE.match(ast.unparse(node)):
                    names.add("exercises")
    return names


def kits_algorithms_in(id: str, source: str) -> list[str]:
    """Those that the answer calls, but that the worked solution does without."""
    allowed = outside_calls_in(worked_solutions().get(id, ""))
    return sorted((outside_calls_in(source) - allowed) & ALGORITHMS)


def outside_calls_in(source: str) -> set[str]:
    """The names that its functions call, other than those that it defines."""
    functions = [
        node for node in nodes_in(source) if isinstance(node, ast.FunctionDef | ast.Lambda)
    ]
    names = {call.rpartition(".")[2] for function in functions for call in calls_in(function)}
    return names - {getattr(function, "name", "") for function in functions}


def is_worked_solution(id: str, source: str) -> bool:
    solution = outline_of(worked_solutions().get(id, ""))
    return len(solution) >= SHORTEST_COPY and outline_of(source) == solution


def outline_of(source: str) -> list[str]:
    """Its functions' lines, without comments, docstrings or the student's choice of names."""
    lines = []
    with suppress(SyntaxError, ValueError):
        for function in ast.parse(source).body:
            if isinstance(function, ast.FunctionDef):
                if ast.get_docstring(function):
                    del function.body[0]
                numbers: dict[str, int] = {}
                for node in ast.walk(function):
                    if isinstance(node, ast.Name):
                        node.id = f"v{numbers.setdefault(node.id, len(numbers))}"
                lines += ast.unparse(function).splitlines()[1:]
    return lines


@cache
def worked_solutions() -> dict[str, str]:
    """The code in the bundled lessons' help, by the names of the functions that it defines."""
    solutions: dict[str, str] = {}
    for lesson in lessons():
        for cell in parse_notebook(lesson.read_bytes()).cells:
            blocks = CODE_BLOCK.findall(cell.source) if "Worked solution</b>" in cell.source else []
            for code in blocks[-1:]:
                solutions |= dict.fromkeys(re.findall(r"^def (\w+)", code, re.MULTILINE), code)
    return solutions
