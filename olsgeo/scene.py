"""A picture as data: named parts in three dimensions, and the camera that looks at them.

A scene knows no statistics and no renderer. Every class here is immutable. Wherever a point is
expected, any three numbers will do; they are stored as a tuple of floats.
"""

import math
from dataclasses import KW_ONLY, dataclass, fields, replace
from itertools import pairwise
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Role = Literal["predictor", "response", "fitted", "residual", "candidate", "guide", "ink"]
Accent = Literal["", "hat", "bar", "tilde"]
ORIGIN = (0.0, 0.0, 0.0)
_MOST_RULES = 60


@dataclass(frozen=True)
class Symbol:
    """One run of a label. Its text is shown as typed and is never read as markup."""

    text: str
    style: Literal["bold", "italic", "plain", "circled"] = "plain"
    accent: Accent = ""
    sub: str = ""
    sup: str = ""


Label = tuple[Symbol, ...]
"""Labels join with ``+``: ``italic("X") + bold("b")``."""


def bold(letter: str, accent: Accent = "", sub: str = "", sup: str = "") -> Label:
    """Name a vector."""
    return (Symbol(letter, "bold", accent, sub, sup),)


def italic(letter: str, accent: Accent = "", sub: str = "", sup: str = "") -> Label:
    """Name a scalar or a matrix."""
    return (Symbol(letter, "italic", accent, sub, sup),)


def plain(text: str) -> Label:
    """Show a number, an operator or a column's name, upright and exactly as typed."""
    return (Symbol(text),)


def circled(number: int) -> Label:
    """Name an observation."""
    return (Symbol(str(number), "circled"),)


def unit(vector: ArrayLike) -> Array:
    """Scale a vector to length one. The zero vector stays zero."""
    array: Array = np.asarray(vector, dtype=float)
    return array / (math.hypot(*array) or 1.0)


def along(line: Array, fractions: Array) -> Array:
    """Give the points at these fractions of a line's length."""
    run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
    return np.column_stack([np.interp(fractions * run[-1], run, values) for values in line.T])


def _frozen(value: ArrayLike) -> tuple[object, ...]:
    array = np.asarray(value, dtype=float)
    if array.size and (array.shape[-1:] != (3,) or not np.isfinite(array).all()):
        raise ValueError(f"a point of a scene is three finite numbers, not {value!r}")
    return tuple(map(tuple, array.tolist()) if array.ndim == 2 else array.tolist())


@dataclass(frozen=True)
class _Spatial:
    def __post_init__(self) -> None:
        for field in fields(self):
            if field.type is ArrayLike:
                object.__setattr__(self, field.name, _frozen(getattr(self, field.name)))


@dataclass(frozen=True)
class _Named(_Spatial):
    name: str
    role: Role
    _: KW_ONLY
    label: Label = ()


@dataclass(frozen=True)
class Arrow(_Named):
    """A vector, drawn from ``tail`` to ``tip``. Its label is near the tip, or ``beside`` it."""

    tip: ArrayLike
    tail: ArrayLike = ORIGIN
    beside: bool = False

    def lines(self) -> list[Array]:
        return [np.array([self.tail, self.tip])]


@dataclass(frozen=True)
class Axis(_Named):
    """A thin coordinate axis, labelled at its ``tip``."""

    tip: ArrayLike
    tail: ArrayLike = ORIGIN

    def lines(self) -> list[Array]:
        return [np.array([self.tail, self.tip])]


@dataclass(frozen=True)
class Line(_Named):
    """A segment, or a curve through more than two points. Its label is beside its middle."""

    points: ArrayLike
    dashed: bool = False

    def lines(self) -> list[Array]:
        return [np.array(self.points)]


@dataclass(frozen=True)
class Plane(_Named):
    """The points ``a u + b v`` within two ranges, ruled wherever a or b is a whole number.

    Given two other vectors of the plane as its ``ruling``, it is ruled in their multiples instead.
    """

    u: ArrayLike
    v: ArrayLike
    u_range: tuple[float, float] = (-1.0, 2.0)
    v_range: tuple[float, float] = (-1.0, 2.0)
    ruling: ArrayLike = ()

    def lines(self) -> list[Array]:
        """Give the closed outline, and then each line of the grid."""
        (a0, a1), (b0, b1) = self.u_range, self.v_range
        basis = np.array([self.u, self.v])
        corners = np.array([(a0, b0), (a1, b0), (a1, b1), (a0, b1), (a0, b0)])
        outline = corners @ basis
        if np.size(self.ruling):
            corners = outline @ np.linalg.pinv(np.array(self.ruling))
        grid = [_chord(outline, heights - at) for heights in corners.T for at in _levels(heights)]
        return [outline, *(line for line in grid if len(line) == 2)]


def _levels(heights: Array) -> range:
    """Give the whole numbers within reach or, if those are too many, every tenth or hundredth."""
    step = 10 ** math.ceil(math.log10(max(np.ptp(heights) / _MOST_RULES, 1)))
    return range(math.ceil(heights.min() / step) * step, math.floor(heights.max()) + 1, step)


