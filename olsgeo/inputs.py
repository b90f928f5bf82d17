"""Tables, matrices and vectors as users pass them, checked and lined up row by row."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from olsgeo.columns import clean, numbers, refuse_infinity
from olsgeo.errors import OlsgeoError, listing, suggest
from olsgeo.exact import Array

Data = pd.DataFrame | Mapping[str, Any]
INTERCEPT = "(Intercept)"


def table(data: Data) -> pd.DataFrame:
    """A DataFrame or a dict of columns, as a DataFrame with clean column names."""
    if isinstance(data, Mapping):
        labelled = [value.index for value in data.values() if isinstance(value, pd.Series)]
        unlabelled = any(np.ndim(v) and not isinstance(v, pd.Series) for v in data.values())
        if unlabelled and not all(index.equals(labelled[0]) for index in labelled):
            raise OlsgeoError("The columns' row labels differ, and some columns have none.")
        try:
            single = not labelled and not unlabelled
            data = pd.DataFrame([data] if single else dict(data))
        except (ValueError, TypeError) as error:
            shapes = ", ".join(f"`{name}` {np.shape(value)}" for name, value in data.items())
            raise OlsgeoError(f"The columns do not make a table ({error}): {shapes}.") from None
    if not isinstance(data, pd.DataFrame):
        raise OlsgeoError(
            f"The data must be a pandas DataFrame or a dict of columns, not {type(data).__name__}."
        )
    return data.set_axis([clean(name) for name in data.columns], axis=1)


def column(data: pd.DataFrame, name: str) -> "pd.Series[Any]":
    """The one column of this name."""
    if name not in data.columns:
        raise OlsgeoError(f"The data have no column `{name}`.{suggest(name, data.columns)}")
    found = data[name]
    if found.ndim > 1:
        raise OlsgeoError(f"The data have more than one column called `{name}`.")
    return found


def matrix(values: Any, name: str) -> pd.DataFrame:
    """A matrix or a vector in float64. It may share memory with the caller's."""
    if isinstance(values, pd.Series):
        values = values.to_frame(name if values.name is None else values.name)
    if isinstance(values, pd.DataFrame | Mapping):
        frame = table(values)
    else:
        try:
            array = np.asanyarray(values)
        except ValueError:
            raise OlsgeoError(f"The rows of {name} differ in length.") from None
        if array.ndim not in (1, 2):
            raise OlsgeoError(
                f"{name} must be a vector or a matrix, not {type(values).__name__} "
                f"of shape {array.shape}."
            )
        frame = pd.DataFrame(array, copy=False)
    if not len(frame):
        raise OlsgeoError(f"{name} has no rows.")
    if all(dtype == np.float64 for dtype in frame.dtypes):
        return frame
    converted = np.empty(frame.shape, order="F")
    for j, (label, values) in enumerate(frame.items()):
        converted[:, j] = numbers(values, label if isinstance(label, str) else name)
    return pd.DataFrame(converted, frame.index, frame.columns, copy=False)


def arrays(
    X: ArrayLike, y: ArrayLike, names: tuple[str, str] = ("X", "y")
) -> tuple[pd.DataFrame, "pd.Series[float]"]:
    """A matrix and a vector with the same rows, matched by label where both have labels."""
    left, right = matrix(X, names[0]), matrix(y, names[1])
    if right.shape[1] != 1:
        raise OlsgeoError(f"{names[1]} must be one vector, but its shape is {right.shape}.")
    if len(left) != len(right):
        raise OlsgeoError(f"{names[0]} has {len(left)} rows but {names[1]} has {len(right)}.")
    label = right.columns[0]
    vector = right[label].rename(label if isinstance(label, str) else names[1])
    if not isinstance(X, pd.Series | pd.DataFrame | Mapping):
        return left.set_axis(vector.index), vector
    if not isinstance(y, pd.Series | pd.DataFrame) or left.index.equals(vector.index):
        return left, vector.set_axis(left.index)
    if not (left.index.is_unique and left.index.isin(vector.index).all()):
        raise OlsgeoError(
            f"The row labels of {names[0]} and {names[1]} do not match one to one. "
            "To pair the rows by position, pass .to_numpy() of either."
        )
    return left, vector.reindex(left.index)


def complete_rows(frame: pd.DataFrame) -> "np.ndarray[Any, np.dtype[np.bool_]]":
    """Which rows have no missing value."""
    finite = np.isfinite(frame.to_numpy())
    if finite.all():
        return np.ones(len(frame), bool)
    for label, values in frame.items():
        refuse_infinity(values.to_numpy(), str(label), frame.index)
    return np.asarray(finite.all(axis=1))


def name_columns(X: pd.DataFrame) -> pd.DataFrame:
    """Call unnamed columns x1, x2, …, after a leading column of ones if there is one."""
    if not isinstance(X.columns, pd.RangeIndex) or not X.shape[1]:
        if not X.columns.is_unique:
            repeated = listing(X.columns[X.columns.duplicated()].unique())
            raise OlsgeoError(f"X has more than one column called {repeated}.")
        return X
    names = [INTERCEPT] if (X.to_numpy()[:, 0] == 1).all() else []
    names += [f"x{j + 1}" for j in range(X.shape[1] - len(names))]
    return X.set_axis(names, axis=1)


def complete_arrays(
    X: ArrayLike, y: ArrayLike | None = None, names: tuple[str, str] = ("X", "y")
) -> tuple[Array, Array]:
    """Plain arrays for geometry, where a missing value has no meaning."""
    left, right = arrays(X, np.zeros(len(matrix(X, names[0]))) if y is None else y, names)
    for name, values in zip(names, (left.to_numpy(), right.to_numpy()), strict=True):
        if not np.isfinite(values).all():
            row = left.index[np.argwhere(~np.isfinite(values))[0, 0]]
            raise OlsgeoError(f"{name} is missing or infinite in row {row}.")
    return left.to_numpy(), right.to_numpy()
