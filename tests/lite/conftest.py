"""The course's JupyterLite site, served from a subfolder as GitHub Pages does, in Chromium.

MAZEKIT_SITE names a site that is already built, and that loads Pyodide from its own host.
"""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from instructor.lite import build_site
from mazekit.tutor.lessons.handout import lessons
from tests.browser.lab import Notebook, find_chromium
from tests.lite.local_pyodide import local_pyodide

SECONDS = 240


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def pyodide(tmp_path_factory):
    return local_pyodide(tmp_path_factory.mktemp("pyodide"))


@pytest.fixture(scope="session")
def site(tmp_path_factory, request):
    root = tmp_path_factory.mktemp("pages")
    if built := os.environ.get("MAZEKIT_SITE"):
        shutil.copytree(built, root / "course")
    else:
        build_site(lessons(), root / "course", request.getfixturevalue("pyodide"))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/"
        server.shutdown()


@pytest.fixture(scope="session")
def visit(site):
    """Open a page of the site in a new browser profile, and wait for its notebook's kernel."""

    @contextmanager
    def visiting(path="", width=1280, height=800):
        context = browser.new_context(viewport={"width": width, "height": height})
        context.set_default_timeout(1000 * SECONDS)
        nb = Notebook(context.new_page(), SECONDS)
        nb.page.on("dialog", lambda dialog: dialog.accept())
        nb.page.goto(site + path)
        nb.wait_until_ready()
        yield nb
        context.close()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield visiting
        browser.close()
