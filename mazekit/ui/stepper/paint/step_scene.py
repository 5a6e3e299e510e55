"""What each kind of step does to the picture, and how to say it in a sentence."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from mazekit.base.cells import DIRECTIONS, Cell, Route, apart, between, heading
from mazekit.base.steps import Backtrack, Carve, Found, Probe, Step, Visit, Wander
from mazekit.base.symbols import FLOOR
from mazekit.base.words import counted
from mazekit.link.judge import link_along
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.lines import pieces, with_line
from mazekit.ui.draw.mazes import LOOKS
from mazekit.ui.draw.palette import BLUE, GOLD, GREEN, INK, ORANGE, PAPER, PURPLE, RED, TEAL, mix
from mazekit.ui.draw.shapes import Look, Rect, Text, arrow, cross, outline
from mazekit.ui.stepper.paint.marks import PLAIN, arrow_key, line_key, pointer, wave_shade
from mazekit.ui.stepper.record.dropped_probes import Drop, Line, Lines
from mazekit.ui.stepper.run import Moment

ON_STACK: Look = (Rect(mix(BLUE, PAPER, 0.5)),)
WANDERED: Look = (Rect(mix(PURPLE, INK, 0.25)),)
TURN_COLOURS = (GREEN, BLUE, PURPLE, TEAL)
NUMBERED_ROWS = 25  # on a larger board, no number would fit in a cell
HERE, WAITING = outline(ORANGE, 0.14), outline(GOLD, 0.1)
THIS_LINE, CAME_FIRST = mix(ORANGE, PAPER, 0.45), mix(INK, PAPER, 0.62)


def sentence(step: Step, on_board: bool, retreating: bool) -> str:
    """What just happened."""
    match step:
        case Carve(cell, None) | Visit(cell, None, 0) | Probe(cell, None):
            return f"Start at {cell}"
        case Carve(cell, came_from):
            return f"Carve {heading(came_from or cell, cell)} from {came_from} to {cell}"
        case Backtrack(cell, back_to):
            why = "Nothing left to try" if retreating or not back_to else "Dead end"
            return f"{why} at {cell}" + (f": back to {back_to}" if back_to else "")
        case Wander(cell):
            return f"Wander to {cell}"
        case Visit(cell, came_from, distance):
            source = f" from {came_from}" if came_from else ""
            return f"Visit {cell}{source}. Its distance is {distance}"
        case Probe(cell, direction, turns):
            return f"Reach {cell} going {direction}, with {counted(turns, 'turn')}"
        case Found(path):
            length = counted(len(path) - 1, "step")
            if on_board:
                return f"Found a link of {length} and {counted(link_along(path).turns, 'turn')}"
            return f"Found a path of {length}"


class Scene:
    """A picture that steps are carried out on, one after another."""

    def __init__(self, ground: Frame, has_stack: bool) -> None:
        self._ground = ground
        self._carved = ON_STACK if has_stack else LOOKS[FLOOR]
        self._looks: dict[Cell, Look] = {}
        self._trail: dict[Cell, Cell | None] = {}  # the way here, and where each part came from
        self._wandered: set[Cell] = set()
        self._arrivals: dict[Cell, dict[str, int]] = {}
        self._lasting: dict[str, Look] = {}  # the legend for what stays on the board
        self._legends: dict[tuple[str, ...], dict[str, Look]] = {}  # moments share them

    def showing(self, moment: Moment, step: Step, waiting: Mapping[Cell, int | None]) -> Moment:
        """Carry out a step. The moment gets the new looks, its outlines and its legend."""
        looks = self._new_looks(step)
        self._looks |= looks
        overlay, outlines, legend = {}, {}, dict(self._lasting)
        if not isinstance(step, Found):
            here = (step.back_to if isinstance(step, Backtrack) else None) or step.cell
            for cell in filter(self._ground.has, waiting):
                overlay[cell] = self._waiting_look(cell, waiting[cell])
            overlay[here] = HERE
            outlines["here"] = PLAIN + HERE
        if len(overlay) > 1:
            outlines["waiting"] = PLAIN + WAITING
        if self._trail and self._carved is ON_STACK:
            legend["on the stack"] = ON_STACK
        if self._wandered:
            legend["wandered over"] = WANDERED
        legend, outlines = (self._legends.setdefault(tuple(x), x) for x in (legend, outlines))
        return moment._replace(looks=looks, legend=legend, overlay=overlay, overlay_legend=outlines)

    def with_lines(self, moment: Moment, lines: Lines, line: Line, drops: Sequence[Drop]) -> Moment:
        """A judge's moment with its line drawn, and those it drops beside those that came first."""
        overlay, legend = dict(moment.overlay), dict(moment.overlay_legend)
        underlay: dict[Cell, Look] = {}

        def draw(route: Route, colour: str, half_width: float, name: str) -> None:
            for cell, look in pieces(route, colour, half_width).items():
                underlay[cell] = underlay.get(cell, ()) + look
            legend[name] = line_key(colour)

        for drop in drops:
            draw(lines.route(drop.earlier), CAME_FIRST, 0.2, "came first")
        if line.direction:
            draw(lines.route(line), THIS_LINE, 0.09, "this line")
        for drop in drops:
            grows_from_here = drop.line in line.onward()
            route = [line.cell, drop.line.cell] if grows_from_here else lines.route(drop.line)
            draw(route, mix(RED, PAPER, 0.35), 0.06, "dropped")
            d_row, d_col = DIRECTIONS[drop.line.direction or "up"]
            mark = cross(RED, 0.5 - 0.3 * d_col, 0.5 - 0.3 * d_row, 0.2)  # where it would come in
            overlay[drop.line.cell] = overlay.get(drop.line.cell, ()) + mark
            legend["dropped"] = PLAIN + cross(RED, 0.5, 0.5, 0.35)
        words = "\n".join([moment.sentence, *(drop.in_words() for drop in drops)])
        return moment._replace(
            sentence=words, overlay=overlay, underlay=underlay, overlay_legend=legend
        )

    def _waiting_look(self, cell: Cell, distance: int | None) -> Look:
        has_room = self._ground.rows <= NUMBERED_ROWS and len(self._ground.look(cell)) <= 2
        if distance is None or not has_room:
            return WAITING
        return shared((*WAITING, Text(INK, str(distance), 0.45)))

    def _retreat(self, room: Cell | None) -> dict[Cell, Look]:
        """Take the cells beyond a room off the trail; they become plain floor."""
        left = {}
        while self._trail and next(reversed(self._trail)) != room:
            left[self._trail.popitem()[0]] = LOOKS[FLOOR]
        return left

    def _new_looks(self, step: Step) -> dict[Cell, Look]:
        ground = self._ground
        match step:
            case Carve(cell, came_from):
                erased = {room: ground.look(room) for room in self._wandered}
                self._wandered.clear()
                start = came_from or cell
                erased |= self._retreat(start)  # for a carver that yields no Backtrack
                opened = (start, between(cell, start), cell)
                self._trail |= {part: came_from for part in opened if part not in self._trail}
                return erased | dict.fromkeys(opened, self._carved)
            case Backtrack(cell, back_to):
                return self._retreat(back_to or self._trail.get(cell))
            case Wander(cell):
                self._wandered.add(cell)
                return {cell: WANDERED}
            case Visit(cell, came_from, distance):
                if len(ground.look(cell)) > 2:  # the exit, a portal or a tile stays in view
                    return {}
                self._lasting.setdefault("visited", (Rect(wave_shade(BLUE, 8)),))
                return {
                    cell: visited(cell, came_from, distance, is_small=ground.rows <= NUMBERED_ROWS)
                }
            case Probe(cell, direction, turns):
                if direction is None or len(ground.look(cell)) > 1:
                    return {}
                self._arrivals.setdefault(cell, {})[direction] = turns
                colour = TURN_COLOURS[min(turns, 3)]
                name = counted(turns, "turn") if turns < 3 else "more turns"
                self._lasting[name] = arrow_key(colour)
                return {cell: ground.look(cell) + probed(self._arrivals[cell])}
            case Found(path):
                self._lasting["found"] = line_key(GOLD)
                now = ground.replaced(self._looks)
                lined = with_line(now, path, GOLD)
                return {cell: lined.look(cell) for cell in path}


def visited(cell: Cell, came_from: Cell | None, distance: int, is_small: bool) -> Look:
    """A visited cell: an arrow to the cell before it, and its distance if that fits."""
    look: Look = (Rect(wave_shade(BLUE, distance)),)
    if came_from and apart(cell, came_from) == 1:
        look += pointer(cell, came_from, INK)
    if is_small:
        look += (Text(INK, str(distance), 0.5 if distance < 100 else 0.42),)
    return shared(look)


@lru_cache(maxsize=4096)
def shared(look: Look) -> Look:
    """The one copy of equal looks, so that a long run stores and paints each only once."""
    return look


def probed(arrivals: dict[str, int]) -> Look:
    """An arrow for each direction in which a line has come, coloured by turns, and the fewest."""
    colours = {way: TURN_COLOURS[min(turns, 3)] for way, turns in arrivals.items()}
    fewest = min(arrivals.values())
    arrows = (arrow(colour, way, 0.47, 0.22, 0.16) for way, colour in colours.items())
    return *arrows, Text(TURN_COLOURS[min(fewest, 3)], str(fewest), 0.42)
