"""Find numbers that were typed instead of computed."""

import re
from collections.abc import Iterator
from pathlib import Path

from conf.checks.page import LABEL, PLACEHOLDER, Block, Problem, blank

_RUN = r"\d+(?:(?:, |, and | and | to |–|~|·)\d+)*(?![.,]?\d)"
_NOT_RESULTS: list[str | re.Pattern[str]] = [
    PLACEHOLDER,
    LABEL,
    # Markup: options but alt text, fences, list markers, targets of roles and links.
    r"(?m)^\s*:(?!alt:|caption:)[\w-]+:.*$",
    r"(?m)^\s*(?::::+|```+)\{(?:picture|live|grid)\}.*$",
    r"(?m)^\s*\d+\.(?= )",
    r"\{(?:eq|ref|numref|doc)\}`[\w/-]+`|<[\w/-]+>`|\]\([^)\s]+\)|\$\$ *\([\w-]+\)",
    # Indices, exponents and LaTeX's own lengths.
    r"[_^](?:\d|\{(?!=)(?:[^{}.]|\{[^{}.]*\})*\})",
    r"(?<=[\w\])])\[[\d, :-]+\]|\*\* ?\d(?![\d.])(?=`)",
    r"\[[\d.]+(?:pt|ex|em)\]|\\[A-Za-z]+",
    # Names, ordinals and citations.
    r"\b3-D\b|3차원|\b[A-Za-z]+\d+\b|\b[A-Za-z]+\d+(?=[가-힣])|\b(?i:utf)-8",
    r"(?i)\b(?:chapter|section|exercise|question|lecture|step|observation|point|row|axis|axes"
    rf"|assumption)s?\s{_RUN}",
    rf"(?:문제|질문|단계|가정|개체|관측) {_RUN}",
    rf"(?<![\d.]){_RUN}(?:번(?! )|번 (?=관|개|점|축|문|행)|장|절|강|단계)",
    r"(?<=[(, ])(?:1[6-9]|20)\d\d(?=\))",
]
_NUMERAL = re.compile(r"\d+(?:(?:\.|,(?=\d{3})|\{,\})\d+)*|(?<![\w)])\.\d+|[¼-¾⅐-⅞]")


def check(path: Path, block: Block, placeholders: bool = False) -> Iterator[Problem]:
    fix = "write {{ an expression }} that computes it, or {{ NUMBER | given }} if it is chosen"
    fix = fix if placeholders else "a result belongs in the output of code"
    text = block.text
    for pattern in _NOT_RESULTS:
        text = blank(pattern, text)
    for match in _NUMERAL.finditer(text):
        if match[0] not in ("0", "1", "2"):
            yield Problem(path, block.line_at(match.start()), f"typed number {match[0]}: {fix}")
