import numpy as np
import pytest

import olsgeo as og

X = np.arange(1, 7)


def test_rstudent_of_a_gross_outlier_keeps_its_digits():
    y = np.array([3, 5, 4e12, 9, 8, 12])
    fit, rest = og.lm("y ~ x", {"y": y, "x": X}), og.lm("y ~ x", {"y": y[X != 3], "x": X[X != 3]})
    right = fit.residuals[2] / rest.sigma / np.sqrt(1 - og.hatvalues(fit)[2])
    assert og.rstudent(fit)[2] == pytest.approx(right, rel=1e-12)


def test_rstudent_is_nan_where_the_other_rows_fit_perfectly():
    fit = og.lm("y ~ x", {"y": [1, 2, 9, 4, 5, 6], "x": X})
    assert og.rstudent(fit).isna().tolist() == list(X == 3)
    assert og.rstudent(og.lm("y ~ x", og.datasets.three_points())).isna().all()


@pytest.mark.parametrize("n", [*range(20, 30), 50_000])
def test_a_lone_member_of_a_group_has_leverage_exactly_one(n):
    rng = np.random.default_rng(n)
    group = np.append(0, 1 + np.arange(n - 1) % 3)
    fit = og.lm("y ~ x + C(g)", {"y": rng.normal(size=n), "x": rng.normal(50, 1, n), "g": group})
    assert og.hatvalues(fit)[0] == 1
    assert list(np.flatnonzero(og.cooks_distance(fit).isna())) == [0]


def test_vif_is_the_same_whichever_way_the_intercept_is_written():
    penguins = og.datasets.penguins()
    plain, disguised = (og.lm(f"year ~ {one} + species + body_mass_g", penguins) for one in "10")
    assert og.vif(disguised).to_dict() == pytest.approx({"body_mass_g": og.vif(plain).iloc[-1]})


def test_vif_without_an_intercept_uses_the_uncentred_angle():
    data = og.datasets.two_predictors()
    sine = np.sin(np.radians(og.angle(data.x1, data.x2)))
    assert og.vif(og.lm("y ~ 0 + x1 + x2", data)).tolist() == pytest.approx([1 / sine**2] * 2)
