"""Least squares by the factorisation X = QR, with rank detection and refinement."""

from dataclasses import dataclass

import numpy as np

from olsgeo import exact
from olsgeo.exact import EPS, Array

DEPENDENT = 1e-12


def length(v: Array) -> Array:
    """The length of a vector, or of each column, even where its square would overflow."""
    unit = exact.power_of_two(np.abs(v).max(axis=0, initial=0) / 2)
    return np.asarray(unit * np.linalg.norm(v / unit, axis=0))


@dataclass(frozen=True)
class Factor:
    X: Array
    kept: list[int]
    R: Array
    inverse: Array
    aliases: dict[int, Array]

    def basis(self, X: Array) -> Array:
        return X[:, self.kept] @ self.inverse


def factor(X: Array) -> Factor:
    kept, aliases = [], {}
    for j in range(X.shape[1]):
        A = X[:, [*kept, j]]
        if len(kept) < len(X) and A[:, -1].any() and np.linalg.svd(A / length(A))[1][-1] > DEPENDENT:
            kept.append(j)
        else:
            aliases[j] = np.zeros(X.shape[1])
            aliases[j][kept] = np.linalg.lstsq(X[:, kept], X[:, j])[0]
    R = np.linalg.qr(X[:, kept], mode="r")
    R = R * np.sign(np.diag(R))[:, None] + 0.0
    return Factor(X, kept, R, np.linalg.inv(R), aliases)


def solve(qr: Factor, y: Array) -> tuple[Array, Array]:
    X = qr.X[:, qr.kept]
    b = low = np.zeros(len(qr.kept))
    for _ in range(6):
        e, g = exact.residuals(X, y, b, low)
        b, low = exact.two_sum(b, low + qr.inverse @ (g @ qr.inverse))
    size = length(y) + length(qr.R) @ np.abs(b)
    b[np.abs(b) * length(qr.R) < 1e-26 * size] = 0
    e[np.abs(e) < 1e-26 * size] = 0
    if length(e) <= 4 * EPS * size:
        e[:] = 0
    return b + 0.0, e + 0.0
