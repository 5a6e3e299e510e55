"""What every widget is built on: bridges and controls, with errors shown and clean-up done."""

import asyncio
import io
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from html import escape
from typing import Any, ClassVar, Self

import ipywidgets as w

from mazekit.base.errors import MazekitError
from mazekit.ui.draw.images import DENSITY, png_as_text
from mazekit.ui.draw.pictures import Picture
from mazekit.ui.widgets.browser_bridge import BrowserBridge, Event
from mazekit.ui.widgets.reloadable_canvas import release_hold
from mazekit.ui.widgets.running_cell import CellRun, running_cell
from mazekit.ui.widgets.stand_in import publish_stand_in

Action = Callable[[], object]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(f"mk-{name}")
    return widget


def row(*children: w.Widget) -> w.HBox:
    return styled(w.HBox(children), "row")


def help_text(text: str) -> w.HTML:
    return w.HTML(f'<div class="mk-help">{escape(text)}</div>')


def show_text(box: w.HTML, text: str, style: str = "") -> None:
    """An empty text hides the box."""
    box.value = f'<pre class="mk-output {style}">{escape(text)}</pre>'
    box.layout.display = None if text else "none"


class NewestLines(io.TextIOBase):
    """Keeps only the end of what is written to it."""

    LINES, CHARACTERS = 8, 1000
    text = ""

    def write(self, text: str) -> int:
        lines = (self.text + text)[-self.CHARACTERS :].splitlines(keepends=True)
        self.text = "".join(lines[-self.LINES :])
        return len(text)


