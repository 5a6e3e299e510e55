"""Following one exercise through a running notebook, and marking what it offers as the answer.

An answer is whatever the notebook passes to check(), or calls by the exercise's id. A pass at a
check stands, whatever comes later; otherwise the last real attempt counts. Where the notebook has
no check, the student could not tell which attempt is right, so the best one counts.
"""

import base64
import builtins
import inspect
import linecache
import re
import sys
from dataclasses import replace
from typing import Any, NamedTuple

import mazekit
from mazekit.tutor.checker import examining
from mazekit.tutor.checker.examining import examine
from mazekit.tutor.checker.exercise import Exercise
from mazekit.tutor.checker.feedback import Feedback
from mazekit.tutor.lessons.check_calls import check_calls_in
from mazekit.tutor.lessons.checking import check
from mazekit.tutor.lessons.marking.guard import REFUSAL
from mazekit.tutor.lessons.marking.journal import JournalWriter
from mazekit.tutor.lessons.marking.marks import Mark, mark_as_json
from mazekit.ui.draw.images import png
from mazekit.ui.running.errors import explain
from mazekit.ui.running.limits import guarded
from mazekit.ui.running.source import is_students, text_of

NAME = "my_name"  # the variable that seeds a student's predictions
CHECK_SECONDS = 2 * examining.SECONDS + 5  # the checker has the first chance to stop an answer
MOST_CODE = 8000  # characters


class CodeCell(NamedTuple):
    number: int
    source: str


class Offer(NamedTuple):
    value: Any
    cell: CodeCell


