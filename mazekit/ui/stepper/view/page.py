"""A stepper as one HTML file, which needs no kernel and no network.

Python draws every step beforehand, as it would for the widget. The page's script only
chooses which step is displayed.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

from jinja2 import Template

from mazekit.ui.draw.images import DENSITY, SIGNATURE
from mazekit.ui.draw.messages import COMMON_STYLES, message_html
from mazekit.ui.draw.shapes import Look
from mazekit.ui.stepper.run import SPEEDS, Run, usual_speed
from mazekit.ui.stepper.view.panes import (
    STEPPER_STYLES,
    RunLayout,
    help_for,
    notes_html,
    sprite_address,
)

HERE = Path(__file__).parent


def page(runs: Sequence[Run], opening: int = 0) -> str:
    """Of a long run, the page keeps only every so many steps, and says so."""
    last = max(run.last for run in runs)
    stride = ceil(max(last, 1) / min(run.page_steps for run in runs))
    steps = [*range(0, last, stride), last]
    data = {
        "steps": steps,
        "opening": min(ceil(opening / stride), len(steps) - 1),
        "speeds": SPEEDS,
        "speed": usual_speed(len(steps)),
        "runs": [recording(RunLayout(run, len(runs)), steps) for run in runs],
    }
    if (first := runs[0]).is_line_by_line and len(runs) == 1:
        data["over"] = [ceil(first.over(step) / stride) for step in steps]
        data["out"] = [ceil(first.out(step) / stride) for step in steps]
    notes = notes_html(runs)
    if stride > 1:
        notes.append(message_html(f"This run is long, so the page keeps one step in {stride}."))
    template: Template = Template((HERE / "page.html").read_text("utf-8"), autoescape=True)
    return template.render(
        signature=SIGNATURE,
        titles=[run.title for run in runs if run.title],
        styles=COMMON_STYLES + STEPPER_STYLES,
        notes=notes,
        is_several=len(runs) > 1,
        help=help_for(runs),
        data=b64encode(gzip.compress(json.dumps(data).encode(), mtime=0)).decode(),
    )


def recording(layout: RunLayout, steps: list[int]) -> dict[str, Any]:
    """For each step, its panes and the cells that change. Equal panes and looks are kept once."""
    panes: dict[str, int] = {}
    looks: dict[Look, int] = {}
    pages, changes, old = [], [], None
    for step in steps:
        shot = layout.run.snapshot(step)
        pages.append([panes.setdefault(pane, len(panes)) for pane in layout.panes(shot)])
        if frame := shot.frame:
            cells = []
            for (row, col), look in frame.changes_from(old):
                place = (row + frame.ring) * frame.cols + col + frame.ring
                cells.append((place, looks.setdefault(look, len(looks))))
            changes.append(cells)
            old = frame
    size = DENSITY * layout.cell_size
    return {
        "classes": " ".join(f"mk-{name}" for name in layout.classes),
        "panes": list(panes),
        "pages": pages,
        "board": old and {"rows": old.rows, "cols": old.cols, "size": size, "density": DENSITY},
        "sprites": [sprite_address(look, size) for look in looks],
        "changes": changes,
    }
