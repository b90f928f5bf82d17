import unicodedata
from datetime import date
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import olsgeo as og

Y = [3, 5, 4, 9, 8, 12]


@pytest.mark.parametrize(
    ("term", "values", "levels"),
    [
        ("C(g)", ["b", "B", "a", "a", "A", "b"], ["a", "A", "b", "B"]),
        ("g", ["a ", "a", " b", "b", "", " "], ["a", "b"]),
        ("g", ["남", unicodedata.normalize("NFD", "남"), "여"] * 2, ["남", "여"]),
        ("g", ["A+", "A", "A-"] * 2, ["A", "A+", "A-"]),
        ("g", ["30대", "20대"] * 3, ["20대", "30대"]),
        ("g", [True, False, None] * 2, ["FALSE", "TRUE"]),
        ("g", pd.array([True, False, None] * 2), ["FALSE", "TRUE"]),
        ("g", pd.Categorical(list("bbaazz"), list("qzba"), ordered=True), ["z", "b", "a"]),
        ("g", pd.Categorical([10, 2] * 3), ["2", "10"]),
        ("C(g)", [10, 2, np.nan] * 2, ["2", "10"]),
        ("C(g)", [0.3, 0.1 + 0.2, 1] * 2, ["0.3", "1"]),
        ("C(g)", np.float32([0.2, 0.1] * 3), ["0.1", "0.2"]),
        ("C(g)", pd.to_datetime(["2021-01-01", "2020-06-30"] * 3), ["2020-06-30", "2021-01-01"]),
    ],
)
def test_levels(term, values, levels):
    fit = og.lm(f"y ~ 0 + {term}", {"y": Y, "g": values})
    assert list(fit.coef.index) == [term + level for level in levels]
    predicted = og.predict(fit, {"g": values}).dropna()
    assert predicted.tolist() == pytest.approx(fit.fitted.tolist())


@pytest.mark.parametrize("kind", [Decimal, Fraction, np.uint8, np.float16])
def test_every_kind_of_real_number(kind):
    fit = og.lm("y ~ x", {"y": Y, "x": [kind(v) for v in range(1, 7)]})
    assert fit.coef.tolist() == [14 / 15, 59 / 35]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (pd.date_range("2020", periods=6), "dates or times"),
        (pd.to_timedelta(Y, "D"), "dates or times"),
        ([date(2020, 1, day) for day in Y], "dates or times"),
        (np.array(Y) * 1j, "complex"),
        (["male", "Male", "female"] * 2, r"both `male` and `Male`.*C\(x\)"),
        (["US", "U.S.", "UK"] * 2, "both `U.S.` and `US`"),
        (["서울 시", "서울시", "부산"] * 2, "both `서울 시` and `서울시`"),
        (["A", "Ａ", "B"] * 2, "both `A` and `Ａ`"),
        ([[1]] * 6, "one value a row"),
        ([None] * 6, "No row is complete: values are missing in `x`"),
    ],
)
def test_refusals(values, message):
    with pytest.raises(og.OlsgeoError, match=message):
        og.lm("y ~ x", {"y": Y, "x": values})


def test_an_integer_too_large_for_a_float_is_named():
    with pytest.raises(og.OlsgeoError, match="`x` holds a number beyond"):
        og.lm(
            "y ~ x", pd.DataFrame({"y": [1, 2, 3], "x": pd.Series([1, 2, 10**400], dtype=object)})
        )
