"""The editor's model: the states of a drawing, with undo and redo, kept in a file."""

from typing import NamedTuple

from mazekit.games.drafts import Draft
from mazekit.games.drawing_file import DrawingFile
from mazekit.maze.model import Maze


class State(NamedTuple):
    draft: Draft
    drawing: int  # a stroke continues a drawing, and a maze that is opened starts another


class DrawingHistory:
    """Only a later or earlier stroke of the same drawing ever replaces what is in the file.

    Before anything else is written there, the file's contents are copied to another name.
    """

    def __init__(self, maze: Maze, file: DrawingFile) -> None:
        self.file = file
        self._past = [State(Draft(maze), drawing=0)]
        self._undone: list[State] = []
        self._drawings_opened = 0
        self._last_kept = self._past[0]  # nothing is written until the maze differs from this

    @property
    def draft(self) -> Draft:
        return self._past[-1].draft

    def paint(self, draft: Draft, continues_stroke: bool) -> None:
        """Move on to a changed draft. A whole stroke is one step for undo."""
        drawing = self._past[-1].drawing
        if continues_stroke:
            self._past.pop()
        self._add(State(draft, drawing))

    def open(self, maze: Maze) -> None:
        if maze != self.draft.maze:
            self._drawings_opened += 1
            self._add(State(Draft(maze), self._drawings_opened))

    def _add(self, state: State) -> None:
        self._past.append(state)
        self._undone.clear()

    def undo(self) -> None:
        if len(self._past) > 1:
            self._undone.append(self._past.pop())

    def redo(self) -> None:
        if self._undone:
            self._past.append(self._undone.pop())

    def keep(self) -> bool:
        """Write the maze to the file if it has changed, and return whether it had."""
        now, before = self._past[-1], self._last_kept
        if now.draft.maze == before.draft.maze:
            return False
        is_same_drawing = now.drawing == before.drawing
        self.file.write(now.draft.maze, changed_from=before.draft.maze if is_same_drawing else None)
        self._last_kept = now
        return True
