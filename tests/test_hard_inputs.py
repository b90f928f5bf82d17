"""Inputs that regression software is known to get wrong. The expected values are R's."""

import unicodedata

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import olsgeo as og
from olsgeo.formatting import width

pytestmark = pytest.mark.filterwarnings("error")
Y, X, nan = np.array([3, 5, 4, 9, 8, 12]), np.arange(1, 7), np.nan
LINE = [0.9333333, 1.6857143]
START = 1_700_000_000 + 60 * np.arange(6)


def lm(formula, **columns):
    return og.lm(formula, {"y": Y, "x": X} | columns)


def close(values):
    return approx(values, rel=1e-6, abs=0, nan_ok=True)


def test_dependent_columns():
    a = np.array([1, 1, 1, 0, 0, 0])
    with pytest.warns(og.OlsgeoWarning, match=r"`b` is a .* of `\(Intercept\)`, `a`, so") as caught:
        fit = lm("y ~ a + b", a=a, b=1 - a)
    assert caught[0].filename == __file__
    assert fit.coef.tolist() == close([9.666667, -5.666667, nan])
    assert (fit.df_residual, fit.rank, fit.aliased) == (4, 2, ("b",))
    assert fit.vcov.isna().sum().tolist() == [1, 1, 3]


@pytest.mark.parametrize(
    ("dose", "name"), [(5, "dose"), (0.1, "dose"), ("low", "doselow"), (True, "doseTRUE")]
)
def test_constant_column(dose, name):
    with pytest.warns(og.OlsgeoWarning, match=rf"`{name}` is a .* of `\(Intercept\)`, so"):
        fit = lm("y ~ x + dose", dose=dose)
    assert fit.coef.tolist() == close([*LINE, nan])
    assert fit.rss == close(9.104762)


def test_no_intercept():
    fit = lm("y ~ 0 + x", y=[20, 22, 19, 23, 21, 24])
    assert [*fit.coef, fit.r_squared] == close([5.076923, 0.8403936])
    assert "R-squared (uncentred): 0.8404" in str(og.summary(fit))


@pytest.mark.parametrize(
    "formula",
    [
        "y ~ g",
        "y ~ 0 + g",
        "y ~ 0 + share + I(1 - share)",
        "y ~ 0 + share + five",
        "y ~ 0 + I(share + 1e6) + share",
    ],
)
def test_intercept_in_disguise(formula):
    fit = lm(formula, g=list("aaabbb"), share=np.repeat([0.25, 0.75], 3), five=5)
    assert [fit.r_squared, og.summary(fit).f] == close([0.8186969, 18.0625])
    assert "uncentred" not in str(og.summary(fit))


def test_a_nearly_constant_column_is_no_intercept():
    assert not lm("y ~ 0 + x", x=START).has_intercept


@pytest.mark.parametrize("offset", [0, 1.7e12])
def test_large_offset(offset):
    fit = lm("y ~ x", x=START + offset)
    assert [fit.coef["x"], fit.std_error["x"]] == close([0.028095238, 0.006010824])
    assert og.hatvalues(fit).tolist() == approx(og.hatvalues(lm("y ~ x")).tolist(), rel=1e-14)


def test_large_offset_in_the_response():
    assert lm("y + 1e13 ~ x").r_squared == approx(lm("y ~ x").r_squared, rel=1e-14)


def test_dependence_behind_an_offset():
    dur = np.array([3, 1, 4, 1, 5, 9])
    with pytest.warns(og.OlsgeoWarning, match="`dur` is a linear combination of `start`, `end`,"):
        fit = lm("y ~ start + end + dur", start=START, end=START + dur, dur=dur)
    assert (fit.rank, fit.aliased) == (3, ("dur",))
    assert fit.coef["end"] == close(lm("y ~ x + dur", dur=dur).coef["dur"])


@pytest.mark.parametrize("unit", [1, 1e-250, 1e-15, 1e15, 1e250])
def test_very_different_units(unit):
    won = np.array([32, 41, 45, 52, 58, 67, 73, 88]) * 1e6
    rate = [3.5, 1.5, 4.5, 1, 4, 2, 4.5, 1.5]
    fit = og.lm("y ~ .", {"y": [31, 22, 45, 28, 52, 39, 61, 47], "won": won * unit, "rate": rate})
    assert fit.coef.tolist() == close([-9.274331, 5.330585e-7 / unit, 6.938665])


@pytest.mark.parametrize("dtype", ["float32", "int16", "uint16", "Int16", "Float32", object])
def test_narrow_numbers(dtype):
    year = pd.Series(range(2015, 2023)).astype(dtype)
    fit = og.lm("y ~ year + I(year^2)", {"y": [10, 12, 11, 15, 18, 17, 24, 26], "year": year})
    assert [fit.df_residual, og.summary(fit).f] == close([5, 44.0368])


