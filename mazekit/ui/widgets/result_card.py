"""The card that lies over a board when its game has been won."""

import ipywidgets as w

from mazekit.base.words import counted, minutes_and_seconds
from mazekit.games.bests import Achievement, achievement_in, best_for
from mazekit.games.maze_game import MazeGame
from mazekit.games.opening import AnyGame
from mazekit.ui.widgets.base_widget import row, styled
from mazekit.ui.widgets.board_layout import set_visible


class ResultCard:
    def __init__(self, next_level: w.Button, play_again: w.Button, close: w.Button) -> None:
        self._text, self._next_level = w.HTML(), styled(next_level, "primary")
        self._game: AnyGame | None = None
        self.box = styled(w.VBox([self._text, row(next_level, play_again, close)]), "card")
        self.hide()

    def show(self, game: AnyGame, is_new_best: bool, next_level: str | None) -> None:
        if game is self._game:
            return
        self._game, result = game, achievement_in(game)
        lines = [f"{minutes_and_seconds(game.elapsed)}, with {counted(game.hints, 'hint')}"]
        if is_new_best:
            lines.append(f"<em>Your best on {game.rules.name}!</em>")
        elif best := best_for(game):
            time = minutes_and_seconds(best.seconds)
            lines.append(f"Your best on {game.rules.name}: {merit_of(best, game)} in {time}")
        self._text.value = f"<b>{merit_of(result, game)}</b>{'<br>'.join(lines)}"
        self._next_level.description = f"Next level: {next_level}"
        set_visible(self._next_level, next_level is not None)
        set_visible(self.box, True)

    def close(self) -> None:
        """Take the card away, and do not show it again for this game."""
        set_visible(self.box, False)

    def hide(self) -> None:
        self._game = None
        set_visible(self.box, False)


def merit_of(result: Achievement, game: AnyGame) -> str:
    if isinstance(game, MazeGame):
        return stars(result.merit)
    return counted(result.merit, "point")


def stars(rating: int) -> str:
    return ("★" * min(rating, 3)).ljust(3, "☆")
