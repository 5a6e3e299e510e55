import pytest

from mazekit.tutor.checker import examining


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
