"""What is graded: the exercises of some lessons, or of a week, with the instructor's own."""

import runpy
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazekit.base.errors import MazekitError
from mazekit.tutor.checker.exercise import Exercise
from mazekit.tutor.exercises import EXERCISES, LESSONS
from mazekit.tutor.lessons.handout import lesson_named
from mazekit.ui.running.errors import explain


class Assignment(NamedTuple):
    exercises: dict[str, Exercise]
    hidden_tests: dict[str, str]  # by exercise: code that must not raise
    file: Path | None = None
    week: str = ""  # the fingerprint that the week's handout carries

    @property
    def possible(self) -> int:
        return sum(exercise.points for exercise in self.exercises.values())


def load_assignment(file: Path | None, lessons: Sequence[str] = ()) -> Assignment:
    """Those of the lessons, or of all; then the file's, which replace any of the same id.

    A week's file also has GRADED, which lists all the ids that count, HIDDEN_TESTS and WEEK.
    """
    try:
        names = runpy.run_path(str(file)) if file else {}
    except Exception as error:
        raise MazekitError(f"{file} cannot be run: {explain(error)}") from None
    own = exercises_among(list(names.values()))
    known = EXERCISES | own
    if "GRADED" in names:
        if lessons:
            raise MazekitError(f"{file} says what is graded; leave out --lessons")
        if unknown := [id for id in names["GRADED"] if id not in known]:
            raise MazekitError(f"{file} grades {unknown[0]}, which is no exercise; define it")
        ids = names["GRADED"]
    elif file and not own:
        raise MazekitError(f"{file} has no exercise; add a line such as mine = Exercise(...)")
    else:
        wanted = {each.id for name in lessons for each in LESSONS[lesson_named(name).stem]}
        ids = [id for id in known if id in wanted or id in own or not lessons]
    exercises = {id: known[id] for id in ids}
    return Assignment(exercises, names.get("HIDDEN_TESTS", {}), file, names.get("WEEK", ""))


def exercises_among(values: list[object]) -> dict[str, Exercise]:
    """Each one that stands alone or in a list. A changed one wins over the bundled one."""
    items = [
        item for value in values for item in (value if isinstance(value, list | tuple) else [value])
    ]
    found = [item for item in items if isinstance(item, Exercise)]
    found.sort(key=lambda exercise: exercise is not EXERCISES.get(exercise.id))
    return {exercise.id: exercise for exercise in found}


def try_own_cases(assignment: Assignment) -> None:
    """Refuse an instructor's exercise that would fail every student, or pass every student."""
    for id, exercise in assignment.exercises.items():
        try:
            for case in exercise.all_cases() if exercise is not EXERCISES.get(id) else []:
                exercise.run(exercise.right, case)
        except Exception as error:
            problem = f"exercise {id} fails on its own cases ({error!r}); fix it"
            raise MazekitError(f"{assignment.file}: {problem}") from None
        exercise.require_results()
