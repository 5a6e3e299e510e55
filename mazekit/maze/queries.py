"""Questions about a Maze, each answered by handing its neighbours to a search."""

from collections import defaultdict

from mazekit.base.cells import Cell, Route, apart
from mazekit.base.errors import require_choice, require_type
from mazekit.base.steps import StepsOn, path_found
from mazekit.base.symbols import FLOOR, TRAP
from mazekit.maze.backtracker import rooms_of
from mazekit.maze.breadth_first import Search, breadth_first, distances
from mazekit.maze.flat import search_flat
from mazekit.maze.model import Maze
from mazekit.maze.other_searches import Heuristic, a_star, depth_first, wall_follower


def shortest_path(maze: Maze, start: Cell | None = None, goal: Cell | None = None) -> Route | None:
    """The cells stood on along a shortest way, both ends included, or None if there is none."""
    start, goal = checked_ends(maze, start, goal)
    if maze.is_plain:
        return search_flat(maze.cells, maze.cols, start, goal)
    return path_found(breadth_first(start, maze.neighbours, goal))


def search_steps(
    maze: Maze, start: Cell | None = None, goal: Cell | None = None, *, algorithm: str = "bfs"
) -> Search:
    """The steps of a search: a Visit for each cell looked at, then Found if it gets there."""
    start, goal = checked_ends(maze, start, goal)
    searches = {  # a generator does nothing until it is asked for a step
        "bfs": breadth_first(start, maze.neighbours, goal),
        "dfs": depth_first(start, maze.neighbours, goal),
        "astar": a_star(start, maze.neighbours, goal, heuristic_for(maze, goal)),
        "wall_follower": wall_follower(start, maze.step, goal),
    }
    return StepsOn(maze, searches[require_choice(algorithm, "algorithm", searches)])


def checked_ends(maze: Maze, start: Cell | None, goal: Cell | None) -> tuple[Cell, Cell]:
    """The two ends of a search. They default to the maze's own."""
    require_type(maze, "maze", Maze)
    return (
        maze.start if start is None else maze.open_cell(start, "start"),
        maze.exit if goal is None else maze.open_cell(goal, "goal"),
    )


def heuristic_for(maze: Maze, goal: Cell) -> Heuristic:
    """The steps that would be left if there were no walls."""
    if maze.portals or TRAP in maze.cells:
        return lambda cell: 0  # one jump can cross the whole map
    return lambda cell: apart(cell, goal)


def stranded_cells(maze: Maze) -> set[Cell]:
    """The cells that a player can reach, but from which the exit cannot be reached."""

    def forwards(cell: Cell) -> list[Cell]:
        return [] if cell == maze.exit else maze.neighbours(cell)  # the game ends at the exit

    reached = distances(maze.start, forwards)
    leads_to: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for cell in reached:
        for ahead in forwards(cell):
            leads_to[ahead].append(cell)
    return reached.keys() - distances(maze.exit, lambda cell: leads_to[cell]).keys()


def flaw_in(maze: Maze) -> str | None:
    """Why a maze is not perfect, or None. A perfect maze has one path between any two rooms."""
    reached = distances(maze.start, maze.neighbours)
    if maze.exit not in reached:
        return "the exit cannot be reached"
    if cut_off := rooms_of(maze.rows, maze.cols).union(maze.find(FLOOR)) - reached.keys():
        return f"{min(cut_off)} cannot be reached"
    passages = sum(len(maze.neighbours(cell)) for cell in reached) // 2
    return None if passages == len(reached) - 1 else "it has a loop"
