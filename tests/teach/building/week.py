"""A small week with an exercise dropped, one changed and one added, and a class that does it.

Each student's marks follow from what they are made to write, and not from the grader.
"""

import csv
import io
import json
import random
from typing import NamedTuple

from instructor import build
from mazekit.teach.building.sources import STUB
from tests.teach.downloads import notebook, old_notebook, rows_of, zipped

NAME = "01_grids_and_seeds.ipynb"
LESSON = '''\
# %%
from mazekit import Maze, check

# %%
def count_steps(path):
    ### BEGIN SOLUTION
    return len(path) - 1
    ### END SOLUTION

# %%
check("count_steps", count_steps)
### BEGIN HIDDEN TESTS
assert count_steps([(0, col) for col in range(4321)]) == 4320
### END HIDDEN TESTS

# %%
def flat_index(row, col, rows, cols):
    """Column by column."""
    ### BEGIN SOLUTION
    return col * rows + row
    ### END SOLUTION

# %%
check("flat_index", flat_index)

# %%
def count_walls(maze):
    ### BEGIN SOLUTION
    return len(maze.find("#"))
    ### END SOLUTION

# %%
check("count_walls", count_walls)
'''
PRIVATE = """
from mazekit import Exercise, Maze, show

by_columns = Exercise(
    "flat_index",
    right=lambda row, col, rows, cols: col * rows + row,
    cases=[(0, 0, 1, 1), (1, 0, 2, 3), (1, 2, 4, 3), (0, 1, 5, 2)],
    mistakes={"That goes row by row.": lambda row, col, rows, cols: row * cols + col},
    points=2,
)
walls = Exercise(
    "count_walls",
    right=lambda maze: len(maze.find("#")),
    cases=[Maze.generate(size, seed=1) for size in (5, 7, 11)],
    mistakes={"That counts the floor.": lambda maze: len(maze.find("."))},
    draw=lambda result, maze: show(maze),
    points=4,
).with_hidden_cases([Maze.generate(7, 13, seed=98765)])
"""
POINTS = {"count_steps": 1, "flat_index": 2, "count_walls": 4}
#: For each exercise: a right body, a wrong one, and a nearly right one.
BODIES = {
    "count_steps": ["len(path) - 1", "len(path)", "min(len(path) - 1, 4000)"],
    "flat_index": ["row + rows * col", "row * cols + col", "row + rows * col + (rows == 5)"],
    "count_walls": [
        "maze.cells.count('#')",
        "maze.cells.count('.')",
        "maze.rows**2 - 2 * (maze.rows // 2) ** 2 + 1",
    ],
}
ODDITIES = (
    "none late absent text_only namesake own_zip script helper nbformat_3 big_output colab"
    " name_reused partial assert_check mended_helper near_name damaged endless crash twice"
).split()


class Student(NamedTuple):
    name: str
    id: int
    oddity: str
    files: dict
    points: dict


def set_week(folder):
    """The code cells that students are given. The grader's file is folder/week/exercises.py."""
    (source := folder / NAME.replace(".ipynb", ".py")).write_text(LESSON, encoding="utf-8")
    (private := folder / "private.py").write_text(PRIVATE, encoding="utf-8")
    build.build_week([source], private, folder / "week")
    handout = json.loads((folder / "week" / "handout" / NAME).read_text(encoding="utf-8"))
    return ["".join(cell["source"]) for cell in handout["cells"]]


def make_class(size, handout, output_megabytes=30):
    rng = random.Random(size)
    return [make_student(number, handout, rng, output_megabytes) for number in range(size)]


def make_student(number, handout, rng, output_megabytes):
    oddity = ODDITIES[number % len(ODDITIES)]
    name = f"学生{chr(0x4E00 + number)}" if number % 3 else f"Student {number}"
    cells, points = list(handout), dict.fromkeys(POINTS, 0)
    for place, id in zip((1, 3, 5), POINTS, strict=True):
        choice = 0 if id == "count_steps" and oddity != "none" else rng.choice([0, 0, 0, 1, 2, 3])
        if choice < 3:
            cells[place] = cells[place].replace(STUB.strip(), f"return {BODIES[id][choice]}")
        points[id] = POINTS[id] if choice == 0 else 0
    files = handed_in(oddity, cells, output_megabytes)
    if oddity in ("absent", "text_only", "damaged"):
        points = dict.fromkeys(POINTS, 0)
    elif oddity == "near_name":
        points["count_steps"] = 0
    elif oddity == "namesake":
        name = "Student 0"
    return Student(name, 1000 + number, oddity, files, points)