@pytest.mark.parametrize("terms", ["x + I(x^2)", "x + I(x * x)", "x + x:z", "poly(x, 2, raw=TRUE)"])
def test_integer_overflow(terms):
    fit = lm(f"y ~ {terms}", x=X * 10**9, z=X * 10**9)
    assert fit.coef.tolist() == close([2.6, 4.357143e-10, 1.785714e-19])


@pytest.mark.parametrize("square", ["I(x^2)", "I(x**2)", "I(-x^2 * -1)", "I(x^2^1)"])
def test_caret_is_a_power(square):
    fit = lm(f"y ~ x + {square}", y=[2, 5, 11, 16, 27, 37])
    assert fit.coef.tolist() == close([0.9, 0.1535714, 0.9821429])


@pytest.mark.parametrize("square", ["x^2", "x**2", "(x)^2", "x*x", "x:x"])
def test_a_bare_power_is_refused(square):
    with pytest.raises(og.OlsgeoError, match=r"I\(x\^2\)"):
        lm(f"y ~ x + {square}")


@pytest.mark.parametrize(
    ("response", "slope"), [("y^2", 24.48571), ("y - x", 0.6857143), ("1/y", -0.04611111)]
)
def test_arithmetic_in_the_response(response, slope):
    assert lm(f"{response} ~ x").coef["x"] == close(slope)


def test_code_in_a_formula():
    with pytest.raises(og.OlsgeoError, match=r"`__import__\(\)` is not supported"):
        lm("y ~ I(__import__('math').pi * x)")


def test_column_vector_y():
    design = np.column_stack([X**0, X])
    for fit in [
        lm("y ~ x", y=Y[:, None]),
        og.lm_fit(design, Y[:, None]),
        og.lm_fit(design, pd.DataFrame(Y)),
    ]:
        assert fit.coef.tolist() == close(LINE)
        assert fit.residuals.shape == (6,)


@pytest.mark.parametrize(
    ("gap", "dtype"), [(nan, float), (None, object), (pd.NA, "Int64"), (pd.NA, object)]
)
def test_missing_values(gap, dtype):
    y = pd.Series([3, 5, gap, 9, 8, 12], list("abcdef"), dtype)
    for fit in [lm("y ~ x", y=y), og.lm_fit(np.column_stack([X**0, X]), y)]:
        assert [*fit.coef, fit.df_residual] == close([1.581395, 1.616279, 3])
        assert list(fit.residuals.index) == list(og.rstudent(fit).index) == list("abdef")
        assert list(fit.dropped) == ["c"]
        assert "(1 observation deleted due to missingness)" in str(og.summary(fit))


def test_infinity():
    data = pd.DataFrame({"y": Y, "x": [1, 2, np.inf, 4, 5, 6]}, list("abcdef"))
    for formula in ["y ~ x", "x ~ y", "y ~ I(1/x)"]:
        with pytest.raises(og.OlsgeoError, match="`x` is infinite in row c"):
            og.lm(formula, data)
    with pytest.raises(og.OlsgeoError, match="`x` is infinite in row c"):
        og.lm_fit(data[["x"]], data.y)


@pytest.mark.parametrize(
    ("y", "coef", "r_squared", "note"),
    [
        (2 * X + 1, [1, 2], 1, "perfect"),
        (0.1 * X + 0.7, [0.7, 0.1], 1, "perfect"),
        ([float(f"{v:.15g}") for v in X / 3 + 1 / 7], [1 / 7, 1 / 3], 1, "perfect"),
        (5, [5, 0], nan, "constant"),
        (0, [0, 0], nan, "constant"),
        ([0.3, 0.1 + 0.2] * 3, [0.3, 0], nan, "constant"),
    ],
)
def test_perfect_fit(y, coef, r_squared, note):
    fit = lm("y ~ x", y=y)
    summary = og.summary(fit)
    assert [*fit.coef, fit.r_squared, fit.rss] == approx([*coef, r_squared, 0], nan_ok=True)
    tests = [summary.f, summary.p, *summary.coefficients.t, *og.anova(fit).f]
    assert np.isnan([*tests, *og.rstudent(fit), *og.cooks_distance(fit)]).all()
    assert note in str(summary)


