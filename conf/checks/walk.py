"""Walk a page from the top: run its doctests, fill in its numbers, check its derivations."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

from conf.checks import doctests, korean, numbers, numerals, parity, structure
from conf.checks.page import PLACEHOLDER, Block, Page, Problem


@dataclass
class Walk:
    """The page as the reader gets it, line for line, with what was checked and what was wrong."""

    page: Page
    lines: list[str]
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    namespace: dict[str, Any] = field(default_factory=lambda: {"__name__": "__main__"})

    def fill(self, number: int, text: str) -> str:
        def value(match: re.Match[str]) -> str:
            self.counts["numbers"] += "given" not in numbers.split(match[1])[1]
            try:
                return numbers.fill(match[1], self.namespace)
            except Exception as error:  # the author's own expression
                message = f"{match[0]}: {type(error).__name__}: {error}"
                self.problems.append(Problem(self.page.path, number, message))
                return "?"

        filled = PLACEHOLDER.sub(value, text)
        self.problems += korean.particles(self.page.path, number, filled)
        return filled


def lint(page: Page) -> Iterator[Problem]:
    """The checks that run no code."""
    yield from structure.check(page)
    yield from parity.check(page)
    for block in page.prose():
        yield from lint_prose(page, block)


def lint_prose(page: Page, block: Block) -> Iterator[Problem]:
    fix = "write {{ an expression }} that computes it, or {{ NUMBER | given }} if it is chosen"
    yield from numerals.check(page.path, block, "let the code print it" if page.is_lab else fix)
    if page.language == "ko":
        yield from korean.english(page.path, block)


def walk(page: Page) -> Walk:
    result = Walk(page, page.text.split("\n"))
    symbols: dict[str, Any] = {}
    with doctests.session() if page.of("pycon", "verify") else nullcontext():
        for block in page.blocks:
            if block.kind in ("pycon", "verify"):
                result.problems += doctests.run(page.path, block, result.namespace)
                result.counts["python"] += len(doctests.PROMPT.findall(block.text))
            elif block.kind == "prose":
                for number, line in block.lines():
                    if line:
                        result.lines[number - 1] = result.fill(number, line)
            elif block.kind == "derivation":
                _derive(result, block, symbols)
            else:
                result.counts[block.kind] += 1
    return result


def _derive(result: Walk, block: Block, symbols: dict[str, Any]) -> None:
    """Replace each line by its typeset row, which the directive lays out."""
    from conf.checks import derivation

    rows, steps, problems = derivation.check(result.page.path, block, symbols)
    result.counts["steps"] += steps
    result.problems += problems
    for number, line in block.lines():
        margin = result.lines[number - 1].removesuffix(line.lstrip())
        row = rows.get(number)
        cells = (row.left, row.right, result.fill(number, row.reason)) if row else ()
        result.lines[number - 1] = margin + " ¦ ".join(cells).strip()
