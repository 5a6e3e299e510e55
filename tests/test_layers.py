"""The layout that docs/architecture.md describes."""

import ast
import re
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import mazekit

PACKAGE = Path(mazekit.__file__).parent
LAYERS = ["base", "maps", "maze link", "games", "ui.draw", "ui.running", "ui.stepper", "ui.widgets"]
LAYERS += ["tutor.checker", "tutor.exercises", "tutor.lessons", "teach", "cli"]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}


def layer_of(name):
    """None for the package itself, or for one of its public names."""
    return next((layer for layer in LEVEL if f"{name}.".startswith(f"mazekit.{layer}.")), None)


ALL_MODULES = {
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts): file.read_text("utf-8")
    for file in PACKAGE.rglob("*.py")
}
MODULES = {module: source for module, source in ALL_MODULES.items() if layer_of(module)}


def imported_by(module, source):
    """The full name of all that a module imports, wherever and however it does so."""
    package = module.rpartition(".")[0]
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(origin, names, level):
                origin = resolve_name("." * level + (origin or ""), package)
                yield from (f"{origin}.{alias.name}" for alias in names)
            case ast.Call(function, [name, *_]) if re.search(
                r"\b(import_module|__import__)$", ast.unparse(function)
            ):
                yield resolve_name(getattr(name, "value", "mazekit"), package)


def points_upwards(module, name):
    """The package itself holds every layer, so only the topmost may use it."""
    own, other = layer_of(module), layer_of(name)
    if name.partition(".")[0] != "mazekit" or other == own or name == "mazekit.__version__":
        return False
    return LEVEL.get(other, LEVEL["tutor.lessons"] - 0.5) >= LEVEL[own]


def test_every_module_is_in_a_layer():
    assert {module.rpartition(".")[2] for module in ALL_MODULES.keys() - MODULES.keys()} == {
        "__init__",
        "__main__",
    }


@pytest.mark.parametrize(
    "source",
    [
        "import mazekit.ui.widgets.play",
        "import os, mazekit.ui.widgets.play as play",
        "import mazekit",
        "from mazekit import ui",
        "from mazekit import play",
        "from mazekit.link.model import Board",
        "from ..ui.widgets import play",
        "from .. import ui",
        "def late():\n    from mazekit.games.game import Game",
        "importlib.import_module('mazekit.ui.widgets')",
        "__import__(name)",
    ],
)
def test_every_form_of_import_is_seen(source):
    module = "mazekit.maze.model"
    assert any(points_upwards(module, name) for name in imported_by(module, source))


def test_imports_point_one_way():
    imports = [(m, name) for m, source in MODULES.items() for name in imported_by(m, source)]
    assert [pair for pair in imports if points_upwards(*pair)] == []


def test_the_layers_down_to_games_use_only_the_standard_library_and_chardet():
    lower = {m: source for m, source in MODULES.items() if LEVEL[layer_of(m)] <= LEVEL["games"]}
    used = {name.split(".")[0] for m, source in lower.items() for name in imported_by(m, source)}
    assert used - sys.stdlib_module_names == {"mazekit", "chardet"}


def test_only_the_queries_know_the_models():
    users = {
        module
        for module, source in MODULES.items()
        if module.startswith(("mazekit.maze.", "mazekit.link."))
        and any(".model" in name for name in imported_by(module, source))
    }
    assert users == {"mazekit.maze.queries", "mazekit.link.queries"}


def test_nothing_that_a_lesson_imports_loads_the_instructors_code():
    code = "from mazekit import *; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mazekit.tutor.lessons.checking" in loaded
    assert [name for name in loaded if name.startswith("mazekit.teach")] == []
