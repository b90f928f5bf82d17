"""Projections and angles, as the book defines them."""

import numpy as np
from numpy.typing import ArrayLike

from olsgeo.errors import OlsgeoError
from olsgeo.exact import Array, length
from olsgeo.factor import factor
from olsgeo.inputs import Matrix, matrix, paired, row_labels
from olsgeo.solve import solve

MAX_HAT_ROWS = 5_000


def project(y: ArrayLike, X: ArrayLike) -> Array:
    """The orthogonal projection of `y` onto the column space of `X`.

    Args:
        y: A vector.
        X: A matrix, whose columns may be dependent, or a single vector.

    Examples:
        >>> og.project([4, 2, 0], [[1, 3], [1, -1], [1, 1]])
        array([3., 1., 2.])
    """
    left, right = paired(X, y)
    X, y = _finite(left, "X"), _finite(right, "y")[:, 0]
    _, residuals = solve(factor(X), y)
    return y - residuals


def hat_matrix(X: ArrayLike) -> Array:
    """The matrix that projects onto the column space of `X`.

    It has a row and a column for each observation, so a very tall `X` is refused.
    `project` and `hatvalues` work at any size.

    Examples:
        >>> 6 * og.hat_matrix([[1, 3], [1, -1], [1, 1]])
        array([[ 5., -1.,  2.],
               [-1.,  5.,  2.],
               [ 2.,  2.,  2.]])
    """
    X = _finite(matrix(X, "X"), "X")
    n = len(X)
    if n > MAX_HAT_ROWS:
        raise OlsgeoError(
            f"The hat matrix of {n:,} rows would take {8 * n * n / 1e9:,.1f} GB; the limit is "
            f"{MAX_HAT_ROWS:,} rows. Use project(y, X) for Hy, or hatvalues(fit) for its diagonal."
        )
    Q = factor(X).basis(X)
    return Q @ Q.T


def angle(u: ArrayLike, v: ArrayLike) -> float:
    """The angle between two vectors, in degrees.

    Examples:
        >>> og.angle([3, 1, 2], [1, 1, -2])
        90.0
    """
    left, right = paired(u, v, ("u", "v"))
    if left.values.shape[1] != 1:
        raise OlsgeoError(f"u must be one vector, but its shape is {left.values.shape}.")
    u, v = _finite(left, "u")[:, 0], _finite(right, "v")[:, 0]
    if not (u.any() and v.any()):
        raise OlsgeoError("A vector of zeros has no direction, so it makes no angle.")
    u, v = u / length(u), v / length(v)
    # The diagonals of the rhombus give half the angle; arccos would lose digits near 0° and 180°.
    return float(np.degrees(2 * np.arctan2(length(u - v), length(u + v))))


def _finite(given: Matrix, name: str) -> Array:
    """The numbers alone. A missing value has no place in space, so it is refused."""
    if not len(given.values):
        raise OlsgeoError(f"{name} has no rows.")
    finite = np.isfinite(given.values).all(axis=1)
    if not finite.all():
        row = row_labels(given)[int(finite.argmin())]
        raise OlsgeoError(f"{name} is missing or infinite in row {row}.")
    return given.values
