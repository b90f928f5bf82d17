"""A derivation is written once, then both checked and typeset."""

import ast
import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from conf.checks.derivation.algebra import BUILT_IN, AlgebraError, Scope, draw, is_scalar, shape
from conf.checks.derivation.latex import Typesetter
from conf.checks.page import Block, Problem

# The largest comes first: its shapes decide which symbols are bold.
_PROBLEMS = [draw(seed, n, k) for seed, (n, k) in enumerate([(12, 4), (7, 2), (9, 3), (10, 2)])]
_LET = re.compile(r"let (\w+) *= *(.+?)(?: as (.+))?")
_DEFINITION = re.compile(r"(\w+) *:= *(.+)")
_TOLERANCE = 1e-8


class Row(NamedTuple):
    left: str
    right: str
    reason: str


@dataclass
class Symbol:
    definition: ast.expr
    latex: str = ""
    untested_at: int = 0  # the line of a shown definition, until a step has relied on it


def _parse(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


_SYMBOLS = {name: Symbol(_parse(code)) for name, code in BUILT_IN.items()}


def _is_built_in(name: str) -> bool:
    return name in _SYMBOLS or name in _PROBLEMS[0]


def _is_zero(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0


@dataclass
class _Chain:
    symbols: dict[str, Symbol]
    last: ast.expr | None = None
    steps: int = 0
    scopes: list[Scope] = field(default_factory=list)

    def define(self, symbols: dict[str, Symbol]) -> None:
        self.symbols |= symbols
        definitions = {name: symbol.definition for name, symbol in self.symbols.items()}
        self.scopes = [Scope(problem, definitions) for problem in _PROBLEMS]

    def typeset(self, node: ast.expr, beside: ast.expr | None = None) -> str:
        scope = self.scopes[0]
        scope.value(node)
        if _is_zero(node) and beside and not is_scalar(scope.value(beside)):
            return r"\vzero"

        def is_vector(name: str) -> bool:
            rows, columns = scope.symbol(name).shape
            return bool(rows > columns == 1)

        return Typesetter(is_vector, {name: s.latex for name, s in self.symbols.items()})(node)

    def rely_on(self, node: ast.expr) -> None:
        for part in ast.walk(node):
            if isinstance(part, ast.Name) and (symbol := self.symbols.get(part.id)):
                symbol.untested_at = 0
                self.rely_on(symbol.definition)

    def compare(self, left: ast.expr, right: ast.expr) -> None:
        self.steps += 1
        self.rely_on(left)
        self.rely_on(right)
        for scope in self.scopes:
            a, b = scope.value(left), scope.value(right)
            claim = f"`{ast.unparse(right)}` is not equal to `{ast.unparse(left)}`"
            if a.shape != b.shape and not (_is_zero(left) or _is_zero(right)):
                raise AlgebraError(f"{claim}: it is {shape(b)}, not {shape(a)}")
            if not (gap := np.abs(a - b).max()) <= _TOLERANCE * max(1, np.abs(a).max()):
                size = "n = {:.0f}, k = {:.0f}".format(*(scope.problem[s].item() for s in "nk"))
                raise AlgebraError(f"{claim}: they are {gap:.3g} apart on a problem with {size}")

    def add(self, line: int, code: str, reason: str) -> Row | None:
        if let := _LET.fullmatch(code):
            self.define({let[1]: Symbol(_parse(let[2]), let[3] or "")})
            self.scopes[0].symbol(let[1])
            return None
        if definition := _DEFINITION.fullmatch(code):
            name, value = definition[1], _parse(definition[2])
            if not _is_built_in(name):
                latex = self.symbols[name].latex if name in self.symbols else ""
                self.define({name: Symbol(value, latex, line)})
                self.last = value
                return Row(self.typeset(ast.Name(name)), f"= {self.typeset(value)}", reason)
            code = f"{name} == {definition[2]}"  # the book's own symbols have known values
        node, before = _parse(code), self.last
        if isinstance(node, ast.Compare):
            if not all(isinstance(operator, ast.Eq) for operator in node.ops):
                raise AlgebraError("only == can be checked: write an inequality in LaTeX")
            sides = [node.left, *node.comparators]
        else:
            sides = [before, node] if before else [node]
            if before and not reason:
                raise AlgebraError("give this step a reason after #")
        self.last = sides[-1]
        for pair in pairwise(sides):
            self.compare(*pair)
        left = "" if sides[0] is before else self.typeset(sides[0], sides[-1])
        return Row(left, " ".join(f"= {self.typeset(b, a)}" for a, b in pairwise(sides)), reason)


def check(
    path: Path, block: Block, page_symbols: dict[str, Symbol]
) -> tuple[dict[int, Row], int, list[Problem]]:
    """The rows by line, the number of steps checked, and the faults. Adds to the page's symbols."""
    chain, rows, problems = _Chain({}), {}, []
    chain.define(_SYMBOLS | page_symbols)
    for number, line in block.lines():
        code, _, reason = (part.strip() for part in line.partition("#"))
        try:
            with np.errstate(all="ignore"):
                if code and (row := chain.add(number, code, reason)):
                    rows[number] = row
        except (AlgebraError, SyntaxError, ValueError, TypeError, IndexError) as error:
            problems.append(Problem(path, number, f"step {number - block.line + 1}: {error}"))
        except RecursionError:
            problems.append(Problem(path, number, "a symbol here is defined in terms of itself"))
    if rows and not problems and not any(row.right for row in rows.values()):
        problems.append(Problem(path, block.line, "one expression claims nothing: add a step"))
    page_symbols |= {name: s for name, s in chain.symbols.items() if not _is_built_in(name)}
    return rows, chain.steps, problems


def untested(path: Path, page_symbols: dict[str, Symbol]) -> list[Problem]:
    """A definition cannot be false, so a typo in one shows only where a step relies on it."""
    return [
        Problem(
            path, symbol.untested_at, f"no step tests this definition: state a fact about {name}"
        )
        for name, symbol in page_symbols.items()
        if symbol.untested_at
    ]
