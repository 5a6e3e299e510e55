"""Build the lessons from their sources in instructor/lessons.

python instructor/build.py                  write notebooks/, executed and without solutions
python instructor/build.py 04 05            only these lessons
python instructor/build.py 04 --week DIR    write notebooks to hand out, and what grades them
python instructor/build.py --html DIR       export notebooks/ as static pages
python instructor/build.py --solutions DIR  write copies with solutions, as nbgrader's source

With --exercises FILE, the lessons may check the exercises in that file too.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import nbformat

sys.path.append(str(Path(__file__).parents[1]))  # as a script, this sees only its own folder

from instructor.execution import WIDGET, execute
from instructor.export import export
from mazekit.base.errors import MazekitError
from mazekit.base.files import make_folder, write_new
from mazekit.base.words import counted
from mazekit.checker.exercise import Exercise
from mazekit.exercises import EXERCISES
from mazekit.lessons.marking.assignment import load_assignment
from mazekit.teach.building.own_checks import is_bundled, table_for
from mazekit.teach.building.sources import Exercises, for_students, hidden_tests, with_solutions
from mazekit.teach.building.week import Lesson, write_week

SOURCES = Path(__file__).parent / "lessons"
NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


def sources() -> list[Path]:
    return sorted(SOURCES.glob("*.py"))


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
        notebook = for_students(source, exercises)
        execute(notebook)
        for cell in notebook.cells:
            for output in cell.get("outputs", []):
                output.get("data", {}).pop(WIDGET, None)  # its picture stays, for any viewer
        nbformat.write(notebook, built(source))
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
