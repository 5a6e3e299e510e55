"""A lesson for a host other than the student's own JupyterLab."""

import re
from collections.abc import Mapping
from pathlib import Path

import nbformat

from mazekit.tutor.lessons.handout import clean_copy
from mazekit.tutor.lessons.notebook_files import Notebook, parse_notebook


def hosted_copy(lesson: Path, notice: str, words: Mapping[str, str]) -> Notebook:
    """The lesson under a notice, with the host's own words, and without cells tagged `local`."""
    notebook = parse_notebook(clean_copy(lesson))
    cells = [cell for cell in notebook.cells if "local" not in cell.metadata.get("tags", [])]
    for cell in cells:
        for ours, theirs in words.items():
            across_lines = r"\s+".join(map(re.escape, ours.split()))
            cell.source = re.sub(across_lines, theirs, cell.source)
    notebook.cells = [nbformat.v4.new_markdown_cell(notice, id="about-this-host"), *cells]
    return notebook
