"""However a grid is typed, it comes back the same or is refused with a named doubt."""

import json
import random
import re
import warnings
from pathlib import Path

import pytest

from mazekit import Board, Maze, MazekitError, find_link, shortest_path
from mazekit.base.symbols import KINDS
from tests.maps.styles import ENDS, TERRAINS, random_maze, table_of, typed

SAMPLES = json.loads(Path(__file__).with_name("typed_grids.json").read_text(encoding="utf-8"))


def has_an_empty_edge(table, empty):
    """Spaces all along an edge leave no trace in a text, or none that differs from a margin."""
    columns = list(zip(*table, strict=True))
    return any(set(edge) <= set(empty) for edge in (table[0], table[-1], columns[0], columns[-1]))


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_maze_comes_back_the_same_or_is_refused(terrain):
    rng, refused = random.Random(terrain), 0
    for _ in range(80):
        maze, marks = random_maze(rng), rng.choice(ENDS)
        if has_an_empty_edge(table := table_of(maze, terrain, marks), " "):
            continue
        text, ends = typed(rng, table), {} if marks else {"start": maze.start, "exit": maze.exit}
        try:
            assert Maze.from_text(text, **ends) == maze, text
        except MazekitError as error:
            refused += 1
            assert re.search("might be cells|surrounds|this row has|line inside", str(error)), text
            if "surrounds" in str(error):
                assert Maze.from_text(text, wall=terrain[0], **ends) == maze, text
    assert refused <= (25 if " " in terrain else 2)


@pytest.mark.parametrize("terrain", ["01", "wr", "⬜⬛", ".#", "#*", "OX", "BF"])
def test_wall_settles_any_two_symbols(terrain):
    rng = random.Random(terrain)
    for _ in range(50):
        text = typed(rng, table_of(maze := random_maze(rng), terrain, "SE"))
        assert Maze.from_text(text, wall=terrain[0]) == maze, text


def test_walls_of_zeros_are_never_taken_for_floor_in_silence():
    rng = random.Random(0)
    for _ in range(200):
        text = typed(rng, table_of(random_maze(rng), "01", "SE"))
        try:
            advice = " ".join(Maze.from_text(text).notes)
        except MazekitError as error:
            advice = str(error)
        assert "wall=" in advice, text


@pytest.mark.filterwarnings("ignore:Line . was skipped", "ignore:The spaces that begin")
@pytest.mark.parametrize("blank", [".", "0", "-1", "_", "", " "])
def test_a_board_comes_back_the_same_or_is_refused(blank):
    rng, refused = random.Random(blank), 0
    for _ in range(200):
        kinds = rng.choice(["ABCDEF", "abcxyz", "123456", [str(kind) for kind in range(1, 25)]])
        cols = rng.randint(3, 7)
        table = [rng.choices([*kinds, blank], k=cols) for _ in range(rng.randint(3, 7))]
        if has_an_empty_edge(table, ["", " "]) or not any(blank in row for row in table):
            continue
        text, cells = typed(rng, table), [cell for row in table for cell in row]
        try:
            board = Board.from_text(text, blank=None if blank == "." else blank)
        except MazekitError as error:
            refused += 1
            assert blank == " " and "the header gives size" in str(error), text
            continue
        assert (board.rows, board.cols) == (len(table), cols), text
        names = set(zip(cells, board.cells, strict=True))
        assert len(names) == len(set(cells)) == len(set(board.cells)), text
        assert all((cell == blank) == (name == ".") for cell, name in names), text
    assert refused <= 15


def test_our_own_text_comes_back_exactly_and_with_no_warning():
    rng = random.Random(0)
    for _ in range(1000):
        rows, cols = rng.randint(1, 5), rng.randint(2, 5)
        kinds = rng.choice(["0", "01.", "12345", "MAP", "SEPTY", "P1.", KINDS + "."])
        for shape in (rows, cols), (cols, rows):
            board = Board(*shape, "".join(rng.choices(kinds, k=rows * cols)))
            with warnings.catch_warnings(action="error"):
                assert Board.from_text(board.to_text()) == board
            cells = [".", ".", *rng.choices(rng.choice(["#.", "#.!^v<>", "v"]), k=rows * cols - 2)]
            for i, digit in enumerate(rng.sample("01235", rng.randrange(min(len(cells) // 2, 4)))):
                cells[2 * i + 2 : 2 * i + 4] = digit, digit
            rng.shuffle(cells)
            floor = [divmod(i, shape[1]) for i, cell in enumerate(cells) if cell == "."]
            maze = Maze(*shape, "".join(cells), *floor[:2])
            again = Maze.from_text(maze.to_text(), format="mazekit")
            assert (again, again.notes) == (maze, ())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["kind"])
def test_a_sample_of_each_kind(sample):
    given = sample.get("with", {})
    if sample["kind"] == "open-last-column":
        with pytest.raises(MazekitError, match="spaces right of the open border might be cells"):
            Maze.from_text(sample["text"])
    elif "steps" in sample:
        assert len(shortest_path(Maze.from_text(sample["text"], **given))) - 1 == sample["steps"]
    else:
        board = Board.from_text(sample["text"], **given)
        link = find_link(board, tuple(sample["a"]), tuple(sample["b"]))
        found = board.rows, board.cols, len(board.tiles), link.turns
        assert found == (sample["rows"], sample["cols"], sample["tiles"], sample["turns"])
