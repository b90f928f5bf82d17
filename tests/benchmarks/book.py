"""Time the build and weigh the chapters: python -m tests.benchmarks.book"""

import gzip
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import sync_playwright

from conf.site import CHROMIUM
from tests.server import serving

CHAPTERS = (
    "model estimation projection sums-of-squares partial-regression tests gauss-markov leverage "
    "your-data"
).split()
# Maths is readable once the page has been painted and the fonts that it asked for have arrived.
READABLE = """async () => {
  await document.fonts.ready;
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const fonts = entries("resource").filter(({ name }) => name.endsWith(".woff2"));
  const painted = entries("paint").map(({ startTime }) => startTime);
  return {
    ms: Math.max(...painted, ...fonts.map(({ responseEnd }) => responseEnd)),
    shift: entries("layout-shift").reduce((sum, { value }) => sum + value, 0),
  };
}"""


def make(target="html"):
    start = time.perf_counter()
    subprocess.run(["make", target], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def after_edit(path):
    text = path.read_text(encoding="utf-8")
    try:
        times = []
        for repeat in range(1, 4):
            path.write_text(f"{text}\n{'다시 ' * repeat}\n", encoding="utf-8")
            times.append(make())
        return statistics.median(times)
    finally:
        path.write_text(text, encoding="utf-8")
        make()


def visit(playwright, address, name):
    """A first visit, in a new browser."""
    with playwright.chromium.launch(executable_path=shutil.which(CHROMIUM)) as browser:
        page, urls = browser.new_page(), set()
        page.on("request", lambda request: urls.add(request.url.split("?")[0]))
        page.goto(address + name, wait_until="networkidle")
        result = page.evaluate(READABLE)
    files = [Path("build/html", unquote(url.removeprefix(address))).read_bytes() for url in urls]
    return result | {"kB": sum(min(len(f), len(gzip.compress(f, 6))) for f in files) / 1000}


def main():
    make("clean")
    rows = {"`make html` from nothing, tools installed": f"{make():.0f} s"}
    rows["`make html`, nothing changed"] = f"{statistics.median(make() for _ in range(3)):.2f} s"
    for name in ("ko/projection", "en/estimation"):
        seconds = after_edit(Path(f"docs/{name}.md"))
        rows[f"`make html` after editing `{name}`"] = f"{seconds:.1f} s"
    with serving() as address, sync_playwright() as playwright:
        names = [f"{language}/{name}.html" for language in ("ko", "en") for name in CHAPTERS]
        visits = [visit(playwright, address, name) for name in names]
    for key, title, form in (
        ("kB", "first load of a chapter, gzipped", "{:.0f} kB"),
        ("ms", "maths readable", "{:.0f} ms"),
        ("shift", "cumulative layout shift", "{:.3f}"),
    ):
        values = [each[key] for each in visits]
        middle, worst = form.format(statistics.median(values)), form.format(max(values))
        rows[title] = f"median {middle}, worst {worst}"
    print("| Measure | Result |\n|---|---|")
    print("\n".join(f"| {title} | {result} |" for title, result in rows.items()))


if __name__ == "__main__":
    main()
