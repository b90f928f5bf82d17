"""Run the examples in the package's docstrings."""

import ast
from importlib import import_module
from pathlib import Path

from conf.checks import doctests
from conf.checks.page import Block, Problem


def blocks(path: Path) -> list[Block]:
    """The docstrings that hold examples, read from the source so that none is overlooked."""
    return [
        Block("docstring", "", node.lineno, node.value.value)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Constant)
        and isinstance(node.value.value, str)
        and ">>>" in node.value.value
    ]


def check(package: Path) -> list[Problem]:
    """Each docstring starts with only `og`, as the API reference tells the reader."""
    problems = []
    for path in sorted(package.rglob("*.py")):
        for block in blocks(path):
            with doctests.session():
                problems += doctests.run(path, block, {"og": import_module(package.name)})
    return problems
