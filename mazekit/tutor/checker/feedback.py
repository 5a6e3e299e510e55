"""What the checker says about an answer, as text and as a card."""

import re
from dataclasses import dataclass
from html import escape
from typing import Literal

from IPython.display import display

from mazekit.ui.draw.palette import GREEN, GREY, RED
from mazekit.ui.draw.pictures import Picture

Status = Literal["passed", "failed", "not attempted"]

HEADINGS: dict[Status, tuple[str, str]] = {
    "passed": ("Passed", GREEN),
    "failed": ("Not yet", RED),
    "not attempted": ("Not attempted", GREY),
}
PROSE = "margin: 4px 0 0; white-space: pre-wrap"
CODE = (
    "margin: 2px 0 0; padding: 4px 8px; white-space: pre-wrap; overflow-wrap: anywhere; "
    "max-height: 12em; overflow-y: auto"
)
CHECKLIST = "margin: 6px 0 8px; columns: 22em"
ITEM = "break-inside: avoid; padding-left: 1.1em; text-indent: -1.1em"
ITEM_STYLES = {
    True: f"{ITEM}; color: {GREEN}",
    False: f"{ITEM}; color: {RED}; font-weight: bold",
    None: f"{ITEM}; opacity: 0.7",
}


def checklist_line(title: str, met: bool | None) -> str:
    if met is None:
        return f"? {title} (not tested yet)"
    return f"✓ {title}" if met else f"✗ {title}"


def prose(text: str) -> str:
    """Text as HTML, with `code` set as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


@dataclass(frozen=True, repr=False)
class Feedback:
    """True only if the answer passed."""

    exercise: str
    status: Status
    message: str
    diagnosis: str = ""  # the misconception that the answer seems to rest on
    code: str = ""  # a line that shows the failure again
    picture: Picture | None = None
    printed: str = ""
    step_code: str = ""  # a line that steps through the failure
    cases_right: int = 0  # once an answer has been stopped, no later case counts as right
    cases_tried: int = 0
    on_hidden_case: bool = False  # is the failure on a case that the student's copy lacks?
    requirements: tuple[tuple[str, bool | None], ...] = ()  # (title, met); None if not tested

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [f"{HEADINGS[self.status][0]}: {self.exercise}", *self.checklist()]
        lines += [self.message, self.diagnosis]
        lines += [f"{label}\n{text}" for label, text in self._listings()]
        return "\n".join(filter(None, lines))

    def checklist(self) -> list[str]:
        """A line for each requirement of a failed answer."""
        if self.status != "failed":
            return []
        return [checklist_line(title, met) for title, met in self.requirements]

    def _checklist_html(self) -> str:
        items = ""
        for title, met in self.requirements:
            items += f'<div style="{ITEM_STYLES[met]}">{escape(checklist_line(title, met))}</div>'
        return f'<div style="{CHECKLIST}">{items}</div>'

    def _listings(self) -> list[tuple[str, str]]:
        listings = [
            ("To try the failing case, run this in a new cell:", self.code),
            ("To watch it line by line, run this in a new cell:", self.step_code),
            ("Your code printed:", self.printed),
        ]
        return [(label, text) for label, text in listings if text]

    def to_html(self) -> str:
        """The words as HTML. The styles are inline, as a notebook keeps no others."""
        heading, colour = HEADINGS[self.status]
        parts = [f'<b style="color: {colour}">{heading}:</b> <b>{escape(self.exercise)}</b>']
        if self.checklist():
            parts.append(self._checklist_html())
        parts.append(f'<div style="{PROSE}">{prose(self.message)}</div>')
        if self.diagnosis:
            parts.append(f'<div style="{PROSE}"><b>Why?</b> {prose(self.diagnosis)}</div>')
        for label, text in self._listings():
            parts.append(f'<div style="{PROSE}">{label}</div>')
            parts.append(f'<pre style="{CODE}">{escape(text)}</pre>')
        box = f"border-left: 4px solid {colour}; padding: 4px 12px; max-width: 820px"
        return f'<div class="tex2jax_ignore" style="{box}">{"".join(parts)}</div>'

    def _ipython_display_(self) -> None:
        """The picture goes apart from the card, because nbval compares HTML to the byte."""
        display({"text/plain": repr(self), "text/html": self.to_html()}, raw=True)
        if self.picture:
            display(self.picture)
