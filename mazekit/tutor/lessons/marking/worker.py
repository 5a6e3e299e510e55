"""The process that runs one notebook, for the supervisor.

Each stage is written to a journal before it starts, so if this process dies or hangs, the
supervisor knows which stage to leave out next time.
"""

import dis
import json
import os
import sys
from contextlib import AbstractContextManager
from itertools import pairwise
from pathlib import Path
from types import CodeType
from typing import Any

import psutil

import mazekit
from mazekit.base.errors import MazekitError
from mazekit.tutor.checker.exercise import Exercise
from mazekit.tutor.checker.feedback import Feedback
from mazekit.tutor.lessons import checking
from mazekit.tutor.lessons.checking import check
from mazekit.tutor.lessons.marking import janitor
from mazekit.tutor.lessons.marking.answers import CHECK_SECONDS, Answer, CodeCell, is_checked_in
from mazekit.tutor.lessons.marking.assignment import load_assignment
from mazekit.tutor.lessons.marking.guard import confine_to
from mazekit.tutor.lessons.marking.journal import END, JournalWriter
from mazekit.tutor.lessons.marking.shell import QuietShell
from mazekit.tutor.lessons.marking.supervisor import Job
from mazekit.ui.running.errors import explain

IMPORT_SECONDS = 20  # however low --timeout is


class Worker:
    def __init__(self, folder: Path) -> None:
        self.job = Job(**json.loads((folder / "job.json").read_text(encoding="utf-8")))
        self.journal = JournalWriter(folder / "journal", self.job.skip)
        self.folder = folder
        self.shell = QuietShell.start()
        self.cell = CodeCell(0, "")
        self.answers: dict[str, Answer] = {}
        assignment = load_assignment(Path(self.job.file) if self.job.file else None)
        for id in self.job.ids:
            self.follow(assignment.exercises[id], assignment.hidden_tests.get(id, ""))

    def follow(self, exercise: Exercise, hidden_tests: str = "") -> None:
        answer = Answer(exercise, self.shell.user_ns, self.journal, hidden_tests, self.job.unseen)
        answer.has_a_check = any(is_checked_in(source, exercise.id) for _, source in self.job.cells)
        self.answers[exercise.id] = answer

    def run(self) -> None:
        self.prepare()
        confine_to(self.folder)
        cells = [CodeCell(*each) for each in self.job.cells]
        for self.cell, following in pairwise([*cells, CodeCell(0, "")]):
            with self.journal.stage(f"cell {self.cell.number}", self.job.seconds) as is_wanted:
                if is_wanted:
                    self.shell.run_source(self.cell.source)
                for answer in self.answers.values():
                    answer.look(self.cell, following)
        for answer in self.answers.values():
            answer.try_once_more(self.cell)
        self.journal.note(stage=END)

    def prepare(self) -> None:
        self.shell.around_statement, self.shell.on_error = self.statement, self.on_error
        if self.job.is_script:
            self.shell.always_continues = True
            self.shell.user_ns["__file__"] = os.path.abspath(os.path.basename(self.job.path))
        for module in (mazekit, checking):
            vars(module)["check"] = self.check
        # As in a kernel, the student's own modules come after Python's, but before any package.
        packages = (n for n, path in enumerate(sys.path) if path.endswith("-packages"))
        sys.path.insert(next(packages, 0), "")

    def statement(self, code: CodeType) -> AbstractContextManager[bool]:
        line = min((line for _, _, line in code.co_lines() if line), default=1)
        seconds = self.job.seconds
        if any(each.opname == "IMPORT_NAME" for each in dis.get_instructions(code)):
            seconds = max(seconds, IMPORT_SECONDS)
        return self.journal.stage(f"cell {self.cell.number}, line {line}", seconds)

    def on_error(self, error: BaseException) -> None:
        what = " ".join(explain(error).splitlines())
        self.journal.note(problem=f"cell {self.cell.number}: {what}")

    def check(self, exercise: str | Exercise, answer: Any, *, name: str = "") -> Feedback:
        """Stands in for check(), and tells the notebook what the student's own check told it."""
        id = exercise.id if isinstance(exercise, Exercise) else exercise
        if isinstance(exercise, Exercise) and id in self.job.ids_in_notebook:
            if id not in self.answers:
                self.follow(exercise)
        if id in self.answers and not self.answers[id].has_passed_a_check:
            feedback = self.answers[id].check(answer, name, self.cell)
            return Feedback(id, "passed", "") if feedback.on_hidden_case else feedback
        with self.journal.stage(f"a check in cell {self.cell.number}", CHECK_SECONDS) as is_wanted:
            if not is_wanted:
                raise MazekitError("this check could not be finished")
            return check(exercise, answer, name=name)


if __name__ == "__main__":
    Worker(Path(sys.argv[1])).run()
    janitor.kill(janitor.family(psutil.Process())[1:])
    os._exit(0)  # without waiting for any thread that the notebook started
