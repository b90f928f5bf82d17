import numpy as np
import pandas as pd
import pytest

import olsgeo as og

N = 30_000
ROW = np.arange(N)
TALL = {"y": ROW % 7, "id": [f"u{i}" for i in ROW], "k": ROW, "a": ROW % 300, "b": ROW % 299}


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ id", "`id` is different in each of the 30,000 rows"),
        ("y ~ factor(k)", "30,000 categories"),
        ("y ~ C(a) * C(b)", "89,700 columns"),
        ("y ~ poly(k, 99999999, raw = TRUE)", "100,000,000 columns"),
        ("y ~ poly(k, 99, raw = TRUE)", "overflows"),
        ("y ~ I(1e200 * k):I(1e200 * a)", "overflows"),
    ],
)
def test_too_large_a_design_is_refused(formula, message):
    with pytest.raises(og.OlsgeoError, match=message):
        og.lm(formula, TALL)


@pytest.mark.parametrize("terms", [".^5", "*".join(f"x{j}" for j in range(1, 60))])
def test_too_many_terms_are_refused_before_they_are_listed(terms):
    with pytest.raises(og.OlsgeoError, match="more than 2,000 columns"):
        og.lm(f"x0 ~ {terms}", pd.DataFrame(np.eye(60)).add_prefix("x"))


def test_a_level_and_a_column_never_share_a_name():
    data = {"y": [3, 5, 4, 9, 8], "g": list("aabbb"), "gb": [1, 2, 3, 5, 4]}
    assert list(og.lm("y ~ g + gb", data).coef.index) == ["(Intercept)", "g[b]", "gb"]


def test_a_level_whose_rows_are_all_dropped_gets_no_column():
    fit = og.lm("y ~ g", {"y": [None, 5, 4, 9, 8], "g": list("abbcc")})
    assert fit.coef.to_dict() == {"(Intercept)": 4.5, "gc": 4}


@pytest.mark.parametrize(("offset", "unit"), [(1.7e12, 1), (0, 1e100), (0, 1e-100)])
def test_poly_does_not_depend_on_origin_or_unit(offset, unit):
    x, y = np.array([1, 2, 4, 7, 8, 9, 13]), [3, 5, 4, 9, 8, 12, 1]
    fit, moved = (og.lm("y ~ poly(x, 4)", {"y": y, "x": v}) for v in (x, x * unit + offset))
    np.testing.assert_allclose(moved.coef, fit.coef, rtol=1e-12)
