"""A formula and data, made into the design matrix X and the response y, as R makes them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from olsgeo.columns import MAX_COLUMNS
from olsgeo.errors import OlsgeoError, listing
from olsgeo.exact import Array, power_of_two
from olsgeo.formula import Formula, Term, parse
from olsgeo.inputs import INTERCEPT, Data, table
from olsgeo.variables import Variable

MAX_ENTRIES = 500_000_000

# A column of X is a product with one part from each variable of its term: a variable's values,
# the indicator of one of its levels, or one of its polynomials.
Column = tuple[tuple[Variable, int], ...]
Values = dict[Variable, Any]  # For a factor, the position of each row's level, or -1.


@dataclass(frozen=True)
class Design:
    """What a formula learnt from the data, so that new data are coded in the same way."""

    formula: Formula
    levels: dict[Variable, list[str]]
    polynomials: dict[Variable, dict[str, Any]]
    columns: dict[str, Column]
    terms: dict[str, tuple[str, ...]]

    def new_matrix(self, data: pd.DataFrame) -> Array:
        """X for new data, with NaN in each row that has a missing value."""
        values: Values = {}
        missing = np.zeros(len(data), bool)
        for variable in _variables(self.formula):
            found = variable.categories(data) if variable in self.levels else variable.numbers(data)
            missing |= pd.isna(found)
            if isinstance(found, pd.Categorical):
                levels = self.levels[variable]
                if unseen := [level for level in found.categories if level not in levels]:
                    raise OlsgeoError(
                        f"`{variable.label}` has {listing(unseen)} in the new data, but the fit "
                        f"saw only {listing(levels)}."
                    )
                values[variable] = found.set_categories(pd.Index(levels)).codes
            else:
                values[variable] = _powers(variable, found, self.polynomials[variable])
        X = self.matrix(values, len(data))
        X[missing] = np.nan
        return X

    def matrix(self, values: Values, n: int) -> Array:
        """Multiply out the columns."""
        _check_size(n, len(self.columns))
        X = np.empty((n, len(self.columns)), order="F")
        for out, (name, parts) in zip(X.T, self.columns.items(), strict=True):
            out[:] = 1
            for variable, j in parts:
                part = values[variable] == j if variable in self.levels else values[variable][:, j]
                with np.errstate(over="raise"):
                    try:
                        out *= part
                    except FloatingPointError:
                        raise OlsgeoError(f"`{name}` overflows. Rescale its variables.") from None
            if len(parts) > 1:
                out += 0.0  # Zero times a negative number would print as -0.
        return X


def build(text: str, given: Data) -> tuple[Design, Array, Array, pd.Index[Any], list[int]]:
    """The design, X, y, the labels of all rows, and the positions of the incomplete ones."""
    data = table(given)
    formula = parse(text, data)
    y = formula.response.numbers(data)
    read = {variable: variable.read(data) for variable in _variables(formula)}
    gaps = {v.label: pd.isna(found) for v, found in [(formula.response, y), *read.items()]}
    complete = ~np.any(list(gaps.values()), axis=0)
    if not complete.any():
        raise no_rows(gaps)
    keep = slice(None) if complete.all() else complete
    factors = {v: _used(f[keep]) for v, f in read.items() if isinstance(f, pd.Categorical)}
    levels = {variable: names for variable, (names, _) in factors.items()}
    coding = dict(_coding(formula.terms, levels))
    _check_size(int(complete.sum()), sum(math.prod(map(len, c)) for c in coding.values()))
    design = Design(formula, levels, {v: {} for v in read}, *_name(coding, levels))
    values: Values = {variable: codes for variable, (_, codes) in factors.items()}
    for variable, found in read.items():
        if isinstance(found, np.ndarray):  # As in R, poly() sees the incomplete rows too.
            values[variable] = _powers(variable, found, design.polynomials[variable])[keep]
    y = y[complete]
    return design, design.matrix(values, len(y)), y, data.index, np.flatnonzero(~complete).tolist()


def no_rows(gaps: dict[str, Any]) -> OlsgeoError:
    """The error for data without one complete row, given where each column is missing."""
    some = [name for name, gap in gaps.items() if gap.any()]
    if not some:
        return OlsgeoError("The data have no rows.")
    empty = [name for name in some if gaps[name].all()]
    return OlsgeoError(f"No row is complete: values are missing in {listing(empty or some)}.")


def _variables(formula: Formula) -> list[Variable]:
    return list(dict.fromkeys(itertools.chain(*formula.terms)))


def _used(factor: pd.Categorical) -> tuple[list[str], Any]:
    """The levels that occur, and each row's position among them."""
    occurs = np.bincount(factor.codes, minlength=len(factor.categories)) > 0
    return list(factor.categories[occurs]), (occurs.cumsum(dtype=np.int16) - 1)[factor.codes]


