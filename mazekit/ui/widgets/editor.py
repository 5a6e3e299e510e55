"""The maze editor."""

from functools import partial
from pathlib import Path

import ipywidgets as w

from mazekit.base.cells import Cell, beside, heading
from mazekit.base.errors import MazekitError, require_type
from mazekit.base.files import FilePath
from mazekit.games.drafts import BRUSHES, PLAIN, maze_in
from mazekit.games.drawing_file import DrawingFile, read_drawing
from mazekit.games.drawing_history import DrawingHistory
from mazekit.games.maze_game import MazeGame
from mazekit.maze.model import Maze
from mazekit.maze.queries import shortest_path, stranded_cells
from mazekit.ui.draw.mazes import draft_frame
from mazekit.ui.draw.pictures import Picture, show, summary
from mazekit.ui.widgets.base_widget import Action, help_text, row, styled
from mazekit.ui.widgets.board_layout import (
    BOARD_BOX,
    DIRECTION_KEYS,
    ConsoleWidget,
    grid,
    set_visible,
)
from mazekit.ui.widgets.browser_bridge import Event
from mazekit.ui.widgets.maze_widget import MazeWidget, require_small
from mazekit.ui.widgets.painter import Painter
from mazekit.ui.widgets.running_cell import next_place

HELP = (
    "Click the picture to begin. Then click or drag to paint, or use the arrows and Space. "
    "Paint a door again to turn it. A portal takes two clicks."
)
EMPTY_ROOM = "\n".join(
    ["#" * 15, "#S" + "." * 12 + "#", *["#" + "." * 13 + "#"] * 7, "#" + "." * 12 + "E#", "#" * 15]
)


def edit_maze(maze: Maze | None = None, *, file: FilePath | None = None) -> "Editor":
    """An editor for a maze; or else for the drawing that it kept before, or an empty room.

    Every stroke is kept in the file, which by default is this cell's own, in drawings/.
    The editor's `maze` is the maze as painted so far.
    """
    drawing = DrawingFile.for_place(*next_place()) if file is None else DrawingFile(file)
    kept = drawing.read()
    if maze is None:
        maze = kept or Maze.from_text(EMPTY_ROOM)
    require_small(require_type(maze, "maze", Maze))
    return Editor(maze, drawing, kept)


class Playtest(MazeWidget):
    """The board on which a drawing is tried out. It leads back to the editor."""

    def __init__(self, maze: Maze, go_back: Action) -> None:
        self._go_back = go_back
        super().__init__(MazeGame(maze))
        if shortest_path(maze):
            self._tell("Your maze is ready. Steer the orange dot to the green flag.")
        else:
            self._tell(
                "This maze cannot be won, as it has no way out. Press E to change it.", "bad"
            )
        self._bridge.take_focus()

    def _main_controls(self) -> list[w.Widget]:
        back = styled(self._button("Back to the editor", self._go_back, "e"), "primary")
        return [*super()._main_controls(), back]


