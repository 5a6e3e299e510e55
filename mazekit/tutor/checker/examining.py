"""Checking an answer, and explaining the smallest case that it gets wrong."""

import ast
import inspect
import random
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from mazekit.base.words import counted
from mazekit.tutor.checker.diagnosis import cause_of, known_mistake
from mazekit.tutor.checker.exercise import Case, Exercise, ExerciseError, Function, Trial, blaming
from mazekit.tutor.checker.failure import Failure
from mazekit.tutor.checker.feedback import Feedback
from mazekit.tutor.checker.trials import MISFITS, right_result, trials_of, try_value
from mazekit.tutor.checker.values import MinorFault, as_listed, short
from mazekit.ui.draw.pictures import Picture, show
from mazekit.ui.running.as_code import own_name, stepping_code, with_imports
from mazekit.ui.running.counting import OutOfSteps
from mazekit.ui.running.errors import explain, place_of, students_lines
from mazekit.ui.running.limits import OutOfTime, guarded
from mazekit.ui.running.source import syntax_of
from mazekit.ui.stepper.grounds import first_board_in

# The last resorts, for a whole check.
SECONDS = 20  # of processor time
MEMORY = 2**30  # bytes


def examine(
    exercise: Exercise, answer: Any, name: str = "", *, unseen: int | None = None
) -> Feedback:
    """With unseen, a seed, random cases that the student's copy lacks are tried as well."""
    if answer is None or answer is ... or is_stub(answer, exercise.given):
        return not_attempted(exercise)
    if exercise.cases is None:
        return examine_value(exercise, answer, name)
    if not callable(answer):
        problem = (
            f"The check needs a function, but it received {short(answer)}. Pass the function's "
            "name, with no brackets after it."
        )
        return Feedback(exercise.id, "failed", problem)
    with steady_random(), without_sleeping(answer):
        exercise.require_results()
        return examine_function(exercise, answer, unseen)


@contextmanager
def steady_random() -> Iterator[None]:
    """An answer that uses the random module draws the same numbers in every check."""
    state = random.getstate()
    random.setstate(random.Random(0).getstate())  # a student may have written random.seed = 42
    try:
        yield
    finally:
        random.setstate(state)


@contextmanager
def without_sleeping(answer: Function) -> Iterator[None]:
    """`time.sleep` returns at once. An answer that animates its work would block its check."""
    real_sleep, checking_threads = time.sleep, {threading.get_ident()}

    def sleep(seconds: float) -> None:
        if threading.get_ident() not in checking_threads:
            real_sleep(seconds)

    # After `from time import sleep`, the notebook has a name of its own for the function.
    places = [vars(time), getattr(answer, "__globals__", {})]
    places = [names for names in places if names.get("sleep") is real_sleep]
    for names in places:
        names["sleep"] = sleep
    try:
        yield
    finally:
        checking_threads.clear()
        for names in places:
            names["sleep"] = real_sleep


def is_stub(answer: object, given: Collection[str]) -> bool:
    """Is this a function to which the student has added nothing yet?"""
    tree = syntax_of(answer)
    return tree is not None and all(is_placeholder(statement, given) for statement in tree.body)


def is_placeholder(statement: ast.stmt, given: Collection[str]) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
        case ast.Assign([ast.Name(name)]):
            return name in given
    return ast.unparse(statement).startswith("raise NotImplementedError")


def not_attempted(exercise: Exercise) -> Feedback:
    message = (
        "Write your answer in the cell above. Run that cell, fix any error that it shows, and "
        "then run this cell again."
    )
    if exercise.cases is None:
        message = (
            f"`{exercise.id}` has no value yet. {message} If you have done that, find out why "
            "your code does not store a value in it."
        )
    return Feedback(exercise.id, "not attempted", message)


def examine_value(exercise: Exercise, answer: Any, name: str) -> Feedback:
    """The right value is never shown here: it would be the whole solution."""
    trial = try_value(exercise, answer, name)
    if trial.error:
        return Feedback(
            exercise.id, "failed", f"The answer must be a plain value, but it is {short(answer)}."
        )
    picture = if_it_can_be_drawn(partial(picture_of, exercise, trial.result, trial.case))
    if trial.fault is None:
        return Feedback(exercise.id, "passed", "That is correct.", picture=picture)
    fault = trial.fault if exercise.fault else f"The answer is not {short(answer)}."
    return Feedback(exercise.id, "failed", fault, known_mistake(exercise, [trial]), picture=picture)


def examine_function(exercise: Exercise, answer: Function, unseen: int | None) -> Feedback:
    cases = exercise.usual_cases + exercise.hidden_cases(unseen)
    trials: list[Trial] = []
    error, _ = guarded(lambda: trials.extend(trials_of(exercise, answer, unseen)), SECONDS, MEMORY)
    on_cases = [trial for trial in trials if trial.rule is None]
    if isinstance(error, OutOfTime):  # the time ran out between two cases
        trials.append(Trial(cases[min(len(on_cases), len(cases) - 1)], None, explain(error), error))
    elif error:
        raise error
    if syntax_of(answer) is None and all(type(t.error) is NotImplementedError for t in trials):
        return not_attempted(exercise)

    by_requirement = trials_by_requirement(exercise, trials)
    if any(trial.fault for trial in trials):
        feedback = on_failure(exercise, answer, trial_to_show(by_requirement, trials), on_cases)
    else:
        feedback = Feedback(
            exercise.id, "passed", f"Correct on {counted(len(cases), 'test case')}."
        )
    reached_hidden_cases = any(trial.hidden for trial in trials)
    return replace(
        feedback,
        cases_right=sum(not trial.fault for trial in on_cases),
        cases_tried=len(cases if reached_hidden_cases else exercise.usual_cases),
        requirements=tuple((title, is_met(own)) for title, own in by_requirement.items()),
    )


