"""Answers in the manner of beginners, each of which a careless checker would misjudge."""

import random
from collections import deque
from itertools import product
from unittest.mock import ANY

import pytest

from mazekit import PCG32, Carve, check, legal_moves, shuffled_leaps
from tests.tutor.facts import mistake, no_reason, quotes, rule

LEAPS = [(-2, 0), (2, 0), (0, -2), (0, 2)]


def rooms_of(rows, cols):
    return set(product(range(1, rows, 2), range(1, cols, 2)))


def spread(maze, distance, sources):
    frontier = deque(sources)
    while frontier:
        cell = frontier.popleft()
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance


def start_left_at_zero(maze, sources):  # on "S.E" from [(0, 2)], the start is 2 away
    return spread(maze, dict.fromkeys([maze.start, *sources], 0), sources)


def neighbours_by_index(maze, sources):
    distance, frontier = dict.fromkeys(sources, 0), deque(sources)
    while frontier:
        cell = frontier.popleft()
        for i in range(len(maze.neighbours(cell))):
            if (ahead := maze.neighbours(cell)[i]) not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance


def start_is_always_1_1(maze, distance, cell):
    path = [cell]
    while path[-1] != (1, 1):
        path.append(min(maze.neighbours(path[-1]), key=distance.get))
    return path


def greedy_pairs(board):  # 4 on "AABB/CBCA/CCBA", where 6 can be had
    pairs = 0
    while moves := legal_moves(board):
        board = max((board.without(*move) for move in moves), key=lambda b: len(legal_moves(b)))
        pairs += 1
    return pairs


def twisty(rows, cols, rng, may_go_straight=True):
    unvisited = rooms_of(rows, cols)

    def go(room, came_from, last):
        unvisited.remove(room)
        yield Carve(room, came_from)
        for leap in sorted(shuffled_leaps(rng), key=lambda leap: leap == last):
            ahead = (room[0] + leap[0], room[1] + leap[1])
            if ahead in unvisited and (may_go_straight or leap != last):
                yield from go(ahead, room, leap)

    yield from go((1, 1), None, None)


def seed_ignored(rows, cols, seed):
    yield from twisty(rows, cols, PCG32(4))


def never_straight(rows, cols, seed):
    yield from twisty(rows, cols, PCG32(seed), may_go_straight=False)


def start_yielded_twice(rows, cols, seed):
    yield Carve((1, 1))
    yield from twisty(rows, cols, PCG32(seed))


def raise_left_below(rows, cols, seed):
    yield from twisty(rows, cols, PCG32(seed))
    raise NotImplementedError


def with_a_list(rows, cols, start, choose):
    rooms, visited, stack = rooms_of(rows, cols), [start], [start]
    yield Carve(start)
    while stack:
        row, col = stack[-1]
        around = [(row + d_row, col + d_col) for d_row, d_col in LEAPS]
        if ways := [room for room in around if room not in visited and room in rooms]:
            stack.append(choose(ways))
            visited.append(stack[-1])
            yield Carve(stack[-1], (row, col))
        else:
            stack.pop()


def visited_is_a_list(rows, cols, start, seed):  # it follows both hints
    yield from with_a_list(rows, cols, start, PCG32(seed).choice)


def unseeded(rows, cols, start, seed):
    unvisited, stack = rooms_of(rows, cols) - {start}, [start]
    yield Carve(start)
    while stack:
        row, col = stack[-1]
        if ways := [(row + a, col + b) for a, b in LEAPS if (row + a, col + b) in unvisited]:
            stack.append(random.choice(ways))
            unvisited.remove(stack[-1])
            yield Carve(stack[-1], (row, col))
        else:
            stack.pop()


def compared_after_the_loop(steps):
    stack, best = [], []
    for step in steps:
        stack.append(step.cell) if isinstance(step, Carve) else stack.pop()
    if len(stack) > len(best):
        best = stack.copy()
    return best


