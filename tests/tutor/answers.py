"""Answers as students might write them. The lessons' own solutions are the first right ones.

RIGHT holds a second, differently written right answer to each exercise. WRONG holds
(old, new, expected): an edit to a solution, and words that the feedback must have. The solution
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
        (" - 1", "", "counts the cells"),
        ("- 1", "- 2", "one too few"),
        ("return len(path) - 1", "print(len(path) - 1)", "without a `return`"),
    ],
    "flat_index": [
        ("row * cols", "row * rows", "swapped"),
        ("row * cols + col", "col * rows + row", "swapped"),
        ("+ col\n", "+ col + 1\n", "counts from 1"),
    ],
    "flat_neighbours": [
        (" if 0 <= r < rows and 0 <= c < cols", "", "edges are not checked"),
        ("0 <= r < rows and 0 <= c < cols", "0 <= r * cols + c < rows * cols", "as neighbours"),
        ("    row, col =", "    rows, cols = cols, rows\n    row, col =", "swapped"),
    ],
    "shuffle": [
        ("place + below(len(items) - place)", "below(len(items))", "not fair"),
        ("below(len(items) - place)", "below(max(1, len(items) - place - 1))", "`below` had no effect"),
        ("range(k)", "range(len(items))", "more than k"),
        (None, "shuffle = lambda items, k, below: [items[below(len(items))] for _ in range(k)]", "one item twice"),
        (None, "shuffle = lambda items, k, below: PCG32(1).shuffled(items)[:k]", "`below` had no effect"),
    ],
    "next_room": [
        (None, "next_room = so_far[-2].cell", "carved already"),
        (None, "next_room = (2, 2)", "not a room"),
        (None, "next_room = (13, 23)", "not one leap"),
        (None, "next_room = (5, 1)", "too far back"),
    ],
    "dead_ends": [
        ("== 1", "== 0", "the way in"),
        ("== 1", "<= 1", "does not belong"),
        ("[cell for", "[cell[::-1] for", "swapped"),
        ("== 1", "== 1 and cell not in (maze.start, maze.exit)", "start and the exit"),
    ],
    "twisty_carving": [
        ("yield from twist((1", "twist((1", "without `yield from`"),
        ("leap == straight", "0", "could turn"),
        ("yield from twist(ahead", "twist(ahead", "yield from"),
        ("yield from twist(ahead", "yield twist(ahead", "yield from"),
        ("shuffled_leaps(rng)", "shuffled_leaps(PCG32(seed))", "always chooses the same"),
    ],
    "count_routes": [
        ("on_route.remove(cell)", "pass", "must undo"),
        (" if ahead not in on_route", "", "RecursionError"),
        ("total = sum(", "total = any(", "more than one route"),
    ],
    "peak_depth": [
        (None, f"peak_depth = {max(own_depths()) - 1}", "leaps"),
        (None, f"peak_depth = {2 * max(own_depths()) - 2}", "number of steps"),
        (None, "peak_depth = 35", "number of all the rooms"),
    ],
    "deepest_stack": [
        ("list(stack)", "stack", "Keep a copy"),
        ("stack.pop()", "pass", "ever carved"),
        ("> len(best)", ">= len(best)", "last of the deepest"),
    ],
    "iterative_carving": [
        (None, EARLY_MARKS, "marked too early"),
        ("rng.choice(ways)", "ways[0]", "always chooses the same"),
        ("stack.pop()", "return", "never carves"),
        ("rooms_of(rows, cols) - {start}", "rooms_of(rows, cols)", "twice"),
        (None, "iterative_carving = lambda r, c, at, s: carve(at, None, rooms_of(r, c), PCG32(s))", "uses recursion"),
        (None, "iterative_carving = lambda r, c, at, s: carve_steps(max(r, 5), c, seed=s)", "not a room"),
    ],
    "walk_downhill": [
        ("return path", "return path[::-1]", "begins at the start"),
        (None, "walk_downhill = lambda maze, _, cell: shortest_path(maze, cell, maze.start)", "searches again"),
        ("> 0", "> 1", "should end with the start"),
        ("return path", "return path[1:]", "begin"),
    ],
    "bfs_distances": [
        ("popleft()", "pop()", "a stack finds"),
        (None, LATE_MARKS, "marked too late"),
        ("    distance = dict", "    sources = sources[:1]\n    distance = dict", "belongs in the queue"),
        ("fromkeys(sources, 0)", "fromkeys(sources, 1)", "starts at 0"),
    ],
    "count_shortest": [
        ("+= paths[cell]", "+= 1", "adds 1"),
        ("+= paths[cell]", "= paths[cell]", "more than one path"),
        ("while frontier:", "while frontier and distance[frontier[0]] < maze.rows + maze.cols:", "returned 0"),
        (None, WALK_EVERY_PATH, "do not follow each"),
    ],
    "count_turns": [
        ("pairwise(directions)", "pairwise([None, *directions])", "one too many"),
        ("before != after", "1", "straight or not"),
        ("sum(before != after for before, after in pairwise(directions))", "len(set(directions)) - 1", "different directions"),
    ],
    "break_the_judge": [
        ("..A/..B/AB.", ".CA/C../A..", "lesson's own"),
        ("..A/..B/AB.", "A.A", "accepts this pair"),
        ("..A/..B/AB.", "AB/BA", "correct to refuse"),
    ],
    "break_the_third_judge": [
        ("A/B/./A", ".BA/B../A..", "accepts this pair"),
        ("A/B/./A", "AAA", "exactly two"),
        ("A/B/./A", "A/B./A", "not a board"),
    ],
    "k_turn_judge": [
        ("k + 1", "min(k, 2) + 1", "more than twice"),
        ("k + 1", "k", "only k - 1"),
        ("k + 1", "k + 2", "allows k + 1"),
        ("in board.blanks", "in board.blanks and 0 <= cell[0] < board.rows and 0 <= cell[1] < board.cols", "through the border"),
        ("    return False", "", "without a `return`"),
        (None, "k_turn_judge = lambda *case: find_link(*case) is not None", "compares the kinds"),
    ],
    "odd_kinds": [
        ("board[cell] for cell in board.tiles", "board.cells", "empty cell"),
        ("count % 2", "count == 1", "Three is odd"),
        ("count % 2", "count % 2 == 0", "even count"),
    ],
    "dead_board": [
        ("ABCD/BADC", "AB/BA", "at least 8"),
        ("ABCD/BADC", "ABAB/CDCD", "not a deadlock"),
        ("ABCD/BADC", "ABCD/EFGH", "odd number"),
    ],
    "most_pairs": [
        ("legal_moves(board)", "legal_moves(board)[:1]", "first move"),
        ("1 + best", "2 + best", "counts tiles"),
        (None, "most_pairs = lambda board: len(legal_moves(board))", "moves there are now"),
    ],
    "changed_cells": [
        ("return [(row, col)", "return [(col, row)", "swapped"),
        ("!= new[row][col]", "!= new[row][col] != '.'", "ghost"),
        ("old[row][col] != new[row][col]", "old[row] != new[row]", "cell by cell"),
    ],
    "cells_under": [
        (" - 1)", ")", "one pixel too far"),
        (" - 1) // size + 1", ") // size", "ghost"),
        ("[(row, col)", "[(col, row)", "swapped"),
    ],
    "page_flips": [
        ("front, back = picture, front", "back = picture", "does the back buffer contain"),
        (" if new != back[row][col]", "", "would be enough"),
        ('        commands.append("swap")', '            commands.append("swap")', "exactly one"),
    ],
    "pixel_to_cell": [
        ("row, col =", "col, row =", "swapped"),
        (" - 1", "", "border is forgotten"),
        ("floor(y / size) - 1, floor(x / size) - 1", "int(y / size - 1), int(x / size - 1)", "towards zero"),
        ("floor(y / size) - 1, floor(x / size) - 1", "y // size - 1, x // size - 1", "floats"),
    ],
    "after_click": [
        ("return None, (selected", "return cell, (selected", "stays selected"),
        (" or cell == selected", "", "again should clear"),
        ("return cell, None", "return None if selected else cell, None", "failed match"),
    ],
    "time_played": [
        ('[*events, (now, "pause")]', "events", "still running"),
        ("since is not None", "since", "correct"),
        (" and since is None", "", "second 'play'"),
        (" and since is not None", "", "TypeError"),
    ],
    "binary_tree": [
        ("rng.choice(others)", "others[0]", "always chooses the same"),
        (" if min(room) > 0", "", "does not contain"),
        (None, "binary_tree = lambda r, c, s: carve_steps(r, c, seed=s) if min(r, c) > 3 else [Carve((y, x), (y - 2, x) if y > 1 else (y, x - 2) if x > 1 else None) for y in range(1, r, 2) for x in range(1, c, 2)]", "not above or left"),
    ],
    "one_way_moves": [
        ("[(a, b)", "[(b, a)", "wrong order"),
        (" if a not in maze.neighbours(b)", "", "all the moves"),
        ("for a in reached", "for a in reached if maze[a] == '.'", "door or a portal"),
    ],
    "one_hammer": [
        ("has_hammer and is_open", "True", "every wall"),
        ("(is_open or has_hammer)", "is_open", "without the hammer"),
        (*ONE_FLAG_HAMMER, "one visited flag for each cell"),
    ],
    "carve_maze": [
        ("shuffled_leaps(rng)", "shuffled_leaps(PCG32(seed))", "always chooses the same"),
        ("grid[row + d_row // 2][col + d_col // 2] = \".\"", "pass", "no open walls lead"),
        ("return grid", "pass", "without a `return`"),
    ],
    "buffered_frame": [
        ("back.fill_rect(0, 0, back.width, back.height)", "pass", "old frame's walls stay"),
        ("col * size, row * size", "row * size, col * size", "swapped"),
        ("    screen.draw_image", "        screen.draw_image", "more than one command"),
    ],
    "graph_size": [
        ("ends // 2", "ends", "counted twice"),
        ("ends // 2", "len(seen) - 1", "true without cycles"),
    ],
    "flat_distances": [
        ("popleft()", "pop()", "correct"),
        ("here % cols > 0", "True", "correct"),
    ],
    "count_queens": [
        ('rows[row][col] == "." and ', "", "holes make no difference"),
        ("queens.pop()", "pass", "never removes a queen"),
        ("return total", "return min(total, 1)", "more than one solution"),
    ],
    "fewest_pours": [
        ("wanted in visit.cell", "wanted in visit.cell and visit.distance < 20", "returned None"),
        ("visit.distance", "visit.distance + 1", "one too many"),
        ("wanted in visit.cell", "wanted == visit.cell[0]", "correct"),
    ],
    "life_after": [
        ("back = [list(row) for row in rows]", "back = front", "changed already"),
        ("front, back = back, front", "front = back", "Only the first generation"),
    ],
    "roll_dice": [
        ("rng.below", "PCG32(seed).below", "once, before the loop"),
        (" + 1", "", "1 too small"),
    ],
    "recursive_sum": [
        (None, "def recursive_sum(numbers):\n    return sum(numbers)", "never calls itself"),
        ("numbers[1:]", "numbers", "base case"),
        ("return 0", "return 1", "1 too large"),
    ],
    "is_closed_room": [
        ("0 <= row < rows and 0 <= col < cols", "row < rows and col < cols", "index -1"),
        ('== "#"', '== "."', "open rooms"),
    ],
    "reachable_cells": [
        (None, "def reachable_cells(maze):\n    found = set()\n    def go(cell):\n        found.add(cell)\n        for n in maze.neighbours(cell):\n            if n not in found:\n                go(n)\n    go(maze.start)\n    return found", "uses recursion"),
        ("stack.append(neighbour)", "pass", "Each round must take the next cell"),
    ],
    "next_layer": [
        ("seen.add(neighbour)", "pass", "appear twice"),
    ],
    "maze_distances": [
        ("popleft()", "pop()", "a stack finds"),
        ("distance[cell] + 1", "1", "1 more than"),
        (None, "maze_distances = lambda m: {c: len(p) - 1 for c in m.find('.') if (p := shortest_path(m, goal=c))}", "own searches"),
    ],
    "straight_moves": [
        ("moves.append(goal)", "pass", "goal is never included"),
    ],
    "can_link": [
        ("<= 3", "<= 2", "only one turn"),
        ("board[a] != board[b]", "False", "different kinds"),
        (None, "can_link = lambda *case: find_link(*case) is not None", "own searches"),
        (None, "can_link = lambda board, a, b: (min(a, b), max(a, b)) in legal_moves(board)", "own searches"),
    ],
    "is_deadlocked": [
        ("len(board.tiles) == 0", "False", "player has won"),
    ],
    "draw_frame": [
        ("col * size, row * size", "row * size, col * size", "swapped"),
        ("canvas.fill_rect(0, 0, canvas.width, canvas.height)", "pass", "old frame are still there"),
    ],
    "start_clock": [
        (None, "def start_clock(screen, now):\n    ticks = []\n    screen.say(0)\n    screen.every(1, lambda: (ticks.append(1), screen.say(len(ticks))))", "counts ticks"),
        ("every(1, tick)", "every(1, tick())", "no brackets"),
        ("every(1, tick)", "every(1000, tick)", "every second"),
        ("every(1, tick)", "after(1, tick)", "At tick 2"),
    ],
    "manhattan_distance": [
        (None, "manhattan_distance = lambda a, b: abs(a[0] - b[0] + a[1] - b[1])", "cancel"),
    ],
    "a_star_steps": [
        (None, "a_star_steps = bfs_steps", "needs at most"),
        (" or new_distance < distance[neighbour]", "", "find a shorter way"),
        ("priority = new_distance + ", "priority = ", "correct answer is"),
        ("priority = new_distance + ", "priority = new_distance + 2 * ", "correct answer is"),
        (None, "a_star_steps = lambda maze: (path := shortest_path(maze)) and len(path) - 1", "own searches"),
    ],
    "growth_rates": [
        (None, "growth_rates = {'alpha': '?'}", "Use one of"),
        (None, "growth_rates = {'alpha': 'O(n)'}", "no entry for 'bravo'"),
    ],
}  # fmt: skip
