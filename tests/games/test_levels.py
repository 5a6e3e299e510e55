import pytest

from mazekit import MazeGame, MazeLevel, game_from_code
from mazekit.games.levels import MAZE_LEVELS
from mazekit.maze.queries import stranded_cells


@pytest.mark.parametrize("name", MAZE_LEVELS)
@pytest.mark.slow
def test_a_thousand_seeds_can_be_won_from_everywhere(name):
    """test_search.py holds stranded_cells to an oracle."""
    assert [seed for seed in range(1000) if stranded_cells(MAZE_LEVELS[name].maze(seed))] == []


def test_levels_have_their_sizes_limits_and_furniture():
    games = [MazeGame.level(name, seed=1) for name in MAZE_LEVELS]
    assert [game.maze.rows for game in games] == [11, 21, 31, 41, 31]
    assert [game.time_left for game in games] == [None, 120, 150, 180, 180]
    assert len(games[4].maze.find("^v<>")) == 4
    assert len(games[4].maze.find("123")) == 6
    traps = {MAZE_LEVELS["advanced"].maze(seed).cells.count("!") for seed in range(60)}
    assert traps == {4, 5, 6, 7, 8}


def test_beginner_has_a_fixed_seed_unless_given_one():
    assert MazeGame.level("beginner").maze == MazeGame.level("beginner").maze
    assert MazeGame.level("beginner", seed=1).maze != MazeGame.level("beginner").maze


@pytest.mark.parametrize("algorithm", ["backtracker", "prim", "kruskal", "wilson"])
def test_a_crowded_level_of_ones_own_can_be_won_and_shared(algorithm):
    level = MazeLevel(
        "own", 9, 13, traps=9, doors=9, portals=3, exit="farthest", algorithm=algorithm
    )
    for seed in range(100):
        game = MazeGame.level(level, seed)
        assert not stranded_cells(game.maze)
        assert game_from_code(game.code).maze == game.maze
