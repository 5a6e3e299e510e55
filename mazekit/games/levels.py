"""The levels of both games, and where a maze level's traps, doors and portals go."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TypeVar

from mazekit.base.cells import Cell, heading
from mazekit.base.errors import refusal, require_choice, require_int, require_type
from mazekit.base.pcg import PCG32, settle_seed
from mazekit.base.symbols import DOORS, MAX_MAZE_SIZE, PORTALS, TRAP
from mazekit.link.model import Board, deal_size
from mazekit.maze.backtracker import rooms_of
from mazekit.maze.generating import GENERATORS, odd_size
from mazekit.maze.model import EXITS, Maze
from mazekit.maze.queries import shortest_path

ARROWS = {direction: symbol for symbol, direction in DOORS.items()}
FURNISHING_STREAM = 1


@dataclass(frozen=True)
class MazeLevel:
    """The rules of a level, such as MazeLevel("dusk", 15, 25, time_limit=60, sight=3).

    traps is a number, or (fewest, most) for the seed to choose from. portals counts pairs.
    sight is how many cells the player sees each way. A small maze gets as many traps,
    doors and portals as it has room for.
    """

    name: str = field(compare=False)
    rows: int
    cols: int | None = None
    _: KW_ONLY
    time_limit: int | None = None
    traps: int | tuple[int, int] = 0
    doors: int = 0
    portals: int = 0
    sight: int | None = None
    algorithm: str = "backtracker"
    exit: str = "corner"
    seed: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        require_type(self.name, "name", str)
        require_choice(self.algorithm, "algorithm", GENERATORS)
        require_choice(self.exit, "exit", EXITS)
        rows, cols = odd_size(self.rows, self.cols)
        limit, sight = self.time_limit, self.sight
        checked = {
            "rows": rows,
            "cols": cols,
            "time_limit": None if limit is None else require_int(limit, "time_limit", 1, 86_400),
            "traps": self.trap_range(),
            "doors": require_int(self.doors, "doors", 0, 1000),
            "portals": require_int(self.portals, "portals", 0, len(PORTALS)),
            "sight": None if sight is None else require_int(sight, "sight", 1, MAX_MAZE_SIZE),
            "seed": None if self.seed is None else settle_seed(self.seed),
        }
        vars(self).update(checked)  # the class is frozen, so plain assignment is refused

    def trap_range(self) -> tuple[int, int]:
        """The fewest and the most traps."""
        pair = self.traps if isinstance(self.traps, tuple | list) else (self.traps, self.traps)
        if len(pair) != 2:
            raise refusal("traps", "a number or (fewest, most)", self.traps)
        fewest = require_int(pair[0], "traps", 0, 1000)
        return fewest, require_int(pair[1], "traps", fewest, 1000)

    def maze(self, seed: int | None = None) -> Maze:
        """This level's maze for a seed."""
        seed = settle_seed(self.seed if seed is None else seed)
        size = self.rows, self.cols
        plain = Maze.generate(*size, seed=seed, algorithm=self.algorithm, exit=self.exit)
        symbols = furnishings(plain, self, PCG32(seed, FURNISHING_STREAM))
        return replace(plain, cells=plain.with_symbols(symbols).cells)

    def to_numbers(self) -> list[int]:
        """The rules, for a share code."""
        counts = [*self.trap_range(), self.doors, self.portals, self.sight or 0]
        choices = [list(GENERATORS).index(self.algorithm), EXITS.index(self.exit)]
        return [*odd_size(self.rows, self.cols), self.time_limit or 0, *counts, *choices]

    @staticmethod
    def from_numbers(numbers: list[int], name: str = "custom") -> "MazeLevel":
        padded = numbers + [0] * (10 - len(numbers))
        rows, cols, limit, fewest, most, doors, portals, sight, algorithm, exit = padded
        return MazeLevel(
            name,
            rows,
            cols,
            time_limit=limit or None,
            traps=(fewest, most),
            doors=doors,
            portals=portals,
            sight=sight or None,
            algorithm=list(GENERATORS)[algorithm],
            exit=EXITS[exit],
        )


