"""The hints, outlines, worked solutions and figures in the lessons' text."""

import json
import re
from itertools import product

import pytest
from PIL import Image

from instructor import build
from instructor.figures.__main__ import FIGURES, FOLDER
from mazekit import MazekitError
from mazekit.teach.building.hints import GAP, folded
from mazekit.teach.building.leaks import contains, refuse_solutions_in, solution_lines
from mazekit.tutor.exercises import EXERCISES, LESSONS
from mazekit.tutor.lessons.handout import clean_copy
from tests.tutor.lessons import feedback_on, lesson_name, lesson_text, solution_of

ANSWER = "def double(n):\n    ### BEGIN SOLUTION\n    return 2 * n\n    ### END SOLUTION"
HELP = "### HINT\nMultiply.\n### OUTLINE\n- `2 * n`: twice n\n### EXPLANATION\nIt is n + n."


def help_for(id):
    """As a student's copy has it."""
    notebook = json.loads(clean_copy(build.NOTEBOOKS / f"{lesson_name(id)}.ipynb"))
    cells = ["".join(cell["source"]) for cell in notebook["cells"]]
    at = next(i for i, cell in enumerate(cells) if cell.startswith(f'check("{id}"'))
    return cells[at + 1 : at + 4]


@pytest.mark.parametrize("id", EXERCISES)
def test_each_exercise_has_hints_then_an_outline_then_a_solution_that_passes(id):
    cells = help_for(id)
    titles = [re.findall("<summary><b>(.*?)</b>", cell) for cell in cells]
    assert titles == [["Hint 1", "Hint 2"], ["Outline with gaps"], ["Worked solution"]]
    assert cells[0].rindex("<details") < cells[0].index("</details>"), "one is inside the other"
    outline, solution = re.findall("```python\n(.*?)```", "".join(cells), re.DOTALL)
    assert "GAP_1" in outline
    compile(outline, "the outline", "exec")
    assert feedback_on(id, solution).status == "passed"


@pytest.mark.parametrize("id", EXERCISES)
def test_a_hint_dictates_no_code(id):
    """It may name a function or a variable, but not a line or a gap of the solution."""
    hints = help_for(id)[0]
    source = lesson_text(lesson_name(id)).partition(f'\ncheck("{id}"')[2].partition("### EXPL")[0]
    pieces = solution_lines(solution_of(id)) + GAP.findall(source)
    assert [piece for piece in pieces if len(piece) > 9 and contains(hints, piece)] == []


def test_all_the_lessons_together_make_a_handout_with_no_solution():
    blank = [build.for_students(source, only_hints=True) for source in build.sources()]
    solved = [build.with_solutions(source) for source in build.sources()]
    for handout, lesson in product(blank, solved):
        refuse_solutions_in(handout, "the handout", lesson)
    with pytest.raises(MazekitError, match="give away"):
        refuse_solutions_in(build.for_students(build.sources()[4]), "the student's copy", solved[4])


def test_a_gap_must_be_a_piece_of_the_solution():
    assert "return GAP_1" in folded(HELP, ANSWER, only_hints=False)[1]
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
