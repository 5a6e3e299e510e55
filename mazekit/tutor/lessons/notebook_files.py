"""Reading and writing the contents of an .ipynb file."""

import warnings
from typing import Any

from mazekit.base.errors import MazekitError

Notebook = Any  # an nbformat.NotebookNode
Sources = dict[int, str]  # code, by the cell's place among all the cells, counted from 1


def parse_notebook(data: bytes) -> Notebook:
    """The notebook in format 4. It is not validated, because Jupyter opens many invalid ones."""
    import nbformat  # it is slow to load, and most commands do not need it

    try:
        with warnings.catch_warnings(action="ignore"):
            return nbformat.convert(nbformat.reader.reads(data), 4)
    except Exception:  # nbformat has no single error for a damaged file
        raise MazekitError("this is damaged, or is not a notebook; ask for it again") from None


def notebook_bytes(notebook: Notebook) -> bytes:
    import nbformat

    return f"{nbformat.v4.writes(notebook)}\n".encode()


def code_in(notebook: Notebook) -> Sources:
    """The code cells, without those that have the tag by which Jupyter's own tools skip one."""
    cells = {}
    for number, cell in enumerate(notebook.cells, start=1):
        is_skipped = "skip-execution" in cell.get("metadata", {}).get("tags", [])
        if cell.get("cell_type") == "code" and not is_skipped:
            cells[number] = str(cell.get("source") or "")
    return cells