class Editor(ConsoleWidget):
    def __init__(self, maze: Maze, file: DrawingFile, kept: Maze | None) -> None:
        super().__init__("Maze editor", drags=True)
        self._file = file
        self._history = DrawingHistory(maze, file)
        self._is_in_stroke = False  # has anything been painted since the pointer went down?
        self._last: Cell | None = None
        self._cursor: Cell | None = None
        self._typing_mistake = ""  # what is wrong with the map in the text box
        has_earlier = kept not in (None, maze) or (kept is None and file.under_other_names())
        self._offer = "Your earlier drawing is kept: O opens it." if has_earlier else ""
        self._painter = Painter(self._bridge, *BOARD_BOX)
        self._keys |= {key: partial(self._steer, way) for key, way in DIRECTION_KEYS.items()}
        self._keys |= dict.fromkeys((" ", "Enter"), self._dab)
        self._easel = self._console(self._main_controls(), self._drawer_controls())
        self._trial = w.VBox()
        self._lay_out(self._easel, self._trial)
        self._choose("wall")
        self._refresh()

    def _main_controls(self) -> list[w.Widget]:
        self._brushes = {}
        for number, brush in enumerate(BRUSHES, start=1):
            button = self._button(brush.title(), partial(self._choose, brush), str(number))
            self._brushes[brush] = styled(button, "brush", f"brush-{brush}")
        return [
            grid(*self._brushes.values()),
            grid(
                styled(self._button("Play it", self._play, "p"), "primary"),
                self._more,
                self._button("Undo", self._undo, "u"),
                self._button("Redo", self._redo, "y"),
            ),
            self._button("Open a saved drawing", self._open_latest, "o"),
            help_text(HELP),
        ]

    def _drawer_controls(self) -> list[w.Widget]:
        self._text = w.Textarea(description="Text", rows=6, continuous_update=False)
        self._drawings = w.Dropdown()
        self._on_change(self._text, self._type)
        self._on_change(self._drawings, self._open_drawing)
        files = w.VBox([self._drawings, help_text(f"Every stroke is kept in {self._file.name}")])
        return [row(self._text, styled(files, "files"))]

    @property
    def maze(self) -> Maze:
        """The maze as painted so far. A portal counts once it has both ends."""
        return self._history.draft.maze

    # Painting.

    def _choose(self, brush: str) -> None:
        self._brush = brush
        for name, button in self._brushes.items():
            (button.add_class if name == brush else button.remove_class)("mk-chosen")

    def _handle(self, event: Event) -> None:
        match event["type"]:
            case "press" if not event["waking"]:
                self._is_in_stroke, self._last, self._cursor = False, None, None
                self._stroke(self._painter.cell_at(event["x"], event["y"]))
            case "drag" if self._brush in PLAIN:
                self._stroke(self._painter.cell_at(event["x"], event["y"]))
            case "release":
                self._keep()
        super()._handle(event)

    def _stroke(self, cell: Cell | None) -> None:
        """Paint up to a cell, leaving no gap if the pointer was fast. A stroke is one undo."""
        self._require_sound_text()
        if cell is None or cell == self._last:
            return
        draft, here = self._history.draft, self._last
        while here != cell:
            here = beside(here, heading(here, cell)) if here else cell
            draft = draft.painted(here, self._brush)
        self._last = cell
        if draft != self._history.draft:
            self._history.paint(draft, continues_stroke=self._is_in_stroke)
            self._is_in_stroke = True
        self._refresh()

    def _steer(self, direction: str) -> None:
        row, col = beside(self._cursor, direction) if self._cursor else self.maze.start
        if 0 <= row < self.maze.rows and 0 <= col < self.maze.cols:
            self._cursor = row, col
        self._refresh()

    def _dab(self) -> None:
        self._is_in_stroke, self._last = False, None
        self._cursor = self._cursor or self.maze.start
        self._stroke(self._cursor)
        self._keep()

    def _undo(self) -> None:
        if self._typing_mistake:
            self._typing_mistake = ""
        else:
            self._history.undo()
        self._show_and_keep()

    def _redo(self) -> None:
        self._require_sound_text()
        self._history.redo()
        self._show_and_keep()

    def _show_and_keep(self) -> None:
        self._is_in_stroke, self._cursor = False, None
        self._refresh()
        self._keep()

    # Text and files.

    def _type(self, text: str) -> None:
        try:
            require_small(maze := maze_in(text))
        except MazekitError as error:
            self._typing_mistake = f"The typed map: {error}. Fix it, or discard it with Undo (U)."
            self._refresh()
        else:
            self._typing_mistake = ""
            self._take(maze)

    def _require_sound_text(self) -> None:
        """All actions wait while a typed map has a mistake, so that none can erase it."""
        if self._typing_mistake:
            self._open_drawer()
            raise MazekitError(self._typing_mistake)

    def _take(self, maze: Maze) -> None:
        self._history.open(maze)
        self._show_and_keep()

    def _keep(self) -> None:
        try:
            has_changed = self._history.keep()
        except (MazekitError, OSError) as error:
            raise MazekitError(f"Not kept, so copy its text from under More: {error}") from None
        if has_changed:
            self._offer = ""
            self._list_drawings()
            self._refresh()

    def _open_latest(self) -> None:
        """Open the latest saved drawing that is not the displayed one."""
        if not (path := self._file.another_than(self.maze)):
            raise MazekitError("there is no other drawing to open")
        self._open_drawing(path)

    def _open_drawing(self, path: Path | None) -> None:
        if path:  # the list's heading has none
            self._list_drawings()
            self._require_sound_text()
            require_small(maze := read_drawing(path))
            self._take(maze)

    def _open_drawer(self) -> None:
        self._list_drawings()
        super()._open_drawer()

    def _list_drawings(self) -> None:
        choices = [(path.name, path) for path in self._file.drawings()]
        self._drawings.options = [(f"Kept drawings ({len(choices)})", None), *choices]
        self._drawings.index = 0

    # Trying it out.

    def _play(self) -> None:
        self._require_sound_text()
        self._show_trial(Playtest(self.maze, self._edit))

    def _edit(self) -> None:
        self._show_trial()
        self._bridge.take_focus()

    def _show_trial(self, *trial: Playtest) -> None:
        """Put a trial in the editor's place, or with none bring the editor back."""
        old, self._trial.children = self._trial.children, trial
        set_visible(self._easel, not trial)
        for widget in old:
            widget.close()

    # Showing.

    def _refresh(self, whole: bool = False) -> None:
        draft = self._history.draft
        path = shortest_path(draft.maze) or []
        stranded = stranded_cells(draft.maze) if path else set()
        self._painter.paint(draft_frame(draft, path, stranded, self._cursor), whole=whole)
        if self._typing_mistake:
            self._tell(self._typing_mistake, "bad")
            return
        self._text.value = draft.maze.to_text()
        news, tone = f"The shortest path takes {len(path) - 1} steps.", ""
        if draft.lone_portal:
            news, tone = "Now paint the other end of the portal.", "warn"
        elif not path:
            news, tone = "There is no path from the start to the exit.", "bad"
        elif stranded:
            news, tone = f"{news} But from the red cells there is no way out.", "warn"
        if self._offer:
            news, tone = f"{self._offer} {news}", "warn"
        self._tell(news, tone)

    def _redraw(self) -> None:
        self._refresh(whole=True)

    def _still(self) -> Picture:
        return show(self.maze, shortest_path(self.maze))

    def _describe(self) -> str:
        return f"A maze editor\n{summary(self.maze.to_text())}"
