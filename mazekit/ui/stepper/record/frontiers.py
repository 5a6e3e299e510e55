"""Looking inside a suspended generator: its line, its calls, and its stack or queue."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import islice
from types import FrameType, GeneratorType
from typing import Any

from mazekit.base.cells import Cell, is_cell
from mazekit.base.steps import Probe, StepsOn, Visit
from mazekit.ui.running.wording import in_words
from mazekit.ui.stepper.evidence.cells import CellFinder
from mazekit.ui.stepper.evidence.value_roles import Role
from mazekit.ui.stepper.run import Listing

NAMES = ("stack", "frontier", "queue", "todo")
#: A generator's source is not read, so every pair is taken to be a (row, column).
FINDER, ANY_ROLE = CellFinder(defaultdict(Role), pairs_are_cells=True), Role()
LISTED = 10  # only so many items are kept for each step, so memory grows with the steps alone


def frames_of(steps: object) -> list[FrameType]:
    """A generator's frame, and those of the generators that it is yielding from."""
    frames: list[FrameType] = []
    while True:
        if isinstance(steps, StepsOn):
            steps = steps.generator
        if not isinstance(steps, GeneratorType) or steps.gi_frame is None:
            return frames
        frames.append(steps.gi_frame)
        steps = steps.gi_yieldfrom


def frontier_of(frame: FrameType) -> tuple[str, Sequence[Any]] | None:
    """The local variable that is a stack or a queue, going by its name or its being a deque."""
    local = frame.f_locals
    deques = (name for name, value in local.items() if isinstance(value, deque))
    for name in (*NAMES, *deques):
        if isinstance(items := local.get(name), list | deque):
            return name, items
    return None


def frontier_listing(name: str, items: Sequence[Any]) -> Listing:
    if name == "stack":
        return stack_listing(items)
    order = "front first" if isinstance(items, deque) else "in list order"
    return Listing(name, order, len(items), tuple(map(item_in_words, islice(items, LISTED))))


def stack_listing(items: Sequence[Any]) -> Listing:
    top = tuple(map(item_in_words, islice(reversed(items), LISTED)))
    return Listing("stack", "top first", len(items), top, (0,))


def calls_listing(frames: list[FrameType]) -> Listing | None:
    """The chain of calls, if the innermost function can call itself."""
    code = frames[-1].f_code
    if code.co_name not in code.co_names + code.co_freevars:
        return None
    own = [frame for frame in frames if frame.f_code is code]
    items = []
    for frame in islice(reversed(own), LISTED):
        cell = cell_in(tuple(map(frame.f_locals.get, code.co_varnames[: code.co_argcount])))
        items.append(f"at {cell}" if cell else code.co_name)
    return Listing("call stack", "newest first", len(own), tuple(items), (0,))


def cell_in(item: Any) -> Cell | None:
    """The first cell that an item is, has or holds."""
    item = getattr(item, "cell", item)
    return item if is_cell(item) else FINDER.cell_of(item, ANY_ROLE)


def waiting_cells(items: Sequence[Any]) -> dict[Cell, int | None]:
    """The cell of each item, and its distance if the item has one."""
    cells: dict[Cell, int | None] = {}
    for item in items:
        if cell := cell_in(item):
            cells[cell] = item.distance if isinstance(item, Visit) else None
    return cells


def probe_in(item: Any) -> Probe | None:
    """The probe that an item of a judge's frontier is or holds."""
    parts = item[:6] if isinstance(item, tuple | list) else [item]
    return next((part for part in parts if isinstance(part, Probe)), None)


def item_in_words(item: Any) -> str:
    """One item of a stack or queue, in a few characters."""
    if isinstance(item, Visit):
        return f"{item.cell} at {item.distance}"
    if probe := probe_in(item):
        return f"{probe.cell} {probe.direction} {probe.turns}"
    cell = cell_in(tuple(item[:6]) if isinstance(item, list) else item)
    if cell and isinstance(item, tuple) and type(item[0]) is int and cell in item:
        return f"{cell}: {item[0]}"  # as in a priority queue, where the number comes first
    return str(cell) if cell else in_words(item, 24)
