"""A second opinion on each exercise, which shares no code with the checker.

ORACLES[id](answer, *case) calls an answer on a case, and says whether it did what the task asks.
For most exercises, `gives(function)` or `gives_in_any_order(function)` makes one.
"""

from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import combinations, groupby, permutations, product
from unittest.mock import Mock, call

import networkx as nx
import numpy as np

from tests.helpers import best_link, graph_of
from tests.tutor import answers

graph = cache(graph_of)


def copies(case):
    return [deepcopy(value) if isinstance(value, list | dict | set) else value for value in case]


def gives(right):
    return lambda answer, *case: answer(*copies(case)) == right(*case)


def gives_in_any_order(right):
    return lambda answer, *case: Counter(answer(*copies(case))) == Counter(list(right(*case)))


def is_fair(answer, items, k):
    """Deal once for each row of tickets. A limit gets an even draw if it divides their number."""
    hands, fair = Counter(), Counter(permutations(items, k))
    for tickets in product(range(max(len(items) * (len(items) - 1), 1)), repeat=k):
        draws = iter(tickets)
        hands[tuple(answer(list(items), k, lambda limit, draws=draws: next(draws) % limit))] += 1
    return all(hands[hand] * fair.total() == fair[hand] * hands.total() for hand in fair | hands)


