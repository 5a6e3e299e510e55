import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder

from mazekit.tutor.exercises import LESSONS
from tests.teach.downloads import write_files

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the wheel unpacked in it."""
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_in(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path for path in found if not any(part.startswith((".", "__py")) for part in path.parts)
    }


def test_every_file_of_the_package_ships(site):
    assert files_in(ROOT / "mazekit") - files_in(site / "mazekit") == set()


def test_the_wheel_gives_a_lessons_source_and_sets_a_week_from_it(site, tmp_path):
    environment = os.environ | {"PYTHONPATH": str(site)}
    for options in (["4", "--source", "mine"], ["mine/04_shortest_paths.ipynb", "--week", "week"]):
        command = [sys.executable, "-m", "mazekit", "build", *options]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "mine" / "figures" / "layers.png").exists()
    source, handout = (
        next(tmp_path.glob(f"{f}/04*")).read_text("utf-8") for f in ("mine", "week/handout")
    )
    assert "frontier.popleft()" in source and "frontier.popleft()" not in handout
    assert "Hint 1" in handout and "attachment:layers.png" in handout


def test_the_wheel_hands_out_its_own_lessons_and_glossary(site, tmp_path):
    (site / "mazekit" / "docs" / "glossary.md").write_text("from the wheel")
    command = [sys.executable, "-m", "mazekit", "lab", "--copy-only"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)
    copies = tmp_path / "my-lessons"
    assert sorted(file.stem for file in copies.iterdir()) == [*LESSONS, "api", "glossary"]
    assert (copies / "glossary.md").read_text() == "from the wheel"


@pytest.mark.skipif(sys.platform == "win32", reason="the workflow's commands are for Linux")
def test_the_commands_of_a_students_workflow(site, tmp_path):
    workflow = yaml.safe_load((ROOT / "docs" / "check-notebooks.yml").read_text("utf-8"))
    install, check = (step["run"] for step in workflow["jobs"]["check"]["steps"] if "run" in step)
    shutil.copy(next(site.parent.glob("*.whl")), tmp_path)
    target = tmp_path / ".packages"
    environment = os.environ | workflow["env"]
    # The dependencies are here already, so pip installs only the wheel, into a folder of its own.
    environment |= {"PIP_TARGET": str(target), "PIP_NO_DEPS": "1", "PYTHONPATH": str(target)}
    folders = [target / "bin", Path(sys.executable).parent, os.environ["PATH"]]
    environment["PATH"] = os.pathsep.join(map(str, folders))

    def status_of(command):
        return subprocess.run(command, shell=True, cwd=tmp_path, env=environment).returncode

    assert status_of(install) == 0
    assert (target / "bin" / "mazekit").exists()
    for answer, status in (("lambda path: len(path) - 1", 0), ("len", 1)):
        cells = ["from mazekit import check", f"check('count_steps', {answer})"]
        write_files(tmp_path, {"week1/lesson.ipynb": cells})
        assert status_of(check) == status
