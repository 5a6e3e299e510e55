"""The drops that the stepper infers, against judges that write down what they really drop."""

import re
from collections import deque
from itertools import product

import pytest

from mazekit import PCG32, Board, Found, Probe, link_steps
from mazekit.ui.stepper.paint.generator_run import generator_run
from tests.ui.stepper.programs import onward, tutorial_judge

SMALL = Board.from_text(".BA/B../A.."), (2, 0), (0, 2)
DROP = re.compile(r"Dropped at (.*): a line going (\w+) with (\d) .* A line going (\w+) with (\d)")


def shown(steps, on=None):
    moments = generator_run(steps, on).moments[1:]
    return [DROP.findall(moment.sentence) for moment in moments]


def confessing(board, a, b, by_direction, retry, log):
    kept, queued = {}, []
    frontier = deque([Probe(a)])
    while frontier:
        probe = frontier.popleft()
        log.append([])
        yield probe
        if probe.cell == b:
            continue
        for step in onward(board, probe, b):
            key = (step.cell, step.direction) if by_direction else step.cell
            if {step.direction, probe.direction} in ({"up", "down"}, {"left", "right"}):
                continue
            if key not in kept or (retry and step.turns < kept[key].turns):
                kept[key] = step
                frontier.append(step)
                queued.append(step)
            elif step not in queued:  # a line just like another is no loss
                parts = step.cell, step.direction, step.turns, kept[key].direction, kept[key].turns
                log[-1].append(tuple(map(str, parts)))


def random_pairs():
    rng = PCG32(5)
    for _ in range(40):
        cells = rng.shuffled(["A", "A", *(rng.choice("..B") for _ in range(10))])
        board = Board(3, 4, "".join(cells))
        yield board, *(cell for cell in board.tiles if board[cell] == "A")


@pytest.mark.parametrize(("by_direction", "retry"), list(product([False, True], repeat=2)))
def test_the_drops_shown_are_the_drops_made(by_direction, retry):
    total = 0
    for pair in random_pairs():
        log = []
        drops = shown(confessing(*pair, by_direction, retry, log))
        most = max(probe.turns for probe in confessing(*pair, by_direction, retry, []))
        # A line with more turns than any that was followed might have been over the limit.
        assert drops == [[drop for drop in step if int(drop[2]) <= most] for step in log]
        total += sum(map(len, log))
    assert total > 10


def test_the_moment_that_spoils_the_tutorial_judge_is_drawn():
    for steps in (tutorial_judge(*SMALL), link_steps(*SMALL, judge="cell_flag")):
        shot = generator_run(steps, None).snapshot(9)
        assert ("(1, 2)", "up", "1", "right", "2") in DROP.findall(shot.sentence)
        assert {"dropped", "came first", "this line"} <= shot.legend.keys()


def test_a_judge_that_drops_lines_as_they_come_out():
    def late_judge(board, a, b):
        seen, frontier = set(), deque([Probe(a)])
        while frontier:
            probe = frontier.popleft()
            if probe.cell not in seen:
                seen.add(probe.cell)
                yield probe
                frontier.extend(onward(board, probe, b))

    drops = [drop for step in shown(late_judge(*SMALL)) for drop in step]
    assert ("(1, 2)", "up", "1", "right", "2") in drops


def test_nothing_is_claimed_without_evidence():
    def sliding(board):
        frontier = deque()
        yield from [Probe((2, 0)), Probe((2, 2), "right", 0), Probe((1, 2), "up", 1), *frontier]
        yield Found([(2, 0), (2, 1)])

    assert not any(shown(list(tutorial_judge(*SMALL)), SMALL[0]))  # a list has no frontier
    assert not any(shown(sliding(SMALL[0])))
