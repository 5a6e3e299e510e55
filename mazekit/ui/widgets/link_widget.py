"""The playable link board."""

from functools import partial

import ipywidgets as w

from mazekit.base.cells import Cell, beside
from mazekit.base.words import minutes_and_seconds
from mazekit.games.levels import LINK_LEVELS
from mazekit.games.link_game import POINTS, QUICK_MS, QUICK_POINTS, LinkGame
from mazekit.games.outcomes import Outcome
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.tiles import CURSOR, FADE_STAGES, Fade, link_game_frame
from mazekit.ui.widgets.board_layout import DIRECTION_KEYS
from mazekit.ui.widgets.browser_bridge import Event
from mazekit.ui.widgets.game_widget import GameWidget
from mazekit.ui.widgets.own_judge import (
    Disagreement,
    Judge,
    ask_judge,
    following_its_name,
    with_numbered_border,
)

FADE_SECONDS = 0.05  # for each stage
BLINK_SECONDS, BLINKS = 0.3, 6
PAIR_TRIED = (
    Outcome.LINKED,
    Outcome.LINKED_AND_SHUFFLED,
    Outcome.DIFFERENT_KINDS,
    Outcome.TOO_MANY_TURNS,
    Outcome.BLOCKED,
)


class LinkWidget(GameWidget[LinkGame]):
    LEVELS = LINK_LEVELS
    WELCOME = "Click two equal tiles that a line can join with at most two turns."
    HELP = "Click tiles, or move with arrows or WASD and pick with Space. Esc leaves the board."

    def __init__(self, game: LinkGame, judge: Judge | None = None) -> None:
        self._current_judge = following_its_name(judge) if judge else None
        super().__init__(game)

    def _reset(self) -> None:
        self._disagreement: Disagreement | None = None
        self._cursor: Cell | None = None
        self._fades: list[Fade] = []
        self._blinks_left = 0
        self._show_printed("")

    def _own_controls(self) -> list[w.Widget]:
        self._keys |= {key: partial(self._steer, way) for key, way in DIRECTION_KEYS.items()}
        self._keys |= dict.fromkeys((" ", "Enter"), self._pick)
        return [self._button("Shuffle", lambda: self.game.shuffle(at=self._at), "x")]

    def _begin(self, game: LinkGame, news: str) -> None:
        super()._begin(game, news)
        if game.notice:
            self._tell(f"{game.notice} {news}", "warn")

    def _undo(self) -> None:
        """Take back a pair or a shuffle. With none left, bring back an unfinished game."""
        if self._unfinished and not self.game.can_undo:
            super()._undo()
        else:
            self.game.undo(at=self._at)

    def _steer(self, direction: str) -> None:
        board = self.game.board
        row, col = beside(self._cursor, direction) if self._cursor else self.game.selected or (0, 0)
        self._cursor = min(max(row, 0), board.rows - 1), min(max(col, 0), board.cols - 1)
        self._refresh()

    def _pick(self) -> None:
        self._cursor = self._cursor or (0, 0)
        self._click(self._cursor)

    def _press(self, event: Event) -> None:
        self._cursor = None
        self._click(self._painter.cell_at(event["x"], event["y"]))

    def _click(self, cell: Cell | None) -> None:
        """The real rules decide. The student's judge is only compared with them."""
        board, first = self.game.board, self.game.selected
        self.game.click(cell, at=self._at)
        if not (self._current_judge and first and cell and self.game.outcome in PAIR_TRIED):
            return
        self._disagreement, details = ask_judge(self._current_judge(), board, first, cell)
        self._show_printed(details)
        if self._disagreement:
            self._fades = []
            self._tell(self._disagreement.sentence, "warn")
            self._bridge.tell("scroll", to=".mk-printed")
        else:
            news, tone = self._outcome()
            self._tell(f"{news} Your judge agrees.", tone)

    def _changed(self) -> None:
        game, action = self.game, self.game.log[-1].action
        if action not in ("away", "resume"):
            self._disagreement = None
        elif self._disagreement:
            self._refresh()  # it stays while the student copies its code
            return
        if action in ("undo", "shuffle"):
            self._fades = []
        elif action == "hint":
            self._blinks_left = BLINKS
            self._after(BLINK_SECONDS, self._blink)
        elif game.last_match and self.is_on_page():
            self._fades.append(Fade(*game.last_match))
            self._after(FADE_SECONDS, self._fade)
        super()._changed()

    def _fade(self) -> None:
        """The model removed the tiles at once; only their picture lingers."""
        older = (fade._replace(stage=fade.stage + 1) for fade in self._fades)
        self._fades = [fade for fade in older if fade.stage < FADE_STAGES]
        self._refresh()
        if self._fades:
            self._after(FADE_SECONDS, self._fade)

    def _blink(self) -> None:
        self._blinks_left = max(0, self._blinks_left - 1)
        self._refresh()
        if self._blinks_left:
            self._after(BLINK_SECONDS, self._blink)

    def _frame(self) -> Frame:
        frame = link_game_frame(self.game, self._fades, blink=self._blinks_left % 2 == 0)
        if self._disagreement:
            frame = self._disagreement.drawn_on(frame)
        if self._current_judge:
            frame = with_numbered_border(frame)
        return frame.overlaid({self._cursor: CURSOR}) if self._cursor else frame

    def _figures(self) -> dict[str, object]:
        game = self.game
        figures: dict[str, object] = {"score": game.score, "combo": game.combo}
        return figures | {"pairs left": game.pairs_left, "time": minutes_and_seconds(game.elapsed)}

    def _outcome(self) -> tuple[str, str]:
        news, tone = super()._outcome()
        if not self.game.won and not self.game.paused:
            news = self._without_coordinates() or news
        return news, "warn" if self.game.outcome is Outcome.LINKED_AND_SHUFFLED else tone

    def _without_coordinates(self) -> str:
        """The game's own sentences name cells, but this board has no row and column numbers."""
        game = self.game
        if game.outcome is Outcome.SELECTED and game.selected:
            kind = game.board[game.selected]
            return f"Selected {kind}. Now choose another {kind}."
        if game.outcome is Outcome.PAIR_SHOWN:
            return "Try the two tiles that the orange line joins."
        if game.last_match:
            kind, points = game.last_match.kind, QUICK_POINTS if game.combo else POINTS
            return f"Linked two {kind} tiles for {points} points. {game.notice}".strip()
        return ""

    def _gauge(self) -> str:
        """A bar that runs out with the time in which the next pair earns extra points."""
        left, whole = self.game.combo_seconds_left, QUICK_MS / 1000
        if not left or self.game.won:
            return ""
        state = "running" if self.game.running else "paused"
        animation = f"mk-run-out {whole}s linear {left - whole:.2f}s both {state}"
        return f'<i class="mk-combo" style="animation: {animation}"></i>'

    def _victory(self) -> str:
        game = self.game
        return f"Board cleared! {game.score} points in {minutes_and_seconds(game.elapsed)}."