def _coding(
    terms: tuple[Term, ...], levels: dict[Variable, list[str]]
) -> Iterator[tuple[Term, list[range]]]:
    """For each variable of each term, the parts that it contributes.

    A factor loses its first level if an earlier term holds the rest of its term. In a model
    with no intercept, the first factor keeps every level.
    """
    constant = () in terms
    for i, term in enumerate(terms):
        parts = []
        for variable in term:
            if variable not in levels:
                parts.append(range(variable.degree or 1))
                continue
            rest, count = set(term) - {variable}, len(levels[variable])
            held = not rest or any(rest.issubset(earlier) for earlier in terms[:i])
            # A lone level stays, so that it is reported like any other constant column.
            parts.append(range(held and constant and count > 1, count))
            constant = True
        yield term, parts


def _name(
    coding: dict[Term, list[range]], levels: dict[Variable, list[str]]
) -> tuple[dict[str, Column], dict[str, tuple[str, ...]]]:
    """The columns by name, and the names in each term. The first variable varies fastest."""
    # Level 1 of x and a column x1 would share R's name, and then we write x[1].
    for style in ("{}{}", "{}[{}]"):
        columns: dict[str, Column] = {}
        terms = {}
        for term, parts in coding.items():
            names = []
            for choice in itertools.product(*reversed(parts)):
                column = tuple(zip(term, reversed(choice), strict=True))
                labels = [
                    style.format(v.label, levels[v][j] if v in levels else j + 1)
                    if v in levels or v.degree > 1
                    else v.label
                    for v, j in column
                ]
                names.append(":".join(labels) if term else INTERCEPT)
                columns[names[-1]] = column
            terms[":".join(v.label for v in term) if term else INTERCEPT] = tuple(names)
        if len(terms) == len(coding) and len(columns) == sum(map(len, terms.values())):
            return columns, terms
    raise OlsgeoError(
        f"Two terms would have the same name among {listing(terms)}. Rename the data's column."
    )


def _powers(variable: Variable, x: Array, learnt: dict[str, Any]) -> Array:
    """A numeric variable's columns. The first call fixes the polynomials of `poly()`."""
    if not variable.degree:
        return x[:, None]
    if variable.raw:
        with np.errstate(over="ignore"):
            powers = x[:, None] ** np.arange(1.0, variable.degree + 1)
        if np.isinf(powers).any():
            raise OlsgeoError(f"`{variable.label}` overflows. Rescale its variable.")
        return powers
    from formulaic.transforms import poly

    if not learnt:
        distinct = pd.unique(x[~np.isnan(x)])
        if len(distinct) <= variable.degree:
            raise OlsgeoError(
                f"`{variable.label}` needs more than {variable.degree} different values, "
                f"but there are {len(distinct)}."
            )
        # The polynomials do not depend on origin or unit, but their rounding errors do.
        learnt.update(origin=distinct[0], unit=power_of_two(np.ptp(distinct) / 2), state={})
    scaled = (x - learnt["origin"]) / learnt["unit"]
    return np.asarray(poly(scaled, variable.degree, _state=learnt["state"]))


def _check_size(n: int, p: int) -> None:
    if p > MAX_COLUMNS or n * p > MAX_ENTRIES:
        raise OlsgeoError(
            f"The formula would make {p:,} columns of {n:,} rows, past the limit of "
            f"{MAX_COLUMNS:,} columns or {MAX_ENTRIES:,} entries. Look for a factor with many "
            "levels, such as an ID."
        )
