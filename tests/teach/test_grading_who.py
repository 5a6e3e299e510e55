# ruff: noqa: E501 (the tables read best with one line for each row)
"""Whose files are whose: downloads, zips and rosters. No notebook is run here."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazekit import MazekitError
from mazekit.base.files import safe_path
from mazekit.teach.grading.pages import name_for_the_site
from mazekit.teach.grading.student_code import code_cells
from mazekit.teach.sites import downloads
from mazekit.teach.sites.downloads import Unreadable, read_download
from mazekit.teach.sites.gradebook import gradebook_for
from mazekit.teach.sites.matching import match
from mazekit.teach.sites.roster import read_roster
from mazekit.teach.sites.submissions import find_submissions
from tests.teach.downloads import notebook, write_files, zipped

L0, L1 = "00_start_here.ipynb", "01_grids_and_seeds.ipynb"
WHEN = "attempt_2026-01-02-03-04-05"
SAMPLES = json.loads((Path(__file__).parents[1] / "data" / "downloads.json").read_text("utf-8"))


def tree_of(names):
    tree = {}
    for name in names:
        *folders, file = name.split("/")
        downloads.subfolder(tree, folders)[file] = Path(name)
    return tree


def found_in(names):
    notes = []
    return find_submissions(tree_of(names), notes, []), notes


def files_by_student(submissions):
    return {each.student: sorted(each.files) for each in submissions}


@pytest.mark.parametrize(
    ("names", "students", "is_doubtful"),
    [
        (["s1_1001_5551_a.ipynb", "s1_LATE_1001_5552_b.ipynb", "s1_1002_5553_a.ipynb"], {"s1 (1001)": ["a.ipynb", "b.ipynb"], "s1 (1002)": ["a.ipynb"]}, False),
        (["a_11_551_x.ipynb", "a_11_552_steps-1.py", "b_12_text.html", "late.ipynb"], {"a (11)": ["steps.py", "x.ipynb"], "b (12)": ["text.html"], "late": ["late.ipynb"]}, True),
        (["S 1_77_assignsubmission_file_a.ipynb", "S 1_77_assignsubmission_file_b.py"], {"S 1 (77)": ["a.ipynb", "b.py"]}, False),
        (["S_7_assignsubmission_file_/a.ipynb", "S_8_assignsubmission_file_/a.ipynb"], {"S (7)": ["a.ipynb"], "S (8)": ["a.ipynb"]}, False),
        ([f"Lab_1_a_s1_{WHEN}_a.py", f"Lab_1_b_s1_{WHEN}_a.py"], {"a_s1": [f"{WHEN[8:]}/a.py"], "b_s1": [f"{WHEN[8:]}/a.py"]}, False),
        (["55-66 - S 1 - Jan 2, 2026 304 PM - a.ipynb", "index.html"], {"S 1 (55)": ["Jan 2, 2026 304 PM/a.ipynb"]}, True),
        ([f"s_1_{L0}", "01_grids_and_seeds-s_1.ipynb", "s2.ipynb"], {"s_1": ["01_grids_and_seeds-s_1.ipynb", f"s_1_{L0}"], "s2": ["s2.ipynb"]}, False),
        ([f"s1/{L0}", f"s1/{L1}", "s1/steps.py"], {"s1": [L0, L1, "steps.py"]}, False),
        (["week/all/s1/a.ipynb", "week/all/s2/work/a.ipynb"], {"s1": ["a.ipynb"], "s2": ["work/a.ipynb"]}, False),
        (["week/s1.ipynb", "week/s2.ipynb"], {"s1": ["s1.ipynb"], "s2": ["s2.ipynb"]}, True),
        ([f"week/s1_{L0}", f"week/s2_{L1}"], {"s1": [f"s1_{L0}"], "s2": [f"s2_{L1}"]}, True),
        (["week/s1/a.py", "week/s2/a.py", "s3.py"], {"s1": ["a.py"], "s2": ["a.py"], "s3": ["s3.py"]}, True),
        (["A/s1/a.py", "A/s2/a.py", "B/s3/a.py", "B/s4/a.py"], {f"s{n}": ["a.py"] for n in (1, 2, 3, 4)}, True),
        (["s1/old/a.py", "s1/new/a.py", "s2/a.py"], {"s1": ["new/a.py", "old/a.py"], "s2": ["a.py"]}, False),
        (["A/a_11_551_x.py", "A/b_12_552_x.py", "B/c_13_553_x.py", "B/d_14_554_x.py"], {f"{name} ({id})": ["x.py"] for id, name in enumerate("abcd", 11)}, False),
        (["s1/a.ipynb", "s2/a.ipynb", "grades/grades.csv", "grades/feedback/s1.html"], {"s1": ["a.ipynb"], "s2": ["a.ipynb"]}, False),
    ],
)  # fmt: skip
def test_who_handed_in_what(names, students, is_doubtful):
    submissions, notes = found_in(names)
    assert files_by_student(submissions) == students
    assert bool(notes) == is_doubtful


@pytest.mark.parametrize(
    "names",
    [
        ["cs_101_2026_s1.ipynb", "cs_101_2026_s2.ipynb"],
        ["cs_101_20260001_lab.ipynb", "cs_101_20260002_lab.ipynb", "cs_102_20260003_lab.ipynb"],
        ["li_2026_101_a.ipynb", "li_2026_102_a.ipynb", "wu_2026_103_a.ipynb"],
        [f"Copy of {L0}", f"Copy of {L1}"],
        [f"final_{L0}", f"final_{L1}", "00_start_here (1).ipynb", "01_grids_and_seeds (1).ipynb"],
        [f"li_{L0}", "00_start_here_li.ipynb"],
    ],
)
def test_a_doubt_keeps_files_apart_and_is_reported(names):
    submissions, notes = found_in(names)
    assert len(submissions) == len(names)
    assert all(name in " ".join(notes) for name in names)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["kind"])
def test_each_sample_has_its_number_of_students(sample):
    assert len(found_in(sample["files"])[0]) == len(sample["totals"])


PIECES = ["li", "wu", "anon", "LATE", "101", "2026", "5001", "assignsubmission_file", WHEN, L0[:-6]]
WORD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("_".join)
FILE = st.tuples(st.lists(WORD, min_size=1, max_size=3).map("/".join), st.sampled_from([".ipynb", ".py", ".pdf", ".rar"])).map("".join)  # fmt: skip


@given(st.lists(FILE, min_size=1, max_size=6, unique=True))
def test_every_file_is_given_to_one_student_or_mentioned(names):
    submissions, notes = found_in(names)
    given_out = [file.as_posix() for each in submissions for file in each.files.values()]
    assert len(given_out) == len(set(given_out))
    assert all(name.split("/")[-1] in " ".join(notes) for name in set(names) - set(given_out))


def unpacked(tmp_path, files):
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "site.zip").write_bytes(zipped(files))
    return find_submissions(read_download(tmp_path / "site.zip", scratch), [], [])


@pytest.mark.parametrize("names_in", [None, "gbk", "utf-8"])
def test_chinese_names_in_a_students_zip_stay_whole(names_in, tmp_path):
    work = zipped({"作业/迷宫.ipynb": ["1"], "__MACOSX/作业/._迷宫.ipynb": ""}, names_in)
    [student] = unpacked(tmp_path, {"学生甲_11_assignsubmission_file/交.zip": work})
    assert files_by_student([student]) == {"学生甲 (11)": ["交.zip/作业/迷宫.ipynb"]}
    assert code_cells("a.ipynb", student.files["交.zip/作业/迷宫.ipynb"]) == {1: "1"}


def test_names_in_a_zip_lead_nowhere_outside(tmp_path):
    names = ["../up.py", f"{tmp_path.as_posix()}/absolute.py", "..\\..\\back.py", "C:/drive.py"]
    [student, _] = unpacked(tmp_path, {"s1/w.zip": zipped(dict.fromkeys(names, "")), "s2/a.py": ""})
    assert len(student.files) == 4
    assert sorted(path.name for path in tmp_path.iterdir()) == ["scratch", "site.zip"]
    for path in [*student.files, "a/../../b", "/root"]:
        assert (tmp_path / safe_path(path)).resolve().is_relative_to(tmp_path.resolve())


def test_a_zip_is_bounded_along_with_the_zips_in_it(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "MOST_MEGABYTES", 2)
    monkeypatch.setattr(downloads, "MOST_FILES", 10)
    half = zipped({"half.txt": "0" * 1_500_000})
    big = zipped({"big.txt": "0" * 3 * 2**20})
    files = {"big.zip": big, "two.zip": zipped({"a.zip": half, "b.zip": half}), "many.zip": zipped({str(n): "" for n in range(11)}), "cut.zip": big[:40]}  # fmt: skip
    tree = read_download(write_files(tmp_path / "in", files), tmp_path)
    refused = [path for path, file in downloads.walk(tree) if isinstance(file, Unreadable)]
    assert refused == ["big.zip", "cut.zip", "many.zip", "two.zip/b.zip"]


def test_an_unreadable_folder_costs_only_that_student(tmp_path, monkeypatch):
    write_files(tmp_path, {"s1/a.ipynb": ["1"], "s2/a.ipynb": ["1"]})
    (tmp_path / "empty").mkdir()
    iterdir = Path.iterdir

    def locked(folder):
        if folder.name == "s1":
            raise PermissionError(13, "Permission denied")
        return iterdir(folder)

    monkeypatch.setattr(Path, "iterdir", locked)
    empty, s1, s2 = find_submissions(read_download(tmp_path, tmp_path), [], [])
    assert (empty.files, list(s2.files)) == ({}, ["a.ipynb"])
    with pytest.raises(MazekitError, match="Permission denied"):
        code_cells("s1", s1.files["s1"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_is_read_however_it_was_saved(encoding, tmp_path):
    text = json.dumps(json.loads(notebook("x = '这是我的迷宫'")), ensure_ascii=False)
    (file := tmp_path / "a.ipynb").write_bytes(text.encode(encoding))
    assert code_cells(file.name, file) == {1: "x = '这是我的迷宫'"}


CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (7)"],
    ["    Points Possible", "", "", "", "", "10.00"],
    ["Uno, Élève", "1001", "0020261", "euno", "A", "-1.5"],
    ["Two, Student", "1002", "0020262", "stwo", "A", ""],
    ["Two, Student", "1003", "0020263", "stwo2", "B", ""],
]
MOODLE = [
    ["Identifier", "Full name", "Status", "Grade", "Maximum Grade"],
    ["Participant 11", "学生甲", "Submitted for grading - 2 days late", "", "100.00"],
    ["Participant 12", "学生乙", "No submission", "", "100.00"],
]


def saved(rows, folder, delimiter=",", encoding="utf-8-sig", above=""):
    file = folder / "roster.csv"
    if delimiter == "xlsx":
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append([int(c) if c.isdigit() and c[0] != "0" else c for c in row])
        workbook.save(file)
    else:
        text = io.StringIO(above, newline="")
        text.seek(len(above))
        csv.writer(text, delimiter=delimiter).writerows([*rows, [""] * len(rows[0])])
        file.write_bytes(text.getvalue().encode(encoding))
    return read_roster(file)


@pytest.mark.parametrize(
    ("rows", "how"),
    [
        (CANVAS, (";", "cp1252")),
        (CANVAS, ("\t", "utf-16")),
        (CANVAS, (";", "utf-8", "sep=;\r\nMy class\r\n\r\n")),
        (CANVAS, ("xlsx",)),
        (MOODLE, (",", "gbk")),
        (MOODLE, ("xlsx",)),
    ],
)
def test_a_roster_is_read_however_excel_saved_it(rows, how, tmp_path):
    roster = saved(rows, tmp_path, *how)
    assert roster.rows == rows
    assert roster.people == saved(rows, tmp_path).people


@pytest.mark.parametrize(
    "text",
    [
        "id,name\n20261,Student One\n20262,Student Two",
        "Name;Section;Student ID\nStudent One;A;20261\nStudent Two;A;20262",
        "First name,Last name,ID number\nStudent,One,20261\nStudent,Two,20262",
        "序号,学号,姓名\n1,20261,Student One\n2,20262,Student Two",
        "Matrikelnummer,Person\n20261,Student One\n20262,Student Two",
        "Autumn term\n\n20261,Student One\n20262, Student  Two ",
        "Student One\t20261\nStudent Two\t20262",
        "20261 Student One\n20262 Student Two",
        "```csv\nid,name\n20261,Student One\n20262,Student Two\n```",
        "id,name\n-----,----\n20261,Student One\n20262,Student Two\n=====",
    ],
)
def test_plain_lists(text, tmp_path):
    (file := tmp_path / "list.txt").write_text(text, encoding="utf-8")
    people = read_roster(file).people.values()
    assert list(map(str, people)) == ["Student One (20261)", "Student Two (20262)"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "lists nobody"),
        (b"id,name\n", "lists nobody"),
        (b"id,name\n2.02601E+11,One\n", "rounded an id"),
        (b"id,name\n7,One\n7,Two\n", "the same id"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0", "save it as CSV"),
        # It has an id, because a zip holds the time and every worker must collect the same names.
        pytest.param(zipped({"content.xml": ""}), "save it as CSV", id="another zip"),
    ],
)
def test_a_roster_that_cannot_be_trusted_is_refused(data, words, tmp_path):
    (tmp_path / "roster.csv").write_bytes(data)
    with pytest.raises(MazekitError, match=rf"roster.csv: .*{words}"):
        read_roster(tmp_path / "roster.csv")


LEES = [
    ["Last Name", "First Name", "Username", "Student ID"],
    ["Lee", "Ann", "ann_lee", "111"],
    ["Lee", "Bo", "lee", "112"],
    ["Wu", "Chen", "cwu", "113"],
]
ATTEMPT = "_attempt_2026-01-02-10-11-12_a.py"
SHORT = [["id", "name"], ["2", "Li Wei"], ["12", "Li Wei"], ["13", "Bo Wu"]]
PLAIN = [
    ["id", "name"],
    ["020261", "Élève Uno"],
    ["20262", "Student Two"],
    ["20263", "Student Two"],
]


@pytest.mark.parametrize(
    ("rows", "names", "files", "strangers"),
    [
        (CANVAS, ["unoeleve_1001_501_a.py", "twostudent_1003_502_a.py", "unoeleve_1009_503_a.py"], [1, 0, 1], 1),
        ([row[::-1] for row in CANVAS], ["unoeleve_1001_501_a.py"], [1, 0, 0], 0),
        ([["1001.0", "Sid"], ["1002.0", "Two"], ["1003", "Sid"]], ["1001/a.py"], [1, 0, 0], 0),
        (CANVAS, ["euno/a.py", "stwo2/a.py"], [1, 0, 1], 0),
        (MOODLE, ["学生甲_11_assignsubmission_file/a.py", "学生乙_99_assignsubmission_file/a.py"], [1, None], 1),
        (PLAIN, ["unoeleve_1001_501_a.py", "twostudent_1003_502_a.py"], [1, None, None], 1),
        (PLAIN, ["20261_a.ipynb", "20261_b.ipynb", "Student Two 20263.ipynb"], [2, 0, 1], 0),
        (PLAIN, ["Eleve Uno/a.py", "Uno, Élève/a.py"], [None, 0, 0], 2),
        (PLAIN, ["20269 Eleve Uno/a.py", "20262/a.py"], [None, 1, 0], 1),
        (PLAIN, ["20262 Eleve Uno/a.py", "20263/a.py"], [None, None, 1], 1),
        (PLAIN, ["Nobody_20262_assignsubmission_file/a.py"], [None, None, None], 1),
        (PLAIN, ["20262/a.py", "20262 (again)/a.py"], [0, 2, 0], 0),
        (PLAIN, ["20262/a.py", "first homework/a.py"], [None, 1, None], 1),
        (PLAIN, ["20261_20263/a.py"], [1, 0, 1], 0),
        ([["id", "name"], ["1", "One A"], ["2", "Two B"], ["3", "Three C"]], ["One A & Three C/a.py"], [1, 0, 1], 0),
        (CANVAS, ["teamred_1001_501_a.py", "twostudent_1003_502_a.py"], [1, None, 1], 0),
        (CANVAS, ["LATE_anon_x1_501_a.py", "LATE_anon_x1_502_b.py"], [None, None, None], 1),
        (MOODLE, ["学生乙_12_assignsubmission_file/a.py"], [None, 1], 0),
        (MOODLE, ["Red_11_assignsubmission_file/a.py"], [None, None], 1),
        (MOODLE, ["Red-学生甲_11_assignsubmission_file/a.py"], [1, 0], 0),
        ([[*row, group] for row, group in zip(MOODLE, ["Group", "Red", "Blue"], strict=True)], ["Red_12_assignsubmission_file/a.py"], [1, 0], 0),
        ([[row[0], *row[2:]] for row in MOODLE], ["Participant_11_assignsubmission_file/a.py"], [1, 0], 0),
        (LEES, [f"Week 2_ann_lee{ATTEMPT}"], [None, None, 0], 1),
        (LEES[:2], [f"Week_2_ann_lee{ATTEMPT}"], [1], 0),
        (LEES, [f"Week 2_lee{ATTEMPT}"], [0, 1, 0], 0),
        (LEES, [f"Week_2_ann_lee{ATTEMPT}", f"Week_2_cwu{ATTEMPT}"], [1, 0, 1], 0),
        (LEES, ["112-9 - Ann Lee - Jan 2, 2026 1011 AM - a.py"], [1, 0, 0], 0),
        (LEES, ["112-9 - cwu - C Wu - Jan 2, 2026 1011 AM - a.py"], [0, 0, 1], 0),
        (SHORT, ["Li Wei 12/a.py", "13_bo/a.py"], [0, 1, 1], 0),
        (SHORT, ["2_12/a.py", "13/a.py"], [1, 1, 1], 0),
        (SHORT, ["Week 2/a.py", "13/a.py"], [None, None, 1], 1),
    ],
)  # fmt: skip
def test_matching(rows, names, files, strangers, tmp_path):
    """For each person, the number of files that are theirs; None if they are left unmarked."""
    roster = saved(rows, tmp_path)
    owners, doubts, unmatched = match(found_in(names)[0], roster)
    assert [
        sum(len(each.files) for each in owners[p]) if p in owners else None
        for p in roster.people.values()
    ] == files
    assert len(unmatched) == strangers
    assert all(doubts[p] for p in roster.people.values() if p not in owners)


def test_a_file_that_is_no_notebook_but_names_someone_leaves_them_unmarked(tmp_path):
    roster = saved(PLAIN, tmp_path)
    owners, _, _ = match(found_in(["20262/a.py"])[0], roster, ["EleveUno-report.pdf", "index.html"])
    assert [person in owners for person in roster.people.values()] == [False, True, True]


def gradebook(roster, *totals, column=None):
    totals = dict(zip(roster.people.values(), totals, strict=False))
    text = gradebook_for(roster, column).as_bytes(totals, possible=8).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=roster.delimiter))


def test_canvas_gets_only_who_was_marked_and_a_new_column(tmp_path):
    added = ["mazekit", "8", "5", "0"]
    expected = [[*row[:-1], cell] for row, cell in zip(CANVAS, added, strict=False)]
    assert gradebook(saved(CANVAS, tmp_path), 5, 0) == expected


@pytest.mark.parametrize(
    ("table", "column", "expected"),
    [
        ("LastName,FirstName,ID,Section,mazekit (42)/Points Possible,,,,9/One,A,11,S,1", None, "LastName,FirstName,ID,Section,mazekit-2/Points Possible,,,,8/One,A,11,S,5"),
        ("OrgDefinedId,Quiz Points Grade,End-of-Line Indicator/#10001,3,#", "Lab", "OrgDefinedId,Lab Points Grade,End-of-Line Indicator/#10001,5,#"),
        ("OrgDefinedId,End-of-Line Indicator,Group/#10001,#,Red", "Lab", "OrgDefinedId,Lab Points Grade,End-of-Line Indicator/#10001,5,#"),
        ("OrgDefinedId,End-of-Line Indicator,Lab Points Grade/#10001,#,", "Lab", "OrgDefinedId,Lab Points Grade,End-of-Line Indicator/#10001,5,#"),
        ("Username,Lab Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator/#s1,,#", "Lab", "Username,Lab Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator/#s1,2.5,#"),
        ("Username,Last Access,Quiz |1,Lab [Total Pts: 16 Score] |2/s1,May,3,", "lab", "Username,Lab [Total Pts: 16 Score] |2/s1,10"),
        ("Identifier,Full name,Grade,Maximum Grade,Feedback comments/Participant 1,-Li,,8,- neat", None, "Identifier,Full name,Grade,Maximum Grade/Participant 1,-Li,5,8"),
        ("Identifier,Full name,Grade,Scale/Participant 1,Li,,Fail Pass", None, "Identifier,Full name,Grade"),
        ("id,name,remark/10001,Li,- neat/Total,,1", None, "id,name,remark,mazekit/10001,Li,- neat,5/Total,,1,"),
    ],
)  # fmt: skip
def test_each_site_gets_what_it_can_import(table, column, expected, tmp_path):
    roster = saved([line.split(",") for line in table.split("/")], tmp_path)
    assert "/".join(map(",".join, gradebook(roster, 5, 5, column=column))) == expected


def test_moodle_gets_its_worksheet_back_on_its_own_scale(tmp_path):
    roster = saved(MOODLE, tmp_path)
    assert [row[2] for row in gradebook(roster, 5, 0)] == ["Grade", "62.5", "0"]
    assert [person.late for person in roster.people.values()] == [True, False]


def test_a_formula_in_a_roster_stays_text(tmp_path):
    assert gradebook(saved([["007", "=1+1"]], tmp_path), 3) == [["007", "'=1+1", "3"]]


@pytest.mark.parametrize(
    ("names", "page"),
    [
        (["s_LATE_11_501_a.ipynb"], "s_LATE_11_501_a.ipynb"),
        (["s_LATE_11_501_a.py"], None),
        (["S_7_assignsubmission_onlinetext_/a.html", "S_7_assignsubmission_file_/a.py"], "S_7_assignsubmission_file_/feedback.html"),
        (["S_7_assignsubmission_file/a.py"], "S_7_assignsubmission_file/feedback.html"),
        (["S_7_assignsubmission_file_a.py"], "S_7_assignsubmission_file_feedback.html"),
    ],
)  # fmt: skip
def test_pages_are_named_as_the_site_names_files(names, page):
    assert [name_for_the_site(each.uploads) for each in found_in(names)[0]] == [page]
