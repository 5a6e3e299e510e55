# ruff: noqa: E501 (the tables read best with one line for each row)
"""Marks over a term: groups, late work, regrades, adjustments and each site's rules."""

import csv
import errno
import json
import os
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from filelock import FileLock

from mazekit import Exercise, MazekitError, check, cli
from mazekit.teach.grading import results
from mazekit.teach.grading.borrowed_code import (
    is_worked_solution,
    kits_algorithms_in,
    worked_solutions,
)
from mazekit.teach.sites.matching import mentions
from mazekit.teach.sites.roster import Person
from mazekit.tutor.lessons.handout import clean_copy, lesson_named
from mazekit.tutor.lessons.marking import supervisor
from tests.teach.downloads import rows_of, write_files
from tests.tutor.lessons import solution_of

OWN = """
from mazekit import Exercise
GRADED = ["double", "square"]
double = Exercise("double", lambda n: 2 * n, [0, 1, 5])
square = Exercise("square", lambda n: n * n, [0, 1, 5], points=3)
"""
DOUBLE, SQUARE = "double = lambda n: 2 * n", "square = lambda n: n * n"
BOTH, WRONG_SQUARE = [DOUBLE, SQUARE], "square = lambda n: n"
PLAIN = "id,name,group\n10001,One A,Red\n10002,Two B,Red\n10003,Three C,\n10004,Four D,\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, {"own.py": OWN, "roster.csv": PLAIN})


def grade(name, files, *options):
    write_files(Path(name), files)
    return cli.main(["grade", name, *options])


def first_run(files, *options):
    assert grade("in", files, "--roster", "roster.csv", "--exercises", "own.py", *options) == 0


def update(*options):
    return cli.main(["grade", "--update", "grades", *options])


def marks():
    return [row["mazekit"] for row in rows_of(Path("grades/gradebook.csv"))]


