import random
from collections import Counter

from mazekit import PCG32, Board, LinkGame, Maze, MazeGame


def test_matches_the_reference_implementations_published_output():
    rng = PCG32(42, 54)
    drawn = " ".join(f"{rng.draw():08x}" for _ in range(6))
    assert drawn == "a15c02b7 7b47f409 ba1d3330 83d2f293 bfa4784b cbed606e"


def test_shuffles_are_even():
    rng = PCG32(1)
    counts = Counter(tuple(rng.shuffled("abcd")) for _ in range(24_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 24
    assert chi_squared < 49.7  # the 0.1% point for 23 degrees of freedom


def test_below_does_not_favour_low_results():
    rng, limit = PCG32(2), 3 * 2**30  # a bare % would put half of the draws in the first third
    assert 900 < sum(rng.below(limit) < 2**30 for _ in range(3000)) < 1100


def test_global_random_state_is_neither_read_nor_changed():
    seeds = set()
    for _ in range(3):
        random.seed(1)
        before = random.getstate()
        seeds.add(Maze.generate(11).seed)
        Board.deal().shuffled()
        MazeGame.level("expert").renewed()
        LinkGame.level("easy").shuffle()
        assert random.getstate() == before
    assert len(seeds) == 3
