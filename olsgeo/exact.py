"""The residuals e = y − Xb and the products Xᵀe, with more digits than float64 holds.

Both are small differences of large numbers. Each operand is therefore cut into slices so short
that a matrix product of two slices has no rounding error, and the products are added with their
rounding errors carried along. (This is known as Ozaki's scheme.)
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
EPS = float(np.finfo(np.float64).eps)


def row_blocks(X: Array) -> Iterator[slice]:
    """Runs of rows that fit in the processor's cache."""
    n, p = X.shape
    step = max(2**15 // max(p, 1), 4 * p)
    return (slice(start, start + step) for start in range(0, n, step))


def two_sum(a: Array, b: Array) -> tuple[Array, Array]:
    """a + b as it is rounded, and exactly what the rounding lost."""
    total = a + b
    part = total - a
    return total, (a - (total - part)) + (b - part)


def power_of_two(size: Array) -> Array:
    """The next power of two, by which one can scale without rounding."""
    return np.ldexp(1.0, np.frexp(size)[1])


def residuals(X: Array, y: Array, b: Array, b_low: Array) -> tuple[Array, Array]:
    """e = y − X(b + b_low) and Xᵀe."""
    def product(A, v):
        def split(a):
            c = 134217729.0 * a
            h = c - (c - a)
            return h, a - h
        (ah, al), (vh, vl) = split(A), split(v)
        P = A * v
        return P, ((ah * vh - P) + ah * vl + al * vh) + al * vl

    def total(P, low):
        while len(P) > 1:
            if len(P) % 2:
                P = np.vstack([P, np.zeros_like(P[:1])])
            P, lost = two_sum(P[::2], P[1::2])
            low = low + lost.sum(0)
        return two_sum(P[0], low)

    P, lost = product(X, -b)
    e, low = total(np.vstack([y, P.T]), lost.sum(1) - X @ b_low)
    P, lost = product(X, e[:, None])
    return e, total(P, lost.sum(0) + low @ X)[0]