def test_as_many_columns_as_rows():
    with pytest.warns(og.OlsgeoWarning, match="no residual degrees of freedom"):
        fit = lm("y ~ x", y=[3, 5], x=[1, 2])
    assert [*fit.coef, fit.df_residual] == [1, 2, 0]
    unknown = [fit.sigma, fit.adj_r_squared, *fit.std_error, *og.confint(fit).lower]
    assert np.isnan([*unknown, *og.anova(fit).p, *og.predict(fit, None, "prediction").upper]).all()
    assert "no residual degrees of freedom" in str(og.summary(fit))


@pytest.mark.parametrize("x", [[0, 0, 0, 0, 0, 1], [1.7e9] * 5 + [1.7e9 + 0.3], list("aaaaab")])
def test_leverage_one(x):
    fit = lm("y ~ x", x=x)
    assert og.hatvalues(fit)[5] == 1
    for values in (og.rstudent(fit), og.cooks_distance(fit)):
        assert values.isna().tolist() == [False] * 5 + [True]


def test_labels_out_of_order():
    design, y = pd.DataFrame({"one": 1, "x": X}, list("abcdef")), pd.Series(Y, list("abcdef"))
    fit = og.lm_fit(design, y[::-1])
    assert fit.coef.tolist() == close(LINE)
    assert og.lm("y ~ x", {"x": design.x, "y": y[::-1]}).coef.tolist() == close(LINE)
    assert og.predict(fit, design[["x", "one"]]).tolist() == close(fit.fitted.tolist())
    assert og.project(y[::-1], design).tolist() == close(fit.fitted.tolist())
    assert og.angle(y, y[::-1]) == 0
    for labels in ("abcdez", "aabcde"):
        with pytest.raises(og.OlsgeoError, match="labels"):
            og.lm_fit(design, y.set_axis(list(labels)))
    with pytest.raises(og.OlsgeoError, match="labels"):
        og.lm("y ~ x + z", {"x": design.x, "y": y[::-1], "z": X**2})


def test_unseen_level():
    g = pd.Categorical(list("aaabbb"), list("abc"))
    with pytest.raises(og.OlsgeoError, match=r"`g` has `c` in the new data.*only `a`, `b`"):
        og.predict(lm("y ~ g", g=g), {"g": ["a", "c"]})


@pytest.mark.parametrize(
    "text",
    [
        ["1,200", "950", "2,300", "1,100", "870", "3,000"],
        ["1", "2", "3"] * 2,
        ["1,5", "2,5"] * 3,
        ["$5", "$7"] * 3,
        ["5%", "7%"] * 3,
        ["1,200원", "950원"] * 3,
        [1, 2.5, "?", 4, 5, 6],
        ["1", "2", ".", "4", "5", "6"],
        [f"{v} kg" for v in X],
        [f"2024-01-0{v}" for v in X],
    ],
)
def test_numbers_stored_as_text(text):
    with pytest.raises(og.OlsgeoError, match=r"`price` holds numbers.*to_numeric.*C\(price\)"):
        lm("y ~ price", price=text)
    with pytest.raises(og.OlsgeoError, match=r"`price` must hold real numbers"):
        lm("price ~ x", price=text)
    assert og.lm("y ~ C(price)", {"y": range(12), "price": text * 2}).rank == len(set(text))


@pytest.mark.parametrize("in_data", ["NFC", "NFD"])
@pytest.mark.parametrize("in_formula", ["NFC", "NFD"])
def test_korean_names(in_data, in_formula):
    data = {unicodedata.normalize(in_data, k): v for k, v in {"가격": Y, "면적(㎡)": X}.items()}
    fit = og.lm(unicodedata.normalize(in_formula, "가격 ~ `면적(㎡)`"), data)
    assert fit.coef["면적(㎡)"] == close(LINE[1])
    lines = str(og.summary(fit)).split("Coefficients:\n")[1].splitlines()[:3]
    assert len({width(line.rstrip(" *")) for line in lines}) == 1


@pytest.mark.parametrize(
    ("name", "html"),
    [
        ("<b>x</b>", "&lt;b&gt;x&lt;/b&gt;"),
        ("a_b", "a_b"),
        ("$x$", "<span>$</span>x<span>$</span>"),
    ],
)
def test_names_in_output(name, html):
    summary = og.summary(lm(f"y ~ `{name}`", **{name: X}))
    assert f"\n{name} " in str(summary)
    assert f"<th>{html}</th>" in summary._repr_html_()
    assert "<b>" not in summary._repr_html_()


@pytest.mark.parametrize("formula", ["y ~ X", "y ~ log(X)", "X ~ y", "y ~ . - X"])
def test_names_not_in_the_data(formula):
    with pytest.raises(og.OlsgeoError, match=r"no column `X`\. Did you mean `x`\?"):
        lm(formula)
