"""Asking a student's own judge about a pair, and comparing its answer with the real rules."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazekit.base.cells import Cell, through
from mazekit.base.words import counted
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.link.queries import ANY_TURNS, find_link
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.lines import with_line
from mazekit.ui.draw.palette import INK, RED
from mazekit.ui.draw.shapes import Disc, Text, outline
from mazekit.ui.draw.tiles import tile
from mazekit.ui.running.as_code import as_code, own_name, stepping_code
from mazekit.ui.running.counting import with_steps
from mazekit.ui.running.errors import explain
from mazekit.ui.running.limits import guarded

Judge = Callable[[Board, Cell, Cell], object]

SECONDS = 5
MEMORY = 300_000_000  # bytes


class Disagreement(NamedTuple):
    sentence: str
    tiles: dict[Cell, str]
    line: Link | None

    def drawn_on(self, frame: Frame) -> Frame:
        """The pair is shown again, even if the real rules have removed it."""
        frame = frame.replaced({cell: tile(kind) for cell, kind in self.tiles.items()})
        if self.line:
            frame = with_line(frame, through(self.line.corners), RED)
        return frame.overlaid(dict.fromkeys(self.tiles, outline(RED)))


class Opinion(NamedTuple):
    disagreement: Disagreement | None  # None if the judge gave the right answer
    details: str  # any error, what it printed, and the code that steps through a wrong answer


def following_its_name(judge: Judge) -> Callable[[], Judge]:
    """Return a way to get the judge as it is now, because its cell may be run again."""
    names, name = getattr(judge, "__globals__", {}), own_name(judge)
    if names.get(name) is not judge:
        return lambda: judge
    return lambda: names.get(name, judge)


def with_numbered_border(frame: Frame) -> Frame:
    """Number the rows and columns, because the code that steps through a pair names cells."""
    numbers = {(row, -1): row for row in range(frame.rows - 2)}
    numbers |= {(-1, col): col for col in range(frame.cols - 2)}
    looks = {}
    for cell, number in numbers.items():
        ground = frame.look(cell)[0].colour  # a line may pass behind the number
        looks[cell] = (Disc(ground, 0.24), Text(INK, str(number), 0.36))
    return frame.overlaid(looks)


def ask_judge(judge: Judge, board: Board, a: Cell, b: Cell) -> Opinion:
    answers: list[bool] = []

    def ask() -> None:
        answer = judge(board, a, b)
        if isinstance(answer, Iterator):
            raise TypeError("the judge returned a generator; it must return True or False")
        answers.append(bool(answer))

    error, printed = guarded(lambda: with_steps(ask), SECONDS, MEMORY)
    notes = [f"Your judge printed:\n{printed.rstrip()}"] if printed else []
    line = find_link(board, a, b)
    if error:
        sentence = "Your judge failed on this pair. The reason is below the board."
        notes.insert(0, explain(error))
    elif answers[0] == (line is not None):
        return Opinion(None, "".join(notes))
    elif line:
        turns = counted(line.turns, "turn")
        sentence = f"Your judge said no, but it missed the red line, which has {turns}."
    else:
        line = find_link(board, a, b, ANY_TURNS)
        sentence = f"Your judge said yes, but {why_no_link(board, a, b, line)}."
    code = stepping_code(own_name(judge) or "my_judge", f"{as_code(board)}, {a}, {b}")
    notes.append(f"To step through this pair, run this in a new cell:\n{code}")
    return Opinion(Disagreement(sentence, {a: board[a], b: board[b]}, line), "\n\n".join(notes))


def why_no_link(board: Board, a: Cell, b: Cell, detour: Link | None) -> str:
    if board[a] != board[b]:
        return f"{board[a]} and {board[b]} are different kinds"
    if detour:
        return f"even the best line, in red, has {detour.turns} turns"
    return "other tiles block every line between these two"
