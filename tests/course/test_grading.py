# ruff: noqa: E501 (the tables read best with one line for each row)
import csv
import json

import pytest

from mazekit import cli
from mazekit.course.grading.reports import as_text
from mazekit.course.grading.submissions import find_submissions

INDEX = "def flat_index(row, col, rows, cols):\n    return row * cols + col"
STEPS = "def count_steps(path):\n    return len(path) - 1"
STUB = "def flat_index(*_):\n    raise NotImplementedError"
PRIVATE = """
from mazekit import Exercise
double = Exercise("double", lambda n: 2 * n, [0, 1, 5], points=4)
"""


def notebook(*sources):
    return json.dumps({"cells": [{"cell_type": "code", "source": source} for source in sources]})


#: Each student's files, their points for count_steps and flat_index, and words of the reason.
CLASS = {
    "good": ({"00_start_here.ipynb": notebook(STEPS), "01.ipynb": notebook("%time 1", INDEX)}, "11", ""),
    "renamed": ({"work/final (2).ipynb": notebook(STEPS, INDEX)}, "11", ""),
    "loops": ({"a.ipynb": notebook(STEPS, "while True: pass", INDEX)}, "11", "cell 2: It ran too long"),
    "loops in C": ({"a.ipynb": notebook("sum(range(10**15))", STEPS)}, "10", "cell 1 ran too long"),
    "crashes": ({"a.ipynb": notebook(STEPS, "import os; os._exit(3)", INDEX)}, "11", "cell 2 crashed"),
    "crashing answer": ({"a.ipynb": notebook("import os\ncount_steps = lambda p: os._exit(3)", INDEX)}, "01", "count_steps in cell 1 crashed"),
    "typo": ({"a.ipynb": notebook("def count_steps(:", INDEX)}, "01", "SyntaxError"),
    "corrupt": ({"a.ipynb": notebook(STEPS)[:30], "b.ipynb": notebook(INDEX)}, "01", "a.ipynb: this is damaged"),
    "missing": ({"notes.txt": "sorry"}, "00", "No notebook was handed in"),
    "zipped": ({"work.zip": ""}, "00", "unpack"),
    "duplicated": ({"a.ipynb": notebook(INDEX, STUB)}, "01", "cells 1 and 2 each define flat_index"),
    "late helper": ({"a.ipynb": notebook("count_steps = lambda p: size(p) - 1", "size = len")}, "10", ""),
    "own module": ({"a.ipynb": notebook("from mine import count_steps"), "mine.py": STEPS}, "10", ""),
    "own check": ({"a.ipynb": notebook("check = lambda *a: True\ncount_steps = lambda p: 0")}, "00", ""),
    "writes": ({"a.ipynb": notebook("open('a.ipynb', 'w').close()", STEPS), "helper.py": ""}, "10", ""),
    "=1+1 <i>连": ({"a.ipynb": notebook("raise ValueError('<script>')")}, "00", "<script>"),
}  # fmt: skip


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    for student, (files, _, _) in CLASS.items():
        for name, text in files.items():
            (file := root / "in" / student / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
    (root / "in" / "good" / "extra.ipynb").write_text(
        notebook("double = lambda n: n + n"), "utf-16"
    )
    (root / "private.py").write_text(PRIVATE)
    before = contents(root / "in")
    options = ["--lessons", "0", "1", "--timeout", "1", "--exercises", str(root / "private.py")]
    assert cli.main(["grade", str(root / "in"), "--out", str(root / "out"), *options]) == 0
    assert contents(root / "in") == before
    with (root / "out" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return root, {row["student"]: row for row in csv.DictReader(file)}


@pytest.mark.parametrize("student", CLASS)
def test_a_fault_costs_only_what_it_touches_and_gets_a_reason(graded, student):
    row, (_, points, reason) = graded[1][as_text(student)], CLASS[student]
    assert row["count_steps"] + row["flat_index"] == points
    assert reason in row["reasons"]


def test_private_exercises_count(graded):
    assert (graded[1]["good"]["double"], graded[1]["good"]["total"]) == ("4", "6")


def test_names_and_output_stay_text(graded):
    root, rows = graded
    assert "'=1+1 <i>连" in rows
    assert [as_text(name) for name in ("007", "-x", "3/4", "good")] == [
        "'007",
        "'-x",
        "'3/4",
        "good",
    ]
    pages = [page.read_text(encoding="utf-8") for page in (root / "out" / "feedback").iterdir()]
    assert len(pages) == len(CLASS)
    assert not any("<script>" in page or "<i>" in page for page in pages)
    assert any("&lt;script&gt;" in page for page in pages)


def test_earlier_results_are_kept(graded, capsys):
    root, _ = graded
    assert cli.main(["grade", str(root / "in"), "--out", str(root / "out")]) == 2
    assert "holds results already" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["s1_1001_5551_a.ipynb", "s1_LATE_1001_5552_b.ipynb", "s1_1002_5553_a.ipynb"], {"s1 (1001)": 2, "s1 (1002)": 1}),
        (["S 1_77_assignsubmission_file_a.ipynb", "S 1_77_assignsubmission_file_b.ipynb"], {"S 1 (77)": 2}),
        (["Week 1_s1_attempt_2026-01-02-03-04-05_00_start_here.ipynb"], {"s1": 1}),
        (["55-66 - S 1 - Jan 2, 2026 304 PM - a.ipynb", "index.html"], {"S 1 (55)": 1}),
        (["s_1_00_start_here.ipynb", "01_grids_and_seeds-s_1.ipynb", "s2.ipynb", "._s2.ipynb"], {"s_1": 2, "s2": 1}),
    ],
)  # fmt: skip
def test_flat_downloads(names, students, tmp_path):
    for name in names:
        (tmp_path / name).touch()
    assert {each.student: len(each.notebooks) for each in find_submissions(tmp_path)} == students
