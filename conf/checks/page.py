"""A page's source, cut into blocks that know their lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from conf.site import other

DOCTESTS = ("pycon", "verify")
CODE = {*DOCTESTS, "rconsole", "derivation", "code-cell"}
PLACEHOLDER = re.compile(r"\{\{ (.+?) \}\}")
LABEL = re.compile(r"^\s*\(([\w-]+)\)=\s*$", re.M)
HEADING = re.compile(r"^(#+) ", re.M)
DISPLAY = re.compile(r"\$\$(.+?)\$\$(?: *\(([\w-]+)\))?", re.S)

CELL = "¦"  # between the typeset sides and the reason of a derivation's row

_MARKDOWN = MarkdownIt("zero").enable(["fence", "list", "blockquote"])


class Problem(NamedTuple):
    """Something wrong, where it is, and how to put it right."""

    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


@dataclass(frozen=True)
class Block:
    """The inside of a code fence, or the prose between two of them."""

    kind: str
    argument: str
    line: int
    text: str

    def lines(self) -> Iterator[tuple[int, str]]:
        return enumerate(self.text.split("\n"), self.line)

    def split(self, line: str) -> tuple[str, str]:
        """A line of a fence as its code and its words: a step's reason, or a cell's alt text."""
        code, _, words = line.partition(
            {"derivation": "#", "code-cell": "{alt:"}.get(self.kind, "\n")
        )
        return code, words

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)


@dataclass(frozen=True)
class Page:
    path: Path
    text: str
    blocks: tuple[Block, ...]

    @property
    def language(self) -> str:
        return self.path.parent.name

    @property
    def twin(self) -> Path:
        """The same page in the other language."""
        return self.path.parent.with_name(other(self.language)) / self.path.name

    @property
    def is_lab(self) -> bool:
        return self.path.stem.startswith("lab")

    def of(self, *kinds: str) -> list[Block]:
        return [block for block in self.blocks if block.kind in kinds]

    def prose(self) -> list[Block]:
        """All that a person wrote in words: the prose, and the words inside fences."""
        reasons = [
            Block("prose", "", number, block.split(line)[1])
            for block in self.of("derivation", "code-cell")
            for number, line in block.lines()
        ]
        return self.of("prose") + reasons


def read(path: Path) -> Page:
    return parse(path, path.read_text(encoding="utf-8-sig"))


def parse(path: Path, text: str) -> Page:
    lines = text.split("\n")
    start = lines.index("---", 1) + 1 if lines[0] == "---" and "---" in lines[1:] else 0
    blocks = []
    for token in _MARKDOWN.parse(text):
        kind, _, argument = token.info.strip().partition(" ")
        if token.map and (kind := kind.strip("{}")) in CODE:
            first, end = token.map
            blocks.append(Block("prose", "", start + 1, "\n".join(lines[start:first])))
            blocks.append(Block(kind, argument.strip(), first + 2, token.content.rstrip()))
            start = end
    blocks.append(Block("prose", "", start + 1, "\n".join(lines[start:])))
    return Page(path, text, tuple(blocks))


def blank(pattern: str | re.Pattern[str], text: str) -> str:
    """Turn each match into spaces, so that what is left keeps its line and column."""
    return re.sub(pattern, lambda match: re.sub(r"[^\n]", " ", match[0]), text)
