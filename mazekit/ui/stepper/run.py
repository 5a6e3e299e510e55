"""A recorded run, and what it shows at one step. The widget, the page and the GIF draw this."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import log
from types import MappingProxyType
from typing import Any, NamedTuple

from mazekit.base.cells import Cell
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.shapes import Look
from mazekit.ui.running.source import Source
from mazekit.ui.stepper.plot_and_tree import Diagram, Plot

Legend = Mapping[str, Look]

NOTHING: Mapping[Any, Look] = MappingProxyType({})
SPEEDS = (1, 4, 15, 60, 500)  # steps a second
SOURCE_LINES = 16


def usual_speed(steps: int) -> int:
    """The speed at which a run takes about 15 seconds."""
    return min(SPEEDS, key=lambda speed: abs(log(max(steps, 1) / speed / 15)))


class Listing(NamedTuple):
    """A stack, a queue or a call's variables: its size, and its first items in words."""

    name: str
    order: str
    size: int
    items: tuple[str, ...] = ()
    lit: Collection[int] = ()
    lit_means: str = ""

    def heading(self) -> str:
        """Only what has an order has a size worth telling."""
        return f"{self.name}: {self.size}" if self.order else self.name

    def notes(self) -> str:
        colour = f"dark blue: {self.lit_means}" if self.lit and self.lit_means else ""
        return "; ".join(filter(None, [self.order, colour]))

    def more(self, shown: int) -> str:
        left = self.size - len(self.items[:shown])
        return f"and {left} more" if left else ""


class Snapshot(NamedTuple):
    """All that is shown of a run at one step."""

    sentence: str
    frame: Frame | None = None
    legend: Legend = NOTHING
    source: Source | None = None
    listings: tuple[Listing, ...] = ()
    plot: Diagram | None = None
    tree: Diagram | None = None
    printed: str = ""  # so far


class Run:
    """Step 0 is the state before anything has happened."""

    title = ""
    is_line_by_line = False  # then it shows variables, and over() and out() can skip calls
    ending = ""  # why the run was cut short, if it was
    remark = ""  # why it has no board, if the reader might expect one
    warning = ""  # why some cells are missing from its board
    sentence_lines = 1  # room to keep for each pane, so that nothing jumps
    source_lines = SOURCE_LINES
    listing_lines = 0
    span = 0  # the steps of the longest run beside this one, so that their plots compare
    differences: Listing | None = None  # from the code of the run beside this one
    page_steps = 3000  # a saved page keeps no more steps than this

    def note_sources(self, sources: Iterable[Source | None]) -> None:
        by_text = {source.lines: source for source in sources if source}
        self.sources = list(by_text.values())
        longest = max(map(len, by_text), default=0)
        self.source_lines = min(longest, SOURCE_LINES)

    @property
    def last(self) -> int:
        raise NotImplementedError

    @property
    def cover(self) -> int:
        """The step that stands for the run in a still picture."""
        return self.last

    def snapshot(self, index: int) -> Snapshot:
        """A run that has ended stays at its last step."""
        raise NotImplementedError

    def over(self, index: int) -> int:
        """The next step that is not inside a call made from here."""
        return min(index + 1, self.last)

    def out(self, index: int) -> int:
        """The step at which the current call ends."""
        return self.last

    def in_words(self, index: int) -> str:
        shot, name = self.snapshot(index), f"{self.title}, step" if self.title else "Step"
        lines = [f"{name} {min(index, self.last)} of {self.last}: {shot.sentence}"]
        for listing in shot.listings:
            items = [" ".join(item.split()) for item in listing.items]
            if listing.size > len(items):
                items.append("...")
            order = f" ({listing.order})" if listing.order else ""
            lines.append(f"{listing.name}{order}: {', '.join(items) or 'empty'}")
        if self.warning:
            lines.append(self.warning)
        if self.ending and index >= self.last:
            lines.append(self.ending)
        return "\n".join(lines)


class Moment(NamedTuple):
    """One step of a StepRun. Only the cells that changed are kept."""

    sentence: str
    looks: Mapping[Cell, Look] = NOTHING
    legend: Legend = NOTHING
    overlay: Mapping[Cell, Look] = NOTHING  # shown at this moment alone
    underlay: Mapping[Cell, Look] = NOTHING  # the same, but beneath the cells' symbols
    overlay_legend: Legend = NOTHING
    source: Source | None = None
    listing: Listing | None = None
    amount: int = 0  # what is plotted
    printed: int = 0  # how many characters have been printed


@dataclass
class StepRun(Run):
    """A run whose moments are all worked out beforehand."""

    ground: Frame
    moments: list[Moment]
    plotted: str = ""
    title: str = ""
    printed: str = ""
    is_best_halfway: bool = False  # as in the buffer view, whose runs all end alike
    _at: int = 0
    _looks: dict[Cell, Look] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.note_sources(moment.source for moment in self.moments)

    @property
    def last(self) -> int:
        return len(self.moments) - 1

    @property
    def cover(self) -> int:
        return self.last // 2 if self.is_best_halfway else self.last

    @cached_property
    def _plot(self) -> Plot:
        return Plot(
            self.plotted, [moment.amount for moment in self.moments], self.span or self.last
        )

    def snapshot(self, index: int) -> Snapshot:
        index = min(index, self.last)
        moment = self.moments[index]
        frame = self.frame(index).underlaid(moment.underlay).overlaid(moment.overlay)
        listings = (moment.listing,) if moment.listing else ()
        plot = self._plot.at(index) if self.plotted else None
        legend = {**moment.legend, **moment.overlay_legend}
        printed = self.printed[: None if index == self.last else moment.printed]
        return Snapshot(
            moment.sentence, frame, legend, moment.source, listings, plot, None, printed
        )

    def frame(self, index: int) -> Frame:
        """What so many steps have left behind. Going back replays the changes from the start."""
        if index < self._at:
            self._at, self._looks = 0, {}
        for moment in self.moments[self._at + 1 : index + 1]:
            self._looks.update(moment.looks)
        self._at = index
        return self.ground.replaced(self._looks)


def moments_between(first: Frame, frames: Iterable[tuple[Frame, Moment]]) -> list[Moment]:
    """The moments, each with the looks in which its frame differs from the one before."""
    moments = []
    for frame, moment in frames:
        moments.append(moment._replace(looks=dict(frame.changes_from(first))))
        first = frame
    return moments
