import pytest

from mazekit.tutor.checker import diagnosis, examining
from tests.tutor.facts import FINDERS

FINDER_NAMES = [
    "error_in_another_cell",
    "leftover_yield",
    "missing_return",
    "mistake_of_the_exercise",
    "notebook_variable",
    "python_error",
    "slip",
    "stuck_loop",
    "unsteadiness",
    "yielded_generator",
]


@pytest.fixture(autouse=True)
def note_the_finder_of_each_reason(monkeypatch):
    def noting(find):
        def finder(failure):
            if cause := find(failure):
                FINDERS[cause] = find.__name__
            return cause

        return finder

    for name in FINDER_NAMES:
        monkeypatch.setattr(diagnosis, name, noting(getattr(diagnosis, name)))


@pytest.fixture(autouse=True)
def no_error_in_a_diagnosis(monkeypatch):
    """A student gets the verdict even if the search for its cause fails. A test must not."""
    errors, cause_of = [], examining.cause_of

    def recording(*arguments):
        try:
            return cause_of(*arguments)
        except Exception as error:
            errors.append(error)
            raise

    monkeypatch.setattr(examining, "cause_of", recording)
    yield
    if errors:
        raise errors[0]
