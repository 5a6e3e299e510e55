"""Why an answer is wrong on the case that is shown. Without evidence, no cause is given."""

import ast
import inspect
import linecache
from collections import defaultdict
from collections.abc import Set
from contextlib import suppress
from types import FrameType, GeneratorType
from typing import Any

from mazekit.link.model import Board
from mazekit.maze.model import Maze
from mazekit.tutor.checker.exercise import Exercise, Function, Trial
from mazekit.tutor.checker.failure import Failure
from mazekit.tutor.checker.python_errors import meaning_of, values_on_the_line
from mazekit.tutor.checker.slips import is_generator, slip_at
from mazekit.tutor.checker.trials import right_result, try_case
from mazekit.tutor.checker.values import NotData, as_tuples, same, short
from mazekit.ui.running.errors import students_lines
from mazekit.ui.running.limits import OutOfTime
from mazekit.ui.running.source import names_set_in, nodes_in


def cause_of(failure: Failure) -> str:
    """The first cause for which there is evidence, or ''."""
    if isinstance(failure.shown.error, NotImplementedError):
        causes = []
    elif isinstance(failure.shown.error, OutOfTime):
        causes = [slip, stuck_loop]
    elif failure.shown.error:
        causes = [yielded_generator, error_in_another_cell, python_error]
    else:
        causes = [
            leftover_yield,
            mistake_of_the_exercise,
            slip,
            missing_return,
            unsteadiness,
            notebook_variable,
        ]
    for find in causes:
        if cause := find(failure):
            return cause
    return ""


def slip(failure: Failure) -> str:
    """A line that ran, and that cannot do what it seems meant to do."""
    for node, function in failure.nodes_run():
        if remark := slip_at(node, function, failure.functions):
            return remark
    return ""


