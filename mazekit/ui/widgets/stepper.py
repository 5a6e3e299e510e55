"""The stepper: a run's board, source and variables, or stack or queue, all at the same step."""

import time
from collections.abc import Mapping, Sequence

import ipywidgets as w

from mazekit.base.errors import refusal, require_int, require_number, require_type
from mazekit.base.files import FilePath, as_path
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.images import side_by_side, write_ours
from mazekit.ui.draw.mazes import UNSEEN
from mazekit.ui.draw.messages import COMMON_STYLES
from mazekit.ui.draw.pictures import Picture, still
from mazekit.ui.stepper.grounds import Ground, size_of
from mazekit.ui.stepper.paint.buffer_runs import buffer_runs
from mazekit.ui.stepper.paint.runs import Steps, runs_of
from mazekit.ui.stepper.run import SPEEDS, Run, usual_speed
from mazekit.ui.stepper.view.page import page
from mazekit.ui.stepper.view.panes import (
    LARGEST_CELL,
    STEPPER_STYLES,
    RunLayout,
    help_for,
    notes_html,
)
from mazekit.ui.stepper.view.slides import animation, slide
from mazekit.ui.widgets.base_widget import BaseWidget, help_text, row, styled
from mazekit.ui.widgets.browser_bridge import BrowserBridge
from mazekit.ui.widgets.painter import Painter

FRAME_RATE = 30
NO_BOARD = Frame.filled(1, 1, UNSEEN)


def step_through(
    steps: Steps | Mapping[str, Steps], on: Ground = None, *, at: int | None = None
) -> "Stepper":
    """A stepper for a trace, a generator's steps or a game's log; or for a dict of two, by title.

    `on` is the maze or board that the run happens on, or (rows, cols). It may be left out
    for carving, and for a function that was called with a maze or board. `at` is the step at
    which the stepper opens, and which its stored picture shows.
    """
    return Stepper(runs_of(steps, on), at)


def buffer_view(maze: Maze) -> "Stepper":
    """A stepper for the draw commands of one move, unbuffered and buffered."""
    size_of(require_type(maze, "maze", Maze))
    return Stepper(buffer_runs(maze))


class StepperBridge(BrowserBridge):
    _css = COMMON_STYLES + STEPPER_STYLES


class RunView:
    """One run's part of the widget."""

    def __init__(self, bridge: BrowserBridge, layout: RunLayout) -> None:
        self._layout = layout
        self._painter = Painter(bridge, *layout.box, largest=LARGEST_CELL)
        self._panes = styled(w.HTML(), "panes")
        self.box = styled(w.Box([bridge.stage, self._panes]), *layout.classes)

    def show(self, index: int, whole: bool) -> None:
        shot = self._layout.run.snapshot(index)
        self._painter.paint(shot.frame or NO_BOARD, whole=whole)
        self._panes.value = "".join(self._layout.panes(shot))


