"""One column of a user's data, read as numbers or as categories, or refused with the reason."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from olsgeo.errors import OlsgeoError, listing
from olsgeo.exact import Array

MAX_COLUMNS = 2_000

_NUMERIC = {"floating", "integer", "mixed-integer-float", "decimal", "boolean"}
_MIXED = {"mixed", "mixed-integer"}
_TEMPORAL = {"datetime64", "datetime", "date", "time", "timedelta64", "timedelta", "period"}
_NUMBER = re.compile(r"[-+−(<>'$€£¥₩￦\\\s]*[.,]?\d[\d\s.,'’]*(e[-+]?\d+)?[-)%$€£원\s]*", re.I)
_MEASUREMENT = re.compile(r"\W*\d")
_CONVERT = (
    "Convert it with pd.to_numeric, or read the file with the thousands=, decimal= or "
    "na_values= option of pd.read_csv."
)


def clean(text: object) -> str:
    """Text in one form, so that names and levels that look the same are the same."""
    return unicodedata.normalize("NFC", str(text)).strip()


def numbers(column: pd.Series[Any], name: str) -> Array:
    """The column in float64, with NaN where a value is missing."""
    kind = _kind(column)
    if kind in _NUMERIC:
        try:
            return column.to_numpy(np.float64, na_value=np.nan)
        except OverflowError:
            raise OlsgeoError(f"`{name}` holds a number beyond float64's range.") from None
    if column.isna().all():
        return np.full(len(column), np.nan)
    if kind in _TEMPORAL:
        raise OlsgeoError(
            f"`{name}` holds dates or times, which have no one unit. Make numbers of them first, "
            "as in (dates - dates.min()) / pd.Timedelta(days=1)."
        )
    what = "text" if kind == "string" else f"{kind} values"
    raise OlsgeoError(
        f"`{name}` must hold real numbers, but it holds {what} such as {_examples(column)}. "
        + _CONVERT
    )


def categories(column: pd.Series[Any], name: str) -> pd.Categorical:
    """The column as a factor, with its levels named and ordered as in R."""
    codes, values = _distinct(column, name)
    return _factor(codes, values, name)


def numbers_or_categories(column: pd.Series[Any], name: str) -> Array | pd.Categorical:
    """The column as whatever its values say that it is."""
    kind = _kind(column)
    if kind in ("categorical", "boolean"):
        return categories(column, name)
    if kind != "string" and kind not in _MIXED:
        return numbers(column, name)
    codes, values = _distinct(column, name)
    # A few values such as 1st and 2nd are categories; many, such as 12 kg, are measurements.
    few = len(values) <= min(20, len(column) / 2)
    pattern = _NUMBER.fullmatch if few else _MEASUREMENT.match
    sample = [label for value in values[:: 1 + len(values) // 1000] if (label := clean(value))]
    if 2 * sum(bool(pattern(label)) for label in sample) >= len(sample) > 0:
        raise OlsgeoError(
            f"`{name}` holds numbers or dates stored as text, such as {_examples(column)}. "
            f"{_CONVERT} If categories are meant, write C({quoted(name)})."
        )
    if len(values) == len(column) > 10:
        raise OlsgeoError(
            f"`{name}` is different in each of the {len(column):,} rows, as an ID is, so it would "
            "take one coefficient for each. Leave it out of the formula."
        )
    factor = _factor(codes, values, name)
    _refuse_lookalikes(list(factor.categories), name)
    return factor


def refuse_infinity(values: Array, name: str, rows: pd.Index[Any]) -> None:
    """Infinity is not a missing value, and no fit can use it."""
    infinite = np.isinf(values)
    if infinite.any():
        raise OlsgeoError(f"`{name}` is infinite in row {rows[int(infinite.argmax())]}.")


def quoted(name: str) -> str:
    """A column's name as a formula must spell it."""
    return name if re.fullmatch(r"[^\W\d][\w.]*", name) else f"`{name}`"


def _kind(column: pd.Series[Any]) -> str:
    kind = infer_dtype(column)
    if kind in _MIXED and all(isinstance(value, Real | Decimal) for value in column.dropna()):
        return "floating"
    return kind


def _distinct(column: pd.Series[Any], name: str) -> tuple[Any, pd.Index[Any]]:
    try:
        return pd.factorize(column)
    except TypeError:
        raise OlsgeoError(f"`{name}` must hold one value a row, not {_examples(column)}.") from None


def _factor(codes: Any, values: pd.Index[Any], name: str) -> pd.Categorical:
    if len(values) > MAX_COLUMNS:
        raise OlsgeoError(
            f"`{name}` has {len(values):,} categories, and a formula may make at most "
            f"{MAX_COLUMNS:,} columns. If it is an ID, leave it out."
        )
    if values.dtype == np.float32:  # Its 0.1 is not float64's, and should still be called 0.1.
        values = pd.Index(values.to_numpy().astype(str).astype(float))
    labels = [_label(value) for value in values]
    if infer_dtype(values) in ("string", *_MIXED):
        ordered = sorted(labels, key=lambda label: (label.casefold(), label.swapcase()))
    else:
        ordered = [labels[i] for i in values.argsort()]
    levels = {label: j for j, label in enumerate(filter(None, dict.fromkeys(ordered)))}
    recode = np.array([levels.get(label, -1) for label in [*labels, ""]], np.int16)  # Blank is NA.
    names: pd.Index[Any] = pd.Index(list(levels))
    return pd.Categorical.from_codes(recode[codes], names)


def _refuse_lookalikes(levels: list[Any], name: str) -> None:
    """Male and male are probably one category, but AA and Aa may be two."""
    seen: dict[str, str] = {}
    for level in levels:
        outline = re.sub(r"[\s_]|\.(?!\d)", "", unicodedata.normalize("NFKC", level).casefold())
        if seen.setdefault(outline, level) != level:
            raise OlsgeoError(
                f"`{name}` has both `{seen[outline]}` and `{level}`. Spell them alike or, if they "
                f"are different categories, write C({quoted(name)})."
            )


def _label(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(value).upper()
    if isinstance(value, float | np.floating):
        # A missing value turns whole numbers into floats, which must not rename the levels.
        # Fifteen digits make one level of 0.3 and 0.1 + 0.2.
        whole = float(value).is_integer() and abs(float(value)) < 2**53
        return str(int(value)) if whole else f"{value:.15g}"
    return clean(value).removesuffix(" 00:00:00")


def _examples(column: pd.Series[Any]) -> str:
    """A few values, led by those that are not plain numbers."""
    text = column.dropna().astype(str).drop_duplicates()
    odd = text[pd.to_numeric(text, errors="coerce").isna()]
    return listing((odd if len(odd) else text).iloc[:3])
