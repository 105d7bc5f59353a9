import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.rig import find_chromium
from tests.browser.evening import Evening, launch

NO_CHROMIUM = (
    "No Chromium, so the browser tests did not run. Get one with "
    "`apt install chromium-headless-shell` or "
    "`.venv/bin/playwright install chromium`, or set CHROMIUM to its path."
)


# Playwright keeps an event loop running, under which Django refuses queries: so not per session.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # The shell has no window to draw, and opens a page for under half of the work.
        shell = "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
        path = shell or find_chromium(playwright.chromium.executable_path)
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
        expect.set_options(timeout=15_000)
        yield launch(playwright, path)


@pytest.fixture
def evening(browser, new_server):
    with Evening(browser, new_server) as evening:
        yield evening


@pytest.fixture
def demo(browser, shared_server):
    with Evening(browser, shared_server) as evening:
        yield evening