def handed_in(oddity, cells, output_megabytes):
    imports, steps, check, *rest = cells
    fewer = "def fewer(n):\n    return n - 1"
    with_helper = "def count_steps(path):\n    return fewer(len(path))"
    match oddity:
        case "absent" | "text_only":
            return {}
        case "own_zip":
            return {"作业.zip": zipped({f"第一周/{NAME}": cells}, names_in="gbk")}
        case "script":
            return {"answers.py": "\n\n".join(cells)}
        case "helper":
            own = [imports, "from steps import fewer", with_helper, check, *rest]
            return {NAME: own, "steps.py": fewer}
        case "nbformat_3":
            return {NAME: old_notebook(*cells)}
        case "big_output":
            return {NAME: notebook(*cells, output="loop\n" * (output_megabytes * 2**20 // 6))}
        case "damaged":
            return {NAME: notebook(*cells)[:200]}
        case "twice":
            return {"first try.ipynb": [imports, "count_steps = len", check], NAME: cells}
    start = {
        "colab": [f"from google.colab import output\n%matplotlib widget\n{imports}", steps, check],
        "name_reused": [imports, steps, check, "count_steps = count_steps([(0, 0)])"],
        "partial": [
            f"{imports}\nfrom functools import partial",
            "count_steps = partial(lambda n, path: len(path) - n, 1)",
            check,
        ],
        "assert_check": [imports, steps, f"assert {check}\n{rest[0]}"],
        "mended_helper": [imports, "fewer = int", with_helper, fewer, check],
        "near_name": [imports, steps.replace("count_steps", "count_step"), check],
        "endless": [imports, "while True:\n    pass", steps, check],
        "crash": [imports, steps, "import os\nos._exit(1)", check],
    }
    return {NAME: [*start.get(oddity, [imports, steps, check]), *rest]}


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def from_canvas(students):
    """The site's zip, and its gradebook export."""
    files, rows = {}, [["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]]
    rows.append(["    Points Possible", "", "", "", ""])
    for name, id, oddity, own, _ in students:
        rows.append([name, id, f"00{id}7", f"u{id}", "A"])
        prefix = f"{name.lower().replace(' ', '')}_{'LATE_' if oddity == 'late' else ''}{id}"
        files |= {f"{prefix}_{id}{n}_{file}": own[file] for n, file in enumerate(own)}
        if oddity == "text_only":
            files[f"{prefix}_text.html"] = "<p>Sorry.</p>"
    return zipped(files), as_csv(rows)


def from_moodle(students):
    """The site's zip, packed again in a wrapper folder, and its grading worksheet."""
    files, rows = {}, [["Identifier", "Full name", "Status", "Grade", "Maximum Grade"]]
    for name, id, oddity, own, _ in students:
        status = "Submitted for grading" + (" - 1 day late" if oddity == "late" else "")
        rows.append([f"Participant {id}", name, status if own else "No submission", "", "7.00"])
        prefix = f"Week 1/{name}_{id}_assignsubmission"
        files |= {f"{prefix}_file/{file}": content for file, content in own.items()}
        if oddity in ("text_only", "helper"):
            files[f"{prefix}_onlinetext/onlinetext.html"] = "<p>Here it is.</p>"
    return zipped(files), as_csv(rows)


UNREADABLE = ("text_only", "damaged")  # such work gets no mark, rather than 0


def wrong_marks(students, out):
    """Each student whose row in grades.csv or gradebook.csv is not what they earned."""
    grades = {row["student"]: row for row in rows_of(out / "grades.csv")}
    gradebook = {
        (row.get("ID") or row.get("Identifier", "")).split(" ")[-1]: row
        for row in rows_of(out / "gradebook.csv")
    }
    assert len(grades) == len(students)
    for name, id, oddity, _, points in students:
        row, entry = grades[f"{name} ({id})"], gradebook.get(str(id), {})
        marks = {exercise: row[exercise] for exercise in list(row)[1:-3]}
        total, is_late = entry.get("mazekit", entry.get("Grade", "")), "late." in row["reasons"]
        expected = (
            {exercise: str(each) for exercise, each in points.items()},
            str(sum(points.values())),
        )
        if oddity in UNREADABLE:
            expected = dict.fromkeys(points, ""), ""
        if (marks, total, is_late) != (*expected, oddity == "late"):
            yield oddity, points, row
