"""Fitting a linear model, and the `Fit` that results."""

from __future__ import annotations

import math
import warnings
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from olsgeo import inputs
from olsgeo.design import Design, build, no_rows
from olsgeo.errors import OlsgeoError, OlsgeoWarning, listing
from olsgeo.exact import EPS, Array, column_lengths, length
from olsgeo.factor import Factor, factor, significant
from olsgeo.formatting import decimals, named_row
from olsgeo.solve import solve, unit_of

NO_DF = (
    "There are as many coefficients as rows, so no residual degrees of freedom are left to "
    "estimate the error variance, standard errors or tests."
)


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """A least-squares fit, as `lm` and `lm_fit` return it.

    Examples:
        >>> fit = og.lm("y ~ x", og.datasets.three_points())
        >>> fit.residuals.tolist(), fit.rss, fit.r_squared
        ([1.0, 1.0, -2.0], 6.0, 0.25)
    """

    _qr: Factor
    _y: Array
    _b: Array
    _e: Array
    _rows: pd.Index[Any]
    _names: list[str]
    _response: str
    _dropped: pd.Index[Any] | None
    _design: Design | None

    @property
    def X(self) -> pd.DataFrame:
        """The design matrix, without the rows that had missing values."""
        return pd.DataFrame(self._qr.X, self._rows, self._columns, copy=True)

    @property
    def y(self) -> pd.Series[float]:
        """The response."""
        return self._per_row(self._y, self._response)

    @property
    def coef(self) -> pd.Series[float]:
        """The estimated coefficients, with NaN for an aliased column."""
        return self._per_column(self._b)

    @property
    def std_error(self) -> pd.Series[float]:
        """The standard errors of the coefficients."""
        return self._per_column(self.sigma * column_lengths(self._qr.inverse.T))

    @property
    def vcov(self) -> pd.DataFrame:
        """The estimated covariance matrix of the coefficients."""
        root = self.sigma * self._qr.inverse
        vcov, scale = root @ root.T, column_lengths(root.T)
        vcov[np.abs(vcov) < 16 * EPS * np.outer(scale, scale)] = 0  # Only rounding put it there.
        vcov[self._qr.aliased] = vcov[:, self._qr.aliased] = np.nan
        return pd.DataFrame(vcov, self._columns, self._columns)

    @property
    def fitted(self) -> pd.Series[float]:
        """The projection of the response onto the column space."""
        return self._per_row(self._y - self._e)

    @property
    def residuals(self) -> pd.Series[float]:
        """The response minus the fitted values."""
        return self._per_row(self._e)

    @cached_property
    def residual_length(self) -> float:
        """The length of the residual vector."""
        return length(self._e)

    @property
    def rss(self) -> float:
        """The residual sum of squares."""
        return self._unexplained * self._unit * self._unit

    @property
    def reg_ss(self) -> float:
        """The regression sum of squares, about the mean if `has_intercept`, else about zero."""
        return self._explained * self._unit * self._unit

    @property
    def tss(self) -> float:
        """The total sum of squares, about the mean if `has_intercept`, else about zero."""
        return self.reg_ss + self.rss

    @property
    def sigma(self) -> float:
        """The residual standard error."""
        if not self.df_residual:
            return math.nan
        return math.sqrt(self._unexplained / self.df_residual) * self._unit

    @property
    def r_squared(self) -> float:
        """The regression's share of the total sum of squares; NaN if that total is zero."""
        return self._explained / (self._explained + self._unexplained or math.nan)

    @property
    def adj_r_squared(self) -> float:
        """R², adjusted for the degrees of freedom."""
        unexplained = self._unexplained * (len(self._y) - self.has_intercept)
        total = (self._explained + self._unexplained) * self.df_residual
        return 1 - unexplained / (total or math.nan)

    @property
    def rank(self) -> int:
        """The dimension of the column space."""
        return len(self._qr.kept)

    @property
    def df_residual(self) -> int:
        """The residual degrees of freedom, which are the number of rows minus the rank."""
        return len(self._y) - self.rank

    @property
    def aliased(self) -> tuple[str, ...]:
        """The columns that depend on earlier ones, and so have no coefficient."""
        return tuple(self._names[j] for j in self._qr.aliased)

    @property
    def dropped(self) -> pd.Index[Any]:
        """The labels of the rows that were left out for their missing values."""
        return self._rows[:0] if self._dropped is None else self._dropped

    @property
    def terms(self) -> dict[str, tuple[str, ...]]:
        """The columns of `X` that belong to each term."""
        return dict(self._design.terms) if self._design else {c: (c,) for c in self._names}

    @property
    def formula(self) -> str | None:
        """The formula, or `None` for a result of `lm_fit`."""
        return self._design.formula.text if self._design else None

    @property
    def has_intercept(self) -> bool:
        """Whether the vector of ones is in the column space, as a column or not."""
        return bool(self._constant)

    @property
    def R(self) -> Array:
        """The triangular factor of the QR decomposition of the columns that are not aliased."""
        return self._qr.R.copy()

    @property
    def effects(self) -> Array:
        """The coordinates of the fitted values on the columns of Q."""
        R, b = self._qr.R, self._b[self._qr.kept]
        effects = R @ b
        return np.where(np.abs(effects) > 4 * EPS * (np.abs(R) @ np.abs(b)), effects, 0)

    @cached_property
    def _columns(self) -> pd.Index[str]:
        return pd.Index(self._names)

    @cached_property
    def _constant(self) -> list[int]:
        """The columns that together make the vector of ones, if any do."""
        X = self._qr.X
        for j in self._qr.kept:
            if X[0, j] == X[-1, j] and (X[:, j] == X[0, j]).all():
                return [j]
        return self._qr.ingredients(np.ones(len(X)))

    @cached_property
    def _unit(self) -> float:
        """The unit of the next two sums of squares, in which neither can overflow."""
        return unit_of(length(self._y))

    @cached_property
    def _unexplained(self) -> float:
        e = self._e if self._unit == 1 else self._e / self._unit
        return float(e @ e)

    @cached_property
    def _explained(self) -> float:
        total = self._y / self._unit
        for _ in range(2 * self.has_intercept):  # The second pass removes the first's rounding.
            total -= total.mean()
        explained = total - self._e / self._unit
        square = float(explained @ explained)
        # A response that is constant but for rounding, or that no column explains, leaves noise.
        size = length(self._y) / self._unit
        noise = (8 * EPS) ** 2 * (total @ total if self._unexplained else size**2)
        return square if self.rank > self.has_intercept and square > noise else 0.0

    @cached_property
    def _leverages(self) -> Array:
        h = self._qr.leverages(self._qr.X)
        h[h > 1 - self._qr.error] = 1
        return h

    def _per_row(self, values: Array, name: str | None = None) -> pd.Series[float]:
        return pd.Series(values, self._rows, name=name, copy=True)

    def _per_column(self, values: Array) -> pd.Series[float]:
        values = values.copy()
        values[self._qr.aliased] = np.nan
        return pd.Series(values, self._columns, copy=False)

    @property
    def _call(self) -> str:
        return f"lm(formula = {self.formula})" if self._design else "lm_fit(X, y)"

    def __repr__(self) -> str:
        row = named_row(self._names, decimals(self.coef, 4), gap=2)
        return f"Call:\n{self._call}\n\nCoefficients:\n{row}"


