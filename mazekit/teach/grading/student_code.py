"""Reading the code that a student handed in, as a notebook or as a script."""

import re
from functools import cache

from mazekit.base.errors import MazekitError
from mazekit.base.files import python_source
from mazekit.teach.sites.downloads import MOST_MEGABYTES, File, Unreadable, is_script
from mazekit.tutor.lessons.handout import EDITION, WEEK, edition, lessons
from mazekit.tutor.lessons.marking.assignment import Assignment
from mazekit.tutor.lessons.notebook_files import Sources, code_in, parse_notebook

CELL_MARK = re.compile(r"^(?=# ?%%|# In ?\[)", re.MULTILINE)


def code_cells(name: str, file: File) -> Sources:
    if isinstance(file, Unreadable):
        raise MazekitError(f"this {file.problem}")
    try:
        if file.stat().st_size > MOST_MEGABYTES * 2**20:
            raise MazekitError(f"this is over {MOST_MEGABYTES} MB; clear its outputs")
        data = file.read_bytes()
    except OSError as error:
        raise MazekitError(f"this cannot be read ({error.strerror}); fix that") from None
    return script_cells(python_source(data)) if is_script(name) else code_in(parse_notebook(data))


def script_cells(text: str) -> Sources:
    """A script is one cell, unless it has the marks that editors and exports put between cells."""
    return dict(enumerate(filter(None, CELL_MARK.split(text)), start=1))


def edition_doubt(name: str, file: File, assignment: Assignment) -> str:
    """Why a notebook may not be the one that was set, or ''. Some editors drop what tells us."""
    if is_script(name) or isinstance(file, Unreadable):
        return ""
    metadata = parse_notebook(file.read_bytes()).metadata
    if EDITION not in metadata:
        return ""
    if assignment.week:
        is_right = metadata.get(WEEK) == assignment.week
        return "" if is_right else "is not this week's handout, so its exercises may differ"
    if assignment.file:
        return ""
    if WEEK in metadata:
        return "is a week's handout, so it should be graded with that week's exercises.py"
    if metadata[EDITION] not in current_editions():
        return "is another edition of the lesson, so its exercises may differ"
    return ""


@cache
def current_editions() -> list[str]:
    return [edition(parse_notebook(lesson.read_bytes())) for lesson in lessons()]
