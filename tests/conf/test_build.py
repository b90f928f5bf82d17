"""Build a miniature book with the real tools, plant errors in it and change its library."""

import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parents[2]

INDEX = """(index)=
# 책

{eq}`eq-normal`

```{toctree}
:numbered: 1

page
```

```{toctree}
lab
gallery/index
```
"""
PAGE = """(page)=
# 쪽

```pycon
>>> import olsgeo as og
>>> fit = og.lm("y ~ x", og.datasets.three_points())
>>> fit.rank
2
```
```rconsole
> 1 + 1
[1] 2
```

답은 ${{ og.ANSWER }}$이다.

```{derivation} eq-normal
X.T @ e == X.T @ y - X.T @ X @ beta_hat
0  # 정규방정식
H := X @ inv(X.T @ X) @ X.T
```

:::{picture} dot
:alt: 점
점
:::
"""
LAB = """---
file_format: mystnb
kernelspec: {name: python3, display_name: Python 3}
---
# 실습

```{code-cell}
import olsgeo as og
print("answer", og.ANSWER)
```
"""
SCRIPT = '''"""
Dot
===
"""

import matplotlib.pyplot as plt

import olsgeo as og
from olsgeo.render import stills

plt.style.use(stills.STYLE)

# alt: Dot
fig, ax = plt.subplots(num="dot")
ax.plot([0], [0], "o", gid=f"answer-{og.ANSWER}")
'''


