"""The help under an exercise: hints, then an outline with gaps, then a worked solution.

In a lesson's source it is one Markdown cell, directly below the check:

    ### HINT
    One or more of these.

    ### OUTLINE
    - `row * cols`: the number of cells in the rows above

    ### EXPLANATION
    Why the solution works.

The code of both the outline and the worked solution comes from the answer's cell, so it is the
code that the tests run. Each item of the outline names a piece of it that becomes a gap.
"""

import re

from mazekit.base.errors import MazekitError

SOLUTION = re.compile(
    r"^( *)#{3} BEGIN SOLUTION\n(.*?) *#{3} END SOLUTION\n?", re.MULTILINE | re.DOTALL
)
ANSWER_WORDS = "explanation|solution|model answer|mark scheme"
HEADING = re.compile(rf"(?im)^#+ *(hint|outline|{ANSWER_WORDS})s?[ :\d]*$")
ANSWER_HEADING = re.compile(rf"(?m)^#+ *(HINT|OUTLINE|(?i:{ANSWER_WORDS})s?)[ :\d]*$")
OUTLINE_TITLE, SOLUTION_TITLE = "Outline with gaps", "Worked solution"
GAP = re.compile(r"^- `([^`]+)`: ", re.MULTILINE)

HOW_TO_FILL = (
    "Select this code by dragging the mouse, and copy it into your answer cell. Then replace each "
    "`GAP` with your own code."
)
FOLD = """\
<details style="margin: 0.4em 0 0.4em 0.6em"><summary><b>{title}</b></summary>

{body}

</details>"""


def folded(text: str, answer_cell: str, only_hints: bool) -> list[str]:
    """The help as Markdown cells: the hints, each inside the one before; the outline; the solution.

    They are separate cells because a double click on a cell shows all of its source.
    """
    introduction, *parts = HEADING.split(text)
    code = solution_in(answer_cell)
    hints, cells = [], []
    for heading, body in zip(parts[::2], map(str.strip, parts[1::2]), strict=True):
        if heading.upper() == "HINT":
            hints.append(body)
        elif only_hints:
            break
        elif heading.upper() == "OUTLINE":
            cells.append(FOLD.format(title=OUTLINE_TITLE, body=outline(code, body)))
        else:
            cells.append(FOLD.format(title=SOLUTION_TITLE, body=f"{body}\n\n{as_block(code)}"))
    inner = ""
    for number, hint in reversed(list(enumerate(hints, start=1))):
        inner = FOLD.format(title=f"Hint {number}", body=f"{hint}\n\n{inner}".strip())
    first = f"{introduction.strip()}\n\n{inner}".strip()
    return [first, *cells] if first else cells


def solution_in(answer_cell: str) -> str:
    """A function's whole cell, without the marks; for a value, only the code that finds it."""
    for indent, code in SOLUTION.findall(answer_cell):
        if not indent:
            return str(code).strip()
    return SOLUTION.sub(r"\2", answer_cell).strip()


def outline(code: str, items: str) -> str:
    """The code with a numbered gap in place of each item's piece, and what belongs in each gap."""
    pieces = GAP.findall(items)
    for number, piece in enumerate(pieces, start=1):
        if code.count(piece) != 1:
            raise MazekitError(
                f"the outline's gap `{piece}` occurs {code.count(piece)} times in the solution; "
                "name a piece of code that occurs exactly once"
            )
        code = code.replace(piece, f"GAP_{number}")
        items = items.replace(f"- `{piece}`: ", f"- `GAP_{number}`: ")
    return f"{HOW_TO_FILL}\n\n{as_block(code)}\n\n{items}"


def as_block(code: str) -> str:
    return f"```python\n{code}\n```"
