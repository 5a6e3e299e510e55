"""`mazekit lab`: what it hands out, what it says, and where Jupyter opens."""

import json
import os
import re
import shutil
import sys
from urllib.parse import unquote

import nbformat
import pytest

from mazekit import cli
from mazekit.cli.lab import jupyter_options
from mazekit.tutor.lessons import handout
from tests.browser.server import jupyter_server

LESSONS = handout.lessons()
NEWER = "There is a newer edition of"


@pytest.fixture
def lab(capsys, tmp_path, monkeypatch):
    """Runs `mazekit lab --copy-only` with more words, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def lab(words=""):
        assert cli.main(["lab", *words.split(), "--copy-only"]) == 0
        return capsys.readouterr().out

    return lab


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "my-lessons"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook)
    nbformat.write(notebook, path)


def reword(notebook):
    notebook.cells[0].source += " In other words."


def save_in_jupyter(path, when):
    edit(path, lambda notebook: notebook.metadata.language_info.update(version="3.11.7"))
    os.utime(path, (when, when))


def links_in(path):
    cells = nbformat.read(path, 4).cells
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return set(re.findall(r"\]\(([\w/.-]+\.(?:md|png|ipynb))", text))


@pytest.fixture
def course(tmp_path, monkeypatch):
    """An installed course of three lessons, which a test may revise."""
    course = tmp_path / "course" / "notebooks"
    course.mkdir(parents=True)
    monkeypatch.setattr(handout, "COURSE", course.parent)
    for lesson in LESSONS[:3]:
        shutil.copy(lesson, course)
    return handout.lessons()


def test_a_copy_is_its_lesson_without_the_results(lab, folder):
    lab()
    assert set(contents(folder)) == {"api.md", "glossary.md", *(lesson.name for lesson in LESSONS)}
    for lesson in LESSONS:
        original, copy = nbformat.read(lesson, 4), nbformat.read(folder / lesson.name, 4)
        nbformat.validate(copy)
        assert any(cell.get("outputs") for cell in original.cells)
        for cell in original.cells:
            cell.source = cell.source.replace("(../docs/", "(")
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
        assert copy.cells == original.cells
        assert [
            link for link in links_in(folder / lesson.name) if not (folder / link).exists()
        ] == []


def test_the_glossary_is_linked_beside_the_lessons(lab, folder, course):
    link = nbformat.v4.new_markdown_cell("See the [glossary](../docs/glossary.md).")
    edit(course[0], lambda notebook: notebook.cells.append(link))
    lab()
    assert "glossary.md" in links_in(folder / course[0].name)
    assert (folder / "glossary.md").read_bytes() == handout.DOCUMENTS[0].read_bytes()


@pytest.mark.parametrize(
    "work", [b"my work", b"", b"\xff\xfe\x00", b"[]", b'{"cells": [1, {}], "metadata": {}}']
)
def test_nothing_is_overwritten_whatever_it_holds(lab, folder, course, work):
    lab()
    clean = contents(folder)
    for name in (course[0].name, "glossary.md"):
        (folder / name).write_bytes(work)
    mine = contents(folder)
    for words in ("", "--fresh", "--fresh 0 my-lessons"):
        lab(words)
    fresh = {f"{course[0].stem}_fresh{n}.ipynb": clean[course[0].name] for n in ("", "2")}
    assert contents(folder) == mine | fresh


def test_a_students_changes_are_not_a_new_edition(lab, folder, course):
    assert NEWER not in lab()
    edit(folder / course[1].name, reword)
    edit(course[2], lambda notebook: [cell.get("outputs", []).clear() for cell in notebook.cells])
    assert NEWER not in lab()


def test_a_new_edition_is_announced_until_the_student_has_it(lab, folder, course):
    lab()
    edit(course[1], reword)
    advice = lab()
    assert f"{NEWER} {course[1].stem}." in advice
    assert NEWER not in lab(advice.rpartition(": ")[2])
    (folder / f"{course[1].stem}_fresh.ipynb").rename(folder / "second try.ipynb")
    assert NEWER not in lab()


def test_a_folder_from_the_first_release_gets_the_new_course_beside_it(lab, folder, course):
    folder.mkdir()
    for lesson in course[:2]:  # that release copied the bytes, and had fewer lessons
        shutil.copy(lesson, folder)
        edit(lesson, reword)
    released = contents(folder)
    advice = lab()
    assert "1 copied" in advice
    assert advice.endswith("--fresh 0 1\n")
    assert NEWER not in lab("--fresh")
    assert released.items() <= contents(folder).items()
    assert f"{course[1].stem}_fresh.ipynb" in links_in(folder / f"{course[0].stem}_fresh.ipynb")


def test_a_current_lesson_that_was_copied_by_hand_is_not_called_old(lab, folder, course):
    folder.mkdir()
    shutil.copy(course[1], folder)
    answer = nbformat.v4.new_code_cell("answer = 42")
    edit(folder / course[1].name, lambda notebook: notebook.cells.append(answer))
    assert NEWER not in lab()


def test_in_jupyters_terminal_the_lessons_are_right_here(lab, folder, course, monkeypatch):
    lab()
    monkeypatch.chdir(folder)
    lab("--fresh 1")
    assert (folder / f"{course[1].stem}_fresh.ipynb").exists()
    assert not (folder / "my-lessons").exists()
    monkeypatch.chdir(course[0].parent)
    lab()
    assert sorted(course[0].parent.iterdir()) == [*course, course[0].parent / "my-lessons"]


def test_the_student_returns_to_what_they_saved_last(lab, folder, course):
    lab()
    assert handout.last_worked_on(folder).name == course[0].name
    save_in_jupyter(folder / course[0].name, when=1_700_000_000)
    save_in_jupyter(folder / course[1].name, when=1_700_000_100)
    assert handout.last_worked_on(folder).name == course[1].name  # though the third file is newer


def test_other_options_go_to_jupyter():
    options = cli.parse("lab --port 8890 --no-browser mine --ip=127.0.0.1 --fresh".split())
    assert (options.folder.name, options.fresh) == ("mine", [])
    assert options.for_jupyter == ["--port", "8890", "--no-browser", "--ip=127.0.0.1"]


def test_an_option_that_the_user_gives_is_not_given_twice(folder):
    notebook = folder / "a.ipynb"
    assert jupyter_options(notebook, ["--notebook-dir", "/"]) == ["--notebook-dir", "/"]
    options = jupyter_options(notebook, ["--LabApp.default_url=/lab"])
    assert [word for word in options if "default_url" in word] == ["--LabApp.default_url=/lab"]


def test_jupyter_opens_the_lesson_whatever_root_it_has_been_configured_with(lab, tmp_path):
    folder, elsewhere = tmp_path / "my 迷宫", tmp_path / "elsewhere"
    handout.hand_out(folder)
    mine = (folder / LESSONS[4].name).rename(folder / "路 & path.ipynb")
    save_in_jupyter(mine, when=1_700_000_000)
    elsewhere.mkdir()
    roots = {"root_dir": str(elsewhere), "preferred_dir": str(elsewhere)}
    config = {"ServerApp": {**roots, "default_url": "/tree"}, "ContentsManager": roots}
    (elsewhere / "jupyter_server_config.json").write_text(json.dumps(config))
    command = [sys.executable, "-m", "mazekit", "lab", folder]
    with jupyter_server(command, env={"JUPYTER_CONFIG_DIR": str(elsewhere)}) as server:
        assert {entry["name"] for entry in server.api("contents")["content"]} == set(
            contents(folder)
        )
        with server.get("") as page:
            assert unquote(page.url).endswith(f"/lab/tree/{mine.name}")
        server.api("shutdown", "POST")
        assert server.process.wait(120) == 0
