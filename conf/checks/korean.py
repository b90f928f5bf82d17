"""Faults that only a Korean page can have."""

import re
from collections.abc import Iterator
from pathlib import Path

from conf.checks.page import DISPLAY, LABEL, PLACEHOLDER, Block, Problem, blank

# Each particle after a final consonant, and after a vowel.
_PARTICLES = [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("으로", "로")]
_AFTER_NUMBER = re.compile(
    r"(?:\\tfrac\{(\d+)\}\{\d+\}|(?<![\d.])(\d+)/\d+|(?<![\w^{/.])(\d[\d.,]*))\)?\$?"
    r"(은|는|이|가|을|를|과|와|으로|로)(?=[\s,.)]|$)"
)
_NOT_WORDS: list[str | re.Pattern[str]] = [
    PLACEHOLDER,
    LABEL,
    DISPLAY,
    r"(?s)```.*?```",
    r"\$[^$]+\$|(?:\{[\w-]+\})?`[^`]+`|\]\([^)]+\)|(?<!\*)\*[^*\n]+\*(?!\*)",
    r"(?m)^\s*(?::::+\{(?:picture|live)\}.*|:::+(?:\{[\w-]+\})?|:(?!alt:)[\w-]+:.*)",
]


def particles(path: Path, line: int, filled: str) -> Iterator[Problem]:
    """A particle follows the sound of the number; a fraction ends on its numerator."""
    for match in _AFTER_NUMBER.finditer(filled):
        if re.search(r"/[^\s$]*$", filled[: match.start()]):
            continue  # the end of a longer denominator
        number, particle = match[1] or match[2] or match[3], match[4]
        closed, opened = next(pair for pair in _PARTICLES if particle in pair)
        vowel = number[-1] in "2459" or (opened == "로" and number[-1] in "178")  # ㄹ takes 로
        if particle != (right := opened if vowel else closed):
            yield Problem(path, line, f"{match[0]}: after this number the particle is {right}")


def english(path: Path, block: Block) -> Iterator[Problem]:
    text = block.text
    for pattern in _NOT_WORDS:
        text = blank(pattern, text)
    # Alt text, a paragraph, heading, list item or table row with no Hangul, or a sentence in one.
    for part in re.finditer(r":alt:(.*)|\S(?:.|\n(?!\s*(?:$|[-|#]|\d+\.)))*", text, re.M):
        words = re.findall(r"[A-Za-z][a-z][\w-]*", part[1] or part[0])
        untranslated = len(words) >= 2 and not re.search("[가-힣]", part[0])
        if untranslated or re.search(r"(?:[A-Za-z]+,?\s+){7}[A-Za-z]+", part[0]):
            message = f"English on a Korean page: translate “{' '.join(words[:6])}…”"
            yield Problem(path, block.line_at(part.start()), message)
