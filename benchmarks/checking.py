"""How long a student waits for a check that fails."""

import time
from collections.abc import Iterator
from statistics import median

from mazekit import check
from mazekit.tutor.exercises import EXERCISES
from tests.tutor.lessons import answer_from, solution_of
from tests.tutor.mutants import mutants_of

EVERY = 5  # only one mutant in so many is tried


def timed_check(id: str, source: str) -> tuple[bool, float]:
    answer = answer_from(id, source)
    began = time.perf_counter()
    feedback = check(id, answer)
    feedback.to_html()
    return feedback.passed, time.perf_counter() - began


def measure() -> Iterator[str]:
    passing, failing = [], []
    for id, exercise in EXERCISES.items():
        if exercise.cases is not None:
            passing.append(timed_check(id, solution_of(id))[1])
            for mutant in mutants_of(solution_of(id))[::EVERY]:
                passed, seconds = timed_check(id, mutant)
                if not passed:
                    failing.append((seconds, id))
    usual = median(seconds for seconds, _ in failing)
    yield f"Passing checks: median {median(passing):.3f} s, worst {max(passing):.2f} s"
    yield (
        f"{len(failing)} failing checks: median {usual:.3f} s, or {usual / median(passing):.1f} "
        f"times a passing one; {sum(seconds > 1 for seconds, _ in failing)} over 1 s; worst "
        f"{max(failing)[0]:.2f} s, for {max(failing)[1]}"
    )
