"""adjustments.csv: the instructor's own points and comments. We create it, and never change it."""

import re
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from mazekit.base.errors import MazekitError
from mazekit.base.files import write_new
from mazekit.teach.grading.final_marks import TOTAL, Adjustment, Standing
from mazekit.teach.sites.matching import id_key, run_together, spellings
from mazekit.teach.sites.spreadsheets import as_csv, read_table
from mazekit.tutor.lessons.marking.assignment import Assignment

ADJUSTMENTS = "adjustments.csv"
TITLES = ["student", "exercise", "points", "comment"]


def adjust(standings: list[Standing], folder: Path, notes: list[str]) -> None:
    """Apply each row. A row that cannot be understood stops the run, before anything is written."""
    file = folder / ADJUSTMENTS
    if not file.exists():
        write_new(file, as_csv([TITLES]))
    try:
        titles, rows = read_adjustments(file, notes)
        for row in rows:
            student, id, points, comment = cells_of(row, titles)
            refuse_a_broken_row(row, titles, standings[0].assignment)
            for standing in standings_called(student, standings):
                if id in standing.adjustments:
                    raise MazekitError(f"two rows adjust {id} for {standing.student}; keep one")
                adjustment = Adjustment(points_for(id, points, standing.assignment), comment)
                standing.adjustments[id] = adjustment
    except MazekitError as error:
        raise MazekitError(f"{file}: {error}") from None


def with_a_total(folder: Path) -> set[str]:
    """The students whose total the instructor has entered. `adjust` reports a faulty file."""
    students = set()
    with suppress(MazekitError):
        titles, rows = read_adjustments(folder / ADJUSTMENTS, [])
        for row in rows:
            student, id, points, _ = cells_of(row, titles)
            if id == TOTAL and points:
                students.add(student)
    return students


def read_adjustments(file: Path, notes: list[str]) -> tuple[list[str], list[list[str]]]:
    titles, *rows = read_table(file, None, notes, strict=True).rows or [TITLES]
    titles = [title.strip().lower() for title in titles]
    if not set(TITLES) <= set(titles):
        raise MazekitError(f"its first row must have the titles {', '.join(TITLES)}")
    return titles, rows


def cells_of(row: list[str], titles: list[str]) -> list[str]:
    student, *others = (row[titles.index(title)].strip() for title in TITLES)
    return [student.removeprefix("'"), *others]


def refuse_a_broken_row(row: list[str], titles: list[str], assignment: Assignment) -> None:
    """A comma outside quotes splits a cell, and a stray quote joins two rows."""
    comment = row[titles.index("comment")].strip()
    has_extra_cell = any(
        cell.strip() and not title for cell, title in zip(row, titles, strict=True)
    )
    if has_extra_cell or comment.isdigit():
        raise MazekitError(
            f"the row for {row[0]} is split at a comma; write points as 0.5, and put a comment "
            "that has a comma between quotation marks"
        )
    for line in comment.splitlines()[1:]:
        cells = [cell.strip(' "') for cell in re.split("[,;\t]", line)]
        if len(cells) > 2 and cells[1] in (TOTAL, *assignment.exercises):
            raise MazekitError(
                f"the comment for {row[0]} contains the row for {cells[0]}; close its quote"
            )


def standings_called(label: str, standings: list[Standing]) -> list[Standing]:
    """One student, by their name in grades.csv, an id or their full name; or else a whole group."""
    people = {each: each.person for each in standings if each.person}
    label = normalize("NFC", label)  # a Mac's file names keep a letter and its accent apart
    found = (
        [each for each in standings if normalize("NFC", each.student) == label]
        or [each for each, person in people.items() if id_key(label) in map(id_key, person.ids)]
        or [
            each for each, person in people.items() if run_together(label) in spellings(person.name)
        ]
    )
    if len(found) > 1:
        raise MazekitError(f"several students are called {label}; use the id of one")
    found = found or [each for each, person in people.items() if label and person.group == label]
    if not found:
        raise MazekitError(
            f"there is no student {label!r}; copy the name from grades.csv, or for a group, give "
            "the roster a column called Group"
        )
    return found


def points_for(id: str, text: str, assignment: Assignment) -> float | None:
    if id != TOTAL and id not in assignment.exercises:
        choices = ", ".join([*assignment.exercises, TOTAL])
        raise MazekitError(f"there is no exercise {id!r}; write one of {choices}")
    if not text:
        return None
    most = assignment.possible if id == TOTAL else assignment.exercises[id].points
    with suppress(ValueError):
        if 0 <= (points := float(text.replace(",", "."))) <= most:
            return points
    raise MazekitError(f"{id} cannot have {text} points; write a number from 0 to {most}")
