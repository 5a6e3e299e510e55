"""Drives a real JupyterLab or Notebook 7 in Chromium, for the tests and the benchmark."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tests.browser.server import Server, Settings, jupyter_server

#: Selects the canvases in cell outputs.
CANVAS = ".jp-OutputArea canvas"

CLIPBOARD = ["clipboard-read", "clipboard-write"]
USUAL_VIEWPORT: ViewportSize = {"width": 1366, "height": 768}

_PANEL = "window.jupyterapp.shell.currentWidget"
_KERNEL = f"{_PANEL}.sessionContext.session.kernel"

_READY = """() => {
    const panel = window.jupyterapp?.shell.currentWidget;
    const kernel = panel?.sessionContext?.session?.kernel;
    return panel?.context?.isReady && panel.sessionContext.isReady
        && kernel?.connectionStatus === 'connected'
        && !document.getElementById('jupyterlab-splash');
}"""

_EXECUTE = f"""async ([code, timeout]) => {{
    const future = {_KERNEL}.requestExecute(
        {{code, store_history: false, stop_on_error: false}});
    let stdout = '';
    future.onIOPub = ({{header, content}}) => {{
        if (header.msg_type === 'stream' && content.name === 'stdout') stdout += content.text;
    }};
    const late = new Promise(resolve => setTimeout(resolve, timeout, null));
    const reply = await Promise.race([future.done, late]);
    return {{stdout, reply: reply?.content ?? null}};
}}"""

_COMMAND = """async ([id, timeout]) => {
    const late = new Promise(resolve => setTimeout(resolve, timeout, false));
    return Promise.race([window.jupyterapp.commands.execute(id).then(() => true), late]);
}"""

_OPEN = "async path => { await jupyterapp.commands.execute('docmanager:open', {path}); }"
_CLOSE_ALL = "() => [...jupyterapp.shell.widgets('main')].forEach(each => each.dispose())"
_PAINTED = """([selector, index]) => {
    const canvas = document.querySelectorAll(selector)[index];
    if (!canvas?.width || !canvas.height) return false;
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.some(byte => byte !== 0);
}"""


def find_chromium() -> str | None:
    """The browser that MAZEKIT_CHROMIUM names, or else one on the PATH."""
    names = [os.environ.get("MAZEKIT_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


class KernelError(RuntimeError):
    """Code raised an exception in the kernel."""


@dataclass
class Notebook:
    """An open notebook with a live kernel.  Timeouts are in seconds."""

    page: Page
    timeout: float
    #: Uncaught JavaScript exceptions and unhandled promise rejections.
    js_errors: list[str] = field(default_factory=list)

    def note_error(self, error: object) -> None:
        if "(reading 'schema')" not in str(error):  # Notebook 7 raises this on any page
            self.js_errors.append(str(error))

    def wait_until_ready(self) -> None:
        """Wait until the notebook is loaded and its kernel is idle."""
        self.page.wait_for_function(_READY)
        self.run("pass")

    def run(self, code: str, timeout: float | None = None) -> str:
        """Run ``code`` in the kernel and return its stdout; focus and cells are untouched."""
        result = self.page.evaluate(_EXECUTE, [code, 1000 * (timeout or self.timeout)])
        reply = result["reply"]
        if reply is None:
            raise TimeoutError(f"the kernel did not finish: {code[:200]}")
        if reply["status"] != "ok":
            raise KernelError(f"{reply.get('ename', reply['status'])}: {reply.get('evalue', '')}")
        return result["stdout"]

    def value(self, expression: str) -> Any:
        """Evaluate a JSON-serialisable Python expression in the kernel."""
        return json.loads(self.run(f"print(__import__('json').dumps({expression}))"))

    def command(self, command_id: str) -> None:
        """Execute a JupyterLab command and wait for it to finish."""
        if not self.page.evaluate(_COMMAND, [command_id, 1000 * self.timeout]):
            raise TimeoutError(f"{command_id} did not finish")

    def run_all(self) -> None:
        """Run every cell, wait for idle, and raise if a cell failed."""
        self.command("notebook:run-all-cells")
        self.run("pass")
        for index, cell in enumerate(self.cells()):
            for output in cell.get("outputs", []):
                if output["output_type"] == "error":
                    raise KernelError(f"cell {index}: {output['ename']}: {output['evalue']}")

    def run_cell(self, index: int) -> None:
        """Run one cell and wait for it to finish."""
        self.page.evaluate(f"i => {{ {_PANEL}.content.activeCellIndex = i; }}", index)
        self.command("notebook:run-cell")

    def cells(self) -> list[dict[str, Any]]:
        """The cells, with their outputs, as they would be saved now."""
        return self.page.evaluate(f"() => {_PANEL}.model.toJSON().cells")

    def active_cell(self) -> int:
        """The index of the selected cell."""
        return self.page.evaluate(f"() => {_PANEL}.content.activeCellIndex")

    def wait_for_pixels(self, index: int = 0, timeout: float | None = None) -> None:
        """Wait until the ``index``-th output canvas is no longer fully transparent."""
        self.page.wait_for_function(
            _PAINTED, arg=[CANVAS, index], timeout=1000 * (timeout or self.timeout), polling=50
        )

    def pixel(self, x: int, y: int, index: int = 0) -> tuple[int, ...]:
        """The RGBA value of one pixel of the ``index``-th output canvas."""
        read = "(c, [x, y]) => [...c.getContext('2d').getImageData(x, y, 1, 1).data]"
        return tuple(self.page.locator(CANVAS).nth(index).evaluate(read, [x, y]))

    def reload(self) -> None:
        """Save, then reload the page, keeping the kernel."""
        self.page.evaluate(f"() => {_PANEL}.context.save()")
        self.page.reload()
        self.wait_until_ready()


@dataclass
class LabServer(Server):
    """A running Jupyter server and a browser to look at it with."""

    browser: Browser
    timeout: float
    reuses_pages: bool
    #: Pages on which JupyterLab has already loaded, which takes most of a short test's time.
    idle_pages: list[Page] = field(default_factory=list)

    @contextmanager
    def notebook(
        self,
        cells: Sequence[str] | Path,
        *,
        run: bool = True,
        frontend: Literal["lab", "notebook"] = "lab",
        viewport: ViewportSize = USUAL_VIEWPORT,
        init_script: str | None = None,
        **context_options: Any,
    ) -> Iterator[Notebook]:
        """Open a new notebook of code ``cells``, or a copy of a file, and by default run it.

        ``init_script`` is JavaScript that runs before the page's own.
        ``context_options`` go to Playwright, such as ``has_touch``. With either of them,
        the notebook has a page of its own.
        """
        name = self.add_notebook(cells)
        is_usual = frontend == "lab" and not init_script and not context_options
        if is_usual and self.idle_pages:
            page = self.idle_pages.pop()
        else:
            page = self._new_page(init_script, context_options)
        nb = Notebook(page, self.timeout)
        page.on("pageerror", nb.note_error)
        try:
            page.set_viewport_size(viewport)
            if page.url == "about:blank":
                page.goto(self.address_of(name, frontend))
            else:
                page.evaluate(_OPEN, name)
            nb.wait_until_ready()
            if run:
                nb.run_all()
            yield nb
            if is_usual and self.reuses_pages:
                page.remove_listener("pageerror", nb.note_error)
                page.evaluate(_CLOSE_ALL)
                self.idle_pages.append(page)
        finally:
            if page not in self.idle_pages:
                page.context.close()
            self.stop_kernel(name)

    def _new_page(self, init_script: str | None, context_options: dict[str, Any]) -> Page:
        context = self.browser.new_context(permissions=CLIPBOARD, **context_options)
        context.set_default_timeout(1000 * self.timeout)
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"
        return page


@contextmanager
def lab_server(
    bin_dir: str | Path | None = None,
    *,
    settings: Settings | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float = 90,
    reuses_pages: bool = False,
) -> Iterator[LabServer]:
    """Start JupyterLab from ``bin_dir`` (default: this Python's) and a Chromium.

    ``settings`` maps JupyterLab plugin ids to user settings.  ``env`` is added to
    the environment of the server and its kernels (``PYTHONPATH``, say).
    With ``reuses_pages``, a notebook opens in a page that an earlier one has left,
    so any script that was run on that page is still in effect.
    """
    python = Path(bin_dir) / "python" if bin_dir else Path(sys.executable)
    with (
        jupyter_server([python, "-m", "jupyterlab"], settings=settings, env=env) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-background-networking"]
        ) as browser,
    ):
        yield LabServer(**vars(server), browser=browser, timeout=timeout, reuses_pages=reuses_pages)
