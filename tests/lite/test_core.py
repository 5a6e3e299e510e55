"""The tests of the models, the algorithms and the exercises, run by Pyodide under Node.js."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
TOOLS = ["chardet", "hypothesis<6.140", "networkx", "pytest"]  # these have wheels in pure Python
CORE = ["tests/maze", "tests/link", "tests/games", "tests/test_stored_work.py"]
IN_A_BROWSER = ["-k", "not partial_redraws and not marks_of_version"]  # no Pillow, and no grader


def test_the_core_passes_under_pyodide(pyodide, tmp_path):
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--only-binary=:all:",
        "--platform=any",
    ]
    subprocess.run([*install, "--target", tmp_path, *TOOLS], check=True)
    command = [
        "node",
        HERE / "run_pytest.mjs",
        pyodide,
        HERE.parents[1],
        tmp_path,
        *CORE,
        *IN_A_BROWSER,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    assert " passed" in done.stdout
