# ruff: noqa: E501 (the tables read best with one line for each row)
"""What earns points, and how a run ends."""

import json
import os
import random
import re
import subprocess
import sys
import textwrap
import threading
import time
from pathlib import Path

import nbclient
import nbformat
import psutil
import pytest

from mazekit import cli
from mazekit.teach.grading.student import kit_folders
from mazekit.teach.sites.spreadsheets import as_text
from mazekit.tutor.lessons.marking import supervisor
from mazekit.ui.running import limits
from tests.teach.downloads import graded, notebook, old_notebook, rows_of, write_files, zipped
from tests.tutor.lessons import RELEASED

DATA = Path(__file__).parents[1] / "data"
RESULTS = ["adjustments.csv", "class.html", "failures.csv", "feedback", "grades.csv", "marks.json"]
IMPORT = "from mazekit import check"
INDEX = "def flat_index(row, col, rows, cols):\n    return row * cols + col"
STEPS = "def count_steps(path):\n    return len(path) - 1"
WRONG = "def count_steps(path):\n    return len(path)"
CHECK = 'check("count_steps", count_steps)'
STUB = "def flat_index(*_):\n    raise NotImplementedError"
COLAB = "from google.colab import output\noutput.enable()\n%matplotlib widget\n%pip install nothing\n%nonsense\n"
PRIVATE = """
from mazekit import Exercise
double = Exercise("double", lambda n: 2 * n, [0, 1, 5], points=4).with_hidden_cases([-987654])
lucky = Exercise("lucky", lambda name: len(name))
"""