def stuck_loop(failure: Failure) -> str:
    """Do the variables in the test of a `while` loop stay the same, round after round?"""
    loops = {node.lineno: node for node, _ in failure.nodes_run() if isinstance(node, ast.While)}
    rounds: list[tuple[int, dict[str, str]]] = []

    def on_line(frame: FrameType) -> None:
        if frame.f_lineno in loops:
            rounds.append((frame.f_lineno, variables_in(loops[frame.f_lineno].test, frame)))

    failure.watch(on_line)
    late_rounds = defaultdict(list)
    for line, variables in rounds[len(rounds) // 2 :]:
        late_rounds[line].append(variables)
    if not late_rounds:
        return ""
    line = min(late_rounds)  # the outermost loop that still repeats
    first, *later = late_rounds[line]
    is_shown_whole = not any("..." in text or "<" in text for text in first.values())
    if not (first and later and is_shown_whole) or any(each != first for each in later):
        return ""
    facts = " and ".join(f"`{name}` stays {text}" for name, text in first.items())
    return f"In the loop `while {ast.unparse(loops[line].test)}:`, {facts}, round after round."


def variables_in(expression: ast.expr, frame: FrameType) -> dict[str, str]:
    variables = {}
    for node in ast.walk(expression):
        if isinstance(node, ast.Name) and node.id in frame.f_locals:
            if not isinstance(frame.f_locals[node.id], Maze | Board):  # these never change
                variables[node.id] = short(frame.f_locals[node.id])
    return variables


def yielded_generator(failure: Failure) -> str:
    """Did it yield a whole generator as one item?"""
    if isinstance(failure.shown.error, NotData) and any(map(is_generator, failure.functions)):
        items = failure.watch(lambda frame: None).result
        if isinstance(items, list) and any(isinstance(item, GeneratorType) for item in items):
            return "To pass on the values of an inner generator, write `yield from`."
    return ""


def error_in_another_cell(failure: Failure) -> str:
    """We cannot know that such a function is wrong, so its lines are not explained."""
    error = failure.shown.error
    if error is None or isinstance(error, NameError | RecursionError):
        return ""
    lines = students_lines(error)
    own_lines = [line for line in lines if line.frame.f_code.co_filename == failure.cell]
    if not own_lines or own_lines[-1] is lines[-1]:
        return ""
    helper = lines[len(lines) - lines[::-1].index(own_lines[-1])].frame.f_code.co_name
    return (
        f"The error happened inside `{helper}`. If the lesson gives you that function, or it has "
        f"passed its check, look at the values that you pass to it in `{own_lines[-1].text}`.\n"
        f"{values_on_the_line(own_lines[-1])}"
    ).rstrip()


def python_error(failure: Failure) -> str:
    error = failure.shown.error
    if error is None:
        return ""
    remarks = [meaning_of(error)]
    if isinstance(error, LookupError | TypeError | ValueError):
        remarks += map(values_on_the_line, students_lines(error)[-1:])
    remarks.append(slip(failure))
    return "\n".join(remark for remark in remarks if remark)


def leftover_yield(failure: Failure) -> str:
    """Is it a generator, although the task asks for a single value?"""
    if not inspect.isgeneratorfunction(failure.answer):
        return ""
    right = right_result(failure.exercise, failure.shown.case)
    if not isinstance(right, bool | int | float | dict | None):
        return ""
    return (
        "Your function contains `yield`, so calling it creates a generator instead of returning a "
        "value. Remove the lines with `yield`, and use `return` for the result."
    )


def missing_return(failure: Failure) -> str:
    """Did it return None by running off its end? Where None can be right, that may be meant."""
    trials = failure.trials
    none_can_be_right = any(trial.result is None and not trial.fault for trial in trials)
    may_be_meant = none_can_be_right and any(trial.result is not None for trial in trials)
    if failure.shown.result is not None or may_be_meant or failure.cell is None:
        return ""
    calls: list[FrameType] = []

    def on_line(frame: FrameType) -> None:
        if not calls:
            calls.append(frame)

    if failure.watch(on_line).error or not calls:
        return ""
    number = calls[0].f_lineno  # the outermost call has ended, so this was its last line
    for node in ast.walk(failure.functions[0]):
        if isinstance(node, ast.Return) and node.lineno <= number <= (node.end_lineno or 0):
            return ""
    cause = (
        "The function ended without a `return` statement, so Python returned None. In this case, "
        f"the last line that it reached was line {number}, "
        f"`{linecache.getline(failure.cell, number).strip()}`. Every way through the function "
        "must end at a `return`."
    )
    return f"{cause} Printing a value does not return it." if failure.shown.printed else cause


def mistake_of_the_exercise(failure: Failure) -> str:
    """These are recognised by their results, so every case must have a result."""
    exercise, trials = failure.exercise, failure.trials
    if any(trial.error for trial in trials):
        return ""
    if mistake := known_mistake(exercise, trials):
        return mistake
    return exercise.diagnose(failure.answer, trials) if exercise.diagnose else ""


def known_mistake(exercise: Exercise, trials: list[Trial]) -> str:
    """The message of the one known mistake that returns the very same result on every case.

    Countless mistakes give one result whatever the case, so that is evidence of none.
    """
    in_any_order = isinstance(right_result(exercise, trials[0].case), Set)

    def comparable(result: Any) -> Any:
        result = as_tuples(result)
        return set(result) if in_any_order and isinstance(result, tuple) else result

    def agrees(mistaken: Function, trial: Trial) -> bool:
        with suppress(Exception):  # a mistake may well crash where this answer did not
            return same(comparable(trial.result), comparable(exercise.run(mistaken, trial.case)))
        return False

    first_result = as_tuples(trials[0].result)
    if len(trials) > 1 and all(same(as_tuples(trial.result), first_result) for trial in trials):
        return ""
    wrong_first = sorted(trials, key=lambda trial: not trial.fault)
    messages = [
        message
        for message, mistaken in exercise.mistakes.items()
        if all(agrees(mistaken, trial) for trial in wrong_first)
    ]
    return messages[0] if len(messages) == 1 else ""


def unsteadiness(failure: Failure) -> str:
    """Does the same case now have another result?"""
    shown = failure.shown
    again = try_case(failure.exercise, failure.answer, shown.case)
    if again.error or short(again.result) == short(shown.result):
        return ""
    return (
        f"For the same arguments, your function first returned {short(shown.result)}, and later "
        f"{short(again.result)}. So it keeps something from one call to the next, or it depends "
        "on chance. Does it use a variable from an earlier cell? Create your variables inside "
        "the function."
    )


def notebook_variable(failure: Failure) -> str:
    """Does it read a variable that another cell left behind? A constant's name has capitals."""
    if failure.cell is None:
        return ""
    variables = inspect.unwrap(failure.answer).__globals__
    own = names_set_by("".join(linecache.getlines(failure.cell)))
    for node, function in failure.nodes_run():
        if isinstance(node, ast.Name) and node.id.islower() and node.id in variables:
            value = variables[node.id]
            is_own = node.id in own or node.id in names_set_in(function)
            if not (is_own or callable(value) or inspect.ismodule(value)):
                return (
                    f"`{function.name}` uses `{node.id}`, which is not one of its parameters or "
                    "its own variables. So Python takes it from another cell, and every call "
                    "shares it. If you did not mean that, give it a value in the function."
                )
    return ""


def names_set_by(cell: str) -> set[str]:
    """The notebook's variables that a cell sets, outside its functions or with `global`."""
    names = set()
    for node in nodes_in(cell):
        if isinstance(node, ast.Global):
            names.update(node.names)
        elif isinstance(node, ast.Module):
            for statement in node.body:
                if not isinstance(statement, ast.FunctionDef):
                    names.update(names_set_in(statement))
    return names
