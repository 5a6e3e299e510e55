"""What a run is drawn on: a maze, a board, or a bare grid of some size."""

from collections.abc import Iterable

from mazekit.base.cells import Cell
from mazekit.base.errors import MazekitError, refusal, require_int
from mazekit.base.steps import Backtrack, Carve, Found, Step, Visit, Wander
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import MAX_SIZE, Frame
from mazekit.ui.draw.mazes import uncarved
from mazekit.ui.draw.pictures import frame_of
from mazekit.ui.draw.tiles import chequered

Ground = Maze | Board | tuple[int, int] | None


def size_of(on: Ground) -> tuple[int, int]:
    if on is None:
        return MAX_SIZE, MAX_SIZE
    size = (on.rows, on.cols) if isinstance(on, Maze | Board) else on
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise refusal("on", "a Maze, a Board or (rows, cols)", on)
    rows, cols = (require_int(side, "each side in the stepper", 1, MAX_SIZE) for side in size)
    return rows, cols


def first_board_in(values: Iterable[object]) -> Maze | Board | None:
    return next((value for value in values if isinstance(value, Maze | Board)), None)


def frame_for(on: Maze | Board) -> Frame:
    return chequered(on) if isinstance(on, Board) else frame_of(on)


def ground_frame(on: Ground, steps: list[Step]) -> Frame:
    """What the steps start from. Carving starts from solid wall."""
    carving = not steps or isinstance(steps[0], Carve | Wander)
    if isinstance(on, Board) or (isinstance(on, Maze) and not (steps and carving)):
        return frame_for(on)
    if on is not None:
        return uncarved(*size_of(on))
    if not carving:
        raise MazekitError(
            "these steps need something to stand on; pass on=maze or on=board, "
            "or step through trace(function, *args), which needs no board"
        )
    cells = [(3, 3), *(cell for step in steps for cell in cells_in_step(step))]
    rows, cols = (max(numbers) + 2 for numbers in zip(*cells, strict=True))
    return uncarved(*size_of((rows, cols)))


def cells_in_step(step: Step) -> list[Cell]:
    match step:
        case Found(path):
            return path
        case Carve(cell, other) | Backtrack(cell, other) | Visit(cell, other) if other:
            return [cell, other]
    return [step.cell]
