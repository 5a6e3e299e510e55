"""The table of points and the pages. Whatever a student wrote stays text in all of them."""

import io
import re
from pathlib import Path
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mazekit.base.files import free_name, make_folder, safe_path, write_atomically
from mazekit.base.words import counted
from mazekit.checker.feedback import Feedback, prose
from mazekit.draw import palette
from mazekit.lessons.marking.assignment import Assignment
from mazekit.teach.grading import review
from mazekit.teach.grading.student import Mark, Report
from mazekit.teach.sites.file_names import Site
from mazekit.teach.sites.spreadsheets import as_csv, as_text
from mazekit.teach.sites.submissions import Submission

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(palette=palette, counted=counted, prose=prose, review=review)
HIDDEN = (
    "It is right on the cases that your own check tries, but not on a further one. "
    "Does it cover everything that the task describes?"
)


def table(reports: list[Report], assignment: Assignment) -> bytes:
    rows: list[list[object]] = [
        ["student", *assignment.exercises, "total", "name typed", "reasons"]
    ]
    for report in reports:
        points = report.points(assignment)
        words = ", ".join(report.names), " ".join(report.reasons)
        rows.append([as_text(report.student), *points, sum(points), *map(as_text, words)])
    return as_csv(rows)


def render(template: str, **values: object) -> bytes:
    return TEMPLATES.get_template(template).render(values).encode(errors="replace")


def feedback_page(report: Report, assignment: Assignment, show_hidden: bool) -> bytes:
    marks = dict(report.marks)
    for id, mark in marks.items():
        if mark.feedback.on_hidden_case and not show_hidden:
            marks[id] = Mark(Feedback(id, "failed", HIDDEN), source=mark.source)
    return render("feedback.html", report=report, marks=marks, assignment=assignment)


def site_page_name(submission: Submission) -> str | None:
    """The name by which the course site knows whose page this is, if it takes pages back."""
    for upload in sorted(submission.uploads, key=lambda each: "_onlinetext" in each.prefix):
        if upload.site is Site.MOODLE:
            return upload.prefix + ("feedback.html" if upload.original else "/feedback.html")
        if upload.file_id:
            return upload.prefix + "feedback.html"
    return None


def page_names(reports: list[Report]) -> dict[Report, str]:
    names: dict[Report, str] = {}
    taken: set[str] = set()  # in lower case, as many disks ignore case
    for report in reports:
        if report.submission.files or report.submission.is_folder:
            stem = re.sub(r"[^\w-]+", "_", report.student).strip("_")[:60] or "student"
            name = safe_path(site_page_name(report.submission) or f"{stem}.html")
            names[report] = (
                free_name(name.lower(), taken.__contains__) if name.lower() in taken else name
            )
            taken.add(names[report].lower())
    return names


def write_pages(
    reports: list[Report], assignment: Assignment, notes: list[str], folder: Path, show_hidden: bool
) -> None:
    """Each student's page, a zip of those that the site can hand back, and the class's page."""
    pages, upload = page_names(reports), io.BytesIO()
    make_folder(folder / "feedback")
    with ZipFile(upload, "w", ZIP_DEFLATED) as archive:
        for report, name in pages.items():
            page = feedback_page(report, assignment, show_hidden)
            make_folder((folder / "feedback" / name).parent)
            write_atomically(folder / "feedback" / name, page)
            if site_page_name(report.submission):
                archive.writestr(name, page)
    if archive.filelist:
        write_atomically(folder / "feedback.zip", upload.getvalue())
    middle = median(sum(report.points(assignment)) for report in reports)
    values = {"reports": reports, "assignment": assignment, "notes": notes, "pages": pages}
    write_atomically(folder / "class.html", render("class.html", median=middle, **values))
