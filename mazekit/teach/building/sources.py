"""From a lesson's source, a Python file in cells, to its notebook with or without solutions."""

import ast
import re
from base64 import b64encode
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

import jupytext
import nbformat
from nbformat import NotebookNode

from mazekit.base.errors import MazekitError
from mazekit.base.files import make_folder, python_source, write_new
from mazekit.teach.building.hidden_tests import (
    HIDDEN_TESTS,
    names_set_by,
    names_used_in,
    statements_in_cell,
)
from mazekit.teach.building.hints import ANSWER_HEADING, HEADING, SOLUTION, folded
from mazekit.teach.building.leaks import refuse_answers_in_source, refuse_stray_marks
from mazekit.teach.building.own_checks import is_bundled, with_own_check
from mazekit.tutor.checker.exercise import Exercise
from mazekit.tutor.exercises import EXERCISES
from mazekit.tutor.lessons.check_calls import checked_in, is_graded
from mazekit.tutor.lessons.handout import COURSE, lesson_named
from mazekit.tutor.lessons.marking.assignment import load_assignment
from mazekit.tutor.lessons.notebook_files import notebook_bytes, parse_notebook

Exercises = dict[str, Exercise]

FIGURE = re.compile(r"!\[[^]]*\]\(([^:)]+\.png)\)")
STUB = "raise NotImplementedError  # replace this line with your code\n"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def known_exercises(private: Path | None) -> Exercises:
    return EXERCISES | load_assignment(private).exercises


def source_named(name: Path) -> Path:
    """A file, or else the source of the bundled lesson with this number or name."""
    if name.is_file() or name.suffix:
        return name
    return COURSE / "instructor" / "lessons" / f"{lesson_named(str(name)).stem}.py"


def write_editable(source: Path, folder: Path) -> Path:
    """Write the source as a notebook that an instructor can edit and run, with its figures."""
    notebook = read_lesson(source)
    make_folder(folder)
    write_new(copy := folder / f"{source.stem}.ipynb", notebook_bytes(notebook))
    for cell in notebook.cells:
        for path in FIGURE.findall(cell.source):
            if not (folder / path).exists():
                make_folder((folder / path).parent)
                write_new(folder / path, (source.parent / path).read_bytes())
    return copy


def read_lesson(source: Path) -> NotebookNode:
    if not source.is_file() or source.suffix not in (".py", ".ipynb"):
        raise MazekitError(f"{source} is no .py or .ipynb file; name a lesson's source")
    notebook: NotebookNode
    if source.suffix == ".ipynb":
        notebook = parse_notebook(source.read_bytes())
        notebook.nbformat_minor = nbformat.v4.nbformat_minor  # earlier cells have no ids
    else:
        text = python_source(source.read_bytes())
        notebook = jupytext.reads("\n".join(text.splitlines()) + "\n", fmt="py:percent")
    refuse_answers_in_source(notebook, source.name)
    prefix = re.sub("[^0-9A-Za-z]", "_", source.name[:2])
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells):
        tags = cell.metadata.get("tags")
        cell.id, cell.metadata = f"{prefix}-{number}", NotebookNode({"tags": tags} if tags else {})
    return notebook


def with_solutions(
    source: Path, exercises: Exercises = EXERCISES, *, only_hints: bool = False
) -> NotebookNode:
    """The lesson as a notebook. Each check, and the answer above it, is marked for nbgrader.

    With only_hints, the help under each exercise has no outline and no worked solution.
    """
    notebook = read_lesson(source)
    fold_help(notebook, source, only_hints)
    attach_figures(notebook, source)
    for answer, cell in pairwise(notebook.cells):
        if not checked_in(cell):
            continue
        id = checked_in(cell)[0]
        if id not in exercises:
            advice = "define it in a file of your own, and name that with --exercises"
            raise MazekitError(f"{source.name} checks {id}, which is no exercise; {advice}")
        if not is_bundled(exercises[id]):
            cell.source = with_own_check(cell.source, exercises[id])
            cell.metadata.jupyter = {"source_hidden": True}
        mark_for_nbgrader(answer, id, graded=False)
        if not is_graded(cell):
            continue
        if "marked_later" in cell.source:  # there is no check, so nbgrader must ask a person
            answer.metadata.nbgrader.update(grade=True, points=exercises[id].points)
            cell.source = HIDDEN_TESTS.sub("", cell.source)
        else:
            mark_for_nbgrader(cell, f"check_{id}", graded=True)
            cell.metadata.nbgrader.points = exercises[id].points
    return notebook


