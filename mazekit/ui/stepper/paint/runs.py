"""From whatever can be stepped through to its runs."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mazekit.base.errors import refusal
from mazekit.games.game import Game, Log
from mazekit.games.link_game import LinkGame
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.pictures import frame_of
from mazekit.ui.draw.tiles import Fade, link_game_frame
from mazekit.ui.running.source import Source
from mazekit.ui.stepper.grounds import Ground, size_of
from mazekit.ui.stepper.paint.generator_run import generator_run
from mazekit.ui.stepper.paint.source_differences import note_differences
from mazekit.ui.stepper.paint.trace_run import TraceRun
from mazekit.ui.stepper.record.generators import PLAIN_FUNCTION
from mazekit.ui.stepper.record.tracing import Trace
from mazekit.ui.stepper.run import Moment, Run, StepRun, moments_between

Steps = Iterable[object] | Game[Any, Any] | Trace


def runs_of(steps: Steps | Mapping[str, Steps], on: Ground) -> list[Run]:
    titled = steps if isinstance(steps, Mapping) else {"": steps}
    if not 0 < len(titled) <= 2:
        raise refusal("a dict of runs", f"one or two runs by title{PLAIN_FUNCTION}", steps)
    runs = [run_of(each, on, str(title)) for title, each in titled.items()]
    if len(runs) == 2:
        note_differences(*runs)
    for run in runs:  # so that their plots compare, and their boards are level
        run.span = max(each.last for each in runs)
        run.sentence_lines = max(each.sentence_lines for each in runs)
    return runs


def run_of(steps: Steps, on: Ground, title: str) -> Run:
    if isinstance(steps, Trace):
        return TraceRun(steps, on, title)
    log = steps.log if isinstance(steps, Game) else steps
    if isinstance(log, Log):
        size_of(getattr(log.game, "maze", None))
        return replay(log, title)
    return generator_run(log, on, title)


def replay(log: Log, title: str = "") -> StepRun:
    """A game from its start, input by input."""
    inputs = Source(tuple(map(str, log)), is_python=False)
    first = frame_of(log.game.restarted())

    def frames() -> Iterator[tuple[Frame, Moment]]:
        yield first, Moment("The game begins", source=inputs)
        for i, game in enumerate(log.game.replay()):
            frame, amount = frame_of(game), getattr(game, "steps", 0)
            if isinstance(game, LinkGame):
                amount = game.score
                if game.last_match:
                    frame = link_game_frame(game, [Fade(*game.last_match)])
            yield frame, Moment(log[i].outcome, source=inputs._replace(lit=i + 1), amount=amount)

    plotted = "score" if isinstance(log.game, LinkGame) else "steps"
    return StepRun(first, moments_between(first, frames()), plotted, title)
