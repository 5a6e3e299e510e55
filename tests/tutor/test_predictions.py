"""A prediction keeps its result until there is a guess."""

import ast
import re

import matplotlib.pyplot as plt
import nbformat
import pytest

from instructor import build
from mazekit import reveal
from mazekit.tutor.lessons import predictions


@pytest.fixture
def shown(monkeypatch):
    monkeypatch.delenv("MAZEKIT_REVEAL", raising=False)
    monkeypatch.setattr(predictions, "display", lambda thing, **_: things.append(thing))
    plt.switch_backend("agg")
    plt.plot([1, 2])
    yield (things := [])
    plt.close("all")


@pytest.mark.parametrize("guess", [None, ...])
def test_with_no_guess_neither_the_result_nor_a_picture_nor_the_plot_is_shown(guess, shown):
    reveal(guess, 4242, "a picture")
    assert "Guess first" in str(shown)
    assert ("4242" in str(shown), len(shown), plt.get_fignums()) == (False, 1, [])


@pytest.mark.parametrize("guess", [0, False, "<b>half</b>"])
def test_any_guess_stands_beside_the_result_as_text(guess, shown):
    reveal(guess, 4242, "a picture")
    card, picture = shown
    assert card["text/plain"] == f"Your guess: {guess}\nThe result: 4242"
    assert ("<b>half" in card["text/html"], picture) == (False, "a picture")
    assert plt.get_fignums()


@pytest.mark.parametrize("source", build.sources(), ids=lambda source: source.stem)
def test_each_prediction_asks_then_waits_for_a_guess_and_folds_its_explanation(source):
    cells = [cell.source for cell in build.for_students(source).cells]
    asked = [i for i, cell in enumerate(cells) if re.search(r"\*\*(Predict|Question)", cell)]
    assert 1 <= len(asked) <= 5
    assert [i - 1 for i, cell in enumerate(cells) if re.search(r"reveal\(\s*guess", cell)] == asked
    for i in asked:
        assert cells[i + 1].startswith("guess = None")
        assert not re.search(r"print\(|plt\.show", cells[i + 1])
        assert any(cell.startswith("<details><summary><b>Why?") for cell in cells[i + 2 : i + 4])


@pytest.mark.parametrize("source", build.sources(), ids=lambda source: source.stem)
def test_no_predictions_cell_shows_its_own_answer(source):
    for cell in nbformat.read(build.built(source), as_version=4).cells:
        if cell.source.startswith("guess = None"):
            question, _, code = cell.source.partition("\n")
            result = cell.outputs[0].data["text/plain"].removeprefix("The result: ")
            [call] = [line for line in ast.parse(code).body if "reveal(" in ast.unparse(line)]
            assert any(
                isinstance(node, ast.Name | ast.Call) for node in ast.walk(call.value.args[1])
            )
            assert len(result) < 3 or result not in code.replace("return True", ""), cell.source
            for choice in re.findall(r'"(\w+)"', question):
                assert not re.search(rf"\b{choice}\b", code, re.IGNORECASE), cell.source
