from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazekit import Board, Maze, MazeGame, MazekitError, shortest_path, show
from mazekit.base.symbols import KINDS
from mazekit.ui.draw import fonts
from mazekit.ui.draw.frame import Frame
from mazekit.ui.draw.images import sprite
from mazekit.ui.draw.mazes import LOOKS, UNSEEN, maze_frame, maze_game_frame
from mazekit.ui.draw.pictures import still
from mazekit.ui.draw.shapes import Rect
from mazekit.ui.draw.tiles import EMBLEMS, board_frame, tile
from tests.helpers import Clock


@given(st.integers(-1, 2), st.integers(-1, 3), st.integers(1, 90), st.floats(0, 0.999))
def test_the_hit_test_is_the_inverse_of_the_layout(row, col, size, part):
    frame = board_frame(Board.from_text("ABC/CBA"))
    x, y = frame.corner((row, col), size)
    assert frame.cell_at(x + part * size, y + part * size, size) == (row, col)
    assert frame.cell_at(-0.5, y, size) is frame.cell_at(x, 4 * size, size) is None


def test_kinds_differ_without_their_colours():
    greys = {
        sprite(tile(kind), 60).convert("L").point(lambda v: v > 200).tobytes() for kind in KINDS
    }
    assert len(greys) == len(KINDS) > len(EMBLEMS)


def test_a_move_changes_two_cells():
    game = MazeGame.level("beginner")
    before = maze_game_frame(game)
    game.move("right")
    assert [cell for cell, _ in maze_game_frame(game).changes_from(before)] == [(1, 1), (1, 2)]


def test_the_challenge_shows_five_by_five_even_with_a_hint():
    game = MazeGame.level("challenge", seed=1)
    game.position = (9, 9)
    game.hint()
    seen = [cell for cell, look in maze_game_frame(game).changes_from(None) if look != UNSEEN]
    assert seen == [(row, col) for row in range(7, 12) for col in range(7, 12)]


def test_a_trap_is_hidden_until_it_is_stepped_on():
    game = MazeGame(Maze.from_text("!S.E"))
    assert maze_game_frame(game).look((0, 0)) == LOOKS["."]
    game.move("left")
    assert maze_game_frame(game).look((0, 0)) == LOOKS["!"]


@pytest.mark.parametrize(("level", "hidden"), [("normal", True), ("beginner", False)])
def test_a_pause_hides_only_a_timed_maze(level, hidden):
    game = MazeGame.level(level, clock=Clock())
    game.pause()
    assert (maze_game_frame(game).look((0, 0)) != LOOKS["#"]) == hidden


def test_the_text_form_carries_what_the_picture_shows():
    maze = Maze.from_text("S.E")
    assert repr(show(maze, shortest_path(maze))) == "S.E\npath of 2 steps: [(0, 0), (0, 1), (0, 2)]"
    assert repr(show(Maze.generate(41, seed=1))) != repr(show(Maze.generate(41, seed=2)))


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.png", b"\x89PNG"),
        ("a", b"\x89PNG"),
        ("a.JPG", b"\xff\xd8"),
        ("a.gif", b"GIF8"),
        ("a.pdf", b"%PDF"),
    ],
)
def test_save_writes_the_format_that_the_name_says_and_may_do_so_again(tmp_path, name, start):
    for seed in range(2):
        show(Maze.generate(9, seed=seed)).save(tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_save_refuses_a_format_that_it_cannot_write(tmp_path):
    with pytest.raises(MazekitError, match=r"\.png, \.jpg"):
        show(Maze.from_text("S.E")).save(tmp_path / "a.svg")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("thing", [Maze.generate(21, seed=1), Board.deal(4, 6, 4, seed=1)])
def test_a_worksheet_leaves_most_of_the_paper_white(thing):
    usual, low = (
        np.mean(np.asarray(show(thing, low_ink=low).image) < 250) for low in (False, True)
    )
    assert 0 < low < usual / 4


def test_numbers_count_from_the_ring_and_thin_out_when_cells_are_small():
    assert board_frame(Board.from_text("AA")).numbers(30) == ([-1, 0, 1], [-1, 0, 1, 2])
    assert maze_frame(Maze.generate(11, seed=1)).numbers(4) == ([0, 5, 10], [0, 5, 10])


def test_each_number_stands_by_its_row_and_column():
    frame = Frame.filled(2, 3, (Rect("#ff0000"),))
    pixels = np.asarray(still(frame, numbered=True)).astype(int)
    top, left = np.argwhere((pixels == (255, 0, 0)).all(axis=2))[0]
    inked = pixels[..., 0] < 150
    assert {(y - top) // 80 for y, _ in np.argwhere(inked[:, :left])} == {0, 1}
    assert {(x - left) // 80 for _, x in np.argwhere(inked[:top])} == {0, 1, 2}


@pytest.mark.parametrize("letters", ["éè", "×÷", "жф", "\U0001d49c\U0001d49e"])
def test_letters_beyond_ascii_are_not_boxes(letters, monkeypatch):
    """The last two are in no usual font. Like Chinese, they must be found in an installed one."""
    folder = Path(fonts.font_for("", 10).path).parent
    installed = [__file__, str(folder / "cmr10.ttf"), str(folder / "STIXGeneral.ttf")]
    monkeypatch.setattr(fonts, "installed", lambda: installed)
    maze = Maze.from_text("S.E")
    first, second = (show({letter: maze}).image for letter in letters)
    assert first != second
    first, second = (show(maze, labels={(0, 1): letter}).image for letter in letters)
    assert first != second
