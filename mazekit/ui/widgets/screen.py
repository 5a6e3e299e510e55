"""A bare canvas with safe input, for the lessons in which students do their own drawing."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from mazekit.base.errors import refusal, require_int, require_number
from mazekit.ui.draw.canvas_emulator import Replay
from mazekit.ui.draw.images import DENSITY, side_by_side
from mazekit.ui.draw.messages import message_html
from mazekit.ui.draw.pictures import Picture
from mazekit.ui.widgets.base_widget import Action, BaseWidget, row, styled
from mazekit.ui.widgets.board_layout import DIRECTION_KEYS
from mazekit.ui.widgets.browser_bridge import Event
from mazekit.ui.widgets.reloadable_canvas import ReloadableCanvas, release_hold

SHORTEST_INTERVAL, ONE_DAY = 0.01, 86_400  # seconds


def function(value: Any, name: str) -> Any:
    if not callable(value):
        raise refusal(name, "a function", value)
    return value


class Timer:
    """What Screen.after and Screen.every return."""

    is_stopped = False

    def stop(self) -> None:
        """The timer's action is not called again."""
        self.is_stopped = True

    def _ipython_display_(self) -> None:
        """A cell that ends by starting a timer displays nothing."""


class Screen(BaseWidget):
    """An ipycanvas `canvas` that keeps its keys from the notebook, and survives a reload.

    draw(canvas) paints the whole picture. It is called when the screen appears, and after each
    key, click, button and timer. If on_key(key), on_click(x, y) or an action returns a string, that
    string is shown as a message. The arrow keys and WASD repeat while they are held.
    """

    def __init__(
        self,
        width: int,
        height: int,
        draw: Callable[[ReloadableCanvas], object],
        *,
        on_key: Callable[[str], object] | None = None,
        on_click: Callable[[float, float], object] | None = None,
    ) -> None:
        size = require_int(width, "width", 1, 2000), require_int(height, "height", 1, 2000)
        self._draw = function(draw, "draw")
        self._on_key = on_key and function(on_key, "on_key")
        self._on_click = on_click and function(on_click, "on_click")
        super().__init__()
        styled(self, "screen")
        release_hold()
        self._bridge = self._add_bridge("Canvas", running_keys=list(DIRECTION_KEYS))
        self._bridge.resize(*size)
        self.canvas: ReloadableCanvas = self._bridge.canvas
        self._message, self._buttons = w.HTML(), row()
        self._lay_out(self._message, self._bridge.stage, self._buttons)
        if on_key or on_click:
            self.say("Click the picture to begin.")

    def say(self, text: object) -> None:
        """Show a message above the canvas."""
        self._message.value = message_html(str(text))

    def button(self, label: str, action: Action) -> None:
        """Add a button that calls action()."""
        function(action, "action")
        self._add_button(str(label), lambda: self._respond(action()))

    def after(self, seconds: float, action: Action) -> Timer:
        """Call action() once, later, unless the screen has left the page by then."""
        return self._start_timer(
            require_number(seconds, "seconds", 0, ONE_DAY), action, repeats=False
        )

    def every(self, seconds: float, action: Action) -> Timer:
        """Call action() repeatedly, until it raises an error or the timer is stopped."""
        seconds = require_number(seconds, "seconds", SHORTEST_INTERVAL, ONE_DAY)
        return self._start_timer(seconds, action, repeats=True)

    def _start_timer(self, seconds: float, action: Action, repeats: bool) -> Timer:
        function(action, "action")
        timer = Timer()

        def tick() -> None:
            if not timer.is_stopped:
                self._respond(action())
                if repeats:
                    self._after(seconds, tick)

        self._after(seconds, tick)
        return timer

    def redraw(self) -> None:
        """Call draw(canvas) now, and show the result as one frame."""
        self._redraw()

    def _add_button(self, label: str, action: Action) -> None:
        button = self._button(label, action)
        button.layout.flex = "none"
        self._buttons.children += (button,)

    def _handle(self, event: Event) -> None:
        if event["type"] == "key" and self._on_key:
            self._respond(self._on_key(event["key"]))
        elif event["type"] == "press" and self._on_click:
            self._respond(self._on_click(event["x"], event["y"]))

    def _respond(self, answer: object) -> None:
        """Show the effect of one of the student's functions, which has returned this answer."""
        self._redraw()
        if isinstance(answer, str):
            self.say(answer)

    def _redraw(self) -> None:
        with self.canvas.held():
            self._draw(self.canvas)

    def _still(self) -> Picture:
        replay = Replay(self.canvas, DENSITY)
        with self.canvas.recorded() as messages:
            self._redraw()
        for message in messages:
            replay.play(message)
        return Picture(side_by_side([replay.image], [replay.caveat]), replay.caveat)

    def _describe(self) -> str:
        return f"A screen of {self.canvas.width} x {self.canvas.height} pixels"