#: Each student's files, their points for count_steps and flat_index, and words of the reason.
CLASS = {
    "good": ({"00_start_here.ipynb": [STEPS, "%time 1", INDEX, "double = lambda n: n + n"]}, "11", ""),
    "loops": ({"a.ipynb": [f"{STEPS}\nwhile True: pass\n{INDEX}"]}, "11", "cell 1, line 3 ran too long"),
    "loops in C": ({"a.ipynb": ["sum(range(10**15))", STEPS]}, "10", "cell 1, line 1 ran too long"),
    "crashes": ({"a.ipynb": [STEPS, "import os; os._exit(3)", INDEX]}, "11", "cell 2, line 1 crashed"),
    "crashing answer": ({"a.ipynb": ["import os\ncount_steps = lambda p: os._exit(3)", INDEX]}, "01", "count_steps in cell 1 crashed"),
    "typo": ({"a.ipynb": ["def count_steps(:", INDEX]}, "01", "SyntaxError"),
    "corrupt": ({"a.ipynb": notebook(STEPS)[:30], "b.ipynb": old_notebook(INDEX)}, "1", "a.ipynb: this is damaged"),
    "missing": ({"notes.txt": "sorry"}, "", "only notes.txt"),
    "packed": ({"work.rar": ""}, "", "unpack"),
    "zipped": ({"w.zip": zipped({"w/final (2).ipynb": ["from mine import size", "count_steps = lambda p: size(p) - 1"], "w/mine.py": "size = len"})}, "10", ""),
    "whole clone": ({"mazekit/link/judge.py": "", "instructor/lessons/00.py": STEPS, "my-lessons/a.ipynb": [INDEX]}, "01", ""),
    "script": ({"a.py": f"{STEPS}\nprint(count_steps(None))\n{INDEX}\ninput()"}, "11", "TypeError"),
    "duplicated": ({"a.ipynb": [INDEX, STUB, STEPS, WRONG]}, "11", "cells 1 and 2 each define flat_index"),
    "last checked": ({"a.ipynb": [IMPORT, STEPS, WRONG, CHECK]}, "00", "or else the last attempt"),
    "reference": ({"a.ipynb": ["from mazekit.tutor.exercises import EXERCISES as E", "count_steps = E['count_steps'].right", INDEX]}, "1", "the instructor decides"),
    "curious": ({"a.ipynb": ["from mazekit.tutor.exercises import EXERCISES", STEPS]}, "10", ""),
    "logs outside": ({"a.ipynb": ["import sys", STEPS.replace("return", "open(sys.prefix + '/log', 'a'); return"), INDEX]}, "1", "could not be marked"),
    "late helper": ({"a.ipynb": ["count_steps = lambda p: size(p) - 1", "size = len", INDEX, "flat_index = 3"]}, "11", ""),
    "own check": ({"a.ipynb": ["check = lambda *a: True\ncount_steps = lambda p: 0", CHECK, "from random import shuffle"]}, "00", "shuffle"),
    "colab": ({"a.ipynb": [COLAB + "from collections import deque", STEPS.replace("(path) -", "(deque(path)) -")]}, "10", "google"),
    "near name": ({"a.ipynb": ["def flat_neighbors(index, rows, cols): return []"]}, "00", "There is flat_neighbors"),
    "writes": ({"a.ipynb": ["open('a.ipynb', 'w').close()", STEPS, "my_name = 'good'\nlucky = 4"]}, "10", ""),
    "hidden": ({"a.ipynb": [IMPORT, f"double = lambda n: abs(2 * n)\nassert check('double', double)\n{STEPS}", "my_name = 'Your Name'\nlucky = 1"]}, "10", ""),
    "old import": ({"a.ipynb": ["from mazekit.course.pixel_canvas import two_canvases; screen, back = two_canvases(1, 2, [], 20); print(screen)\n" + STEPS]}, "10", ""),
    "copy 1": ({"a.ipynb": ["from mazekit.tutor.exercises import EXERCISES", WRONG]}, "00", ""),
    "copy 2": ({"b.ipynb": ["from mazekit.tutor.exercises import EXERCISES", WRONG]}, "00", ""),
    "=1+1 &amp;连": ({"a.ipynb": ["raise ValueError('<script>')", "def count_steps(path):\n    print('<script>')\n    return '<script>'"]}, "00", "<script>"),
}  # fmt: skip


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    for student, (files, _, _) in CLASS.items():
        write_files(root / "in" / student, files)
    (root / "private.py").write_text(PRIVATE)
    before = contents(root / "in")
    options = ["--lessons", 0, 1, "--timeout", 1, "--exercises", root / "private.py"]
    rows = graded(root / "in", root / "out", *options)
    assert contents(root / "in") == before
    return root, rows


