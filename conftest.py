"""Settings for the tests and for the notebooks' validation."""

import os
from functools import partial

import pytest
from hypothesis import settings

# These take minutes, so they run only when they are named, as in .ci/run and .ci/hosts.
collect_ignore = [
    "tests/other_browsers",
    "tests/lite",
    "tests/colab",
    "tests/browser/test_static_pages.py",
    "tests/browser/test_lessons.py",
    "tests/tutor/test_mutants.py",
]

# The tests start hundreds of Python processes, each of which would compile every module again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def with_one_retry(start, *arguments, **options):
    """A kernel dies at once if another test takes a port between its being chosen and opened."""
    try:
        return start(*arguments, **options)
    except RuntimeError:
        return start(*arguments, **options)


def pytest_collection_modifyitems(items):
    """A cell with the tag nbval-skip is no test, so it must not count as a skipped one."""
    items[:] = [item for item in items if not getattr(item, "options", {}).get("skip")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With MAZEKIT_NO_SKIPS set, as in CI, a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("MAZEKIT_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"must not be skipped: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """A stored notebook shows its predictions' results, so nbval's kernel must show them too."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":
            from nbval import kernel  # imported here, because the tests under Pyodide have no nbval

            patch.setenv("MAZEKIT_REVEAL", "1")
            start = partial(with_one_retry, kernel.start_new_kernel)
            patch.setattr(kernel, "start_new_kernel", start)
        return (yield)
