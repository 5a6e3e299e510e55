"""A maze that is being drawn, stroke by stroke."""

from dataclasses import replace
from typing import NamedTuple

from mazekit.base.cells import Cell
from mazekit.base.errors import MazekitError
from mazekit.base.symbols import FLOOR, TRAP, WALL
from mazekit.maps.exact import parse_maze
from mazekit.maze.model import Maze

BRUSHES = ("wall", "floor", "start", "exit", "trap", "portal", "door")
PLAIN = {"wall": WALL, "floor": FLOOR, "trap": TRAP}
NEXT_DOOR = {">": "v", "v": "<", "<": "^"}


def maze_in(text: str) -> Maze:
    """The maze in pasted text. Our own format comes first, even if it also looks like a table."""
    lines = [line.strip() for line in text.strip().splitlines()]
    try:
        return Maze(*parse_maze("\n".join(lines)))
    except MazekitError:
        return Maze.from_text(text)


class Draft(NamedTuple):
    """A whole maze, and perhaps one end of a portal that waits for its partner."""

    maze: Maze
    lone_portal: Cell | None = None

    @property
    def free_digit(self) -> str | None:
        return next((digit for digit in "1234567890" if digit not in self.maze.cells), None)

    def painted(self, cell: Cell, brush: str) -> "Draft":
        """The draft after one dab of a brush. The start and exit can only be moved."""
        maze, lone = self
        if cell in (maze.start, maze.exit) or (brush == "portal" and not self.free_digit):
            return self
        symbols = {cell: PLAIN.get(brush, FLOOR)}
        if cell in maze.portals:
            symbols[maze.portals[cell]] = FLOOR  # a portal goes with both its ends
        if brush == "door":
            symbols[cell] = NEXT_DOOR.get(maze[cell], ">")
        if brush == "portal" and lone is None:
            return Draft(maze.with_symbols(symbols), cell)
        if brush == "portal" and lone and lone != cell and self.free_digit:
            symbols[lone] = symbols[cell] = self.free_digit
            return Draft(maze.with_symbols(symbols))
        maze = maze.with_symbols(symbols)
        if brush == "start":
            maze = replace(maze, start=cell)
        if brush == "exit":
            maze = replace(maze, exit=cell)
        return Draft(maze, None if lone == cell else lone)
