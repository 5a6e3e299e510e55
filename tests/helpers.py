"""A clock to set by hand, and oracles that share no code with the package."""

from itertools import pairwise, product

import networkx as nx

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
ARROWS = dict(zip("^v<>", STEPS.values(), strict=True))


class Clock:
    def __init__(self, now=100.0):
        self.now = now

    def __call__(self):
        return self.now


def graph_of(maze):
    """The moves of a maze, worked out from its text."""
    lines = maze.to_text().splitlines()
    cells = {(r, c): s for r, line in enumerate(lines) for c, s in enumerate(line) if s != "#"}
    graph = nx.DiGraph()
    graph.add_nodes_from(cells)
    for (r, c), move in product(cells, STEPS.values()):
        ahead = (r + move[0], c + move[1])
        symbol = cells.get(ahead)
        if symbol is None or ARROWS.get(symbol, move) != move:
            continue
        if symbol.isdigit():
            ahead = next(cell for cell in cells if cells[cell] == symbol and cell != ahead)
        graph.add_edge((r, c), maze.start if symbol == "!" else ahead)
    return graph


def best_link(lines, a, b, max_turns=2):
    """(turns, length) of the best line, by walking every line that there is; or None."""
    if a == b or not lines[a[0]][a[1]] == lines[b[0]][b[1]] != ".":
        return None
    rows, cols = len(lines), len(lines[0])

    def free(r, c):
        inside = 0 <= r < rows and 0 <= c < cols
        return lines[r][c] == "." if inside else -1 <= r <= rows and -1 <= c <= cols

    def walks(r, c, moves, turns, length):
        for d_r, d_c in moves:
            n = 1
            while free(*(cell := (r + n * d_r, c + n * d_c))):
                if turns < max_turns:
                    yield from walks(*cell, [(d_c, d_r), (-d_c, -d_r)], turns + 1, length + n)
                n += 1
            if cell == b:
                yield turns, length + n

    return min(walks(*a, STEPS.values(), 0, 0), default=None)


def directions_along(maze, path):
    return [next(way for way in STEPS if maze.step(a, way) == b) for a, b in pairwise(path)]
