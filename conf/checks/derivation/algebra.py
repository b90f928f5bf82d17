"""Evaluate a line of a derivation on one random regression problem.

Every value is a matrix: a vector is a column and a scalar is 1 × 1. Inside E and cov, a leading
axis runs over the outcomes of the errors.
"""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]

BUILT_IN = {
    "one": "columns(X, 1, 1)",
    "I": "eye(n)",
    "eps": "sigma * noise",
    "y": "X @ beta + eps",
    # By another route than the book's, so that the book's formulas are put to the test.
    "beta_hat": "pinv(X) @ y",
    "H": "hat(X)",
    "y_hat": "X @ beta_hat",
    "e": "y - y_hat",
    "y_bar": "one.T @ y / n",
    "sigma_hat": "sqrt(e.T @ e / (n - k - 1))",
}


class AlgebraError(Exception):
    """A line that has no value."""


def shape(value: Matrix) -> str:
    return "{}×{}".format(*value.shape[-2:])


def is_scalar(value: Matrix) -> bool:
    return value.shape[-2:] == (1, 1)


def _scalar(value: Matrix) -> Matrix:
    if not is_scalar(value):
        raise AlgebraError(f"a scalar is needed, not a {shape(value)} matrix")
    return value


def _whole(value: Matrix) -> int:
    return round(_scalar(value).item())


def _index(value: Matrix) -> int:
    if _whole(value) < 1:
        raise AlgebraError("indices start at 1")
    return _whole(value) - 1


def _norm(v: Matrix) -> Matrix:
    return np.sqrt(_scalar(v.mT @ v))


def _trace(A: Matrix) -> Matrix:
    if A.shape[-1] != A.shape[-2]:
        raise AlgebraError(f"a {shape(A)} matrix has no trace")
    return np.asarray(np.linalg.trace(A))[..., None, None]


def _stack(parts: tuple[Matrix, ...], axis: int) -> Matrix:
    outcomes = np.broadcast_shapes(*(part.shape[:-2] for part in parts))
    return np.concatenate([np.broadcast_to(p, outcomes + p.shape[-2:]) for p in parts], axis)


def _qr(X: Matrix) -> tuple[Matrix, Matrix]:
    """As Gram–Schmidt gives it, with a positive diagonal."""
    Q, R = np.linalg.qr(X)
    signs = np.sign(np.diag(R))
    return Q * signs, R * signs[:, None]


_FUNCTIONS: dict[str, Callable[..., Matrix]] = {
    "inv": np.linalg.inv,
    "pinv": np.linalg.pinv,
    "tr": _trace,
    "norm": _norm,
    "sqrt": lambda a: np.sqrt(_scalar(a)),
    "cos": lambda a: np.cos(_scalar(a)),
    "sin": lambda a: np.sin(_scalar(a)),
    "tan": lambda a: np.tan(_scalar(a)),
    "cot": lambda a: 1 / np.tan(_scalar(a)),
    "angle": lambda u, v: np.arccos(u.mT @ v / _norm(u) / _norm(v)),
    "eye": lambda size: np.eye(_whole(size)),
    "hstack": lambda *parts: _stack(parts, -1),
    "vstack": lambda *parts: _stack(parts, -2),
    "columns": lambda A, first, last: A[..., _index(first) : _whole(last)],
    "rows": lambda A, first, last: A[..., _index(first) : _whole(last), :],
    "without_row": lambda A, i: np.delete(A, _index(i), axis=-2),
    "diag": lambda v: v * np.eye(v.shape[-2]),
    "hat": lambda A: A @ np.linalg.pinv(A),
    "qr_q": lambda A: _qr(A)[0],
    "qr_r": lambda A: _qr(A)[1],
}


def _operate(a: Matrix, operator: ast.operator, b: Matrix) -> Matrix:
    match operator:
        case ast.Add() | ast.Sub() if a.shape[-2:] == b.shape[-2:]:
            return a + b if isinstance(operator, ast.Add) else a - b
        case ast.MatMult() if a.shape[-1] == b.shape[-2]:
            return a @ b
        case ast.Mult() if is_scalar(a) or is_scalar(b):
            return a * b
        case ast.Div() if is_scalar(b):
            return a / b
        case ast.Pow() if is_scalar(b):
            return a**b if is_scalar(a) else np.linalg.matrix_power(a, _whole(b))
    raise AlgebraError(f"the shapes {shape(a)} and {shape(b)} do not fit")


