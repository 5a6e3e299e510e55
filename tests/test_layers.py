import ast
from pathlib import Path

import mazekit

LAYERS = ["base", "maze link", "games", "draw", "stepping", "widgets", "course", "cli"]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}


def test_imports_point_one_way():
    package, upwards = Path(mazekit.__file__).parent, []
    for file in package.rglob("[a-z]*.py"):
        own = file.relative_to(package).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("mazekit."):
                other = node.module.split(".")[1]
                if other != own and LEVEL[other] >= LEVEL[own]:
                    upwards.append((file.name, node.module))
    assert upwards == []
