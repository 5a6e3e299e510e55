"""Each lesson's solution, with one slip: it fails its check, or else it is right after all."""

import pytest

from mazekit import PCG32
from mazekit.tutor.checker.trials import trials_of
from mazekit.tutor.exercises import EXERCISES
from tests.tutor.lessons import answer_from, solution_of
from tests.tutor.mutants import mutants_of
from tests.tutor.oracles import ORACLES

FUNCTIONS = [id for id in EXERCISES if EXERCISES[id].cases is not None]


def fresh_cases(exercise):
    """Ten times as many as a check tries."""
    cases, rng = [], PCG32(2024)
    while len(cases) < 10 * len(exercise.all_cases()):
        assert exercise.random_case, "give the exercise a random_case"
        cases += exercise.random_cases(rng)
    return cases


@pytest.mark.parametrize("id", FUNCTIONS)
def test_a_mutant_that_passes_agrees_with_the_oracle(id, monkeypatch, record_property):
    monkeypatch.setattr(
        "mazekit.tutor.checker.trials.MAX_STEPS", 100_000
    )  # endless ones end sooner
    exercise, solution = EXERCISES[id], solution_of(id)

    def passes(source):
        return not any(trial.fault for trial in trials_of(exercise, answer_from(id, source)))

    mutants = mutants_of(solution)
    survivors = list(filter(passes, mutants))
    record_property("mutants and survivors", (len(mutants), len(survivors)))
    assert passes(solution)
    assert len(survivors) < len(mutants) / 2
    cases = fresh_cases(exercise)
    for source in survivors or [solution]:
        answer = answer_from(id, source)
        assert [case for case in cases if not ORACLES[id](answer, *case)] == [], source


@pytest.mark.parametrize("id", FUNCTIONS)
def test_the_oracle_refuses_each_known_mistake(id):
    def is_refused(mistaken, case):
        try:
            return not ORACLES[id](mistaken, *case)
        except (TypeError, ValueError, LookupError, AttributeError):
            return True

    for mistaken in [lambda *case: [], *EXERCISES[id].mistakes.values()]:
        assert any(is_refused(mistaken, case) for case in EXERCISES[id].all_cases())
