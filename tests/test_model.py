import pickle
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

import olsgeo as og


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("gap", [False, True])
def test_a_fit_shares_no_memory_with_its_caller(order, gap):
    rng = np.random.default_rng(0)
    X, y = np.asarray(rng.normal(size=(9, 2)), order=order), rng.normal(size=9)
    y[0] = np.nan if gap else 0
    data, before = {"y": y, "a": X[:, 0], "b": X[:, 1]}, np.column_stack([X, y])
    fits = [og.lm_fit(X, y), og.lm("y ~ 0 + a + b", data)]
    np.testing.assert_array_equal(np.column_stack([X, y]), before)
    X[:] = y[:] = 0
    reference = og.lm_fit(before[:, :2], before[:, 2])
    for fit in fits:
        for result in (fit.X, fit.y, fit.coef, fit.residuals, fit.R, og.hatvalues(fit)):
            result[:] = 0
        np.testing.assert_allclose(og.rstudent(fit), og.rstudent(reference))
        np.testing.assert_allclose(fit.X @ fit.coef, reference.fitted)


def test_a_fit_survives_pickling():
    data = og.datasets.penguins()
    fit = og.lm("log(body_mass_g) ~ poly(bill_length_mm, 2) + species", data)
    assert og.predict(pickle.loads(pickle.dumps(fit)), data).equals(og.predict(fit, data))


def test_a_fit_prints_as_in_r():
    assert repr(og.lm("y ~ x", og.datasets.three_points())) == (
        "Call:\nlm(formula = y ~ x)\n\nCoefficients:\n"
        "(Intercept)            x\n        1.5          0.5"
    )


def test_more_columns_than_rows():
    X = np.random.default_rng(0).normal(size=(3, 50))
    with pytest.warns(og.OlsgeoWarning) as caught:
        fit = og.lm_fit(X, [1, 2, 3])
    assert "and 31 more" in str(caught[0].message)
    assert (fit.rank, fit.fitted.tolist()) == (3, [1, 2, 3])


def test_a_tall_fit_and_its_statistics_hold_about_one_copy_of_x():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(100_000, 40)), rng.normal(size=100_000)
    og.summary(og.lm_fit(X[:50], y[:50]))  # Imports take memory too.
    tracemalloc.start()
    fit = og.lm_fit(X, y)
    for function in (og.summary, og.anova, og.rstudent, og.cooks_distance, og.vif):
        function(fit)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.4 * X.nbytes


def test_slow_imports_wait_until_they_are_needed():
    code = """if True:
        import sys, olsgeo as og
        print(*sys.modules)
        str(og.summary(og.lm("y ~ x", og.datasets.three_points())))
        print(*sys.modules)"""
    output = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, check=True, text=True
    )
    at_import, after_summary = (set(line.split()) for line in output.stdout.splitlines())
    assert not at_import & {"scipy", "formulaic"}
    assert not after_summary & {"scipy.stats", "matplotlib", "vtkmodules", "sphinx"}
