"""Lesson 5: judging links, and breaking the judges that are wrong."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise, permutations, product
from math import inf
from typing import Any

from mazekit.base.cells import DIRECTIONS, Cell, Route, apart, beside, through
from mazekit.base.errors import MazekitError
from mazekit.base.pcg import PCG32
from mazekit.base.steps import path_found
from mazekit.link.judge import link_along, search_links
from mazekit.link.model import Board
from mazekit.link.moves import Pair
from mazekit.link.queries import find_link, link_steps
from mazekit.link.wrong_judges import WRONG_JUDGES
from mazekit.tutor.checker.exercise import Case, Exercise, Function, Trial
from mazekit.tutor.exercises.helpers.methods import own_search_rule
from mazekit.tutor.exercises.helpers.samples import directions_in, number, symbols, typed_board
from mazekit.ui.draw.pictures import Picture, show

#: The boards on which the lesson itself shows a judge going wrong.
LESSON_BOARDS = [".BA/B../A..", "...A/B.../AB.B"]
#: Their links have long segments: inside the board, and through the border.
LARGE_BOARDS = [
    Board(9, 16, "B" * 144).with_symbols(
        dict.fromkeys(through(((1, 1), (7, 1), (7, 14), (1, 14))), ".")
        | {(1, 1): "A", (1, 14): "A"}
    ),
    Board.from_text("A" + "B" * 38 + "A"),
    Board.from_text("/".join("A" + "B" * 18 + "A")),
]
MOST_TURNS = 20
SIDE = 5  # of the board that a route is drawn on
AROUND_THE_BOARD = ((-1, -1), (-1, SIDE), (SIDE, SIDE), (SIDE, -1))


def turns_in(route: Route) -> int:
    return link_along(route).turns


def any_route(rng: PCG32) -> Case:
    """A line that may use the ring and cross itself, but never steps straight back."""
    route = [(rng.below(SIDE), rng.below(SIDE))]
    for _ in range(number(rng, 1, 14)):
        around = [beside(route[-1], direction) for direction in DIRECTIONS]
        inside = [cell for cell in around if -1 <= min(cell) and max(cell) <= SIDE]
        route.append(rng.choice([cell for cell in inside if cell not in route[-2:]]))
    return (route,)


def route_picture(turns: object, route: Route) -> Picture:
    """A right count gets its corners marked."""
    corners = link_along(route).corners[1:-1] if turns == turns_in(route) else ()
    return show(Board(SIDE, SIDE, "." * SIDE**2), route, marks=corners)


COUNT_TURNS = Exercise(
    "count_turns",
    turns_in,
    [
        through(((0, 0), (0, 1))),
        through(((0, 0), (2, 0))),
        through(((0, 0), (0, 1), (1, 1))),
        through(((2, 2), (2, 0), (0, 0))),
        through(((0, 0), (1, 0), (1, 2), (0, 2))),
        through(((0, 0), (0, 1), (1, 1), (1, 3))),
    ],
    random_case=any_route,
    requirements={
        "Straight to the right": lambda route: directions_in(route) == {"right"},
        "Straight up, down or left": lambda route: (
            turns_in(route) == 0 and directions_in(route) != {"right"}
        ),
        "One turn": lambda route: turns_in(route) == 1,
        "Several turns": lambda route: turns_in(route) > 1,
        "A direction is used again later": lambda route: (
            len(directions_in(route)) <= turns_in(route)
        ),
        "A long route": [through(AROUND_THE_BOARD * 6), through(AROUND_THE_BOARD[::-1] * 5)],
    },
    mistakes={
        "The result is always one too many: that is the number of segments. The first step is "
        "not a turn.": lambda route: turns_in(route) + 1,
        "That counts every cell between the ends, straight or not.": lambda route: len(route) - 2,
        "That counts the steps that change the row. A turn needs two steps: compare the direction "
        "of each step with that of the step before it.": (
            lambda route: sum(a[0] != b[0] for a, b in pairwise(route))
        ),
        "That counts the cells at which the route continues straight.": (
            lambda route: len(route) - 2 - turns_in(route)
        ),
        "That counts the different directions. A line can turn back to one that it used before.": (
            lambda route: len(directions_in(route)) - 1
        ),
    },
    draw=route_picture,
)


def twin_pairs(board: Board) -> list[Pair]:
    return [(a, b) for a, b in permutations(board.tiles, 2) if board[a] == board[b] == "A"]


def layout_of(board: Board) -> list[str]:
    """Other letters for the tiles that are in the way do not make a new board."""
    return re.sub("[^A.\n]", "B", board.to_text()).splitlines()


def is_from_the_lesson(board: Board) -> bool:
    """Nor do more rows and columns around one of the lesson's boards."""
    layout = layout_of(board)
    for known in map(Board.from_text, LESSON_BOARDS):
        for top, left in product(range(board.rows), range(board.cols)):
            part = [row[left : left + known.cols] for row in layout[top : top + known.rows]]
            if part == layout_of(known):
                return True
    return False