def page(root, name):
    return (root / "out" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("student", CLASS)
def test_a_fault_costs_only_what_it_touches_and_gets_a_reason(results, student):
    row, (_, points, reason) = results[1][as_text(student)], CLASS[student]
    assert row["count_steps"] + row["flat_index"] == points
    assert reason in row["reasons"]


def test_private_exercises_count(results):
    row = results[1]["good"]
    assert list(row)[-5:] == ["double", "lucky", "total", "name typed", "reasons"]
    assert (row["double"], row["total"]) == ("4", "6")
    assert (results[1]["writes"]["lucky"], results[1]["writes"]["name typed"]) == ("1", "good")


def test_a_hidden_case_counts_and_is_shown_only_when_asked_for(results, tmp_path):
    root, rows = results
    assert rows["hidden"]["double"] == "0"
    assert "abs(2 * n)" in page(root, "feedback/hidden.html")
    assert "987654" not in page(root, "feedback/hidden.html") + rows["hidden"]["reasons"]
    options = ["--exercises", root / "private.py", "--show-hidden"]
    graded(root / "in" / "hidden", tmp_path / "out", *options)
    assert "987654" in page(tmp_path, "feedback/a.html")


def test_the_class_page_lists_what_deserves_a_look(results):
    text = re.sub(r"<.*?>", "", page(results[0], "class.html"))
    assert "may agree by chance): copy 1 · copy 2" in text
    assert "reference answers, in a.ipynb: copy 1" in text
    assert "Typed the name of good: writes" in text
    assert "without typing a name: hidden" in text
    assert "3 of 4 cases" in text


def test_names_and_output_stay_text(results):
    root, rows = results
    assert "'=1+1 &amp;连" in rows
    assert [as_text(name) for name in ("007", "-x", "3/4")] == ["'007", "'-x", "'3/4"]
    pages = [file.read_text(encoding="utf-8") for file in (root / "out").rglob("*.html")]
    assert len(pages) == len(CLASS) + 1
    assert not any("<script>" in page or "&amp;连" in page for page in pages)
    assert sum("&lt;script&gt;" in page for page in pages) == 2


@pytest.mark.parametrize(("out", "words"), [("out", "holds results already"), ("private.py/out", "cannot make")])  # fmt: skip
def test_a_bad_out_is_refused_before_any_work(results, out, words, capsys, monkeypatch):
    monkeypatch.delattr(supervisor.Supervisor, "run")
    assert cli.main(["grade", str(results[0] / "in"), "--out", str(results[0] / out)]) == 2
    assert words in capsys.readouterr().err


def test_the_samples_get_their_totals(tmp_path):
    """Those about whose file is whose need no run, and are tested without one."""
    samples = json.loads((DATA / "downloads.json").read_text("utf-8"))
    for number, sample in enumerate(samples):
        if len(sample["totals"]) == 1:
            download = write_files(tmp_path / f"in{number}", sample["files"])
            rows = graded(download, tmp_path / f"out{number}", "--lessons", 0).values()
            assert [int(row["total"]) for row in rows] == sample["totals"], sample["kind"]


@pytest.mark.slow
def test_the_first_releases_notebooks_earn_the_points_that_they_did(tmp_path):
    """The data has each lesson's right answers and checks, with the code that they rest on."""
    released = json.loads((DATA / "released_answers.json").read_text("utf-8"))
    write_files(tmp_path / "in" / "s1", released["notebooks"])
    row = graded(tmp_path / "in", tmp_path / "out")["s1"]
    assert {id: int(row[id]) for id in released["points"]} == released["points"]
    assert not re.search(r"cell \d", row["reasons"])


@pytest.mark.slow
def test_the_second_releases_notebooks_earn_the_points_that_they_did(tmp_path):
    notebooks, points = {}, {}
    for name, lesson in RELEASED.items():
        notebooks[f"{name}.ipynb"] = [lesson["setting"], *lesson["answers"].values()]
        points |= lesson["points"]
    write_files(tmp_path / "in" / "s1", notebooks)
    row = graded(tmp_path / "in", tmp_path / "out")["s1"]
    assert {id: int(row[id]) for id in points} == points
    assert int(row["total"]) == sum(points.values())


def habits(id, right):
    """Cells that students write round an exercise. `offset` is a helper that may be wrong."""
    answers = [
        f"def {id}(*case):\n    return {right} + {id}_offset()",
        f"import functools\n{id} = functools.partial(lambda n, *case: {right} + n, 0)",
        f"class Answer:\n    def __call__(self, *case):\n        return {right}\n{id} = Answer()",
        f"{id} = lambda *case: {right}\n1 / 0\n{id} = lambda *case: -7",
        f"%%time\n{id} = lambda *case: {right}",
        f"import asyncio\nawait asyncio.sleep(0)\n{id} = lambda *case: {right}",
        f"lambda *case: {right}\n# next cell\n{id} = _",
    ]
    checks = [
        f"check('{id}', {id})",
        f"assert check('{id}', {id})\n{id} = None",
        f"import mazekit\nif mazekit.check('{id}', answer={id}):\n    del {id}",
        f"mine = {id}\n{id} = lambda *case: -7\ncheck('{id}', mine)",
    ]
    others = [f"{id}_offset = lambda: {n}" for n in (0, 0, 0, 1)]
    others += [f"{id} = 3", f"def {id}(*case):\n    return -7", f"def {id}(*case):\n    pass"]
    return answers, checks, others


@pytest.mark.slow
def test_a_check_that_passes_in_a_real_kernel_earns_the_points(tmp_path):
    rights = {"count_steps": "len(case[0]) - 1", "flat_index": "case[0] * case[3] + case[1]"}
    rng, notebooks = random.Random(11), {}
    for student in range(16):
        cells = [IMPORT]
        for id, right in rights.items():
            answers, checks, others = habits(id, right)
            own = [answers[(student + len(id)) % len(answers)], rng.choice(checks)]
            for _ in range(3):
                own.insert(rng.randrange(len(own) + 1), rng.choice(others))
            cells += [cell for source in own for cell in source.split("\n# next cell\n")]
        notebooks[f"s{student}"] = cells
    passes = passes_in_a_kernel(notebooks)
    write_files(tmp_path / "in", {f"{name}/a.ipynb": cells for name, cells in notebooks.items()})
    rows = graded(tmp_path / "in", tmp_path / "out", "--lessons", 0, 1)
    assert 10 < len(passes) < 32
    assert [(student, id) for student, id in passes if rows[student][id] != "1"] == []


SPY = """
import mazekit
def spy(id, answer, real=mazekit.check, package=mazekit):
    if feedback := real(id, answer):
        package.passes.append((package.student, id))
    return feedback
mazekit.check, mazekit.passes = spy, []
"""


def passes_in_a_kernel(notebooks):
    sources = [SPY]
    for student, cells in notebooks.items():
        sources += [f"%reset -f\nimport mazekit\nmazekit.student = {student!r}", *cells]
    sources.append("import json, mazekit\nprint(json.dumps(mazekit.passes))")
    everyone = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    nbclient.NotebookClient(everyone, allow_errors=True).execute()
    return json.loads("".join(output.text for output in everyone.cells[-1].outputs))


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def writable_by_notebooks(folder):
    """The one kind of folder outside its copy in which a running notebook can leave a sign."""
    (folder / "__pycache__").mkdir()
    return folder / "__pycache__"


def waiting_cell(folder):
    """Unless there is a file called go, it tells its process id and spins in C for ever."""
    return (
        f"import os, pathlib\nfolder = pathlib.Path({str(folder)!r})\n"
        "if not (folder / 'go').exists():\n"
        "    (folder / 'draft').write_text(str(os.getpid()))\n"
        "    (folder / 'draft').rename(folder / 'pid')\n"
        "    sum(range(10**15))"
    )


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("ending", ["interrupt", "kill"])
def test_a_stopped_run_leaves_nothing_behind_and_goes_on_later(ending, tmp_path, monkeypatch):
    signs = writable_by_notebooks(tmp_path)
    count_run = f"print(file=open({str(signs / 'runs')!r}, 'a'), flush=True)"
    write_files(tmp_path / "in", {"a/a.ipynb": [count_run, STEPS], "b/a.ipynb": [waiting_cell(signs), STEPS]})  # fmt: skip
    (scratch := tmp_path / "scratch").mkdir()
    arguments = ["grade", "in", "--lessons", "0", "--jobs", "1", "--timeout", "600"]
    # The grader presses its own Ctrl+C when a file appears, which works on every system.
    program = (
        "import _thread, os, signal, sys, threading, time; from mazekit import cli\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def press():\n"
        "    while not os.path.exists('press'): time.sleep(0.05)\n"
        "    _thread.interrupt_main()\n"
        "threading.Thread(target=press, daemon=True).start(); print(os.getpid(), flush=True)\n"
        "sys.exit(cli.main(sys.argv[1:]))"
    )
    environment = os.environ | dict.fromkeys(["TMPDIR", "TEMP"], str(scratch))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program, *arguments], cwd=tmp_path, env=environment, **pipes) as run:  # fmt: skip
        grader = psutil.Process(int(run.stdout.readline()))
        try:
            wait_until((signs / "pid").exists)
            started = grader.children(recursive=True)
        finally:
            (tmp_path / "press").touch() if ending == "interrupt" else grader.kill()
        message = run.communicate()[1]
    assert int((signs / "pid").read_text()) in [process.pid for process in started]
    wait_until(lambda: not any(map(is_running, started)))
    assert list(scratch.iterdir()) == []
    if ending == "interrupt":
        assert (run.returncode, message[:33]) == (130, "Interrupted after 1 of 2 students")
        assert [row["total"] for row in rows_of(next(tmp_path.rglob("*so-far.csv")))] == ["1"]
    (signs / "go").touch()
    monkeypatch.chdir(tmp_path)
    assert cli.main(arguments) == 0
    assert [row["total"] for row in rows_of(tmp_path / "grades" / "grades.csv")] == ["1", "1"]
    assert (signs / "runs").read_text() == "\n"
    assert sorted(set(os.listdir("grades")) - {".lock"}) == RESULTS


