import pytest


@pytest.fixture(scope="module")
def idle_pages():
    """Pages kept between tests, by their options: to open one costs more than most tests."""
    pages = []
    yield pages
    for _, page in pages:
        page.context.close()


@pytest.fixture
def visit(browser, idle_pages, tmp_path):
    """Open some HTML from a file. Any error, and any other request, fails the test.

    A test that depends on a page's clock, history or media asks for a ``fresh`` one.
    """
    faults, used = [], []
    listeners = {
        "console": lambda said: said.type == "error" and faults.append(said.text),
        "pageerror": lambda error: faults.append(str(error)),
        "request": lambda r: r.url.startswith(tmp_path.as_uri()) or faults.append(r.url),
    }

    def open_page(html, fragment="", fresh=False, **options):
        options = {"reduced_motion": "reduce", **options}
        page = next((page for kind, page in idle_pages if kind == options and not fresh), None)
        if page:
            idle_pages.remove((options, page))
        page = page or browser.new_context(**options).new_page()
        used.append((options, page, fresh))
        for event, listener in listeners.items():
            page.on(event, listener)
        file = tmp_path / f"{len(used)}.html"
        file.write_text(html, encoding="utf-8")
        page.goto(file.as_uri() + fragment)
        return page

    yield open_page
    for options, page, fresh in used:
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        if fresh:
            page.context.close()
        else:
            idle_pages.append((options, page))
    assert faults == []