class Answer:
    def __init__(
        self,
        exercise: Exercise,
        names: dict[str, Any],
        journal: JournalWriter,
        hidden_tests: str = "",
        unseen: int | None = None,
    ) -> None:
        self.id, self.exercise = exercise.id, exercise
        self.names, self.journal = names, journal
        self.hidden_tests, self.unseen = hidden_tests, unseen
        self.defined: Offer | None = None  # the id's value, and where it got it
        self.examined: Offer | None = None
        self.best: Feedback | None = None  # of the attempts that count
        self.has_a_check = True
        self.has_passed_a_check = False

    def check(self, value: Any, name: str, cell: CodeCell) -> Feedback:
        self.notice(cell)
        feedback = self.mark(value, name, cell)
        self.has_passed_a_check = feedback.passed
        return feedback

    def look(self, cell: CodeCell, following: CodeCell) -> None:
        """Mark a new answer now, as later cells may spoil it, unless a check is about to."""
        self.notice(cell)
        if self.defined is None or self.has_passed_a_check:
            return
        is_new = self.examined is None or self.examined.value is not self.defined.value
        if is_new and not is_checked_in(following.source, self.id):
            self.mark(self.defined.value, str(self.names.get(NAME, "")), cell)

    def notice(self, cell: CodeCell) -> None:
        """See whether the id has a new value that could be an answer."""
        value = self.names.get(self.id)
        if self.id not in self.names or is_from_the_library(value, self.id):
            return
        if self.defined is not None:
            is_reused = self.exercise.cases is not None and not callable(value)
            if value is self.defined.value or is_reused:
                return
            if (before := self.defined.cell.number) != cell.number:
                counts = "A passed check counts, or else the last attempt"
                if not self.has_a_check:
                    counts = "The best attempt counts"
                problem = f"cells {before} and {cell.number} each define {self.id}. {counts}."
                self.journal.note(problem=problem)
        self.defined = Offer(value, cell)

    def try_once_more(self, last: CodeCell) -> None:
        """A helper may be written, or corrected, below the answer that needs it."""
        has_failed = self.best is not None and self.best.status == "failed"
        if has_failed and self.examined and self.examined.cell != last:
            value = self.examined.value
            if callable(value) and (feedback := self.verdict(value, "", last)).passed:
                self.record(feedback, value, "", last)
                self.journal.note(passed_at_the_end=self.id)

    def mark(self, value: Any, name: str, cell: CodeCell) -> Feedback:
        self.examined = Offer(value, cell)
        feedback = self.verdict(value, name, cell)
        if self.counts(feedback):
            self.record(feedback, value, name, cell)
        return feedback

    def counts(self, feedback: Feedback) -> bool:
        """Does a new attempt replace the one that has counted so far?"""
        if self.best is None or self.best.status == "not attempted":
            return True
        if self.has_a_check:
            return feedback.status != "not attempted"
        return Mark(feedback).rank > Mark(self.best).rank

    def verdict(self, value: Any, name: str, cell: CodeCell) -> Feedback:
        with self.journal.stage(f"{self.id} in cell {cell.number}", CHECK_SECONDS) as is_wanted:
            if not is_wanted:
                return Feedback(self.id, "failed", "It crashed Python, or could not be stopped.")
            try:
                feedback = examine(self.exercise, value, str(name), unseen=self.unseen)
            except Exception as error:  # the exercise's fault, or the checker's
                self.journal.note(unmarked=f"{self.id} could not be marked: {explain(error)}")
                return Feedback(self.id, "failed", "This could not be marked. Ask your instructor.")
            if REFUSAL in feedback.message:  # it may be right on the student's own computer
                self.journal.note(unmarked=f"{self.id} could not be marked: {feedback.message}")
            if feedback.passed and (failure := self.run_hidden_tests(value)):
                return replace(
                    feedback,
                    status="failed",
                    message=explain(failure),
                    on_hidden_case=True,
                    cases_tried=feedback.cases_tried + 1,
                    requirements=(),  # we do not know which kind of case failed
                )
            return feedback

    def run_hidden_tests(self, value: Any) -> BaseException | None:
        if not (tests := self.hidden_tests):
            return None
        file = "hidden tests"
        linecache.cache[file] = len(tests), None, tests.splitlines(keepends=True), file
        names = self.names_for(tests) | {self.id: value, "check": check}
        return guarded(lambda: exec(compile(tests, file, "exec"), names), examining.SECONDS).error

    def names_for(self, tests: str) -> dict[str, Any]:
        """The tests define what they use, except in a week from before version 0.4.0.

        There, a name means what it means in mazekit or in Python, and otherwise it is the lesson's.
        """
        names = {"__name__": "__main__"}
        for word in set(re.findall(r"\w+", tests)):
            if word in mazekit.__all__:
                names[word] = getattr(mazekit, word)
            elif word in self.names and not hasattr(builtins, word):
                names[word] = self.names[word]
        return names

    def record(self, feedback: Feedback, value: Any, name: str, cell: CodeCell) -> None:
        self.best = feedback
        picture = None if feedback.passed else feedback.picture
        is_prediction = self.exercise.cases is None and bool(name or NAME in self.names)
        mark = Mark(
            feedback,
            image=base64.b64encode(png(picture.image)).decode() if picture else "",
            source=self.source_of(value, cell)[:MOST_CODE],
            name=str(name) if is_prediction else None,
        )
        self.journal.note(mark=mark_as_json(mark))

    def source_of(self, value: Any, cell: CodeCell) -> str:
        """The cell, or the helper file, in which an answer was written."""
        if inspect.isfunction(value) and is_students(value.__code__.co_filename):
            if text := text_of(value.__code__):
                return text
        if self.defined and self.defined.value is value:
            return self.defined.cell.source
        return cell.source


def is_checked_in(source: str, id: str) -> bool:
    return any(call.id == id and call.kind != "later" for call in check_calls_in(source))


def is_from_the_library(value: object, id: str) -> bool:
    """Such as `from random import shuffle`, which is no answer."""
    package = str(getattr(value, "__module__", "")).partition(".")[0]
    return package in sys.stdlib_module_names and getattr(value, "__name__", "") == id
