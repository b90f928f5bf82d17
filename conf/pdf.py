"""`make pdf`: print the site's own pages as one book, so that every number in it is the site's."""

import io
import shutil
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from bs4 import BeautifulSoup, Tag
from playwright.sync_api import Browser, sync_playwright
from pypdf import PdfReader

from conf import build
from conf.site import ADDRESS, CHROMIUM, LANGUAGES, TITLES
from conf.stamps import stage

_CONTENTS = {"ko": "차례", "en": "Contents"}
_SCREEN_ONLY = ".toctree-wrapper, .headerlink, .notebook, script, section > span[id]:empty"


def _anchor(page: str, fragment: str) -> str:
    return page if fragment in ("", page) else f"{page}--{fragment}"


def _pages(site: Path) -> Iterator[tuple[str, BeautifulSoup]]:
    """In reading order. The gallery is left out: its figures are all in the chapters."""
    path: Path | None = site / "index.html"
    while path:
        page = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
        following = page.select_one("a[rel=next]")
        if path.parent == site:
            yield path.stem, page
        path = (path.parent / str(following["href"])).resolve() if following else None


def _article(name: str, page: BeautifulSoup, names: set[str], language: str) -> Tag:
    """A page's text, with its anchors and links turned into places in the one document."""
    article = page.select("article")[0]
    del article["id"]
    for part in article.select(_SCREEN_ONLY):
        part.decompose()
    for place in article.select("section[id], figure[id], .display[id], dt[id]"):
        place["id"] = _anchor(name, str(place["id"]))
    article.select("section")[0]["id"] = name
    for link in article.select("a[href]"):
        target = urlsplit(str(link["href"]))
        there = target.path.removesuffix(".html") or name
        if there in names and not target.scheme:
            link["href"] = "#" + _anchor(there, target.fragment)
        elif not target.scheme and ADDRESS:
            link["href"] = f"{ADDRESS}{language}/{link['href']}"
        elif not target.scheme:
            link.unwrap()  # it would point into the folder where the book was printed
    for image in article.select("img[src]"):
        image.attrs |= {"src": f"html/{image['src']}", "loading": "eager"}
    # Opened as plain blocks, since Chromium would leave a summary alone at the foot of a page.
    for fold in article.select("details"):
        title = fold.select("summary")[0]
        fold.name, fold.attrs = "div", {"class": "unfolded"}
        title.name, title.attrs, title.string = "p", {"class": "rubric"}, title.get_text()
    return article


def _contents(articles: dict[str, Tag], numbers: dict[str, int], language: str) -> str:
    rows = []
    for name, article in articles.items():
        for heading in article.select("h1, h2") if name != "index" else ():
            assert heading.parent
            anchor = str(heading.parent["id"])
            rows.append(
                f'<a class="{heading.name}" href="#{anchor}"><span>{heading.decode_contents()}'
                f"</span><span>{numbers.get(anchor, 0)}</span></a>"
            )
    return f'<article class="book-contents"><h1>{_CONTENTS[language]}</h1>{"".join(rows)}</article>'


def print_book(browser: Browser, folder: Path, language: str) -> bytes:
    pages = dict(_pages(folder.resolve() / "html"))
    sheets = {
        f'<link rel="stylesheet" href="html/{link["href"]}">': None
        for page in pages.values()
        for link in page.select("link[rel=stylesheet]")
    }
    head = "".join([*sheets, *map(str, pages["index"].select("head style"))])
    articles = {name: _article(name, page, set(pages), language) for name, page in pages.items()}
    cover, *chapters = map(str, articles.values())
    document, tab = folder.resolve() / "book.html", browser.new_page()
    # Chromium cannot quote a page number, so print, read where each heading fell, and print again.
    numbers: dict[str, int] = {}
    while True:
        body = cover + _contents(articles, numbers, language) + "".join(chapters)
        document.write_text(
            f'<!doctype html><html lang="{language}"><meta charset="utf-8">{head}'
            f"<title>{escape(TITLES[language])}</title>"
            f'<body class="book" data-theme="light">{body}',
            encoding="utf-8",
        )
        tab.goto(document.as_uri(), timeout=0)
        pdf = tab.pdf(
            prefer_css_page_size=True, print_background=True, outline=True, tagged=bool(numbers)
        )
        reader = PdfReader(io.BytesIO(pdf))
        found = {
            name.lstrip("/"): (reader.get_destination_page_number(place) or 0) + 1
            for name, place in reader.named_destinations.items()
        }
        if found == numbers:
            return pdf
        numbers = found


def print_books() -> None:
    chromium = shutil.which(CHROMIUM) or sys.exit("Install Chromium, or set CHROMIUM to its path.")
    folder = build.BUILD / "pdf"
    folder.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for language in LANGUAGES:
            print(f"Printing the {language} book…", flush=True)
            pdf = print_book(browser, build.BUILD / language, language)
            (folder / f"olsgeo-{language}.pdf").write_bytes(pdf)


def main() -> None:
    book = build.build()
    stage(build.STAMPS / "pdf", book, print_books, build.BUILD / "pdf")
    build.assemble(book)
    print("The PDFs are ready: open build/html/olsgeo-ko.pdf or build/html/olsgeo-en.pdf")


if __name__ == "__main__":
    build.run(main)
