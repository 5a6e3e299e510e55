"""A game's log as a run, with one step for each input."""

from collections.abc import Iterator

from mazekit.games.game import Log
from mazekit.games.link_game import LinkGame
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.pictures import frame_of
from mazekit.ui.draw.tiles import Fade, link_game_frame
from mazekit.ui.running.source import Source
from mazekit.ui.stepper.run import Moment, StepRun, moments_between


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
