"""Build the lessons from their sources in instructor/lessons.

python instructor/build.py                  write notebooks/, executed and without solutions
python instructor/build.py 04 05            only these lessons
python instructor/build.py 04 --week DIR    write notebooks to hand out, and what grades them
python instructor/build.py --html DIR       export notebooks/ as static pages
python instructor/build.py --lite DIR       write a JupyterLite site, which needs no installation
python instructor/build.py --colab DIR      write copies for Colab
python instructor/build.py --solutions DIR  write copies with solutions, as nbgrader's source

With --exercises FILE, the lessons may check the exercises in that file too.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import nbformat

sys.path.append(str(Path(__file__).parents[1]))  # as a script, this sees only its own folder

from instructor.colab import write_for_colab
from instructor.execution import WIDGET, execute
from instructor.export import export
from instructor.lite import build_site
from mazekit.base.errors import MazekitError
from mazekit.base.files import make_folder, write_new
from mazekit.teach.building.sources import (
    for_students,
    known_exercises,
    with_solutions,
)
from mazekit.teach.building.week import build_week

SOURCES = Path(__file__).parent / "lessons"
NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


def sources() -> list[Path]:
    return sorted(SOURCES.glob("*.py"))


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
        print(*build_week(chosen, options.exercises, options.week), sep="\n")
        return
    if options.lite:
        build_site([built(source) for source in chosen], options.lite)
        files = iter([options.lite / "index.html"])
    elif options.html:
        make_folder(options.html)
        files = export({built(source): source for source in chosen}, options.html)
    elif options.colab:
        files = write_for_colab([built(source) for source in chosen], options.colab)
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
    for flag in ("--week", "--html", "--lite", "--colab", "--solutions"):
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
