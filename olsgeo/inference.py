"""Tests and intervals. They assume independent normal errors of equal variance."""

import itertools
import math
from numbers import Real

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from olsgeo.errors import OlsgeoError
from olsgeo.exact import EPS, Array, length
from olsgeo.model import Fit, require_fit
from olsgeo.report import Summary

Row = tuple[str, int, float]  # A name, the dimensions that it adds, and the length along them.


def summary(fit: Fit) -> Summary:
    """The t test of each coefficient and the F test of the whole regression, printed as in R.

    Examples:
        >>> fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
        >>> og.summary(fit).coefficients.round(3)
                     estimate  std_error      t      p
        (Intercept)      -1.0      2.160 -0.463  0.675
        x1               -1.0      1.155 -0.866  0.450
        x2                2.0      1.000  2.000  0.139
    """
    require_fit(fit)
    estimate, std_error = fit.coef.to_numpy(), fit.std_error.to_numpy()
    t = estimate / (std_error if fit.sigma else np.nan)
    p = _f_tail(t**2, 1, fit.df_residual)
    table = pd.DataFrame(
        {"estimate": estimate, "std_error": std_error, "t": t, "p": p}, fit._columns
    )
    df = fit.rank - fit.has_intercept, fit.df_residual
    explained, residual = fit._explained, fit._unexplained
    f = explained / df[0] / (residual / df[1]) if df[0] and residual else math.nan
    return Summary(fit, table, f, df, float(_f_tail(f, *df)))


def confint(fit: Fit, level: float = 0.95) -> pd.DataFrame:
    """A confidence interval for each coefficient.

    Examples:
        >>> og.confint(og.lm("y ~ x1 + x2", og.datasets.two_predictors())).round(2)
                     lower  upper
        (Intercept)  -7.87   5.87
        x1           -4.67   2.67
        x2           -1.18   5.18
    """
    require_fit(fit)
    estimate = fit.coef.to_numpy()
    margin = t_quantile(level, fit.df_residual) * fit.std_error.to_numpy()
    return pd.DataFrame({"lower": estimate - margin, "upper": estimate + margin}, fit._columns)


def anova(fit: Fit, *others: Fit) -> pd.DataFrame:
    """The analysis of variance of one fit, term by term, or of nested fits.

    Each row tests what a term, or a larger model, adds to those before it. The last row holds
    the residuals of the largest model.

    Args:
        fit: A result of `lm` or `lm_fit`.
        others: Fits to the same response and rows, each containing or contained in the rest.

    Examples:
        >>> og.anova(og.lm("y ~ x1 + x2", og.datasets.two_predictors())).round(3)
                   df  sum_sq  mean_sq    f      p
        x1          1    12.0     12.0  3.0  0.182
        x2          1    16.0     16.0  4.0  0.139
        Residuals   3    12.0      4.0  NaN    NaN
    """
    fits = sorted(map(require_fit, [fit, *others]), key=lambda each: each.rank)
    big = fits[-1]
    rows = [_added(*pair) for pair in itertools.pairwise(fits)] if others else _sequential(big)
    rows.append(("Residuals", big.df_residual, big.residual_length))
    names, df, lengths = map(np.array, zip(*rows, strict=True))
    divisor = np.where(df > 0, df, np.nan)
    f = (lengths / (big.sigma or np.nan)) ** 2 / divisor
    f[-1] = np.nan
    squares = np.append(lengths[:-1] ** 2, big.rss)
    table = {"df": df, "sum_sq": squares, "mean_sq": squares / divisor, "f": f}
    return pd.DataFrame({**table, "p": _f_tail(f, df, big.df_residual)}, pd.Index(names.tolist()))


def t_quantile(level: float, df: int) -> float:
    """The half-width, in standard errors, of an interval at this level."""
    from scipy.special import stdtrit  # Slow to import, and a fit alone never needs it.

    if not (isinstance(level, Real) and 0 < level < 1):
        raise OlsgeoError(f"The level must lie between 0 and 1, as 0.95 does, not {level!r}.")
    return -float(stdtrit(df, (1 - level) / 2))


def _f_tail(f: ArrayLike, df_top: ArrayLike, df_bottom: int) -> Array:
    from scipy.special import fdtrc

    return np.asarray(fdtrc(np.asarray(df_top, float), df_bottom, np.asarray(f, float)))


def _sequential(fit: Fit) -> list[Row]:
    """Each term's share of the coordinates of ŷ on Q."""
    kept = [fit._names[j] for j in fit._qr.kept]
    effects = dict(zip(kept, fit.effects, strict=True))
    if fit._constant == fit._qr.kept[:1] and kept:
        del effects[kept[0]]  # The intercept comes first, and is not tested.
    shares = {t: [effects[c] for c in columns if c in effects] for t, columns in fit.terms.items()}
    return [(term, len(s), length(np.array(s))) for term, s in shares.items() if s]


def _nested(small: Fit, big: Fit) -> bool:
    """Whether the column space of one fit lies in that of the other."""
    columns = dict(zip(big._names, big._qr.X.T, strict=True))
    X, kept = small._qr.X, small._qr.kept
    others = [j for j in kept if not np.array_equal(X[:, j], columns.get(small._names[j], []))]
    # An irregular mixture of columns lies in a space only if they all do.
    weights = np.zeros(X.shape[1])
    weights[others] = (2 + np.cos(others)) / small._qr.lengths[others]
    return not others or bool(big._qr.ingredients(X @ weights))


def _added(small: Fit, big: Fit) -> Row:
    """What the larger of two nested models adds."""
    if not small._rows.equals(big._rows):
        raise OlsgeoError(
            f"The models were fitted to different rows ({len(small._y):,} and {len(big._y):,} of "
            "them). Drop the rows with missing values first, and fit each model to the same data."
        )
    if not np.array_equal(small._y, big._y):
        raise OlsgeoError("The models have different responses, so they cannot be compared.")
    if not _nested(small, big):
        raise OlsgeoError(
            f"The models are not nested: {small._call} is not a special case of {big._call}."
        )
    old = {frozenset(term.split(":")) for term in small.terms}
    name = " + ".join(term for term in big.terms if frozenset(term.split(":")) not in old)
    gain = length(small._e - big._e)
    return name or "(added)", big.rank - small.rank, gain * (gain > EPS * small.residual_length)
