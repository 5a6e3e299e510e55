"""Answers as students might write them. The lessons' own solutions are the first right ones.

RIGHT holds a second, differently written right answer to each exercise. WRONG holds
(old, new, fact): an edit to a solution, and what must be true of its feedback. The solution
is that of version 0.2.0, which is written in another style, or the lesson's if the exercise is newer.
An edit whose old text is None replaces the whole answer.
"""

from collections import deque
from functools import cache
from itertools import combinations, groupby, permutations, product
from math import ceil, perm

import networkx as nx
import numpy as np

from mazekit import PCG32, Backtrack, Board, Carve, Maze, carve_steps, find_link, seed_for
from tests.helpers import best_link, graph_of
from tests.tutor.facts import mistake, quotes, reason, rule
from tests.tutor.lessons import NAME

# ruff: noqa: E501 (the table reads best with one line for each answer)
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def shuffle(items, k, below):
    ticket, hand = below(perm(len(items), k)) if k else 0, []
    for _ in range(k):
        ticket, pick = divmod(ticket, len(items))
        hand.append(items.pop(pick))
    return tuple(hand)


def iterative_carving(rows, cols, start, seed, turning=False):
    rng, seen, todo = PCG32(seed), set(), [(start, None)]
    while todo:
        (r, c), before = todo.pop()
        if 0 < r < rows and 0 < c < cols and (r, c) not in seen:
            seen.add((r, c))
            yield Carve((r, c), before)
            around = rng.shuffled((r + 2 * a, c + 2 * b) for a, b in MOVES)
            if turning and before:
                around.sort(key=lambda room: room != (2 * r - before[0], 2 * c - before[1]))
            todo += [(room, (r, c)) for room in around]


def deepest_stack(steps):
    depths = [sum(isinstance(s, Carve) * 2 - 1 for s in steps[: i + 1]) for i in range(len(steps))]
    so_far = steps[: depths.index(max(depths)) + 1]
    left = {step.cell for step in so_far if isinstance(step, Backtrack)}
    return [step.cell for step in so_far if step.cell not in left]


def walk_downhill(maze, distance, cell):
    lower = [n for n in maze.neighbours(cell) if distance[n] < distance[cell]]
    return [cell, *walk_downhill(maze, distance, lower[-1])] if lower else [cell]


def bfs_distances(maze, sources):
    distance, frontier = {}, deque((cell, 0) for cell in sources)
    while frontier:  # marks on leaving the queue, which is right if it also checks there
        cell, steps = frontier.popleft()
        if cell not in distance:
            distance[cell] = steps
            frontier += [(ahead, steps + 1) for ahead in maze.neighbours(cell)]
    return distance


def count_shortest(maze):
    steps = nx.shortest_path_length(graph_of(maze), maze.start)

    @cache
    def ways(cell):
        return sum(ways(n) for n in maze.neighbours(cell) if steps[n] < steps[cell]) or 1

    return ways(maze.exit) if maze.exit in steps else 0


def k_turn_judge(board, a, b, k):
    lines = [["." if kind == "." else "X" for kind in line] for line in board.to_text().split()]
    return best_link(lines, a, b, k) is not None


def queue_judge(remember, order=MOVES):
    """A judge that keeps one flag for each remember(cell, direction)."""

    def judge(board, a, b, k):
        seen, frontier = set(), deque([(a, None, 0)])
        while frontier:
            cell, going, turns = frontier.popleft()
            for move in order:
                ahead, now = (
                    (cell[0] + move[0], cell[1] + move[1]),
                    turns + (going not in (None, move)),
                )
                if now <= k and ahead == b:
                    return True
                if now <= k and ahead in board.blanks and remember(ahead, move, now) not in seen:
                    seen.add(remember(ahead, move, now))
                    frontier.append((ahead, move, now))
        return False

    return judge


@cache
def most_pairs(board):
    pairs = [pair for pair in combinations(board.tiles, 2) if find_link(board, *pair)]
    return max([0, *(1 + most_pairs(board.without(*pair)) for pair in pairs)])


def page_flips(pictures):
    for i, picture in enumerate(pictures):
        for col, row in product(range(len(picture[0])), range(len(picture))):
            if picture[row][col] != (pictures[i - 2][row][col] if i > 1 else "."):
                yield [row, col, picture[row][col]]
        yield "swap"