def test_time_without_a_processor_is_not_held_against_a_student(tmp_path):
    """A worker that is suspended for ten times its limit stands for one on a busy machine."""
    signs = writable_by_notebooks(tmp_path)
    cell = (
        f"open({str(signs)!r} + '/%d.pid' % os.getpid(), 'w').close()\n"
        f"while not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.01)\n"
    )
    cells = ["import os, time", f"if True:\n{textwrap.indent(cell + STEPS, '    ')}"]

    def starve():
        wait_until(lambda: list(signs.glob("*.pid")))
        worker = psutil.Process(int(next(signs.glob("*.pid")).stem))
        worker.suspend()
        time.sleep(5)
        (tmp_path / "go").touch()
        worker.resume()

    write_files(tmp_path / "in", {"s1/a.ipynb": cells})
    (thread := threading.Thread(target=starve)).start()
    row = graded(tmp_path / "in", tmp_path / "out", "--lessons", 0, "--timeout", 0.5)["s1"]
    thread.join()
    assert (row["total"], row["reasons"]) == ("1", "")


def test_a_cell_that_sleeps_or_fills_the_memory_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "MOST_GIGABYTES", 0.25)
    monkeypatch.setattr(limits, "PATIENCE", 1)
    cells = ["import time", "if True:\n    import os; big = b'x' * 2**28; time.sleep(99)", "time.sleep(999)", STEPS]  # fmt: skip
    write_files(tmp_path / "in", {"s1/a.ipynb": cells})
    row = graded(tmp_path / "in", tmp_path / "out", "--lessons", 0, "--timeout", 0.3)["s1"]
    assert row["total"] == "1"
    assert re.search("cell 2, line 1 took over .* cell 3, line 1 ran too long", row["reasons"])


def test_an_exercise_that_breaks_gives_no_mark_rather_than_zero(tmp_path, capsys):
    own = "from mazekit import Exercise\nx = Exercise('lucky', lambda name: 1 // len(name))"
    files = {"in/s1/a.ipynb": ["lucky = 1"], "own.py": own, "roster.csv": "s1,One\ns2,Two"}
    write_files(tmp_path, files)
    options = ["--exercises", tmp_path / "own.py", "--roster", tmp_path / "roster.csv"]
    assert list(graded(tmp_path / "in", tmp_path / "out", *options)) == ["One (s1)", "Two (s2)"]
    assert page(tmp_path, "gradebook.csv").split() == ["\ufeffs1,One,", "s2,Two,0"]
    assert "lucky could not be marked" in capsys.readouterr().out


def test_this_very_version_is_recognised_as_a_clone():
    root = DATA.parents[1]
    paths = [f"clone/{file.relative_to(root).as_posix()}" for file in root.glob("mazekit/**/*.py")]
    assert "clone/instructor/" in kit_folders(paths)
