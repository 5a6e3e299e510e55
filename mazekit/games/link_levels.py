"""Levels of the link game."""

from dataclasses import dataclass, field

from mazekit.base.errors import require_type
from mazekit.link.model import Board, deal_size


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
