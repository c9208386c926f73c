"""One server and one Chromium for all tests of the page."""

import pytest
from page_driver import app, browser, open_app  # noqa: F401


@pytest.fixture(scope="session")
def address(serving):
    """It opens with an open grid of 3 x 4, which has 10 paths."""
    with serving("--size", "3x4") as served:
        yield served