def adjust(*rows):
    with open("grades/adjustments.csv", "a", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def test_a_term_of_late_work_adjustments_and_a_regrade(capsys):
    first_run({"Red/a.ipynb": BOTH, "10003/a.ipynb": [DOUBLE, WRONG_SQUARE]})
    assert marks() == ["4", "4", "1", "0"]
    assert "1 got 0 for handing in nothing" in capsys.readouterr().out
    (failure,) = rows_of(Path("grades/failures.csv"))
    assert list(failure.values())[:4] == ["Three C (10003)", "square", "2", "3"]

    assert grade("late", {"Four D/b.ipynb": [SQUARE]}, "--update", "grades") == 0
    assert marks() == ["4", "4", "1", "3"]
    assert "Graded 1 submission:" in capsys.readouterr().out
    assert [row["mazekit"] for row in rows_of(Path("grades/earlier/gradebook.csv"))][-1] == "0"

    adjust(["10003", "square", "1,5", "Close <b>"], ["Red", "total", "3", "A day late"])
    assert update() == 0
    assert marks() == ["3", "3", "2.5", "3"]
    page = Path("grades/feedback/Three_C_10003.html").read_text("utf-8")
    assert "2.5 of 4 points" in page
    assert "Close &lt;b&gt;" in page

    assert grade("later", {"10004/c.ipynb": [DOUBLE]}, "--update", "grades") == 0
    assert marks() == ["3", "3", "2.5", "4"]
    capsys.readouterr()
    assert update("in") == 0
    assert "Graded 0 submissions" in capsys.readouterr().out

    Path("own.py").write_text(OWN.replace("2 * n", "3 * n"))
    assert update("in") == 0
    assert marks() == ["3", "3", "1.5", "4"]
    assert "or of mazekit: Four D (10004). To regrade" in capsys.readouterr().out


def test_the_best_attempt_counts_whether_it_comes_with_the_other_or_later():
    first, second = (f"Lab_10003_attempt_2026-01-0{day}-00-00-00_a.ipynb" for day in (1, 2))
    other = {"Lab_10004_attempt_2026-01-01-00-00-00_a.ipynb": [DOUBLE]}
    first_run({first: [SQUARE]} | other)
    grade("later", {second: [DOUBLE, WRONG_SQUARE]} | other, "--update", "grades")
    assert marks()[2] == "4"
    grade("all", {first: [SQUARE], second: [DOUBLE, WRONG_SQUARE]} | other, "--update", "grades")
    assert marks()[2] == "4"


def test_a_pass_from_before_a_regrade_is_withheld_if_newer_work_fails(capsys):
    first_run({"10003/a.ipynb": BOTH})
    Path("own.py").write_text(OWN.replace("2 * n", "3 * n"))
    grade("again", {"10003/b.ipynb": [DOUBLE]}, "--update", "grades")
    assert marks()[2] == ""
    assert (
        "Three C (10003) has less than before: double from 1 to no mark" in capsys.readouterr().out
    )
    grade("in", {}, "--update", "grades")
    assert marks()[2] == "3"


def test_a_comment_in_the_exercises_does_not_let_worse_work_replace_a_pass():
    first_run({"10003/a.ipynb": BOTH})
    Path("own.py").write_text(OWN + "# week 1\n")
    grade("late", {"10003/a.ipynb": [DOUBLE, WRONG_SQUARE]}, "--update", "grades")
    assert marks()[2] == "4"


def test_an_update_names_a_mark_that_falls_and_one_that_an_old_row_hides(capsys):
    first_run({"10003/a.ipynb": BOTH, "10004/a.ipynb": [WRONG_SQUARE]})
    adjust(["10004", "total", "5E-01", "Partial credit"])
    Path("own.py").write_text(OWN.replace("2 * n", "3 * n"))
    capsys.readouterr()
    grade("in", {"10004/b.ipynb": [SQUARE]}, "--update", "grades")
    printed = capsys.readouterr().out
    assert marks()[2:] == ["3", "0.5"]
    assert "double from 1 to 0, total from 4 to 3" in printed
    assert "Four D (10004) earns 3 for total, but adjustments.csv sets 0.5" in printed


def test_an_update_reads_a_roster_that_has_changed(capsys):
    first_run({"10003/a.ipynb": BOTH, "10005/a.ipynb": BOTH})
    Path("roster.csv").write_text(PLAIN + "10005,Five E,\n")
    assert update() == 0
    assert marks() == ["0", "0", "4", "0", "4"]
    assert "roster.csv has changed" in capsys.readouterr().out
    Path("roster.csv").unlink()
    assert update() == 0 and len(marks()) == 5


def test_an_update_with_the_same_moodle_worksheet_says_so(capsys):
    Path("roster.csv").write_text("Identifier,Full name,Grade\nParticipant 11,One A,\n")
    first_run({"One A_11_assignsubmission_file/a.ipynb": BOTH})
    assert "same Moodle worksheet" not in capsys.readouterr().out
    update()
    assert "same Moodle worksheet" in capsys.readouterr().out


def test_a_note_is_cleared_once_it_is_settled(capsys):
    first_run({"mystery/a.ipynb": BOTH, "10004/a.ipynb": [DOUBLE]})
    assert marks() == ["", "", "", "1"]
    adjust(["10001", "total", "0", ""])
    capsys.readouterr()
    update()
    assert "No mark for Three C (10003); Two B (10002):" in capsys.readouterr().out
    grade("moved", {"10003/a.ipynb": BOTH}, "--update", "grades")
    assert marks() == ["0", "0", "4", "1"]
    capsys.readouterr()
    update()
    assert "Note" not in capsys.readouterr().out


@pytest.mark.parametrize(
    "rows",
    [
        "10003,square,0,5,The right idea",
        "10003,square,0,5",
        "10003,square,1,Good, but late",
        '10003,square,1,"Good idea\n10004,square,1,Medical extension',
        '10003,square,1,"Good idea\n10004,square,1,Medical extension"',
        "10003,square,nan,",
    ],
)
def test_a_broken_row_of_adjustments_is_refused(rows):
    first_run({"10003/a.ipynb": [DOUBLE]})
    Path("grades/adjustments.csv").write_text(f"student,exercise,points,comment\n{rows}\n")
    assert update() == 2
    assert marks()[2] == "1"


def test_results_are_private_and_a_new_run_never_replaces_them():
    first_run({"10003/a.ipynb": BOTH})
    before = Path("grades/marks.json").read_bytes()
    adjust(["Nobody", "total", "1", ""])
    assert update() == 2
    Path("grades/grades.csv").rename("grades/week1.csv")
    first_run({"10004/a.ipynb": BOTH})
    assert Path("grades/marks.json").read_bytes() == before
    if os.name == "posix":
        assert not any(file.stat().st_mode & 0o077 for file in Path("grades-2").glob("[!.]*"))


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (["Nobody", "square", "1", ""], "no student 'Nobody'"),
        (["10003", "cube", "1", ""], "no exercise 'cube'"),
        (["10003", "square", "4", ""], "from 0 to 3"),
        (["10003", "square", "-1", ""], "from 0 to 3"),
    ],
)
def test_a_wrong_adjustment_is_refused_and_changes_nothing(row, words, capsys):
    first_run({"10003/notes.txt": ""})
    before = marks()
    adjust(row)
    assert update() == 2
    assert words in capsys.readouterr().err
    assert marks() == before


