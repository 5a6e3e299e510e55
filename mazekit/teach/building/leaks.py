"""Refusing a lesson whose handout would contain an answer."""

import re

from mazekit.base.errors import MazekitError
from mazekit.teach.building.hints import OUTLINE_TITLE, SOLUTION, SOLUTION_TITLE
from mazekit.tutor.lessons.check_calls import checked_in
from mazekit.tutor.lessons.handout import POINTS
from mazekit.tutor.lessons.notebook_files import Notebook

ANY_MARK = re.compile(
    r"^\s*[#=]+\s*(BEGIN|END)\s*(SOLUTION|HIDDEN|MARK SCHEME).*", re.MULTILINE | re.IGNORECASE
)


def refuse_answers_in_source(lesson: Notebook, name: str) -> None:
    """Refuse the forms of a model answer that the build does not remove."""
    for number, cell in enumerate(lesson.cells, start=1):
        if any(
            f"<b>{title}</b></summary>" in cell.source for title in (OUTLINE_TITLE, SOLUTION_TITLE)
        ):
            raise MazekitError(
                f"{name} is a student's copy, and cell {number} has a worked solution; get the "
                "lesson's source with `mazekit build NUMBER --source DIR`, and edit that"
            )
    if POINTS in lesson.metadata:
        raise MazekitError(f"{name} is a week's handout; build from the notebook that you wrote")
    for number, cell in enumerate(lesson.cells, start=1):
        roles = cell.metadata.get("nbgrader", {})
        has_check = any(map(checked_in, lesson.cells[number : number + 1]))
        if roles.get("solution") and roles.get("grade") and not has_check:
            raise MazekitError(
                f"{name}: cell {number} is an nbgrader answer for marking by hand, but mazekit "
                "gives points only for checks; replace it with an ordinary cell, with no answer"
            )
        if roles.get("solution") and not SOLUTION.search(cell.source):
            raise MazekitError(
                f"{name}: cell {number} is an nbgrader answer, and all of it would be handed out; "
                "put the answer between ### BEGIN SOLUTION and ### END SOLUTION"
            )


def refuse_stray_marks(handout: Notebook, name: str) -> None:
    for cell in handout.cells:
        if stray := ANY_MARK.search(cell.source):
            raise MazekitError(
                f"{name} has a stray {stray[0].strip()!r}; only ### BEGIN SOLUTION and ### BEGIN "
                "HIDDEN TESTS are removed, and each needs its ### END in the same cell"
            )


def refuse_solutions_in(handout: Notebook, name: str, solved: Notebook) -> None:
    """The last guard: no cell of the handout may contain all the lines of a solution."""
    for answer in solved.cells:
        lines = solution_lines(answer.source)
        for number, cell in enumerate(handout.cells, start=1):
            if lines and all(contains(cell.source, line) for line in lines):
                raise MazekitError(
                    f"{name}: cell {number} would give away a solution, as it contains "
                    f"`{max(lines, key=len)}` and all its other lines; remove them from that cell"
                )


def solution_lines(cell: str) -> list[str]:
    """The lines between the marks, without comments."""
    lines = []
    for _, code in SOLUTION.findall(cell):
        for line in code.splitlines():
            if text := re.sub(r"(^|\s)# .*", "", line).strip():
                lines.append(text)
    return lines


def contains(text: str, line: str) -> bool:
    """Spaces do not matter. The line must end there: `return a` is not in `return a + b`."""
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", line)))
    return re.search(rf"(?<!\w){pattern}(?!\w| *[-+*/(\[]|\.\w)", text) is not None
