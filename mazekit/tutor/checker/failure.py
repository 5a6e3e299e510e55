"""The failing case that feedback shows, and what the answer's own code did on that case."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from types import FrameType

from mazekit.tutor.checker.exercise import Exercise, Function, Trial
from mazekit.tutor.checker.trials import attempt
from mazekit.ui.running.counting import LineWatcher, with_steps
from mazekit.ui.running.source import syntax_of

MOST_WATCHED_STEPS = 40_000


@dataclass(frozen=True)
class Failure:
    """The evidence for a reason.

    Only the answer's own cell is examined. A function from another cell may be one that the
    lesson gives, or one that has passed its own check.
    """

    exercise: Exercise
    answer: Function
    shown: Trial
    trials: list[Trial]  # every case that was tried, with the shown one first

    @cached_property
    def cell(self) -> str | None:
        """The file name of the answer's code, or None if its source is lost."""
        return cell_of(self.answer)

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        """The answer, and the helpers that it uses from its own cell."""
        return list(functions_used(self.answer, set()))

    @cached_property
    def lines_run(self) -> set[int]:
        """The numbers of the cell's lines that run on the shown case."""
        lines: set[int] = set()
        self.watch(lambda frame: lines.add(frame.f_lineno))
        return lines

    def nodes_run(self) -> Iterator[tuple[ast.AST, ast.FunctionDef]]:
        """Each statement and expression on those lines, with the function that contains it."""
        for function in self.functions:
            for node in ast.walk(function):
                if isinstance(node, ast.stmt | ast.expr) and node.lineno in self.lines_run:
                    yield node, function

    def watch(self, on_line: LineWatcher) -> Trial:
        """Run the shown case again, and call on_line before each line of the answer's cell."""

        def on_any_line(frame: FrameType) -> None:
            if frame.f_code.co_filename == self.cell:
                on_line(frame)

        work = partial(self.exercise.run, self.answer, self.shown.case)
        return attempt(
            self.shown.case, lambda: with_steps(work, MOST_WATCHED_STEPS, on_any_line).result
        )


def cell_of(function: Function) -> str | None:
    if syntax_of(function) is None:
        return None
    return str(inspect.unwrap(function).__code__.co_filename)


def functions_used(function: Function, seen: set[str]) -> Iterator[ast.FunctionDef]:
    tree = syntax_of(function)
    if tree is None or tree.name in seen:
        return
    seen.add(tree.name)
    yield tree
    names = inspect.unwrap(function).__globals__
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and cell_of(names.get(node.id)) == cell_of(function):
            yield from functions_used(names[node.id], seen)
