"""Fitting a linear model, and the `Fit` that results."""

from __future__ import annotations

import math
import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from olsgeo import inputs
from olsgeo.design import Design, build
from olsgeo.errors import OlsgeoError, OlsgeoWarning, listing
from olsgeo.exact import EPS, Array
from olsgeo.formatting import decimals, named_row
from olsgeo.solve import Factor, factor, length, solve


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
    _columns: pd.Index[str]
    _response: str
    _dropped: pd.Index[Any]
    _design: Design | None

    @property
    def X(self) -> pd.DataFrame:
        """The design matrix, without the rows that had missing values."""
        return pd.DataFrame(self._qr.X, self._rows, self._columns)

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
        return self._per_column(self.sigma * length(self._qr.inverse.T))

    @property
    def vcov(self) -> pd.DataFrame:
        """The estimated covariance matrix of the coefficients."""
        root, kept = self.sigma * self._qr.inverse, self._columns[self._qr.kept]
        vcov, scale = root @ root.T, length(root.T)
        vcov[np.abs(vcov) < 16 * EPS * np.outer(scale, scale)] = 0  # Only rounding put it there.
        return pd.DataFrame(vcov, kept, kept).reindex(index=self._columns, columns=self._columns)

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
        return float(length(self._e))

    @property
    def rss(self) -> float:
        """The residual sum of squares."""
        return self._squares[1] * self._unit * self._unit

    @property
    def reg_ss(self) -> float:
        """The regression sum of squares: about the mean if `has_intercept`, else about zero."""
        return self._squares[0] * self._unit * self._unit

    @property
    def tss(self) -> float:
        """The total sum of squares: about the mean if `has_intercept`, else about zero."""
        return self.reg_ss + self.rss

    @property
    def sigma(self) -> float:
        """The residual standard error."""
        if not self.df_residual:
            return math.nan
        return math.sqrt(self._squares[1] / self.df_residual) * self._unit

    @property
    def r_squared(self) -> float:
        """The regression's share of the total sum of squares; NaN if that total is zero."""
        return self._squares[0] / (sum(self._squares) or math.nan)

    @property
    def adj_r_squared(self) -> float:
        """R², adjusted for the degrees of freedom."""
        unexplained = self._squares[1] * (len(self._y) - self.has_intercept)
        return 1 - unexplained / (sum(self._squares) * self.df_residual or math.nan)

    @property
    def rank(self) -> int:
        """The dimension of the column space."""
        return len(self._qr.kept)

    @property
    def df_residual(self) -> int:
        """The residual degrees of freedom: the number of rows minus the rank."""
        return len(self._y) - self.rank

    @property
    def aliased(self) -> tuple[str, ...]:
        """The columns that depend on earlier ones, and so have no coefficient."""
        return tuple(self._columns[list(self._qr.aliases)])

    @property
    def dropped(self) -> pd.Index[Any]:
        """The labels of the rows that were left out for their missing values."""
        return self._dropped

    @property
    def terms(self) -> dict[str, tuple[str, ...]]:
        """The columns of `X` that belong to each term."""
        return dict(self._design.terms) if self._design else {c: (c,) for c in self._columns}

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
        return self._qr.R @ self._b

    @cached_property
    def _constant(self) -> list[int]:
        """The columns that together make the vector of ones, if any do."""
        b, e = solve(self._qr, np.ones(len(self._y)))
        return [] if e.any() else [j for j, w in zip(self._qr.kept, b) if abs(w) > 1e-14]

    @cached_property
    def _unit(self) -> float:
        """A power of two near the size of y, in which no sum of squares overflows."""
        return math.ldexp(0.5, math.frexp(np.abs(self._y).max())[1])

    @cached_property
    def _squares(self) -> tuple[float, float]:
        y, e = self._y / self._unit, self._e / self._unit
        centred = y - y.mean() if self.has_intercept else y
        explained = centred - e
        return float(explained @ explained) * (self.rank > self.has_intercept), float(e @ e)

    def _per_row(self, values: Array, name: str | None = None) -> pd.Series[float]:
        return pd.Series(values, self._rows, name=name, copy=True)

    def _per_column(self, values: Array) -> pd.Series[float]:
        padded = np.full(len(self._columns), np.nan)
        padded[self._qr.kept] = values
        return pd.Series(padded, self._columns)

    @property
    def _call(self) -> str:
        return f"lm(formula = {self.formula})" if self._design else "lm_fit(X, y)"

    def __repr__(self) -> str:
        row = named_row(list(self._columns), decimals(self.coef, 4), gap=2)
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
    design, X, y, dropped = build(formula, data)
    return _fit(X, y, dropped, design)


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
    frame, response = inputs.arrays(X, y)
    frame = inputs.name_columns(frame)
    keep = inputs.complete_rows(frame) & inputs.complete_rows(response.to_frame())
    return _fit(frame[keep].copy(), response[keep].copy(), frame.index[~keep], None)


def _fit(X: pd.DataFrame, y: pd.Series[float], dropped: pd.Index[Any], design: Design | None) -> Fit:
    qr = factor(X.to_numpy())
    b, e = solve(qr, y.to_numpy())
    fit = Fit(qr, y.to_numpy(), b, e, X.index, X.columns, str(y.name), dropped, design)
    if qr.aliases:
        causes = [
            f"`{X.columns[j]}` is a linear combination of {listing(X.columns[abs(weights) > 1e-12])}"
            if weights.any()
            else f"`{X.columns[j]}` is all zeros"
            for j, weights in qr.aliases.items()
        ]
        message = " ".join(f"{cause}, so its coefficient is NaN." for cause in causes)
        warnings.warn(message, OlsgeoWarning, stacklevel=3)
    if not fit.df_residual:
        warnings.warn(NO_DF, OlsgeoWarning, stacklevel=3)
    return fit


NO_DF = (
    "There are as many coefficients as rows, so no residual degrees of freedom are left to "
    "estimate the error variance, standard errors or tests."
)
