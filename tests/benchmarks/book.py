"""Time the build and weigh the chapters: python -m tests.benchmarks.book"""

import shutil
import statistics
import subprocess
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from conf.site import CHROMIUM
from tests.server import chapters, first_load, serving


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
    with playwright.chromium.launch(executable_path=shutil.which(CHROMIUM)) as browser:
        return first_load(browser, address, name)


def main():
    make("clean")
    rows = {"`make html` from nothing, tools installed": f"{make():.0f} s"}
    rows["`make html`, nothing changed"] = f"{statistics.median(make() for _ in range(3)):.2f} s"
    for name in ("ko/projection", "en/estimation"):
        seconds = after_edit(Path(f"docs/{name}.md"))
        rows[f"`make html` after editing `{name}`"] = f"{seconds:.1f} s"
    with serving() as address, sync_playwright() as playwright:
        visits = [visit(playwright, address, name) for name in chapters()]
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
