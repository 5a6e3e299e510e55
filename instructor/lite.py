"""The course as a JupyterLite site: Python runs in the student's browser, with mazekit loaded."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import nbformat

from instructor.hosted import hosted_copy
from mazekit.base.errors import MazekitError
from mazekit.tutor.lessons.handout import DOCUMENTS, without_links
from mazekit.tutor.lessons.notebook_files import notebook_bytes

ROOT = Path(__file__).parents[1]
#: These come with Pyodide, which the site loads from Pyodide's own host.
FROM_PYODIDE = [
    "ipython",
    "jinja2",
    "matplotlib",
    "numpy",
    "pillow",
    "pygments",
    "typing-extensions",
]
#: These go into the site. A widget's Python must match its front end, which is taken from here.
FROM_PYPI = ["anywidget", "chardet", "comm", "ipycanvas", "ipywidgets", "psygnal"]
FRONT_ENDS = [
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
    "ipycanvas",
]
#: The kernel resolves an address from the folder of its own script, wherever the site is hosted.
WHEELS_FROM_THE_KERNEL = "../../../../wheels"
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
NOTICE = """\
> **You are using the course in your browser, with nothing installed.** The first cell can take a
> minute, because it downloads Python.
>
> - **Your work is saved only in this browser, on this computer.** It is lost if you clear the
>   browser's data, or if you use a private window.
> - To hand in a lesson or to keep a copy, press Ctrl+S and then choose **File ▸ Download**.
> - If a cell never ends, choose Kernel ▸ Restart Kernel.
> - To check a whole lesson, choose Kernel ▸ Restart Kernel and Run All Cells, and read the result
>   of each check.
> - For a clean copy of a lesson, rename yours in the file browser. The original then comes back."""
START_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=lab/index.html?path={0}">
<title>mazekit</title>
<a href="lab/index.html?path={0}">Open the first lesson</a>
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
</html>
"""
#: On a phone, the file browser would leave the lesson no room. JupyterLab may open it at any moment
#: of its start, so it is kept closed until the student first touches the page.
CLOSE_THE_FILE_BROWSER = """<script>
if (innerWidth < 700) {
  const closing = setInterval(() => {
    const shell = window.jupyterapp?.shell;
    if (shell?.currentWidget?.context?.isReady) shell.collapseLeft(); // any sooner, no lesson opens
  }, 200);
  addEventListener("pointerdown", () => clearInterval(closing), { capture: true });
}
</script>"""


def build_site(notebooks: Sequence[Path], folder: Path, pyodide: Path | None = None) -> None:
    """With `pyodide`, a folder, the site contains that copy of Pyodide and needs no network."""
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise MazekitError('--lite needs JupyterLite; install it with: pip install -e ".[lite]"')
    if folder.is_file() or (folder.exists() and any(folder.iterdir())):
        raise MazekitError(f"{folder} exists already; remove it or choose another folder")
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name)
        write_files(notebooks, draft / "files")
        wheels = collect_wheels(draft / "wheels")
        (draft / "jupyter-lite.json").write_text(json.dumps(settings(wheels)), encoding="utf-8")
        if pyodide:
            shutil.copytree(pyodide, draft / "static" / "pyodide")
        installed = Path(sys.prefix, "share", "jupyter", "labextensions")
        only_ours = [
            f"--LiteBuildConfig.federated_extensions={installed / name}" for name in FRONT_ENDS
        ]
        options = [
            "--LiteBuildConfig.ignore_sys_prefix=True",
            "--no-sourcemaps",
            "--apps=lab",
            *only_ours,
        ]
        run("jupyterlite_core", "build", *options, cwd=draft)
        site = draft / "_output"
        shutil.copytree(draft / "wheels", site / "wheels")
        (site / "index.html").write_text(START_PAGE.format(notebooks[0].name), encoding="utf-8")
        lab = site / "lab" / "index.html"
        page = lab.read_text(encoding="utf-8").replace(
            "</body>", f"{CLOSE_THE_FILE_BROWSER}</body>"
        )
        lab.write_text(page, encoding="utf-8")
        shutil.copytree(site, folder, dirs_exist_ok=True)


def write_files(notebooks: Sequence[Path], folder: Path) -> None:
    folder.mkdir()
    for document in DOCUMENTS:
        (folder / document.name).write_bytes(without_links(document))
    for file in notebooks:
        notebook = hosted_copy(file, NOTICE, words={})
        notebook.metadata.kernelspec = nbformat.from_dict(KERNEL)
        (folder / file.name).write_bytes(notebook_bytes(notebook))


def collect_wheels(folder: Path) -> list[Path]:
    pinned = [f"{name}=={version(name)}" for name in FROM_PYPI]
    pure_python = ["--only-binary=:all:", "--platform=any"]
    run("pip", "download", "--no-deps", *pure_python, "--dest", str(folder), *pinned, cwd=ROOT)
    run("hatchling", "build", "--target=wheel", "--directory", str(folder), cwd=ROOT)
    return sorted(folder.iterdir())


def settings(wheels: list[Path]) -> dict[str, object]:
    """Every kernel starts with all the packages. mazekit is not on PyPI, so nothing asks there."""
    addresses = [f"{WHEELS_FROM_THE_KERNEL}/{wheel.name}" for wheel in wheels]
    kernel = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": FROM_PYODIDE + addresses},
    }
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "appName": "mazekit",
            "exposeAppInBrowser": True,
            "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        },
    }


def run(module: str, *arguments: str, cwd: Path) -> None:
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments], cwd=cwd, capture_output=True, text=True
    )
    if done.returncode:
        raise MazekitError(f"{module} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
