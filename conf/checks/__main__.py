"""`make doctest`: every check, afresh, on the named pages or on the whole book."""

import os
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from conf.checks import rcode, sources
from conf.checks.page import Page, Problem, read
from conf.checks.walk import lint, walk


def _r_problems(pages: list[Page]) -> list[Problem]:
    if shutil.which("Rscript"):
        return [problem for page in pages for problem in rcode.check(page)]
    message = "Rscript is not on PATH: install R (Debian: r-base-core and r-cran-rgl)"
    if os.environ.get("CI") == "true":
        return [Problem(Path("docs"), 0, message)]
    print(f"Skipped the R blocks. {message}", file=sys.stderr)
    return []


def main(names: list[str]) -> int:
    paths = [
        path
        for name in names or ["*"]
        for language in ("ko", "en")
        for path in sorted(Path("docs", language).glob(f"{name}.md"))
    ]
    if not paths:
        sys.exit(f"No page is called {' or '.join(names)}.")
    pages = [read(path) for path in paths]
    problems: list[Problem] = []
    counts: Counter[str] = Counter()
    with ThreadPoolExecutor() as pool:
        in_r = pool.submit(_r_problems, pages)
        for page in pages:
            result = walk(page)
            problems += [*lint(page), *result.problems]
            counts += result.counts
        if not names:
            problems += sources.check(Path())
        problems += in_r.result()
    for problem in sorted(set(problems)):
        print(problem, file=sys.stderr)
    print(
        f"{len(pages)} pages: {counts['python']} Python examples, {counts['numbers']} computed "
        f"numbers, {counts['steps']} derivation steps, {counts['rconsole']} R blocks; "
        f"{len(set(problems))} problems."
    )
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
