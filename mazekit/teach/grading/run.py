"""One run of `mazekit grade`: a first one, or an update of earlier results."""

from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.teach.grading.batch import Settings, mark_download
from mazekit.teach.grading.record import Record, read_record
from mazekit.teach.grading.results import Results, write_results
from mazekit.teach.grading.results_folder import results_folder
from mazekit.teach.sites.file_names import Site
from mazekit.teach.sites.gradebook import Gradebook, gradebook_for
from mazekit.teach.sites.roster import END_OF_LINE, read_roster, roster_from
from mazekit.tutor.lessons.marking.assignment import Assignment, load_assignment

STALE_WORKSHEET = (
    "This is the same Moodle worksheet as last time. If you have uploaded marks or feedback since "
    "you downloaded it, Moodle will skip its rows. Download it again, and give it to --roster."
)
NO_NAMES = (
    "This Brightspace export has no names, but Brightspace names each file by the student's name. "
    "Export the grades again, with Last Name and First Name ticked."
)


class Request(NamedTuple):
    """The command's options. In an update, one that is left out keeps its earlier value."""

    download: Path | None
    roster: Path | None
    encoding: str | None
    column: str | None
    out: Path | None
    update: Path | None
    lessons: list[str]
    exercises: Path | None
    show_hidden: bool | None
    timeout: float | None
    jobs: int


def run(request: Request) -> tuple[Results, Path, int]:
    """The results, their folder, and the number of submissions that were run."""
    prepare(request)  # so that a wrong option is refused before any folder is made
    with results_folder(request.update or request.out, bool(request.update)) as out:
        record, assignment, gradebook, notes = prepare(request)
        count = 0
        if request.download:
            settings = Settings(record.seconds, request.jobs)
            count = mark_download(request.download, assignment, record, out, settings)
        return write_results(record, assignment, gradebook, out, notes), out, count


def prepare(request: Request) -> tuple[Record, Assignment, Gradebook | None, list[str]]:
    if request.download and not request.download.exists():
        raise MazekitError(f"{request.download} does not exist; give the download's zip or folder")
    record = read_record(request.update) if request.update else Record()
    if request.show_hidden is not None:
        record.show_hidden = request.show_hidden
    record.seconds = request.timeout or record.seconds
    notes: list[str] = []
    return record, assignment_for(request, record), gradebook_of(request, record, notes), notes


def assignment_for(request: Request, record: Record) -> Assignment:
    if request.exercises:
        record.exercises = str(request.exercises.resolve())
    record.lessons = request.lessons or record.lessons
    if record.exercises and not Path(record.exercises).is_file():
        raise MazekitError(f"{record.exercises} does not exist; name the file with --exercises")
    assignment = load_assignment(
        Path(record.exercises) if record.exercises else None, record.lessons
    )
    if record.ids and set(record.ids) != set(assignment.exercises):
        raise MazekitError(
            f"{request.update} has marks for other exercises: {', '.join(record.ids)}; for another "
            "week, use --out in place of --update"
        )
    record.ids = list(assignment.exercises)
    return assignment


def gradebook_of(request: Request, record: Record, notes: list[str]) -> Gradebook | None:
    if request.roster:
        record.roster_file = str(request.roster.resolve())
        record.roster_encoding = request.encoding
        roster = read_roster(request.roster, request.encoding)
    elif record.roster_file and Path(record.roster_file).is_file():
        roster = read_roster(Path(record.roster_file), request.encoding or record.roster_encoding)
        if roster.rows != record.roster_rows:
            notes.append(f"{record.roster_file} has changed, so its new contents were used.")
    elif record.roster_rows:
        roster = roster_from(record.roster_rows, record.roster_delimiter)
    elif request.column:
        raise MazekitError("--column names a column of the roster; give --roster too")
    else:
        return None
    gradebook = gradebook_for(roster, request.column or record.column)
    notes += roster.notes
    if roster.site is Site.MOODLE and roster.rows == record.roster_rows:
        notes.append(STALE_WORKSHEET)
    if request.column and gradebook.column is None:
        notes.append(f"The roster has no column called {request.column}, so a new one was added.")
    if END_OF_LINE in roster.titles and not any(person.name for person in roster.people.values()):
        notes.append(NO_NAMES)
    record.roster_rows, record.roster_delimiter = roster.rows, roster.delimiter
    record.column = gradebook.title
    return gradebook
