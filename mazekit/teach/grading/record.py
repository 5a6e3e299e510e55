"""marks.json: all that has been marked so far. Every other result is written from it.

The keys are a stored format (docs/formats.md). They are written out here, so that renaming a
field cannot change them. A key that is read with `get` is missing from version 1.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mazekit.base.errors import MazekitError
from mazekit.base.files import write_atomically
from mazekit.teach.grading.student import Report
from mazekit.teach.sites.downloads import Unreadable
from mazekit.teach.sites.file_names import Site, Upload
from mazekit.teach.submission import Submission
from mazekit.tutor.lessons.marking.marks import mark_as_json, mark_from_json
from mazekit.tutor.lessons.marking.supervisor import SECONDS

Json = dict[str, Any]

RECORD = "marks.json"
VERSION = 2
NOT_KEPT = Unreadable("was marked in an earlier run")
SITES = {
    "CANVAS": Site.CANVAS,
    "MOODLE": Site.MOODLE,
    "BLACKBOARD": Site.BLACKBOARD,
    "BRIGHTSPACE": Site.BRIGHTSPACE,
    "ANONYMOUS_CANVAS": Site.ANONYMOUS_CANVAS,
}
SITE_NAMES = {site: name for name, site in SITES.items()}


@dataclass
class Record:
    """The options of the latest run, and a report for each submission of any run."""

    ids: list[str] = field(default_factory=list)  # of the exercises
    exercises: str | None = None  # the path of the instructor's file
    lessons: list[str] = field(default_factory=list)
    show_hidden: bool = False
    seconds: float = SECONDS
    column: str | None = None
    roster_rows: list[list[str]] = field(default_factory=list)
    roster_delimiter: str = ","
    roster_file: str | None = None  # its path, so that an update can notice a change
    roster_encoding: str | None = None
    other_files: list[str] = field(default_factory=list)  # which are no notebooks or scripts
    notes: list[str] = field(default_factory=list)  # about the latest download
    reports: list[Report] = field(default_factory=list)


def write_record(record: Record, folder: Path) -> None:
    write_atomically(folder / RECORD, json.dumps(record_as_json(record)).encode())


def read_record(folder: Path) -> Record:
    file = folder / RECORD
    if not file.is_file():
        raise MazekitError(
            f"{folder} has no {RECORD}, so it cannot be updated; give --update the folder of an "
            "earlier run, or grade the whole class again without --update"
        )
    try:
        data = json.loads(file.read_bytes())
        if data["version"] <= VERSION:
            return record_from_json(data)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise MazekitError(f"{file} is damaged; restore it, or grade the class again") from None
    raise MazekitError(f"{file} is from a newer version of mazekit; install that version")


def record_as_json(record: Record) -> Json:
    return {
        "version": VERSION,
        "ids": record.ids,
        "exercises": record.exercises,
        "lessons": record.lessons,
        "show_hidden": record.show_hidden,
        "seconds": record.seconds,
        "column": record.column,
        "roster_rows": record.roster_rows,
        "roster_delimiter": record.roster_delimiter,
        "roster_file": record.roster_file,
        "roster_encoding": record.roster_encoding,
        "other_files": record.other_files,
        "notes": record.notes,
        "reports": [report_as_json(report) for report in record.reports],
    }


def record_from_json(data: Json) -> Record:
    return Record(
        ids=data["ids"],
        exercises=data["exercises"],
        lessons=data["lessons"],
        show_hidden=data["show_hidden"],
        seconds=data["seconds"],
        column=data["column"],
        roster_rows=data["roster_rows"],
        roster_delimiter=data["roster_delimiter"],
        roster_file=data.get("roster_file"),
        roster_encoding=data.get("roster_encoding"),
        other_files=data["other_files"],
        notes=data["notes"],
        reports=[report_from_json(report) for report in data["reports"]],
    )


def report_as_json(report: Report) -> Json:
    return {
        "submission": submission_as_json(report.submission),
        "marks": {id: mark_as_json(mark) for id, mark in report.marks.items()},
        "reasons": report.reasons,
        "warnings": report.warnings,
        "is_settled": report.is_settled,
        "digests": report.digests,
        "borrowing": report.borrowing,
        "missing": report.missing,
        "has_code": report.has_code,
        "criteria": report.criteria,
        "seconds": report.seconds,
    }


def report_from_json(data: Json) -> Report:
    return Report(
        submission=submission_from_json(data["submission"]),
        marks={id: mark_from_json(mark) for id, mark in data["marks"].items()},
        reasons=data["reasons"],
        warnings=data["warnings"],
        is_settled=data["is_settled"],
        digests=data["digests"],
        borrowing=data["borrowing"],
        missing=data["missing"],
        has_code=data["has_code"],
        criteria=data["criteria"],
        seconds=data["seconds"],
    )


def submission_as_json(submission: Submission) -> Json:
    return {
        "student": submission.student,
        "files": list(submission.files),
        "uploads": [upload_as_json(upload) for upload in submission.uploads],
        "is_folder": submission.is_folder,
        "late": submission.late,
        "batch": submission.batch,
        "contents": submission.contents,
        "file_digests": submission.file_digests,
    }


def submission_from_json(data: Json) -> Submission:
    return Submission(
        student=data["student"],
        files=dict.fromkeys(data["files"], NOT_KEPT),
        uploads=[upload_from_json(upload) for upload in data["uploads"]],
        is_folder=data["is_folder"],
        late=data["late"],
        batch=data["batch"],
        contents=data["contents"],
        file_digests=data.get("file_digests", []),
    )


def upload_as_json(upload: Upload) -> Json:
    return {
        "site": SITE_NAMES[upload.site],
        "name": upload.name,
        "id": upload.id,
        "late": upload.late,
        "attempt": upload.attempt,
        "file_id": upload.file_id,
        "prefix": upload.prefix,
        "original": upload.original,
    }


def upload_from_json(data: Json) -> Upload:
    return Upload(
        site=SITES[data["site"]],
        name=data["name"],
        id=data["id"],
        late=data["late"],
        attempt=data["attempt"],
        file_id=data["file_id"],
        prefix=data["prefix"],
        original=data["original"],
    )