def _chord(outline: Array, heights: Array) -> Array:
    """Give the points where a closed outline passes through height zero."""
    sides = zip(pairwise(outline), pairwise(heights), strict=True)
    return np.array([a + (b - a) * g / (g - h) for (a, b), (g, h) in sides if (g > 0) != (h > 0)])


@dataclass(frozen=True)
class RightAngle(_Named):
    """A square of side ``size`` at ``corner``, between the directions ``u`` and ``v``."""

    corner: ArrayLike
    u: ArrayLike
    v: ArrayLike
    size: float = 0.3

    def lines(self) -> list[Array]:
        u, v = self.size * unit(self.u), self.size * unit(self.v)
        return [np.asarray(self.corner) + np.array([u, u + v, v])]


@dataclass(frozen=True)
class Arc(_Named):
    """The angle at ``corner`` between the directions ``u`` and ``v``, with radius ``size``."""

    corner: ArrayLike
    u: ArrayLike
    v: ArrayLike
    size: float = 0.8

    def lines(self) -> list[Array]:
        u, v = unit(self.u), unit(self.v)
        across = v - (u @ v) * u
        turn = np.linspace(0, np.arctan2(np.linalg.norm(across), u @ v), 25)[:, None]
        arc = np.cos(turn) * u + np.sin(turn) * unit(across)
        return [np.asarray(self.corner) + self.size * arc]


@dataclass(frozen=True)
class Dot(_Named):
    """One marked point."""

    at: ArrayLike

    def lines(self) -> list[Array]:
        return [np.array([self.at])]


@dataclass(frozen=True)
class Cloud(_Named):
    """Many small, translucent points."""

    points: ArrayLike

    def lines(self) -> list[Array]:
        return [np.array(self.points).reshape(-1, 3)]


Part = Arrow | Axis | Line | Plane | RightAngle | Arc | Dot | Cloud
"""Each part's ``lines()`` are the runs of points that a renderer draws, as (m, 3) arrays."""


@dataclass(frozen=True)
class Camera(_Spatial):
    """An orthographic camera far along the direction ``eye``, with ``up`` upright on screen."""

    eye: ArrayLike
    up: ArrayLike = (0.0, 0.0, 1.0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if np.linalg.norm(np.cross(unit(self.up), unit(self.eye))) < 1e-9:
            raise ValueError("a camera's eye and up must point in different directions")

    @classmethod
    def above(cls, front: ArrayLike, up: ArrayLike, turn: float, tilt: float) -> Self:
        """Look at a floor whose normal is ``up``, from ``tilt`` degrees above it.

        With ``turn`` at zero, the direction ``front`` runs to the right of the screen. A positive
        ``turn`` swings it that many degrees towards the viewer.
        """
        normal = unit(up)
        near = unit(np.cross(unit(front), normal))
        right = np.cross(normal, near)
        a, b = np.radians([turn, tilt])
        level = np.cos(a) * near + np.sin(a) * right
        return cls(np.cos(b) * level + np.sin(b) * normal, np.cos(b) * normal - np.sin(b) * level)

    def basis(self) -> Array:
        """Give three orthonormal rows: to the right, upwards and towards the viewer."""
        eye = unit(self.eye)
        right = unit(np.cross(unit(self.up), eye))
        return np.array([right, np.cross(eye, right), eye])

    def project(self, points: ArrayLike) -> Array:
        """Give the screen coordinates (right, up) of a point, or of each row of points."""
        return np.asarray(np.asarray(points) @ self.basis()[:2].T, dtype=float)


@dataclass(frozen=True)
class Scene(_Spatial):
    """Parts with distinct names, and a camera.

    The picture is framed to hold every part, and also the points of ``frame``, which lets a
    sequence of scenes share one scale. ``notes`` are lines of text to show beneath it.
    """

    parts: tuple[Part, ...]
    camera: Camera
    frame: ArrayLike = ()
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "parts", tuple(self.parts))
        names = [part.name for part in self.parts]
        if len(set(names)) < len(names):
            raise ValueError(f"the parts of a scene need distinct names, not {names}")

    def __getitem__(self, name: str) -> Part:
        return {part.name: part for part in self.parts}[name]

    def points(self) -> Array:
        """Give every point that must be in view."""
        lines = [line for part in self.parts for line in part.lines()]
        return np.vstack([np.reshape(self.frame, (-1, 3)), *lines])

    def adding(self, *parts: Part) -> Self:
        """Give this scene with more parts."""
        return replace(self, parts=self.parts + parts)

    def without(self, *names: str) -> Self:
        """Give this scene with the named parts left out."""
        dropped = [self[name] for name in names]
        return replace(self, parts=tuple(part for part in self.parts if part not in dropped))

    def seen_by(self, camera: Camera) -> Self:
        """Give this scene through another camera."""
        return replace(self, camera=camera)
