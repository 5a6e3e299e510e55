"""Build the lessons from their sources in instructor/lessons.

python instructor/build.py                  write notebooks/, executed and without solutions
python instructor/build.py 04 05            only these lessons
python instructor/build.py 04 --week DIR    write notebooks to hand out, and what grades them
python instructor/build.py --html DIR       export notebooks/ as static pages
python instructor/build.py --solutions DIR  write copies with solutions, as nbgrader's source

With --exercises FILE, the lessons may check the exercises in that file too.
"""

import argparse
import os
import re
import sys
import tempfile
import textwrap
from base64 import b64encode
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

sys.path.append(str(Path(__file__).parents[1]))  # as a script, this sees only its own folder

from instructor.export import export
from instructor.hints import SOLUTION, folded, is_help
from instructor.own_checks import is_bundled, table_for, with_own_check
from instructor.week import Lesson, write_week
from mazekit.base.errors import MazekitError
from mazekit.base.files import write_new
from mazekit.base.words import counted
from mazekit.course.exercise import Exercise
from mazekit.course.exercises import EXERCISES
from mazekit.course.grading.assignment import load_assignment
from mazekit.course.handout import make_folder

Exercises = dict[str, Exercise]

SOURCES = Path(__file__).parent / "lessons"
NOTEBOOKS = Path(__file__).parents[1] / "notebooks"

FIGURE = re.compile(r"!\[[^]]*\]\(([^:)]+\.png)\)")
HIDDEN_TESTS = re.compile(
    r"^ *### BEGIN HIDDEN TESTS *\n(.*?) *### END HIDDEN TESTS *\n?", re.MULTILINE | re.DOTALL
)
ANY_MARK = re.compile(r"^\s*#+\s*(BEGIN|END)\s*(SOLUTION|HIDDEN).*", re.MULTILINE | re.IGNORECASE)
CHECK = re.compile(r"""^(?:assert )?check\(\s*["'](\w+)["']""", re.MULTILINE)
STUB = "raise NotImplementedError  # replace this line with your code\n"
WIDGET = "application/vnd.jupyter.widget-view+json"
REVEAL = {"MAZEKIT_REVEAL": "1"}  # predictions show their results without a guess
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def sources() -> list[Path]:
    return sorted(SOURCES.glob("*.py"))


def read_lesson(source: Path) -> NotebookNode:
    notebook = jupytext.read(source, fmt="py:percent")
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells):
        cell.id, cell.metadata = f"{source.name[:2]}-{number}", NotebookNode()
    return notebook


def checked_in(cell: NotebookNode) -> str | None:
    """The id of the exercise that a cell checks."""
    check = CHECK.search(cell.source) if cell.cell_type == "code" else None
    return check[1] if check else None


def with_solutions(
    source: Path, exercises: Exercises = EXERCISES, *, only_hints: bool = False
) -> NotebookNode:
    """The lesson as a notebook. Each check, and the answer above it, is marked for nbgrader.

    With only_hints, the help under each exercise has no outline and no worked solution.
    """
    notebook = read_lesson(source)
    attach_figures(notebook, source)
    fold_help(notebook, source, only_hints)
    for answer, cell in pairwise(notebook.cells):
        if not (id := checked_in(cell)):
            continue
        if id not in exercises:
            advice = "define it in a file of your own, and name that with --exercises"
            raise MazekitError(f"{source.name} checks {id}, which is no exercise; {advice}")
        if not is_bundled(exercises[id]):
            cell.source = with_own_check(cell.source, exercises[id])
            cell.metadata.jupyter = {"source_hidden": True}
        if "marked_later" not in cell.source:  # nbgrader would give its points to everyone
            mark_for_nbgrader(answer, id, graded=False)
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
    cells = notebook.cells
    for number, cell in enumerate(cells):
        if cell.cell_type == "markdown" and is_help(cell.source):
            if number < 2 or not checked_in(cells[number - 1]):
                raise MazekitError(f"{source.name} has hints with no check above them; move them")
            try:
                cell.source = folded(cell.source, cells[number - 2].source, only_hints)
            except MazekitError as error:
                raise MazekitError(f"{source.name}: {error}") from None


def mark_for_nbgrader(cell: NotebookNode, id: str, graded: bool) -> None:
    roles = {"solution": not graded, "grade": graded, "locked": graded, "task": False}
    cell.metadata.nbgrader = nbformat.from_dict({"schema_version": 3, "grade_id": id, **roles})


