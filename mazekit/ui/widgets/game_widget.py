"""What the two playable boards share: levels, pausing, saving and sharing."""

import time
from collections import deque
from collections.abc import Mapping
from itertools import pairwise
from math import inf
from typing import Any, ClassVar, Generic, TypeVar

import ipywidgets as w

from mazekit.base.errors import MazekitError
from mazekit.base.files import free_name
from mazekit.games.bests import keep_if_best
from mazekit.games.link_game import LinkGame
from mazekit.games.maze_game import MazeGame
from mazekit.games.opening import AnyGame, game_from_text, load_game
from mazekit.games.savefile import holds_another_game, saves_of, unused_save_name
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.pictures import Picture, show, summary
from mazekit.ui.widgets.base_widget import help_text, row, styled
from mazekit.ui.widgets.board_layout import BOARD_BOX, ConsoleWidget, grid
from mazekit.ui.widgets.browser_bridge import Event
from mazekit.ui.widgets.painter import Painter
from mazekit.ui.widgets.result_card import ResultCard

G = TypeVar("G", MazeGame, LinkGame)

DOUBLE_CLICK_SECONDS = 0.5
NEW_GAME = "A new game. The clock starts with your first move."


class GameWidget(ConsoleWidget, Generic[G]):
    """A board with its controls. `game` is the live game; a new game replaces it."""

    LEVELS: ClassVar[Mapping[str, Any]]
    WELCOME: ClassVar[str]
    HELP: ClassVar[str]

    def __init__(self, game: G) -> None:
        self._require_fit(game)
        predecessors = self._made_by_this_cell_before()
        super().__init__(self.WELCOME)
        self.game: G = game
        self._given: object = game.start  # what the cell itself can make again
        self._unfinished: deque[G] = deque()  # games that were replaced in progress, latest last
        for widget in predecessors:
            self._unfinished += widget.give_up_games(game)
        self._restored_at = -inf
        self._is_new_best = False
        self._levels = dict(self.LEVELS)
        self._lag = 0.0
        self._painter = Painter(self._bridge, *BOARD_BOX)
        self._card = ResultCard(
            self._button("Next level", self._next_level),
            self._button("Play again", self._retry, tooltip="The same maze or deal"),
            self._button("Close", lambda: self._card.close(), tooltip="Look at the board"),
        )
        self._lay_out(
            self._console(self._main_controls(), self._drawer_controls(), [self._card.box])
        )
        self._begin(game, self.WELCOME + self._reminder)
        self._step_away()  # nobody is at the board yet

    def _main_controls(self) -> list[w.Widget]:
        self._stats = w.HTML()
        self._picker = w.Dropdown(description="Level (L)")
        self._on_change(self._picker, self._choose_level)
        self._keys |= {"l": self._next_level, "u": self._undo}
        self._pause = self._button("Pause", self._toggle_pause, "p")
        buttons = grid(
            self._button("Hint", lambda: self.game.hint(at=self._at), "h"),
            self._button("Undo (U)", self._click_undo),
            self._button("Retry", self._retry, "t"),
            self._button("New", self._renew, "r"),
            self._pause,
            self._more,
        )
        return [self._stats, *self._own_controls(), buttons, self._picker]

    def _drawer_controls(self) -> list[w.Widget]:
        self._code = w.Textarea(description="Code", placeholder="Paste a code or a map", rows=1)
        self._file = w.Text(description="File", placeholder="A new file, unless you name one")
        styled(self._file, "file-box")
        self._saves = w.Dropdown()
        self._on_change(self._saves, self._load)
        sharing = row(
            styled(self._code, "paste-box"),
            self._button("Open", lambda: self._open_text(self._code.value)),
            self._button("Copy this game's code", self._copy_code, "c"),
        )
        saving = row(
            self._file,
            self._button("Save", self._save, "k"),
            self._button("Resume", self._resume, "o", tooltip="The named save, or the latest"),
            self._saves,
        )
        return [sharing, saving, help_text(self.HELP)]

    # Changing games.

    def _replace(self, game: AnyGame, news: str = NEW_GAME) -> None:
        """Put another game on the board. One that was in progress is kept for Undo."""
        if not isinstance(game, type(self.game)):
            raise MazekitError(f"that is a {game.KIND} game; open it on a {game.KIND} board")
        self._require_fit(game)
        self._unfinished += self._worth_keeping(game)
        self._begin(game, news + self._reminder)

    def _worth_keeping(self, successor: G) -> list[G]:
        """The game on the board, if it is in progress or if its pasted map would be lost."""
        if self.game is not successor and self.game.in_progress:
            return [self.game]
        if self.game.code is None and self.game.start != successor.start:
            return [self.game.restarted()]
        return []

    def give_up_games(self, successor: G) -> list[G]:
        """Hand the unfinished games to the board that replaces this one when its cell runs."""
        games = [game for game in self._unfinished if game is not successor]
        if self.game is not successor and self.game.in_progress:
            games.append(self.game)
        elif self.game.start != self._given:
            games += self._worth_keeping(successor)
        self._unfinished.clear()
        return games

    def _retry(self) -> None:
        self._replace(self.game.restarted())

    def _renew(self) -> None:
        self._replace(self.game.renewed())

    @property
    def _reminder(self) -> str:
        return " Undo (U) brings back your unfinished game." if self._unfinished else ""

    def _undo(self) -> None:
        """Bring back the latest unfinished game. The one on the board goes to the far end."""
        if not self._unfinished:
            self._tell("There is no unfinished game to bring back.")
            return
        game = self._unfinished.pop()
        self._unfinished.extendleft(self._worth_keeping(game))
        self._begin(game, "Your game is back. The clock waits for your next move.")
        self._restored_at = time.monotonic()

    def _click_undo(self) -> None:
        """The second half of a double click must not undo a move in the game that came back."""
        if time.monotonic() - self._restored_at > DOUBLE_CLICK_SECONDS:
            self._undo()

    def _begin(self, game: G, news: str) -> None:
        self._let_go()
        if self._code.value and self._code.value == self._shared_text():
            self._code.value = ""
        if game is not self.game:
            self._step_away()
            game.wait_for_input()
        self.game = game
        game.on_input.append(self._changed)
        if self._levels.get(name := game.rules.name) != game.rules:
            name = "custom" if name in self.LEVELS else name
            self._levels[name] = game.rules
        self._picker.options, self._picker.value = list(self._levels), name
        self._file.value = ""
        self._is_new_best = False
        self._reset()
        self._tell(news)

    def _let_go(self) -> None:
        self.game.on_input = [each for each in self.game.on_input if each != self._changed]

    def close(self) -> None:
        if hasattr(self, "game"):
            self._let_go()
        super().close()

    def _choose_level(self, name: str) -> None:
        self._replace(type(self.game).level(self._levels[name], clock=self.game.clock))

    def _level_after_this(self) -> str | None:
        return dict(pairwise(self._levels)).get(self._picker.value)

    def _next_level(self) -> None:
        self._choose_level(self._level_after_this() or next(iter(self._levels)))

    # Sharing and saving.

    def _open_text(self, text: str) -> None:
        if not text.strip():
            raise MazekitError("paste a share code or a map in the Code box first")
        game = game_from_text(text, self.game.KIND, clock=self.game.clock)
        self._replace(game, "Opened the shared game.")
        self._code.value = ""

    def _shared_text(self) -> str:
        return self.game.code or self.game.start.to_text()

    def _copy_code(self) -> None:
        self._bridge.tell("copy", text=self._shared_text())
        self._code.value = self._shared_text()  # in case the browser refuses to copy
        if code := self.game.code:
            self._tell(f"A friend can paste this code in the Code box, under More: {code}")
        else:
            self._tell(
                "This one has no code, so share its text. It is in the Code box, under More."
            )

    def _save(self) -> None:
        name = self._file.value = self._file.value.strip() or unused_save_name(self.game.KIND)
        news = f"Saved to {name}."
        if holds_another_game(name, self.game.to_record()):
            news += f" The other game that was in this file is now in {free_name(name)}."
        self.game.save(name)
        self._list_saves()
        self._tell(news, "good")

    def _enter_file_name(self, name: str) -> None:
        """Enter saves a game that has been started. Otherwise it resumes a save."""
        self._file.value = name.strip()
        if self.game.in_progress or self.game.won:
            self._save()
        else:
            self._resume()

    def _resume(self) -> None:
        saves = saves_of(self.game.KIND)
        if not (name := self._file.value.strip() or next(iter(saves), "")):
            raise MazekitError(f"there is no saved {self.game.KIND} game in this folder yet")
        self._load(name)

    def _load(self, name: str) -> None:
        if name:  # the list's heading has none
            self._list_saves()
            self._replace(load_game(name, clock=self.game.clock), f"Resumed from {name}.")
            self._file.value = name

    def _open_drawer(self) -> None:
        self._list_saves()
        super()._open_drawer()

    def _list_saves(self) -> None:
        saves = saves_of(self.game.KIND)
        choices: list[tuple[str, str]] = [
            (f"{name}: {about}", name) for name, about in saves.items()
        ]
        self._saves.options = [(f"Saved games ({len(saves)})", ""), *choices]
        self._saves.index = 0

    # Playing.

    @property
    def _at(self) -> float:
        """When the event in hand really happened, by the game's clock."""
        return self.game.clock() - self._lag

    def _handle(self, event: Event) -> None:
        self._lag = event["lag"]
        try:
            match event["type"]:
                case "blur" | "unmounted":
                    self._step_away()
                case "focus" if self.game.away:
                    self.game.resume(at=self._at)
                case "press":
                    self._press(event)
                case "submit" if event["is_file_name"]:
                    self._enter_file_name(event["text"])
                case "submit":
                    self._open_text(event["text"])
            super()._handle(event)
        finally:
            self._lag = 0

    def _step_away(self) -> None:
        self.game.step_away(at=self._at)

    def _toggle_pause(self) -> None:
        toggle = self.game.resume if self.game.paused and not self.game.away else self.game.pause
        toggle(at=self._at)

    def _changed(self) -> None:
        """The game has taken an input, from here or from a notebook cell."""
        if self.game.won and self.is_on_page():
            self._is_new_best = keep_if_best(self.game)
        self._tell(*self._outcome())

    def _outcome(self) -> tuple[str, str]:
        """What to say about the latest input, and in which tone."""
        if self.game.won:
            return self._victory(), "good"
        if self.game.paused:
            how = "Click the board" if self.game.away else "Press P"
            return f"Paused. {how} to continue.", ""
        return self.game.log[-1].outcome, ""

    def _tell(self, news: str, tone: str = "") -> None:
        self._news = news, tone
        self._advice = news if self.game.lost else "Retry (T), or start a new game (R)."
        self._refresh()

    def _redraw(self) -> None:
        self._painter.paint(self._frame(), whole=True)
        self._refresh()

    def _refresh(self) -> None:
        game, lost = self.game, self.game.lost
        self._painter.paint(self._frame())
        news, tone = (f"Time is up. {self._advice}", "bad") if lost else self._news
        super()._tell(news, tone)
        figures = "".join(f"<div><b>{n}</b>{name}</div>" for name, n in self._figures().items())
        self._stats.value = f'<div class="mk-stats">{figures}{self._gauge()}</div>'
        if game.won:
            self._card.show(game, self._is_new_best, self._level_after_this())
        else:
            self._card.hide()
        self._pause.description = "Play (P)" if game.paused and not game.away else "Pause (P)"
        if game.running and not lost:  # only to show the time, never to count it
            self._after(1.02 - game.elapsed % 1, self._refresh)

    def _still(self) -> Picture:
        return show(self.game)

    def _describe(self) -> str:
        return f"A board to play: {self.game!r}\n{summary(self.game.start.to_text())}"

    # What each game may extend, and then what it must fill in.

    def _require_fit(self, game: G) -> None:
        """Refuse a game that is too large to play here."""

    def _reset(self) -> None:
        """Forget whatever belonged to the game before."""

    def _gauge(self) -> str:
        """HTML to show under the figures."""
        return ""

    def _own_controls(self) -> list[w.Widget]:
        raise NotImplementedError

    def _press(self, event: Event) -> None:
        raise NotImplementedError

    def _frame(self) -> Frame:
        raise NotImplementedError

    def _figures(self) -> dict[str, object]:
        raise NotImplementedError

    def _victory(self) -> str:
        raise NotImplementedError