def draw(seed: int, n: int, k: int) -> dict[str, Matrix]:
    """A problem with nothing special about it: no mean is zero and no columns are orthogonal."""
    rng = np.random.default_rng(seed)
    predictors = rng.normal(size=(n, k)) + rng.normal(size=(n, 1)) + rng.uniform(0.5, 1.5, size=k)
    return {
        "seed": np.full((1, 1), seed),
        "n": np.full((1, 1), float(n)),
        "k": np.full((1, 1), float(k)),
        "X": np.column_stack([np.ones(n), predictors]),
        "beta": rng.normal(size=(k + 1, 1)),
        "b": rng.normal(size=(k + 1, 1)),
        "sigma": rng.uniform(1.2, 2, size=(1, 1)),
        "noise": rng.normal(size=(n, 1)),
    }


@dataclass(frozen=True)
class Scope:
    """A problem, the symbols defined on it, and the values that E or grad hold fixed for now."""

    problem: Mapping[str, Matrix]
    definitions: Mapping[str, ast.expr]
    values: dict[str, Matrix] = field(default_factory=dict)
    fixed: Mapping[str, Matrix] = field(default_factory=dict)

    def given(self, name: str, value: Matrix) -> "Scope":
        return Scope(self.problem, self.definitions, fixed={**self.fixed, name: value})

    def symbol(self, name: str) -> Matrix:
        if name in self.fixed:
            return self.fixed[name]
        if name in self.definitions:
            if name not in self.values:
                self.values[name] = self.value(self.definitions[name], name)
            return self.values[name]
        if name in self.problem:
            return self.problem[name]
        raise AlgebraError(f"{name} is not defined: add `{name} := …` or `let {name} = …`")

    def value(self, node: ast.expr, defining: str = "") -> Matrix:
        match node:
            case ast.Constant(int() | float() as number):
                return np.full((1, 1), float(number))
            case ast.Name(name):
                return self.symbol(name)
            case ast.Attribute(inner, "T"):
                return self.value(inner, defining).mT
            case ast.UnaryOp(ast.USub(), inner):
                return -self.value(inner, defining)
            case ast.BinOp(left, operator, right):
                return _operate(self.value(left, defining), operator, self.value(right, defining))
            case ast.Subscript(inner, where):
                indices = where.elts if isinstance(where, ast.Tuple) else [where, ast.Constant(1)]
                i, j = (_index(self.value(index)) for index in indices)
                return self.value(inner, defining)[..., i, j, None, None]
            case ast.Call(ast.Name("random"), [rows, columns]):
                seed = [_whole(self.problem["seed"]), crc32(defining.encode()), node.col_offset]
                size = _whole(self.value(rows)), _whole(self.value(columns))
                return np.random.default_rng(seed).normal(size=size)
            case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
                return _FUNCTIONS[name](*(self.value(each, defining) for each in arguments))
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments)
        raise AlgebraError(f"a derivation cannot hold `{ast.unparse(node)}`")

    def _call(self, name: str, arguments: list[ast.expr]) -> Matrix:
        match name, arguments:
            case "Q", [b]:
                return _norm(_operate(self.symbol("y"), ast.Sub(), self._times_x(b))) ** 2
            case "axis", [i]:
                return self.symbol("I")[:, [_index(self.value(i))]]
            case "E", [inner]:
                return np.asarray(self._outcomes(inner).mean(axis=0))
            case "cov" | "var", [_] | [_, _]:
                u, v = (self._outcomes(each) for each in (arguments[0], arguments[-1]))
                if name == "var":
                    _scalar(u)
                return np.asarray(((u - u.mean(axis=0)) @ (v - v.mean(axis=0)).mT).mean(axis=0))
            case "grad", [f, ast.Name(variable), *at]:
                point = self.value(at[0]) if at else self.symbol(variable)
                # A central difference is exact for a quadratic, at any step.
                ahead, behind = (
                    [_scalar(self.given(variable, point + step).value(f)) for step in sign * unit]
                    for unit in [np.eye(point.shape[-2])[:, :, None]]
                    for sign in (1, -1)
                )
                return (_stack(tuple(ahead), -2) - _stack(tuple(behind), -2)) / 2
        raise AlgebraError(f"there is no function {name} of {len(arguments)} arguments")

    def _times_x(self, b: ast.expr) -> Matrix:
        return _operate(self.symbol("X"), ast.MatMult(), self.value(b))

    def _outcomes(self, node: ast.expr) -> Matrix:
        """The values over 2n equally likely errors, with mean 0 and covariance I exactly.

        They are ±√n times a random orthonormal basis, so a claim that needs more than these two
        moments comes out false.
        """
        n = len(self.problem["noise"])
        rng = np.random.default_rng(_whole(self.problem["seed"]))
        basis = np.linalg.qr(rng.normal(size=(n, n)))[0]
        value = self.given("noise", np.sqrt(n) * np.vstack([basis, -basis])[:, :, None]).value(node)
        return np.broadcast_to(value, (2 * n, *value.shape[-2:]))