def test_work_that_cannot_be_read_has_no_mark_until_the_instructor_gives_one():
    first_run({"10003/work.rar": "", "10004/link.html": ""})
    assert marks() == ["0", "0", "", ""]
    adjust(["Three C", "total", "2", ""])
    update()
    assert marks() == ["0", "0", "2", ""]


def test_a_typed_name_matches_a_file_name_from_a_mac():
    grade("in", {"Jose\u0301/a.ipynb": [DOUBLE]}, "--exercises", "own.py")
    adjust(["Jos\u00e9", "total", "3", ""])
    assert update() == 0
    assert rows_of(Path("grades/grades.csv"))[0]["total"] == "3"


def test_an_interrupted_update_loses_nothing(monkeypatch):
    first_run({"10003/a.ipynb": BOTH})

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(results, "replace_table", interrupt)
        assert grade("late", {"10004/a.ipynb": BOTH}, "--update", "grades") == 130
    assert marks() == ["0", "0", "4", "0"]
    assert update("late") == 0
    assert marks() == ["0", "0", "4", "4"]


def test_an_update_with_other_exercises_is_refused(capsys):
    first_run({"10003/notes.txt": ""})
    Path("other.py").write_text('GRADED = ["count_steps"]')
    assert update("--exercises", "other.py") == 2
    assert "use --out in place of --update" in capsys.readouterr().err


def test_two_runs_do_not_share_a_folder(capsys):
    os.makedirs("grades/unfinished-grading")
    with FileLock("grades/.lock"):
        first_run({"10003/notes.txt": ""})
        assert grade("in", {}, "--out", "grades") == 2
    assert "another run is using grades" in capsys.readouterr().err
    assert os.path.exists("grades-2/grades.csv")


@pytest.mark.parametrize(("rooms", "status"), [([False, False], 2), ([False, True], 0)])
def test_a_full_disk_is_never_a_mark_and_is_not_remembered(rooms, status, monkeypatch):
    options = ["--roster", "roster.csv", "--exercises", "own.py"]
    with monkeypatch.context() as patch:
        answers = iter(rooms)
        patch.setattr(supervisor, "has_room", lambda folder: next(answers))
        assert grade("in", {"10003/a.ipynb": BOTH}, *options) == status
    assert not os.path.exists("grades/gradebook.csv") if status else marks()[2] == ""
    assert grade("in", {}, *(options if status else ["--update", "grades"])) == 0
    assert marks()[2] == "4"


def test_a_file_that_cannot_be_copied_stops_the_run(monkeypatch, capsys):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(supervisor.shutil, "copyfile", full)
    assert grade("in", {"10003/a.ipynb": BOTH}, "--exercises", "own.py") == 2
    assert "No space left" in capsys.readouterr().err


