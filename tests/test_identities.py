"""The book's identities, on seeded random problems."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx

import olsgeo as og


@pytest.fixture(params=range(12))
def problem(request):
    rng = np.random.default_rng(request.param)
    n, p = rng.integers(10, 40), rng.integers(2, 7)
    X = rng.normal(rng.normal(size=p), 1, (n, p))
    X[:, 0] = 1
    return X, X @ rng.normal(size=p) + rng.normal(size=n), rng


def test_residuals_are_orthogonal_to_every_column(problem):
    X, y, _ = problem
    fit = og.lm_fit(X, y)
    assert_allclose(X.T @ fit.residuals, 0, atol=1e-13)
    assert og.angle(fit.fitted, fit.residuals) == approx(90)


def test_the_hat_matrix_is_the_projection(problem):
    X, y, _ = problem
    H = og.hat_matrix(X)
    assert_allclose(H @ H, H, atol=1e-14)
    assert_allclose(H.T, H, atol=0)
    assert_allclose(H @ y, og.project(y, X), atol=1e-13)
    assert_allclose(H.diagonal(), og.hatvalues(og.lm_fit(X, y)))
    assert_allclose(og.hat_matrix(np.hstack([X, X[:, :2] * 3])), H, atol=1e-14)
    assert H.trace() == approx(X.shape[1])


def test_pythagoras(problem):
    X, y, _ = problem
    fit = og.lm_fit(X, y)
    assert y @ y == approx(fit.effects @ fit.effects + fit.rss, rel=1e-13)
    assert fit.tss == approx(len(y) * y.var(), rel=1e-13)
    assert og.anova(fit).sum_sq.sum() == approx(fit.tss, rel=1e-13)
    theta = og.angle(y - y.mean(), fit.fitted - y.mean())
    assert fit.r_squared == approx(np.cos(np.radians(theta)) ** 2)


def test_frisch_waugh_lovell(problem):
    X, y, _ = problem
    x, others = X[:, -1], X[:, :-1]
    x_perp, y_perp = x - og.project(x, others), y - og.project(y, others)
    fit, partial = og.lm_fit(X, y), og.lm_fit(x_perp, y_perp)
    assert partial.coef.iloc[0] == approx(fit.coef.iloc[-1], rel=1e-12)
    assert_allclose(partial.residuals, fit.residuals, atol=1e-13)
    assert og.vif(fit).iloc[-1] == approx(len(x) * x.var() / (x_perp @ x_perp))
    t = og.summary(fit).coefficients.t.iloc[-1]
    assert og.anova(og.lm_fit(others, y), fit).f.iloc[0] == approx(t**2)


def test_units_and_row_order_do_not_matter(problem):
    X, y, rng = problem
    units, unit = 10 ** rng.uniform(-90, 90, X.shape[1]), 10 ** rng.uniform(-170, 170)
    order = rng.permutation(len(y))
    fit, other = og.lm_fit(X, y), og.lm_fit(X[order] * units, y[order] * unit)
    assert_allclose(other.coef * units / unit, fit.coef, rtol=1e-11)
    assert_allclose(og.summary(other).coefficients.t, og.summary(fit).coefficients.t, rtol=1e-11)
    assert_allclose(og.rstudent(other), og.rstudent(fit)[order], atol=1e-12)
    assert_allclose(og.vif(other), og.vif(fit), rtol=1e-12)
    assert other.r_squared == approx(fit.r_squared, rel=1e-13)


def test_diagnostics_are_what_deleting_the_row_gives(problem):
    X, y, _ = problem
    fit, without = og.lm_fit(X, y), og.lm_fit(X[1:], y[1:])
    shift = X @ (fit.coef - without.coef)
    assert og.cooks_distance(fit)[0] == approx(shift @ shift / fit.rank / fit.sigma**2)
    error = without.sigma * np.sqrt(1 - og.hatvalues(fit)[0])
    assert og.rstudent(fit)[0] == approx(fit.residuals[0] / error)
