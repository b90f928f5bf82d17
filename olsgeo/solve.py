"""The least-squares solution, refined until its last digit is right."""

import math

import numpy as np

from olsgeo import exact
from olsgeo.errors import OlsgeoError
from olsgeo.exact import EPS, Array, column_lengths, length
from olsgeo.factor import Factor

_MOST_STEPS = 20


def unit_of(size: float) -> float:
    """A power of two in which a length of this size is safe to square: 1, if that will do."""
    return 1.0 if 1e-9 < size < 1e15 or not size else float(exact.power_of_two(size))


def solve(qr: Factor, y: Array) -> tuple[Array, Array]:
    """The coefficients, with 0 for an aliased column, and the residuals.

    At the solution Xᵀe = 0. Each step computes Xᵀe with extra digits and regresses it away. One
    step is usually enough; more follow, with more digits each, while the error bound asks for them.
    """
    X, size = qr.X, length(y)
    if (unit := unit_of(size)) != 1:
        return _rescaled(qr, y, unit)
    spreads = column_lengths(qr.inverse.T)  # How far an error in ŷ can move each coefficient.
    condition = length(spreads * qr.lengths)
    shrinkage = exact.shrinkage(X)
    deepest = math.ceil(math.log(EPS, shrinkage))
    b = qr.coefficients(y @ X), np.zeros(X.shape[1])
    for count in range(1, _MOST_STEPS):
        depth = min(count, deepest)
        (e, e_low), Xte = exact.residuals(X, qr.lengths, y, b, depth)
        step = qr.coefficients(Xte)
        b = exact.two_sum(b[0], b[1] + step)
        shares, distance = np.abs(b[0]) * qr.lengths, length(e)
        # Two errors remain in ŷ: one from the rounding in Xᵀe, and one from that in R.
        noise = EPS * max(shrinkage**depth, EPS) * (size + length(shares) + condition * distance)
        left = (qr.error + EPS * condition) * length(Xte @ qr.inverse)
        errors = (noise + left) * spreads
        if (errors <= 16 * EPS * np.abs(b[0])).all() or (depth == deepest and left <= noise):
            break
    # What is smaller than its own error is zero, and should not print as 1e-33.
    coefficients = np.where(np.abs(b[0]) > 4 * errors, b[0], 0)
    for rows in exact.row_blocks(X):
        part = e[rows]
        part += e_low[rows] - X[rows] @ step
        part[np.abs(part) <= min(4 * (noise + left), EPS * distance)] = 0
    if len(qr.kept) == len(y) or _is_rounding(length(e), y, size + shares.sum()):
        e[:] = 0
    return coefficients, e


def _rescaled(qr: Factor, y: Array, unit: float) -> tuple[Array, Array]:
    b, e = solve(qr, y / unit)
    try:
        with np.errstate(over="raise", under="raise"):
            b = b * unit
    except FloatingPointError:
        raise OlsgeoError("A coefficient is beyond float64's range. Rescale the data.") from None
    return b, e * unit


def _is_rounding(distance: float, y: Array, size: float) -> bool:
    """Whether the rounding of the data, to float64 or to 15 digits, explains the residuals.

    `size` adds up the lengths of y and of the columns' contributions to ŷ.
    """
    return distance <= 65 * EPS * size and distance <= EPS * (size + 64 * length(y - y.mean()))