def lm(formula: str, data: inputs.Data) -> Fit:
    """Fit a linear model that is given by a formula, as in R.

    Rows with a missing value are dropped. A column that depends on earlier ones gets a NaN
    coefficient and a warning.

    Args:
        formula: Such as `"y ~ x1 + x2"`. It may use `+ - * :`, `(a + b)^2`, `0 +`, `- 1`, `.`,
            `I()`, `poly()`, `log()`, `log2()`, `log10()`, `sqrt()`, `exp()`, `factor()` or `C()`,
            arithmetic in the response, and backticks around a name.
        data: A DataFrame or a dict of columns. Text, Boolean and categorical columns are factors.

    Examples:
        >>> og.lm("y ~ x", og.datasets.three_points()).coef
        (Intercept)    1.5
        x              0.5
        dtype: float64
    """
    if not isinstance(formula, str):
        raise OlsgeoError(
            f'The formula comes first, as text such as "y ~ x", not {type(formula).__name__}. '
            "For a matrix and a vector, use lm_fit(X, y)."
        )
    design, X, y, rows, missing = build(formula, data)
    return _fit(X, y, rows, missing, list(design.columns), design.formula.response.label, design)


def lm_fit(X: ArrayLike, y: ArrayLike) -> Fit:
    """Fit a linear model to a design matrix exactly as given: no intercept is added.

    Args:
        X: One row for each observation. Unnamed columns are called `x1`, `x2` and so on, and a
            leading column of ones `(Intercept)`.
        y: The response. If both it and `X` have row labels, the rows are matched by label.

    Examples:
        >>> og.lm_fit([[1, 3], [1, -1], [1, 1]], [4, 2, 0]).coef.tolist()
        [1.5, 0.5]
    """
    left, right = inputs.paired(X, y)
    X, y = left.values, right.values[:, 0]
    names, response = left.names or _default_names(X), right.names or ["y"]
    if len(set(names)) < len(names):
        repeated = [name for name, count in Counter(names).items() if count > 1]
        raise OlsgeoError(f"X has more than one column called {listing(repeated)}.")
    missing = sorted({*inputs.missing_rows(left, names), *inputs.missing_rows(right, response)})
    if len(missing) == len(y):
        raise no_rows(dict(zip(names + response, np.isnan(np.vstack([X.T, y])), strict=True)))
    if missing:
        y = np.delete(y, missing)
        for x in X.T:  # In place, since X is our own copy and may be large.
            x[: len(y)] = np.delete(x, missing)
    return _fit(X[: len(y)], y, inputs.row_labels(left), missing, names, response[0], None)