class BaseWidget(w.VBox):
    """A subclass builds itself with the first group of methods, and fills in the last.

    Its parts, such as a Painter, are handed a bridge and never the widget. `_keys` maps a key
    to its action.
    """

    BRIDGE: ClassVar[type[BrowserBridge]] = BrowserBridge  # a subclass brings other styles
    _open: ClassVar[dict["BaseWidget", CellRun]] = {}  # and the run of a cell that made each

    def __init__(self) -> None:
        super().__init__()
        styled(self, "widget")
        self._bridges: list[BrowserBridge] = []
        self._keys: dict[str, Action] = {}
        self._printed_box = w.HTML(layout={"display": "none"})
        self._error_box = w.HTML(layout={"display": "none"})
        self._printed = NewestLines()
        self._has_failed_timer = False
        self._thread, self._loop = threading.current_thread(), None
        with suppress(RuntimeError):
            self._loop = asyncio.get_running_loop()
        BaseWidget._open[self] = running_cell()
        BaseWidget._close_replaced()

    # What a subclass builds with.

    def _add_bridge(self, label: str, **options: Any) -> BrowserBridge:
        """A new canvas whose input comes to this widget. Lay out its `stage`."""
        bridge = self.BRIDGE(label, leader=not self._bridges, **options)

        def receive(_: object, event: Event, __: object) -> None:
            by_user = event["type"] in ("key", "press")
            self._safely(lambda: self._receive(bridge, event), by_user, event["type"] == "timer")

        bridge.on_msg(receive)
        self._bridges.append(bridge)
        return bridge

    def _button(self, label: str, action: Action, *keys: str, tooltip: str = "") -> w.Button:
        """A button, and keys that do the same. A letter key is shown in the label."""
        self._keys |= dict.fromkeys(keys, action)
        shown = (
            f"{label} ({keys[0].upper()})"
            if keys and keys[0].isalnum() and len(keys[0]) == 1
            else label
        )
        button = w.Button(description=shown, tooltip=tooltip or label)
        button.on_click(lambda _: self._safely(action))
        return button

    def _on_change(self, control: w.ValueWidget, action: Callable[[Any], object]) -> None:
        """Call action when the user, and not the kernel, changes a control."""

        def changed(change: dict[str, Any]) -> None:
            if control._property_lock:
                self._safely(lambda: action(change["new"]))

        control.observe(changed, "value")

    def _lay_out(self, *children: w.Widget) -> None:
        self.children = (*children, self._printed_box, self._error_box)

    def _after(self, seconds: float, action: Action) -> None:
        """Do the action once, later, if this widget is on a page."""
        self._bridges[0].after(seconds, action)

    def _show_error(self, text: str) -> None:
        show_text(self._error_box, text)

    def _show_printed(self, text: str) -> None:
        show_text(self._printed_box, text, "mk-printed")

    # What happens without a subclass's help.

    def _safely(self, action: Action, by_user: bool = True, is_timer: bool = False) -> None:
        """Do something for the browser, on the cells' own thread, and show what goes wrong.

        An error stays until the user does something that works. A timer's error stays for good,
        because that timer has stopped.
        """
        if self._loop and threading.current_thread() is not self._thread:
            self._loop.call_soon_threadsafe(self._safely, action, by_user, is_timer)
            return
        if self.comm is None:
            return
        printed_before = self._printed.text
        try:
            with redirect_stdout(self._printed):
                action()
        except MazekitError as error:
            self._complain(str(error))
            self._has_failed_timer |= is_timer
        except Exception:
            release_hold()
            self._show_error(traceback.format_exc(limit=-3))
            self._has_failed_timer |= is_timer
        else:
            if by_user and not self._has_failed_timer:
                self._show_error("")
        if self._printed.text != printed_before:
            self._show_printed(self._printed.text)

    def _receive(self, bridge: BrowserBridge, event: Event) -> None:
        try:
            bridge.track(event)
            if event["type"] == "mounted":
                self._redraw()
            elif event["type"] == "unmounted":
                BaseWidget._close_replaced()
            self._handle(event)
        finally:
            if event.get("awaited"):
                bridge.tell("answered")

    @classmethod
    def _made_by_this_cell_before(cls) -> list[Self]:
        """The open widgets of this kind from the latest earlier run of the running cell."""
        now = running_cell()
        runs = [
            run
            for run in cls._open.values()
            if run.cell_id == now.cell_id and run.run_id != now.run_id
        ]
        if not now.cell_id or not runs:
            return []
        return [each for each, run in cls._open.items() if type(each) is cls and run == runs[-1]]

    @staticmethod
    def _close_replaced() -> None:
        """Close the widgets that are off the page because a later run has taken their place."""
        runs = list(BaseWidget._open.values())
        for number, (widget, made) in enumerate(list(BaseWidget._open.items())):
            if not widget.is_on_page() and any(run.replaces(made) for run in runs[number:]):
                widget.close()

    def is_on_page(self) -> bool:
        return any(bridge.views for bridge in self._bridges)

    def close(self) -> None:
        if self in BaseWidget._open:
            del BaseWidget._open[self]
            close_all(
                [*self.children, *self._bridges, self._printed_box, self._error_box, self.layout]
            )
        super().close()

    def __repr__(self) -> str:
        return self._describe()

    _ipython_display_ = None  # ipywidgets 7 would use it in place of the method below

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, with a text and, if it can be drawn, a picture for other viewers."""
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        forms = {WIDGET_VIEW: view, "text/plain": self._describe()}
        _, metadata = self._bridges[0]._repr_mimebundle_() or ({}, {})  # Colab needs anywidget's
        try:
            picture = self._still().image
            image = png_as_text(picture)
        except Exception:  # an error in a student's own drawing is shown by the live widget
            publish_stand_in(None)
            return forms, metadata
        publish_stand_in(image)
        size = {"image/png": {"width": picture.width // DENSITY}}
        return forms | {"image/png": image}, metadata | size

    # What a subclass may extend, and then what it must fill in.

    def _complain(self, problem: str) -> None:
        """Tell the user about bad input."""
        self._show_error(problem)

    def _handle(self, event: Event) -> None:
        """React to a key, the pointer or the focus."""
        if event["type"] == "key" and event["key"] in self._keys:
            self._keys[event["key"]]()

    def _redraw(self) -> None:
        """Paint everything, for a view that has just appeared."""
        raise NotImplementedError

    def _still(self) -> Picture:
        """The picture for wherever the widget cannot be live."""
        raise NotImplementedError

    def _describe(self) -> str:
        """The text form, which is the same on every run."""
        raise NotImplementedError


def close_all(widgets: Iterable[w.Widget | None]) -> None:
    """Close widgets with everything in them, which ipywidgets leaves open."""
    for widget in filter(None, widgets):
        parts = [getattr(widget, name, None) for name in ("layout", "style")]
        inner = [] if isinstance(widget, BaseWidget) else [*getattr(widget, "children", ()), *parts]
        widget.close()
        close_all(inner)