def attach_figures(notebook: NotebookNode, source: Path) -> None:
    """Put each picture file that the text shows inside the notebook, so that it travels with it."""
    for cell in notebook.cells:
        for path in FIGURE.findall(cell.source) if cell.cell_type == "markdown" else []:
            file = source.parent / path
            if not file.is_file():
                raise MazekitError(f"{source.name} shows {path}, which does not exist; add it")
            picture = {"image/png": b64encode(file.read_bytes()).decode()}
            cell.attachments = cell.get("attachments", {}) | {file.name: picture}
            cell.source = cell.source.replace(f"]({path})", f"](attachment:{file.name})")


def fold_help(notebook: NotebookNode, source: Path, only_hints: bool) -> None:
    """Turn each cell of help into folded sections. It follows an answer and its check."""
    cells, notebook.cells = notebook.cells, []
    for number, cell in enumerate(cells):
        notebook.cells.append(cell)
        if cell.cell_type != "markdown":
            continue
        if number >= 2 and checked_in(cells[number - 1]) and HEADING.search(cell.source):
            try:
                texts = folded(cell.source, cells[number - 2].source, only_hints)
            except MazekitError as error:
                raise MazekitError(f"{source.name}: {error}") from None
            notebook.cells[-1:] = [
                nbformat.from_dict(cell | {"id": f"{cell.id}-{part}", "source": text})
                for part, text in enumerate(texts)
            ]
        elif heading := ANSWER_HEADING.search(cell.source):
            raise MazekitError(
                f"{source.name} has {heading[0].strip()!r} with no check above it, so it would be "
                "handed out; move it into the cell directly below a check, or change its title"
            )


def mark_for_nbgrader(cell: NotebookNode, id: str, graded: bool) -> None:
    roles = {"solution": not graded, "grade": graded, "locked": graded, "task": False}
    cell.metadata.nbgrader = nbformat.from_dict({"schema_version": 3, "grade_id": id, **roles})


def for_students(
    source: Path, exercises: Exercises = EXERCISES, *, only_hints: bool = False
) -> NotebookNode:
    """A function's solution becomes a stub. A value's is left out, so the value stays None."""
    notebook = with_solutions(source, exercises, only_hints=only_hints)
    for answer, cell in pairwise(notebook.cells):
        if checked_in(cell):
            answer.source = with_names_kept(answer.source, cell.source)
    for cell in notebook.cells:
        cell.source = SOLUTION.sub(lambda m: m[1] and m[1] + STUB, cell.source)
        cell.source = HIDDEN_TESTS.sub("", cell.source).rstrip()
        for name in list(cell.get("attachments", {})):
            if f"attachment:{name}" not in unquote(cell.source):
                del cell.attachments[name]  # only a solution showed it
    refuse_stray_marks(notebook, source.name)
    return notebook


def with_names_kept(answer: str, check: str) -> str:
    """Add a line for each name that the check uses, and that only the solution defines."""
    lost = names_defined_in(answer) - names_defined_in(SOLUTION.sub(r"\1pass\n", answer))
    used = set()
    for statement in statements_in_cell(HIDDEN_TESTS.sub("", check)):
        if not isinstance(statement, ast.FunctionDef):  # such as the table of an own exercise
            used |= names_used_in(statement)
    lines = [
        f"{name} = None  # replace this line with your answer\n" for name in sorted(lost & used)
    ]
    return "".join(lines) + answer


def names_defined_in(cell: str) -> set[str]:
    names = set()
    for statement in statements_in_cell(cell):
        names |= names_set_by(statement)
    return names
