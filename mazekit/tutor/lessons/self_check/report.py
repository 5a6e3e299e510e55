"""The text that `mazekit check` prints."""

import textwrap
from collections.abc import Iterator

from mazekit.base.words import counted
from mazekit.tutor.lessons.marking.marks import RANKS
from mazekit.tutor.lessons.self_check.running import LATER, NotebookResult, Result

WIDTH = 88
MOST_PROBLEMS = 5  # for one notebook
STATES = (LATER, *RANKS)  # the best is last


def best_results(notebooks: list[NotebookResult]) -> list[Result]:
    """One result for each exercise. As in grading, the best of several copies counts."""
    best: dict[str, Result] = {}
    for notebook in notebooks:
        for result in notebook.results:
            earlier = best.get(result.task.id)
            if earlier is None or STATES.index(result.state) > STATES.index(earlier.state):
                best[result.task.id] = result
    return list(best.values())


def report(notebooks: list[NotebookResult]) -> Iterator[str]:
    """First the progress and the next thing to do, and then each notebook."""
    results = best_results(notebooks)
    yield from summary(results)
    yield from wrapped(next_step(notebooks, results), "")
    yield "This report is about your saved files. Save your notebooks before you check again."
    for notebook in notebooks:
        name, *lines = notebook_lines(notebook)
        if lines:
            yield from ["", name, *lines]


def notebook_lines(notebook: NotebookResult) -> Iterator[str]:
    yield str(notebook.work.path)
    for result in notebook.results:
        if result.task.is_optional and result.state == "not attempted":
            continue
        optional = "(optional)" if result.task.is_optional else ""
        line = f"  {result.task.id:<22} {result.state:<14} {points_of(result):<14} {optional}"
        yield line.rstrip()
        for paragraph in result.advice:
            yield from wrapped(paragraph, "      ")
    if notebook.problems:
        yield "  While this notebook ran (cells are counted from the top, including text cells):"
    for problem in notebook.problems[:MOST_PROBLEMS]:
        yield from wrapped(problem, "      ")


def points_of(result: Result) -> str:
    points = result.task.points
    if points is None:
        return ""
    if result.state == LATER:
        return f"({counted(points, 'point')})"
    earned = points if result.state == "passed" else 0
    return f"{earned} of {counted(points, 'point')}"


def summary(results: list[Result]) -> Iterator[str]:
    checked = [result for result in results if result.state != LATER]
    required = [result for result in checked if not result.task.is_optional]
    optional = [result for result in checked if result.task.is_optional]
    if required:
        yield f"Required exercises: {progress_in(required)}."
    if optional and (not required or any(result.state == "passed" for result in optional)):
        yield f"Optional exercises: {progress_in(optional)}."
    if later := len(results) - len(checked):
        yield f"{counted(later, 'other exercise')} will be {LATER}."


def progress_in(results: list[Result]) -> str:
    passed = [result for result in results if result.state == "passed"]
    text = f"{len(passed)} of {len(results)} passed"
    if any(result.task.points is None for result in results):
        return text
    earned = sum(result.task.points or 0 for result in passed)
    possible = sum(result.task.points or 0 for result in results)
    return f"{text} ({earned} of {counted(possible, 'point')})"


def next_step(notebooks: list[NotebookResult], results: list[Result]) -> str:
    """The first required exercise that has not passed, or else an optional one that fails."""
    places = [
        (result, notebook.work.path)
        for notebook in notebooks
        for result in notebook.results
        if result in results
    ]
    for result, path in sorted(places, key=lambda place: place[0].task.is_optional):
        if result.state == "failed":
            return f"Next: fix {result.task.id}, in {path}."
        if result.state == "not attempted" and not result.task.is_optional:
            return f"Next: try {result.task.id}, in {path}."
    return (
        "Next: no required exercise is left here. Hand in your notebooks, if your course asks for "
        "them. Your instructor's grader may also try cases that you have not seen."
    )


def wrapped(text: str, indent: str) -> Iterator[str]:
    for line in text.splitlines():
        yield from textwrap.wrap(line, WIDTH, initial_indent=indent, subsequent_indent=indent)
