"""The package's own algorithms, shown in a lesson as they are now, so they cannot go stale."""

import inspect
import textwrap
from collections.abc import Callable

from IPython.display import Markdown

from mazekit.base.errors import one_of
from mazekit.link import dealing, judge, moves, solver
from mazekit.maze import carving, other_carvers, search, solvers

#: Lessons and students' notebooks use these names, so they stay even if a function is renamed.
SOURCES: dict[str, Callable[..., object]] = {
    "recursive": carving.carve_recursively,
    "backtracker": carving.carve_with_stack,
    "prim": other_carvers.prim,
    "kruskal": other_carvers.kruskal,
    "wilson": other_carvers.wilson,
    "bfs": search.breadth_first,
    "dfs": solvers.depth_first,
    "astar": solvers.a_star,
    "wall_follower": solvers.wall_follower,
    "judge": judge.search_links,
    "moves": moves.in_reach,
    "deal": dealing.clearing_order,
    "solver": solver.solve_board,
}


def show_source(name: str) -> Markdown:
    """The source of one of mazekit's algorithms, such as "bfs"."""
    source = textwrap.dedent(inspect.getsource(SOURCES[one_of(name, "name", SOURCES)]))
    return Markdown(f"```python\n{source}```")
