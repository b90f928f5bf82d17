"""A formula's variables: a column, arithmetic on columns, `factor()` or `poly()`."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from olsgeo.columns import (
    categories,
    clean,
    numbers,
    numbers_or_categories,
    quoted,
    refuse_infinity,
)
from olsgeo.errors import OlsgeoError, listing
from olsgeo.exact import Array
from olsgeo.inputs import column

_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_NAME = r"`[^`]*`|[\w.]+"
_FUNCTIONS: dict[str, Callable[[Array], Array]] = {
    "I": np.positive,
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "exp": np.exp,
}
_OPERATORS: dict[type, Callable[..., Array]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.power,
    ast.UAdd: np.positive,
    ast.USub: np.negative,
}
_WRAPPERS = ("factor", "C", "poly")


@dataclass(frozen=True)
class Variable:
    """One variable of a formula.

    Attributes:
        label: Its name in the output.
        columns: The columns that it reads. In the tree, `_0` is the first of them.
        tree: The arithmetic inside any `factor()` or `poly()`.
        is_factor: Whether categories were asked for.
        degree: The degree of `poly()`, or 0.
        raw: Whether `poly()` gives plain powers.
    """

    label: str
    columns: tuple[str, ...]
    tree: ast.expr = field(default=ast.Name("_0"), compare=False)
    is_factor: bool = False
    degree: int = 0
    raw: bool = False

    def read(self, data: pd.DataFrame) -> Array | pd.Categorical:
        """Its values, as numbers or as categories."""
        if self.is_factor:
            return self.categories(data)
        if self.degree or not isinstance(self.tree, ast.Name):
            return self.numbers(data)
        found = numbers_or_categories(column(data, self.columns[0]), self.label)
        if isinstance(found, np.ndarray):
            refuse_infinity(found, self.label, data.index)
        return found

    def categories(self, data: pd.DataFrame) -> pd.Categorical:
        """Its values as categories."""
        if isinstance(self.tree, ast.Name):
            return categories(column(data, self.columns[0]), self.label)
        return categories(pd.Series(self.numbers(data)), self.label)

    def numbers(self, data: pd.DataFrame) -> Array:
        """Its values as numbers, which are NaN only where the data are missing."""
        inputs = [numbers(column(data, name), name) for name in self.columns]
        for name, values in zip(self.columns, inputs, strict=True):
            refuse_infinity(values, name, data.index)
        if isinstance(self.tree, ast.Name):
            return inputs[0]
        missing = np.isnan(np.array(inputs)).any(axis=0)
        with np.errstate(all="ignore"):
            result = np.where(missing, np.nan, _evaluate(self.tree, inputs))
        undefined = ~(np.isfinite(result) | missing)
        if undefined.any():
            i = int(undefined.argmax())
            cause = ", ".join(
                f"`{c}` is {v[i]:g}" for c, v in zip(self.columns, inputs, strict=True)
            )
            what = "infinite" if np.isinf(result[i]) else "undefined"
            raise OlsgeoError(f"`{self.label}` is {what} in row {data.index[i]}, where {cause}.")
        return result


def tokens(text: str) -> list[str]:
    """The numbers, names and signs of a formula."""
    words = re.findall(rf"{_NUMBER}(?![\w.])|{_NAME}|\*\*|%\w*%|[<>=!]=|\S", text)
    return ["^" if word == "**" else word for word in words]


def parse_variable(words: list[str]) -> Variable:
    """Read one variable, refusing all but arithmetic and the listed functions."""
    label = _label(words)
    columns: dict[str, str] = {}
    source = []
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if re.fullmatch(_NUMBER, word):
            source.append(repr(min(float(word), np.finfo(float).max.item())))
        elif not re.fullmatch(_NAME, word):
            if word not in "+-*/^(),=" or len(words) == 1:
                raise OlsgeoError(
                    f"`{word}` is not supported in this part of a formula. Arithmetic goes in I(), "
                    "and a column's name in backticks if it holds spaces or signs."
                )
            source.append("**" if word == "^" else word)
        elif following == "(" and word not in (*_FUNCTIONS, *_WRAPPERS):
            raise OlsgeoError(
                f"`{word}()` is not supported in a formula, which may call "
                f"{listing([*_FUNCTIONS, *_WRAPPERS], most=20)}. Compute it as a new column or, "
                "if the brackets are part of a column's name, put the whole name in backticks."
            )
        elif following in ("(", "=") or source[-2:] == ["raw", "="]:
            source.append(word)
        else:
            source.append(columns.setdefault(clean(word.strip("`")), f"_{len(columns)}"))
    try:
        tree = ast.parse(" ".join(source), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise unreadable(" ".join(words)) from None
    if not columns:
        raise no_column(label)
    variable = _unwrap(label, tuple(columns), tree)
    try:
        with np.errstate(all="ignore"):
            _evaluate(variable.tree, [np.ones(1)] * len(columns))
    except (NotImplementedError, RecursionError):
        raise OlsgeoError(
            f"`{label}` is not supported. Functions take one argument, except in poly(x, 2) and "
            "poly(x, 2, raw = TRUE), and neither poly() nor factor() can be used in arithmetic."
        ) from None
    return variable


def unreadable(text: str) -> OlsgeoError:
    """The error for a formula, or a part of one, that is not well formed."""
    return OlsgeoError(
        f"Cannot read `{text}`. Check its brackets and operators, and put a column's name in "
        "backticks if it holds spaces or signs."
    )


def no_column(text: str) -> OlsgeoError:
    """The error for a number where a variable belongs."""
    return OlsgeoError(
        f"`{text}` uses no column. Put arithmetic in I(), as in I(2 * x) or I(x^0.5), and a "
        "column's name in backticks if it is a number."
    )


def _unwrap(label: str, columns: tuple[str, ...], tree: ast.expr) -> Variable:
    match tree:
        case ast.Call(ast.Name("factor" | "C"), [inner], []):
            return Variable(label, columns, inner, is_factor=True)
        case ast.Call(ast.Name("poly"), [inner, *rest], keywords):
            options = ", ".join(ast.unparse(node) for node in [*rest, *keywords])
            found = re.fullmatch(
                r"(?:degree=)?([1-9]\d*)\.0(?:, raw=(?:(TRUE|True|T)|FALSE|False|F))?", options
            )
            if found:
                return Variable(label, columns, inner, degree=int(found[1]), raw=bool(found[2]))
    return Variable(label, columns, tree)


def _evaluate(node: ast.expr, inputs: list[Array]) -> Array:
    match node:
        case ast.Name(name) if name[1:].isdigit():
            return inputs[int(name[1:])]
        case ast.Constant(float(value)):
            return np.array(value)
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_evaluate(operand, inputs))
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_evaluate(left, inputs), _evaluate(right, inputs))
        case ast.Call(ast.Name(name), [argument], []) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_evaluate(argument, inputs))
    raise NotImplementedError


def _label(words: list[str]) -> str:
    """The variable spaced as R prints it. A column on its own needs no backticks."""
    if len(words) == 1:
        return clean(words[0].strip("`"))
    label = ""
    for previous, word in zip(["(", *words], words, strict=False):
        if word in "+-*=" and previous not in "+-*/^(,=":
            label += f" {word} "
        elif word.startswith("`"):
            label += quoted(clean(word.strip("`")))
        else:
            label += ", " if word == "," else word
    return label