@cache
def room_grid(rows, cols):
    grid = nx.grid_2d_graph(rows // 2, cols // 2)
    return nx.relabel_nodes(grid, lambda at: (2 * at[0] + 1, 2 * at[1] + 1))


def is_depth_first(steps, rows, cols, start, must_turn=False):
    """Each room comes from the newest one that has an unvisited neighbour."""
    grid, came_from = room_grid(rows, cols), {}
    for step in steps:
        if type(step).__name__ == "Backtrack":
            continue
        alive = [room for room in came_from if set(grid[room]) - came_from.keys()]
        if not came_from:
            legal = (step.cell, step.came_from) == (start, None)
        else:
            room, before = alive[-1], came_from[alive[-1]]
            ways = set(grid[room]) - came_from.keys()
            if must_turn and before and len(ways) > 1:
                ways.discard((2 * room[0] - before[0], 2 * room[1] - before[1]))
            legal = step.came_from == room and step.cell in ways
        if not legal:
            return False
        came_from[step.cell] = step.came_from
    return came_from.keys() == set(grid)


def is_binary_tree(answer, rows, cols, seed):
    steps, grid = list(answer(rows, cols, seed)), room_grid(rows, cols)
    return sorted(step.cell for step in steps) == sorted(grid) and all(
        step.came_from in ([room for room in grid[step.cell] if room < step.cell] or [None])
        for step in steps
    )


def is_downhill(answer, maze, distance, cell):
    path = answer(maze, dict(distance), cell)
    shortest = nx.shortest_path_length(graph(maze), cell, maze.start)
    ends = (path[0], path[-1], len(path)) == (cell, maze.start, shortest + 1)
    return ends and nx.is_path(graph(maze), path)


def shortest_paths(maze):
    if not nx.has_path(graph(maze), maze.start, maze.exit):
        return 0
    return sum(1 for _ in nx.all_shortest_paths(graph(maze), maze.start, maze.exit))


@cache
def most_pairs(lines):
    tiles = [(r, c) for r, line in enumerate(lines) for c, kind in enumerate(line) if kind != "."]
    best = 0
    for pair in combinations(tiles, 2):
        if best_link(lines, *pair):
            rest = [list(line) for line in lines]
            for r, c in pair:
                rest[r][c] = "."
            best = max(best, 1 + most_pairs(tuple(map("".join, rest))))
    return best


def changed_cells(old, new):
    unequal = np.array(list(map(list, old))) != np.array(list(map(list, new)))
    return map(tuple, np.argwhere(unequal).tolist())


def by_picture(commands):
    """The commands between the swaps, whose order does not matter."""
    return [
        len(list(group)) if is_swap else sorted(map(tuple, group))
        for is_swap, group in groupby(commands, lambda command: command == "swap")
    ]


def after_click(board, selected, cell):
    lines = str(board).split()
    if cell is None or cell == selected or lines[cell[0]][cell[1]] == ".":
        return None, None
    return (
        (None, (selected, cell)) if selected and best_link(lines, selected, cell) else (cell, None)
    )


def hit(*click):
    cell = answers.pixel_to_cell(*click)
    return cell and tuple(cell)


def is_carved_depth_first(answer, rows, cols, seed):
    """Its passages span the rooms, and each wall that is left parts a room from an ancestor."""
    cells, grid = answer(rows, cols, seed), room_grid(rows, cols)
    opened = {(r, c) for r, line in enumerate(cells) for c, s in enumerate(line) if s == "."}
    doors = {((a[0] + b[0]) // 2, (a[1] + b[1]) // 2): (a, b) for a, b in grid.edges}
    tree = nx.Graph([doors[cell] for cell in opened & doors.keys()])
    if [len(line) for line in cells] != [cols] * rows or opened - doors.keys() != set(grid):
        return False
    if set(tree) != set(grid) or not nx.is_tree(tree):
        return False
    way = nx.single_source_shortest_path(tree, (1, 1))
    return all(a in way[b] or b in way[a] for a, b in grid.edges)


class Sheet:
    """A canvas with just the two commands that the lesson's solution uses."""

    def __init__(self, rows, cols, walls, size):
        cells = [[(r, c) in walls for c in range(cols)] for r in range(rows)]
        self.dark = np.kron(cells, np.ones((size, size), dtype=bool))
        self.height, self.width = self.dark.shape
        self.fill_style, self.seen = "black", {self.dark.tobytes()}

    def fill_rect(self, x, y, width, height):
        ys, xs = np.indices(self.dark.shape)
        inside = (x <= xs) & (xs < x + width) & (y <= ys) & (ys < y + height)
        self.dark = np.where(inside, self.fill_style == "black", self.dark)
        self.seen.add(self.dark.tobytes())

    def draw_image(self, other, x, y):
        self.dark = other.dark if x == y == 0 else ~self.dark
        self.seen.add(self.dark.tobytes())


def shows_only_whole_frames(answer, rows, cols, old, walls, size):
    screen, back, new = (Sheet(rows, cols, cells, size) for cells in (old, old, walls))
    frames = screen.seen | new.seen
    answer(screen, back, list(walls), size)
    return screen.seen == frames and (screen.dark == new.dark).all()


def draws_the_frame(answer, rows, cols, old, walls, size):
    canvas = Sheet(rows, cols, old, size)
    answer(canvas, list(walls), size)
    return (canvas.dark == Sheet(rows, cols, walls, size).dark).all()


def tells_the_time(answer, times):
    """The lesson's solution uses one repeating timer."""
    screen, now = Mock(), Mock(return_value=times[0])
    answer(screen, now)
    seconds, tick = screen.every.call_args.args
    shown = [screen.say.call_args.args[0]]
    for now.return_value in times[1:]:
        tick()
        shown.append(screen.say.call_args.args[0])
    return 0 < seconds <= 1 and shown == [(time - times[0]) // 1 for time in times]


def grid_graph(grid):
    graph = nx.grid_2d_graph(len(grid), len(grid[0]))
    return graph.subgraph(cell for cell in graph if grid[cell[0]][cell[1]] == ".")


def handles_the_key(answer, game, key):
    after = deepcopy(game)
    answer(after, key)
    row, col = game["player"]
    ahead = {"ArrowUp": (row - 1, col), "ArrowDown": (row + 1, col)}
    ahead |= {"ArrowLeft": (row, col - 1), "ArrowRight": (row, col + 1)}
    if ahead.get(key) in grid_graph(game["grid"]):
        return after == game | {"player": ahead[key], "steps": game["steps"] + 1}
    return after == game


def draws_the_game(answer, game, size):
    """The lesson's painters use one kind of command for each part, or several circles."""
    both = Mock()
    both.back.width, both.back.height = len(game["grid"][0]) * size, len(game["grid"]) * size
    answer(both.screen, both.back, deepcopy(game), size)
    first, *middle, last = both.mock_calls
    painted = Counter()
    for name, values, _ in middle:
        x, y = values[0][0] if name.endswith("polygon") else values[:2]
        painted[name, (int(y // size), int(x // size))] += 1
    floor = grid_graph(game["grid"])
    walls = set(product(range(len(game["grid"])), range(len(game["grid"][0])))) - set(floor)
    return (
        first == call.back.fill_rect(0, 0, both.back.width, both.back.height)
        and last == call.screen.draw_image(both.back, 0, 0)
        and all(painted["back.fill_rect", cell] for cell in walls)
        and all(painted["back.fill_circle", cell] for cell in game["hint"])
        and painted["back.fill_polygon", game["exit"]] == 1
        and painted["back.fill_circle", game["player"]] > 1
    )


RIGHT = answers.RIGHT
ORACLES = {
    "area_size": gives(
        lambda grid, *cell: len(nx.node_connected_component(grid_graph(grid), cell))
    ),
    "handle_key": handles_the_key,
    "draw_game": draws_the_game,
    "grid_distances": gives(lambda grid, start: nx.shortest_path_length(grid_graph(grid), start)),
    "roll_dice": gives(answers.roll_dice),
    "recursive_sum": gives(sum),
    "is_closed_room": gives(answers.is_closed_room),
    "reachable_cells": gives_in_any_order(cache(RIGHT["reachable_cells"])),
    "next_layer": gives_in_any_order(RIGHT["next_layer"]),
    "maze_distances": gives(cache(RIGHT["maze_distances"])),
    "straight_moves": gives_in_any_order(answers.straight_moves),
    "can_link": gives(cache(RIGHT["can_link"])),
    "is_deadlocked": gives(cache(answers.is_deadlocked)),
    "draw_frame": draws_the_frame,
    "start_clock": tells_the_time,
    "manhattan_distance": gives(RIGHT["manhattan_distance"]),
    "a_star_steps": gives(cache(lambda maze: RIGHT["maze_distances"](maze).get(maze.exit))),
    "carve_maze": is_carved_depth_first,
    "buffered_frame": shows_only_whole_frames,
    "graph_size": gives(cache(answers.graph_size)),
    "flat_distances": gives(cache(answers.flat_distances)),
    "count_queens": gives(answers.count_queens),
    "fewest_pours": gives(cache(answers.fewest_pours)),
    "life_after": gives(answers.life_after),
    "count_steps": gives(RIGHT["count_steps"]),
    "flat_index": gives(lambda r, c, rows, cols: np.ravel_multi_index((r, c), (rows, cols))),
    "flat_neighbours": gives_in_any_order(RIGHT["flat_neighbours"]),
    "shuffle": is_fair,
    "dead_ends": gives_in_any_order(lambda maze: (c for c, n in graph(maze).out_degree if n == 1)),
    "twisty_carving": lambda answer, rows, cols, seed: is_depth_first(
        answer(rows, cols, seed), rows, cols, (1, 1), must_turn=True
    ),
    "count_routes": gives(cache(RIGHT["count_routes"])),
    "deepest_stack": gives(answers.deepest_stack),
    "iterative_carving": lambda answer, *case: is_depth_first(answer(*case), *case[:3]),
    "walk_downhill": is_downhill,
    "bfs_distances": gives(
        lambda maze, sources: nx.multi_source_dijkstra_path_length(graph(maze), sources)
    ),
    "count_shortest": gives(cache(shortest_paths)),
    "count_turns": gives(RIGHT["count_turns"]),
    "k_turn_judge": gives(cache(answers.k_turn_judge)),
    "odd_kinds": gives_in_any_order(RIGHT["odd_kinds"]),
    "most_pairs": gives(lambda board: most_pairs(tuple(str(board).split()))),
    "changed_cells": gives_in_any_order(changed_cells),
    "cells_under": gives_in_any_order(RIGHT["cells_under"]),
    "page_flips": lambda answer, pictures: (
        by_picture(answer(deepcopy(pictures))) == by_picture(answers.page_flips(pictures))
    ),
    "pixel_to_cell": gives(hit),
    "after_click": gives(after_click),
    "time_played": gives(RIGHT["time_played"]),
    "binary_tree": is_binary_tree,
    "one_way_moves": lambda answer, maze: set(answer(maze)) == answers.one_way_moves(maze),
    "one_hammer": gives(cache(answers.one_hammer)),
}
