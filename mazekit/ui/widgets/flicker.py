"""A meter for the partial pictures that this very browser puts on the screen."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from PIL.Image import Image

from mazekit.base.words import counted
from mazekit.ui.draw.canvas_emulator import Replay
from mazekit.ui.draw.images import side_by_side
from mazekit.ui.draw.messages import message_html
from mazekit.ui.draw.pictures import Picture
from mazekit.ui.widgets.browser_bridge import Event
from mazekit.ui.widgets.reloadable_canvas import ReloadableCanvas
from mazekit.ui.widgets.screen import Screen, function

DrawFrame = Callable[[ReloadableCanvas, int], object]

WARNING = (
    "Warning: this may flash for about ten seconds. If flashing can harm you, do not start it."
)
REDRAWS = 12
PAUSE = 0.4  # seconds; fewer than three flashes a second is the usual guideline for safety
THUMBNAIL = 380  # image pixels along the longer side


def flicker_meter(width: int, height: int, draw: DrawFrame) -> "Meter":
    """A canvas on which draw(canvas, 0) and draw(canvas, 1) take turns, once you press Start."""
    return Meter(width, height, function(draw, "draw"))


class Rehearsal(NamedTuple):
    stages: dict[str, Image]  # by title
    finding: str


def rehearse(canvas: ReloadableCanvas, draw: DrawFrame) -> Rehearsal:
    """Replay in Python the messages that turn frame 0 into frame 1, and look after each."""
    replay = Replay(canvas, THUMBNAIL / max(canvas.width, canvas.height))
    with canvas.recorded() as messages:
        draw(canvas, 0)
        first = len(messages)
        draw(canvas, 1)
    total = len(messages) - first
    sampled = [1 + (total - 1) // 4, 1 + (total - 1) * 2 // 3, total]
    for message in messages[:first]:
        replay.play(message)
    stages, looks = {"Frame 0": replay.image.copy()}, [hash(replay.image.tobytes())]
    for number, message in enumerate(messages[first:], start=1):
        replay.play(message)
        looks.append(hash(replay.image.tobytes()))
        if number in sampled:
            stages[f"After message {number} of {total}"] = replay.image.copy()
    partial = sum(look not in (looks[0], looks[-1]) for look in looks)
    finding = f"a partial picture after {partial} of {counted(total, 'message')}"
    return Rehearsal(stages, f"Replayed, not measured: {finding}. {replay.caveat}".strip())


class Meter(Screen):
    """The browser learns both whole pictures, then counts the refreshes that show neither."""

    def __init__(self, width: int, height: int, draw: DrawFrame) -> None:
        super().__init__(width, height, lambda canvas: draw(canvas, 0))
        self._draw_picture = draw
        self._script: Iterator[None] = iter(())
        self._measuring = False
        self._add_button("Start", self._start)
        self._add_button("Stop", self._stop)
        self._message.value = message_html(WARNING, "warn")

    def _measure(self) -> Iterator[None]:
        """The whole measurement. It yields wherever it has to wait for the browser."""
        for picture in (1, 0):
            with self.canvas.held():
                self._draw_picture(self.canvas, picture)
            yield
            self._bridge.tell("learn")
            yield
        self._bridge.tell("watch")
        for redraw in range(1, REDRAWS + 1):
            self._draw_picture(self.canvas, redraw % 2)
            yield
            self._bridge.tell("report", last=redraw == REDRAWS)

    def _start(self) -> None:
        self._bridge.tell("ignore")
        self._measuring = True
        self.say("Learning what the two whole pictures look like...")
        self._script = self._measure()
        self._advance()

    def _stop(self) -> None:
        self._script = iter(())
        self._bridge.tell("ignore")
        if self._measuring:
            self._measuring = False
            self._message.value = message_html(f"Stopped. {WARNING}", "warn")

    def _advance(self) -> None:
        for _ in self._script:
            self._after(PAUSE, self._advance)  # with no redraw, which would change the count
            return

    def _handle(self, event: Event) -> None:
        if event["type"] == "mounted":  # a reloaded page has forgotten the pictures that it learned
            self._stop()
        elif event["type"] == "count" and self._measuring:
            self._measuring = not event["last"]
            share = f"{event['partial']} of {event['samples']}"
            news = f"{share} screen refreshes showed a partial picture"
            tone = "bad" if event["partial"] else "good"
            self._message.value = (
                message_html(f"Done: {news}.", tone)
                if event["last"]
                else message_html(f"So far {news}.")
            )

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        return rehearse(self.canvas, self._draw_picture)

    def _still(self) -> Picture:
        """What a screen could show while one frame arrives. Only a browser can say what it does."""
        stages = self._rehearsal.stages
        strip = side_by_side(list(stages.values()), list(stages))
        return Picture(side_by_side([strip], [self._rehearsal.finding]), self._describe())

    def _describe(self) -> str:
        size = f"{self.canvas.width} x {self.canvas.height} pixels"
        return f"A flicker meter, {size}. {self._rehearsal.finding}"
