"""The factorisation X = QR, and the rank of X. Only R is stored: Q is XR⁻¹."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from olsgeo.errors import OlsgeoError
from olsgeo.exact import EPS, Array, column_lengths, length

# Columns of length one are dependent if a combination of them is shorter than this. Rounding
# leaves less than 1e-14 of a true dependence, and NIST's hardest problem scores 5e-10.
DEPENDENT = 1e-13
_RANGE = 1e270


@dataclass(frozen=True)
class Factor:
    """X = QR, for the columns of X that do not depend on earlier ones.

    Attributes:
        X: The whole matrix.
        lengths: The length of each column.
        kept: The positions of the independent columns.
        aliased: The positions of the others.
        recipes: For each aliased column, the weights that make it out of the kept ones. They
            apply to columns scaled to length one.
        R: The triangular factor of the kept columns, with a positive diagonal.
        inverse: R⁻¹, with a row of zeros for each aliased column, so that Q = X @ inverse.
        centre: What was taken off each column, in multiples of the first, before factoring.
        centred_inverse: The same as `inverse`, for the centred columns.
        error: About how far the columns of Q are from orthonormal.
    """

    X: Array
    lengths: Array
    kept: list[int]
    aliased: list[int]
    recipes: Array
    R: Array
    inverse: Array
    centre: Array
    centred_inverse: Array
    error: float

    def basis(self, X: Array) -> Array:
        """The rows of Q that belong to these rows of X."""
        return (self.centred_inverse.T @ _centred(X, self.centre).T).T  # Stored by column, as X is.

    def leverages(self, X: Array) -> Array:
        """xᵀ(XᵀX)⁻¹x for each row x: the squared length of its row of Q."""
        bases = (self.basis(block) for block in _blocks(X))
        return np.concatenate([np.empty(0), *(np.einsum("ij,ij->i", Q, Q) for Q in bases)])

    def coefficients(self, Xty: Array) -> Array:
        """(XᵀX)⁻¹Xᵀy, given Xᵀy. It is only as accurate as the normal equations."""
        return self.inverse @ (Xty @ self.inverse)

    def ingredients(self, v: Array) -> list[int]:
        """The columns that v is made of, or none if v is outside the column space."""
        v = v / (length(v) or 1)
        weights, rest = np.zeros(len(self.lengths)), v
        for _ in range(3):
            weights += self.coefficients(rest @ self.X)
            rest = v - self.X @ weights
        shares = weights * self.lengths
        inside = length(rest) < min(DEPENDENT * math.hypot(1, length(shares)), 1e-6)
        return significant(shares) if inside else []

    def outside(self, X: Array) -> NDArray[np.intp]:
        """The positions of those new rows whose aliased columns do not follow their recipes."""
        if not self.aliased:
            return np.arange(0)
        scaled = X / np.where(self.lengths > 0, self.lengths, EPS)
        gaps = np.abs(scaled[:, self.aliased] - scaled[:, self.kept] @ self.recipes)
        allowed = np.outer(
            1 + np.sqrt(self.leverages(X)), np.hypot(1, column_lengths(self.recipes))
        )
        return np.flatnonzero((gaps > DEPENDENT * allowed).any(axis=1))


def significant(shares: Array) -> list[int]:
    """Which parts of a sum are more than rounding noise."""
    return [int(j) for j in np.flatnonzero(np.abs(shares) > 10 * DEPENDENT * length(shares))]


@np.errstate(over="ignore", invalid="ignore")  # A nearly singular R has an enormous inverse.
def factor(X: Array) -> Factor:
    """Factor X. As in R, a column that depends on earlier ones is set aside."""
    p = X.shape[1]
    centre = _centre(X)
    centred, inverse, error = _cholesky(X, centre) or _householder(X, centre)
    R = _uncentred(centred, centre)
    lengths = column_lengths(R)
    if not ((lengths < _RANGE) & ((lengths > 1 / _RANGE) | (lengths == 0))).all():
        raise OlsgeoError(f"A column's size is outside {1 / _RANGE:g} to {_RANGE:g}. Rescale it.")
    kept, recipes = list(range(p)), np.empty((p, 0))
    if not _condition(_uncentred_inverse(inverse, centre), lengths) < 1 / DEPENDENT:  # or NaN
        kept, recipes = _independent(R, lengths)
        centred = _triangle(centred[:, kept])
        R = _uncentred(centred, centre[kept])
        inverse = np.zeros((p, len(kept)))
        inverse[kept] = _invert(centred)
    error = max(error, EPS * _condition(inverse[kept], column_lengths(centred)))
    error *= 16 + min(math.sqrt(len(X)), 128)  # Rounding adds up over the rows of a block.
    whole = _uncentred_inverse(inverse, centre)
    aliased = sorted(set(range(p)) - set(kept))
    return Factor(X, lengths, kept, aliased, recipes, R, whole, centre, inverse, error)


def _centre(X: Array) -> Array:
    """A typical value of each column, if X starts with ones and some column is far from zero.

    Taking it off changes only the first row of R, and saves the digits that a large offset, such
    as a year or a timestamp, would cost.
    """
    centre = np.zeros(X.shape[1])
    sample = np.sort(X[:: 1 + len(X) // 128, 1:], axis=0)
    low, middle, high = (sample[len(sample) * quarter // 4] for quarter in (1, 2, 3))
    if (np.abs(middle) > (high - low) / 2).any() and (X[:, 0] == 1).all():
        centre[1:] = middle
    return centre


def _householder(X: Array, centre: Array) -> tuple[Array, Array, float]:
    """R by reflections, a block of rows at a time. This is safe for any X."""
    triangles: list[Array] = []
    for block in _blocks(X, centre):
        triangles.append(_triangle(block))
        if len(triangles) == 16:
            triangles = [_triangle(np.vstack(triangles))]
    R = _triangle(np.vstack(triangles)) if len(triangles) > 1 else triangles[0]
    return R, _invert(R), EPS


def _cholesky(X: Array, centre: Array) -> tuple[Array, Array, float] | None:
    """R from RᵀR = XᵀX, with its inverse and error, if X is large and this is accurate.

    It is several times faster than reflections, but forming XᵀX squares the condition number.
    """
    if X.size < 2**14 or len(X) < X.shape[1]:
        return None
    gram = sum(map(_gram, _blocks(X, centre)))
    lengths = np.sqrt(np.diag(gram))
    if not ((lengths > 1e-140) & (lengths < 1e140)).all():
        return None
    try:
        R = np.asarray(np.linalg.cholesky(gram).T, float)
    except np.linalg.LinAlgError:
        return None
    inverse = _invert(R)
    condition = _condition(inverse, lengths)
    if condition < 16:
        return R, inverse, EPS * condition**2
    if not condition < 1e5:
        return None
    # XR⁻¹ is nearly orthonormal, so factoring it in turn is accurate, and it corrects R.
    bases = (block @ inverse for block in _blocks(X, centre))
    R = np.linalg.cholesky(sum(map(_gram, bases))).T @ R
    return R, _invert(R), EPS


def _independent(R: Array, lengths: Array) -> tuple[list[int], Array]:
    """Gram–Schmidt from the left, skipping each column that the earlier ones already make.

    A small remainder is not the test: in (1, t, t − 1.7e9) the dependent column leaves a larger
    one than t does. What counts is the remainder relative to the weights that produced it.
    """
    size, p = R.shape
    units = np.where(lengths > 0, lengths, 1)
    Q, inverse = np.zeros((size, size)), np.zeros((size, size))
    kept: list[int] = []
    recipes = np.zeros((size, p))
    for j, rest in enumerate((R / units).T):
        rank = len(kept)
        along = np.zeros(rank)
        for _ in range(2):  # The second sweep removes what rounding left in the first.
            part = Q[:rank] @ rest
            along, rest = along + part, rest - part @ Q[:rank]
        weights, remainder = inverse[:rank, :rank] @ along, math.sqrt(rest @ rest)
        if rank < size and remainder > DEPENDENT * math.sqrt(1 + weights @ weights):
            Q[rank] = rest / remainder
            inverse[: rank + 1, rank] = np.append(-weights, 1) / remainder
            kept.append(j)
        else:
            recipes[:rank, j] = weights
    return kept, np.delete(recipes[: len(kept)], kept, axis=1)


def _blocks(X: Array, centre: Array | None = None) -> Iterator[Array]:
    """Runs of rows, each much taller than it is wide, and centred if asked."""
    step = max(2**16 // max(X.shape[1], 1), 8 * X.shape[1])
    return (_centred(X[start : start + step], centre) for start in range(0, len(X), step))


def _centred(X: Array, centre: Array | None) -> Array:
    if centre is None or not centre.any():
        return X
    return X - centre if (X[:, :1] == 1).all() else X - X[:, :1] * centre


def _uncentred(R: Array, centre: Array) -> Array:
    R = R.copy()
    R[:1] += R[:1, :1] * centre
    return R


def _uncentred_inverse(inverse: Array, centre: Array) -> Array:
    inverse = inverse.copy()
    inverse[:1] -= centre @ inverse
    return inverse


def _gram(A: Array) -> Array:
    # Given one array twice, NumPy calls a symmetric routine that is slow for a few columns.
    return A.T @ (A.copy("K") if A.shape[1] < 12 else A)


def _triangle(A: Array) -> Array:
    R = np.asarray(np.linalg.qr(A, mode="r"))
    return np.asarray(R * np.copysign(1, R.diagonal())[:, None] + 0.0)


def _invert(R: Array) -> Array:
    """R⁻¹, or NaN if there is none."""
    if len(R) == R.shape[1] > 64:  # inv does not know that R is triangular, so go by halves.
        half = len(R) // 2
        top, bottom = _invert(R[:half, :half]), _invert(R[half:, half:])
        return np.block([[top, -top @ R[:half, half:] @ bottom], [R[half:, :half], bottom]])
    try:
        return np.asarray(np.linalg.inv(R))
    except np.linalg.LinAlgError:
        return np.full(R.T.shape, np.nan)


def _condition(inverse: Array, lengths: Array) -> float:
    """The largest factor by which a column's length exceeds its distance from the others."""
    return float((lengths * column_lengths(inverse.T)).max(initial=1))
