"""One breadth-first search, with its distances stored in each of the usual ways."""

from collections import deque

import numpy as np

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def with_lists(grid):
    distance = [[-1] * len(grid[0]) for _ in grid]
    distance[1][1] = 0
    frontier = deque([(1, 1)])
    while frontier:
        row, col = frontier.popleft()
        for d_row, d_col in MOVES:
            r, c = row + d_row, col + d_col
            if grid[r][c] != "#" and distance[r][c] < 0:
                distance[r][c] = distance[row][col] + 1
                frontier.append((r, c))
    return distance


def with_dicts(grid):
    distance = {(1, 1): 0}
    frontier = deque([(1, 1)])
    while frontier:
        row, col = frontier.popleft()
        for d_row, d_col in MOVES:
            cell = row + d_row, col + d_col
            if grid[cell] != "#" and cell not in distance:
                distance[cell] = distance[row, col] + 1
                frontier.append(cell)
    return distance


def with_arrays(grid):
    distance = np.full(grid.shape, -1)
    distance[1, 1] = 0
    frontier = deque([(1, 1)])
    while frontier:
        row, col = frontier.popleft()
        for d_row, d_col in MOVES:
            r, c = row + d_row, col + d_col
            if grid[r, c] != "#" and distance[r, c] < 0:
                distance[r, c] = distance[row, col] + 1
                frontier.append((r, c))
    return distance


class Square:
    def __init__(self, symbol):
        self.is_wall = symbol == "#"
        self.distance = None


def with_objects(grid):
    grid[1][1].distance = 0
    frontier = deque([(1, 1)])
    while frontier:
        row, col = frontier.popleft()
        for d_row, d_col in MOVES:
            square = grid[row + d_row][col + d_col]
            if not square.is_wall and square.distance is None:
                square.distance = grid[row][col].distance + 1
                frontier.append((row + d_row, col + d_col))
    return grid


#: Each search, and what makes its grid from the lines of a maze.
SEARCHES = {
    "lists of lists": (with_lists, lambda lines: [list(line) for line in lines]),
    "dicts": (
        with_dicts,
        lambda lines: {(r, c): s for r, line in enumerate(lines) for c, s in enumerate(line)},
    ),
    "NumPy arrays": (with_arrays, lambda lines: np.array([list(line) for line in lines])),
    "objects": (with_objects, lambda lines: [[Square(s) for s in line] for line in lines]),
}