def breaking_fault(judge: str, answer: Any, name: str) -> str | None:
    if isinstance(answer, tuple) and any(isinstance(item, Board) for item in answer):
        return "That is a tuple. Store only the board that is in it."
    try:
        board = typed_board(answer)
    except MazekitError as error:
        return f"That is not a board: {error}."
    if len(pairs := twin_pairs(board)) != 2:
        return f"The board needs exactly two A tiles; it has {board.cells.count('A')}."
    if not find_link(board, *pairs[0]):
        return (
            "No line with at most two turns joins the A tiles, so the judge is correct to "
            "refuse them."
        )
    if all(path_found(link_steps(board, *pair, judge=judge)) for pair in pairs):
        same_way = ", going the same way" if judge == "direction_flag" else ""
        return (
            "The judge accepts this pair, starting from either tile. You need a board on which "
            f"a line with more turns reaches a cell of the link first{same_way}."
        )
    if is_from_the_lesson(board):
        return "That board contains the layout of the lesson's own board. Find another."
    return None


def breaking_picture(answer: Any, name: str) -> Picture:
    board = typed_board(answer)
    return show(board, find_link(board, *twin_pairs(board)[0]))


def breaking(id: str, judge: str) -> Exercise:
    fault = partial(breaking_fault, judge)
    return Exercise(id, lambda name: None, fault=fault, draw=breaking_picture, points=2)


BREAK_THE_JUDGE = breaking("break_the_judge", "cell_flag")
BREAK_THE_THIRD_JUDGE = breaking("break_the_third_judge", "direction_flag")


@lru_cache(maxsize=2000)
def best_route(board: Board, a: Cell, b: Cell) -> Route | None:
    return path_found(search_links(a, b, board.blanks, MOST_TURNS))


def joins(board: Board, a: Cell, b: Cell, k: int) -> bool:
    route = best_route(board, a, b)
    return route is not None and turns_in(route) <= k


def joins_inside(board: Board, a: Cell, b: Cell, k: int) -> bool:
    """The verdict if the ring were full of tiles."""
    inside = {(r, c) for r, c in board.blanks if 0 <= r < board.rows and 0 <= c < board.cols}
    return path_found(search_links(a, b, inside, k)) is not None


def close_calls(board: Board, a: Cell, b: Cell) -> list[Case]:
    """The pair with just too few turns, and with just enough."""
    route = best_route(board, a, b)
    fewest = turns_in(route) if route else 3
    return [(board, a, b, k) for k in (fewest - 1, fewest) if k >= 0]


def turned_and_mirrored(text: str) -> Iterator[Board]:
    rows = text.split("/")
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield Board.from_text("/".join(rows))
        yield Board.from_text("/".join(reversed(rows)))


def staircase(stairs: int) -> Board:
    """Two A tiles, and only one line between them, which turns twice for each stair."""
    side = stairs + 4
    symbols = {}
    for row in range(1, stairs + 2):
        symbols[row, row] = symbols[row, row + 1] = "."
    symbols[1, 1] = symbols[stairs + 2, stairs + 2] = "A"
    return Board(side, side, "B" * side**2).with_symbols(symbols)


