"""What several figures have in common."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

import olsgeo as og
from olsgeo.render.web.figure import Chart, Readout
from olsgeo.scene import Array, Dot, Label, Line, Part, Role, bold, circled, italic, plain

ONE = np.ones(3)
FAR = 20.0
"""Beyond the edge of every chart."""


def three_points(**changes: float) -> tuple[Array, Array, og.Fit]:
    """Give x, y and their fit, after changes such as ``y1=5``."""
    data = og.datasets.three_points()
    x, y = (
        np.array([changes.get(f"{name}{i}", value) for i, value in enumerate(data[name], 1)], float)
        for name in "xy"
    )
    return x, y, og.lm("y ~ x", {"x": x, "y": y})


def flat(points: ArrayLike) -> Array:
    """Put points of a chart in the plane z = 0."""
    return np.insert(np.asarray(points, dtype=float), 2, 0, axis=-1)


def line(name: str, role: Role, coef: ArrayLike, dashed: bool = False) -> Line:
    """Draw the line with this intercept and slope across a chart."""
    intercept, slope = np.asarray(coef)
    return Line(name, role, flat([(x, intercept + slope * x) for x in (-FAR, FAR)]), dashed)


def gaps(x: Array, y: Array, fitted: ArrayLike, role: Role = "residual") -> list[Line]:
    """Join each observation to a line."""
    rows = enumerate(zip(x, y, np.asarray(fitted), strict=True), 1)
    return [Line(f"gap-{i}", role, flat([(a, b), (a, foot)])) for i, (a, b, foot) in rows]


def scatter(
    x: Array,
    y: Array,
    behind: Iterable[Part],
    x_range: tuple[int, int] = (-3, 5),
    y_range: tuple[int, int] = (-2, 6),
) -> Chart:
    """Plot numbered observations in front of other parts."""
    points = enumerate(flat(np.column_stack([x, y])), 1)
    dots = [Dot(f"point-{i}", "response", at, label=circled(i)) for i, at in points]
    return Chart((*behind, *dots), x_range, y_range, italic("x"), italic("y"))


def of(function: Label, argument: Label) -> Label:
    return function + plain("(") + argument + plain(")")


def squared_length(vector: Label) -> Label:
    return plain("‖") + vector + plain("‖²")


def slopes(coef: ArrayLike, first: int = 0, digits: int = 2) -> list[Readout]:
    """Show coefficients, the first of which has the subscript ``first``."""
    values = enumerate(np.asarray(coef), first)
    return [Readout(f"beta{j}", italic("β", "hat", str(j)), b, "fitted", digits) for j, b in values]


def rss(value: float) -> Readout:
    return Readout("rss", squared_length(bold("e")), value, "residual")


def r_squared(fit: og.Fit) -> Readout:
    return Readout("r2", italic("R", sup="2"), fit.r_squared, digits=3)
