"""An ipycanvas Canvas that survives a page reload. The only user of ipycanvas's private API.

Stock canvases share one manager, and a reload or a drawing error leaves it dead, so that
every canvas stays blank. Here each canvas has a manager of its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
from ipycanvas import Canvas
from ipycanvas.canvas import _CANVAS_MANAGER as STOCK
from ipycanvas.canvas import COMMANDS, _CanvasManager

from mazekit.ui.draw.canvas_emulator import Message

COMMAND_NAMES = {number: name for name, number in COMMANDS.items()}
ATTRIBUTE_NAMES = {number: name for name, number in Canvas.ATTRS.items()}


def decoded(commands: list[Any], buffers: list[Any]) -> Message:
    """What the browser would be sent, with names for numbers and arrays for buffers."""
    message: Message = []
    for number, arguments, *rest in commands if isinstance(commands[0], list) else [commands]:
        count = rest[0] if rest else 0
        own, buffers = buffers[:count], buffers[count:]
        values = [np.array(own[a["idx"]]) if isinstance(a, dict) else a for a in arguments]
        if COMMAND_NAMES[number] == "set":
            message.append((ATTRIBUTE_NAMES[values[0]], values[1:]))
        else:
            message.append((COMMAND_NAMES[number], values))
    return message


class Manager(_CanvasManager):
    """Sends a canvas's commands, counts its messages, and joins in with hold_canvas()."""

    waiting: "set[Manager]" = set()  # noqa: RUF012 (shared on purpose: hold_canvas() is global)

    def __init__(self) -> None:
        super().__init__()
        self.sent = 0
        self._recording: list[Message] | None = None

    def send_command(self, canvas: Canvas, command: list[Any], buffers: Any = ()) -> None:
        if STOCK._caching and not self._caching:
            self.begin()
            Manager.waiting.add(self)
        super().send_command(canvas, command, list(buffers))

    def _send_custom(self, command: list[Any], buffers: Any = ()) -> None:
        if self._recording is None:
            self.sent += 1
            super()._send_custom(command, list(buffers))
        else:
            self._recording.append(decoded(command, list(buffers)))

    @contextmanager
    def diverted(self) -> Iterator[list[Message]]:
        """Collect the messages in place of sending them."""
        self._recording, self._current_canvas = [], None
        try:
            yield self._recording
        except Exception:
            release_hold()
            raise
        finally:
            self._recording = self._current_canvas = None

    def begin(self) -> None:
        self._caching = True
        self._current_canvas = None  # so the message names its canvas, which a new page needs

    def end(self) -> None:
        self._caching = False
        self._commands_cache: list[Any] = []
        self._buffers_cache: list[Any] = []


def flush_all() -> None:
    """Stands in for the stock manager's flush, which hold_canvas() calls as it ends."""
    _CanvasManager.flush(STOCK)
    while Manager.waiting:
        manager = Manager.waiting.pop()
        manager.flush()
        manager.end()


STOCK.flush = flush_all


def release_hold() -> None:
    """End a hold_canvas() that an exception broke out of: it has no `finally` of its own."""
    STOCK._caching = False
    while Manager.waiting:
        Manager.waiting.pop().end()


class ReloadableCanvas(Canvas):
    """A Canvas with its own manager."""

    def __init__(self, width: int, height: int, manager: Manager | None = None) -> None:
        super().__init__(width=width, height=height, _canvas_manager=manager or Manager())

    @cached_property
    def offscreen(self) -> "ReloadableCanvas":
        """A second canvas of the same size, which is never shown."""
        return ReloadableCanvas(self.width, self.height, self._canvas_manager)

    @property
    def messages_sent(self) -> int:
        """How many messages have gone to the browser, for this canvas and its offscreen one."""
        return int(self._canvas_manager.sent)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Send all the drawing inside as one message, or none of it if it fails."""
        self._canvas_manager.begin()
        try:
            yield
            self._canvas_manager.flush()
        finally:
            self._canvas_manager.end()

    @contextmanager
    def recorded(self) -> Iterator[list[Message]]:
        """List the messages that the drawing inside would send, and send none of them."""
        with self._canvas_manager.diverted() as messages:
            yield messages

    def close(self) -> None:
        if "offscreen" in vars(self):
            self.offscreen.close()
        if self.comm is not None:
            self._canvas_manager.close()
            self.layout.close()
        super().close()
