"""A notebook that mazekit runs changes nothing outside its own copy."""

import os

from mazekit import cli
from mazekit.tutor.lessons.marking import supervisor
from mazekit.tutor.lessons.self_check import finding
from tests.teach.downloads import graded, write_files

RIGHT = "def count_steps(path):\n    return len(path) - 1"
CHECK = 'from mazekit import check\ncheck("count_steps", count_steps)'
#: Each of these must be skipped. HOME stands for the real home folder.
ACCIDENTS = [
    "%%writefile HOME/notes.txt\nhers",
    "open('HOME/new.txt', 'w')",
    "os.remove('HOME/notes.txt')",
    "os.rename('HOME/notes.txt', 'mine.txt')",
    "shutil.rmtree('HOME/cs101')",
    "shutil.copy('a.ipynb', 'HOME/notes.txt')",
    "os.system('echo x > HOME/notes.txt')",
    "%%bash\nrm HOME/notes.txt",
    "%pip install nothing",
    "%cd HOME/cs101\n!rm -f *.csv",
    "open('marks.csv', 'w')",
]


def contents(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def test_an_accident_is_skipped_with_a_note_and_ordinary_work_continues(tmp_path, monkeypatch):
    home = write_files(tmp_path / "home", {"notes.txt": "mine", "cs101/marks.csv": "mine"})
    cells = [
        "import os, shutil, tempfile",
        "%%writefile ~/notes.txt\nhers",
        "%%writefile helper.py\nsize = len",
        "from helper import size\ntempfile.mkstemp()",
        "import matplotlib.pyplot as plt\nplt.plot([1]); plt.savefig('plot.png'); saved = True",
        *(cell.replace("HOME", home.as_posix()) for cell in ACCIDENTS),
        "def count_steps(path):\n    return saved and size(path) - 1",
    ]
    write_files(tmp_path, {"in/ann/a.ipynb": cells})
    supervisor.throwaway_home(write_files(tmp_path / "warm", {"x": ""}))  # with the real home
    monkeypatch.setenv("HOME", str(home))
    before = contents(home)
    row = graded(tmp_path / "in", tmp_path / "out", "--lessons", 0)["ann"]
    assert contents(home) == before
    assert row["total"] == "1"
    skipped = [n for n in range(1, len(cells) + 1) if f"cell {n}:" in row["reasons"]]
    assert skipped == list(range(6, 6 + len(ACCIDENTS)))


def test_a_large_neighbour_is_not_copied_and_many_do_not_matter(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(supervisor, "MOST_COPIED", 1000)
    monkeypatch.setattr(finding, "MOST_FILES", 4)
    uses = f"import os, zz\nassert os.name != 'posix' or os.path.islink('video.mp4')\n{RIGHT}"
    files = {
        "a.ipynb": [uses, CHECK, "open('video.mp4', 'w')"],
        "video.mp4": "x" * 2000,
        "zz.py": "",
    }
    write_files(tmp_path, files | {f"photos/{n}.jpg": "" for n in range(9)})
    assert cli.main(["check", str(tmp_path / "a.ipynb")]) == 0
    assert "passed" in capsys.readouterr().out
    assert os.path.getsize(tmp_path / "video.mp4") == 2000
