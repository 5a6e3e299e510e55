"""How course sites name what they hand over, and whether a download is really named so."""

import re
from enum import Enum
from typing import NamedTuple

from mazekit.teach.sites.downloads import Folder, is_notebook, is_script, is_zip
from mazekit.tutor.exercises import LESSONS

LESSON_NAME = re.compile(rf"(?:{'|'.join(LESSONS)})(?:_fresh\d*)?")
CANVAS_FILE = r"((?P<file>[1-9]\d{2,})_|(?=(text|link)\.html$))"


class Site(Enum):
    """Each pattern fits the start of a name; the rest is the name that the student gave."""

    MOODLE = r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(_|$)"
    BLACKBOARD = r"(?P<name>.+?)_attempt_(?P<attempt>\d{4}(-\d\d){5})_?"
    BRIGHTSPACE = r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<attempt>((?! - ).)*\d{4}.*?)( - |$)"
    ANONYMOUS_CANVAS = (
        r"(?P<late>LATE_)?(?P<name>anon)_(?:LATE_)?(?P<id>[A-Za-z0-9]+)_" + CANVAS_FILE
    )
    CANVAS = r"(?P<name>.*?)_(?P<late>LATE_|late_)?(?P<id>[1-9]\d*)_" + CANVAS_FILE


class Upload(NamedTuple):
    """What a site's name for a file or folder tells."""

    site: Site
    name: str
    id: str  # keeps namesakes apart
    late: bool
    attempt: str
    file_id: str
    prefix: str  # all that the site added
    original: str

    @property
    def entry(self) -> str:
        return self.prefix + self.original


def parse(site: Site, entry: str) -> Upload | None:
    if not (match := re.match(site.value, entry)):
        return None
    found = match.groupdict("")
    id, attempt, file_id = (found.get(key, "") for key in ("id", "attempt", "file"))
    late, original = bool(found.get("late")), entry[match.end() :]
    return Upload(site, found["name"], id, late, attempt, file_id, match[0], original)


def uploads_in(folder: Folder, work: list[str]) -> dict[str, Upload]:
    """The entries that a site has named, if its naming fits the folder's work as a whole."""
    for site in Site:
        is_canvas = site in (Site.CANVAS, Site.ANONYMOUS_CANVAS)
        uploads = {
            entry: upload
            for entry in folder
            if (upload := parse(site, entry))
            and not (is_canvas and isinstance(folder[entry], dict) and not is_zip(entry))
        }
        others = [entry for entry in work if entry not in uploads]
        if uploads and len(uploads) >= len(others):
            if site is Site.BLACKBOARD:
                return without_title(uploads)
            if site is not Site.CANVAS or could_be_canvas(list(uploads.values())):
                return uploads
    return {}


def could_be_canvas(uploads: list[Upload]) -> bool:
    """People also type names such as cs_101_2026_li.ipynb, so the numbers must behave as ids."""
    file_ids = [upload.file_id for upload in uploads if upload.file_id]
    people = {(upload.id, upload.name) for upload in uploads}
    if len(set(file_ids)) < len(file_ids) or len({id for id, _ in people}) < len(people):
        return False
    if len({name for _, name in people}) > 1 or any(upload.late for upload in uploads):
        return True
    # One name throughout may be a course's, unless nobody would have two copies of a lesson.
    answers = set(main_files([upload.entry for upload in uploads]))
    return all(
        are_different_lessons(
            [each.original for each in uploads if each.id == id and each.entry in answers]
        )
        for id, _ in people
    )


def main_files(names: list[str]) -> list[str]:
    """Those that hold answers. Beside a notebook, a script is taken for a helper."""
    notebooks = [name for name in names if is_notebook(name) or is_zip(name)]
    return notebooks or [name for name in names if is_script(name)]


def lesson_of(path: str) -> str:
    """The lesson that a file is named for, or else just its name."""
    name = path.rpartition("/")[2]
    return match[0] if (match := LESSON_NAME.search(name)) else name


def are_different_lessons(names: list[str]) -> bool:
    """Is each file named for a lesson of its own, as one student's files would be?"""
    lessons = {match[0] for name in names if (match := LESSON_NAME.search(name))}
    return len(names) <= 1 or len(lessons) == len(names)


def without_title(uploads: dict[str, Upload]) -> dict[str, Upload]:
    """Blackboard joins the assignment's title to the username, and either may hold a `_`."""
    names = [upload.name for upload in uploads.values()]
    title = names[0]
    if len(set(names)) == 1 and title.count("_") > 1:
        return uploads  # with one student, nothing shows where the title ends
    while title and not all(name.startswith(f"{title}_") for name in names):
        title = title.rpartition("_")[0]
    return {
        entry: upload._replace(name=upload.name.removeprefix(f"{title}_"))
        for entry, upload in uploads.items()
    }
