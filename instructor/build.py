"""Build the lessons from their sources in instructor/lessons.

python instructor/build.py                  write notebooks/, executed and without solutions
python instructor/build.py 04 05            only these lessons
python instructor/build.py --html DIR       export notebooks/ as static pages
python instructor/build.py --solutions DIR  write copies with solutions, as nbgrader's source
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from nbformat import NotebookNode

from mazekit.course.exercises import EXERCISES

SOURCES = Path(__file__).parent / "lessons"
NOTEBOOKS = Path(__file__).parents[1] / "notebooks"

SOLUTION = re.compile(r"^( *)### BEGIN SOLUTION\n.*?### END SOLUTION\n?", re.MULTILINE | re.DOTALL)
CHECK = re.compile(r'check\("(\w+)"')
STUB = "raise NotImplementedError  # replace this line with your code\n"
WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def sources() -> list[Path]:
    return sorted(SOURCES.glob("*.py"))


def with_solutions(source: Path) -> NotebookNode:
    """The lesson as a notebook. Each check, and the answer above it, is marked for nbgrader."""
    notebook = jupytext.read(source, fmt="py:percent")
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells):
        cell.id, cell.metadata = f"{source.name[:2]}-{number}", NotebookNode()
        if cell.cell_type == "code" and (check := CHECK.match(cell.source)):
            id = check[1]
            mark_for_nbgrader(notebook.cells[number - 1], id, graded=False)
            mark_for_nbgrader(cell, f"check_{id}", graded=True)
            cell.metadata.nbgrader.points = EXERCISES[id].points if id in EXERCISES else 1
    return notebook


def mark_for_nbgrader(cell: NotebookNode, id: str, graded: bool) -> None:
    roles = {"solution": not graded, "grade": graded, "locked": graded, "task": False}
    cell.metadata.nbgrader = nbformat.from_dict({"schema_version": 3, "grade_id": id, **roles})


def for_students(source: Path) -> NotebookNode:
    """A function's solution becomes a stub. A value's is left out, so the value stays None."""
    notebook = with_solutions(source)
    for cell in notebook.cells:
        cell.source = SOLUTION.sub(lambda m: m[1] and m[1] + STUB, cell.source).rstrip()
    return notebook


def executed(notebook: NotebookNode) -> NotebookNode:
    """The notebook with its outputs. A widget leaves its picture, which shows in any viewer."""
    with tempfile.TemporaryDirectory() as folder:
        options = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
        NotebookClient(notebook, timeout=120, **options).execute(cwd=folder)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
    return notebook


def as_html(notebook: Path) -> str:
    """A page that stands alone: it links to the other pages, and fetches nothing."""
    page, _ = HTMLExporter(mathjax_url="", require_js_url="").from_filename(str(notebook))
    page = re.sub(r"<script\b.*?</script>", "", page, flags=re.DOTALL)
    return re.sub(r'(href="\d\d_\w+)\.ipynb', r"\1.html", page)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("lessons", nargs="*")
    parser.add_argument("--html", type=Path, metavar="DIR")
    parser.add_argument("--solutions", type=Path, metavar="DIR")
    options = parser.parse_args()
    wanted = tuple(name.zfill(2) for name in options.lessons) or ""
    if not (chosen := [source for source in sources() if source.name.startswith(wanted)]):
        parser.error(f"no lesson in {SOURCES} has such a number")
    folder = options.html or options.solutions or NOTEBOOKS
    folder.mkdir(parents=True, exist_ok=True)
    for source in chosen:
        name = source.with_suffix(".ipynb").name
        if options.html:
            target = folder / source.with_suffix(".html").name
            target.write_text(as_html(NOTEBOOKS / name), encoding="utf-8")
        elif not options.solutions:
            nbformat.write(executed(for_students(source)), target := folder / name)
        elif (target := folder / name).exists():  # the folder may hold someone's own work
            sys.exit(f"{target} exists already; remove it or choose another folder")
        else:
            nbformat.write(with_solutions(source), target)
        print(f"wrote {target}")


if __name__ == "__main__":
    main()
