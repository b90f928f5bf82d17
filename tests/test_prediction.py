import numpy as np
import pandas as pd
import pytest

import olsgeo as og

DATA = og.datasets.two_predictors()
FIT = og.lm("y ~ x1 + x2", DATA)
ARRAY_FIT = og.lm_fit(FIT.X.to_numpy(), FIT.y)


@pytest.mark.parametrize(
    ("fit", "new"),
    [
        (FIT, {"x2": 4, "x1": 3}),
        (FIT, pd.Series({"x2": 4, "x1": 3, "note": "new"})),
        (ARRAY_FIT, [1, 3, 4]),
        (ARRAY_FIT, pd.DataFrame([[1, 3, 4]])),
        (ARRAY_FIT, {"x2": [4], "x1": [3], "(Intercept)": [1]}),
        (og.lm_fit(pd.DataFrame(FIT.X.to_numpy())[[2, 0, 1]], FIT.y), pd.DataFrame([[1, 3, 4]])),
    ],
)
def test_every_form_of_a_new_row(fit, new):
    assert og.predict(fit, new).tolist() == [4]


def test_a_first_column_other_than_one():
    row = np.array([2, 3, 4])
    band = og.predict(ARRAY_FIT, row, "confidence").iloc[0]
    t = (og.confint(FIT).upper - FIT.coef).iloc[0] / FIT.std_error.iloc[0]
    assert band.upper - band.fit == pytest.approx(t * np.sqrt(row @ FIT.vcov @ row))


def test_a_missing_value_keeps_its_row():
    fit = og.lm("body_mass_g ~ poly(bill_length_mm, 2) + sex", og.datasets.penguins())
    new = pd.DataFrame({"bill_length_mm": [40, None, 40], "sex": [None, "male", "male"]}, [*"abc"])
    assert og.predict(fit, new, "prediction").isna().sum(axis=1).to_dict() == {
        "a": 3,
        "b": 3,
        "c": 0,
    }


@pytest.mark.parametrize("offset", [0, 1.7e9])
def test_a_row_that_breaks_a_dependence_gets_nan(offset):
    data = pd.DataFrame({"y": DATA.y, "start": offset + 60 * DATA.x1, "dur": DATA.x2})
    data["end"] = data.start + data.dur
    with pytest.warns(og.OlsgeoWarning):
        fit = og.lm("y ~ start + end + dur", data)
    data.loc[2, "dur"] += 1
    with pytest.warns(og.OlsgeoWarning, match="`dur` depended.*row `2`"):
        predicted = og.predict(fit, data)
    assert predicted.tolist() == pytest.approx([0, 3, np.nan, 5, 7, 4], abs=1e-5, nan_ok=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((FIT, {"x1": [1]}), "no column `x2`"),
        ((FIT, {"x1": ["1"], "x2": [1]}), "`x1` must hold real numbers"),
        ((ARRAY_FIT, [[3, 4]]), "2 columns, but X has 3"),
        ((ARRAY_FIT, [[1, 3, np.inf]]), "`x2` is infinite in row 0"),
        ((FIT, DATA, "pred"), "confidence"),
        ((FIT, DATA, "prediction", 95), "between 0 and 1"),
        ((DATA, FIT), "result of lm"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(og.OlsgeoError, match=message):
        og.predict(*arguments)
