"""No sequence of actions in the editor loses a drawing."""

import random

import pytest

from mazekit import Maze
from mazekit.games.drawing_file import DrawingFile, read_drawing
from mazekit.games.drawing_history import DrawingHistory


def blank(width):
    """Each drawing has its own width, which no stroke changes."""
    return Maze.from_text("S" + "." * width + "\n" + "." * width + "E")


def stored_in(folder):
    return {read_drawing(path) for path in folder.iterdir()}


@pytest.mark.parametrize("seed", range(40))
def test_only_a_stroke_or_its_undoing_replaces_a_stored_drawing(seed, tmp_path):
    rng = random.Random(seed)
    file = DrawingFile(tmp_path / "level.txt")
    file.write(blank(3), changed_from=None)
    history = DrawingHistory(rng.choice([blank(3), blank(4)]), file)
    for _ in range(25):
        before, displayed = stored_in(tmp_path), history.draft.maze
        action = rng.choice(["paint", "type", "open", "undo", "undo", "redo"])
        if action == "paint":
            painted = history.draft.painted((rng.randrange(2), rng.randrange(4)), "wall")
            history.paint(painted, continues_stroke=False)
        elif action == "type":
            history.open(blank(rng.randrange(3, 7)))
        elif action == "open":
            history.open(read_drawing(rng.choice(sorted(file.drawings()))))
        else:
            getattr(history, action)()
        history.keep()
        is_an_edit = action not in ("type", "open") and history.draft.maze.cols == displayed.cols
        assert before - stored_in(tmp_path) <= ({displayed} if is_an_edit else set())
        assert history.draft.maze in stored_in(tmp_path) | {displayed}


def test_redo_reverses_undo_until_a_new_stroke(tmp_path):
    history = DrawingHistory(blank(3), DrawingFile(tmp_path / "level.txt"))
    first = history.draft.painted((0, 1), "wall")
    history.paint(first, continues_stroke=False)
    history.undo()
    history.redo()
    assert history.draft == first
    history.undo()
    history.paint(second := history.draft.painted((0, 2), "wall"), continues_stroke=False)
    history.redo()
    assert history.draft == second
