"""The role that a value plays in a program, such as "a row number" or "a queue of cells".

Whenever the code passes a value from one place to another, the two places get the same role.
So if `x, y = queue.pop()` is followed by `grid[y][x]`, then the second part of every item in the
queue is a row number. Roles are merged as in the union-find data structure.
"""

from enum import Enum, auto


class Axis(Enum):
    ROW = auto()
    COLUMN = auto()


class Part(Enum):
    """The parts of a collection. The parts of a tuple are numbered instead."""

    MEMBER = auto()  # what `for` and `in` see: the items of a list, or the keys of a dict
    INDEX = auto()  # the i of things[i]
    VALUE = auto()  # the result of things[i]
    CELL = auto()  # what a Maze's methods take and return


class Role:
    """Only the leader of some merged roles holds what is known about them."""

    def __init__(self) -> None:
        self.merged_into: Role | None = None
        self.parts: dict[Part | int, Role] = {}
        self.axes: set[Axis] = set()
        self.is_dict = False
        self.is_added = False  # as `dr` is in `row + dr`

    @property
    def leader(self) -> "Role":
        role = self
        while role.merged_into:
            role = role.merged_into
        return role

    @property
    def axis(self) -> Axis | None:
        """None if there is no evidence, or if there is evidence for both axes."""
        axes = self.leader.axes
        return next(iter(axes)) if len(axes) == 1 else None

    @property
    def has_both_axes(self) -> bool:
        return len(self.leader.axes) == 2

    def note_axis(self, axis: Axis) -> None:
        self.leader.axes.add(axis)

    def note_dict(self) -> None:
        self.leader.is_dict = True

    def has(self, part: Part | int) -> bool:
        return part in self.leader.parts

    def part(self, part: Part | int) -> "Role":
        parts = self.leader.parts
        if part not in parts:
            parts[part] = Role()
        return parts[part]

    def item(self, position: int) -> "Role":
        """The role of one item of a list or a tuple."""
        return self.part(Part.MEMBER if self.has(Part.MEMBER) else position)

    def merge(self, other: "Role") -> None:
        kept, absorbed = self.leader, other.leader
        if kept is absorbed:
            return
        absorbed.merged_into = kept
        kept.axes |= absorbed.axes
        kept.is_dict |= absorbed.is_dict
        kept.is_added |= absorbed.is_added
        for part, role in absorbed.parts.items():
            self.leader.parts.setdefault(part, role).merge(role)

    def merge_equivalent_parts(self) -> bool:
        """Merge the parts that are one, such as `for x in stack`, `stack[i]` and `stack[0]`.

        Return whether anything was merged.
        """
        if not self.has(Part.MEMBER) and not self.has(Part.VALUE):
            return False
        positions = [part for part in self.leader.parts if isinstance(part, int)]
        pairs: list[tuple[Part, Part | int]] = [(Part.VALUE, position) for position in positions]
        pairs.append((Part.INDEX if self.leader.is_dict else Part.VALUE, Part.MEMBER))
        has_merged = False
        for one, other in pairs:
            if self.part(one).leader is not self.part(other).leader:
                self.part(one).merge(self.part(other))
                has_merged = True
        return has_merged


def settle(roles: list[Role]) -> None:
    """Merge the equivalent parts of these roles and of all their parts, until none are left."""
    has_merged = True
    while has_merged:
        has_merged = False
        seen: set[Role] = set()
        stack = list(roles)
        while stack:
            role = stack.pop().leader
            if role not in seen:
                seen.add(role)
                has_merged |= role.merge_equivalent_parts()
                stack.extend(role.leader.parts.values())


def tuple_of(parts: list[Role]) -> Role:
    role = Role()
    for position, part in enumerate(parts):
        role.part(position).merge(part)
    return role


def collection_of(member: Role) -> Role:
    role = Role()
    role.part(Part.MEMBER).merge(member)
    return role