def pairs_to_judge() -> Iterator[Case]:
    """Every board of up to four cells, then those that need a good memory or many turns."""
    yield Board.from_text("AB"), (0, 0), (0, 1), 0
    yield Board.from_text("AA"), (0, 0), (0, 1), 1
    yield Board.from_text("BA"), (0, 0), (0, 1), 0  # the kinds differ in the other order too
    yield Board.from_text("BBB./BABA/BBB."), (1, 1), (1, 3), 10_000
    boards = [
        Board(rows, cols, "".join(cells))
        for rows, cols in [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 4), (4, 1)]
        for cells in product(".AB", repeat=rows * cols)
        if cells.count("A") == 2
    ]
    boards += [board for text in LESSON_BOARDS for board in turned_and_mirrored(text)]
    boards += [staircase(2), Board.from_text("BBB./BABA/BBB."), *LARGE_BOARDS, staircase(6)]
    for board in boards:
        for a, b in twin_pairs(board):
            yield from close_calls(board, a, b)
            if len(board.cells) > 4:  # a turn to spare gives a bad line the chance to come first
                yield board, a, b, 2


def any_pair(rng: PCG32) -> Case:
    rows, cols = number(rng, 2, 4), number(rng, 2, 5)
    a, b = rng.shuffled(product(range(rows), range(cols)))[:2]
    board = Board(rows, cols, symbols(rng, rng.choice(["...AB7", "..ABB7"]), rows * cols))
    board = board.with_symbols({a: rng.choice("AA7"), b: rng.choice("AAD")})
    if rng.below(3) == 0:  # other tiles all around it, so that no line can use the border
        lines = ["B" * cols, *board.to_text().splitlines(), "B" * cols]
        board = Board(rows + 2, cols + 2, "".join(f"B{line}B" for line in lines))
        a, b = (a[0] + 1, a[1] + 1), (b[0] + 1, b[1] + 1)
    if rng.below(4):
        return rng.choice(close_calls(board, a, b))
    return board, a, b, rng.below(5)


def wrong_verdict(search: Function, board: Board, a: Cell, b: Cell, k: int) -> bool:
    return path_found(search(a, b, board.blanks, k)) is not None


def short_memory(answer: Function, trials: list[Trial]) -> str:
    """Does it miss exactly the links that a judge with too short a memory misses?"""
    wrong_first = sorted(trials, key=lambda trial: not trial.fault)
    for search, order in product(WRONG_JUDGES.values(), permutations(DIRECTIONS)):
        judge = partial(wrong_verdict, partial(search, order=order))
        if all(trial.result == judge(*trial.case) for trial in wrong_first):
            return (
                "Your results are those of a search that remembers too little about each "
                "arrival. The first line that reaches a cell then blocks a later line with a "
                "better direction or fewer turns."
            )
    return ""


def verdict_picture(verdict: object, board: Board, a: Cell, b: Cell, k: int) -> Picture:
    """Only a link that is legal is drawn: we cannot know which line a wrong judge had in mind."""
    route = best_route(board, a, b) if verdict and joins(board, a, b, k) else None
    return show(board, route, marks=[a, b])


def fewest_turns(board: Board, a: Cell, b: Cell, *_: object) -> float:
    route = best_route(board, a, b)
    return inf if route is None else turns_in(route)


def needs_the_border(board: Board, a: Cell, b: Cell, k: int = 2) -> bool:
    return joins(board, a, b, k) and not joins_inside(board, a, b, k)