#: Share codes name these by position, so a level is never changed, and new ones go last.
MAZE_LEVELS = {
    level.name: level
    for level in (
        MazeLevel("beginner", 11, seed=7),
        MazeLevel("normal", 21, time_limit=120),
        MazeLevel("advanced", 31, time_limit=150, traps=(4, 8)),
        MazeLevel("challenge", 41, time_limit=180, sight=2),
        MazeLevel("expert", 31, time_limit=180, doors=4, portals=3),
    )
}


def furnishings(maze: Maze, level: MazeLevel, rng: PCG32) -> dict[Cell, str]:
    """Doors on the solution, opening towards the exit; portals and traps off it.

    The solution stays walkable from each of its cells. From anywhere else the player
    can walk to it, or else meets a trap, which leads to the start.
    """
    fewest, most = level.trap_range()
    if not (most or level.doors or level.portals):
        return {}
    solution = shortest_path(maze) or []
    aside = sorted(rooms_of(maze.rows, maze.cols) - set(solution))
    symbols = {}
    for i in rng.shuffled(range(1, len(solution) - 1, 2))[: level.doors]:  # between two rooms
        symbols[solution[i]] = ARROWS[heading(solution[i], solution[i + 1])]
    dead_ends = rng.shuffled(room for room in aside if len(maze.neighbours(room)) == 1)
    for digit in "1234567890"[: min(level.portals, len(dead_ends) // 2)]:
        symbols[dead_ends.pop()] = symbols[dead_ends.pop()] = digit
    free = rng.shuffled(room for room in aside if room not in symbols)
    return symbols | dict.fromkeys(free[: fewest + rng.below(most - fewest + 1)], TRAP)


@dataclass(frozen=True)
class LinkLevel:
    """The size of a level, such as LinkLevel("tiny", 4, 6, kinds=4)."""

    name: str = field(compare=False)
    rows: int
    cols: int
    kinds: int

    def __post_init__(self) -> None:
        require_type(self.name, "name", str)
        deal_size(self.rows, self.cols, self.kinds)

    def board(self, seed: int | None = None) -> Board:
        """This level's deal for a seed."""
        return Board.deal(self.rows, self.cols, self.kinds, seed=seed)

    def to_numbers(self) -> list[int]:
        """The rules, for a share code."""
        return list(deal_size(self.rows, self.cols, self.kinds))

    @staticmethod
    def from_numbers(numbers: list[int], name: str = "custom") -> "LinkLevel":
        rows, cols, kinds = numbers
        return LinkLevel(name, rows, cols, kinds)


#: Share codes name these by position, so a level is never changed, and new ones go last.
LINK_LEVELS = {
    level.name: level
    for level in (
        LinkLevel("easy", 8, 10, 6),
        LinkLevel("normal", 8, 12, 8),
        LinkLevel("hard", 10, 14, 10),
        LinkLevel("classic", 9, 16, 36),
    )
}


Rules = TypeVar("Rules", MazeLevel, LinkLevel)


def chosen_level(name: object, levels: Mapping[str, Rules], kind: type[Rules]) -> Rules:
    """The level of that name, or the user's own."""
    if isinstance(name, str) and name in levels:
        return levels[name]
    if isinstance(name, kind):
        return name
    raise refusal("level", f"one of {', '.join(map(repr, levels))}, or a {kind.__name__}", name)


def level_numbers(level: MazeLevel | LinkLevel, levels: Mapping[str, object]) -> list[int]:
    """A named level's position among the levels, or another's rules without trailing zeros."""
    if level in (named := list(levels.values())):
        return [named.index(level)]
    numbers = level.to_numbers()
    while not numbers[-1]:
        numbers.pop()
    return numbers
