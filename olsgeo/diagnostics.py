"""Which observations move the fit, and which predictors crowd each other."""

from __future__ import annotations

import math

import numpy as np
import pandas as pd

from olsgeo.exact import Array, column_lengths, length
from olsgeo.factor import factor
from olsgeo.model import Fit, require_fit
from olsgeo.solve import solve


def hatvalues(fit: Fit) -> pd.Series[float]:
    """The leverage of each observation: the diagonal of the hat matrix.

    Examples:
        >>> fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
        >>> og.hatvalues(fit).round(2).tolist()
        [0.75, 0.25, 0.5, 0.25, 0.5, 0.75]
    """
    return require_fit(fit)._per_row(fit._leverages)


def rstudent(fit: Fit) -> pd.Series[float]:
    """Each residual over its standard error, as estimated without that observation.

    It is NaN where the leverage is one, or where the other observations fit perfectly.

    Examples:
        >>> fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
        >>> og.rstudent(fit).round(2).tolist()
        [1.0, -1.26, 0.63, -1.26, 0.63, 1.0]
    """
    r, df = _standardised(require_fit(fit)), fit.df_residual
    if df < 2:
        return fit._per_row(r * np.nan)
    share = 1 - r**2 / df  # Of the residual sum of squares, what the other rows keep.
    for i in np.flatnonzero(share < 1e-6):
        # A gross outlier leaves so little that the subtraction has lost its digits.
        _, e = solve(factor(np.delete(fit._qr.X, i, axis=0)), np.delete(fit._y, i))
        share[i] = (length(e) / fit.residual_length) ** 2 or math.nan
    return fit._per_row(r * np.sqrt((df - 1) / df / share))


def cooks_distance(fit: Fit) -> pd.Series[float]:
    """How far the fitted values move when each observation is left out.

    It is NaN where the leverage is one.

    Examples:
        >>> og.cooks_distance(og.lm("y ~ x", og.datasets.three_points())).round(2).tolist()
        [2.5, 2.5, 0.25]
    """
    r, h = _standardised(require_fit(fit)), fit._leverages
    return fit._per_row(r**2 * h / ((1 - h) * (fit.rank or math.nan)))


def vif(fit: Fit) -> pd.Series[float]:
    """The variance inflation factor of each column of `X`, other than the intercept.

    It is 1/sin²θ, where θ is the angle between the column and the span of the other columns.
    The columns are centred first if the fit has an intercept.

    Examples:
        >>> og.vif(og.lm("y ~ x1 + x2", og.datasets.two_predictors())).round(2)
        x1    4.0
        x2    4.0
        dtype: float64
    """
    qr = require_fit(fit)._qr
    lengths = np.array([length(x - x.mean()) for x in qr.X.T]) if fit.has_intercept else qr.lengths
    inflation = fit._per_column((lengths * column_lengths(qr.inverse.T)) ** 2)
    return inflation.drop([fit._names[j] for j in fit._constant])


def _standardised(fit: Fit) -> Array:
    """Each residual over its standard error."""
    h = fit._leverages
    return np.asarray(fit._e / (fit.sigma or math.nan) / np.sqrt(np.where(h < 1, 1 - h, np.nan)))