K_TURN_JUDGE = Exercise(
    "k_turn_judge",
    joins,
    pairs_to_judge,
    random_case=any_pair,
    requirements={
        "k is 0 or 1, and a line exists": lambda board, a, b, k: k < 2 and joins(board, a, b, k),
        "k is 2 or more, and 2 turns are enough": lambda board, a, b, k: (
            k >= 2 >= fewest_turns(board, a, b)
        ),
        "A line that needs more than 2 turns": lambda board, a, b, k: (
            2 < fewest_turns(board, a, b) <= k
        ),
        "Every line has too many turns": lambda board, a, b, k: k < fewest_turns(board, a, b) < inf,
        "A line through the border": needs_the_border,
        "Tiles of different kinds": lambda board, a, b, k: board[a] != board[b],
        "No line at all joins the tiles": lambda *case: fewest_turns(*case) == inf,
    },
    mistakes={
        "Your function compares the kinds, as find_link does. This judge must ignore them.": (
            lambda board, a, b, k: board[a] == board[b] and joins(board, a, b, k)
        ),
        "The limit is wrong by one: your function allows only k - 1 turns.": (
            lambda board, a, b, k: joins(board, a, b, k - 1)
        ),
        "The limit is wrong by one: your function allows k + 1 turns.": (
            lambda board, a, b, k: joins(board, a, b, k + 1)
        ),
        "There are two mistakes. Your function compares the kinds, which this judge must ignore, "
        "and it allows only k - 1 turns. A line with k turns has k + 1 segments.": (
            lambda board, a, b, k: board[a] == board[b] and joins(board, a, b, k - 1)
        ),
        "Your function always allows two turns, whatever k is.": lambda board, a, b, k: joins(
            board, a, b, 2
        ),
        "Your function never turns more than twice. Is the old limit still in your code?": (
            lambda board, a, b, k: joins(board, a, b, min(k, 2))
        ),
        "Lines through the border are missed. A line may leave the board by one cell on each "
        "side.": joins_inside,
    },
    diagnose=short_memory,
    draw=verdict_picture,
    points=3,
)


def in_line(board: Board, cell: Cell, goal: Cell | None, most: float = inf) -> set[Cell]:
    """The cells at which a straight segment from the cell can end, within so many steps."""
    ends = set()
    for direction in DIRECTIONS:
        ahead = beside(cell, direction)
        while ahead in board.blanks:
            ends.add(ahead)
            ahead = beside(ahead, direction)
        if ahead == goal:
            ends.add(ahead)
    return {end for end in ends if apart(cell, end) <= most}


def testing_the_start_too(board: Board, cell: Cell, goal: Cell) -> set[Cell]:
    return in_line(board, cell, goal) | {cell} if cell in board.blanks else set()


def passing_the_goal(board: Board, cell: Cell, goal: Cell) -> set[Cell]:
    ends = set()
    for direction in DIRECTIONS:
        ahead = beside(cell, direction)
        while ahead in board.blanks or ahead == goal:
            ends.add(ahead)
            ahead = beside(ahead, direction)
    return ends


def continuing_right(board: Board, cell: Cell, goal: Cell) -> set[Cell]:
    ends = set()
    for direction in DIRECTIONS:
        ahead = beside(cell, direction)
        while ahead in board.blanks:
            ends.add(ahead)
            ahead = beside(ahead, "right")
        if ahead == goal:
            ends.add(ahead)
    return ends


def any_segment_start(rng: PCG32) -> Case:
    """A segment starts on the first tile, or on an empty cell, which may be in the border."""
    board, a, b, _ = any_pair(rng)
    return board, rng.choice([a, rng.choice(sorted(board.blanks))]), b


def reaches_the_goal(board: Board, cell: Cell, goal: Cell) -> bool:
    return goal in in_line(board, cell, goal)


def is_in_the_border(board: Board, cell: Cell, goal: Cell) -> bool:
    return cell[0] in (-1, board.rows) or cell[1] in (-1, board.cols)


