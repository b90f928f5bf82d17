"""The fit's value at new rows, with intervals."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from typing import Any, Literal, overload

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from olsgeo import inputs
from olsgeo.errors import OlsgeoError, OlsgeoWarning, listing
from olsgeo.exact import Array
from olsgeo.inference import t_quantile
from olsgeo.model import Fit, require_fit

New = inputs.Data | ArrayLike | None
Interval = Literal["confidence", "prediction"]


@overload
def predict(fit: Fit, new: New = None, interval: None = None) -> pd.Series[float]: ...
@overload
def predict(fit: Fit, new: New, interval: Interval, level: float = 0.95) -> pd.DataFrame: ...
@overload
def predict(fit: Fit, *, interval: Interval, level: float = 0.95) -> pd.DataFrame: ...
def predict(
    fit: Fit, new: New = None, interval: Interval | None = None, level: float = 0.95
) -> pd.Series[float] | pd.DataFrame:
    """The fitted value of each new row, alone or with an interval.

    A row with a missing value gets NaN. So does one that breaks a dependence among the fit's
    columns, since the data say nothing about it.

    Args:
        fit: A result of `lm` or `lm_fit`.
        new: Data with the formula's columns, or new rows of `X`. By default, the fit's own rows.
        interval: `"confidence"` for the mean response, or `"prediction"` for one new response.
        level: The probability that the interval covers its target.

    Examples:
        >>> fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
        >>> og.predict(fit, {"x1": [3], "x2": [4]}, interval="prediction").round(2)
           fit  lower  upper
        0  4.0  -2.87  10.87
    """
    require_fit(fit)
    if interval not in (None, "confidence", "prediction"):
        raise OlsgeoError(f'The interval must be "confidence" or "prediction", not {interval!r}.')
    qr = fit._qr
    if new is None:
        X, rows, centre = qr.X, fit._rows, fit._y - fit._e
    else:
        X, rows = _new_matrix(fit, new)
        centre = X @ fit._b
        if len(unknown := qr.outside(X)):
            centre[unknown] = np.nan
            warnings.warn(
                f"In the fit, {listing(fit.aliased)} depended on other columns. That does not hold "
                f"in new row {listing(rows[unknown])}, so the prediction there is NaN.",
                OlsgeoWarning,
                stacklevel=2,
            )
    if interval is None:
        return pd.Series(centre, rows, name="fit", copy=False)
    spread = np.sqrt(qr.leverages(X) + (interval == "prediction"))
    margin = t_quantile(level, fit.df_residual) * fit.sigma * spread
    return pd.DataFrame({"fit": centre, "lower": centre - margin, "upper": centre + margin}, rows)


def _new_matrix(fit: Fit, new: Any) -> tuple[Array, pd.Index[Any]]:
    names = list(fit._names)
    if isinstance(new, pd.Series):  # Either one row, labelled by column, or one column.
        is_row = new.index.inferred_type == "string" and new.name not in names
        new = pd.DataFrame([new.to_dict()], [new.name or 0]) if is_row else new.to_frame()
    if fit._design:
        data = inputs.table(new)
        return fit._design.new_matrix(data), data.index
    if isinstance(new, pd.DataFrame | Mapping):
        new = inputs.table(new)
        if inputs.has_names(new) or set(names) <= set(new.columns):
            new = pd.concat([inputs.column(new, name) for name in names], axis=1)
    given = inputs.matrix(new, "new", copy=False)
    if np.ndim(new) == 1 and len(names) > 1:
        given = given._replace(values=given.values.T)
    if given.values.shape[1] != len(names):
        raise OlsgeoError(
            f"The new rows have {given.values.shape[1]} columns, but X has {len(names)}: "
            f"{listing(names)}."
        )
    inputs.missing_rows(given, names)
    return given.values, inputs.row_labels(given)
