"""Tests and intervals. They assume independent normal errors of equal variance."""

from __future__ import annotations

import math
from typing import Any, Literal

import numpy as np
import pandas as pd

from olsgeo import inputs
from olsgeo.errors import OlsgeoError
from olsgeo.exact import Array
from olsgeo.model import Fit
from olsgeo.report import Summary
from olsgeo.solve import length


def summary(fit: Fit) -> Summary:
    """The t test of each coefficient and the F test of the whole regression."""
    t = fit.coef / (fit.std_error if fit.sigma else np.nan)
    p = _f_tail(t.to_numpy() ** 2, 1, fit.df_residual)
    table = pd.DataFrame({"estimate": fit.coef, "std_error": fit.std_error, "t": t, "p": p})
    df = fit.rank - fit.has_intercept, fit.df_residual
    explained, residual = fit._squares
    f = explained / df[0] / (residual / df[1]) if df[0] and residual else math.nan
    return Summary(fit, table, f, df, float(_f_tail(f, *df)))


def confint(fit: Fit, level: float = 0.95) -> pd.DataFrame:
    margin = _t_quantile(level, fit.df_residual) * fit.std_error
    return pd.DataFrame({"lower": fit.coef - margin, "upper": fit.coef + margin})


def predict(fit, new=None, interval=None, level=0.95):
    X = fit.X if new is None else fit._design.new_matrix(new) if fit._design else inputs.matrix(new, "X")
    centre = pd.Series(X.to_numpy()[:, fit._qr.kept] @ fit._b, X.index, name="fit")
    if interval is None:
        return centre
    h = (fit._qr.basis(X.to_numpy()) ** 2).sum(1) + (interval == "prediction")
    margin = _t_quantile(level, fit.df_residual) * fit.sigma * np.sqrt(h)
    return pd.DataFrame({"fit": centre, "lower": centre - margin, "upper": centre + margin})


def anova(*fits):
    big = fits[-1]
    if len(fits) == 1:
        effects = big._per_column(big.effects)
        rows = {t: (effects[list(c)].count(), (effects[list(c)] ** 2).sum()) for t, c in big.terms.items() if t != inputs.INTERCEPT}
    else:
        rows = {" + ".join(t for t in b.terms if t not in a.terms): (b.rank - a.rank, a.rss - b.rss) for a, b in zip(fits, fits[1:])}
    rows = {t: r for t, r in rows.items() if r[0]} | {"Residuals": (big.df_residual, big.rss)}
    table = pd.DataFrame(list(rows.values()), list(rows), ["df", "sum_sq"])
    table["mean_sq"] = table.sum_sq / table.df
    table["f"] = table.mean_sq[:-1] / table.mean_sq.iloc[-1]
    table["p"] = _f_tail(table.f, table.df, big.df_residual)
    return table


def _f_tail(f: Any, df_top: Any, df_bottom: int) -> Array:
    from scipy.special import fdtrc  # Slow to import, and a fit alone never needs it.

    return np.asarray(fdtrc(df_top, df_bottom, f))


def _t_quantile(level: float, df: int) -> float:
    from scipy.special import stdtrit

    if not 0 < level < 1:
        raise OlsgeoError(f"The level must lie between 0 and 1, as 0.95 does, not {level}.")
    return -float(stdtrit(df, (1 - level) / 2))
