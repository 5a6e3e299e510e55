"""Frames for link boards and for the link game."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from mazekit.base.cells import through
from mazekit.base.symbols import KINDS
from mazekit.games.link_game import LinkGame
from mazekit.link.judge import Link
from mazekit.link.model import Board
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.lines import with_line
from mazekit.ui.draw.palette import GOLD, INK, ORANGE, RING, SAND, SERIES, WHITE, mix
from mazekit.ui.draw.shapes import Disc, Look, Rect, Shape, Text, card, outline, star

#: Nine shapes and ten colours repeat at different rates, so no two kinds share both.
EMBLEMS: tuple[Callable[[str], Shape], ...] = (
    lambda colour: Disc(colour, 0.3),
    lambda colour: star(colour, 4, 0.38),
    lambda colour: card(colour, 0.23, 0.04),
    lambda colour: star(colour, 5, 0.38, 0.23),
    lambda colour: star(colour, 6, 0.34, turn=1 / 12),
    lambda colour: star(colour, 3, 0.38, 0.25, turn=1 / 2),
    lambda colour: star(colour, 8, 0.37, 0.26),
    lambda colour: star(colour, 4, 0.43, 0.22, turn=1 / 8),
    lambda colour: star(colour, 5, 0.34),
)
CURSOR = outline(INK, 0.06)
LIT = mix(GOLD, WHITE, 0.25)
FADE_STAGES = 8


class Fade(NamedTuple):
    """A matched pair on its way out. The stage counts from 0 up to FADE_STAGES."""

    link: Link
    kind: str
    stage: int = 0


@cache
def tile(kind: str, face: str = WHITE, faded: float = 0) -> Look:
    """A card with an emblem and a letter, so that colour is never the only clue."""
    number = KINDS.index(kind)
    tint = partial(mix, other=SAND, share=faded)
    return (
        Rect(SAND),
        card(tint(mix(SAND, INK, 0.3)), 0.05, 0.13, drop=0.025),
        card(tint(face), 0.05, 0.13, drop=-0.015),
        EMBLEMS[number % len(EMBLEMS)](tint(SERIES[number % len(SERIES)])),
        Text(tint(WHITE), kind, 0.36),
    )


@lru_cache(maxsize=8)
def board_frame(board: Board) -> Frame:
    """The tiles, with the border around them."""
    edge: tuple[Look, ...] = ((Rect(RING),),)
    rows = [edge + ((Rect(SAND),),) * board.cols + edge] * board.rows
    empty = Frame((edge * (board.cols + 2), *rows, edge * (board.cols + 2)), ring=1)
    return empty.replaced({cell: tile(board[cell]) for cell in board.tiles})


def chequered(board: Board) -> Frame:
    """The board with every second blank shaded, so that cells can be counted."""
    frame = board_frame(board)
    odd = [cell for cell in board.blanks if sum(cell) % 2]
    return frame.replaced({c: (Rect(mix(frame.look(c)[0].colour, INK, 0.04)),) for c in odd})


def link_game_frame(game: LinkGame, fades: Iterable[Fade] = (), blink: bool = True) -> Frame:
    """The board with its selection, its hint and any pairs that are still fading."""
    board = game.board
    frame = board_frame(board)
    for link, kind, stage in fades:
        faded = max(0, stage - 2) / (FADE_STAGES - 2)
        ends = [end for end in (link.corners[0], link.corners[-1]) if end in board.blanks]
        frame = frame.replaced(dict.fromkeys(ends, tile(kind, LIT, faded)))
        frame = with_line(frame, through(link.corners), mix(ORANGE, SAND, faded))
    if hinted := game.hinted_link:
        ends = [hinted.corners[0], hinted.corners[-1]]
        face = mix(ORANGE, WHITE, 0.55) if blink else WHITE
        frame = frame.replaced({end: tile(board[end], face) for end in ends})
        frame = with_line(frame, through(hinted.corners))
    if game.selected:
        frame = frame.replaced({game.selected: tile(board[game.selected], LIT)})
    return frame
