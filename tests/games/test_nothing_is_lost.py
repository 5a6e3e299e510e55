import json
import shutil
from pathlib import Path

import pytest

from mazekit import MazeGame, load_game
from mazekit.games.bests import read_bests

RELEASED = Path(__file__).parents[1] / "data" / "released_0_3_0" / "personal-bests.json"


def test_a_save_replaces_its_own_game_and_keeps_any_other_beside_it(tmp_path):
    first, second = MazeGame.level("normal", seed=1), MazeGame.level("normal", seed=2)
    first.save(tmp_path / "game.json")
    first.hint()
    first.save(tmp_path / "game.json")
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]
    second.save(tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").maze == second.maze
    assert load_game(tmp_path / "game-2.json").hints == 1


@pytest.mark.parametrize("bad", [None, "x", [3], ["a", 1], [3, -1], [1e999, 2], {}])
def test_one_bad_entry_leaves_the_other_personal_bests(bad, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = Path(shutil.copy(RELEASED, tmp_path))
    data = json.loads(file.read_text())
    good = {level: tuple(entry) for level, entry in data["bests"].items()}
    assert read_bests() == good != {}
    data["bests"]["maze expert"] = bad
    file.write_text(json.dumps(data))
    assert read_bests() == good
