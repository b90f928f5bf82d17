"""The Korean and the English page say the same thing in the same order."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from conf.checks import numbers
from conf.checks.page import (
    DISPLAY,
    DOCTESTS,
    HEADING,
    LABEL,
    PLACEHOLDER,
    Block,
    Page,
    Problem,
    read,
)

Landmark = tuple[int, str]
_DIRECTIVE = re.compile(
    r"^\s*(?::::+|```+)(\{(?:picture|live)\}.*|\{[\w-]+\})|^\s*(:name:.*)|^(\.\. auto\w+::.*)", re.M
)


def check(page: Page) -> Iterator[Problem]:
    if not page.twin.exists():
        yield Problem(page.path, 1, f"this page has no twin: write {page.twin}")
        return
    twin = read(page.twin)
    ends = [(side.text.count("\n"), "the end of the page") for side in (page, twin)]
    for ours, theirs in zip_longest(_landmarks(page), _landmarks(twin)):
        (line, here), (twin_line, there) = ours or ends[0], theirs or ends[1]
        if here != there:
            message = (
                f"the languages differ: here is\n    {here}\n  but {twin.path}:{twin_line} has"
            )
            yield Problem(page.path, line, f"{message}\n    {there}")
            return
    for ours_, theirs_ in zip(_sections(page), _sections(twin), strict=True):
        for side, (_, has), other, (start, lacks) in (
            (page, ours_, twin, theirs_),
            (twin, theirs_, page, ours_),
        ):
            for value in has.keys() - lacks.keys():
                message = f"{{{{ {value} }}}} is missing from the passage at {other.path}:{start}"
                yield Problem(side.path, has[value], message)


def _landmarks(page: Page) -> Iterator[Landmark]:
    for block in page.blocks:
        if block.kind == "prose":
            yield from sorted(_prose_landmarks(block))
            continue
        yield block.line - 1, f"```{block.kind} {block.argument}"
        for number, line in block.lines():
            yield number, re.sub('language="(ko|en)"', "language=…", block.split(line)[0].rstrip())


def _prose_landmarks(block: Block) -> Iterator[Landmark]:
    for pattern in (LABEL, HEADING, DISPLAY, _DIRECTIVE):
        for match in pattern.finditer(block.text):
            text = match[0]
            if pattern is DISPLAY:  # words and closing punctuation belong to the sentence
                latex = re.sub(r"\\text\{[^{}]*\}|[.,]\s*(?=$|\\\\|\\end)", "", match[1])
                text = f"$${latex}$$ {match[2] or ''}"
            yield block.line_at(match.end()), re.sub(r"\s+|^\s*[:`]{3,}", "", text)
    for toctree in re.finditer(r"(?s)```\{toctree\}(.*?)```", block.text):
        entries = re.findall(r"(?m)(?:^|<)([\w/-]+)>?$", toctree[1])
        yield block.line_at(toctree.end()), " ".join(entries)


def _sections(page: Page) -> list[tuple[int, dict[str, int]]]:
    """Each passage's first line and its placeholders. The code is the same, so their values are."""
    sections: list[tuple[int, dict[str, int]]] = []
    for block in page.blocks:
        if block.kind in DOCTESTS or not sections:
            sections.append((block.line, {}))
        for number, line in block.lines() if block.kind in ("prose", "derivation") else ():
            if HEADING.match(line) and block.kind == "prose":
                sections.append((number, {}))
            for placeholder in PLACEHOLDER.findall(line):
                expression, styles = numbers.split(placeholder)
                shown = [style for style in styles if style not in ("signed", "factor", "column")]
                sections[-1][1].setdefault(" | ".join([expression, *shown]), number)
    return sections
