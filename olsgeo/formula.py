"""The text of an R formula, read into a response and terms. Nothing in it is ever executed.

formulaic would run a variable such as `log(x + 1)` as Python, so it sees only a stand-in for each.
It parses and expands the operators between the variables.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from olsgeo.columns import MAX_COLUMNS, clean
from olsgeo.errors import OlsgeoError
from olsgeo.inputs import column
from olsgeo.variables import Variable, no_column, parse_variable, tokens, unreadable

Term = tuple[Variable, ...]


@dataclass(frozen=True)
class Formula:
    """A response and the terms that explain it, in R's order. The intercept is the empty term."""

    text: str
    response: Variable
    terms: tuple[Term, ...]


def parse(text: str, data: pd.DataFrame) -> Formula:
    """Read a formula, in which `.` stands for the columns that the response does not use."""
    text = re.sub(r"\s*\n\s*", " ", clean(text))
    words = tokens(text)
    if words.count("~") != 1 or "~" in (words[0], words[-1]):
        raise OlsgeoError(f"A formula has the form `response ~ terms`, unlike `{text}`.")
    tilde = words.index("~")
    response = parse_variable(words[:tilde])
    if response.is_factor or response.degree:
        raise OlsgeoError(f"The response must be one column of numbers, not `{response.label}`.")
    variables: dict[Variable, str] = {}

    def stand_in(variable: Variable) -> str:
        return variables.setdefault(variable, f"v{len(variables)}")

    skeleton = []
    for piece in _pieces(words[tilde + 1 :]):
        if piece == ["."]:
            rest = [
                Variable(name, (name,)) for name in data.columns if name not in response.columns
            ]
            skeleton.append(f"({' + '.join(map(stand_in, rest)) or 'n1'})")
        elif piece[0] in "+-*:^()":
            skeleton.append(piece[0])
        elif re.fullmatch("[0-9]{1,9}", piece[0]):
            skeleton.append(f"n{int(piece[0])}")
        else:
            skeleton.append(stand_in(parse_variable(piece)))
    for name in dict.fromkeys(name for v in (response, *variables) for name in v.columns):
        column(data, name)  # A misspelt name is an error even where it is only subtracted.
    terms = _expand(" ".join(skeleton), list(variables), text)
    if (response,) in terms:
        raise OlsgeoError(f"`{response.label}` is the response, so it cannot be a term as well.")
    return Formula(text, response, terms)


def _pieces(words: list[str]) -> Iterator[list[str]]:
    """The words one by one, except that a whole call stays together."""
    start = 0
    while start < len(words):
        end = start + 1
        if re.match(r"[\w.`]", words[start]) and words[end : end + 1] == ["("]:
            depths = itertools.accumulate((word == "(") - (word == ")") for word in words[end:])
            end += 1 + sum(1 for _ in itertools.takewhile(bool, depths))
        yield words[start:end]
        start = end


def _expand(skeleton: str, variables: list[Variable], text: str) -> tuple[Term, ...]:
    """The terms of a right-hand side in which v0, v1, … are variables and n0, n1, … numbers."""
    # formulaic is slow to import, and only a formula needs it.
    from formulaic.errors import FormulaicError
    from formulaic.parser import DefaultFormulaParser
    from formulaic.parser.types import ASTNode, OrderedSet

    parser = DefaultFormulaParser(include_intercept=False)
    operators = parser.operator_resolver.operator_table
    intercept = True

    def term(found: Any) -> Term:
        return tuple(variables[i] for i in sorted(int(f.expr[1:]) for f in found.factors))

    def number(node: Any) -> int | None:
        return None if isinstance(node, ASTNode) or node.token[0] == "v" else int(node.token[1:])

    def combine(sign: str, left: Any, right: Any) -> Any:
        if sign in "*:" and not (left and right):
            raise OlsgeoError(f"`{sign}` joins variables. Put arithmetic in I(), as in I(2 * x).")
        if sign in "*:" and len(left) == 1 and left == right:
            name = ":".join(variable.label for variable in term(next(iter(left))))
            raise OlsgeoError(
                f"In a formula, `{name}` times itself is just `{name}`. "
                f"For a power, write I({name}^2)."
            )
        if sign not in "*:" or len(left) * len(right) <= 50 * MAX_COLUMNS:
            terms = operators[sign][0].to_terms(left, right)
            if len(terms) <= MAX_COLUMNS:
                return terms
        raise OlsgeoError(f"The formula would make more than {MAX_COLUMNS:,} columns.")

    def walk(node: Any, adding: bool) -> Any:
        nonlocal intercept
        chain = []
        while isinstance(node, ASTNode):  # A long sum is too deep for recursion.
            *left, right = node.args
            chain.append((node.operator.symbol, right))
            node = left[0] if left else None
        terms: Any = OrderedSet()
        if node is not None and number(node) is None:
            terms = node.to_terms()
        elif node is not None:
            if number(node) not in (0, 1):
                raise no_column(str(number(node)))
            intercept = adding == bool(number(node))
        for sign, right in reversed(chain):
            if sign != "^":
                terms = combine(sign, terms, walk(right, adding != (sign == "-")))
                continue
            if not (power := number(right)):
                raise OlsgeoError(
                    "`^` takes a whole number, as in (a + b)^2. For a power, use I()."
                )
            base = terms
            for _ in range(min(power - 1, len(base))):
                terms = combine(":", base, terms)
        return terms

    try:
        if re.search(r"\( \)|[-+*:^(] [*:^)]|[*:^] [-+]", skeleton):
            raise unreadable(text)
        found = sorted(map(term, walk(parser.get_ast(skeleton), True)), key=len)
    except (FormulaicError, RecursionError):
        raise unreadable(text) from None
    return ((), *found) if intercept else tuple(found)