def against_the_last_picture(pictures):  # for [["o"], ["o"]], the second picture is blank
    commands, old = [], ["." * len(line) for line in pictures[0]]
    for new in pictures:
        cells = product(range(len(new)), range(len(new[0])))
        commands += [(r, c, new[r][c]) for r, c in cells if old[r][c] != new[r][c]] + ["swap"]
        old = new
    return commands


def seconds_as_floats(events, now):
    total, since = 0.0, None
    for time, word in [*events, (now, "pause")]:
        if word == "play" and since is None:
            since = time
        elif word == "pause" and since is not None:
            total, since = total + time - since, None
    return total


def stale_heading(rows, cols, seed):  # after going back, the last leap was made elsewhere
    rng, unvisited, stack, last = PCG32(seed), rooms_of(rows, cols) - {(1, 1)}, [(1, 1)], None
    yield Carve((1, 1))
    while stack:
        row, col = stack[-1]
        if leaps := [(a, b) for a, b in LEAPS if (row + a, col + b) in unvisited]:
            last = rng.choice([leap for leap in leaps if leap != last] or leaps)
            stack.append((row + last[0], col + last[1]))
            unvisited.remove(stack[-1])
            yield Carve(stack[-1], (row, col))
        else:
            stack.pop()


def swapped(rows, cols, seed):
    for step in twisty(rows, cols, PCG32(seed)):
        yield Carve(step.came_from, step.cell) if step.came_from else step


def ties_by_cell(maze, distance, cell):
    path = [cell]
    while path[-1] != maze.start:
        path.append(min((distance[ahead], ahead) for ahead in maze.neighbours(path[-1]))[1])
    return path


def none_by_falling_off(x, y, size, rows, cols):  # noqa: RET503
    if size < x < (cols + 1) * size and size < y < (rows + 1) * size:
        return int(y // size) - 1, int(x // size) - 1


def no_memory(board):
    return max((1 + no_memory(board.without(*move)) for move in legal_moves(board)), default=0)


WRONG = [
    ("count_steps", lambda path: len(set(path)) - 1, mistake(4)),
    ("count_routes", lambda maze: ANY, no_reason),
    ("bfs_distances", start_left_at_zero, no_reason),
    ("walk_downhill", start_is_always_1_1, no_reason),
    ("most_pairs", greedy_pairs, no_reason),
    ("twisty_carving", seed_ignored, rule(0)),
    ("iterative_carving", unseeded, no_reason),
    ("break_the_judge", "...A/B.../AB.B", no_reason),  # printed further down the lesson
    ("twisty_carving", never_straight, no_reason),
    ("twisty_carving", start_yielded_twice, no_reason),
    ("twisty_carving", raise_left_below, quotes("raise NotImplementedError")),
    ("deepest_stack", compared_after_the_loop, no_reason),
    ("page_flips", against_the_last_picture, quotes("`pictures[1]`", "(0, 0)")),
    ("next_room", (99, 99), quotes("(99, 99)", "15", "25")),
    ("twisty_carving", stale_heading, no_reason),
    ("twisty_carving", swapped, quotes("swapped")),
    ("pixel_to_cell", none_by_falling_off, no_reason),
]
RIGHT = [
    ("iterative_carving", visited_is_a_list),
    ("bfs_distances", neighbours_by_index),
    ("time_played", seconds_as_floats),
    ("walk_downhill", ties_by_cell),
    ("most_pairs", no_memory),
]


@pytest.mark.parametrize(("exercise", "answer", "fact"), WRONG)
def test_a_wrong_answer_fails_and_its_feedback_is_true(exercise, answer, fact):
    feedback = check(exercise, answer)
    assert feedback.status == "failed"
    assert fact(feedback), feedback


@pytest.mark.parametrize(("exercise", "answer"), RIGHT)
def test_a_right_answer_passes(exercise, answer):
    assert check(exercise, answer)