def require_fit(fit: object) -> Fit:
    """The argument, if it is a `Fit`."""
    if not isinstance(fit, Fit):
        raise OlsgeoError(f"Expected the result of lm or lm_fit, not {type(fit).__name__}.")
    return fit


def _default_names(X: Array) -> list[str]:
    first = X[:, :1]
    ones = first.size and ((first == 1) | np.isnan(first)).all()
    names = [inputs.INTERCEPT] if ones else []
    return names + [f"x{j + 1}" for j in range(X.shape[1] - len(names))]


def _fit(
    X: Array,
    y: Array,
    rows: pd.Index[Any],
    missing: list[int],
    names: list[str],
    response: str,
    design: Design | None,
) -> Fit:
    qr = factor(X)
    kept, dropped = (
        (rows.delete(missing), rows[missing]) if missing else (rows.copy(deep=True), None)
    )
    fit = Fit(qr, y, *solve(qr, y), kept, names, response, dropped, design)
    if qr.aliased:
        warnings.warn(_dependence(qr, names), OlsgeoWarning, stacklevel=3)
    if not fit.df_residual:
        warnings.warn(NO_DF, OlsgeoWarning, stacklevel=3)
    return fit


def _dependence(qr: Factor, names: list[str], most: int = 8) -> str:
    """What each aliased column depends on."""
    sentences = []
    for j, recipe in zip(qr.aliased[:most], qr.recipes.T, strict=False):
        sources = listing(names[qr.kept[i]] for i in significant(recipe))
        cause = f"a linear combination of {sources}" if sources else "all zeros"
        sentences.append(f"`{names[j]}` is {cause}, so its coefficient is NaN.")
    if rest := qr.aliased[most:]:
        sentences.append(f"So are those of {listing(names[j] for j in rest)}.")
    return " ".join(sentences)