def pixel_to_cell(x, y, size, rows, cols):
    for r, c in product(range(rows), range(cols)):
        if (c + 1) * size <= x < (c + 2) * size and (r + 1) * size <= y < (r + 2) * size:
            return [r, c]
    return None


def after_click(board, selected, cell):
    if cell and selected and find_link(board, selected, cell):
        return [None, [selected, cell]]
    return [cell if cell and cell != selected and board[cell] != "." else None, None]


def binary_tree(rows, cols, seed):
    rng, steps = PCG32(seed), [Carve((1, 1))]
    for c, r in list(product(range(1, cols, 2), range(1, rows, 2)))[:0:-1]:
        up = c == 1 or (r > 1 and rng.below(2))
        steps.append(Carve((r, c), (r - 2, c) if up else (r, c - 2)))
    return steps


def one_way_moves(maze):
    graph = graph_of(maze)
    return {(a, b) for a, b in nx.edge_bfs(graph, maze.start) if not graph.has_edge(b, a)}


def one_hammer(maze):
    cells = {(r, c): maze[r, c] == "#" for r in range(maze.rows) for c in range(maze.cols)}
    layer, seen = {(maze.start, 0)}, set()
    for steps in range(len(cells)):
        if any(cell == maze.exit for cell, _ in layer):
            return steps
        seen |= layer
        ahead = [((r + a, c + b), used) for (r, c), used in layer for a, b in MOVES]
        layer = {(c, u + cells[c]) for c, u in ahead if c in cells and u + cells[c] < 2} - seen
    return None


def carve_maze(rows, cols, seed):
    cells = Maze.from_steps(rows, cols, iterative_carving(rows, cols, (1, 1), seed)).cells
    return [cells[row * cols : (row + 1) * cols] for row in range(rows)]


