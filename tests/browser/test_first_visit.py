"""A student's first visit through `mazekit lab`, and what it leaves for the next."""

import sys

import pytest

from mazekit.tutor.lessons import handout
from tests.browser.lab import Notebook
from tests.browser.server import jupyter_server

KNOWS_ITS_KERNEL = "jupyterapp.shell.currentWidget.model.getMetadata('language_info').version"


@pytest.mark.slow
def test_the_next_visit_begins_where_this_one_ended(lab):
    first, second = handout.lessons()[:2]
    with (
        jupyter_server([sys.executable, "-m", "mazekit", "lab"]) as server,
        lab.browser.new_context() as context,
    ):
        context.set_default_timeout(1000 * lab.timeout)
        nb = Notebook(context.new_page(), lab.timeout)
        nb.page.goto(f"{server.url}/?token={server.token}")
        nb.wait_until_ready()
        assert nb.page.url.endswith(first.name)
        assert not any(cell.get("outputs") for cell in nb.cells())

        nb.page.locator(".jp-DirListing-item", has_text=second.stem).dblclick()
        nb.page.wait_for_url(f"**/{second.name}")
        nb.wait_until_ready()
        nb.page.wait_for_function(KNOWS_ITS_KERNEL)
        nb.command("docmanager:save")
        folder = server.root / "my-lessons"
        assert handout.last_worked_on(folder).name == second.name
        assert handout.EDITION in handout.notebooks_in(folder)[folder / second.name]["metadata"]
