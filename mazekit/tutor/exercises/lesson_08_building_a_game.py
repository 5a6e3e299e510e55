"""Lesson 8: the parts of a game: the hit test, the selection and the clock."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, pairwise, product
from math import floor
from typing import Any

from mazekit.base.cells import Cell, cell_on, is_cell
from mazekit.base.pcg import PCG32
from mazekit.link.model import Board
from mazekit.link.moves import Pair
from mazekit.link.queries import find_link
from mazekit.tutor.checker.exercise import Case, Exercise, Function
from mazekit.tutor.checker.values import MinorFault, as_tuples, difference, short
from mazekit.tutor.exercises.helpers.samples import any_board, number
from mazekit.tutor.exercises.helpers.simulated_screen import Ticking, clock_fault
from mazekit.tutor.exercises.helpers.sketches import with_box
from mazekit.ui.draw.palette import RED
from mazekit.ui.draw.pictures import Picture, frame_of, show
from mazekit.ui.draw.shapes import outline

HitTest = Callable[[float, float, int, int, int], Cell | None]
Events = list[tuple[int, str]]


def hit_test(to_index: Callable[[float], int], spare: int = 0) -> HitTest:
    """A hit test that turns a distance in cells into an index in this way."""

    def cell_at(x: float, y: float, size: int, rows: int, cols: int) -> Cell | None:
        row, col = to_index(y / size), to_index(x / size)
        return (row, col) if 0 <= row < rows + spare and 0 <= col < cols + spare else None

    return cell_at


exact_hit = hit_test(lambda cells: floor(cells) - 1)


def clicks() -> Iterator[Case]:
    for rows, cols, size in [(1, 1, 10), (1, 2, 10), (2, 1, 10)]:
        ys, xs = (
            [cell * size + part for part in (size // 2, 0, size - 0.5) for cell in range(side + 2)]
            for side in (rows, cols)
        )
        yield from ((x, y, size, rows, cols) for y, x in product(ys, [*xs, -3]))


def any_click(rng: PCG32) -> Case:
    """It is often on the line between two cells or just beside it, and may be off the canvas."""
    rows, cols, size = number(rng, 1, 6), number(rng, 1, 8), rng.choice([1, 7, 25, 32, 44])

    def place(side: int) -> float:
        return size * number(rng, -1, side + 3) + rng.choice([0, 0, -0.25, 0.25, rng.below(size)])

    return place(cols), place(rows), size, rows, cols


def hit_fault(cell: Any, *click: Any) -> str | None:
    if fault := difference(cell, exact_hit(*click)):
        return fault
    if cell is not None and not is_cell(as_tuples(cell)):
        return MinorFault(
            f"Your function returned {short(cell)}, which contains floats. The row and the "
            "column must be ints."
        )
    return None


def hit_picture(cell: Any, x: float, y: float, size: int, rows: int, cols: int) -> Picture:
    frame = frame_of(Board(rows, cols, "." * (rows * cols)))
    if cell is not None:
        frame = frame.overlaid({cell_on(cell, rows, cols, ring=1): outline(RED)})
    dot = size / 14
    return with_box(frame, size, (x - dot, y - dot, x + dot, y + dot))


def is_on_a_line(x: float, y: float, size: int, rows: int, cols: int) -> bool:
    return x % size == 0 or y % size == 0


def is_past_the_tiles(x: float, y: float, size: int, rows: int, cols: int) -> bool:
    return x >= (cols + 1) * size or y >= (rows + 1) * size


PIXEL_TO_CELL = Exercise(
    "pixel_to_cell",
    exact_hit,
    clicks,
    random_case=any_click,
    requirements={
        "A click inside a tile": lambda *click: exact_hit(*click) and not is_on_a_line(*click),
        "A click on the first pixel of a tile": lambda *click: (
            exact_hit(*click) and is_on_a_line(*click)
        ),
        "A click above the tiles, or to their left": lambda x, y, size, rows, cols: (
            min(x, y) < size
        ),
        "A click below the tiles, or to their right": is_past_the_tiles,
        "A large board": [(x, 439.5, 44, 9, 16) for x in (704, 747.5, 748)],
    },
    mistakes={
        "Rows and columns are swapped: x counts columns, and y counts rows.": (
            lambda x, y, *board: exact_hit(y, x, *board)
        ),
        "Rows and columns are swapped in the result, which should be (row, col).": (
            lambda *click: (cell := exact_hit(*click)) and cell[::-1]
        ),
        "The border is forgotten. The first tile begins one cell from the edge.": hit_test(floor),
        "Your function rounds towards zero, as int() does, so -0.5 becomes 0 and the border "
        "counts as a tile.": (hit_test(lambda cells: int(cells - 1))),
        "Your function rounds to the nearest number, as round() does, so half of each tile "
        "selects the next tile.": (hit_test(lambda cells: round(cells) - 1)),
        "The far edge is wrong by one: the last row is rows - 1.": (
            hit_test(lambda cells: floor(cells) - 1, spare=1)
        ),
        "A click that misses every tile must return None.": (
            lambda x, y, size, *_: (floor(y / size) - 1, floor(x / size) - 1)
        ),
    },
    fault=hit_fault,
    draw=hit_picture,
)


OUTSIDE = "Case 1: a click outside the board"
NO_TILE = "Case 1: a click on an empty cell"
SAME_TILE = "Case 2: a click on the selected tile"
LINKED = "Case 3: the two tiles can be linked"
FIRST_CLICK = "Case 4: no tile is selected"
OTHER_KIND = "Case 4: a tile of another kind"
NOT_LINKED = "Case 4: a matching tile with no link"
SITUATIONS = [OUTSIDE, NO_TILE, SAME_TILE, LINKED, FIRST_CLICK, OTHER_KIND, NOT_LINKED]


def clicked(board: Board, selected: Cell | None, cell: Cell | None) -> tuple[Any, Pair | None]:
    """The selection after a click, and the pair that the click removes."""
    if cell is None or cell == selected or cell not in board.tiles:
        return None, None
    if selected and find_link(board, selected, cell):
        return None, (selected, cell)
    return cell, None


def correct_except(
    when: Callable[..., object], result: Callable[..., object]
) -> Callable[..., object]:
    """The right rule, except in one situation."""
    return lambda *click: result(*click) if when(*click) else clicked(*click)


def selections() -> Iterator[Case]:
    for board in map(Board.from_text, ("AA", "AB", "A.A", "AB/BA", "AB/BA/AB")):
        cells = list(product(range(board.rows), range(board.cols)))
        yield from product([board], [None, *board.tiles], [*cells, None])
    large = Board.deal(9, 16, 8, seed=1)
    yield from product([large], [(8, 15)], [(8, col) for col in range(16)])


def any_selection(rng: PCG32) -> Case:
    board = any_board(rng)
    cells = list(product(range(board.rows), range(board.cols)))
    return board, rng.choice([None, *board.tiles]), rng.choice([None, *cells])


def situation(board: Board, selected: Cell | None, cell: Cell | None) -> str:
    """The title of the requirement to which a click belongs."""
    if cell is None:
        return OUTSIDE
    if cell not in board.tiles:
        return NO_TILE
    if selected is None:
        return FIRST_CLICK
    if cell == selected:
        return SAME_TILE
    if board[cell] != board[selected]:
        return OTHER_KIND
    return LINKED if find_link(board, selected, cell) else NOT_LINKED


def is_situation(title: str, *click: Any) -> bool:
    return situation(*click) == title


AFTER_CLICK = Exercise(
    "after_click",
    clicked,
    selections,
    random_case=any_selection,
    requirements={title: partial(is_situation, title) for title in SITUATIONS},
    mistakes={
        "A tile stays selected after its pair has gone, so the next click would use a tile "
        "that is no longer there.": (
            correct_except(lambda *click: clicked(*click)[1], lambda _, a, b: (b, (a, b)))
        ),
        "The first tile stays selected after its pair has gone.": (
            correct_except(lambda *click: clicked(*click)[1], lambda _, a, b: (a, (a, b)))
        ),
        "A failed match clears the selection. It should move it to the new tile.": (
            correct_except(
                lambda board, a, b: a and clicked(board, a, b)[0], lambda *_: (None, None)
            )
        ),
        "Clicking the selected tile again should clear the selection.": (
            correct_except(lambda _, a, b: a == b, lambda _, a, b: (a, None))
        ),
        "After a match, only the pair is returned. The result has two parts: the selection, "
        "and then the pair.": correct_except(
            lambda *click: clicked(*click)[1], lambda _, a, b: (a, b)
        ),
        "The pair is in the wrong order. The exercise asks for (selected, cell).": (
            correct_except(lambda *click: clicked(*click)[1], lambda _, a, b: (None, (b, a)))
        ),
        "Your function selects a cell that has no tile. A click there must clear the selection.": (
            correct_except(lambda board, a, b: b in board.blanks, lambda _, a, b: (b, None))
        ),
    },
    draw=lambda result, board, *_: show(board, marks=filter(None, [result[0], *(result[1] or ())])),
    points=2,
)


def clock_showing(seconds: Callable[[float, float, int], int]) -> Function:
    """A clock that shows seconds(the time at the start, the time now, the ticks so far)."""

    def start_clock(screen: Any, now: Callable[[], float]) -> None:
        start, ticks = now(), count()

        def tick() -> None:
            screen.say(seconds(start, now(), next(ticks)))

        tick()
        screen.every(1, tick)

    return start_clock


def any_ticks(rng: PCG32) -> Case:
    """Ticks are at least a second apart. Some are a little late, and some very late."""
    times = [rng.below(4000) / 4]
    for _ in range(number(rng, 1, 6)):
        times.append(times[-1] + 1 + rng.choice([0, 0, 0.25, 0.25, 0.75, 5]))
    return (times,)


def has_a_late_tick(times: list[float]) -> bool:
    return any(later - earlier > 1 for earlier, later in pairwise(times))


START_CLOCK = Ticking(
    "start_clock",
    clock_showing(lambda start, now, ticks: int(now - start)),
    [([100, 101, 102],), ([100, 101, 106, 107],), ([100.5, 101.75, 103.25],)],
    random_case=any_ticks,
    requirements={
        "Every tick is on time": lambda times: not has_a_late_tick(times),
        "A tick is late": has_a_late_tick,
        "The starting time is not a whole number": lambda times: times[0] % 1 != 0,
        "The clock runs for minutes, or for hours": [list(range(130)), [50, 51, 3700, 90_000]],
    },
    mistakes={
        "The clock counts ticks, so it loses time when a tick is late. Subtract the time at the "
        "start from `now()`.": clock_showing(lambda start, now, ticks: ticks),
        "The seconds are rounded to the nearest whole number. Use `int` to round them down.": (
            clock_showing(lambda start, now, ticks: round(now - start))
        ),
        "That is the value of `now()`. Subtract the time at which the clock started.": (
            clock_showing(lambda start, now, ticks: int(now))
        ),
    },
    fault=clock_fault,
    points=2,
)


def time_running(events: Events, now: int) -> int:
    spans = pairwise([*events, (now, "")])
    return sum(end - start for (start, word), (end, _) in spans if word == "play")


def histories() -> Iterator[Case]:
    for length, first in product(range(5), (10, 0)):
        times = [first + later for later in (0, 3, 10, 21, 40)]
        for words in product(("play", "pause"), repeat=length):
            yield list(zip(times, words, strict=False)), times[length] + 2


def any_history(rng: PCG32) -> Case:
    latest = rng.choice([4, 12, 100])
    times = sorted(rng.below(latest) for _ in range(rng.below(10)))
    events = [(time, rng.choice(["play", "pause"])) for time in times]
    return events, max(times, default=0) + rng.choice([0, 1, rng.below(50)])


def without_repeats(events: Events, word: str) -> Events:
    """The events, keeping only the last of each run of one word."""
    return [a for a, b in pairwise([*events, (0, "")]) if not a[1] == b[1] == word]


def until_last_pause(events: Events, now: int) -> int:
    end = max((time for time, word in events if word == "pause"), default=0)
    return time_running([event for event in events if event[0] < end], end)


def ends_with(word: str, events: Events, now: int) -> bool:
    return len(events) > 0 and events[-1][1] == word


TIME_PLAYED = Exercise(
    "time_played",
    time_running,
    histories,
    random_case=any_history,
    requirements={
        "There are no events": lambda events, now: not events,
        "The game is paused at the end": partial(ends_with, "pause"),
        "The game is running at the end": partial(ends_with, "play"),
        "The same button is pressed twice in a row": lambda events, now: any(
            a[1] == b[1] for a, b in pairwise(events)
        ),
        "An event is at the time 0": lambda events, now: any(time == 0 for time, _ in events),
        "Two events are at the same time": lambda events, now: any(
            a[0] == b[0] for a, b in pairwise(events)
        ),
        "A game of more than an hour": [([(7, "play"), (4000, "pause"), (4100, "play")], 5000)],
    },
    mistakes={
        "The time since the last 'play' is left out while the game is still running.": (
            until_last_pause
        ),
        "A second 'play' starts the period again, and the time before it is lost.": (
            lambda events, now: time_running(without_repeats(events, "play"), now)
        ),
        "An event at time 0 is ignored. 0 is a real time, so it cannot also mean 'paused'. Use "
        "None for that, and test it with `is None`, because 0 is false too.": (
            lambda events, now: time_running([event for event in events if event[0]], now)
        ),
        "That is all the time since the first event, with the pauses.": (
            lambda events, now: now - events[0][0] if events else 0
        ),
    },
    points=2,
)

EXERCISES = [PIXEL_TO_CELL, AFTER_CLICK, START_CLOCK, TIME_PLAYED]
