"""Tables, matrices and vectors as users pass them, checked and lined up row by row."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from olsgeo.columns import clean, numbers, refuse_infinity
from olsgeo.errors import OlsgeoError, suggest
from olsgeo.exact import Array, row_blocks

Data = pd.DataFrame | Mapping[str, Any]
INTERCEPT = "(Intercept)"


class Matrix(NamedTuple):
    """Numbers in float64, with whichever labels they came with."""

    values: Array
    rows: pd.Index[Any] | None
    names: list[str] | None


def table(data: Data) -> pd.DataFrame:
    """A DataFrame or a dict of columns, as a DataFrame with clean column names."""
    if isinstance(data, Mapping):
        data = _from_dict(data)
    if not isinstance(data, pd.DataFrame):
        raise OlsgeoError(
            f"The data must be a pandas DataFrame or a dict of columns, not {type(data).__name__}."
        )
    names = [clean(name) for name in data.columns]
    return data if names == list(data.columns) else data.set_axis(names, axis=1)


def column(data: pd.DataFrame, name: str) -> pd.Series[Any]:
    """The one column of this name."""
    if name not in data.columns:
        raise OlsgeoError(f"The data have no column `{name}`.{_advice(name, data)}")
    found = data[name]
    if found.ndim > 1:
        raise OlsgeoError(f"The data have more than one column called `{name}`.")
    return found


def has_names(data: pd.DataFrame) -> bool:
    """Whether the columns have labels other than the 0, 1, 2, … that pandas gives by default."""
    return list(data.columns) != [str(j) for j in range(data.shape[1])]


def matrix(given: Any, name: str, copy: bool = True) -> Matrix:
    """A matrix or a vector. A copy is stored column by column, which is how the solver reads it."""
    if isinstance(given, pd.Series):
        given = given.to_frame(0 if given.name is None else given.name)
    if isinstance(given, pd.DataFrame | Mapping):
        frame = table(given)
        names = list(frame.columns) if has_names(frame) else None
        return Matrix(_from_frame(frame, names, name), frame.index, names)
    try:
        array = given if np.ma.isMaskedArray(given) else np.asarray(given)
    except ValueError:
        raise OlsgeoError(f"The rows of {name} differ in length.") from None
    if array.ndim not in (1, 2):
        raise OlsgeoError(
            f"{name} must be a vector or a matrix, not {type(given).__name__} "
            f"of shape {array.shape}."
        )
    array = array[:, None] if array.ndim == 1 else array
    if np.ma.isMaskedArray(array) or array.dtype.kind not in "biuf":
        return Matrix(_from_frame(pd.DataFrame(array), None, name), None, None)
    if not copy or array.flags.f_contiguous:
        return Matrix(array.astype(np.float64, copy=copy), None, None)
    values = np.empty(array.shape, order="F")
    for rows in row_blocks(values):
        values[rows] = array[rows]
    return Matrix(values, None, None)


def paired(X: Any, y: Any, names: tuple[str, str] = ("X", "y")) -> tuple[Matrix, Matrix]:
    """A matrix and a vector with the same rows, matched by label where both have labels."""
    left, right = matrix(X, names[0]), matrix(y, names[1])
    if right.values.shape[1] != 1:
        raise OlsgeoError(f"{names[1]} must be one vector, but its shape is {right.values.shape}.")
    if len(left.values) != len(right.values):
        raise OlsgeoError(
            f"{names[0]} has {len(left.values)} rows but {names[1]} has {len(right.values)}."
        )
    if left.rows is None or right.rows is None or left.rows.equals(right.rows):
        rows = right.rows if left.rows is None else left.rows
        return left._replace(rows=rows), right._replace(rows=rows)
    if not (left.rows.is_unique and left.rows.isin(right.rows).all()):
        raise OlsgeoError(
            f"The row labels of {names[0]} and {names[1]} do not match one to one. "
            "To pair the rows by position, pass .to_numpy() of either."
        )
    return left, Matrix(right.values[right.rows.get_indexer(left.rows)], left.rows, right.names)


def row_labels(given: Matrix) -> pd.Index[Any]:
    """The labels of the rows, or else their positions."""
    return pd.RangeIndex(len(given.values)) if given.rows is None else given.rows


def missing_rows(given: Matrix, names: list[str]) -> list[int]:
    """The positions of the rows that hold a missing value. Infinity is refused."""
    flat = given.values.ravel("K")
    if np.isfinite(np.vdot(flat, flat)):  # The quickest way to see that every entry is finite.
        return []
    for values, name in zip(given.values.T, names, strict=True):
        refuse_infinity(values, name, row_labels(given))
    return list(np.flatnonzero(np.isnan(given.values).any(axis=1)).tolist())


def _from_dict(data: Mapping[str, Any]) -> pd.DataFrame:
    try:
        columns = {
            name: np.asarray(values)[:, 0] if _is_column_vector(values) else values
            for name, values in data.items()
        }
        labelled = [v.index for v in columns.values() if isinstance(v, pd.Series)]
        plain = any(
            pd.api.types.is_list_like(v) and not isinstance(v, pd.Series) for v in columns.values()
        )
        if plain and not all(rows.equals(labelled[0]) for rows in labelled):
            raise ValueError("some have no row labels, and the labels of the others differ")
        return pd.DataFrame(columns if plain or labelled else [columns])
    except (ValueError, TypeError) as error:
        sizes = ", ".join(f"`{k}` has {len(v)}" for k, v in data.items() if hasattr(v, "__len__"))
        raise OlsgeoError(f"The columns do not make a table: {error}. Rows: {sizes}.") from None


def _is_column_vector(values: object) -> bool:
    return type(values) is np.ndarray and values.shape[1:] == (1,)


def _from_frame(frame: pd.DataFrame, names: list[str] | None, name: str) -> Array:
    values = np.empty(frame.shape, order="F")
    for j, (_, series) in enumerate(frame.items()):
        values[:, j] = numbers(series, names[j] if names else name)
    return values


def _advice(name: str, data: pd.DataFrame) -> str:
    """The nearest name or, where the names show that the file was misread, how."""
    names = list(data.columns)
    if name in data.index.names:
        return " It is in the index: use data.reset_index()."
    if len(names) == 1 and any(sign in names[0] for sign in ",;\t|"):
        return f" Their only column is `{names[0]}`: give pd.read_csv the file's separator, sep=."
    if 2 * sum(other.startswith("Unnamed: ") for other in names) >= len(names) > 0:
        return " Most columns are unnamed: if the file has a title, give pd.read_csv skiprows=."
    for other in names:
        if name in re.findall(r"[\w.]+", other):
            return f" Did you mean `{other}`? A formula needs the backticks around such a name."
    return suggest(name, names)
