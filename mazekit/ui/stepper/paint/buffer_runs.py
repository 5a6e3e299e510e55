"""One frame being drawn, command by command, with and without a back buffer."""

from mazekit.base.errors import MazekitError
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.mazes import PLAYER, maze_frame
from mazekit.ui.draw.palette import WHITE
from mazekit.ui.draw.shapes import Rect
from mazekit.ui.running.source import Source
from mazekit.ui.stepper.run import Moment, StepRun, moments_between


def buffer_runs(maze: Maze) -> list[StepRun]:
    """One move drawn three times over: straight to a screen, to a back buffer, and its screen."""
    ahead = next(iter(maze.neighbours(maze.start)), None)
    if ahead is None:
        raise MazekitError("the start is walled in; use a maze in which the player can move")
    ground, blank = maze_frame(maze), Frame.filled(maze.rows, maze.cols, (Rect(WHITE),))
    old, new = ground.overlaid({maze.start: PLAYER}), ground.overlaid({ahead: PLAYER})
    stages = [Frame(ground.looks[:done] + blank.looks[done:]) for done in range(maze.rows + 1)]
    commands = ["clear({})", *(f"draw_row({{}}, {row})" for row in range(maze.rows))]
    commands.append("draw_player({})")

    def run(title: str, lines: list[str], frames: list[Frame], words: list[str]) -> StepRun:
        moments = [Moment(text, source=Source(tuple(lines), lit=i)) for i, text in enumerate(words)]
        changes = moments_between(old, zip(frames, moments, strict=True))
        return StepRun(old, changes, title=title, is_best_halfway=True)

    direct = [command.format("screen") for command in commands]
    hidden = [*(command.format("back") for command in commands), "copy(back, screen)"]
    partial, unseen = (
        ["A partial picture is displayed"] * len(stages),
        ["Unfinished, but hidden"] * len(stages),
    )
    return [
        run(
            "Unbuffered: the screen",
            direct,
            [old, *stages, new],
            ["The old picture", *partial, "The new picture"],
        ),
        run(
            "Buffered: the back buffer",
            hidden,
            [old, *stages, new, new],
            ["The old picture", *unseen, "Finished", "Copied"],
        ),
        run(
            "Buffered: the screen",
            hidden,
            [old] * (len(stages) + 2) + [new],
            ["The complete old picture"] * (len(stages) + 2) + ["The complete new picture"],
        ),
    ]
