"""Frames for mazes, the maze game and the editor."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from mazekit.base.cells import Cell, Route
from mazekit.base.symbols import DOORS, FLOOR, PORTALS, TRAP, WALL, rows_of
from mazekit.games.drafts import Draft
from mazekit.games.maze_game import MazeGame
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.lines import with_line
from mazekit.ui.draw.palette import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    INK,
    NIGHT,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    SAND,
    WHITE,
    mix,
)
from mazekit.ui.draw.shapes import Disc, Look, Polygon, Rect, Text, arrow, outline, star

FLAG = (
    Rect(WHITE, 0.28, 0.18, 0.37, 0.84),
    Polygon(WHITE, ((0.37, 0.18), (0.8, 0.37), (0.37, 0.56))),
)
EXIT: Look = (Rect(GREEN), Rect(GREEN), *FLAG)  # the second square covers any line
START: Look = (Rect(mix(BLUE, PAPER, 0.7)), Disc(BLUE, 0.2))
TRAIL: Look = (Rect(mix(BLUE, PAPER, 0.7)),)
PLAYER: Look = (Disc(WHITE, 0.45), Disc(ORANGE, 0.38))
CLOSED_ROOM: Look = (Rect(mix(INK, PAPER, 0.1)),)
UNSEEN: Look = (Rect(NIGHT),)
PAUSE_BAR: Look = (Rect(GREY),)
STRANDED = Rect(mix(RED, PAPER, 0.65))
SQUARED: Look = (Rect(mix(PAPER, SAND, 0.45)),)  # every second floor cell, to show the grid
LOOKS: dict[str, Look] = {
    WALL: (Rect(INK),),
    FLOOR: (Rect(PAPER),),
    TRAP: (Rect(PAPER), star(RED, 8, 0.44, 0.22)),
    **{door: (Rect(GOLD), arrow(INK, way, 0.32, 0.6, 0.32)) for door, way in DOORS.items()},
    **{digit: (Rect(PAPER), Disc(PURPLE, 0.46), Text(WHITE, digit, 0.68)) for digit in PORTALS},
}


@lru_cache(maxsize=8)
def maze_frame(maze: Maze, hide_traps: bool = False) -> Frame:
    """The maze with its start and its exit."""
    cells = maze.cells.replace(TRAP, FLOOR) if hide_traps else maze.cells
    rows = rows_of(cells, maze.cols)
    frame = Frame(tuple(tuple(map(LOOKS.__getitem__, row)) for row in rows))
    return frame.replaced({maze.start: START, maze.exit: EXIT})


def uncarved(rows: int, cols: int) -> Frame:
    """Solid wall, in which the rooms can just be made out."""
    rooms = product(range(1, rows - 1, 2), range(1, cols - 1, 2))
    return Frame.filled(rows, cols, LOOKS[WALL]).replaced(dict.fromkeys(rooms, CLOSED_ROOM))


def draft_frame(draft: Draft, path: Route, stranded: Iterable[Cell], cursor: Cell | None) -> Frame:
    """A maze in the editor, on squared paper."""
    frame = maze_frame(draft.maze)
    squares = [cell for cell in draft.maze.find(FLOOR) if sum(cell) % 2]
    frame = frame.replaced({cell: (STRANDED, *frame.look(cell)[1:]) for cell in stranded})
    frame = frame.replaced({cell: SQUARED for cell in squares if frame.look(cell) is LOOKS[FLOOR]})
    frame = with_line(frame, path)
    if draft.lone_portal:
        frame = frame.replaced({draft.lone_portal: LOOKS[draft.free_digit or "0"]})
    return frame.overlaid({cursor: outline(ORANGE, 0.12)}) if cursor else frame


def maze_game_frame(game: MazeGame) -> Frame:
    """All that the player may see."""
    maze = game.maze
    if is_curtained(game):
        return curtain(maze.rows, maze.cols)
    over = game.won or game.lost
    frame = maze_frame(maze, hide_traps=not over)
    trail = {cell: TRAIL for cell in game.trail if frame.look(cell) is LOOKS[FLOOR]}
    frame = frame.replaced(trail | dict.fromkeys(game.sprung_traps, LOOKS[TRAP]))
    if game.hinted_path:
        frame = with_line(frame, [game.position, *game.hinted_path], GOLD)
    tiny = max(maze.rows, maze.cols) > 61  # a disc would be lost in so small a cell
    under = frame.look(game.position)[:1]
    frame = frame.replaced({game.position: (Rect(ORANGE),) if tiny else under + PLAYER})
    if game.rules.sight is None or over:
        return frame
    return within_sight(frame, game.position, game.rules.sight)


def players_view(game: MazeGame) -> tuple[Frame, Cell]:
    """The frame to play on, and the cell at its top left. In fog, it follows the player."""
    frame, sight = maze_game_frame(game), game.rules.sight
    if sight is None or game.won or game.lost or 2 * sight + 3 > max(frame.rows, frame.cols):
        return frame, (0, 0)
    side = 2 * sight + 3  # all that is in sight, and a border of darkness
    top, left = game.position[0] - sight - 1, game.position[1] - sight - 1
    if is_curtained(game):
        return curtain(side, side), (top, left)
    seen = {}
    for row, col in product(range(side), repeat=2):
        if frame.has((top + row, left + col)):
            seen[row, col] = frame.look((top + row, left + col))
    return Frame.filled(side, side, UNSEEN).replaced(seen), (top, left)


def is_curtained(game: MazeGame) -> bool:
    """Against the clock, a pause must not give time to study the maze."""
    return game.paused and game.rules.time_limit is not None


def within_sight(frame: Frame, eye: Cell, sight: int) -> Frame:
    rows = range(max(eye[0] - sight, 0), min(eye[0] + sight + 1, frame.rows))
    cols = range(max(eye[1] - sight, 0), min(eye[1] + sight + 1, frame.cols))
    seen = {cell: frame.look(cell) for cell in product(rows, cols)}
    return Frame.filled(frame.rows, frame.cols, UNSEEN).replaced(seen)


def curtain(rows: int, cols: int) -> Frame:
    """A pause sign on darkness."""
    tall = range(max(rows // 2 - 2, 0), min(rows // 2 + 3, rows))
    bars = product(tall, {max(cols // 2 - 1, 0), min(cols // 2 + 1, cols - 1)})
    return Frame.filled(rows, cols, UNSEEN).replaced(dict.fromkeys(bars, PAUSE_BAR))
