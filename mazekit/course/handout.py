"""Handing the lessons to a student, without ever touching their work."""

from itertools import count
from pathlib import Path

from mazekit.base.errors import MazekitError
from mazekit.base.files import write_new

PACKAGE = Path(__file__).parents[1]


def lessons() -> list[Path]:
    """The lessons in order: inside the package in a wheel, and beside it in a clone."""
    for folder in (PACKAGE / "notebooks", PACKAGE.parent / "notebooks"):
        if found := sorted(folder.glob("[0-9][0-9]_*.ipynb")):
            return found
    raise MazekitError("the lessons are missing from this installation; install mazekit again")


def lesson_named(name: str) -> Path:
    """The lesson with this number or name, such as 4, 04 or 04_shortest_paths."""
    for lesson in lessons():
        if name.zfill(2) == lesson.name[:2] or name in (lesson.stem, lesson.name):
            return lesson
    choices = ", ".join(lesson.stem for lesson in lessons())
    raise MazekitError(f"there is no lesson {name!r}; give the number of one of {choices}")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MazekitError(
            f"cannot make the folder {folder} ({error.strerror}); choose another"
        ) from None


def hand_out(folder: Path) -> list[Path]:
    """Copy the lessons that the folder does not have yet, and list the copies."""
    make_folder(folder)
    present = {path.name for path in folder.iterdir()}
    missing = [lesson for lesson in lessons() if lesson.name not in present]
    for lesson in missing:
        write_new(folder / lesson.name, lesson.read_bytes())
    return [folder / lesson.name for lesson in missing]


def fresh_copy(lesson: Path, folder: Path) -> Path:
    """Write a clean copy beside the student's own, under a name that is still free."""
    names = (f"{lesson.stem}_fresh{number if number > 1 else ''}.ipynb" for number in count(1))
    copy = next(folder / name for name in names if not (folder / name).exists())
    write_new(copy, lesson.read_bytes())
    return copy


def changed_lessons(folder: Path) -> list[Path]:
    """The lessons of which the folder's copy is no longer clean."""
    copies = {lesson: folder / lesson.name for lesson in lessons()}
    return [
        lesson
        for lesson, copy in copies.items()
        if not copy.is_file() or copy.read_bytes() != lesson.read_bytes()
    ]
