"""All the lessons as static pages. It takes a minute, so it runs only when it is named."""

import re
from urllib.parse import unquote, urlparse

import pytest

from instructor import build
from instructor.export import export

NO_DESCRIPTION = "No description has been provided for this image"
PHONE = {"width": 390, "height": 800}
#: Text that reaches past the screen, and that no box around it lets the reader scroll to.
CUT_OFF = """() => [...document.querySelectorAll('pre, p, td, img, iframe, summary')].filter(each => {
    for (let box = each; box; box = box.parentElement) {
        if (['auto', 'scroll'].includes(getComputedStyle(box).overflowX) && box.getBoundingClientRect().right <= innerWidth
            && box !== document.body && box !== document.documentElement) return false;
    }
    return each.getBoundingClientRect().left + each.scrollWidth > innerWidth + 1;
}).map(each => each.outerHTML.slice(0, 80))"""  # noqa: E501


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    return list(export({build.built(source): source for source in build.sources()}, folder))


@pytest.fixture
def page(lab):
    with lab.browser.new_context(viewport=PHONE, offline=True) as context:
        yield context.new_page()


def test_every_local_link_leads_somewhere(pages, page):
    links = set()
    for file in pages:
        page.goto(file.as_uri())
        links.update(page.locator("a[href]").evaluate_all("all => all.map(link => link.href)"))
    local = [urlparse(link) for link in links if link.startswith("file:")]
    assert {link.path.rpartition("/")[2] for link in local} == {file.name for file in pages}
    for link in local:
        text = (pages[0].parent / link.path.rpartition("/")[2]).read_text("utf-8")
        assert (
            not link.fragment
            or f'id="{link.fragment}"' in text
            or f'id="{unquote(link.fragment)}"' in text
        ), link


def test_each_prediction_is_folded_and_nothing_is_cut_off_on_a_phone(pages, page):
    predictions = 0
    for file in pages:
        page.goto(file.as_uri())
        for fold in page.locator("details.fold", has_text="Make your guess").all():
            result = fold.get_by_text("The result", exact=True)
            assert not result.is_visible()
            fold.locator("summary").first.click()
            assert result.is_visible()
            predictions += 1
        assert page.evaluate(CUT_OFF) == [], file.name
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], file.name
    sources = "".join(source.read_text("utf-8") for source in build.sources())
    assert predictions == len(re.findall(r"^reveal\(", sources, re.MULTILINE)) > 0


def test_no_result_is_missing_and_a_phone_can_read_code_figures_and_tables(pages, page):
    for file in pages:
        page.goto(file.as_uri())
        page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
        outputs = page.locator(".jp-OutputArea").all_inner_texts()
        assert [text for text in outputs if "Finish " in text] == [], file.name
        for image in page.locator("img").all():
            assert image.get_attribute("alt") not in (None, "", NO_DESCRIPTION), file.name
        for figure in page.locator(".jp-RenderedMarkdown p > img").all():
            assert figure.evaluate("img => img.width >= Math.min(img.naturalWidth, 700)")
        for code in page.locator(".jp-RenderedMarkdown :is(pre, td code)").all():
            assert code.evaluate("each => getComputedStyle(each).whiteSpace") in ("pre", "nowrap")
