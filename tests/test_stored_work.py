"""Seeds, share codes and saves are stored formats. These values are never edited to pass."""

import json
import shutil
import zlib
from pathlib import Path

import pytest

from mazekit import Board, Maze, MazeGame, cli, game_from_code, load_game, seed_for
from tests.teach.downloads import rows_of, write_files

DATA = Path(__file__).parent / "data"
SEEDED = [
    (lambda: Maze.generate(21, 31, seed=2**64 - 1, algorithm="backtracker"), "19d67b07"),
    (lambda: Maze.generate(21, 31, seed=2**64 - 1, algorithm="prim"), "5cfdcc07"),
    (lambda: Maze.generate(21, 31, seed=2**64 - 1, algorithm="kruskal"), "384de807"),
    (lambda: Maze.generate(21, 31, seed=2**64 - 1, algorithm="wilson"), "00c8ce84"),
    (lambda: Maze.generate(21, seed=0, exit="farthest"), "ac5f76d9"),
    (lambda: Maze.generate(21, seed=5).with_loops(9, seed=6), "87de1398"),
    (lambda: MazeGame.level("beginner").maze, "5a702571"),
    (lambda: Board.deal(seed=1), "5b3366e3"),
    (lambda: Board.deal(seed=1, clearable=False), "51a28a7c"),
    (lambda: Board.deal(9, 16, 36, seed=2**64 - 1), "8e66d519"),
    (lambda: Board.from_text("AB.C/BA.C").shuffled(3), "d15e199c"),
]
CODES = {
    "04066-05C1M": "2e8b2329",
    "04066-0DW5G": "b224d31d",
    "04066-0MC9W": "912bc1bf",
    "04066-0WWDR": "a4d5a694",
    "04066-17CH4": "df329f1d",
    "04066-28F68-8G": "5cdf74c5",
    "04066-28F3R-0G408-10C0G-2W21": "f1f26093",
    "040P6-04V7M": "3a7b26e6",
    "040P6-0CB3G": "623583a8",
    "040P6-0NVFW": "8ddf448f",
    "040P6-0XBBR": "96c0a395",
    "040P6-0R40A-B3J": "78a54e5d",
}


def crc(thing):
    return f"{zlib.crc32(str(thing).encode()):08x}"


@pytest.mark.parametrize(("make", "expected"), SEEDED)
def test_seeds(make, expected):
    assert crc(make()) == expected


@pytest.mark.parametrize("code", CODES)
def test_share_codes(code):
    game = game_from_code(code)
    assert crc(game.maze if isinstance(game, MazeGame) else game.board) == CODES[code]


def test_saves_of_version_1():
    maze, link = load_game(DATA / "maze-1.json"), load_game(DATA / "link-1.json")
    assert (maze.position, maze.steps, maze.time_left, maze.hints) == ((3, 3), 12, 174.5, 1)
    assert (crc(link.board), link.score, link.elapsed, link.paused) == ("87598919", 55, 7.0, True)


def test_a_students_seed():
    assert seed_for("Your  Name ") == seed_for("your name") == 4124970607


def is_within(old, new):
    """Does the new JSON hold everything that the old one does?"""
    if isinstance(old, dict):
        return all(is_within(value, new.get(key)) for key, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(is_within, old, new))
    return old == new


def test_marks_of_version_1_open_whole_and_take_late_work(tmp_path):
    grades = shutil.copytree(DATA / "released_0_3_0" / "grades", tmp_path / "grades")
    old = json.loads((grades / "marks.json").read_bytes())
    write_files(tmp_path, {"late/20263/a.ipynb": ["count_steps = lambda path: len(path) - 1"]})
    for _ in range(2):  # the second update reads what the first one wrote
        assert cli.main(["grade", str(tmp_path / "late"), "--update", str(grades)]) == 0
        assert [row["mazekit"] for row in rows_of(grades / "gradebook.csv")] == ["1", "0.5", "1"]
    del old["version"]
    assert is_within(old, json.loads((grades / "marks.json").read_bytes()))
