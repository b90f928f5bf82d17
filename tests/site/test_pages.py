"""Every built page, as a reader's browser gets it."""

import io
import json
import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from tests.server import SITE, chapters, first_load

PAGES = sorted(path.relative_to(SITE).as_posix() for path in SITE.glob("*/**/*.html"))
AXE = (SITE.parents[1] / "conf/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

OPEN_ALL = "document.querySelectorAll('details').forEach((each) => each.open = true)"
CLIPPED = """() => [...document.querySelectorAll("html, .formula")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.parentElement?.id || box.textContent.slice(0, 40))"""
# A line may not start with what follows a formula.
ORPHANS = """() => [...document.querySelectorAll(".math")].filter(({ lastChild, offsetWidth }) => {
  if (lastChild.nodeType !== Node.TEXT_NODE || !offsetWidth) return false;
  const range = new Range();
  range.selectNode(lastChild);
  const end = [...lastChild.previousSibling.querySelectorAll(".katex-base")].at(-1);
  return range.getClientRects()[0].left < end.getBoundingClientRect().right - 2;
}).map((math) => math.textContent)"""
# axe would spend most of its time on KaTeX's spans and on code whose colours it has already seen.
SIMPLIFY = """() => {
  for (const drawn of document.querySelectorAll(".katex")) drawn.textContent = "x";
  const seen = new Set();
  for (const token of document.querySelectorAll("pre > span")) {
    const kind = token.className + token.parentElement.checkVisibility();
    if (seen.has(kind)) token.replaceWith(token.textContent);
    seen.add(kind);
  }
  document.body.normalize();
}"""
VIOLATIONS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const { violations } = await axe.run(document, { resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def soup(name):
    return BeautifulSoup((SITE / name).read_text(encoding="utf-8"), "html.parser")


@pytest.fixture(scope="module")
def soups():
    assert PAGES, "run `make html` first"
    return {name: soup(name) for name in PAGES}


@pytest.mark.parametrize("name", [*PAGES, "404.html"])
def test_a_page_works_for_everyone(browser, address, name):
    with browser.new_context(reduced_motion="reduce") as context:
        page, faults = context.new_page(), []
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda r: r.url.startswith(address) or faults.append(r.url))
        page.goto(address + name)
        page.add_style_tag(content="* { transition: none !important }")
        page.evaluate(OPEN_ALL)
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            page.evaluate("document.fonts.ready")
            faults += page.evaluate(CLIPPED) + page.evaluate(ORPHANS)
        page.evaluate(SIMPLIFY)
        page.evaluate(AXE)
        for width, mode in ((1280, "dark"), (360, "light")):
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=mode)
            faults += page.evaluate(VIOLATIONS)
        assert not faults, "\n".join(faults)


def test_every_link_and_file_is_there(soups):
    ids = {name: {tag["id"] for tag in page.select("[id]")} for name, page in soups.items()}
    broken = []
    for name, page in soups.items():
        for tag in page.select("a[href], link[href], [src]"):
            link = tag.get("href") or tag["src"]
            if urlsplit(link).scheme:
                continue
            target = urlsplit(urljoin(name, link))
            anchored = target.fragment and "=" not in target.fragment
            if (
                link.startswith("/")
                or not (SITE / unquote(target.path)).is_file()
                or (anchored and unquote(target.fragment) not in ids[target.path])
            ):
                broken.append((name, link))
    assert broken == []


def test_twin_pages_have_the_same_anchors_and_numbers(soups):
    def marks(page):
        sections = [tag["id"] for tag in page.select("article section")]
        return sections, [tag.text for tag in page.select("a.number")]

    for name in (name for name in PAGES if name.startswith("ko/")):
        assert marks(soups[name]) == marks(soups["en" + name[2:]]), name


def test_pages_describe_themselves_and_their_maths(soups):
    for name, page in soups.items():
        if "/live/" not in name:
            assert len(page.select_one("meta[name=description]")["content"]) > 5, name
            assert {tag["hreflang"] for tag in page.select("link[hreflang]")} == {"ko", "en"}
            assert page.select_one("meta[property='og:image']"), name
        assert len(page.select(".katex")) == len(page.select(".katex math")), name


def test_the_korean_site_has_no_english_controls(soups):
    names = {"Python", "English", "olsgeo", "SVG"}
    found = set()
    for name, page in soups.items():
        if name.startswith("ko/"):
            texts = [tag.text for tag in page.select("button, label, summary, footer, .caption")]
            texts += [tag.text for tag in page.select("header, .sidebar-drawer a, title")]
            for key in ("aria-label", "title", "placeholder", "alt"):
                texts += [tag[key] for tag in page.select(f"[{key}]:not(a.reference)")]
            for text in texts:
                if not re.search("[가-힣]", text) and set(re.findall("[A-Za-z]{3,}", text)) - names:
                    found.add(text.strip())
    assert found == set()


def test_no_chapter_is_heavy(browser, address):
    weights = {name: first_load(browser, address, name)["kB"] for name in chapters()}
    assert len(weights) == 18
    assert max(weights.values()) < 400, weights


@pytest.mark.parametrize(("locale", "language"), [("ko-KR", "ko"), ("en-GB", "en"), ("fr", "en")])
def test_the_root_leads_to_the_readers_language(browser, locale, language):
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        page.goto((SITE / "index.html").as_uri())
        page.wait_for_url(f"**/{language}/index.html")
        assert page.locator("html").get_attribute("lang") == language


def test_the_switch_keeps_the_section_and_the_tabs_keep_the_choice(browser):
    with browser.new_context(viewport={"width": 375, "height": 700}) as context:
        page = context.new_page()
        page.goto((SITE / "ko/estimation.html").as_uri())
        page.locator(".sd-tab-label", has_text="R").first.click()
        page.evaluate("document.getElementById('estimation-sigma').scrollIntoView()")
        page.locator(".language-switch:visible").click()
        page.wait_for_url("**/en/estimation.html#estimation-sigma")
        assert page.locator(".highlight-rconsole").first.is_visible()


@pytest.mark.parametrize("language", ["ko", "en"])
def test_each_lab_downloads_as_a_plain_notebook(language):
    for name in ("lab", "lab-your-data"):
        link = soup(f"{language}/{name}.html").select_one(".notebook a")["href"]
        cells = json.loads((SITE / language / link).read_text(encoding="utf-8"))["cells"]
        prose = "".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
        assert any(cell["cell_type"] == "code" for cell in cells)
        assert not re.search(r"\{[a-z-]+\}`|:::|```\{|\)=\n|\{\{ ", prose)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_formula_sheet_prints_on_two_pages(browser, language):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((SITE / language / "formulas.html").as_uri())
        assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 2
