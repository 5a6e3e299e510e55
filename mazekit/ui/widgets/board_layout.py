"""The layout that the games and the editor share."""

from collections.abc import Sequence

import ipywidgets as w

from mazekit.ui.draw.messages import message_html
from mazekit.ui.widgets.base_widget import BaseWidget, styled

BOARD_BOX = 600, 440  # CSS pixels; with its message and open drawer, it fits a small laptop
ARROW_KEYS = {"ArrowLeft": "left", "ArrowUp": "up", "ArrowDown": "down", "ArrowRight": "right"}
DIRECTION_KEYS = ARROW_KEYS | {"a": "left", "w": "up", "s": "down", "d": "right"}


def grid(*buttons: w.Widget) -> w.Box:
    """Buttons two to a row, in places that do not depend on their labels."""
    return styled(w.Box(buttons), "grid")


def set_visible(widget: w.Widget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


class ConsoleWidget(BaseWidget):
    """A message above a board, the main controls beside it, and the rest in a drawer."""

    def __init__(self, label: str, drags: bool = False) -> None:
        super().__init__()
        self._bridge = self._add_bridge(label, running_keys=list(DIRECTION_KEYS), drags=drags)
        self._message = w.HTML()
        self._drawer = styled(w.VBox(layout={"display": "none"}), "drawer")
        self._more = self._button("More", self._toggle_drawer, "m", tooltip="Files, text and keys")

    def _console(
        self,
        side: Sequence[w.Widget],
        drawer: Sequence[w.Widget],
        over_the_board: Sequence[w.Widget] = (),
    ) -> w.VBox:
        self._drawer.children = drawer
        table = styled(w.Box([self._bridge.stage, *over_the_board]), "table")
        main = styled(w.Box([table, styled(w.VBox(side), "side")]), "main")
        return styled(w.VBox([self._message, main, self._drawer]), "console")

    def _toggle_drawer(self) -> None:
        if self._drawer.layout.display == "none":
            self._open_drawer()
        else:
            set_visible(self._drawer, False)
            self._more.remove_class("mk-chosen")

    def _open_drawer(self) -> None:
        set_visible(self._drawer, True)
        self._more.add_class("mk-chosen")

    def _tell(self, news: str, tone: str = "") -> None:
        self._message.value = message_html(news, tone)

    def _complain(self, problem: str) -> None:
        first_word = problem.partition(" ")[0]
        is_file_name = "." in first_word or first_word.endswith(":")
        self._tell(problem if is_file_name else problem[:1].upper() + problem[1:], "bad")
