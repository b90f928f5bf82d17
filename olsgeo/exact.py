"""The residuals e = y − Xb and the products Xᵀe, with more digits than float64 holds.

Both are small differences of large numbers. Each operand is therefore cut into slices so short
that the product of two slices has no rounding error, and the products are added with their
rounding errors carried along (Ozaki's scheme). A number with extra digits is a pair: the nearest
float64, and what that leaves out.
"""

import math

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Pair = tuple[Array, Array]
EPS = 2.0**-52
_SLICE = 2.0**-25  # A slice has 25 bits, so that a product of two fits in 53 with room to add.


def row_blocks(X: Array) -> list[slice]:
    """Runs of rows that stay in the processor's cache while we work on them."""
    n, p = X.shape
    step = max(2**17 // max(p, 8), 512)
    return [slice(start, start + step) for start in range(0, n, step)]


def power_of_two(size: Array | float) -> Array:
    """The largest power of two that is at most `size`. Scaling by it rounds nothing."""
    return np.asarray(np.ldexp(0.5, np.frexp(size)[1]))


def length(v: Array) -> float:
    """The length of a vector, even where its square would overflow or underflow."""
    square = float(np.vdot(v, v))
    return math.sqrt(square) if 1e-280 < square < math.inf else float(column_lengths(v[:, None])[0])


def column_lengths(A: Array) -> Array:
    """The same for each column of a matrix."""
    squares = np.einsum("ij,ij->j", A, A)
    if squares.min(initial=1) > 1e-280 and squares.max(initial=1) < math.inf:
        return np.asarray(np.sqrt(squares))
    unit = power_of_two(np.abs(A).max(axis=0, initial=0))
    return np.asarray(unit * np.linalg.norm(A / unit, axis=0))


def two_sum(a: Array, b: Array) -> Pair:
    """a + b as it is rounded, and exactly what the rounding lost."""
    total = a + b
    part = total - a
    lost = a - (total - part)
    lost += b - part
    return total, lost


def shrinkage(X: Array) -> float:
    """The size of each slice relative to the one before, whose remainders add up over X."""
    return _SLICE * max(math.sqrt(X.shape[0]), X.shape[1]) / 2


def residuals(X: Array, lengths: Array, y: Array, b: Pair, depth: int) -> tuple[Pair, Array]:
    """e = y − Xb and Xᵀe, with rounding errors `shrinkage(X) ** depth` times the usual ones.

    `lengths` holds the lengths of the columns of X.
    """
    steps = [_SLICE * shrinkage(X) ** level for level in range(depth)]
    units = power_of_two(lengths)
    # All products in a row of Xb lie on one grid, whichever column they come from.
    b_units = power_of_two(np.abs(b[0]) @ units) / units
    minus_b = _cut(-b[0], -b[1], [b_units * step for step in steps])
    grids = [units * step for step in steps]
    e, e_low = np.empty_like(y), np.empty_like(y)
    g = np.zeros(X.shape[1]), np.zeros(X.shape[1])
    for rows in row_blocks(X):
        slices, rests = _cut(X[rows], None, grids)
        slices.append(rests[-1])
        high, low = _add_product((y[rows], np.zeros(1)), slices, *minus_b)
        rounded = np.add(high, low, out=e[rows])
        low = np.add(high - rounded, low, out=e_low[rows])
        # BLAS would wake its threads for this short sum, which stalls on a busy machine.
        unit = power_of_two(np.sqrt(np.einsum("i,i", rounded, rounded)))
        cut = _cut(rounded, low, [unit * step for step in steps])
        g = _add_product(g, [piece.T for piece in slices], *cut)
    return (e, e_low), g[0] + g[1]


def _cut(a: Array, low: Array | None, grids: list[Array]) -> tuple[list[Array], list[Array]]:
    """Slices of a + low, one on each grid, and what remains of it before and after each."""
    slices, rests = [], [a]
    for grid in grids:
        big = grid * (1.5 / EPS)  # Adding this rounds away every digit below the grid.
        piece = rests[-1] + big
        piece -= big
        slices.append(piece)
        rests.append(rests[-1] - piece)
    if low is not None:
        rests[1:] = [rest + low for rest in rests[1:]]
    return slices, rests


def _add_product(total: Pair, A: list[Array], slices: list[Array], rests: list[Array]) -> Pair:
    """total + Av. The large products are exact, and the others too small for rounding to matter."""
    high, low = total
    for piece, count in zip(A, range(len(slices), -1, -1), strict=True):
        for v in slices[:count]:
            high, lost = two_sum(high, piece @ v)
            low = np.add(low, lost, out=lost)
        low += piece @ rests[count]
    return high, low
