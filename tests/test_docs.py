import doctest
import re
from pathlib import Path

import pytest

import mazekit

ROOT = Path(__file__).parents[1]
WITH_EXAMPLES = [
    page.name for page in sorted(ROOT.glob("docs/*.md")) if ">>>" in page.read_text("utf-8")
]


@pytest.mark.parametrize("page", WITH_EXAMPLES)
def test_the_examples_run(page):
    result = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert result.attempted > result.failed == 0


def test_every_public_name_is_described():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in mazekit.__all__ if not re.search(rf"`{name}\b", page)] == []


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/*.ipynb")]
    for page in pages:
        for target in re.findall(
            r"\]\(([\w/.-]+\.(?:md|png|ipynb))", page.read_text(encoding="utf-8")
        ):
            assert (page.parent / target).exists(), (page.name, target)
