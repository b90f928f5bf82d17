"""Check the text that pages take from elsewhere: the glossary, docstrings and gallery scripts."""

import ast
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from conf.checks import doctests, glossary, numerals
from conf.checks.page import Block, Problem


def _docstrings(path: Path) -> Iterator[Block]:
    """Read from the source, so that none is overlooked."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Expr(ast.Constant(str() as text)):
                yield Block("docstring", "", node.lineno, text)


def _lines(path: Path, starts: tuple[str, ...]) -> Iterator[Block]:
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        if line.startswith(starts):
            yield Block("prose", "", number, line)


def check(root: Path) -> Iterator[Problem]:
    yield from glossary.check(root / "docs/glossary.toml")
    for path in sorted((root / "olsgeo").rglob("*.py")):
        for block in _docstrings(path):
            if ">>>" in block.text:
                with doctests.session():
                    problems = doctests.run(path, block, {"og": import_module("olsgeo")})
                yield from problems
    for path in sorted((root / "docs/examples").glob("*.py")):
        for block in (*_docstrings(path), *_lines(path, ("#",))):
            yield from numerals.check(path, block)
            if ">>>" in block.text:
                yield Problem(path, block.line, "this >>> would not run: make it a cell")
    for path in sorted((root / "docs/examples").glob("ko/*.po")):
        for block in _lines(path, ("msgstr", '"')):
            yield from () if block.text.endswith('\\n"') else numerals.check(path, block)


if __name__ == "__main__":
    sys.exit("\n".join(map(str, check(Path()))) or 0)
