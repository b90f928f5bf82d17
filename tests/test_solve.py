"""The solver against exact rational arithmetic."""

import numpy as np
import pytest

import olsgeo as og
from tests.oracle import digits, exact_fit


def hard_problems():
    rng = np.random.default_rng(2)
    x, t = np.arange(21.0), 1.7e9 + rng.uniform(0, 600, 21)
    powers, noise = np.vander(x, 6, increasing=True), rng.normal(size=21)
    longley = og.datasets.longley().to_numpy()
    huge_residuals = 1e7 * exact_fit(powers, noise).residuals
    yield "quintic", powers, powers.sum(axis=1) + huge_residuals
    yield "degree 10", np.vander(rng.uniform(-9, -3, 21), 11, increasing=True), noise
    yield "cubic in years", np.vander(2000 + x, 4, increasing=True), noise
    yield "Hilbert", 1 / (x[:, None] + np.arange(1, 10)), noise
    yield "timestamps", np.column_stack([x**0, t, noise]), t + rng.normal(size=21)
    yield "Longley", np.column_stack([np.ones(16), longley[:, :-1]]), longley[:, -1]
    yield "tiny intercept", powers[:, :2], 1e-9 + 1e3 * x + 1e-7 * noise
    yield "correlated", rng.normal(size=(21, 4)) + 1e3 * noise[:, None], x
    yield "one huge row", np.vstack([1e9 * np.arange(1, 4), rng.normal(size=(20, 3))]), noise
    yield "easy", rng.normal(size=(21, 4)), noise


@pytest.mark.parametrize("copies", [1, 3_000])
@pytest.mark.parametrize(
    ("name", "X", "y"), list(hard_problems()), ids=lambda v: v if isinstance(v, str) else ""
)
def test_every_digit_of_the_coefficients(name, X, y, copies):
    right, fit = exact_fit(X, y), og.lm_fit(np.tile(X, (copies, 1)), np.tile(y, copies))
    assert digits(fit.coef, right.coef) >= 14.5
    error = np.abs(fit.residuals.to_numpy()[: len(y)] - right.residuals).max()
    assert error <= 1e-14 * np.abs(right.residuals).max()


@pytest.mark.parametrize("copies", [1, 3_000])
@pytest.mark.parametrize("shared", [0, 5, 1e2, 1e4, 1e7])
def test_standard_errors_lose_no_more_than_the_conditioning_costs(shared, copies):
    """The cases reach each route to R, none of which may square the condition number."""
    rng = np.random.default_rng(3)
    X = 1e6 + rng.normal(size=(20, 4)) + shared * rng.normal(size=(20, 1))
    X[:, 0], y = 1, rng.normal(size=20)
    right, fit = exact_fit(X, y), og.lm_fit(np.tile(X, (copies, 1)), np.tile(y, copies))
    wanted = 12.5 - np.log10(1 + shared)
    assert digits(fit.std_error * np.sqrt(fit.df_residual / 16), right.std_error) > wanted
    assert digits(og.hatvalues(fit)[:20] * copies, right.leverages) > wanted


@pytest.mark.parametrize("seed", range(40))
def test_random_ill_conditioned_problems(seed):
    rng = np.random.default_rng(seed)
    n, p = rng.integers(8, 20), rng.integers(2, 7)
    U, _, V = np.linalg.svd(rng.normal(size=(n, p)), full_matrices=False)
    X = U * np.logspace(0, -rng.uniform(0, 12), p) @ V * 10 ** rng.uniform(-20, 20, p)
    y = X @ (rng.normal(size=p) / np.abs(X).max(axis=0))
    y += 10 ** rng.uniform(-10, 3) * rng.normal(size=n)
    assert digits(og.lm_fit(X, y).coef, exact_fit(X, y).coef) >= 14.5


def test_whole_numbers_come_out_whole():
    fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
    assert fit.coef.tolist() == [-1, -1, 2]
    assert fit.fitted.tolist() == [0, 3, 5, 5, 7, 4]
    assert (fit.tss, fit.reg_ss, fit.rss, fit.sigma) == (40, 28, 12, 2)


def test_zeros_come_out_as_zeros():
    fit = og.lm("y ~ x", {"x": [1, 2, 3, 4, 5], "y": [4, 2, 3, 2, 4]})
    assert fit.coef.tolist() == [3, 0]
    assert fit.residuals.tolist() == [1, -1, 0, -1, 1]
    assert (fit.r_squared, og.summary(fit).f, og.anova(fit).f["x"]) == (0, 0, 0)


def test_small_but_real_residuals_are_not_taken_for_a_perfect_fit():
    rng = np.random.default_rng(4)
    sent = 1.7e9 + np.arange(50.0)
    fit = og.lm("received ~ sent", {"sent": sent, "received": sent + 5e-6 * rng.normal(size=50)})
    assert fit.sigma == pytest.approx(5e-6, rel=0.3)


@pytest.mark.parametrize(("x", "y"), [(1e300, 1), (1e-300, 1), (1e-200, 1e200), (1e200, 1e-200)])
def test_sizes_beyond_float64_are_refused(x, y):
    with pytest.raises(og.OlsgeoError, match="Rescale"):
        og.lm_fit(np.array([1, 2, 3]) * x, np.array([1, 3, 2]) * y)


@pytest.mark.parametrize(("n", "p"), [(40_000, 4), (2_000, 30), (400, 130)])
@pytest.mark.parametrize("shared", [1, 10**3, 10**6, 10**9])
def test_large_problems_with_a_planted_solution(n, p, shared):
    """Each row comes twice, with opposite errors, so the whole numbers b solve it exactly."""
    rng = np.random.default_rng(p)
    X = rng.integers(-99, 99, (n, p)) + shared * rng.integers(-99, 99, (n, 1))
    b, e = rng.integers(-9, 9, p), rng.integers(-(10**6), 10**6, n)
    fit = og.lm_fit(np.vstack([X, X]), np.concatenate([X @ b + e, X @ b - e]))
    assert digits(fit.coef, b) >= 14.5
