"""Plain functions, as students write them, for the tests to trace."""

from collections import deque

from mazekit import Found, Probe, shuffled_leaps

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def distances(maze):
    distance = {maze.start: 0}
    frontier = deque([maze.start])
    while frontier:
        cell = frontier.popleft()
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance


def carve(grid, row, col, rng):
    grid[row][col] = "."
    for d_row, d_col in shuffled_leaps(rng):
        r, c = row + d_row, col + d_col
        if 0 < r < len(grid) and 0 < c < len(grid[0]) and grid[r][c] == "#":
            grid[row + d_row // 2][col + d_col // 2] = "."
            carve(grid, r, c, rng)


def visit(room, unvisited, rng):
    unvisited.remove(room)
    for leap in shuffled_leaps(rng):
        ahead = (room[0] + leap[0], room[1] + leap[1])
        if ahead in unvisited:
            visit(ahead, unvisited, rng)


def count_routes(maze):
    on_route = set()

    def routes_from(cell):
        if cell == maze.exit:
            return 1
        on_route.add(cell)
        total = sum(routes_from(ahead) for ahead in maze.neighbours(cell) if ahead not in on_route)
        on_route.remove(cell)
        return total

    return routes_from(maze.start)


def attacks(a, b):
    return a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def place_queens(size, queens):
    if len(queens) == size:
        return 1
    count = 0
    for col in range(size):
        cell = (len(queens), col)
        if not any(attacks(cell, queen) for queen in queens):
            queens.append(cell)
            count += place_queens(size, queens)
            queens.pop()
    return count


def pourings(jugs):
    a, b = jugs
    to_b, to_a = min(a, 5 - b), min(b, 3 - a)
    return [
        (3, b),
        (a, 5),
        (0, b),
        (a, 0),
        (a - to_b, b + to_b),
        (a + to_a, b - to_a),
    ]


def fewest_pourings(goal):
    came_from, frontier = {(0, 0): None}, deque([((0, 0), 0)])
    while frontier:
        jugs, count = frontier.popleft()
        if goal in jugs:
            return count
        fresh = [state for state in pourings(jugs) if state not in came_from]
        for state in fresh:
            came_from[state] = jugs
            frontier.append((state, count + 1))
    return None


def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


def countdown(n):
    if n:
        yield n
        yield from countdown(n - 1)


def awkward(words):
    """What the versions of Python report in different ways."""
    lengths = {word: len(word) for word in sorted(words, key=lambda word: word[::-1])}
    first = next(countdown(3))
    for n in countdown(2):
        try:
            first += lengths[n]
        except KeyError:
            continue
        finally:
            first += 1
    while True:
        match first:
            case 0 | 1:
                break
            case _:
                first -= 2
    with open(__file__) as file:
        unread = (line for line in file)
    return first, unread, set(words), object()


def onward(board, probe, goal):
    for direction, (d_row, d_col) in MOVES.items():
        ahead = (probe.cell[0] + d_row, probe.cell[1] + d_col)
        turns = probe.turns + (probe.direction not in (None, direction))
        if (ahead in board.blanks or ahead == goal) and turns <= 2:
            yield Probe(ahead, direction, turns)


def tutorial_judge(board, a, b):
    seen = {a}
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        yield probe
        if probe.cell == b:
            yield Found(route)
            return
        for step in onward(board, probe, b):
            if step.cell not in seen:
                seen.add(step.cell)
                frontier.append((step, [*route, step.cell]))
