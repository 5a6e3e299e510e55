"""Writing a class's results from its record: the tables, the gradebook and the pages."""

from pathlib import Path
from typing import NamedTuple

from mazekit.base.files import free_name, make_folder, write_atomically
from mazekit.teach.grading.adjustments import adjust, with_a_total
from mazekit.teach.grading.class_list import standings_of
from mazekit.teach.grading.final_marks import Standing
from mazekit.teach.grading.notes import notes_on, notes_on_doubts, notes_on_lower_marks
from mazekit.teach.grading.pages import write_pages
from mazekit.teach.grading.record import RECORD, Record, write_record
from mazekit.teach.grading.tables import failures_table, points_table
from mazekit.teach.sites.gradebook import Gradebook
from mazekit.tutor.lessons.marking.assignment import Assignment


class Results(NamedTuple):
    standings: list[Standing]
    notes: list[str]  # what the instructor has to see to
    column: str  # the gradebook's


def write_results(
    record: Record, assignment: Assignment, gradebook: Gradebook | None, out: Path, notes: list[str]
) -> Results:
    """The record is written first, so an interrupted run can write the rest again from it."""
    is_update = (out / RECORD).exists()
    notes = [*notes, *dict.fromkeys(record.notes)]
    roster = gradebook.roster if gradebook else None
    standings = standings_of(record, assignment, roster, with_a_total(out), notes)
    for standing in standings:
        # An entry on the site for a student with no work may be an excusal, or a mark by hand.
        if gradebook and standing.person and standing.is_absent:
            if gradebook.has_entry(standing.person):
                standing.doubt = "they have no work here, and keep the site's entry."
    adjust(standings, out, notes)
    notes += notes_on_lower_marks(standings, out / "grades.csv") if is_update else []
    notes += notes_on_doubts(standings)
    notes += dict.fromkeys(notes_on(standings))
    if outdated := [each.student for each in standings if each.is_outdated]:
        notes.append(
            "These students have marks from an earlier version of the exercises or of mazekit: "
            f"{'; '.join(outdated)}. To regrade that work, give its download with --update."
        )
    write_record(record, out)
    if gradebook:
        notes += gradebook.notes(assignment.possible)
        totals = {s.person: s.total for s in standings if s.person and s.total is not None}
        replace_table(out / "gradebook.csv", gradebook.as_bytes(totals, assignment.possible))
    pages = write_pages(standings, assignment, notes, out, record.show_hidden)
    for page in list((out / "feedback").glob("*.html")):
        if page.name.lower() not in map(str.lower, pages):  # its work now has another name
            keep_copy(page, out)
            page.unlink()
    write_atomically(out / "failures.csv", failures_table(standings))
    replace_table(out / "grades.csv", points_table(standings, assignment))
    return Results(standings, notes, record.column or "")


def replace_table(file: Path, data: bytes) -> None:
    """The instructor may have edited the old table, so it is kept."""
    if file.exists() and file.read_bytes() != data:
        keep_copy(file, file.parent)
    write_atomically(file, data)


def keep_copy(file: Path, out: Path) -> None:
    earlier = out / "earlier"
    make_folder(earlier)
    name = free_name(file.name, lambda name: (earlier / name).exists())
    write_atomically(earlier / name, file.read_bytes())