def for_students(
    source: Path, exercises: Exercises = EXERCISES, *, only_hints: bool = False
) -> NotebookNode:
    """A function's solution becomes a stub. A value's is left out, so the value stays None."""
    notebook = with_solutions(source, exercises, only_hints=only_hints)
    for cell in notebook.cells:
        cell.source = SOLUTION.sub(lambda m: m[1] and m[1] + STUB, cell.source)
        cell.source = HIDDEN_TESTS.sub("", cell.source).rstrip()
        if stray := ANY_MARK.search(cell.source):
            advice = "each ### BEGIN needs its ### END in the same cell, spelled just so"
            raise MazekitError(f"{source.name} has a stray {stray[0].strip()!r}; {advice}")
    return notebook


def hidden_tests(source: Path) -> dict[str, str]:
    """For each exercise that the lesson checks, the hidden tests in its check's cell."""
    tests: dict[str, str] = {}
    for cell in read_lesson(source).cells:
        code = "".join(map(textwrap.dedent, HIDDEN_TESTS.findall(cell.source)))
        ids = set(CHECK.findall(cell.source)) if checked_in(cell) else set()
        if len(ids) > 1:
            raise MazekitError(
                f"{source.name} checks {' and '.join(sorted(ids))} in one cell; split it"
            )
        if code and not ids:
            raise MazekitError(f"{source.name} has hidden tests in a cell with no check; move them")
        for id in ids:
            tests[id] = tests.get(id, "") + code
    return tests


def executed(notebook: NotebookNode) -> NotebookNode:
    """The notebook with its outputs. A widget leaves its picture, which shows in any viewer."""
    with tempfile.TemporaryDirectory() as folder:
        options = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
        NotebookClient(notebook, timeout=120, **options).execute(
            cwd=folder, env=os.environ | REVEAL
        )
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
    return notebook


def known_exercises(private: Path | None) -> Exercises:
    return EXERCISES | load_assignment(private).exercises


def build_week(chosen: list[Path], private: Path | None, folder: Path) -> None:
    exercises = known_exercises(private)
    lessons = [
        Lesson(
            built(source).name,
            with_solutions(source, exercises, only_hints=True),
            for_students(source, exercises, only_hints=True),
            hidden_tests(source),
        )
        for source in chosen
    ]
    for id, exercise in write_week(lessons, private, folder).exercises.items():
        print(f"{id}: {counted(exercise.points, 'point')}{remark_on(exercise)}")
    print(f"Hand out the notebooks in {folder / 'handout'}, and nothing else. Then run:")
    print(f"  mazekit grade DOWNLOAD --exercises {folder / 'exercises.py'}")


def remark_on(exercise: Exercise) -> str:
    if is_bundled(exercise):
        return ""
    if not table_for(exercise):
        return "; students get no check, as it would need your code"
    return (
        "; your own, and students can read its fault function" if exercise.fault else "; your own"
    )


def build_notebooks(chosen: list[Path], private: Path | None) -> Iterator[Path]:
    exercises = known_exercises(private)
    for source in chosen:
        nbformat.write(executed(for_students(source, exercises)), built(source))
        yield built(source)


def build_solutions(chosen: list[Path], private: Path | None, folder: Path) -> Iterator[Path]:
    exercises = known_exercises(private)
    make_folder(folder)
    for source in chosen:
        # nbgrader hands out all the text, so a worked solution there would reach the students.
        text = nbformat.writes(with_solutions(source, exercises, only_hints=True))
        write_new(target := folder / built(source).name, text.encode())
        yield target


def built(source: Path) -> Path:
    return NOTEBOOKS / f"{source.stem}.ipynb"


def build(chosen: list[Path], options: argparse.Namespace) -> None:
    if options.week:
        build_week(chosen, options.exercises, options.week)
        return
    if options.html:
        make_folder(options.html)
        files = export([built(source) for source in chosen], options.html)
    elif options.solutions:
        files = build_solutions(chosen, options.exercises, options.solutions)
    else:
        files = build_notebooks(chosen, options.exercises)
    for file in files:
        print(f"wrote {file}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("lessons", nargs="*")
    parser.add_argument("--exercises", type=Path, metavar="FILE")
    kind = parser.add_mutually_exclusive_group()
    for flag in ("--week", "--html", "--solutions"):
        kind.add_argument(flag, type=Path, metavar="DIR")
    options = parser.parse_args(arguments)
    wanted = tuple(name.zfill(2) for name in options.lessons)
    for name in wanted:
        if not any(source.name.startswith(name) for source in sources()):
            parser.error(f"no lesson in {SOURCES} has the number {name}")
    chosen = [source for source in sources() if source.name.startswith(wanted or "")]
    try:
        build(chosen, options)
    except MazekitError as error:
        sys.exit(f"build.py: {error}")


if __name__ == "__main__":
    main()
