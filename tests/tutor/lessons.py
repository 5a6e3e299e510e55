"""Running an answer among the names that its lesson has defined, as a notebook would."""

import ast
import json
import linecache
import re
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from mazekit import check
from mazekit.tutor.exercises import EXERCISES, LESSONS

ROOT = Path(__file__).parents[2]
NAME = "your name"
CELLS = count()
#: For each lesson of version 0.2.0: its solutions, their points, and the code that they rest on.
RELEASED = json.loads((ROOT / "tests" / "data" / "answers_0_2_0.json").read_text("utf-8"))


def lesson_name(id):
    return next(name for name, exercises in LESSONS.items() if EXERCISES[id] in exercises)


def lesson_text(name):
    return (ROOT / "instructor" / "lessons" / f"{name}.py").read_text(encoding="utf-8")


def run_cell(source, names):
    """Run source so that its lines can be looked up later, as IPython does."""
    file = f"<cell {next(CELLS)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    exec(compile(source, file, "exec"), names)


def names_in(node):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def is_constant(node):
    return isinstance(node, ast.Assign) and any(map(str.isupper, names_in(node.targets[0])))


@cache
def solution_and_setting(id):
    """The answer's cell, and the sources of the earlier statements that it may need."""
    cells = re.split(r"^# %%.*\n", lesson_text(lesson_name(id)), flags=re.MULTILINE)
    at = next(i for i, cell in enumerate(cells) if cell.startswith(f'check("{id}"')) - 1
    setting = []
    for cell in cells[:at]:
        for node in ast.parse(cell).body:
            defines = isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef)
            if defines or is_constant(node):
                setting.append(ast.unparse(node))
    if "my_name" in cells[at - 1]:  # it draws the student's own maze
        setting.append(cells[at - 1])
    return cells[at].strip() + "\n", setting


def solution_of(id):
    return solution_and_setting(id)[0]


@cache
def setting_of(id):
    names = {"__name__": "__main__"}
    for source in solution_and_setting(id)[1]:
        with suppress(NameError):  # a constant that is made from one of the lesson's experiments
            run_cell(source, names)
    return names


def answer_from(id, source):
    names = dict(setting_of(id))
    run_cell(source, names)
    return names[id]


def feedback_on(id, source):
    return check(id, answer_from(id, source), name=NAME)


def released_solution_of(id):
    """None for an exercise that is newer than version 0.2.0."""
    return RELEASED[lesson_name(id)]["answers"].get(id)


def released_feedback_on(id, source):
    """The feedback on an answer in a notebook of version 0.2.0."""
    names = {"__name__": "__main__"}
    run_cell(RELEASED[lesson_name(id)]["setting"], names)
    run_cell(source, names)
    return check(id, names[id], name=NAME)
