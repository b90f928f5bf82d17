"""Which observations move the fit, and which predictors crowd each other."""

import numpy as np


def hatvalues(fit):
    h = (fit._qr.basis(fit._qr.X) ** 2).sum(1)
    return fit._per_row(np.where(h > 1 - 1e-13, 1, h))


def _standardised(fit):
    h = hatvalues(fit)
    return fit.residuals / fit.sigma / np.sqrt(1 - h.where(h < 1))


def rstudent(fit):
    r, df = _standardised(fit), fit.df_residual
    return r * np.sqrt((df - 1) / (df - r**2)) if df > 1 else r * np.nan


def cooks_distance(fit):
    h = hatvalues(fit)
    return _standardised(fit) ** 2 * h / (1 - h) / fit.rank


def vif(fit):
    X = fit.X - fit.X.mean() * fit.has_intercept
    v = (X**2).sum() * fit._per_column((fit._qr.inverse**2).sum(1))
    return v.drop(fit._columns[fit._constant])
