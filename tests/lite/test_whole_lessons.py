"""Every lesson from top to bottom, in real Pyodide."""

import json

import nbformat
import pytest

from instructor import build
from tests.browser.boards import eventually

SOLVE = """sources => {
    for (const cell of jupyterapp.shell.currentWidget.model.cells) {
        if (cell.type === "code" && cell.id in sources) cell.sharedModel.setSource(sources[cell.id]);
    }
}"""  # noqa: E501
BROKEN_IMAGES = "() => [...document.images].filter(image => image.naturalWidth === 0).length"


@pytest.mark.parametrize("source", build.sources(), ids=lambda source: source.stem)
def test_a_lesson_runs_with_its_solutions(visit, source):
    solved = {cell.id: cell.source for cell in build.with_solutions(source).cells}
    with visit(f"lab/index.html?path={source.stem}.ipynb", height=40_000) as nb:
        nb.page.evaluate(SOLVE, solved)
        nb.run("import os; os.environ['MAZEKIT_REVEAL'] = '1'")
        nb.run_all()
        forms = [each.get("data", {}) for cell in nb.cells() for each in cell.get("outputs", [])]
        texts = ["".join(form.get("text/plain", "")) for form in forms]
        assert [text for text in texts if text.startswith(("Not yet", "Not attempted"))] == []
        assert source.stem == "10_what_it_costs" or any("image/png" in form for form in forms)
        eventually(nb.page.locator(".mk-stage:not(:has(canvas):has(.mk-bridge))").count, 0)
        eventually(lambda: nb.page.evaluate(BROKEN_IMAGES), 0)
        saved = nb.page.evaluate("() => jupyterapp.shell.currentWidget.model.toString()")
        nbformat.validate(json.loads(saved))
        assert "!mazekit" not in saved and "Interrupt" not in saved