class Stepper(BaseWidget):
    """Display it for the widget, or call step() in a cell for one step at a time."""

    BRIDGE = StepperBridge

    def __init__(self, runs: Sequence[Run], at: int | None = None) -> None:
        # A step beyond the end means the last one, so editing the traced code breaks nothing.
        self._opening = None if at is None else require_int(at, "at", 0, 10**9)
        super().__init__()
        self._runs, self._index, self._playing = runs, 0, False
        self._last = max(run.last for run in runs)
        self._views = []
        for run in runs:
            held = ["ArrowLeft", "ArrowRight", "n"]
            bridge = self._add_bridge(run.title or "Stepper", running_keys=held)
            self._views.append(RunView(bridge, RunLayout(run, len(runs))))
        self._slider = w.IntSlider(0, 0, self._last, readout=False)
        self._count = styled(w.HTML(), "count")
        self._play = self._button("Play", self._toggle, " ", "Enter")
        self._play.layout.width = "62px"
        speeds = [(f"{speed} a second", speed) for speed in SPEEDS]
        self._speed = w.Dropdown(options=speeds, value=usual_speed(self._last))
        self._on_change(self._slider, self._seek)
        self._keys |= {
            "ArrowUp": lambda: self._shift_speed(1),
            "ArrowDown": lambda: self._shift_speed(-1),
        }
        controls = row(
            self._button("First", lambda: self._seek(0), "Home"),
            self._button("Back", lambda: self._seek(self._index - 1), "ArrowLeft"),
            self._play,
            self._button("Next", lambda: self._seek(self._index + 1), "ArrowRight"),
            *self._over_and_out(),
            self._button("Last", lambda: self._seek(self._last), "End"),
            self._speed,
            self._slider,
            self._count,
        )
        boxes = styled(w.Box([view.box for view in self._views]), "runs")
        if len(runs) > 1:
            styled(boxes, "several")
        notes = map(w.HTML, notes_html(runs))
        self._lay_out(styled(controls, "controls"), *notes, boxes, help_text(help_for(runs)))
        self._show(self._opening or 0)

    def __len__(self) -> int:
        """The number of steps."""
        return self._last

    def __bool__(self) -> bool:
        return True

    def step(self, count: int = 1) -> Picture:
        """Move by count steps, which may be negative. Print the sentence and return the picture."""
        self._seek(self._index + require_int(count, "count", -(10**9), 10**9))
        print(words := self._words(self._index))
        return Picture(self._picture(self._index).image, words)

    def save(self, path: FilePath) -> None:
        """Write a page that steps and plays by itself (.html), or an animation (.gif)."""
        ending = as_path(path).suffix.lower()
        if ending == ".gif":
            self.save_gif(path)
        elif ending in (".html", ".htm"):
            write_ours(path, self.to_html().encode(errors="replace"))
        else:
            raise refusal("the file's name", "one that ends in .html or .gif", str(path))

    def to_html(self) -> str:
        """The page that save writes."""
        return page(self._runs, self._opening or 0)

    def save_gif(self, path: FilePath, seconds: float = 8) -> None:
        """Write the run as an animation. A long run shows only every so many steps."""
        write_ours(path, animation(self._runs, require_number(seconds, "seconds", 0.1, 600)))

    def _seek(self, index: int) -> None:
        self._set_playing(False)
        self._show(index)

    def _show(self, index: int, whole: bool = False) -> None:
        self._index = min(max(index, 0), self._last)
        for view in self._views:
            view.show(self._index, whole)
        self._slider.value = self._index
        self._count.value = f"step {self._index} of {self._last}"

    def _toggle(self) -> None:
        self._set_playing(not self._playing)
        if self._playing:
            if self._index == self._last:
                self._show(0)
            self._ticked = time.monotonic()
            self._advance()

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._play.description = "Pause" if playing else "Play"

    def _advance(self) -> None:
        if self._playing:
            speed, before, self._ticked = self._speed.value, self._ticked, time.monotonic()
            late = min(self._ticked - before, 0.5)  # a slow machine skips steps, within reason
            self._show(self._index + max(1, round(speed * late)))
            self._set_playing(self._index < self._last)
            self._after(1 / min(speed, FRAME_RATE), self._advance)

    def _shift_speed(self, by: int) -> None:
        self._speed.index = min(max(self._speed.index + by, 0), len(SPEEDS) - 1)

    def _over_and_out(self) -> list[w.Button]:
        """Only a trace has calls to skip. Two side by side would disagree on how far."""
        run = self._runs[0]
        if len(self._runs) > 1 or not run.is_line_by_line:
            return []
        return [
            self._button("Over", lambda: self._seek(run.over(self._index)), "n"),
            self._button("Out", lambda: self._seek(run.out(self._index)), "o"),
        ]

    def _picture(self, index: int) -> Picture:
        """A generator's board tells its story. A trace needs its code and variables too."""
        if any(run.is_line_by_line for run in self._runs):
            return Picture(slide(self._runs, index), "")
        frames = [run.snapshot(index).frame or NO_BOARD for run in self._runs]
        images = [still(frame, 780 // max(2, len(frames)), 260, numbered=True) for frame in frames]
        return Picture(side_by_side(images, [run.title for run in self._runs]), "")

    def _redraw(self) -> None:
        self._show(self._index, whole=True)

    def _still(self) -> Picture:
        if self._opening is not None:
            return Picture(slide(self._runs, min(self._opening, self._last)), "")
        return self._picture(max(run.cover for run in self._runs))

    def _describe(self) -> str:
        ending = f"It ends with:\n{self._words(self._last)}"
        if self._opening is None:
            return f"A stepper. {ending}"
        return f"A stepper. It opens at:\n{self._words(self._opening)}\n{ending}"

    def _words(self, index: int) -> str:
        return "\n".join(run.in_words(index) for run in self._runs)
