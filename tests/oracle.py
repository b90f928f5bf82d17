"""Least squares in exact rational arithmetic, against which the solver is judged."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np


class Exact(NamedTuple):
    coef: np.ndarray
    residuals: np.ndarray
    std_error: np.ndarray
    leverages: np.ndarray


def rational(values):
    return np.vectorize(Fraction, otypes=[object])(np.asarray(values, float))


def exact_fit(X, y):
    """The fit of these very floats, rounded only at the end. X must have full column rank."""
    X, y = rational(X), rational(y)
    n, p = X.shape
    rows = np.hstack([X.T @ X, rational(np.eye(p))])
    for j in range(p):
        rows[j] /= rows[j, j]
        others = np.arange(p) != j
        rows[others] -= np.outer(rows[others, j], rows[j])
    inverse = rows[:, p:]
    b = inverse @ (X.T @ y)
    e = y - X @ b
    variances = (e @ e / (n - p) * inverse.diagonal()).astype(float)
    leverages = (X @ inverse * X).sum(axis=1)
    return Exact(b.astype(float), e.astype(float), np.sqrt(variances), leverages.astype(float))


def digits(values, right):
    """The correct digits of the worst value, from 0 to 15. A zero is judged absolutely."""
    values, right = np.asarray(values), np.asarray(right)
    error = np.max(np.abs(values - right) / np.where(right == 0, 1, np.abs(right)))
    return -math.log10(max(error, 1e-15)) if error < 1 else 0.0
