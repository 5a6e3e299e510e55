"""The instructor's tables. Whatever a student wrote stays text in them."""

from mazekit.teach.grading.final_marks import Standing
from mazekit.teach.sites.spreadsheets import as_csv, as_text
from mazekit.tutor.lessons.marking.assignment import Assignment


def points_table(standings: list[Standing], assignment: Assignment) -> bytes:
    rows: list[list[object]] = [
        ["student", *assignment.exercises, "total", "name typed", "reasons"]
    ]
    for standing in standings:
        points = [*map(standing.points, assignment.exercises), standing.total]
        words = ", ".join(standing.names), " ".join(standing.reasons)
        rows.append([as_text(standing.student), *map(as_cell, points), *map(as_text, words)])
    return as_csv(rows)


def as_cell(points: float | None) -> object:
    if points is None:
        return ""
    return int(points) if points == int(points) else round(points, 2)


def failures_table(standings: list[Standing]) -> bytes:
    """Its first two columns can be copied to adjustments.csv."""
    rows: list[list[object]] = [["student", "exercise", "cases passed", "cases", "feedback"]]
    for standing in standings:
        for id, mark in standing.marks.items():
            if (feedback := mark.feedback).status == "failed":
                words = as_text(f"{feedback.message} {feedback.diagnosis}".strip())
                counts = feedback.cases_right, feedback.cases_tried
                rows.append([as_text(standing.student), id, *counts, words])
    return as_csv(rows)
