"""Reading the code that a student handed in, as a notebook or as a script."""

import re

from mazekit.base.errors import MazekitError
from mazekit.base.files import decode
from mazekit.lessons.notebook_files import Cells, code_in, parse_notebook
from mazekit.teach.sites.downloads import MOST_MEGABYTES, File, Unreadable, is_script

CELL_MARK = re.compile(r"^(?=# ?%%|# In ?\[)", re.MULTILINE)


def code_cells(name: str, file: File) -> Cells:
    if isinstance(file, Unreadable):
        raise MazekitError(f"this {file.problem}")
    try:
        if file.stat().st_size > MOST_MEGABYTES * 2**20:
            raise MazekitError(f"this is over {MOST_MEGABYTES} MB; clear its outputs")
        data = file.read_bytes()
    except OSError as error:
        raise MazekitError(f"this cannot be read ({error.strerror}); fix that") from None
    return script_cells(decode(data).text) if is_script(name) else code_in(parse_notebook(data))


def script_cells(text: str) -> Cells:
    """A script is one cell, unless it has the marks that editors and exports put between cells."""
    return dict(enumerate(filter(None, CELL_MARK.split(text)), start=1))
