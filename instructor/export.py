"""The built lessons as pages that need no kernel and no network, with an index.

A stepper still steps and plays there. Any other widget is a still picture, and says so.
"""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from pathlib import Path
from textwrap import shorten

import nbformat
from jinja2 import Template
from nbconvert import HTMLExporter
from nbformat import NotebookNode

from instructor.execution import WIDGET, execute
from mazekit.teach.building.sources import with_solutions
from mazekit.tutor.lessons.check_calls import checked_in
from mazekit.tutor.lessons.handout import DOCUMENTS, without_links

#: Run before a lesson's own cells, so that each stepper also gives its page.
SETUP = """
def _set_up():
    from html import escape
    from mazekit.ui.widgets.stepper import Stepper

    frame = '<iframe title="Stepper" height="200" style="width:100%;border:0" srcdoc="{}"></iframe>'
    as_html = get_ipython().display_formatter.formatters["text/html"]
    as_html.for_type(Stepper, lambda stepper: frame.format(escape(stepper.to_html())))

_set_up()
"""
BANNER = (
    "[All lessons](index.html) · *This is a copy for reading. Its steppers work, but its games "
    "are still pictures and its code cannot be run. The index says how to get the live lessons.*"
)
STILL = "<p><em>A still picture. It takes clicks and keys only in the live notebook.</em></p>"
PAGE = Path(__file__).with_name("page.html.j2")
PREDICTION = re.compile(r"^reveal\(", re.MULTILINE)
UNFINISHED = re.compile(r"Finish (exercise|your carver)")
CLICK = re.compile(r"(?<![\w,] )\bClick\b")
INDEX = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mazekit: backtracking, breadth-first search and double buffering</title>
<body style="max-width: 40em; margin: 3em auto; padding: 0 1em; font: 17px/1.8 sans-serif">
<h1>mazekit</h1>
<p>A course on three ideas in programming: recursive backtracking, breadth-first search and double
buffering. You learn them by building parts of two games, a maze and the tile game Lianliankan.</p>
<p>These pages are copies for reading. To play the games and do the exercises, open the course's
site for the browser, if your instructor has given you one. Or get a copy of the course's
repository, and run <code>python run.py</code> in it, with Python 3.11 or later.</p>
<ul style="list-style: none; padding: 0">
{% for name, title in titles.items() %}<li><a href="{{ name }}">{{ title }}</a></li>
{% endfor %}</ul>
</html>
"""


def export(sources: Mapping[Path, Path], folder: Path) -> Iterator[Path]:
    """Write a page for each notebook, and an index. `sources` has the source of each notebook."""
    for file, source in sources.items():
        notebook = nbformat.read(file, as_version=4)
        renew_outputs(notebook, with_solutions(source))
        yield write_page(notebook, folder / f"{file.stem}.html")
    for document in DOCUMENTS:
        cell = nbformat.v4.new_markdown_cell(without_links(document).decode())
        yield write_page(nbformat.v4.new_notebook(cells=[cell]), folder / f"{document.stem}.html")
    (folder / "index.html").write_text(index_of(folder), encoding="utf-8")
    yield folder / "index.html"


def write_page(notebook: NotebookNode, target: Path) -> Path:
    """A page that stands alone: it links to the other pages, and fetches nothing."""
    heading = re.search(r"^# (.+)", notebook.cells[0].source, re.MULTILINE)
    notebook.metadata.title = heading[1] if heading else target.stem
    label_stills(notebook.cells)
    for cell in notebook.cells:
        if PREDICTION.search(cell.source):
            cell.metadata.fold = "Make your guess, and then click here to see the result."
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                output.metadata["alt"] = alternative_text(output)
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell(BANNER))
    exporter = HTMLExporter(
        raw_template=PAGE.read_text(encoding="utf-8"),
        mathjax_url="",
        require_js_url="",
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
    page, _ = exporter.from_notebook_node(notebook)
    page = re.sub(r"<script\b.*?</script>", "", page, flags=re.DOTALL)  # a stepper's is escaped
    page = re.sub(r'href="(?:\.\./docs/)?(\w+)\.(?:ipynb|md)', r'href="\1.html', page)
    target.write_text(page, encoding="utf-8")
    return target


def renew_outputs(notebook: NotebookNode, solved: NotebookNode) -> None:
    """Take the outputs from a run of the solved lesson, whose steppers also give their pages."""
    solved.cells.insert(0, nbformat.v4.new_code_cell(SETUP))
    execute(solved)
    for cell, solved_cell in zip(notebook.cells, solved.cells[1:], strict=True):
        if cell.cell_type == "code" and cell.source == solved_cell.source and not checked_in(cell):
            if UNFINISHED.search(str(cell.outputs)):
                cell.metadata.fold = "Click here to see the result once the exercises are solved."
            cell.outputs = solved_cell.outputs


def alternative_text(output: NotebookNode) -> str:
    """The sentences in a picture's text form, without the rows of any maze."""
    lines = output.data.get("text/plain", "").splitlines()
    sentences = [re.sub("[<>]", "", line) for line in lines if re.search("[a-z]{3}", line)]
    return shorten(" ".join(["The picture that the code above draws.", *sentences]), 300)


def label_stills(cells: list[NotebookNode]) -> None:
    """Caption each widget that is left as a picture, and adjust the prose around it."""
    for number, cell in enumerate(cells):
        for output in list(cell.get("outputs", [])):
            data = output.get("data", {})
            if data.pop(WIDGET, None) and "text/html" not in data:
                caption = nbformat.v4.new_output("display_data", {"text/html": STILL})
                cell.outputs.insert(cell.outputs.index(output) + 1, caption)
                for near in cells[max(number - 1, 0) : number + 2]:
                    if near.cell_type == "markdown":
                        near.source = CLICK.sub("In the live notebook, click", near.source)


def index_of(folder: Path) -> str:
    titles = {}
    documents = [folder / f"{document.stem}.html" for document in DOCUMENTS]
    for page in [*sorted(folder.glob("[0-9][0-9]_*.html")), *documents]:
        title = re.search(r"<title>(.*?)</title>", page.read_text("utf-8", errors="replace"))
        titles[page.name] = unescape(title[1]) if title else page.stem
    return Template(INDEX, autoescape=True).render(titles=titles)
