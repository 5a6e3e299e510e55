"""Judging a student's carver. Any steps that obey the rules are right."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any

from mazekit.base.cells import Cell, heading, is_cell
from mazekit.base.pcg import PCG32
from mazekit.base.steps import Backtrack, Carve
from mazekit.maze.backtracker import rooms_of
from mazekit.maze.other_generators import next_to
from mazekit.tutor.checker.exercise import Function, Trial, called
from mazekit.tutor.checker.values import as_tuples, plain, short
from mazekit.tutor.exercises.helpers.samples import odd_number
from mazekit.ui.running.counting import observed

#: From a room, the room before it and the unvisited rooms next to it, to those allowed next.
Allowed = Callable[[Cell, Cell | None, list[Cell]], list[Cell]]
#: A direction that was taken, and another that could have been.
Choice = tuple[str, str]

SIZES = [(3, 5), (5, 3), (5, 5), (5, 7), (7, 5)]
LARGE = 21, 23  # enough rooms that no two seeds should give one maze
SEEDS = 5
NOT_BY_CHANCE = 40  # so many choices that all fall one way
FEW_GENERATORS = 5  # a spare one does no harm, but one for each row or room makes a pattern

SEED_RULE = "The choices are random, and depend on the seed"
SHAPES = {
    "Only one row or one column of rooms": lambda rows, cols, *_: 3 in (rows, cols),
    "A square grid": lambda rows, cols, *_: rows == cols > 3,
    "A grid that is not square": lambda rows, cols, *_: rows != cols and 3 not in (rows, cols),
}
LARGE_CASES = [(*LARGE, 0), (31, 41, 4_000_000_000)]


def any_size(rng: PCG32) -> tuple[int, int]:
    rows, cols = rng.shuffled([odd_number(rng, 3, 11), odd_number(rng, 5, 13)])
    return rows, cols


def carves_in(steps: Any) -> list[Carve]:
    return [Carve(as_tuples(s.cell), as_tuples(s.came_from)) for s in steps if type(s) is Carve]


def tree_fault(steps: Any, rows: int, cols: int, start: Cell) -> str | None:
    """What keeps these steps from opening each room once, from a room next to it."""
    if not isinstance(steps, list | tuple):
        return (
            f"Your function returned {short(steps)}, but it must produce one Carve for each room."
        )
    if strays := [step for step in steps if not isinstance(step, Carve | Backtrack)]:
        return f"Your result contains {short(strays[0])}, which is not a Carve."
    carves, rooms = carves_in(steps), rooms_of(rows, cols)
    for carve in carves:
        if not is_cell(carve.cell) or not (carve.came_from is None or is_cell(carve.came_from)):
            return (
                f"Your result contains {short(carve)}. Each argument of Carve must be a cell: "
                "(row, col), with two whole numbers."
            )
    if (fault := opening_fault(carves, rows, cols, start)) is None:
        return None
    swapped = [Carve(c.came_from, c.cell) if c.came_from else c for c in carves]
    if opening_fault(swapped, rows, cols, start) is None:
        return "The two cells of each Carve are swapped. The new room comes first."
    if {carve.cell for carve in carves} == rooms_of(cols, rows) != rooms:
        return f"{fault} Its rooms are those of {cols} x {rows}: rows and columns are swapped."
    return fault


def opening_fault(carves: list[Carve], rows: int, cols: int, start: Cell) -> str | None:
    rooms, opened = rooms_of(rows, cols), set()
    if Carve(start) not in carves:
        sources = [carve.came_from for carve in carves if carve.cell == start]
        instead = f" Your code carves that room from {sources[0]}." if sources else ""
        return (
            f"Your result does not contain `Carve({start})`, which opens the first room.{instead}"
        )
    for carve in carves:
        cell, came_from = carve.cell, carve.came_from
        if cell not in rooms:
            return f"Your code carves {cell}, which is not a room of a {rows} x {cols} grid."
        if cell in opened:
            return f"Your code carves {cell} twice. Each room gets exactly one Carve."
        if carve != Carve(start) and came_from is None:
            return (
                f"The Carve for {cell} has no second room, so no wall is opened. Pass both rooms."
            )
        if carve != Carve(start) and came_from not in next_to(cell, rooms):
            return (
                f"Your code carves {cell} from {came_from}, which is not a room next to it. "
                "Neighbouring rooms are 2 cells apart, and the first row and column of rooms "
                "are number 1."
            )
        opened.add(cell)
    if missed := rooms - opened:
        return (
            f"Your code never carves {min(missed)}. It opens {len(opened)} of the {len(rooms)} "
            "rooms."
        )
    return None


def moments(
    carves: list[Carve], rows: int, cols: int, allowed: Allowed
) -> Iterator[tuple[Carve, Cell, list[Cell]]]:
    """Each later Carve, with the room that a backtracker would be in and where it could go."""
    stack, unvisited = carves[:1], rooms_of(rows, cols) - {carves[0].cell}
    for carve in carves[1:]:
        while not (ways := next_to(stack[-1].cell, unvisited)):
            stack.pop()
        yield carve, stack[-1].cell, allowed(stack[-1].cell, stack[-1].came_from, ways)
        stack.append(carve)
        unvisited.remove(carve.cell)


def backtracking_fault(
    steps: Any, rows: int, cols: int, start: Cell, allowed: Allowed
) -> str | None:
    """What keeps these steps from being those of a backtracker that goes only where allowed."""
    if fault := tree_fault(steps, rows, cols, start):
        return fault
    carves = carves_in(steps)
    if carves[0] != Carve(start):
        return f"Your code opens {carves[0].cell} before the first room, {start}."
    for carve, room, ways in moments(carves, rows, cols, allowed):
        if carve.came_from != room:
            return (
                f"Your code carves {carve.cell} from {carve.came_from}, although it could still "
                f"continue from {room} to {ways[0]}. A backtracker continues from the most "
                "recent room that has a closed room next to it."
            )
        if carve.cell not in ways:
            return f"Your code goes straight from {room} to {carve.cell}, although it could turn."
    return None


def early_marks(carver: Function, trials: list[Trial]) -> str:
    """In every maze, does each room open all the rooms that were unvisited when its turn came?"""
    oldest_first = True
    for trial in trials:
        rows, cols, *_ = trial.case
        carves = carves_in(trial.result) if isinstance(trial.result, list) else []
        if not carves or tree_fault(carves, rows, cols, carves[0].cell):
            return ""
        unvisited = rooms_of(rows, cols) - {carves[0].cell}
        turns = list(dict.fromkeys(carve.came_from for carve in carves if carve.came_from))
        for room in turns:
            opened = {carve.cell for carve in carves if carve.came_from == room}
            if opened != set(next_to(room, unvisited)):
                return ""
            unvisited -= opened
        depth = {carves[0].cell: 0}
        for carve in carves[1:]:
            depth[carve.cell] = depth.get(carve.came_from or carve.cell, 0) + 1
        oldest_first = oldest_first and turns == sorted(turns, key=depth.__getitem__)
    if oldest_first:
        return (
            "Your code continues from the oldest room, as a queue does. Use the newest room, "
            "which is at the top of the stack."
        )
    return (
        "Each room opens all the closed rooms next to it at once, so they are marked too "
        "early. Open only one room, and continue from there."
    )


def backtracking_choices(carves: list[Carve], allowed: Allowed) -> Iterator[Choice]:
    for carve, room, ways in moments(carves, *LARGE, allowed):
        others = [way for way in ways if way != carve.cell]
        yield from ((heading(room, carve.cell), heading(room, way)) for way in others)


def backtrack(rows: int, cols: int, start: Cell, seed: int, allowed: Allowed) -> list[Carve]:
    """A right answer."""
    rng, unvisited = PCG32(seed), rooms_of(rows, cols) - {start}
    carves, stack = [Carve(start)], [Carve(start)]
    while unvisited:
        room = stack[-1].cell
        if ways := allowed(room, stack[-1].came_from, next_to(room, unvisited)):
            stack.append(Carve(rng.choice(ways), room))
            carves.append(stack[-1])
            unvisited.remove(stack[-1].cell)
        else:
            stack.pop()
    return carves


def generators_made_by(work: Callable[[], object]) -> int:
    count = 0

    def on_event(frame: FrameType, event: str, _: object) -> None:
        nonlocal count
        if event == "call" and frame.f_code is PCG32.__init__.__code__:
            count += 1

    observed(work, on_event)
    return count


def chance_fault(
    fault: Callable[..., str | None],
    choices_in: Callable[[list[Carve]], Iterable[Choice]],
    carver: Function,
    *case: Any,
) -> str | None:
    """What shows that a carver's choices do not come from its seed, the case's last argument."""
    *others, first = case
    mazes: dict[int, set[tuple[Cell, Cell | None]]] = {}
    choices = []
    for seed in [first, *range(first, first + SEEDS)]:
        steps = plain(called(carver, *others, seed))
        if wrong := fault(steps, *others, seed):
            return wrong if seed == first else f"With the seed {seed}: {wrong}"
        maze = {(carve.cell, carve.came_from) for carve in carves_in(steps)}
        if mazes.setdefault(seed, maze) != maze:
            return (
                f"Your code made two different mazes from the seed {seed}. Make every random "
                "choice with one `PCG32(seed)`."
            )
        choices.append(Counter(choices_in(carves_in(steps))))
    if not any((b, a) in choices[0] for a, b in choices[0]):
        return (
            "Your code always chooses the same direction when it has the same choices. The "
            "choice must be random, and made among all the possible directions."
        )
    for seed, maze in mazes.items():
        if twins := [other for other in mazes if other > seed and mazes[other] == maze]:
            return (
                f"The seeds {seed} and {twins[0]} produce the same maze. Different seeds must "
                "produce different mazes."
            )
    if (count := generators_made_by(lambda: called(carver, *case))) > FEW_GENERATORS:
        return (
            f"Your code creates {count} random number generators for one maze, so its choices "
            "are not independent. Create `PCG32(seed)` once, and use it for every choice."
        )
    total = sum(choices[1:], Counter[Choice]())
    for (taken, other), times in total.items():
        if times >= NOT_BY_CHANCE and (other, taken) not in total:
            return (
                f"Between {taken} and {other}, your code chose {taken} all {times} times, not "
                "at random."
            )
    return None