STRAIGHT_MOVES = Exercise(
    "straight_moves",
    in_line,
    lambda: [
        (Board.from_text("A.A"), (0, 0), (0, 2)),
        (Board.from_text("A.BA"), (0, 0), (0, 3)),
        (Board.from_text("A..B/..BA"), (0, 0), (1, 3)),
        (Board.from_text("ABA"), (-1, 2), (0, 2)),
    ],
    random_case=any_segment_start,
    requirements={
        "A segment reaches the goal": reaches_the_goal,
        "No segment reaches the goal": lambda *case: not reaches_the_goal(*case),
        "The cell has a tile": lambda board, cell, goal: cell in board.tiles,
        "The cell is empty": lambda board, cell, goal: cell in board.blanks,
        "The cell is in the border": is_in_the_border,
        "Long segments": [(LARGE_BOARDS[1], (-1, 0), (0, 39)), (LARGE_BOARDS[2], (19, 1), (0, 0))],
    },
    mistakes={
        "The goal is never included. It is not an empty cell, so test for it after the loop "
        "that passes over the empty cells.": (lambda board, cell, goal: in_line(board, cell, None)),
        "Only the nearest cell in each direction is there. Continue while the cells are empty.": (
            lambda board, cell, goal: in_line(board, cell, goal, most=1)
        ),
        "From a tile, nothing is found. Take the first step before you test for an empty cell.": (
            testing_the_start_too
        ),
        "After its first step, every segment continues to the right. Each step must change both "
        "the row and the column by the amounts of its own direction.": continuing_right,
        "A segment continues through the goal. The goal is a tile, so the segment ends there.": (
            passing_the_goal
        ),
        "The cell itself is included. A segment is at least one step long.": (
            lambda board, cell, goal: in_line(board, cell, goal) | {cell}
        ),
    },
    draw=lambda cells, board, cell, goal: show(board, marks=cells),
)


def links(board: Board, a: Cell, b: Cell, turns: int = 2) -> bool:
    return board[a] == board[b] and joins(board, a, b, turns)


def pairs_to_link() -> Iterator[Case]:
    """The pairs of k_turn_judge, each once."""
    yield from dict.fromkeys(case[:3] for case in pairs_to_judge())


def link_picture(verdict: object, board: Board, a: Cell, b: Cell) -> Picture:
    return verdict_picture(verdict and links(board, a, b), board, a, b, 2)


def turns_needed(board: Board, a: Cell, b: Cell) -> float | None:
    """None for tiles of different kinds."""
    return fewest_turns(board, a, b) if board[a] == board[b] else None


def needs_too_many_turns(board: Board, a: Cell, b: Cell) -> bool:
    return turns_needed(board, a, b) not in (None, 0, 1, 2, inf)


CAN_LINK = Exercise(
    "can_link",
    links,
    pairs_to_link,
    random_case=lambda rng: any_pair(rng)[:3],
    requirements={
        "A straight line": lambda *case: turns_needed(*case) == 0,
        "Tiles of different kinds": lambda *case: turns_needed(*case) is None,
        "One turn": lambda *case: turns_needed(*case) == 1,
        "Two turns inside the board": lambda *case: (
            turns_needed(*case) == 2 and not needs_the_border(*case)
        ),
        "Two turns through the border": lambda *case: (
            turns_needed(*case) == 2 and needs_the_border(*case)
        ),
        "Three turns or more are too many": needs_too_many_turns,
        "No line at all joins the tiles": lambda *case: turns_needed(*case) == inf,
    },
    mistakes={
        "Your function accepts tiles of different kinds. Compare `board[a]` with `board[b]`.": (
            lambda board, a, b: joins(board, a, b, 2)
        ),
        "Your function allows only one turn, but the game allows two. Two turns need three "
        "segments.": (partial(links, turns=1)),
        "Your function allows three turns, but the game allows only two, which is three "
        "segments.": (partial(links, turns=3)),
        "Your function allows any number of turns. A link has at most three segments.": (
            partial(links, turns=MOST_TURNS)
        ),
        "Lines through the border are missed. `board.blanks` includes the border.": (
            lambda board, a, b: board[a] == board[b] and joins_inside(board, a, b, 2)
        ),
    },
    rules=[own_search_rule(Board.from_text("AB./.BA"), (0, 0), (1, 2))],
    draw=link_picture,
    points=3,
)

EXERCISES = [
    STRAIGHT_MOVES,
    CAN_LINK,
    COUNT_TURNS,
    BREAK_THE_JUDGE,
    K_TURN_JUDGE,
    BREAK_THE_THIRD_JUDGE,
]
