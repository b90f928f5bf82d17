from contextlib import ExitStack

import pytest


@pytest.fixture
def visit(browser, tmp_path):
    """Open some HTML from a file. Any error, and any other request, fails the test."""
    faults = []

    def open_page(html, fragment="", **options):
        file = tmp_path / f"{hash(html)}.html"
        file.write_text(html, encoding="utf-8")
        context = browser.new_context(**{"reduced_motion": "reduce", **options})
        page = contexts.enter_context(context).new_page()
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda r: r.url.startswith(file.as_uri()) or faults.append(r.url))
        page.goto(file.as_uri() + fragment)
        return page

    with ExitStack() as contexts:
        yield open_page
    assert faults == []
