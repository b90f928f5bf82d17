import unicodedata

import numpy as np
import pandas as pd
import pytest

import olsgeo as og

PENGUINS = og.datasets.penguins()


def residualised(columns, others):
    return columns - others @ np.linalg.lstsq(others, columns)[0]


@pytest.mark.parametrize("seed", range(20))
def test_every_inner_product_is_that_of_the_residualised_vectors(seed):
    rng = np.random.default_rng(seed)
    k = rng.integers(2, 7)
    names = [f"v{j}" for j in range(k)]
    X = pd.DataFrame(rng.normal(size=(k + rng.integers(1, 30), k)), columns=names)
    fit = og.lm_fit(X, pd.Series(rng.normal(size=len(X)), name="y"))
    pair = rng.permutation(names)[:2].tolist()

    found = og.coordinates(fit, *pair)
    full = np.column_stack([X[pair], fit.y, fit.fitted, fit.residuals])
    full = residualised(full, X.drop(columns=pair).to_numpy())
    assert list(found) == [*pair, "y", "fitted", "residuals"]
    np.testing.assert_allclose(found.T @ found, full.T @ full, atol=1e-10)
    np.testing.assert_allclose(np.linalg.lstsq(found[pair], found["y"])[0], fit.coef[pair])
    assert (np.diag(found) > 0).all()


@pytest.mark.parametrize("names", [(), ("x",), ("(Intercept)", "x")])
def test_one_predictor_is_drawn_with_the_intercept(names):
    found = og.coordinates(og.lm("y ~ x", og.datasets.three_points()), *names)
    assert list(found)[:2] == ["(Intercept)", "x"]
    assert (found**2).sum().tolist() == pytest.approx([3, 11, 20, 14, 6])


def test_one_name_among_many_gives_the_partial_regression():
    fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
    found = og.coordinates(fit, "x2")
    assert (found**2).sum().to_dict() == pytest.approx(
        {"x2": 4, "y": 28, "fitted": 16, "residuals": 12}
    )


def test_a_factor_is_its_part_of_the_fitted_values():
    fit = og.lm("bill_depth_mm ~ bill_length_mm + species", PENGUINS)
    found = og.coordinates(fit)
    dummies = list(fit.terms["species"])
    assert np.linalg.norm(found["species"]) ** 2 == pytest.approx(
        len(fit.y) * np.var(fit.X[dummies] @ fit.coef[dummies])
    )
    slopes = np.linalg.lstsq(found.iloc[:, :2], found["bill_depth_mm"])[0]
    assert slopes == pytest.approx([fit.coef["bill_length_mm"], 1])
    assert (found["fitted"] ** 2).sum() == pytest.approx(fit.reg_ss)


def test_an_aliased_column_is_left_out_and_cannot_be_named():
    data = og.datasets.two_predictors().assign(twice=lambda data: 2 * data["x1"])
    with pytest.warns(og.OlsgeoWarning):
        fit = og.lm("y ~ x1 + twice + x2", data)
    pd.testing.assert_frame_equal(og.coordinates(fit), og.coordinates(og.lm("y ~ x1 + x2", data)))
    with pytest.raises(og.OlsgeoError, match="`twice` is aliased"):
        og.coordinates(fit, "x1", "twice")


def test_two_rows_still_give_three_coordinates():
    with pytest.warns(og.OlsgeoWarning):
        found = og.coordinates(og.lm("y ~ x", {"x": [0, 1], "y": [3, 4]}))
    assert found.shape == (3, 5)
    assert (found**2).sum().tolist() == pytest.approx([2, 1, 25, 25, 0])


def test_a_large_offset_does_not_spoil_the_centred_vectors():
    data = og.datasets.two_predictors()
    moved = og.coordinates(og.lm("y ~ x1 + x2", data + np.array([1.7e9, 0, 1e9])))
    np.testing.assert_allclose(moved, og.coordinates(og.lm("y ~ x1 + x2", data)), atol=1e-5)


def test_variables_called_fitted_and_residuals_keep_their_own_columns():
    data = og.datasets.three_points().set_axis(["fitted", "residuals"], axis=1)
    found = og.coordinates(og.lm("residuals ~ fitted", data))
    assert list(found) == ["(Intercept)", "`fitted`", "`residuals`", "fitted", "residuals"]


def test_names_match_however_they_were_typed():
    data = og.datasets.two_predictors().rename(columns={"x1": "면적"})
    fit = og.lm("y ~ 면적 + I(x2^2)", data)
    found = og.coordinates(fit, unicodedata.normalize("NFD", "`면적`"), "I(x2 ^ 2)")
    pd.testing.assert_frame_equal(found, og.coordinates(fit))


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (("specis",), "Did you mean `species`"),
        (("sex", "sex"), "Both names include `sexmale`"),
        (("species", "speciesGentoo"), "Both names include `speciesGentoo`"),
        (("species", "sex", "year"), "one or two"),
        ((["species", "sex"],), "its own string"),
    ],
)
def test_bad_names_are_explained(names, message):
    with pytest.raises(og.OlsgeoError, match=message):
        og.coordinates(og.lm("body_mass_g ~ species + sex + year", PENGUINS), *names)


def test_only_a_fit_has_coordinates():
    with pytest.raises(og.OlsgeoError, match="not a DataFrame"):
        og.coordinates(PENGUINS)
