import numpy as np
import pytest

from olsgeo import exact
from tests.oracle import rational


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("same_sign", [False, True])
def test_each_slice_adds_the_digits_that_it_promises(depth, same_sign, monkeypatch):
    monkeypatch.setattr(exact, "row_blocks", lambda X: [slice(0, 60), slice(60, None)])
    rng = np.random.default_rng(depth)
    units = 10 ** rng.uniform(-9, 9, 5)
    X, b = rng.normal(9 * same_sign, 1, (100, 5)) * units, rng.normal(9 * same_sign, 1, 5) / units
    y, b_low, lengths = X @ b, b * 1e-17, np.linalg.norm(X, axis=0)
    (e, e_low), Xte = exact.residuals(X, lengths, y, (b, b_low), depth)
    right = rational(y) - rational(X) @ (rational(b) + rational(b_low))
    bound = exact.EPS * max(exact.shrinkage(X) ** depth, exact.EPS) * (lengths @ np.abs(b))
    assert np.linalg.norm((rational(e) + rational(e_low) - right).astype(float)) < bound
    assert (np.abs(Xte - (right @ rational(X)).astype(float)) < 2 * bound * lengths).all()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("unit", [1e-300, 1, 1e300])
def test_length_neither_overflows_nor_underflows(unit):
    assert exact.length(np.array([3, 4.0]) * unit) / unit == pytest.approx(5)
