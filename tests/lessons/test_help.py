"""The hints, outlines, worked solutions and figures in the lessons' text."""

import json
import re

import pytest
from PIL import Image

from instructor import build
from instructor.figures.__main__ import FIGURES, FOLDER
from mazekit import MazekitError
from mazekit.exercises import EXERCISES, LESSONS
from mazekit.lessons.handout import clean_copy
from mazekit.teach.building.hints import folded
from tests.course.lessons import feedback_on, lesson_name

ANSWER = "def double(n):\n    ### BEGIN SOLUTION\n    return 2 * n\n    ### END SOLUTION"
HELP = "### HINT\nMultiply.\n### OUTLINE\n- `2 * n`: twice n\n### EXPLANATION\nIt is n + n."


def help_for(id):
    """As a student's copy has it."""
    notebook = json.loads(clean_copy(build.NOTEBOOKS / f"{lesson_name(id)}.ipynb"))
    cells = ["".join(cell["source"]) for cell in notebook["cells"]]
    return next(cells[i + 1] for i, cell in enumerate(cells) if cell.startswith(f'check("{id}"'))


@pytest.mark.parametrize("id", EXERCISES)
def test_each_exercise_has_hints_then_an_outline_then_a_solution_that_passes(id):
    text = help_for(id)
    *hints, outline_title, solution_title = re.findall("<summary><b>(.*?)</b>", text)
    assert hints[:2] == ["Hint 1", "Hint 2"]
    assert (outline_title, solution_title) == ("Outline with gaps", "Worked solution")
    assert text.rindex("<details") < text.index("</details>"), "each is inside the one before"
    outline, solution = re.findall("```python\n(.*?)```", text, re.DOTALL)
    assert "GAP_1" in outline
    compile(outline, "the outline", "exec")
    assert feedback_on(id, solution).status == "passed"


def test_a_gap_must_be_a_piece_of_the_solution():
    assert "return GAP_1" in folded(HELP, ANSWER, only_hints=False)
    with pytest.raises(MazekitError, match="occurs 0 times"):
        folded(HELP, ANSWER.replace("2 * n", "n + n"), only_hints=False)


def test_a_week_and_nbgraders_source_have_hints_but_no_outline_or_solution(tmp_path):
    build.main(["0", "--week", str(tmp_path / "week")])
    build.main(["0", "--solutions", str(tmp_path / "source")])
    for folder in (tmp_path / "week" / "handout", tmp_path / "source"):
        cells = json.loads((folder / "00_start_here.ipynb").read_text("utf-8"))["cells"]
        text = "".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
        assert "Hint 2" in text
        assert not re.search(r"GAP_1|Worked solution|len\(path\) - 1", text)


def test_a_students_copy_has_every_figure_with_its_alternative_text():
    shown = []
    for name in LESSONS:
        for cell in json.loads(clean_copy(build.NOTEBOOKS / f"{name}.ipynb"))["cells"]:
            for words, target in re.findall(r"!\[(.*?)\]\((.*?)\)", "".join(cell["source"])):
                assert len(words.split()) > 10
                assert target.removeprefix("attachment:") in cell["attachments"]
                shown.append(target)
    assert sorted(shown) == sorted(f"attachment:{figure.__name__}.png" for figure in FIGURES)


@pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: figure.__name__)
def test_a_figure_can_be_drawn_again(figure, tmp_path):
    figure().save(tmp_path / "new.png")
    with (
        Image.open(tmp_path / "new.png") as new,
        Image.open(FOLDER / f"{figure.__name__}.png") as old,
    ):
        assert new.size == old.size


def test_a_missing_figure_is_named(tmp_path):
    (source := tmp_path / "01.py").write_text("# %% [markdown]\n# ![A map](map.png)\n")
    with pytest.raises(MazekitError, match=r"map\.png, which does not exist"):
        build.with_solutions(source)
