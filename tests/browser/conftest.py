"""Real Chromium, with a separate profile for each person at the table."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import HOST, People

expect.set_options(timeout=20_000)


@pytest.fixture
def chromium():
    """Playwright runs an event loop in this thread, so it must not outlive its test."""
    program = shutil.which("chromium")
    assert program, "the browser tests need chromium on the PATH"
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server"])


@pytest.fixture
def people(chromium, laptop):
    """Opens pages on a laptop's server. An error in any page's console fails the test."""
    crowd = People(chromium, laptop)
    yield crowd
    assert crowd.errors == []
