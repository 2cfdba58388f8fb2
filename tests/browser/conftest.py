"""Real Chromium, with a separate profile for each person at the table."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect, sync_playwright

from tests.browser.fingers import UnhurriedBrowser, double_click, double_tap
from tests.browser.people import HOST, PATIENCE_MS, People
from tests.support.laptop import Laptop
from tests.support.processes import ROOT

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def laptop(tmp_path):
    program = (sys.executable, Path(__file__).with_name("seeded_echelon.py"))
    with Laptop(tmp_path, {"PYTHONPATH": str(ROOT)}, program) as server:
        yield server


@pytest.fixture
def chromium():
    """Playwright runs an event loop in this thread, so it must not outlive its test."""
    program = shutil.which("chromium")
    assert program, "the browser tests need chromium on the PATH"
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server"]
        )
        yield UnhurriedBrowser(browser)


@pytest.fixture
def double_clicks(monkeypatch):
    """Doubles every `click()` and `tap()` on a button, a link, a checkbox or the map.

    To run any browser test so: `pytest -o usefixtures=double_clicks tests/browser`.
    """
    monkeypatch.setattr(Locator, "click", double_click)
    monkeypatch.setattr(Locator, "tap", double_tap)


@pytest.fixture
def people(chromium, laptop):
    """Opens pages on a laptop's server. An error in any page's console fails the test."""
    crowd = People(chromium, laptop)
    yield crowd
    assert crowd.errors == []
