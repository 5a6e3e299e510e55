"""Frames for worksheets: black lines on white, with room to draw in."""

from functools import cache
from itertools import product

from mazekit.base.cells import DIRECTIONS, beside
from mazekit.base.symbols import DOORS, FLOOR, WALL
from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.lines import piece
from mazekit.ui.draw.palette import WHITE
from mazekit.ui.draw.shapes import Disc, Look, Rect, Text, arrow, card

BLACK = "#000000"
BLANK: Look = (Rect(WHITE),)


def low_ink_frame(thing: Maze | Board) -> Frame:
    return maze_outline(thing) if isinstance(thing, Maze) else board_outline(thing)


def maze_outline(maze: Maze) -> Frame:
    """Each wall is a thin line that joins the walls beside it."""
    walls, looks = set(maze.find(WALL)), {}
    for cell in product(range(maze.rows), range(maze.cols)):
        if cell in walls:
            ways = tuple(way for way in DIRECTIONS if beside(cell, way) in walls)
            looks[cell] = outlined_wall(ways)
        elif (symbol := maze[cell]) in DOORS:
            looks[cell] = (*BLANK, arrow(BLACK, DOORS[symbol], 0.25, 0.5, 0.25))
        elif symbol != FLOOR:
            looks[cell] = letter(symbol)
    looks |= {maze.start: letter("S"), maze.exit: letter("E")}
    return Frame.filled(maze.rows, maze.cols, BLANK).replaced(looks)


@cache
def outlined_wall(ways: tuple[str, ...]) -> Look:
    return BLANK + piece(ways, BLACK, 0.06)


def board_outline(board: Board) -> Frame:
    """A letter in a box for each tile, and a dot for each blank."""
    box = *BLANK, card(BLACK, 0.06, 0.13), card(WHITE, 0.085, 0.11)
    tiles = {cell: (*box, Text(BLACK, board[cell], 0.55)) for cell in board.tiles}
    dots = Frame.filled(board.rows + 2, board.cols + 2, (*BLANK, Disc(BLACK, 0.03)))
    return dots._replace(ring=1).replaced(tiles)


def letter(symbol: str) -> Look:
    return *BLANK, Text(BLACK, symbol, 0.85)
