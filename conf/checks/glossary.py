"""The glossary's one source, docs/glossary.toml."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from conf.checks.page import Block, Problem


@dataclass(frozen=True)
class Term:
    label: str
    see: str
    link: bool
    names: dict[str, list[str]]  # by language, the book's own name first
    text: dict[str, str]


@cache
def terms(path: Path) -> list[Term]:
    return [
        Term(
            f"term-{key}",
            entry["see"],
            entry.get("link", True),
            {code: [entry[code], *entry.get(f"{code}_also", [])] for code in ("ko", "en")},
            {code: entry[f"{code}_text"] for code in ("ko", "en")},
        )
        for key, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    ]


def definitions(path: Path, language: str) -> Iterator[Block]:
    """The definitions as prose with its lines, for the checks that read prose."""
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        if line.startswith(f"{language}_text"):
            yield Block("prose", "", number, line.partition("=")[2])


def check(path: Path) -> Iterator[Problem]:
    try:
        terms(path)
    except tomllib.TOMLDecodeError as error:
        yield Problem(path, 1, str(error))
    except KeyError as key:
        yield Problem(path, 1, f"a term has no {key}: each needs ko, en, see, ko_text and en_text")
