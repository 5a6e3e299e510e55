"""A prediction keeps its result until there is a guess."""

import re

import matplotlib.pyplot as plt
import pytest

from instructor import build
from mazekit import reveal
from mazekit.lessons import predictions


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
    asked = [i for i, cell in enumerate(cells) if "**Predict" in cell]
    assert 1 <= len(asked) <= 3
    assert [i - 1 for i, cell in enumerate(cells) if "reveal(guess" in cell] == asked
    for i in asked:
        assert cells[i + 1].startswith("guess = None")
        assert not re.search(r"print\(|plt\.show", cells[i + 1])
        assert any(cell.startswith("<details><summary><b>Why?") for cell in cells[i + 2 : i + 4])