def trials_by_requirement(exercise: Exercise, trials: list[Trial]) -> dict[str, list[Trial]]:
    """Each kind of case, and then each rule, with its trials. A case can be of several kinds."""
    found = {}
    for title in exercise.requirements:
        found[title] = [t for t in trials if t.rule is None and exercise.is_of_kind(t.case, title)]
    for rule in exercise.rules:
        found.setdefault(rule.title, [])
        found[rule.title] += [trial for trial in trials if trial.rule is rule]
    return found


def is_met(trials: list[Trial]) -> bool | None:
    """None if the check ended before it came to any of a requirement's cases."""
    if not trials:
        return None
    return not any(trial.fault for trial in trials)


def trial_to_show(by_requirement: dict[str, list[Trial]], trials: list[Trial]) -> Trial:
    """The first failure of the first unmet requirement. A minor fault waits for the others."""
    in_order = [trial for own in by_requirement.values() for trial in own] + trials
    wrong = [trial for trial in in_order if trial.fault]
    return min(wrong, key=lambda trial: isinstance(trial.fault, MinorFault))


def on_failure(exercise: Exercise, answer: Function, shown: Trial, trials: list[Trial]) -> Feedback:
    stopped = isinstance(shown.error, OutOfTime)
    causes = []
    if shown.rule is None:
        others = [trial for trial in trials if trial is not shown]
        failure = Failure(exercise, answer, shown, [shown, *others])
        guarded(lambda: causes.append(cause_of(failure)), SECONDS, MEMORY)
    elif stopped:
        causes.append(shown.rule.if_stopped)
    name = own_name(answer) or exercise.id
    arguments = exercise.arguments(shown.case)
    call = exercise.call(name, shown.case)
    if inspect.isgeneratorfunction(answer) and call.startswith(name):
        call = f"list({call})"
    if stopped:
        call += "  # to stop it, use the Kernel menu"
    return Feedback(
        exercise.id,
        "failed",
        message_for(shown),
        "".join(causes),
        code=with_imports(call),
        step_code=stepping_code(name, arguments, exercise.board and exercise.board(*shown.case)),
        picture=if_it_can_be_drawn(partial(comparison, exercise, shown)),
        printed=shown.printed.rstrip(),
        on_hidden_case=shown.hidden,
    )


def message_for(trial: Trial) -> str:
    if isinstance(trial.error, OutOfTime):
        after = f" after {trial.error.args[0]:,} lines" if type(trial.error) is OutOfSteps else ""
        what = (
            f"Your function was stopped{after} on {described(trial.case)}. It is too slow, or "
            "it has a loop that never ends. Check that each round of a `while` loop brings it "
            "closer to its end, for example by removing an item or by marking a cell. The "
            "mistake may be on a different line from the one at which it was stopped."
        )
    elif isinstance(trial.error, NotImplementedError):
        what = (
            "Your code reached the line `raise NotImplementedError`. Replace that line with "
            "your own code, and run its cell again."
        )
    else:
        return str(trial.fault)
    return f"{what}\n{place_of(trial.error)}".rstrip()


def described(case: Case) -> str:
    if grid := first_board_in(case):
        return f"a {type(grid).__name__.lower()} of {grid.rows} x {grid.cols}"
    return short(case[0] if len(case) == 1 else case)


def if_it_can_be_drawn(draw: Callable[[], Picture | None]) -> Picture | None:
    """A verdict never depends on its picture. Only an instructor's own drawing is reported."""
    try:
        return draw()
    except ExerciseError as error:
        if students_lines(error.__cause__ or error):
            raise
    except Exception:
        pass
    return None


def comparison(exercise: Exercise, trial: Trial) -> Picture | None:
    """The student's result beside a right one, or as much of that as can be drawn."""
    pictures = {}
    if trial.error is None and trial.rule is None and exercise.draw:
        right = as_listed(right_result(exercise, trial.case))
        for title, value in (("Yours", trial.result), ("Correct", right)):
            if picture := picture_of(exercise, value, trial.case):
                is_brief = len(short(value)) < 18 and not isinstance(value, dict)
                pictures[f"{title}: {short(value)}" if is_brief else title] = picture
    images = [picture.image for picture in pictures.values()]
    if len(images) == 2 and images[0] == images[1]:  # it shows only the case, so once is enough
        return next(iter(pictures.values()))
    if pictures:
        return show(pictures)
    grid = first_board_in(trial.case)
    return show(grid) if grid else None


def picture_of(exercise: Exercise, result: Any, case: Case) -> Picture | None:
    """A result drawn on its case, unless it is too far wrong to draw."""
    with blaming(exercise, "draw"), suppress(*MISFITS, ArithmeticError):
        return exercise.draw(result, *case) if exercise.draw else None
    return None
