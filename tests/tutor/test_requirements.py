"""A failed check lists the kinds of case, and says which of them the answer gets right."""

import pytest

from mazekit import Board, Exercise, MazekitError, check, cli, legal_moves
from mazekit.teach.building.own_checks import table_for
from mazekit.tutor.checker.examining import examine
from mazekit.tutor.checker.trials import trials_of
from mazekit.tutor.exercises import EXERCISES
from tests.teach.downloads import graded, write_files
from tests.tutor.lessons import feedback_on, solution_of

FUNCTIONS = [id for id in EXERCISES if EXERCISES[id].cases is not None]
OWN = """
from mazekit import Exercise
is_huge = lambda n: n > 99
size = Exercise(
    "size",
    abs,
    requirements={"Positive": [1, 2], "Zero": [0], "Negative <b>": [-1, -2], "Huge": is_huge},
).with_hidden_cases([777])
"""
exec(OWN, NAMES := {})
SIZE = NAMES["size"]


@pytest.mark.parametrize("id", FUNCTIONS)
def test_an_exercise_has_three_to_eight_requirements_that_cover_its_cases(id):
    exercise, feedback = EXERCISES[id], feedback_on(id, solution_of(id))
    assert 3 <= len(feedback.requirements) <= 8
    assert all(met is True for _, met in feedback.requirements)
    for case in exercise.usual_cases:
        assert any(exercise.is_of_kind(case, title) for title in exercise.requirements), case


@pytest.mark.parametrize("id", FUNCTIONS)
def test_a_tick_is_true_of_every_case_of_its_kind(id):
    exercise = EXERCISES[id]
    for mistaken in exercise.mistakes.values():
        failed = [trial.case for trial in trials_of(exercise, mistaken) if trial.fault]
        requirements = check(id, mistaken).requirements
        assert any(met is False for _, met in requirements)
        for title, met in requirements:
            assert not (met and any(exercise.is_of_kind(case, title) for case in failed))


def test_two_mistakes_are_shown_at_once():
    source = solution_of("can_link").replace(
        "b in segments and segments[b] <= 3", "segments[b] <= 2"
    )
    unmet = [title for title, met in feedback_on("can_link", source).requirements if met is False]
    assert unmet == [
        "Two turns inside the board",
        "Two turns through the border",
        "No line at all joins the tiles",
    ]


def test_the_case_shown_is_from_the_first_unmet_requirement():
    exercise = Exercise("size", abs, [-5], requirements={"Zero": [0], "Other": lambda n: n != 0})
    assert check(exercise, lambda n: 7).code == "size(0)"


def test_a_kind_that_was_not_reached_gets_neither_mark():
    def spins_on_zero(n):
        while n == 0:
            pass
        return n

    feedback = check(SIZE, spins_on_zero)
    assert [met for _, met in feedback.requirements] == [True, False, None, None]
    for form in (repr(feedback), feedback.to_html()):
        assert "✓ Positive" in form and "✗ Zero" in form and "? Huge" in form
    assert "<b> " not in feedback.to_html().partition("Negative")[2][:12]


def test_the_list_tells_nothing_about_a_hidden_case():
    right_on_it, wrong_on_it = (examine(SIZE, f, unseen=1) for f in (int, lambda n: min(n, 9)))
    assert right_on_it.requirements == wrong_on_it.requirements


def test_a_handouts_check_has_the_same_list():
    exec(table_for(SIZE), names := {})
    in_handout = check(names["exercise_size"](), int)
    assert in_handout.requirements == check(SIZE, int).requirements[:3]
    assert in_handout.cases_tried == 5
    assert "777" not in table_for(SIZE) and "99" not in table_for(SIZE)


@pytest.mark.parametrize(
    "requirements", [["One"], {"One": []}, {"One": 1}, {1: [1]}, {"One": (1, 2)}]
)
def test_bad_requirements_are_refused(requirements):
    with pytest.raises(MazekitError, match="requirements must be a dict from titles"):
        Exercise("size", abs, [1], requirements=requirements)


def test_the_pages_show_and_count_the_requirements(tmp_path):
    work = {"ann/a.ipynb": ["size = int"], "bo/a.ipynb": ["size = lambda n: abs(n) % 100"]}
    write_files(tmp_path, {"own.py": OWN + "GRADED = ['size']"})
    graded(
        write_files(tmp_path / "work", work), tmp_path / "out", "--exercises", tmp_path / "own.py"
    )
    ann, bo, whole_class = (
        (tmp_path / "out" / f"{page}.html").read_text("utf-8")
        for page in ("feedback/ann", "feedback/bo", "class")
    )
    assert "✓ Zero" in ann and "✗ Negative &lt;b&gt;" in ann
    assert "Huge" not in bo and "777" not in bo
    row = whole_class.partition("<td>Negative &lt;b&gt;</td>")[2].partition("</tr>")[0]
    assert [character for character in row if character.isdigit()] == ["1", "1", "0"]


def test_mazekit_check_prints_the_list(tmp_path, capsys):
    cells = ["from mazekit import check", "count_steps = lambda path: len(set(path)) - 1"]
    write_files(tmp_path, {"a.ipynb": [*cells, 'check("count_steps", count_steps)']})
    assert cli.main(["check", str(tmp_path)]) == 1
    assert "✗ A path that visits a cell twice" in capsys.readouterr().out


@pytest.mark.parametrize("padded", [".BA/B../A../...", "..BA/.B../.A..", "C.../.CA./C.../A..C"])
def test_a_lessons_board_with_more_around_it_is_no_new_counterexample(padded):
    assert "lesson" in check("break_the_judge", padded).message


def test_the_large_boards_for_a_deadlock_have_no_move_or_few():
    large = [case[0] for case in EXERCISES["is_deadlocked"].chosen_cases if case[0].cols == 8]
    assert [len(legal_moves(board)) > 0 for board in large] == [False, True, True, True]
    assert check("dead_board", "ABCD / DCBA") and check("dead_board", Board.from_text("ABCD/DCBA"))
