"""Which saves may be replaced, and how drawings are kept."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazekit import Board, LinkGame, Maze, MazeGame, MazekitError, load_game
from mazekit.games.drafts import BRUSHES, Draft
from mazekit.games.drawing_file import DrawingFile
from mazekit.games.opening import game_from_text
from mazekit.games.savefile import holds_another_game, saves_of
from tests.helpers import Clock

A, B, C = (Maze.from_text(text) for text in ("S..E", "S.#E", "S#.E"))


def test_a_save_is_of_the_same_game_only_if_the_game_has_passed_through_it(tmp_path):
    game = LinkGame(Board.from_text("AABB"), clock=Clock())
    game.click((0, 0))
    game.save(file := tmp_path / "save")
    twin = load_game(file, clock=Clock())
    game.click((0, 1))
    twin.click((0, 2))
    assert [holds_another_game(file, each.to_record()) for each in (game, twin)] == [False, False]
    game.save(file)
    others = twin, game.restarted(), LinkGame(Board.from_text("BBAA")), MazeGame(A)
    assert all(holds_another_game(file, each.to_record()) for each in others)


def test_the_saves_on_offer_are_the_sound_ones_of_the_kind_latest_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for age, name in enumerate(["new", "old.json", "cut.json"]):
        MazeGame(A).save(name)
        os.utime(name, (10**9 - age, 10**9 - age))
    os.truncate("cut.json", 80)
    LinkGame(Board.from_text("AA")).save("tiles.json")
    (tmp_path / "folder.json").mkdir()
    (tmp_path / "list.json").write_text('["mazekit-save"]')
    assert list(saves_of("maze")) == ["new", "old.json"]


def test_a_read_only_save_or_drawing_is_left_alone(tmp_path):
    MazeGame(A).save(save := tmp_path / "save")
    (drawing := tmp_path / "drawing").write_text("S..E\n")
    for file, write in [(save, MazeGame(B).save), (drawing, lambda p: DrawingFile(p).write(B, A))]:
        before = file.read_bytes()
        file.chmod(0o444)
        with pytest.raises(MazekitError, match="read-only"):
            write(file)
        assert file.read_bytes() == before


@pytest.mark.parametrize("pause", ["pause", "step_away", "hint"])
def test_a_waiting_clock_runs_from_the_next_input_and_replays_alike(tmp_path, pause):
    game = MazeGame(A, clock=(clock := Clock()))
    game.move("right")
    clock.now += 2
    getattr(game, pause)()
    game.wait_for_input()
    clock.now += 100
    game.move("right")
    clock.now += 1
    game.save(file := tmp_path / "save")
    assert [(each.elapsed, each.steps) for each in (game, load_game(file, clock=clock))] == [
        (3, 2)
    ] * 2


@pytest.mark.parametrize("game", [MazeGame(A), LinkGame(Board.from_text("AA"))])
def test_every_hint_that_is_given_is_counted(game):
    game.pause()
    assert (game.hint(), game.hints) == (None, 0)
    game.resume()
    assert (bool(game.hint()), game.hints) == (True, 1)


@pytest.mark.parametrize("kind", ["maze", "link"])
def test_a_mistyped_code_is_not_taken_for_a_map(kind):
    with pytest.raises(MazekitError, match="not a share code"):
        game_from_text(LinkGame.level("easy", seed=1).code[:-1], kind)


@pytest.mark.parametrize("text", ["S1E1", "S..E", "S1\n1E"])
def test_a_map_is_not_taken_for_a_code(text):
    assert game_from_text(text, "maze").start.to_text() == text


def test_a_drawing_replaces_only_the_one_that_it_was_changed_from(tmp_path):
    file = DrawingFile(path := tmp_path / "level.txt")
    path.write_bytes(by_hand := b"S . . E\r\n")
    file.write(B, changed_from=A)
    file.write(C, changed_from=B)
    assert [each.read_bytes() for each in file.drawings()] == [b"S#.E\n", by_hand]
    for maze in (A, C, A, C):
        file.write(maze, changed_from=None)
    set_aside = sorted(each.read_bytes() for each in file.drawings()[1:])
    assert set_aside == [by_hand, b"S#.E\n", b"S..E\n"]


def test_an_empty_file_holds_no_drawing_yet(tmp_path):
    (path := tmp_path / "level.txt").touch()
    file = DrawingFile(path)
    assert file.read() is None
    file.write(A, changed_from=B)
    assert (file.drawings(), file.read()) == ([path], A)


@given(st.integers(1, 4), st.integers(2, 5), st.data())
def test_whatever_is_painted_is_read_back(tmp_path_factory, rows, cols, data):
    draft = Draft(Maze(rows, cols, "." * rows * cols, (0, 0), (rows - 1, cols - 1)))
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    for cell, brush in data.draw(st.lists(st.tuples(cells, st.sampled_from(BRUSHES)), max_size=40)):
        draft = draft.painted(cell, brush)
    file = DrawingFile(tmp_path_factory.mktemp("drawn") / "maze.txt")
    file.write(draft.maze, changed_from=None)
    assert file.read() == draft.maze


@pytest.mark.parametrize("row", ["CELL.E.W.N.S", "P1.3.3", "SEP.22"])
def test_a_board_is_saved_exactly_whatever_its_letters_spell(row, tmp_path):
    board = Board(2, len(row), row * 2)
    LinkGame(board).save(tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").restarted().board == Board.from_text(str(board))
