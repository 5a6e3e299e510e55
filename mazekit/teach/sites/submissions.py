"""Finding whose files are whose. Two people are never joined on a guess."""

import re
from collections import defaultdict

from mazekit.base.words import counted
from mazekit.teach.sites.downloads import File, Folder, Unreadable, walk
from mazekit.teach.sites.file_names import (
    LESSON_NAME,
    Site,
    Upload,
    are_different_lessons,
    lesson_of,
    main_files,
    parse,
    uploads_in,
)
from mazekit.teach.submission import UNFINISHED, Submission

ENDING = re.compile(r"\.(ipynb(\.txt|\.json)?|py|zip|tar\.gz|tgz|tar|7z|rar)$", re.IGNORECASE)
#: What systems and students add to a lesson's name, and what is therefore no student's name.
NOT_A_NAME = re.compile(
    r"([\W_]|\d{1,2}(?!\d)|copy|of|kopie|von|copie|copia|de|的?副本|作业|fresh|final|new|my|done"
    r"|solutions?|solved|answers?|completed?|submission|lesson|lab|week|homework|hw|v(?=\d))*+",
    re.IGNORECASE,
)


def find_submissions(folder: Folder, notes: list[str], other_files: list[str]) -> list[Submission]:
    """The students in a download. Each doubt, and each of the other files, adds a note."""
    folder = {name: entry for name, entry in folder.items() if not is_our_report(entry)}
    work = work_in(folder)
    uploads = uploads_in(folder, work)
    found = from_site(folder, uploads)
    others = {name: entry for name, entry in folder.items() if name not in uploads}
    wrappers = wrappers_among(others, is_whole=not uploads)
    loose: Folder = {}
    for name, entry in others.items():
        if name not in work:
            notes.append(f"{name} is no notebook, script or folder, and was left out.")
            other_files.append(name)
        elif name in wrappers:
            inside = find_submissions(wrappers[name], notes, other_files)
            notes += notes_on_wrapper(name, inside, is_alone=len(work) == 1)
            found += inside
        elif ENDING.search(name):
            loose[name] = entry
        else:
            found.append(from_folder(name, entry))
        if uploads and name in work:
            notes.append(f"{name} is not named as the site names files, so it stands apart.")
    return found + from_loose_files(loose, notes)


def work_in(folder: Folder) -> list[str]:
    """The entries that could be, or could hold, a student's answers."""
    return [
        name
        for name, entry in folder.items()
        if isinstance(entry, dict | Unreadable) or ENDING.search(name)
    ]


def answers_in(folder: Folder) -> list[str]:
    return main_files([path for path, _ in walk(folder)])


def is_our_report(entry: Folder | File) -> bool:
    return isinstance(entry, dict) and (
        UNFINISHED in entry or {"grades.csv", "feedback"} <= {*entry}
    )


def wrappers_among(entries: Folder, is_whole: bool) -> dict[str, Folder]:
    """The folders that hold students, rather than one student's work."""
    folders = {name: e for name, e in entries.items() if isinstance(e, dict) and answers_in(e)}
    if is_whole and len(work_in(entries)) == 1:
        return {name: each for name, each in folders.items() if not is_one_students(name, each)}
    if is_whole and all(map(could_be_a_section, folders.values())):
        return folders
    return {name: each for name, each in folders.items() if len(site_students(each)) > 1}


def site_students(folder: Folder) -> set[tuple[str, str]]:
    return {(each.name, each.id) for each in uploads_in(folder, work_in(folder)).values()}


def is_one_students(name: str, folder: Folder) -> bool:
    """Beyond doubt: its notebooks lie right in it, are different lessons, and name nobody."""
    students = list(site_students(folder))
    if students:  # the site's own files, in a folder that repeats their owner's user name or id
        owner, id = students[0]
        return len(students) == 1 and (name == id or owner.endswith(f"_{name}"))
    answers = answers_in(folder)
    return (
        any("/" not in path for path in answers)
        and are_different_lessons(answers)
        and not any(map(name_in, folder))
    )


def could_be_a_section(folder: Folder) -> bool:
    """Does it hold one lesson several times, each in a folder or under a name of its own?"""
    owners = defaultdict(set)
    for path in answers_in(folder):
        owners[lesson_of(path)].add(path.partition("/")[0] if "/" in path else name_in(path))
    return any(len(names) > 1 and "" not in names for names in owners.values())


def notes_on_wrapper(name: str, found: list[Submission], is_alone: bool) -> list[str]:
    are_folders = is_alone and len(found) > 1 and all(each.is_folder for each in found)
    if are_folders or any(each.uploads for each in found):
        return []
    students = counted(len(found), "student")
    return [f"{name} was taken to hold {students}, not to be one student's folder."]


def from_site(folder: Folder, uploads: dict[str, Upload]) -> list[Submission]:
    found: dict[str, Submission] = {}
    for entry, upload in uploads.items():
        student = f"{upload.name} ({upload.id})".strip() if upload.id else upload.name
        submission = found.setdefault(student, Submission(student))
        submission.uploads.append(upload)
        submission.late |= upload.late
        submission.add(f"{upload.attempt}/{upload.original}".strip("/"), folder[entry])
    for submission in found.values():
        restore_helper_names(submission.files)
    return list(found.values())


def restore_helper_names(files: dict[str, File]) -> None:
    """Canvas calls a file that is handed in again steps-1.py, which could not be imported."""
    for path in list(files):
        if (original := re.sub(r"-\d+\.py$", ".py", path)) not in files:
            files[original] = files.pop(path)


def from_folder(name: str, entry: Folder | File) -> Submission:
    submission = Submission(name, is_folder=True)
    submission.add("" if isinstance(entry, dict) else name, entry)
    return submission


def from_loose_files(files: Folder, notes: list[str]) -> list[Submission]:
    """Files go together only if they are different lessons with the same name beside them."""
    by_name = defaultdict(list)
    for file in files:
        by_name[name_in(file)].append(file)
    found = []
    for name, group in by_name.items():
        if name and are_different_lessons(main_files(group)):
            found.append(Submission(name, dict(walk({file: files[file] for file in group}))))
            continue
        found += [Submission(ENDING.sub("", f), dict(walk({f: files[f]}))) for f in group]
        doubtful = [f for f in group if LESSON_NAME.search(f) or any(parse(s, f) for s in Site)]
        if doubtful:
            notes.append(
                f"The names do not show whose these are, so each stands apart: "
                f"{', '.join(doubtful)}. Give each student a folder to settle it."
            )
    return found


def name_in(file: str) -> str:
    """The li of li_00_start_here.ipynb or 00_start_here-li.ipynb, or else nothing."""
    pieces = [piece.strip(" _-") for piece in LESSON_NAME.split(ENDING.sub("", file))]
    names = [piece for piece in pieces if not NOT_A_NAME.fullmatch(piece)]
    return names[0] if len(pieces) == 2 and len(names) == 1 else ""
