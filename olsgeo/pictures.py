"""The book's pictures, as scenes.

Their parts are named ``plane``, ``x1``, ``x2``, ``response``, ``fitted``, ``residual``,
``right-angle``, ``angle`` and ``axis-1`` to ``axis-3``.
"""

import math
import re
from dataclasses import replace

import numpy as np

from olsgeo import cameras
from olsgeo.errors import OlsgeoError
from olsgeo.inputs import INTERCEPT
from olsgeo.model import Fit
from olsgeo.reduction import Reduction, reduce
from olsgeo.scene import (
    ORIGIN,
    Arc,
    Array,
    Arrow,
    Axis,
    Camera,
    Label,
    Line,
    Part,
    Plane,
    RightAngle,
    Scene,
    bold,
    circled,
    italic,
    plain,
    unit,
)

_LONGEST_LABEL = 30


def observed(fit: Fit) -> Scene:
    """Draw a fit of two columns to three observations, each of which is an axis."""
    if fit.X.shape != (3, 2) or fit.aliased:
        raise OlsgeoError(
            "Only three observations and two independent columns can be drawn on their own axes. "
            "pictures.projection draws any fit."
        )
    predictors = {str(name): column.to_numpy() for name, column in fit.X.items()}
    scene = _picture(predictors, fit.fitted.to_numpy(), fit.residuals.to_numpy(), str(fit.y.name))
    return scene.adding(*axes(0.75 * math.hypot(*fit.y)))


def steps(fit: Fit) -> tuple[Scene, Scene, Scene, Scene]:
    """Build `observed` up at one scale: the plane, the response, its shadow, the edge-on view."""
    whole = observed(fit)
    whole = replace(whole, frame=whole.points())
    response = whole.without("fitted", "residual", "right-angle")
    return response.without("response"), response, whole, edge_on(whole)


def edge_on(scene: Scene) -> Scene:
    """Look along the plane, leaving out the predictors and axes, which would only overlap."""
    parts = [p for p in scene.parts if p.name not in ("x1", "x2") and not isinstance(p, Axis)]
    return Scene(tuple(parts), cameras.edge_on(scene), notes=scene.notes)


def axes(length: float) -> list[Axis]:
    """Give the axis of each of three observations."""
    tips = enumerate(length * np.eye(3), start=1)
    return [Axis(f"axis-{i}", "guide", tip, label=circled(i)) for i, tip in tips]


def centred(fit: Fit) -> Scene:
    """Draw an intercept and two predictors, centred, with symbols only."""
    return replace(projection(fit), notes=())


def projection(fit: Fit, *names: str) -> Scene:
    """Draw any fit in the coordinates of `olsgeo.coordinates`, with notes that explain it."""
    view = reduce(fit, *names)
    size = math.hypot(*view.fitted, *view.residuals) or 1.0
    factors = {name: _factor(math.hypot(*x) / size) for name, x in view.predictors.items()}
    # A picture has no units, and renderers are happiest near one.
    scale = 10.0 ** math.floor(math.log10(size))
    predictors = {name: x * factors[name] / scale for name, x in view.predictors.items()}
    fitted, residuals = view.fitted / scale, view.residuals / scale
    scene = _picture(predictors, fitted, residuals, str(fit.y.name))
    if fitted.any() and residuals.any():
        radius = 0.3 * math.hypot(*fitted)
        arc = Arc("angle", "ink", ORIGIN, fitted, fitted + residuals, radius, label=italic("θ"))
        scene = scene.adding(arc)
    return replace(scene, notes=_notes(fit, view, factors))


def _factor(ratio: float) -> float:
    """Give a round multiplier for an arrow that is ``ratio`` times as long as the response."""
    if ratio == 0 or 0.35 <= ratio <= 1.5:
        return 1.0
    power = 10.0 ** math.floor(-math.log10(ratio))
    return max(step * power for step in (0.5, 1, 2, 5) if step * power * ratio <= 1)


