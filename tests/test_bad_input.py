import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

import mazekit
from mazekit import Board, LinkGame, Maze, MazeGame, MazekitError

NAMES = {name: getattr(mazekit, name) for name in mazekit.__all__}
NAMES |= {"maze": Maze.generate(5, seed=1), "board": Board.from_text("AA/BB")}

SIZED = ["Maze.generate({})", "Maze.generate(5, {})", "carve_steps({})", "MazeLevel('a', {})"]
SIZED += [
    "Board.deal({}, 2, 1)",
    "Board.deal(2, 2, {})",
    "LinkLevel('a', 2, {}, 1)",
    "Screen({}, 1, id)",
]
PLACED = [
    "maze[{}]",
    "maze.neighbours({})",
    "shortest_path(maze, {})",
    "search_steps(maze, goal={})",
]
PLACED += ["board[{}]", "find_link(board, {}, (0, 0))", "board.without((0, 0), {})"]
PLACED += ["LinkGame(board).click({})", "Maze.from_text('S.E', start={})", "show(maze, marks=[{}])"]
OTHERS = """
    Maze.generate(2002)
    Maze.generate(5, seed=-1)
    Maze.generate(5, seed=2**64)
    Maze.generate(5, algorithm='eller')
    Maze.generate(5, exit='middle')
    Maze.from_text(None)
    Maze.from_text('S.E', format='bmp')
    Maze.from_text('S.E', wall=0)
    Board.from_text('AA', blank=0)
    Maze.load(7)
    maze[-1, -1]
    maze.with_loops(99)
    shortest_path('S.E')
    search_steps(maze, algorithm='luck')
    Board.deal(66, 2)
    Board.deal(8, 12, 37)
    Board.from_text(b'AA')
    board.shuffled('x')
    find_link(board, (-1, 0), (0, 0))
    find_link(board, (0, 0), (0, 1), -1)
    link_steps(board, (0, 0), (0, 1), judge='lenient')
    legal_moves(maze)
    solve_board(board, 0)
    MazeGame(board)
    MazeGame(maze, clock=3)
    MazeGame(maze).move('north')
    MazeGame(maze).move('up', at=float('nan'))
    MazeGame.level('easy')
    LinkGame.level('expert')
    LinkGame(maze)
    load_game(None)
    game_from_code(12)
    PCG32(1).below(0)
    shuffled_leaps(1)
    seed_for(1)
    play('maze')
    play(Maze.generate(203, 5))
    show(3)
    show_source('everything')
    edit_maze(board)
    step_through(carve_steps)
    step_through([], on='maze')
    buffer_view(board)
    flicker_meter(9, 9, None)
    check('no_such_exercise', 1)
    Exercise('two words', len)
    Exercise('a', 3)
"""
CALLS = [call.format(size) for call in SIZED for size in (0, -3, 2.5, "'11'", 10**9, True)]
CALLS += [call.format(cell) for call in PLACED for cell in ((-2, 0), (0, 9), (1.0, 1), 3, "'ab'")]
CALLS += [line.strip() for line in OTHERS.strip().splitlines()]


@pytest.mark.parametrize("call", CALLS)
def test_a_refusal_says_what_it_got(call):
    with pytest.raises(MazekitError, match="; got "):
        eval(call, NAMES)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("shortest_path(maze, (0, 0))", "inside a wall"),
        ("Board.deal(3, 3)", "odd number of tiles"),
        ("Board.deal(2, 2, 3)", "more than the 2 pairs"),
        ("Maze.from_text('.' * 2002)", "limit is 2001"),
        ("Maze.from_text('..\\n' * 2002)", "limit is 2001"),
        ("Board.from_text('A' * 65)", "limit is 64"),
        ("Maze.generate(10**9)", "from 5 to 2001"),
    ],
)
def test_a_refusal_names_its_cause_and_allocates_little(call, cause):
    tracemalloc.start()
    try:
        with pytest.raises(MazekitError, match=cause):
            eval(call, NAMES)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_numpy_integers_are_integers(tmp_path):
    maze = Maze.generate(np.int64(7), np.uint8(9), seed=np.uint64(3))
    assert maze == Maze.generate(7, 9, seed=3)
    assert mazekit.shortest_path(maze, np.array([1, 1])) == mazekit.shortest_path(maze)
    link_game = LinkGame(Board.deal(np.int8(2), np.int8(2), np.int8(1), seed=np.int32(1)))
    link_game.click(np.array([0, 1]))
    for game in (link_game, MazeGame(maze)):
        game.save(tmp_path / "save")
        assert repr(mazekit.load_game(tmp_path / "save")) == repr(game)


def test_the_models_load_only_the_standard_library():
    code = """import sys
before = set(sys.modules)
import mazekit
mazekit.shortest_path(mazekit.Maze.generate(21)); mazekit.legal_moves(mazekit.Board.deal())
print({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'mazekit'}\n"


def test_a_maze_refuses_a_symbol_that_has_no_meaning():
    with pytest.raises(mazekit.MazekitError, match="cannot contain 'x'"):
        mazekit.Maze(1, 3, ".x.", (0, 0), (0, 2))
