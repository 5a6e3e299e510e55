"""Which notebook cell is running, as far as the host tells the kernel."""

import os
from collections import Counter, deque
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython
from ipywidgets import Output
from ipywidgets.widgets import widget


class CellRun(NamedTuple):
    cell_id: str | None  # a host with no page, such as nbval, gives none
    run_id: str | None
    source: str
    output_id: str | None  # of an Output widget that is capturing, as in interact

    def replaces(self, earlier: "CellRun") -> bool:
        """Has this run cleared what an earlier one displayed?"""
        same_cell = self.cell_id is not None and self.cell_id == earlier.cell_id
        same_output = self.output_id is not None and self.output_id == earlier.output_id
        return self.run_id != earlier.run_id and (same_cell or same_output)


def running_request() -> dict[str, Any]:
    """The message with which the page asked for the running cell."""
    shell = get_ipython()
    keeper = shell if hasattr(shell, "get_parent") else getattr(shell, "kernel", None)  # in Pyodide
    return getattr(keeper, "get_parent", dict)() or {}


def capturing_output() -> str | None:
    every_widget = widget._instances if hasattr(widget, "_instances") else widget.Widget.widgets
    for model_id, each in every_widget.items():
        if isinstance(each, Output) and each.msg_id:
            return str(model_id)
    return None


def running_cell() -> CellRun:
    request = running_request()
    metadata = request.get("metadata", {})
    cell_id = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
    run_id, source = request.get("header", {}).get("msg_id"), request.get("content", {}).get("code")
    return CellRun(cell_id, run_id, source or "", capturing_output())


request_times: deque[float] = deque(maxlen=2)  # when the page asked for the latest two cells


def note_request(_: object = None) -> None:
    if date := running_request().get("header", {}).get("date"):  # a string in Pyodide
        request_times.append(datetime.fromisoformat(str(date)).timestamp())


def is_part_of_run_all() -> bool:
    """Run All asks for all its cells at once, which no person could do with Shift+Enter."""
    return len(request_times) == 2 and request_times[1] - request_times[0] < 0.1


if shell := get_ipython():
    shell.events.register("pre_run_cell", note_request)
    note_request()

places_given: Counter[str | None] = Counter()  # in each run of a cell


def next_place() -> tuple[str, str]:
    """The notebook's name, and a place in it that is the same when the cell runs again.

    Two calls from one run of a cell get different places.
    """
    cell = running_cell()
    places_given[cell.run_id] += 1
    notebook = Path(os.environ.get("JPY_SESSION_NAME") or "maze").stem
    return notebook, f"{cell.cell_id or cell.source} {places_given[cell.run_id]}"
