"""The table of points and the feedback pages. Whatever a student wrote stays text in both."""

import csv
import io
import re
from html import escape
from itertools import count
from pathlib import Path

from mazekit.base.files import write_new
from mazekit.course.exercise import Exercise
from mazekit.course.grading.marking import Report
from mazekit.course.handout import make_folder

PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Feedback for {student}</title>
<style>
body {{ font: 15px/1.45 system-ui, sans-serif; max-width: 860px; margin: 2em auto; }}
section {{ display: grid; grid-template-columns: 4em 1fr; margin: 14px 0; padding: 0 12px; }}
section > b {{ padding-top: 4px; }}
pre {{ background: #f8f4ea; }}
img {{ zoom: 0.5; max-width: 100%; }}
</style>
<h1>{student}: {total} of {possible} points</h1>
{body}
</html>
"""
LOOKS_LIKE_A_VALUE = re.compile(r"\s*([=+\-@＝＋－＠]|[\d.,:/eE ]+$)|[\t\r]")


def points(report: Report, exercises: dict[str, Exercise]) -> list[int]:
    return [each.points * report.marks[id].feedback.passed for id, each in exercises.items()]


def as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    return f"'{cell}" if LOOKS_LIKE_A_VALUE.match(cell) else cell


def table(reports: list[Report], exercises: dict[str, Exercise]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["student", *exercises, "total", "name typed", "reasons"])
    for report in reports:
        scores = points(report, exercises)
        words = ", ".join(sorted(report.names)), " ".join(report.reasons)
        writer.writerow([as_text(report.student), *scores, sum(scores), *map(as_text, words)])
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to see UTF-8


def page(report: Report, exercises: dict[str, Exercise]) -> bytes:
    scores = points(report, exercises)
    body = [f"<p>{escape(reason)}</p>" for reason in report.reasons]
    for score, (id, exercise) in zip(scores, exercises.items(), strict=True):
        feedback, image = report.marks[id]
        picture = (
            f'<img alt="The case" src="data:image/png;base64,{escape(image)}">' if image else ""
        )
        card = feedback._card() + picture * (not feedback.passed)
        body.append(f"<section><b>{score} / {exercise.points}</b><div>{card}</div></section>")
    possible = sum(exercise.points for exercise in exercises.values())
    return PAGE.format(
        student=escape(report.student), total=sum(scores), possible=possible, body="\n".join(body)
    ).encode(errors="replace")


def write_reports(reports: list[Report], exercises: dict[str, Exercise], folder: Path) -> None:
    make_folder(folder / "feedback")
    write_new(folder / "grades.csv", table(reports, exercises))
    for report in reports:
        stem = re.sub(r"[^\w-]+", "_", report.student).strip("_")[:60] or "student"
        files = (folder / "feedback" / f"{stem}{f'-{n}' * (n > 1)}.html" for n in count(1))
        write_new(next(file for file in files if not file.exists()), page(report, exercises))
