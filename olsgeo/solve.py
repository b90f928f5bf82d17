"""The least-squares solution, refined until its last digit is right."""

import math

import numpy as np

from olsgeo import exact
from olsgeo.errors import OlsgeoError
from olsgeo.exact import EPS, Array
from olsgeo.factor import Factor, length

_MOST_STEPS = 20


def solve(qr: Factor, y: Array) -> tuple[Array, Array]:
    """The coefficients, with 0 for an aliased column, and the residuals.

    At the solution Xᵀe = 0. Each step computes Xᵀe with extra digits and regresses it away. One
    step is usually enough; more follow, with more digits each, while the error bound asks for them.
    """
    X = qr.X
    unit = exact.power_of_two(length(y))
    y = y / unit
    spreads = length(qr.inverse.T)  # An error in the fitted values moves b by at most this much.
    condition = float(length(spreads * qr.lengths))
    shrinkage = exact.shrinkage(X)
    deepest = math.ceil(math.log(EPS, shrinkage))
    b = qr.coefficients(y @ X), np.zeros(X.shape[1])
    for count in range(1, _MOST_STEPS):
        depth = min(count, deepest)
        (e, e_low), Xte = exact.residuals(X, qr.lengths, y, b, depth)
        step = qr.coefficients(Xte)
        b = exact.two_sum(b[0], b[1] + step)
        shares, distance = np.abs(b[0]) * qr.lengths, math.sqrt(e @ e)
        # Two errors remain in the fitted values: from rounding in Xᵀe, and from that in R.
        noise = EPS * max(shrinkage**depth, EPS) * (1 + length(shares) + condition * distance)
        left = (qr.error + EPS * condition) * length(Xte @ qr.inverse)
        error = noise + left
        if (error * spreads <= 16 * EPS * np.abs(b[0])).all() or (
            depth == deepest and left < noise
        ):
            break
    e_low -= X @ step
    e += e_low
    # What is smaller than its own error is zero, and should not print as 1e-33.
    coefficients = np.where(np.abs(b[0]) > 4 * error * spreads, b[0], 0)
    e[np.abs(e, out=e_low) <= min(4 * error, EPS * distance)] = 0
    if len(qr.kept) == len(y) or _is_rounding(math.sqrt(e @ e), y, shares):
        e[:] = 0
    e *= unit
    with np.errstate(over="raise", under="raise"):
        try:
            return coefficients * unit, e
        except FloatingPointError:
            raise OlsgeoError(
                "A coefficient is beyond float64's range. Rescale the data."
            ) from None


def _is_rounding(distance: float, y: Array, shares: Array) -> bool:
    """Whether the rounding of the data, to float64 or to 15 digits, explains the residuals."""
    terms = shares.sum()
    if distance > 200 * EPS * (1 + terms):  # The usual case, which needs no pass over y.
        return False
    return bool(distance <= EPS * (length(y) + terms + 64 * length(y - y.mean())))