CANVAS = (
    "Student,ID,SIS Login ID,Section,Essay (41),Week 1 (42),Group\n    Points Possible,,,,10,8,\n"
    '"A, One",11,a1,S,7.5,,Red\n"B, Two",12,b2,S,,,Red\n"C, Three",13,c3,S,,EX,\n"D, Four",14,d4,S,,,\n'
)


def test_canvas_gets_one_column_and_a_notebook_for_the_group():
    Path("roster.csv").write_text(CANVAS)
    first_run({"red_11_501_work.ipynb": [DOUBLE]}, "--column", "Week 1")
    adjust(["11", "double", "", "Only for One"], ["Red", "square", "1.5", "For both"])
    update()
    assert Path("grades/gradebook.csv").read_text("utf-8-sig").splitlines() == [
        "Student,ID,SIS Login ID,Section,Week 1 (42)",
        "    Points Possible,,,,8",
        '"A, One",11,a1,S,5',
        '"B, Two",12,b2,S,5',
        '"D, Four",14,d4,S,0',
    ]
    with ZipFile("grades/feedback.zip") as archive:
        (name,) = archive.namelist()
        text = archive.read(name).decode()
    nbformat.validate(nbformat.reads(text, 4))
    assert (name, "For both" in text, "Only for One" in text) == (
        "red_11_501_work.ipynb",
        True,
        False,
    )


def test_a_groups_feedback_does_not_pass_off_its_mark_as_every_members(capsys):
    Path("roster.csv").write_text(CANVAS)
    first_run({"red_11_501_work.ipynb": BOTH})
    adjust(["11", "total", "2", "Private"])
    update()
    assert "share one file in feedback.zip" in capsys.readouterr().out
    with ZipFile("grades/feedback.zip") as archive:
        text = archive.read("red_11_501_work.ipynb").decode()
    assert ("have different marks" in text, "Private" in text) == (True, False)


def test_a_notebook_from_another_edition_is_noted(capsys):
    lesson = json.loads(clean_copy(lesson_named("0")))
    lesson["cells"] = [
        cell for cell in lesson["cells"] if "def count_steps" in "".join(cell["source"])
    ]
    older = lesson | {"metadata": {"mazekit_edition": "older"}}
    grade(
        "in", {"s1/a.ipynb": json.dumps(lesson), "s2/a.ipynb": json.dumps(older)}, "--lessons", "0"
    )
    notes = [line for line in capsys.readouterr().out.splitlines() if "edition" in line]
    assert notes == [
        "Note: s2: a.ipynb is another edition of the lesson, so its exercises may differ."
    ]


def test_borrowed_answers_are_recognised():
    solution = solution_of("maze_distances")
    assert is_worked_solution("maze_distances", solution.replace("frontier", "queue") + "# mine")
    assert not is_worked_solution("maze_distances", solution.replace("popleft()", "pop(0)"))
    assert not is_worked_solution("count_steps", solution_of("count_steps"))
    assert kits_algorithms_in("can_link", "def can_link(*a):\n    return bool(find_link(*a))") == [
        "find_link"
    ]
    assert [id for id, code in worked_solutions().items() if kits_algorithms_in(id, code)] == []


def test_an_exercise_whose_results_are_all_none_is_refused():
    with pytest.raises(MazekitError, match="returns None for every case"):
        check(Exercise("tidy", list.sort, [[2, 1]]), lambda items: items.clear())


def test_a_fault_function_gets_lists_and_tuples_as_the_right_answer_has_them():
    def fault(result, cells):
        return None if result in set(cells) else "No such cell."

    exercise = Exercise("any_cell", max, [[(0, 1), (2, 2)]], fault=fault)
    assert check(exercise, lambda cells: list(min(cells)))
    assert check(exercise, lambda cells: [9, 9]).message == "No such cell."


def test_unreadable_work_stays_in_doubt_until_that_exercise_comes_again(capsys):
    first_run({"10003/a.ipynb": [DOUBLE], "10003/b.ipynb": "{ damaged", "10004/a.ipynb": BOTH})
    grade("later", {"10003/a.ipynb": [DOUBLE, "pass"]}, "--update", "grades")
    assert marks()[2] == ""
    assert "b.ipynb: this is damaged" in capsys.readouterr().out.split("To add late work")[1]
    grade("again", {"10003/b.ipynb": [WRONG_SQUARE]}, "--update", "grades")
    assert marks()[2] == "1"


