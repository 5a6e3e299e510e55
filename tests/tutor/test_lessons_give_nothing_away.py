"""No board or value that a student can read in a lesson is accepted as an answer."""

import ast
import json
import re
from contextlib import suppress

import pytest

from mazekit.tutor.checker.trials import try_value
from mazekit.tutor.exercises import EXERCISES, LESSONS
from tests.tutor.lessons import NAME, ROOT, lesson_name, lesson_text

SOLUTION = re.compile(r"### BEGIN SOLUTION.*?### END SOLUTION", re.DOTALL)
TYPED_BOARD = re.compile(r"[A-Z0-9.]+(?:/[A-Z0-9.]+)+")
PRINTED_BOARD = re.compile(r"(?:^ *[A-Z0-9.]+$\n?){2,}", re.MULTILINE)
QUOTED = re.compile(r"`([^`\n]+)`")


def outputs_of(lesson):
    notebook = ROOT / "notebooks" / f"{lesson}.ipynb"
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"] if notebook.exists() else []
    for output in (output for cell in cells for output in cell.get("outputs", [])):
        yield "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))


def help_in(lesson):
    """The folded hints, outlines and worked solutions."""
    cells = json.loads((ROOT / "notebooks" / f"{lesson}.ipynb").read_text("utf-8"))["cells"]
    return "\n".join(text for cell in cells if "Hint 1" in (text := "".join(cell["source"])))


def values_in(lesson):
    """Every board in its text, code and outputs; each quoted value; each line of output."""
    text, outputs = (
        SOLUTION.sub("", lesson_text(lesson)) + help_in(lesson),
        list(outputs_of(lesson)),
    )
    for part in [text, *outputs]:
        yield from TYPED_BOARD.findall(part) + PRINTED_BOARD.findall(part)
    for code in QUOTED.findall(text) + "\n".join(outputs).splitlines():
        with suppress(SyntaxError, ValueError, TypeError):
            yield ast.literal_eval(code)


def test_the_lessons_boards_are_found():
    assert {".BA/B../A..", ".BA\nB..\nA.."} & set(map(str, values_in("05_link_judge")))


@pytest.mark.parametrize("id", [id for id in EXERCISES if EXERCISES[id].cases is None])
def test_nothing_in_a_lesson_is_an_answer(id):
    boards = [value for lesson in LESSONS for value in values_in(lesson) if isinstance(value, str)]
    values = [*values_in(lesson_name(id)), *boards]
    assert [value for value in values if not try_value(EXERCISES[id], value, NAME).fault] == []
