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


def after_edit(pattern, addition):
    """Add something new to the end of a page, three times over."""
    texts = {path: path.read_text(encoding="utf-8") for path in Path("docs").glob(pattern)}
    times = []
    try:
        for repeat in range(1, 4):
            for path, text in texts.items():
                path.write_text(text + f"\n{addition}\n" * repeat, encoding="utf-8")
            times.append(make())
        return f"{statistics.median(times):.1f} s"
    finally:
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8")
        make()


def visit(playwright, address, name):
    with playwright.chromium.launch(executable_path=shutil.which(CHROMIUM)) as browser:
        return first_load(browser, address, name)


def main():
    make("clean")
    rows = {"`make html` from nothing, tools installed": f"{make():.0f} s"}
    rows["`make html`, nothing changed"] = f"{statistics.median(make() for _ in range(3)):.2f} s"
    rows["after editing the prose of `ko/projection`"] = after_edit(
        "ko/projection.md", "다시 쓴다."
    )
    rows["after editing its Python, in both languages"] = after_edit("*/projection.md", "{{ e }}")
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
