"""One column of a user's data, read as numbers or as categories, or refused with the reason."""

import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from olsgeo.errors import OlsgeoError, listing
from olsgeo.exact import Array

_NUMERIC = {"floating", "integer", "mixed-integer-float", "decimal", "boolean", "empty"}
_TEMPORAL = {"datetime64", "datetime", "date", "time", "timedelta64", "timedelta", "period"}
_NUMBER = re.compile(r"[-+−(<>'$€£¥₩￦\\\s]*[.,]?\d[\d\s.,'’]*(e[-+]?\d+)?[-)%$€£원\s]*", re.I)
_HAS_UNIT_OR_IS_DATE = re.compile(r"\W*\d")


def clean(text: object) -> str:
    """Text in one form, so that names and levels that look the same are the same."""
    return unicodedata.normalize("NFC", str(text)).strip()


def numbers(column: "pd.Series[Any]", name: str) -> Array:
    """The column in float64, with NaN where a value is missing."""
    kind = infer_dtype(column)
    if kind in _NUMERIC or column.isna().all():
        return column.to_numpy(np.float64, na_value=np.nan)
    if kind in _TEMPORAL:
        raise OlsgeoError(
            f"`{name}` holds dates or times, which have no one unit. Make numbers of them first, "
            "as in (dates - dates.min()) / pd.Timedelta(days=1)."
        )
    raise OlsgeoError(
        f"`{name}` must hold real numbers, but it holds {kind} values such as {_examples(column)}. "
        "If numbers are meant, convert it with pd.to_numeric, or read the file with the "
        "thousands=, decimal= or na_values= option of pd.read_csv."
    )


def categories(column: "pd.Series[Any]") -> pd.Categorical:
    """The column as a factor, with its levels named and ordered as in R."""
    codes, values = pd.factorize(column, sort=infer_dtype(column) != "string")
    labels = [_label(value) for value in values]
    levels = [level for level in dict.fromkeys(labels) if level]  # A blank cell is missing.
    if infer_dtype(column) == "string":
        levels.sort(key=lambda level: (level.casefold(), level.swapcase()))
    recode = np.append(pd.Index(levels).get_indexer(pd.Index(labels)), -1)
    return pd.Categorical.from_codes(recode[codes], pd.Index(levels), validate=False)


def numbers_or_categories(column: "pd.Series[Any]", name: str) -> Array | pd.Categorical:
    """The column as whatever its values say that it is."""
    kind = infer_dtype(column)
    if kind not in {"string", "categorical", "boolean", "mixed", "mixed-integer"}:
        return numbers(column, name)
    factor = categories(column)
    levels = factor.categories
    if kind != "categorical" and len(levels):
        # A few values such as 1st and 2nd are categories; many, such as 12 kg, are measurements.
        few = len(levels) <= min(20, len(column) / 2)
        pattern = _NUMBER.fullmatch if few else _HAS_UNIT_OR_IS_DATE.match
        sample = levels[:: 1 + len(levels) // 1000]
        if 2 * sum(bool(pattern(level)) for level in sample) >= len(sample):
            raise OlsgeoError(
                f"`{name}` holds numbers or dates stored as text, such as {_examples(column)}. "
                "Convert it with pd.to_numeric, or read the file with the thousands=, decimal= or "
                f"na_values= option of pd.read_csv. If categories are meant, write C({name})."
            )
    return factor


def refuse_infinity(values: Array, name: str, rows: "pd.Index[Any]") -> None:
    """Infinity is not a missing value, and no fit can use it."""
    infinite = np.isinf(values)
    if infinite.any():
        raise OlsgeoError(f"`{name}` is infinite in row {rows[infinite.argmax()]}.")


def _label(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(value).upper()
    if isinstance(value, float | np.floating):
        # A missing value turns whole numbers into floats, which must not rename the levels.
        return str(value + 0).removesuffix(".0")
    return clean(value)


def _examples(column: "pd.Series[Any]") -> str:
    """A few values, led by those that are not plain numbers."""
    text = column.dropna().astype(str).drop_duplicates()
    odd = text[pd.to_numeric(text, errors="coerce").isna()]
    return listing((odd if len(odd) else text)[:3])
