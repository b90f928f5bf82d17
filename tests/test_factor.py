import numpy as np
import pytest

from olsgeo.factor import factor


@pytest.mark.parametrize("n", [30, 100_000])
@pytest.mark.parametrize("seed", range(4))
def test_the_later_of_dependent_columns_are_set_aside_in_any_units(n, seed):
    rng = np.random.default_rng(seed)
    a, b, c = rng.normal(size=(3, n))
    t = 1.7e9 + rng.integers(0, 600, n)
    X = np.column_stack([a**0, 0 * a, a, t, b, 0.1 * a - 3 * b, t - 1.7e9, c, c, 7 * a**0])
    units = 10 ** rng.uniform(-100, 100, 10) if seed else 1
    qr = factor(np.asfortranarray(X * units))
    assert (qr.kept, qr.aliased) == ([0, 2, 3, 4, 7], [1, 5, 6, 8, 9])


@pytest.mark.parametrize("shape", [(5, 3), (3, 3), (3, 7), (20_000, 6), (600, 200)])
def test_q_is_orthonormal_and_r_rebuilds_x(shape):
    X = np.asfortranarray(np.random.default_rng(0).normal(3, 1, shape))
    X[:, 0] = 1
    qr = factor(X)
    Q = qr.basis(X)
    assert np.abs(Q.T @ Q - np.eye(min(shape))).max() < qr.error < 1e-11
    np.testing.assert_allclose(Q @ qr.R, X[:, qr.kept], atol=1e-11)
    assert (np.tril(qr.R, -1) == 0).all() and (qr.R.diagonal() > 0).all()
