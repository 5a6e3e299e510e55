"""A snapshot as HTML: all but the board itself. The widget and the saved page both show it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from pathlib import Path

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.images import png_as_text, sprite
from mazekit.ui.draw.messages import message_html
from mazekit.ui.draw.shapes import Look
from mazekit.ui.running.source import Source
from mazekit.ui.stepper.plot_and_tree import WIDTH, Diagram, Point
from mazekit.ui.stepper.run import Legend, Listing, Run, Snapshot

STEPPER_STYLES = Path(__file__).with_name("stepper.css").read_text(encoding="utf-8")
LARGEST_CELL = 56
DIFFERENCES = 12  # so many of the lines that differ between two runs are listed
HELP = (
    "To use the keyboard, click the stepper. ← is Back, → is Next, Space is Play, and ↑ and ↓ "
    "set the speed."
)
TRACE_HELP = " The button Over runs a whole call. The button Out finishes the current call."


def help_for(runs: Sequence[Run]) -> str:
    keys = HELP + TRACE_HELP if len(runs) == 1 and runs[0].is_line_by_line else HELP
    return f"{runs[0].remark} {keys}".lstrip()


def notes_html(runs: Sequence[Run]) -> list[str]:
    """What stands above the runs: why one was cut short, and why something is not drawn."""
    notes = [note for run in runs for note in (run.ending, run.warning) if note]
    return [message_html(note, "warn") for note in notes]


class RunLayout:
    """How much room each part of a run gets, when so many runs stand side by side."""

    def __init__(self, run: Run, runs: int) -> None:
        self.run, self._is_alone = run, runs == 1
        first = run.snapshot(0)
        boxes = {1: (WIDTH - 20, 232 if first.tree else 370), 2: (280, 190), 3: (250, 230)}
        self.box = boxes[runs]
        self.cell_size = first.frame.fit(*self.box, LARGEST_CELL) if first.frame else 0
        self.classes = ["run", "traced"] if run.is_line_by_line else ["run"]
        if not first.frame:
            self.classes.append("no-board" if first.tree else "code-only")

    def panes(self, shot: Snapshot) -> list[str]:
        """stepper.css gives each its place."""
        run, rulers, left = self.run, "", ""
        title = div("title", escape(run.title)) if run.title else ""
        room = f"--mk-lines:{run.sentence_lines}"
        if shot.frame:
            rulers, left = rulers_html(shot.frame, self.cell_size), legend_html(shot.legend)
        lines = run.source_lines if self._is_alone else min(run.source_lines, 7)
        listings = shot.listings if self._is_alone else shot.listings[:1]
        lists = [listing_html(each, 16 if self._is_alone else 8) for each in listings]
        plot = diagram_html(shot.plot) if shot.plot else ""
        code = source_html(shot.source, lines) if shot.source else ""
        if run.differences:
            code += div("differences", listing_html(run.differences, DIFFERENCES))
        if shot.tree:
            left += diagram_html(shot.tree)
        elif self._is_alone and shot.frame:  # there is more room under the board than by the code
            left, plot = left + plot, ""
        return [
            div("sentence", title + message_html(shot.sentence), room),
            rulers,
            div("under", left),
            '<div class="mk-detail">' + code,
            div("lists", "".join(lists), f"--mk-lines:{run.listing_lines}"),
            plot + printed_html(shot.printed) + "</div>",
        ]


def div(name: str, inner: str, style: str = "") -> str:
    """Without this, Jupyter would read the text between two dollar signs as a formula."""
    attribute = f' style="{style}"' if style else ""
    return f'<div class="mk-{name} tex2jax_ignore mathjax_ignore"{attribute}>{inner}</div>'


def printed_html(printed: str) -> str:
    newest = "".join(printed.splitlines(keepends=True)[-8:])
    return f'<pre class="mk-output mk-printed">{escape(newest)}</pre>' if printed else ""


def rulers_html(frame: Frame, size: int) -> str:
    """Row and column numbers. They are placed by shares, so they shrink with the board."""

    def ruler(numbers: Iterable[int], count: int, side: str) -> str:
        places = ((n, 100 * (n + frame.ring + 0.5) / count) for n in numbers)
        return "".join(f'<span style="{side}:{place:.2f}%">{n}</span>' for n, place in places)

    rows, cols = frame.numbers(size)
    down, across = ruler(rows, frame.rows, "top"), ruler(cols, frame.cols, "left")
    width = f"max-width:{frame.cols * size}px"
    return div("row-numbers", down) + div("col-numbers", across, width)


def legend_html(legend: Legend) -> str:
    keys = (
        f'<span><img alt="" src="{sprite_address(legend[name], 28)}">{escape(name)}</span>'
        for name in legend
    )
    return div("legend", "".join(keys))


@lru_cache(maxsize=256)
def sprite_address(look: Look, size: int) -> str:
    """One cell's picture, in an address that holds it."""
    return f"data:image/png;base64,{png_as_text(sprite(look, size))}"


@lru_cache(maxsize=16)
def coloured(lines: tuple[str, ...]) -> list[str]:
    lexer, formatter = PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)
    return highlight("\n".join(lines), lexer, formatter).split("\n")


def source_html(source: Source, most: int) -> str:
    """A long line wraps, and continues a little to the right of where it began."""
    lines = coloured(source.lines) if source.is_python else list(map(escape, source.lines))
    rows = []
    for number in source.window(most):
        plain, text = source.lines[number - source.first], lines[number - source.first]
        mark = {source.ran: "mk-ran", source.lit: "mk-lit"}.get(number, "")
        style = f"--mk-indent:{len(plain) - len(plain.lstrip()) + 4}ch"
        rows.append(f'<div class="{mark}" data-line="{number}" style="{style}">{text}</div>')
    return div("source", "".join(rows), f"--mk-lines:{most}")


def listing_html(listing: Listing, most: int) -> str:
    header = f"<header><b>{escape(listing.heading())}</b> {listing.notes()}</header>"
    rows = []
    for i, item in enumerate(listing.items[:most]):
        mark = "mk-next" if i in listing.lit else ""
        rows.append(f'<div class="{mark}">{escape(item)}</div>')
    return div("listing", header + "".join(rows) + listing.more(most))


def diagram_html(diagram: Diagram) -> str:
    def path(line: Sequence[Point]) -> str:
        return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) + "h0"

    parts = []
    for colour, width, lines in diagram.strokes:
        outline = "".join(map(path, lines))
        parts.append(f'<path d="{outline}" stroke="{colour}" stroke-width="{width:.1f}"/>')
    for (x, y), text, anchor in diagram.labels:
        parts.append(f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(text)}</text>')
    box = f"0 0 {WIDTH} {diagram.height}"
    return f'<svg class="mk-diagram" viewBox="{box}" role="img">{"".join(parts)}</svg>'
