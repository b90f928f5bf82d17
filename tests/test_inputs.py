import io

import numpy as np
import pandas as pd
import pytest

import olsgeo as og

DATA = og.datasets.two_predictors()
X, Y = np.column_stack([np.ones(6), DATA.x1, DATA.x2]), DATA.y.to_numpy()


def read(text):
    return pd.read_csv(io.StringIO(text))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (read(DATA.to_csv(sep=";")), "separator"),
        (read("Title,,,\n" + DATA.to_csv()), "skiprows"),
        (DATA.set_index("x1"), "reset_index"),
        (pd.concat([DATA, DATA.x1], axis=1), "more than one column called `x1`"),
        (DATA[:0], "no rows"),
        ({"y": Y, "x1": Y[:5]}, "`y` has 6, `x1` has 5"),
        ("data.csv", "DataFrame or a dict"),
    ],
)
def test_a_bad_table_is_refused(data, message):
    with pytest.raises(og.OlsgeoError, match=message):
        og.lm("y ~ x1", data)


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (X.T, Y, "X has 3 rows but y has 6"),
        (Y, X, "y must be one vector"),
        ([[1, 2], [1]], [1, 2], "differ in length"),
        (None, Y, "not NoneType"),
        (X.astype(str), Y, "must hold real numbers"),
        (DATA[["x1", "x1"]], Y, "more than one column called `x1`"),
        (X * [1, np.nan, 1], Y, "missing in `x1`"),
    ],
)
def test_bad_arrays_are_refused(X, y, message):
    with pytest.raises(og.OlsgeoError, match=message):
        og.lm_fit(X, y)


@pytest.mark.parametrize(
    "form",
    [np.asfortranarray, np.ndarray.tolist, pd.DataFrame, np.float32, lambda X: X.astype(object)],
)
def test_every_form_of_a_matrix(form):
    assert og.lm_fit(form(X), Y).coef.to_dict() == {"(Intercept)": -1, "x1": -1, "x2": 2}


def test_a_masked_value_is_missing():
    fit = og.lm_fit(np.ma.masked_equal(X, 3), Y)
    assert fit.coef.equals(og.lm_fit(np.delete(X, 1, axis=0), np.delete(Y, 1)).coef)


def test_repeated_row_labels_and_padded_names():
    fit = og.lm("y ~ x1 + x2", DATA.set_axis([7] * 6).add_prefix(" "))
    assert fit.residuals.tolist() == [1, -2, 1, -2, 1, 1]
    assert list(og.cooks_distance(fit).index) == [7] * 6
