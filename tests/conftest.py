import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from conf.site import CHROMIUM
from tests.server import serving


def require(program, package):
    """The program's path. Without it the test is skipped, or fails under CI=true."""
    if path := shutil.which(program):
        return path
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    stop(f"{program} is not on PATH: install {package}")


@pytest.fixture(scope="session")
def rscript():
    return require("Rscript", "R (Debian: r-base-core and r-cran-rgl)")


@pytest.fixture(scope="session")
def browser():
    chromium = require(CHROMIUM, "Chromium (Debian: chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def address():
    """The built site, served under a sub-path."""
    with serving() as url:
        yield url


def pytest_terminal_summary(terminalreporter):
    """One line for each missing program, however many tests needed it."""
    for reason in sorted({test.longrepr[2] for test in terminalreporter.stats.get("skipped", [])}):
        terminalreporter.write_line(reason)
