"""The message box and the styles that every widget shares, and that a saved stepper has too."""

from html import escape
from pathlib import Path

COMMON_STYLES = Path(__file__).with_name("common.css").read_text(encoding="utf-8")


def message_html(text: str, tone: str = "") -> str:
    """A message as HTML. The tone is good, warn, bad or none."""
    return f'<div class="mk-message mk-{tone}" role="status">{escape(text)}</div>'
