"""The built lessons as pages that need no kernel and no network, with an index.

A stepper still steps and plays there. Any other widget is a still picture, and says so.
"""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import Path

import nbformat
from jinja2 import Template
from nbconvert import HTMLExporter
from nbformat import NotebookNode

from instructor.execution import WIDGET, execute

#: Run before a lesson's own cells, so that each stepper also gives its page.
SETUP = """
def _set_up():
    from html import escape
    from mazekit.widgets.stepper import Stepper

    frame = '<iframe title="Stepper" height="200" style="width:100%;border:0" srcdoc="{}"></iframe>'
    as_html = get_ipython().display_formatter.formatters["text/html"]
    as_html.for_type(Stepper, lambda stepper: frame.format(escape(stepper.to_html())))

_set_up()
"""
BANNER = (
    "[All lessons](index.html) · *This is a copy for reading. Its steppers work, but its games "
    "are still pictures and its code cannot be run. For those, open the lesson with `mazekit lab`.*"
)
STILL = "<p><em>A still picture. It takes clicks and keys only in the live notebook.</em></p>"
CLICK = re.compile(r"(?<![\w,] )\bClick\b")
INDEX = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The lessons</title>
<body style="max-width: 40em; margin: 3em auto; padding: 0 1em; font: 17px/1.8 sans-serif">
<h1>The lessons</h1>
<p>These are copies for reading.
To play the games and do the exercises, run <code>mazekit lab</code>.</p>
<ul style="list-style: none; padding: 0">
{% for name, title in titles.items() %}<li><a href="{{ name }}">{{ title }}</a></li>
{% endfor %}</ul>
</html>
"""


def export(notebooks: Sequence[Path], folder: Path) -> Iterator[Path]:
    """Write a page for each notebook, and an index of all the lessons in the folder."""
    for notebook in notebooks:
        target = folder / notebook.with_suffix(".html").name
        target.write_text(as_html(notebook), encoding="utf-8")
        yield target
    (folder / "index.html").write_text(index_of(folder), encoding="utf-8")
    yield folder / "index.html"


def as_html(path: Path) -> str:
    """A page that stands alone: it links to the other pages, and fetches nothing."""
    notebook = with_steppers(nbformat.read(path, as_version=4))
    heading = re.search(r"^# (.+)", notebook.cells[0].source, re.MULTILINE)
    notebook.metadata.title = heading[1] if heading else path.stem
    label_stills(notebook.cells)
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell(BANNER))
    exporter = HTMLExporter(mathjax_url="", require_js_url="", exclude_input_prompt=True)
    exporter.exclude_output_prompt = True
    page, _ = exporter.from_notebook_node(notebook)
    page = re.sub(r"<script\b.*?</script>", "", page, flags=re.DOTALL)  # a stepper's is escaped
    return re.sub(r'(href="\d\d_\w+)\.ipynb', r"\1.html", page)


def with_steppers(notebook: NotebookNode) -> NotebookNode:
    """The notebook run again, since a stored one keeps only a picture of each stepper."""
    notebook.cells.insert(0, nbformat.v4.new_code_cell(SETUP))
    execute(notebook)
    del notebook.cells[0]
    return notebook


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
    for page in sorted(folder.glob("[0-9][0-9]_*.html")):
        title = re.search(r"<title>(.*?)</title>", page.read_text("utf-8", errors="replace"))
        titles[page.name] = unescape(title[1]) if title else page.stem
    return Template(INDEX, autoescape=True).render(titles=titles)
