"""Projections and angles, as the book defines them."""

import numpy as np
from numpy.typing import ArrayLike

from olsgeo.errors import OlsgeoError
from olsgeo.exact import Array
from olsgeo.inputs import complete_arrays
from olsgeo.solve import factor, length, solve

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
    matrix, vector = complete_arrays(X, y)
    _, residuals = solve(factor(matrix), vector)
    return vector - residuals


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
    matrix, _ = complete_arrays(X)
    n = len(matrix)
    if n > MAX_HAT_ROWS:
        raise OlsgeoError(
            f"The hat matrix of {n:,} rows would take {8 * n * n / 1e9:,.1f} GB; the limit is "
            f"{MAX_HAT_ROWS:,} rows. Use project(y, X) for Hy, or hatvalues(fit) for its diagonal."
        )
    Q = factor(matrix).basis(matrix)
    return Q @ Q.T


def angle(u: ArrayLike, v: ArrayLike) -> float:
    """The angle between two vectors, in degrees.

    Examples:
        >>> og.angle([3, 1, 2], [1, 1, -2])
        90.0
    """
    matrix, b = complete_arrays(u, v, names=("u", "v"))
    if matrix.shape[1] != 1:
        raise OlsgeoError(f"u must be one vector, but it has {matrix.shape[1]} columns.")
    a = matrix[:, 0]
    if not (a.any() and b.any()):
        raise OlsgeoError("A vector of zeros has no direction, so it makes no angle.")
    a, b = a / length(a), b / length(b)
    # The diagonals of the rhombus give half the angle; arccos would lose digits near 0° and 180°.
    return float(np.degrees(2 * np.arctan2(length(a - b), length(a + b))))
