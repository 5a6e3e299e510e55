"""A lesson as it is when a student has answered everything."""

from contextlib import contextmanager

import nbformat

from instructor import build


def solved(source, folder):
    """The stored notebook with the solutions typed in, so that the cells that use them work."""
    notebook = nbformat.read(build.built(source), as_version=4)
    for cell, solution in zip(notebook.cells, build.with_solutions(source).cells, strict=True):
        cell.source = solution.source
    nbformat.write(notebook, file := folder / "solved.ipynb")
    return file


@contextmanager
def own_game(lab, number, last_words, **options):
    """A notebook with the solved lesson's cell that has these words. The earlier ones have run."""
    cells = build.with_solutions(build.sources()[number]).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    last = next(place for place, source in enumerate(code) if last_words in source)
    with lab.notebook([code[last]], run=False, **options) as nb:
        for source in code[:last]:
            nb.run(source)
        nb.run_all()
        nb.wait_for_pixels()
        yield nb