def test_a_folder_named_by_the_id_settles_two_claims():
    first_run({"Three C/a.ipynb": BOTH, "C Three/a.ipynb": [DOUBLE]})
    assert marks()[2] == ""
    grade("settled", {"10003/a.ipynb": [DOUBLE]}, "--update", "grades")
    assert marks()[2] == "1"


CANVAS_LIST = "Student,ID,SIS Login ID\nPoints Possible,,\nAnn Lee,101,a\nBo Wu,102,b\n"


def test_work_under_a_students_name_but_another_account_gives_no_zero():
    Path("roster.csv").write_text(CANVAS_LIST)
    first_run({"leeann_999_5001_a.ipynb": BOTH, "wubo_102_5002_a.ipynb": BOTH})
    assert {row["ID"]: row["mazekit"] for row in rows_of(Path("grades/gradebook.csv"))} == {
        "": "4",
        "102": "4",
    }


def test_a_late_upload_makes_work_late_only_if_it_adds_points():
    Path("roster.csv").write_text(CANVAS_LIST)
    first_run({"leeann_101_5001_a.ipynb": BOTH, "wubo_102_5002_a.ipynb": [DOUBLE]})
    late = {"leeann_LATE_101_5003_a.ipynb": [DOUBLE], "wubo_LATE_102_5004_a.ipynb": BOTH}
    grade("late", late, "--update", "grades")
    assert ["late" in row["reasons"] for row in rows_of(Path("grades/grades.csv"))] == [False, True]


def test_an_update_can_hide_cases_again_and_puts_away_a_page_of_a_former_name():
    Path("own.py").write_text(f"{OWN}\nsquare = square.with_hidden_cases([77])")
    wrong = {"10003/a.ipynb": ["square = lambda n: n * n * (n < 9)"]}
    assert grade("in", wrong, "--exercises", "own.py", "--show-hidden") == 0
    assert "5929" in Path("grades/feedback/10003.html").read_text("utf-8")
    assert update("--roster", "roster.csv", "--no-show-hidden") == 0
    (page,) = Path("grades/feedback").iterdir()
    assert "5929" not in page.read_text("utf-8")
    assert Path("grades/earlier/10003.html").exists()


@pytest.mark.parametrize(
    ("name", "file", "is_mentioned"),
    [
        ("Li", "outline.pdf", False),
        ("Li", "li2.pdf", True),
        ("Bo Wu", "week_wu-bo.pdf", True),
        ("Ann Lee", "hwannlee.pdf", True),
        ("李明", "李明作业.docx", True),
    ],
)
def test_a_short_name_inside_a_word_is_no_mention(name, file, is_mentioned):
    assert mentions(file, Person(name, ())) == is_mentioned


def test_the_work_of_a_student_who_left_is_dismissed_by_giving_it_a_total(capsys):
    first_run({"10001/a.ipynb": BOTH, "10002/a.ipynb": BOTH})
    Path("roster.csv").write_text(PLAIN.replace("10002,Two B,Red\n", "").replace("One A", "One Z"))
    update()
    assert marks() == ["4", "", ""]
    assert "(10001) had" not in capsys.readouterr().out
    adjust(["10002", "total", "0", "Has left the course"])
    update()
    assert marks() == ["4", "0", "0"]


def test_a_sites_file_in_a_folder_named_by_its_owners_id_is_theirs():
    Path("roster.csv").write_text("id,name\nann_lee,Ann Lee\nlee,Li Lee\n")
    file = "Week 1_ann_lee_attempt_2027-01-02-10-00-00_a.ipynb"
    first_run({file: BOTH})
    assert marks() == ["", ""]
    grade("again", {f"ann_lee/{file}": BOTH}, "--update", "grades")
    assert marks() == ["4", "0"]
