"""The text of an R formula, read into a response and terms. Nothing in it is ever executed.

Each variable, such as `x` or `log(x + 1)`, is parsed here. formulaic sees only a stand-in for it,
and expands the operators between variables.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from olsgeo.columns import clean
from olsgeo.errors import OlsgeoError
from olsgeo.variables import Variable, parse_variable, tokens

Term = tuple[Variable, ...]


@dataclass(frozen=True)
class Formula:
    """A response and the terms that explain it, in R's order. The intercept is the empty term."""

    text: str
    response: Variable
    terms: tuple[Term, ...]


def parse(text: str, columns: Sequence[str]) -> Formula:
    """Read a formula, in which `.` stands for those of the columns that the response leaves."""
    if not isinstance(text, str):
        raise OlsgeoError(
            f'The formula must be text such as "y ~ x", not {type(text).__name__}. '
            "For a matrix and a vector, use lm_fit(X, y)."
        )
    text = clean(text)
    words = tokens(text)
    if words.count("~") != 1 or "~" in (words[0], words[-1]):
        raise OlsgeoError(f"A formula has the form `response ~ terms`, unlike `{text}`.")
    tilde = words.index("~")
    response = parse_variable(words[:tilde])
    variables = {response: "v0"}

    def stand_in(piece: list[str]) -> str:
        return variables.setdefault(parse_variable(piece), f"v{len(variables)}")

    skeleton = []
    for piece in _pieces(words[tilde + 1 :]):
        if piece == ["."]:
            rest = [name for name in columns if name not in response.columns]
            skeleton.append(f"({' + '.join(stand_in([f'`{name}`']) for name in rest)})")
        elif re.fullmatch(r"[-+*:^()]|\d+", piece[0]):
            skeleton.append(piece[0])
        else:
            skeleton.append(stand_in(piece))
    import formulaic

    order = list(variables)
    terms = [
        tuple(order[i] for i in sorted(int(f.expr[1:]) for f in term.factors if f.expr != "1"))
        for term in formulaic.Formula(" ".join(skeleton))
    ]
    return Formula(re.sub(r"\s*\n\s*", " ", text), response, tuple(terms))


def _pieces(words: list[str]) -> Iterator[list[str]]:
    """The words one by one, except that a whole call stays together."""
    start = 0
    while start < len(words):
        end = start + 1
        if words[start][0].isalpha() and words[end : end + 1] == ["("]:
            end += 1
            while end < len(words) and words[start:end].count("(") > words[start:end].count(")"):
                end += 1
        yield words[start:end]
        start = end
