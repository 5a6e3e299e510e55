"""The stepper's plot and recursion tree, as lines, dots and labels that anything can draw."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from mazekit.ui.draw.palette import BLUE, GREY, ORANGE

Point = tuple[float, float]
Spot = tuple[float, float, float]  # the left, the right and the base of a text
Node = TypeVar("Node", bound=Hashable)

WIDTH = 350
MARGIN, TOP = 16, 30  # around a tree, and above it for its title


class Stroke(NamedTuple):
    """Lines with round ends, so that a line of one point is a dot."""

    colour: str
    width: float
    lines: Sequence[Sequence[Point]]


class Label(NamedTuple):
    at: Point
    text: str
    anchor: Literal["start", "middle", "end"] = "start"


class Diagram(NamedTuple):
    """It is WIDTH wide, in CSS pixels."""

    height: int
    strokes: list[Stroke]
    labels: list[Label]


class Plot:
    """An amount for each step, as a curve that is worked out once."""

    LEFT, RIGHT, TOP, BASE = 38, WIDTH - 8, 18, 58

    def __init__(self, name: str, amounts: Sequence[int], steps: int) -> None:
        """The axis goes up to so many steps, which may be more than there are amounts."""
        self._steps = max(steps, 1)
        self._name, self._amounts, self._peak = name, amounts, max(*amounts, 1)
        stride = len(amounts) // 300 + 1  # a point stands for the highest in its stretch
        starts = range(0, len(amounts), stride)
        self._curve = [self._point(i, max(amounts[i : i + stride])) for i in starts]

    def _point(self, step: int, amount: int) -> Point:
        x = self.LEFT + (self.RIGHT - self.LEFT) * step / self._steps
        return x, self.BASE - (self.BASE - self.TOP) * amount / self._peak

    def at(self, step: int) -> Diagram:
        """The curve, with a cursor on a step."""
        left, right, top, base = self.LEFT, self.RIGHT, self.TOP, self.BASE
        x, y = self._point(step, self._amounts[step])
        strokes = [
            Stroke(GREY, 1, [[(left, top), (left, base), (right, base)]]),
            Stroke(BLUE, 1.5, [self._curve]),
            Stroke(ORANGE, 1, [[(x, top), (x, base)]]),
            Stroke(ORANGE, 7, [[(x, y)]]),
        ]
        labels = [
            Label((left, 11), f"{self._name}: {self._amounts[step]}"),
            Label((left - 5, top + 6), str(self._peak), "end"),
            Label((left - 5, base + 3), "0", "end"),
            Label((right, base + 13), f"step {self._steps}", "end"),
        ]
        return Diagram(base + 16, strokes, labels)


class Tree:
    """A place for each node of a tree. One that is deeper than it is wide lies on its side."""

    def __init__(self, parents: Mapping[Node, Node | None], height: int) -> None:
        """Parents come before their children."""
        self._parents: Mapping[Hashable, Hashable] = dict(parents.items())
        self._height = height
        children: defaultdict[Hashable, list[Hashable]] = defaultdict(list)
        level: dict[Hashable, int] = {None: -1}
        for node, parent in parents.items():
            children[parent].append(node)
            level[node] = level[parent] + 1
        leaves, waiting = [], children[None][::-1]
        while waiting:
            if children[top := waiting.pop()]:
                waiting += children[top][::-1]
            else:
                leaves.append(top)
        across: dict[Hashable, float] = {leaf: i + 0.5 for i, leaf in enumerate(leaves)}
        for node in reversed(list(parents)):
            if below := children[node]:
                across[node] = (across[below[0]] + across[below[-1]]) / 2
        levels, wide, tall = max([*level.values(), 1]), WIDTH - 2 * MARGIN, height - TOP - MARGIN
        if sideways := levels > max(len(leaves), tall // 18):
            self._gaps = wide / levels, tall / len(leaves)
        else:
            self._gaps = wide / max(len(leaves), 1), min(tall / levels, 44)
        self._is_sideways = sideways
        self._places: dict[Hashable, Point] = {}
        for node in parents:
            x, y = (level[node], across[node]) if sideways else (across[node], level[node])
            self._places[node] = MARGIN + x * self._gaps[0], TOP + y * self._gaps[1]

    def drawn(
        self, title: str, shown: Collection[Node], path: Sequence[Node], texts: Mapping[Node, str]
    ) -> Diagram:
        """The shown nodes in grey, a path from the root in blue, and the texts that fit."""
        dot = max(3, min(9, 0.7 * min(self._gaps)))
        strokes = []
        for nodes, colour, width in ((shown, GREY, 1), (path, BLUE, 2.5)):
            ends = [(self._parents[node], node) for node in nodes]
            lines = [[self._places[a], self._places[b]] for a, b in ends if a is not None]
            dots = [[self._places[node]] for node in nodes]
            strokes += [Stroke(colour, width, lines), Stroke(colour, dot, dots)]
        strokes.append(Stroke(ORANGE, dot + 3, [[self._places[node]] for node in path[-1:]]))
        labels = [Label((0, 11), title)]
        taken = [(x - dot / 2, x + dot / 2, y + 3) for x, y in map(self._places.__getitem__, shown)]
        for node, text in texts.items():
            (x, y), width, reach = self._places[node], 6 * len(text), dot / 2 + 3
            right, above, below = (
                (x + reach, y + 3),
                (x - width / 2, y - reach),
                (x - width / 2, y + reach + 8),
            )
            beside = [] if self._is_sideways else [right, (x - reach - width, y + 3)]
            for left, base in [*beside, above, below] if text else []:
                spot = left, left + width, base
                if 0 <= left <= WIDTH - width and not any(overlap(spot, each) for each in taken):
                    taken.append(spot)
                    labels.append(Label((left, base), text))
                    break
        return Diagram(self._height, strokes, labels)


def overlap(a: Spot, b: Spot) -> bool:
    return abs(a[2] - b[2]) < 9 and a[0] < b[1] + 2 and b[0] < a[1] + 2
