"""Walk a page from the top: run its doctests, fill in its numbers, check its derivations."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conf.checks import derivation, doctests, glossary, korean, numbers, numerals, parity, structure
from conf.checks.page import CELL, DOCTESTS, PLACEHOLDER, Block, Page, Problem


@dataclass
class Walk:
    """The page as the reader gets it, line for line, with what was checked and what was wrong."""

    page: Page
    lines: list[str]
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    values: list[str] = field(default_factory=list)  # of the placeholders, in order
    known: list[str] | None = None
    namespace: dict[str, Any] = field(default_factory=lambda: {"__name__": "__main__"})

    def fill(self, number: int, text: str) -> str:
        def value(match: re.Match[str]) -> str:
            self.counts["numbers"] += "given" not in numbers.split(match[1])[1]
            try:
                if self.known is None:
                    self.values.append(numbers.fill(match[1], self.namespace))
                else:
                    self.values.append(self.known[len(self.values)])
                return self.values[-1]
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
        yield from _lint_prose(page, page.path, block)
    if "{glossary-entries}" in page.text:
        path = page.path.parents[1] / "glossary.toml"
        for block in glossary.definitions(path, page.language):
            yield from _lint_prose(page, path, block)


def _lint_prose(page: Page, path: Path, block: Block) -> Iterator[Problem]:
    yield from numerals.check(path, block, placeholders=path == page.path and not page.is_lab)
    if page.language == "ko":
        yield from korean.english(path, block)


def program(page: Page) -> tuple[str, ...]:
    """All the Python that a page runs: its doctests, with their output, and its placeholders."""
    return tuple(
        code
        for block in page.blocks
        for code in ([block.text] if block.kind in DOCTESTS else PLACEHOLDER.findall(block.text))
    )


def walk(page: Page, known: list[str] | None = None) -> Walk:
    """`known` holds the values from a passing walk of the same program, which is then not run."""
    result = Walk(page, page.text.split("\n"), known=known)
    symbols: dict[str, derivation.Symbol] = {}
    with doctests.session() if page.of(*DOCTESTS) and known is None else nullcontext():
        for block in page.blocks:
            if block.kind in DOCTESTS:
                if known is None:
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
    result.problems += derivation.untested(page.path, symbols)
    return result


def _derive(result: Walk, block: Block, symbols: dict[str, derivation.Symbol]) -> None:
    """Replace each line by its typeset row, which the directive lays out."""
    rows, steps, problems = derivation.check(result.page.path, block, symbols)
    result.counts["steps"] += steps
    result.problems += problems
    for number, line in block.lines():
        margin = result.lines[number - 1].removesuffix(line.lstrip())
        row = rows.get(number)
        cells = (row.left, row.right, result.fill(number, row.reason)) if row else ()
        result.lines[number - 1] = margin + f" {CELL} ".join(cells).strip()
