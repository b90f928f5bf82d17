"""Leave no way to write code or a formula that the other checks would pass over."""

import re
from collections.abc import Iterator

from conf.checks.page import DISPLAY, DOCTESTS, HEADING, LABEL, PLACEHOLDER, Page, Problem, blank

_UNCHECKED = {
    r">>>": "this >>> would not run: put it in a ```pycon fence (inside ::: fences only)",
    r"(?im)^\s*(?:```+|~~~+|:::+) *(?:\{(?:code|code-block|sourcecode)\} *)?"
    r"(?:\{?(?:i?python3?|py|r|rout|doctest|testcode)\}?)\s*$": (
        "this code would not run: write it as a ```pycon or ```rconsole session"
    ),
    r"\{(?:math|include|literalinclude)\}": "this would not be checked: write it in the page",
}
_NOT_IN_LABS = {
    rf"(?m){LABEL.pattern}|{PLACEHOLDER.pattern}|\{{[\w:-]+\}}`|^\s*(?::::|```\{{)"
    r"|\\(?:v(?:y|yhat|e|x|one|b|beta|betahat|eps|zero)|T|E|cov|var|tr|col|rank)(?![A-Za-z])": (
        "a lab is downloaded: use plain Markdown and LaTeX, with no labels, roles or macros"
    )
}
_BEYOND_DERIVATIONS = re.compile(r"\\(?:sum|leq?|geq?|sim|succeq|preceq)(?![A-Za-z])|[<>≤≥]")


def check(page: Page) -> Iterator[Problem]:
    verified = {label for block in page.of("verify") for label in block.argument.split()}
    for block in page.of("prose"):
        for pattern, message in (_UNCHECKED | (_NOT_IN_LABS if page.is_lab else {})).items():
            if match := re.search(pattern, block.text.replace("`>>>`", "     ")):
                yield Problem(page.path, block.line_at(match.end()), message)
        if page.is_lab:
            continue
        for heading in HEADING.finditer(block.text):
            if not LABEL.match(block.text[: heading.start()].rstrip().rpartition("\n")[2]):
                message = "put a (label)= above this heading, the same in both languages"
                yield Problem(page.path, block.line_at(heading.start()), message)
        for display in DISPLAY.finditer(block.text):
            latex = blank(PLACEHOLDER, display[1])
            if _BEYOND_DERIVATIONS.search(latex) and display[2] not in verified:
                message = "back this formula with a doctest: label it, and add ```{verify} LABEL"
                yield Problem(page.path, block.line_at(display.start()), message)
    for block in page.of(*((*DOCTESTS, "derivation") if page.is_lab else ("code-cell",))):
        message = "labs have only code cells, and only labs have them"
        yield Problem(page.path, block.line - 1, message)
    for block in page.of("code-cell", "rconsole"):
        if ">>>" in block.text:
            yield Problem(page.path, block.line, _UNCHECKED[">>>"])
