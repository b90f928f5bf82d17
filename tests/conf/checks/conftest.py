import textwrap

import pytest

from conf.checks.page import read
from conf.checks.walk import lint, walk


@pytest.fixture
def twins(tmp_path):
    """Write a page in both languages, and return the English one."""

    def write(english, korean=None, name="page"):
        for language, text in (("en", english), ("ko", korean or english)):
            path = tmp_path / language / f"{name}.md"
            path.parent.mkdir(exist_ok=True)
            path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return read(tmp_path / "en" / f"{name}.md")

    return write


@pytest.fixture
def faults(twins):
    """Every problem of a page, as "line: message"."""

    def find(english, korean=None, name="page", language="en"):
        page = twins(english, korean, name)
        page = page if language == "en" else read(page.twin)
        return [f"{each.line}: {each.message}" for each in [*lint(page), *walk(page).problems]]

    return find