class Book:
    def __init__(self, root):
        self.root = root

    def start(self, module="conf.build"):
        return subprocess.Popen(
            [sys.executable, "-m", module],
            cwd=self.root,
            env=os.environ | {"SITE_URL": "https://example.org/book"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )

    def build(self, module="conf.build", passes=True):
        process = self.start(module)
        said = process.communicate()[0]
        assert (process.returncode == 0) == passes, said
        assert "Traceback" not in said
        return said

    def site(self):
        site = self.root / "build/html"
        # myst-nb copies its styles last, so only a later build can add this mark to their link.
        return {
            str(path.relative_to(site)): re.sub(rb"(mystnb\S+)\?v=\w+", rb"\1", path.read_bytes())
            for path in site.rglob("*.*")
        }

    @contextmanager
    def edit(self, pattern, old, new):
        texts = {path: path.read_text(encoding="utf-8") for path in self.root.glob(pattern)}
        assert texts
        for path, text in texts.items():
            assert old in text
            path.write_text(text.replace(old, new), encoding="utf-8")
            os.utime(path, (0, 0))  # nothing may depend on a file's time
        try:
            yield
        finally:
            for path, text in texts.items():
                path.write_text(text, encoding="utf-8")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    root = tmp_path_factory.mktemp("작은 book")
    for folder in ("olsgeo", "conf"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules"))
    (root / "conf/node_modules").symlink_to(ROOT / "conf/node_modules")
    with (root / "olsgeo/__init__.py").open("a") as package:
        package.write("ANSWER = 41\n")
    texts = {
        "glossary.toml": "",
        "examples/GALLERY_HEADER.rst": "Gallery\n=======\n",
        "examples/plot_dot.py": SCRIPT,
    }
    for language in ("ko", "en"):
        pages = {"index": INDEX, "page": PAGE, "lab": LAB}
        texts |= {f"{language}/{name}.md": text for name, text in pages.items()}
    for name, text in texts.items():
        (root / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "docs" / name).write_text(text, encoding="utf-8")
    book = Book(root)
    book.build()
    return book


def test_a_page_says_what_was_checked_and_where_it_lives(book):
    site = book.site()
    page = site["en/page.html"].decode()
    assert "statements run: 3 · numbers computed: 1 · derivation steps evaluated: 3 · R" in page
    assert 'hreflang="ko" href="https://example.org/book/ko/page.html"' in page
    assert b"<loc>https://example.org/book/en/page.html</loc>" in site["sitemap.xml"]
    assert json.loads(site["ko/lab.ipynb"])["cells"][0]["source"] == ["# 실습"]


def test_a_picture_can_give_phones_another_drawing(book):
    with book.edit("docs/*/page.md", ":alt:", ":narrow: dot\n:alt:"):
        book.build()
        page = book.site()["en/page.html"].decode()
    assert page.count('class="on-wide') == page.count('class="on-narrow') == 1


def test_only_what_changed_is_rebuilt(book):
    book.build()
    assert "Building" not in book.build()
    with book.edit("docs/ko/page.md", "답은", "정답은"):
        said = book.build()
        assert "the ko pages" in said
        assert "the en pages" not in said
        assert "정답은" in book.site()["ko/page.html"].decode()


def test_results_are_reused_only_while_the_code_is_the_same(book):
    book.build()
    with book.edit("docs/*/page.md", "og.ANSWER", "og.ANSWER + 1"):
        book.build()
        assert b"<mn>42</mn>" in book.site()["en/page.html"]


def test_each_planted_error_fails_at_its_line_twice_and_is_never_published(book):
    book.build()
    published = book.site()
    page = "docs/*/page.md"
    with (
        book.edit(page, "\n2\n", "\n3\n"),
        book.edit(page, "답은 $", "7 {ref}`nowhere` **(잔차)**는 $\\alpah "),
        book.edit(page, "y - X.T @ X @", "y + X.T @ X @"),
        book.edit(page, "X) @ X.T\n", "X) @ X.T @ y\n"),
        book.edit("docs/en/page.md", "1 + 1", "1 + 2"),
        book.edit("docs/ko/page.md", "점\n:::", "Left in English.\n:::"),
        book.edit("docs/*/lab.md", "og.ANSWER", "og.QUESTION"),
    ):
        for _ in range(2):
            said = book.build(passes=False)
            for fault in (
                "en/page.md:7: WARNING: >>> fit.rank",
                "en/page.md:11: WARNING: the languages differ",
                "en/page.md:15: WARNING: typed number 7",
                "en/page.md:15: WARNING: undefined label: 'nowhere'",
                "en/page.md:15: WARNING: stray **",
                "en/page.md:15: WARNING: ParseError: KaTeX",
                "en/page.md:18: WARNING: step 1",
                "en/page.md:20: WARNING: step 3",
                "ko/page.md:25: WARNING: English on a Korean page",
                "en/lab.md:8: WARNING: this cell fails: AttributeError",
            ):
                assert fault in said
            assert book.site() == published
    book.build()
    assert book.site() == published


def test_make_doctest_finds_a_dropped_transpose_and_wrong_r(book, rscript):
    with (
        book.edit("docs/*/page.md", "X.T @ e", "X @ e"),
        book.edit("docs/*/page.md", "[1] 2", "[1] 3"),
    ):
        said = book.build("conf.checks", passes=False)
    assert "docs/en/page.md:11: > 1 + 1" in said
    assert "docs/en/page.md:18: step 1" in said


def test_a_reference_from_an_unedited_page_follows_its_target(book):
    book.build()
    with book.edit("docs/*/page.md", "eq-normal", "eq-renamed"):
        assert "index.md:4: WARNING: equation not found" in book.build(passes=False)
    with book.edit("docs/*/page.md", "답은", "$$ a $$ (eq-first)\n\n답은"):
        book.build()
        assert b">(1.2)</a>" in book.site()["en/index.html"]


def test_undoing_a_failed_edit_leaves_nothing_of_it(book):
    book.build()
    published = book.site()
    with book.edit("docs/*/page.md", "eq-normal", "eq-renamed"):
        book.build(passes=False)  # it has also written index.html, with a broken reference
    for path in book.root.glob("docs/*/page.md"):
        os.utime(path, (0, 0))  # as when a backup is moved back
    shutil.rmtree(book.root / "build/html")  # or the site that is still there would hide a fault
    book.build()
    assert book.site() == published


def test_the_pdfs_are_published_only_while_they_match_the_text(book, browser):
    book.build("conf.pdf")
    site = book.site()
    texts = [page.extract_text() for page in PdfReader(io.BytesIO(site["olsgeo-en.pdf"])).pages]
    assert re.search(r"Contents\s+1\.\s*쪽\s*3", texts[1])
    assert "(1.1)" in texts[2]
    assert b"<!--pdf" not in site["ko/page.html"]
    with book.edit("docs/ko/page.md", "답은", "정답은"):
        book.build()
        assert "olsgeo-ko.pdf" not in book.site()
        assert b"<!--pdf" in book.site()["ko/page.html"]
    shutil.rmtree(book.root / "build/pdf")


def test_a_changed_library_refreshes_everything_even_after_an_interruption(book):
    book.build()
    before = book.site()
    with book.edit("olsgeo/__init__.py", "ANSWER = 41", "ANSWER = 43"):
        process = book.start()
        while (
            not (book.root / "build/en/doctrees/lab.doctree").exists()
            or (book.root / "build/stamps/en").exists()
        ):
            assert process.poll() is None
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGKILL)
        process.communicate()
        assert book.site() == before
        book.build()
        after = book.site()
    for language in ("ko", "en"):
        assert b"<mn>43</mn>" in after[f"{language}/page.html"]
        assert b"answer 43" in after[f"{language}/lab.html"]
        assert b"answer-43" in after[f"{language}/_images/dot-dark.svg"]
    book.build()  # from nothing again, so this is a second clean build of the first text
    assert book.site() == before