def buffered_frame(screen, back, walls, size):
    for x, y in product(range(0, back.width, size), range(0, back.height, size)):
        back.fill_style = "#000" if (y // size, x // size) in walls else "#ffffff"
        back.fill_rect(x, y, size)
    screen.draw_image(back)


def graph_size(maze):
    graph = graph_of(maze).to_undirected()
    part = graph.subgraph(nx.node_connected_component(graph, maze.start))
    return len(part), part.number_of_edges()


def flat_distances(cells, cols, start):
    graph = nx.grid_2d_graph(len(cells) // cols, cols)
    graph.remove_nodes_from(divmod(i, cols) for i, cell in enumerate(cells) if cell == "#")
    steps = nx.shortest_path_length(graph, divmod(start, cols))
    return [steps.get(divmod(i, cols), -1) for i in range(len(cells))]


@cache
def peaceful(side):
    return [
        list(enumerate(cols))
        for cols in permutations(range(side))
        if all(abs(cols[a] - cols[b]) != b - a for a, b in combinations(range(side), 2))
    ]


def count_queens(rows):
    return sum(all(rows[r][c] == "." for r, c in queens) for queens in peaceful(len(rows)))


def fewest_pours(sizes, wanted):
    reached, before, moves = {(sizes[0], *[0] * len(sizes[1:]))}, set(), 0
    while reached != before:
        if any(wanted in state for state in reached):
            return moves
        before, moves = set(reached), moves + 1
        for state, (a, b) in product(before, permutations(range(len(sizes)), 2)):
            full = min(sizes[b], state[a] + state[b])
            after = {a: state[a] + state[b] - full, b: full}
            reached.add(tuple(after.get(jug, litres) for jug, litres in enumerate(state)))
    return None


def life_after(rows, generations):
    cells = np.array([[symbol == "o" for symbol in row] for row in rows])
    for _ in range(generations):
        blocks = np.lib.stride_tricks.sliding_window_view(np.pad(cells, 1), (3, 3)).sum(axis=(2, 3))
        cells = (blocks == 3) | (cells & (blocks == 4))
    return ["".join(row) for row in np.where(cells, "o", ".")]


def roll_dice(seed, count):
    below = PCG32(seed).below
    return list(map(lambda limit: 1 + below(limit), [6] * count))  # noqa: C417


def recursive_sum(numbers):
    if len(numbers) < 2:
        return numbers[0] if numbers else 0
    return recursive_sum(numbers[::2]) + recursive_sum(numbers[1::2])


def is_closed_room(grid, row, col):
    return any(
        (r, c, s) == (row, col, "#") for r, line in enumerate(grid) for c, s in enumerate(line)
    )


def straight_moves(board, cell, goal):
    def is_clear(end):
        rows, cols = (range(min(a, b), max(a, b) + 1) for a, b in zip(cell, end, strict=True))
        return set(product(rows, cols)) - {cell, end} <= board.blanks

    ends = (board.blanks | {goal}) - {cell}
    return [end for end in ends if (end[0] == cell[0] or end[1] == cell[1]) and is_clear(end)]


def is_deadlocked(board):
    lines = str(board).split()
    return len(board.tiles) > 0 and not any(
        best_link(lines, *pair) for pair in combinations(board.tiles, 2)
    )


def draw_frame(canvas, walls, size):
    for x, y in product(range(0, canvas.width, size), range(0, canvas.height, size)):
        canvas.fill_style = "#000" if (y // size, x // size) in walls else "#ffffff"
        canvas.fill_rect(x, y, size)


def start_clock(screen, now, start=None):
    start = now() if start is None else start
    screen.say(f"{(now() - start) // 1:.0f}")
    screen.after(0.5, lambda: start_clock(screen, now, start))


def a_star_steps(maze):
    """It keeps a set of finished cells, and has no heap."""
    waiting, done = {(0, maze.start)}, set()
    while waiting:
        steps, cell = min(
            waiting, key=lambda item: item[0] + np.abs(np.subtract(item[1], maze.exit)).sum()
        )
        if cell == maze.exit:
            return steps
        done.add(cell)
        waiting |= {(steps + 1, ahead) for ahead in maze.neighbours(cell)}
        waiting = {item for item in waiting if item[1] not in done}
    return None


def really_carved_next():
    runs = groupby(carve_steps(15, 25, seed=seed_for(NAME)), type)
    return [next(steps) for _, steps in runs][2].cell


def own_depths():
    maze = Maze.generate(11, 15, seed=seed_for(NAME))
    return [
        steps // 2 + 1 for steps in nx.shortest_path_length(graph_of(maze), maze.start).values()
    ]


RIGHT = {
    "count_steps": lambda path: len(list(zip(path, path[1:], strict=False))),  # noqa: RUF007
    "flat_index": lambda row, col, rows, cols: sum([cols] * row, col),
    "flat_neighbours": lambda i, rows, cols: {
        n
        for n in range(rows * cols)
        if abs(n - i) == cols or (abs(n - i), n // cols) == (1, i // cols)
    },
    "shuffle": shuffle,
    "next_room": list(really_carved_next()),
    "dead_ends": lambda maze: (cell for cell, ways in graph_of(maze).out_degree if ways == 1),
    "twisty_carving": lambda rows, cols, seed: iterative_carving(rows, cols, (1, 1), seed, True),
    "count_routes": lambda m: len(list(nx.all_simple_paths(graph_of(m), m.start, m.exit))),
    "peak_depth": max(own_depths()),
    "deepest_stack": deepest_stack,
    "iterative_carving": iterative_carving,
    "walk_downhill": walk_downhill,
    "bfs_distances": bfs_distances,
    "count_shortest": count_shortest,
    "count_turns": lambda r: sum(
        a[0] != b[0] and a[1] != b[1] for a, b in zip(r, r[2:], strict=False)
    ),
    "break_the_judge": Board.from_text("A/./B/./A"),
    "break_the_third_judge": "a . b\n. . b\nb . a",
    "k_turn_judge": k_turn_judge,
    "odd_kinds": lambda board: {
        k for k in board.cells.replace(".", "") if board.cells.count(k) & 1
    },
    "dead_board": "AB/CD/BA/DC",
    "most_pairs": most_pairs,
    "changed_cells": lambda old, new: {
        divmod(i, len(new[0])) for i, s in enumerate("".join(new)) if s != "".join(old)[i]
    },
    "cells_under": lambda x, y, w, h, size: product(
        range(y // size, ceil((y + h) / size)), range(x // size, ceil((x + w) / size))
    ),
    "page_flips": page_flips,
    "pixel_to_cell": pixel_to_cell,
    "after_click": after_click,
    "time_played": lambda events, now: sum(
        [word for time, word in events if time <= second][-1:] == ["play"] for second in range(now)
    ),
    "binary_tree": binary_tree,
    "one_way_moves": one_way_moves,
    "one_hammer": one_hammer,
    "carve_maze": carve_maze,
    "buffered_frame": buffered_frame,
    "graph_size": graph_size,
    "flat_distances": flat_distances,
    "count_queens": count_queens,
    "fewest_pours": fewest_pours,
    "life_after": life_after,
    "roll_dice": roll_dice,
    "recursive_sum": recursive_sum,
    "is_closed_room": is_closed_room,
    "reachable_cells": lambda maze: [maze.start, *nx.descendants(graph_of(maze), maze.start)],
    "next_layer": lambda maze, layer, seen: nx.node_boundary(graph_of(maze), layer) - seen,
    "maze_distances": lambda maze: dict(nx.shortest_path_length(graph_of(maze), maze.start)),
    "straight_moves": straight_moves,
    "can_link": lambda board, a, b: best_link(str(board).split(), a, b) is not None,
    "is_deadlocked": is_deadlocked,
    "draw_frame": draw_frame,
    "start_clock": start_clock,
    "manhattan_distance": lambda a, b: np.abs(np.subtract(a, b)).sum(),
    "a_star_steps": a_star_steps,
    "growth_rates": {
        "echo": "n",
        "delta": "2**n",
        "charlie": 1,
        "bravo": "O(n²)",
        "alpha": " o(N) ",
    },
}

LATE_MARKS = """
def bfs_distances(maze, sources):
    distance, frontier = {}, deque((cell, 0) for cell in sources)
    while frontier:
        cell, steps = frontier.popleft()
        distance[cell] = steps
        frontier += [(ahead, steps + 1) for ahead in maze.neighbours(cell) if ahead not in distance]
    return distance
"""
EARLY_MARKS = """
def iterative_carving(rows, cols, start, seed):
    unvisited, rng, stack = rooms_of(rows, cols) - {start}, PCG32(seed), [start]
    yield Carve(start)
    while stack:
        row, col = stack.pop()
        for d_row, d_col in shuffled_leaps(rng):
            if (ahead := (row + d_row, col + d_col)) in unvisited:
                unvisited.remove(ahead)
                stack.append(ahead)
                yield Carve(ahead, (row, col))
"""
WALK_EVERY_PATH = """
def count_shortest(maze):
    steps = distances(maze)
    def ways(cell):
        return sum(ways(n) for n in maze.neighbours(cell) if steps[n] < steps[cell]) or 1
    return ways(maze.exit) if maze.exit in steps else 0
"""
ONE_FLAG_HAMMER = "ahead not in distance", "cell not in {node[0] for node in distance}"

WRONG = {
    "count_steps": [
        (" - 1", "", mistake(0)),
        ("- 1", "- 2", mistake(1)),
        ("return len(path) - 1", "print(len(path) - 1)", reason("missing_return")),
    ],
    "flat_index": [
        ("row * cols", "row * rows", mistake(0)),
        ("row * cols + col", "col * rows + row", mistake(1)),
        ("+ col\n", "+ col + 1\n", mistake(3)),
    ],
    "flat_neighbours": [
        (" if 0 <= r < rows and 0 <= c < cols", "", mistake(0)),
        ("0 <= r < rows and 0 <= c < cols", "0 <= r * cols + c < rows * cols", mistake(1)),
        ("    row, col =", "    rows, cols = cols, rows\n    row, col =", mistake(3)),
    ],
    "shuffle": [
        ("place + below(len(items) - place)", "below(len(items))", quotes("1/9")),
        ("below(len(items) - place)", "below(max(1, len(items) - place - 1))", quotes("['a']", "`below`")),
        ("range(k)", "range(len(items))", quotes("`below`", "line 5")),
        (None, "shuffle = lambda items, k, below: [items[below(len(items))] for _ in range(k)]", quotes("['a', 'a']")),
        (None, "shuffle = lambda items, k, below: PCG32(1).shuffled(items)[:k]", quotes("['a']", "`below`")),
    ],
    "next_room": [
        (None, "next_room = so_far[-2].cell", quotes("carved already")),
        (None, "next_room = (2, 2)", quotes("odd")),
        (None, "next_room = (13, 23)", quotes("one leap")),
        (None, "next_room = (5, 1)", quotes("too far")),
    ],
    "dead_ends": [
        ("== 1", "== 0", mistake(2)),
        ("== 1", "<= 1", mistake(3)),
        ("[cell for", "[cell[::-1] for", mistake(0)),
        ("== 1", "== 1 and cell not in (maze.start, maze.exit)", mistake(1)),
    ],
    "twisty_carving": [
        ("yield from twist((1", "twist((1", reason("slip", "`yield from`")),
        ("leap == straight", "0", quotes("(1, 3)", "(1, 5)", "straight")),
        ("yield from twist(ahead", "twist(ahead", reason("slip", "`yield from`")),
        ("yield from twist(ahead", "yield twist(ahead", reason("yielded_generator", "`yield from`")),
        ("shuffled_leaps(rng)", "shuffled_leaps(PCG32(seed))", rule(0)),
    ],
    "count_routes": [
        ("on_route.remove(cell)", "pass", mistake(1)),
        (" if ahead not in on_route", "", quotes("RecursionError")),
        ("total = sum(", "total = any(", mistake(0)),
    ],
    "peak_depth": [
        (None, f"peak_depth = {max(own_depths()) - 1}", mistake(0)),
        (None, f"peak_depth = {2 * max(own_depths()) - 2}", mistake(2)),
        (None, "peak_depth = 35", mistake(5)),
    ],
    "deepest_stack": [
        ("list(stack)", "stack", reason("mistake_of_the_exercise")),
        ("stack.pop()", "pass", mistake(0)),
        ("> len(best)", ">= len(best)", mistake(1)),
    ],
    "iterative_carving": [
        (None, EARLY_MARKS, reason("mistake_of_the_exercise")),
        ("rng.choice(ways)", "ways[0]", rule(1)),
        ("stack.pop()", "return", quotes("(1, 9)")),
        ("rooms_of(rows, cols) - {start}", "rooms_of(rows, cols)", quotes("(1, 1)", "twice")),
        (None, "iterative_carving = lambda r, c, at, s: carve(at, None, rooms_of(r, c), PCG32(s))", rule(0)),
        (None, "iterative_carving = lambda r, c, at, s: carve_steps(max(r, 5), c, seed=s)", quotes("(3, 1)", "3 x 5")),
    ],
    "walk_downhill": [
        ("return path", "return path[::-1]", quotes("[(1, 1), (1, 2)]", "begin")),
        (None, "walk_downhill = lambda maze, _, cell: shortest_path(maze, cell, maze.start)", rule(0)),
        ("> 0", "> 1", quotes("[(1, 2)]", "end")),
        ("return path", "return path[1:]", quotes("[(1, 1)]", "(1, 2)")),
    ],
    "bfs_distances": [
        ("popleft()", "pop()", mistake(0)),
        (None, LATE_MARKS, mistake(2)),
        ("    distance = dict", "    sources = sources[:1]\n    distance = dict", mistake(1)),
        ("fromkeys(sources, 0)", "fromkeys(sources, 1)", mistake(6)),
    ],
    "count_shortest": [
        ("+= paths[cell]", "+= 1", mistake(1)),
        ("+= paths[cell]", "= paths[cell]", mistake(0)),
        ("while frontier:", "while frontier and distance[frontier[0]] < maze.rows + maze.cols:", quotes("0", "1")),
        (None, WALK_EVERY_PATH, rule(0)),
    ],
    "count_turns": [
        ("pairwise(directions)", "pairwise([None, *directions])", mistake(0)),
        ("before != after", "1", mistake(1)),
        ("sum(before != after for before, after in pairwise(directions))", "len(set(directions)) - 1", mistake(4)),
    ],
    "break_the_judge": [
        ("..A/..B/AB.", ".CA/C../A..", quotes("lesson")),
        ("..A/..B/AB.", "A.A", quotes("accepts")),
        ("..A/..B/AB.", "AB/BA", quotes("refuse")),
    ],
    "break_the_third_judge": [
        ("A/B/./A", ".BA/B../A..", quotes("accepts")),
        ("A/B/./A", "AAA", quotes("3")),
        ("A/B/./A", "A/B./A", quotes("line 2, column 2")),
    ],
    "k_turn_judge": [
        ("k + 1", "min(k, 2) + 1", mistake(5)),
        ("k + 1", "k", mistake(1)),
        ("k + 1", "k + 2", mistake(2)),
        ("in board.blanks", "in board.blanks and 0 <= cell[0] < board.rows and 0 <= cell[1] < board.cols", mistake(6)),
        ("    return False", "", reason("missing_return")),
        (None, "k_turn_judge = lambda *case: find_link(*case) is not None", mistake(0)),
    ],
    "odd_kinds": [
        ("board[cell] for cell in board.tiles", "board.cells", mistake(0)),
        ("count % 2", "count == 1", mistake(1)),
        ("count % 2", "count % 2 == 0", mistake(3)),
    ],
    "dead_board": [
        ("ABCD/BADC", "AB/BA", quotes("8", "4")),
        ("ABCD/BADC", "ABAB/CDCD", quotes("(0, 0)", "(0, 2)")),
        ("ABCD/BADC", "ABCD/EFGH", quotes("'A'", "odd")),
    ],
    "most_pairs": [
        ("legal_moves(board)", "legal_moves(board)[:1]", mistake(0)),
        ("1 + best", "2 + best", mistake(1)),
        (None, "most_pairs = lambda board: len(legal_moves(board))", mistake(3)),
    ],
    "changed_cells": [
        ("return [(row, col)", "return [(col, row)", mistake(0)),
        ("!= new[row][col]", "!= new[row][col] != '.'", mistake(1)),
        ("old[row][col] != new[row][col]", "old[row] != new[row]", mistake(3)),
    ],
    "cells_under": [
        (" - 1)", ")", mistake(1)),
        (" - 1) // size + 1", ") // size", mistake(2)),
        ("[(row, col)", "[(col, row)", mistake(0)),
    ],
    "page_flips": [
        ("front, back = picture, front", "back = picture", mistake(0)),
        (" if new != back[row][col]", "", quotes("2 cells", "1")),
        ('        commands.append("swap")', '            commands.append("swap")', quotes("3 swaps")),
    ],
    "pixel_to_cell": [
        ("row, col =", "col, row =", mistake(0)),
        (" - 1", "", mistake(2)),
        ("floor(y / size) - 1, floor(x / size) - 1", "int(y / size - 1), int(x / size - 1)", mistake(3)),
        ("floor(y / size) - 1, floor(x / size) - 1", "y // size - 1, x // size - 1", quotes("(0, 0.0)", "float")),
    ],
    "after_click": [
        ("return None, (selected", "return cell, (selected", mistake(0)),
        (" or cell == selected", "", mistake(3)),
        ("return cell, None", "return None if selected else cell, None", mistake(2)),
    ],
    "time_played": [
        ('[*events, (now, "pause")]', "events", mistake(0)),
        ("since is not None", "since", quotes("0", "3")),
        (" and since is None", "", mistake(1)),
        (" and since is not None", "", quotes("TypeError")),
    ],
    "binary_tree": [
        ("rng.choice(others)", "others[0]", rule(0)),
        (" if min(room) > 0", "", quotes("`Carve((1, 1))`")),
        (None, "binary_tree = lambda r, c, s: carve_steps(r, c, seed=s) if min(r, c) > 3 else [Carve((y, x), (y - 2, x) if y > 1 else (y, x - 2) if x > 1 else None) for y in range(1, r, 2) for x in range(1, c, 2)]", quotes("(1, 3)", "(3, 3)")),
    ],
    "one_way_moves": [
        ("[(a, b)", "[(b, a)", mistake(0)),
        (" if a not in maze.neighbours(b)", "", mistake(1)),
        ("for a in reached", "for a in reached if maze[a] == '.'", mistake(3)),
    ],
    "one_hammer": [
        ("has_hammer and is_open", "True", mistake(1)),
        ("(is_open or has_hammer)", "is_open", mistake(0)),
        (*ONE_FLAG_HAMMER, reason("mistake_of_the_exercise")),
    ],
    "carve_maze": [
        ("shuffled_leaps(rng)", "shuffled_leaps(PCG32(seed))", rule(0)),
        ("grid[row + d_row // 2][col + d_col // 2] = \".\"", "pass", quotes("(1, 3)", "(1, 1)")),
        ("return grid", "pass", reason("missing_return")),
    ],
    "buffered_frame": [
        ("back.fill_rect(0, 0, back.width, back.height)", "pass", mistake(0)),
        ("col * size, row * size", "row * size, col * size", mistake(1)),
        ("    screen.draw_image", "        screen.draw_image", quotes("partial picture")),
    ],
    "graph_size": [
        ("ends // 2", "ends", mistake(0)),
        ("ends // 2", "len(seen) - 1", mistake(1)),
    ],
    "flat_distances": [
        ("popleft()", "pop()", quotes("[3, -1, 1, 2, 1, 0, 3, -1, 1, 4, 5, 6]")),
        ("here % cols > 0", "True", quotes("[1, 0, 1, -1, 3, 2, -1, 2, 3, 4]")),
    ],
    "count_queens": [
        ('rows[row][col] == "." and ', "", mistake(1)),
        ("queens.pop()", "pass", reason("mistake_of_the_exercise")),
        ("return total", "return min(total, 1)", mistake(0)),
    ],
    "fewest_pours": [
        ("wanted in visit.cell", "wanted in visit.cell and visit.distance < 20", quotes("None", "30")),
        ("visit.distance", "visit.distance + 1", mistake(0)),
        ("wanted in visit.cell", "wanted == visit.cell[0]", quotes("None", "1")),
    ],
    "life_after": [
        ("back = [list(row) for row in rows]", "back = front", mistake(0)),
        ("front, back = back, front", "front = back", mistake(1)),
    ],
    "roll_dice": [
        ("rng.below", "PCG32(seed).below", mistake(0)),
        (" + 1", "", mistake(1)),
    ],
    "recursive_sum": [
        (None, "def recursive_sum(numbers):\n    return sum(numbers)", rule(0)),
        ("numbers[1:]", "numbers", quotes("RecursionError")),
        ("return 0", "return 1", mistake(0)),
    ],
    "is_closed_room": [
        ("0 <= row < rows and 0 <= col < cols", "row < rows and col < cols", mistake(0)),
        ('== "#"', '== "."', mistake(1)),
    ],
    "reachable_cells": [
        (None, "def reachable_cells(maze):\n    found = set()\n    def go(cell):\n        found.add(cell)\n        for n in maze.neighbours(cell):\n            if n not in found:\n                go(n)\n    go(maze.start)\n    return found", rule(0)),
        ("stack.append(neighbour)", "pass", mistake(1)),
    ],
    "next_layer": [
        ("seen.add(neighbour)", "pass", quotes("[(2, 2), (2, 2)]", "twice")),
    ],
    "maze_distances": [
        ("popleft()", "pop()", mistake(0)),
        ("distance[cell] + 1", "1", mistake(4)),
        (None, "maze_distances = lambda m: {c: len(p) - 1 for c in m.find('.') if (p := shortest_path(m, goal=c))}", rule(0)),
    ],
    "straight_moves": [
        ("moves.append(goal)", "pass", mistake(0)),
    ],
    "can_link": [
        ("<= 3", "<= 2", mistake(1)),
        ("board[a] != board[b]", "False", mistake(0)),
        (None, "can_link = lambda *case: find_link(*case) is not None", rule(0)),
        (None, "can_link = lambda board, a, b: (min(a, b), max(a, b)) in legal_moves(board)", rule(0)),
    ],
    "is_deadlocked": [
        ("len(board.tiles) == 0", "False", mistake(0)),
    ],
    "draw_frame": [
        ("col * size, row * size", "row * size, col * size", mistake(1)),
        ("canvas.fill_rect(0, 0, canvas.width, canvas.height)", "pass", mistake(0)),
    ],
    "start_clock": [
        (None, "def start_clock(screen, now):\n    ticks = []\n    screen.say(0)\n    screen.every(1, lambda: (ticks.append(1), screen.say(len(ticks))))", mistake(0)),
        ("every(1, tick)", "every(1, tick())", quotes("screen.every(1, tick())", "None")),
        ("every(1, tick)", "every(1000, tick)", quotes("1000")),
        ("every(1, tick)", "after(1, tick)", quotes("102", "'1'")),
    ],
    "manhattan_distance": [
        (None, "manhattan_distance = lambda a, b: abs(a[0] - b[0] + a[1] - b[1])", mistake(2)),
    ],
    "a_star_steps": [
        (None, "a_star_steps = bfs_steps", rule(1)),
        (" or new_distance < distance[neighbour]", "", mistake(1)),
        ("priority = new_distance + ", "priority = ", mistake(2)),
        ("priority = new_distance + ", "priority = new_distance + 2 * ", quotes("9", "7")),
        (None, "a_star_steps = lambda maze: (path := shortest_path(maze)) and len(path) - 1", rule(0)),
    ],
    "growth_rates": [
        (None, "growth_rates = {'alpha': '?'}", quotes("'alpha'", "'O(2^n)'")),
        (None, "growth_rates = {'alpha': 'O(n)'}", quotes("'bravo'")),
    ],
}  # fmt: skip
