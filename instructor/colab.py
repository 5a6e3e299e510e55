"""The lessons for Colab, where a notebook has no neighbouring files and other menus."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat

from instructor.hosted import hosted_copy
from mazekit.base.files import make_folder, write_new
from mazekit.tutor.lessons.notebook_files import notebook_bytes

NOTICE = """\
> **Before you begin, and again on each new day:** open the Files panel on the left, and drag the
> file `mazekit-….whl` from your instructor into it. Then run the next cell.
>
> - To open another lesson, choose File ▸ Upload notebook.
> - To hand in a lesson, choose File ▸ Download ▸ Download .ipynb."""
INSTALL = "%pip install --quiet ./mazekit-*.whl"
WORDS = {
    "Run ▸ Run All Above Selected Cell": "Runtime ▸ Run before",
    "Kernel ▸ Restart Kernel": "Runtime ▸ Restart session",
    "Edit ▸ Undo Cell Operation": "Edit ▸ Undo",
}
LINK_TO_A_FILE = re.compile(r"\[([^]]+)\]\([\w-]+\.(?:ipynb|md)[^)]*\)")


def write_for_colab(notebooks: Sequence[Path], folder: Path) -> Iterator[Path]:
    make_folder(folder)
    for file in notebooks:
        notebook = hosted_copy(file, NOTICE, WORDS)
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = LINK_TO_A_FILE.sub(r"\1", cell.source)
            for name, forms in cell.pop("attachments", {}).items():  # Colab ignores these
                address = f"data:image/png;base64,{forms['image/png']}"
                cell.source = cell.source.replace(f"attachment:{name}", address)
        notebook.cells.insert(1, nbformat.v4.new_code_cell(INSTALL, id="install"))
        write_new(folder / file.name, notebook_bytes(notebook))
        yield folder / file.name
