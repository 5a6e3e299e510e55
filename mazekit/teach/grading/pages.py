"""The pages for the students and for the class. Whatever a student wrote stays text in them."""

import io
import re
from collections import defaultdict
from pathlib import Path
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from nbformat import v4

from mazekit.base.files import free_name, make_folder, safe_path, write_atomically
from mazekit.base.words import counted
from mazekit.teach.grading import review
from mazekit.teach.grading.final_marks import TOTAL, Adjustment, Standing
from mazekit.teach.grading.tables import as_cell
from mazekit.teach.sites.file_names import Site, Upload
from mazekit.tutor.checker.feedback import Feedback, prose
from mazekit.tutor.lessons.marking.assignment import Assignment
from mazekit.tutor.lessons.marking.marks import Mark
from mazekit.tutor.lessons.notebook_files import notebook_bytes
from mazekit.ui.draw import palette

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(
    palette=palette, counted=counted, prose=prose, review=review, as_cell=as_cell
)
MARKS_DIFFER = "The members of this group have different marks. Your own mark is in the gradebook."
HIDDEN = (
    "It is right on the cases that your own check tries, but not on a further one. "
    "Does it cover everything that the task describes?"
)


def render(template: str, **values: object) -> bytes:
    return TEMPLATES.get_template(template).render(values).encode(errors="replace")


def feedback_page(standing: Standing, show_hidden: bool, template: str = "feedback.html") -> bytes:
    marks = dict(standing.marks)
    for id, mark in marks.items():
        if mark.feedback.on_hidden_case and not show_hidden:
            marks[id] = Mark(Feedback(id, "failed", HIDDEN), source=mark.source)
    return render(template, standing=standing, marks=marks)


def feedback_notebook(standing: Standing, show_hidden: bool) -> bytes:
    """The page as the stored output of a notebook's one cell."""
    body = feedback_page(standing, show_hidden, "marks.html").decode()
    output = v4.new_output("display_data", {"text/html": body})
    return notebook_bytes(
        v4.new_notebook(cells=[v4.new_code_cell("# Your feedback", outputs=[output])])
    )


def name_for_the_site(uploads: list[Upload]) -> str | None:
    """The name by which the course site knows whose feedback this is, if it takes any back.

    Canvas gives the feedback the name of the student's own file, so it must be a notebook too.
    """
    for upload in sorted(uploads, key=lambda each: "_onlinetext" in each.prefix):
        if upload.site is Site.MOODLE:
            return upload.prefix + ("feedback.html" if upload.original else "/feedback.html")
        if upload.file_id and upload.original.lower().endswith(".ipynb"):
            return upload.entry
    return None


def by_feedback_file(standings: list[Standing]) -> dict[str, list[Standing]]:
    """The members of a group share one."""
    by_name = defaultdict(list)
    for standing in standings:
        if name := name_for_the_site(standing.uploads):
            by_name[safe_path(name)].append(standing)
    return by_name


def feedback_zip(standings: list[Standing], show_hidden: bool) -> bytes | None:
    by_name = by_feedback_file(standings)
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, members in by_name.items():
            write = feedback_page if name.endswith(".html") else feedback_notebook
            archive.writestr(name, write(shared_by(members), show_hidden))
    return data.getvalue() if by_name else None


def shared_by(members: list[Standing]) -> Standing:
    """A group gets one file, with only the work and the adjustments that all its members have."""
    first = members[0]
    reports = [each for each in first.reports if all(each in other.reports for other in members)]
    adjustments = {}
    for id, adjustment in first.adjustments.items():
        if all(other.adjustments.get(id) == adjustment for other in members):
            adjustments[id] = adjustment
    group = Standing(
        "; ".join(each.student for each in members),
        first.assignment,
        reports,
        adjustments=adjustments,
    )
    if any(member.total != group.total for member in members):
        group.student = f"The work of the group {group.student}"
        adjustments[TOTAL] = Adjustment(None, MARKS_DIFFER)
    return group


def page_names(standings: list[Standing]) -> dict[Standing, str]:
    names: dict[Standing, str] = {}
    taken: set[str] = set()  # in lower case, as many disks ignore case
    for standing in standings:
        if standing.reports or standing.adjustments:
            stem = re.sub(r"[^\w-]+", "_", standing.student).strip("_")[:60] or "student"
            name = safe_path(f"{stem}.html")
            if name.lower() in taken:
                name = free_name(name.lower(), taken.__contains__)
            names[standing] = name
            taken.add(name.lower())
    return names


def write_pages(
    standings: list[Standing],
    assignment: Assignment,
    notes: list[str],
    folder: Path,
    show_hidden: bool,
) -> list[str]:
    """Write the class's page, a zip for the site and the students' pages, and list the last."""
    pages = page_names(standings)
    make_folder(folder / "feedback")
    for standing, name in pages.items():
        write_atomically(folder / "feedback" / name, feedback_page(standing, show_hidden))
    if archive := feedback_zip(standings, show_hidden):
        write_atomically(folder / "feedback.zip", archive)
    middle = median([each.total for each in standings if each.total is not None] or [0])
    values = {"standings": standings, "assignment": assignment, "notes": notes, "pages": pages}
    write_atomically(folder / "class.html", render("class.html", median=middle, **values))
    return list(pages.values())
