"""What the instructor must know about the marks before they are uploaded."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.teach.grading import review
from mazekit.teach.grading.final_marks import TOTAL, Standing
from mazekit.teach.grading.pages import by_feedback_file
from mazekit.teach.grading.tables import as_cell
from mazekit.teach.sites.roster import Person
from mazekit.teach.sites.spreadsheets import read_table


def notes_on(standings: list[Standing]) -> Iterator[str]:
    for members in by_feedback_file(standings).values():
        if any(each.adjustments != members[0].adjustments for each in members):
            yield (
                f"{'; '.join(each.student for each in members)} share one file in feedback.zip, so "
                "it leaves out their separate adjustments. Send each of them their own page."
            )
    for standing in standings:
        for report in standing.current:
            yield from (f"{standing.student}: {warning}" for warning in report.warnings)
        if standing.total is None and standing.reports:
            yield f"{standing.student} has no mark, as {why_no_mark(standing)} Then use --update."
        yield from notes_on_adjustments(standing)
        if copies := review.copies_of_a_lesson(standing):
            advice = "The best counted; if they are different people's, give each a folder."
            yield f"{standing.student} has {', '.join(copies)}. {advice}"


def why_no_mark(standing: Standing) -> str:
    undecided = [id for id in standing.marks if standing.points(id) is None]
    if borrowed := ", ".join(id for id in undecided if standing.marks[id].is_borrowed):
        return f"{borrowed} uses the kit's reference answer. Enter the points in adjustments.csv."
    for id in undecided:
        if standing.needs_a_regrade(id):
            return (
                f"{id} passed only before the exercises changed, in a download that has not been "
                "graded since. Find the download with that work."
            )
    return (
        "some of their work could not be marked. Fix that, or enter their points in "
        "adjustments.csv."
    )


def notes_on_adjustments(standing: Standing) -> Iterator[str]:
    """A row may be older than the work that now passes."""
    earned = {id: standing.earned(id) or 0 for id in standing.marks}
    earned[TOTAL] = sum(standing.points(id) or 0 for id in standing.marks)
    for id, adjustment in standing.adjustments.items():
        if adjustment.points is not None and adjustment.points < earned[id]:
            yield (
                f"{standing.student} earns {as_cell(earned[id])} for {id}, but adjustments.csv "
                f"sets {as_cell(adjustment.points)}."
            )


def notes_on_doubts(standings: list[Standing]) -> Iterator[str]:
    """A doubt is settled once the instructor has entered the student's points."""
    students = defaultdict(list)
    for standing in standings:
        if standing.doubt and standing.total is None:
            students[standing.doubt].append(standing.student)
    for doubt, names in students.items():
        yield f"No mark for {'; '.join(names)}: {doubt}"


def notes_on_lower_marks(standings: list[Standing], earlier_table: Path) -> Iterator[str]:
    """Each mark that is lower than in the table of the previous run, or that has disappeared."""
    try:
        titles, *rows = read_table(earlier_table, None, []).rows
    except (MazekitError, ValueError):
        yield f"{earlier_table} could not be read, so look yourself for any mark that has fallen."
        return
    for row in rows:
        student = row[0].removeprefix("'")
        before = points_in(dict(zip(titles, row, strict=True)))
        now = standings_once_called(student, standings)
        if not now and before.get(TOTAL):
            yield (
                f"{student} had {as_cell(before[TOTAL])} for {TOTAL}, and is no longer listed "
                "under that name. Look for their row in grades.csv."
            )
        for standing in now:
            if falls := list(falls_since(before, standing)):
                yield f"{standing.student} has less than before: {', '.join(falls)}."


def points_in(row: dict[str, str]) -> dict[str, float]:
    points = {}
    for title, cell in row.items():
        with suppress(ValueError):
            points[title] = float(cell.replace(",", "."))
    return points


def standings_once_called(student: str, standings: list[Standing]) -> list[Standing]:
    """Work is listed under its own label until a roster says whose it is."""
    if same := [each for each in standings if each.student == student]:
        return same
    if renamed := [s for s in standings if s.person and has_id_of(student, s.person)]:
        return renamed
    return [each for each in standings if student in (r.submission.student for r in each.reports)]


def has_id_of(student: str, person: Person) -> bool:
    return any(student.endswith(f" ({id})") for id in person.ids)


def falls_since(before: dict[str, float], standing: Standing) -> Iterator[str]:
    now = {id: standing.points(id) for id in standing.marks} | {TOTAL: standing.total}
    for id, points in now.items():
        if id in before and points is None:
            yield f"{id} from {as_cell(before[id])} to no mark"
        elif id in before and points is not None and round(points, 2) < before[id]:
            yield f"{id} from {as_cell(before[id])} to {as_cell(points)}"
