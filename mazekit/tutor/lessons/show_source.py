"""The package's own algorithms, shown in a lesson as they are now, so they cannot go stale."""

import inspect
import textwrap
from collections.abc import Callable

from IPython.display import Markdown

from mazekit.base.errors import require_choice
from mazekit.link import dealing, judge, moves, solver
from mazekit.maze import backtracker, breadth_first, flat, other_generators, other_searches

#: Lessons and students' notebooks use these names, so they stay even if a function is renamed.
SOURCES: dict[str, Callable[..., object]] = {
    "recursive": backtracker.carve_recursively,
    "backtracker": backtracker.carve_with_stack,
    "prim": other_generators.prim,
    "kruskal": other_generators.kruskal,
    "wilson": other_generators.wilson,
    "bfs": breadth_first.breadth_first,
    "dfs": other_searches.depth_first,
    "astar": other_searches.a_star,
    "wall_follower": other_searches.wall_follower,
    "judge": judge.search_links,
    "moves": moves.in_reach,
    "deal": dealing.clearing_order,
    "solver": solver.clear,
    "flat_backtracker": flat.carve_flat,
    "flat_bfs": flat.search_flat,
}


def show_source(name: str) -> Markdown:
    """The source of one of mazekit's algorithms, such as "bfs"."""
    source = textwrap.dedent(inspect.getsource(SOURCES[require_choice(name, "name", SOURCES)]))
    return Markdown(f"```python\n{source}```")