def _notes(fit: Fit, view: Reduction, factors: dict[str, float]) -> tuple[str, ...]:
    only_centred = len(view.others) == 1 and np.ptp(fit.X[view.others[0]].to_numpy()) == 0
    if only_centred:
        kind, notes = "R²", ["The vectors are centred."]
    elif view.others:
        more = f" and {len(view.others) - 4:,} more" if len(view.others) > 4 else ""
        kind = f"the partial R² of {' and '.join(view.predictors)}"
        notes = [f"Projected out: {', '.join(view.others[:4])}{more}."]
    else:
        kind, notes = "the uncentred R²", []
    if view.fitted.any() and view.residuals.any():
        angle = math.atan2(fit.residual_length, math.hypot(*view.fitted))
        cosine = f"θ = {math.degrees(angle):.3g}°, and cos²θ = {_share(math.cos(angle) ** 2)}"
        usual = fit.has_intercept and not only_centred and math.isfinite(fit.r_squared)
        aside = f" (the model's R² is {_share(fit.r_squared)})" if usual else ""
        notes.insert(0, f"{cosine} is {kind}{aside}.")
    elif view.residuals.any():
        notes.insert(0, f"The response is at a right angle to the predictors: {kind} is 0.")
    elif view.fitted.any():
        notes.insert(0, "The fit is perfect: the residuals are zero.")
    else:
        notes.insert(0, "Nothing of the response is left to explain.")
    notes += [
        f"The arrow for {name} is its part of the fitted values." for name in view.contributions
    ]
    if scaled := [f"{name} × {factor:g}" for name, factor in factors.items() if factor != 1]:
        notes.append(f"Rescaled to fit: {', '.join(scaled)}.")
    return tuple(notes)


def _share(value: float) -> str:
    """Give three digits, or as many as it takes to tell a share from 1."""
    digits = 3 if value < 0.99 else 2 - math.floor(math.log10(max(1 - value, 1e-12)))
    return f"{value:.{digits}g}"


def _picture(predictors: dict[str, Array], fitted: Array, residuals: Array, response: str) -> Scene:
    y = fitted + residuals
    parts: list[Part] = [_plane(list(predictors.values()), fitted, math.hypot(*y))]
    for j, (name, x) in enumerate(predictors.items(), start=1):
        parts.append(Arrow(f"x{j}", "predictor", x, label=_label(name)))
    mark = min(0.075 * math.hypot(*y), 0.4 * math.hypot(*fitted), 0.4 * math.hypot(*residuals))
    parts += [
        RightAngle("right-angle", "ink", fitted, -fitted, residuals, mark),
        Arrow("fitted", "fitted", fitted, label=bold("y", "hat")),
        Arrow("residual", "residual", y, fitted, beside=True, label=bold("e")),
        Arrow("response", "response", y, label=_label(response)),
    ]
    scene = Scene(tuple(parts), Camera((1, 1, 1)))
    scene = scene.seen_by(cameras.clearest(scene))
    if len(predictors) == 2:
        return scene
    # One predictor spans a line, and the whole picture is flat.
    scene = scene.seen_by(cameras.edge_on(scene))
    reach = scene["plane"].lines()[0][:, 0]
    span = Line("span", "guide", [(reach.min(), 0, 0), (reach.max(), 0, 0)])
    return scene.without("plane").adding(span)


def _plane(predictors: list[Array], fitted: Array, size: float) -> Plane:
    """Rule the plane in whole multiples of the predictors, or in squares if those are slivers."""
    basis = np.array(predictors)
    cross = np.linalg.norm(np.cross(unit(basis[0]), unit(basis[-1])))
    points = np.array([ORIGIN, fitted, *predictors])
    reach = max(size, *np.linalg.norm(basis, axis=1)) or 1.0
    if cross < 0.45 or min(map(np.linalg.norm, basis)) < 0.1 * reach:
        up = unit(np.cross(basis[0], basis[-1])) if cross else np.array([0.0, 0.0, 1.0])
        front = next(unit(x) for x in (fitted, *predictors, np.eye(3)[0]) if x.any())
        basis = np.array([front, np.cross(up, front)]) * reach / 4
    dual = np.linalg.pinv(basis)
    margin = 0.13 * reach * np.linalg.norm(dual, axis=0)
    low, high = (points @ dual).min(axis=0) - margin, (points @ dual).max(axis=0) + margin
    u_range, v_range = zip(low.tolist(), high.tolist(), strict=True)
    return Plane("plane", "predictor", basis[0], basis[1], u_range, v_range)


def _label(name: str) -> Label:
    """Set a name such as x or x1 as the book does, and any other as it was typed."""
    if name == INTERCEPT:
        return bold("1")
    if match := re.fullmatch("([a-zA-Z])([0-9]{0,2})", name):
        return bold(match[1], sub=match[2])
    return plain(name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…")
