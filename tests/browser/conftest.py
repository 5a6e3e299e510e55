import pytest

from tests.browser.lab import find_chromium, lab_server


@pytest.fixture(scope="session")
def lab():
    if find_chromium() is None:
        pytest.skip("Chromium is missing: install it, or set MAZEKIT_CHROMIUM to its path")
    with lab_server(reuses_pages=True) as server:
        yield server


@pytest.fixture(params=["lab", "notebook"])
def frontend(request):
    """JupyterLab, and Notebook 7."""
    return request.param
