"""The one widget that talks to the browser: it lies over a canvas and reports all input.

Timers run in the browser too, so a board that has left the page cannot leave one running.
The other half is browser_bridge.js.
"""

import time
from collections.abc import Callable
from itertools import count
from math import inf
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from mazekit.ui.draw.messages import COMMON_STYLES
from mazekit.ui.widgets.reloadable_canvas import ReloadableCanvas
from mazekit.ui.widgets.running_cell import is_part_of_run_all

Event = dict[str, Any]

HERE = Path(__file__).parent


class BrowserBridge(anywidget.AnyWidget):
    """Its `stage` holds its `canvas` and itself. In one widget, the leader reports the keys."""

    _esm = (HERE / "browser_bridge.js").read_text(encoding="utf-8")
    _css = COMMON_STYLES + (HERE / "board_layout.css").read_text(encoding="utf-8")

    label = traitlets.Unicode().tag(sync=True)
    leader = traitlets.Bool(True).tag(sync=True)
    running_keys = traitlets.List(traitlets.Unicode()).tag(sync=True)  # these repeat while held
    drags = traitlets.Bool(False).tag(sync=True)

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, **options)
        self.canvas = ReloadableCanvas(1, 1)
        self.stage = ipywidgets.Box([self.canvas, self]).add_class("mk-stage")
        self.views: set[str] = set()
        self.timers: dict[int, tuple[float, Callable[[], object]]] = {}
        self._channel: ipywidgets.Widget = self.layout
        self._wants_focus = False
        self._wants_revealing = not is_part_of_run_all()
        self._tokens = count()
        self._least_delay = inf

    def resize(self, width: int, height: int, density: int = 1) -> None:
        """Give the canvas so many pixels, shown density to a CSS pixel, or smaller if need be."""
        with self.canvas.hold_sync():
            self.canvas.width, self.canvas.height = width, height
        self.stage.layout.width = f"{width // density}px"

    def tell(self, kind: str, **details: object) -> None:
        """Send a message to the browser's half.

        An anywidget that takes over 2 s to start, as in Run All on a slow computer, drops
        every message from then on. So ours go through its layout, wherever a host allows that.
        """
        self._channel.send({"type": kind, **details})

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        """Do the action once, later, if this bridge is on a page."""
        if all(action != waiting for _, waiting in self.timers.values()):
            self.timers[token := next(self._tokens)] = seconds, action
            if self.views:
                self.tell("timer", token=token, seconds=seconds)

    def take_focus(self) -> None:
        """Take the keyboard now, or else on appearing."""
        self._wants_focus = not self.views
        if self.views:
            self.tell("focus")

    def track(self, event: Event) -> None:
        """Deal with views and timers, and add an event's `lag` and its pixel `x` and `y`."""
        match event["type"]:
            case "mounted":
                self._mount(event)
            case "unmounted":
                self.views.discard(event["view"])
            case "timer" if event["token"] in self.timers:
                self.timers.pop(event["token"])[1]()
            case "press" | "drag":
                event["x"] = event["across"] * self.canvas.width
                event["y"] = event["down"] * self.canvas.height
        event["lag"] = self._lag(event)

    def _mount(self, event: Event) -> None:
        page = event["view"].split()[0]  # a reloaded page never said that its old views had gone
        self.views = {view for view in self.views if view.startswith(page)}
        self.views.add(event["view"])
        self._channel = self.layout if event["via_layout"] else self
        self._least_delay = inf
        if self._wants_revealing:
            self._wants_revealing = False
            self.tell("reveal")
        if self._wants_focus:
            self.take_focus()
        for token, (seconds, _) in self.timers.items():
            self.tell("timer", token=token, seconds=seconds)

    def _lag(self, event: Event) -> float:
        """How long an event waited for a busy kernel. The two clocks need not agree."""
        delay = time.time() - float(event["time"])
        self._least_delay = min(self._least_delay, delay)
        return delay - self._least_delay if delay > self._least_delay + 0.1 else 0

    def close(self) -> None:
        if self.comm is not None:
            self.timers.clear()
            self.canvas.close()
        super().close()
