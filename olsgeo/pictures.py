"""The book's pictures, as scenes.

Their parts are named ``plane``, ``x1``, ``x2``, ``response``, ``fitted``, ``residual``,
``right-angle``, ``angle`` and ``axis-1`` to ``axis-3``.
"""

import math
import re
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from olsgeo import cameras, notes
from olsgeo.errors import OlsgeoError
from olsgeo.inputs import INTERCEPT
from olsgeo.model import Fit
from olsgeo.reduction import reduce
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
)
from olsgeo.words import Language

_LONGEST_LABEL = 30
_ANY_CAMERA = Camera((0, -1, 0))


def observed(fit: Fit) -> Scene:
    """Draw a fit of two columns to three observations, each of which is an axis."""
    if fit.X.shape != (3, 2) or fit.aliased:
        raise OlsgeoError(
            "Only three observations and two independent columns can be drawn on their own axes. "
            "pictures.projection draws any fit."
        )
    X, y = fit.X.to_numpy(float), fit.y.to_numpy(float)
    fitted, residuals = np.array([fit.fitted, fit.residuals], dtype=float)
    size = max(math.hypot(*y), *np.linalg.norm(X, axis=0))
    u_range, v_range = _ranges(X.T, np.array([*X.T, fitted]), 0.15 * size)
    plane = Plane("plane", "predictor", X[:, 0], X[:, 1], u_range, v_range)
    arrows = _arrows(dict(zip(fit.X.columns, X.T, strict=True)), fitted, residuals, str(fit.y.name))
    scene = Scene((plane, *arrows, *axes(0.55 * size)), _ANY_CAMERA)
    return scene.seen_by(cameras.clearest(scene))


def steps(fit: Fit) -> tuple[Scene, Scene, Scene, Scene]:
    """Build `observed` up at one scale: the plane, the response, its shadow, the edge-on view."""
    whole = observed(fit).without("axis-1", "axis-2", "axis-3")
    # The axes move to the empty top left corner, where they hide nothing.
    flat = whole.camera.project(whole.points())
    length = 0.13 * np.ptp(flat[:, 0])
    reach = whole.camera.project([ORIGIN, *length * np.eye(3)])
    corner = (flat[:, 0].min() - reach[:, 0].min(), flat[:, 1].max() - reach[:, 1].max())
    whole = whole.adding(*axes(length, corner @ whole.camera.basis()[:2]))
    whole = replace(whole, frame=whole.points())
    response = whole.without("fitted", "residual", "right-angle")
    return response.without("response"), response, whole, edge_on(whole)


def edge_on(scene: Scene) -> Scene:
    """Look along the plane, leaving out the predictors and axes, which would only overlap."""
    parts = [p for p in scene.parts if p.name not in ("x1", "x2") and not isinstance(p, Axis)]
    camera = cameras.edge_on(scene)
    # A sheet has no thickness, so a line along its far side stands for it.
    right, _, eye = camera.basis()
    outline = scene["plane"].lines()[0]
    reach, far = outline @ right, (outline @ eye).min() * eye
    edge = Line("edge", "predictor", [far + reach.min() * right, far + reach.max() * right])
    return Scene((edge, *parts), camera, notes=scene.notes)


def axes(length: float, origin: ArrayLike = ORIGIN) -> list[Axis]:
    """Give the axis of each of three observations."""
    tips = enumerate(np.asarray(origin) + length * np.eye(3), start=1)
    return [Axis(f"axis-{i}", "guide", tip, origin, label=circled(i)) for i, tip in tips]


def centred(fit: Fit) -> Scene:
    """Draw a small example of two predictors on the grid of their multiples."""
    scene = projection(fit)
    plane, *rest = (part for part in scene.parts if part.name != "angle")
    if len(fit.coef) != 3 or fit.aliased or not isinstance(plane, Plane):
        raise OlsgeoError(
            "centred draws an intercept and two predictors; projection draws any fit."
        )
    ruling = np.array([scene[name].lines()[0][-1] for name in ("x1", "x2")])
    # The multiples of nearly parallel predictors would rule the plane solid.
    if np.linalg.cond(ruling) < 10:
        plane = replace(plane, ruling=ruling)
    rescaled = tuple(note for note in scene.notes if note.startswith(notes.RESCALED.en))
    return Scene((plane, *rest), scene.camera, notes=rescaled)


def projection(fit: Fit, *names: str, language: Language = "en") -> Scene:
    """Draw any fit in the coordinates of `olsgeo.coordinates`, with notes that explain it."""
    view = reduce(fit, *names)
    size = math.hypot(*view.fitted, *view.residuals) or 1.0
    factors = {name: _factor(math.hypot(*x) / size) for name, x in view.predictors.items()}
    # A picture has no units, and renderers are happiest near one.
    scale = 10.0 ** math.floor(math.log10(size))
    predictors = {name: x * factors[name] / scale for name, x in view.predictors.items()}
    fitted, residuals = view.fitted / scale, view.residuals / scale
    mark = "c" if notes.only_centred(fit, view) else ""
    scene = _on_floor(_arrows(predictors, fitted, residuals, str(fit.y.name), mark))
    if fitted.any() and residuals.any():
        # A narrow angle needs a long radius to show at all.
        across, up = math.hypot(*fitted), math.hypot(*residuals)
        radius = across * min(max(0.12 * across / up, 0.3), 0.65)
        arc = Arc("angle", "ink", ORIGIN, fitted, fitted + residuals, radius, label=italic("θ"))
        scene = scene.adding(arc)
    return replace(scene, notes=tuple(n.say(language) for n in notes.explain(fit, view, factors)))


def _factor(ratio: float) -> float:
    """Give a round multiplier for an arrow that is ``ratio`` times as long as the response."""
    if ratio == 0 or 0.35 <= ratio <= 1.5:
        return 1.0
    power = 10.0 ** math.floor(-math.log10(ratio))
    return max(step * power for step in (0.5, 1, 2, 5) if step * power * ratio <= 1)


def _arrows(
    predictors: dict[str, Array], fitted: Array, residuals: Array, response: str, mark: str = ""
) -> list[Part]:
    """Give the vectors and their right angle. ``mark`` ends the subscript of each symbol."""
    y = fitted + residuals
    zero = plain(" = ") + bold("0")
    shadow = bold("y", "hat", mark) + (() if fitted.any() else zero)
    gap = bold("e") + (() if residuals.any() else zero)
    side = min(0.07 * math.hypot(*y), 0.4 * math.hypot(*fitted), 0.6 * math.hypot(*residuals))
    return [
        *(
            Arrow(f"x{j}", "predictor", x, label=_label(name, mark))
            for j, (name, x) in enumerate(predictors.items(), start=1)
        ),
        RightAngle("right-angle", "ink", fitted, -fitted, residuals, side),
        Arrow("fitted", "fitted", fitted, label=shadow),
        Arrow("residual", "residual", y, fitted, beside=True, label=gap),
        Arrow("response", "response", y, label=_label(response, mark)),
    ]


def _on_floor(arrows: list[Part]) -> Scene:
    """Lay a rectangle under vectors whose predictors lie in the plane of the first two axes."""
    scene = Scene((Plane("plane", "predictor", (1, 0, 0), (0, 1, 0)), *arrows), _ANY_CAMERA)
    tips = {part.name: part.lines()[0][-1] for part in arrows if isinstance(part, Arrow)}
    points = np.array(list(tips.values()))
    size = float(np.linalg.norm(points, axis=1).max()) or 1.0
    if "x2" not in tips:
        # One predictor spans a line, and the whole picture is flat.
        (low, high), _ = _ranges(np.eye(3)[:2], points, 0.15 * size)
        span = Line("span", "guide", [(low, 0, 0), (high, 0, 0)])
        return Scene((span, *arrows), cameras.edge_on(scene))

    camera = cameras.clearest(scene)
    # Sides that slant across the screen are what makes a rectangle read as a floor.
    x, y, _ = camera.basis()[0]
    slant = math.atan2(y, x) - math.radians(14)
    cos, sin = math.cos(slant), math.sin(slant)
    sides = size / 4 * np.array([(cos, sin, 0), (-sin, cos, 0)])
    reach = _ranges(sides, points, 0.11 * size)
    u_range, v_range = ((math.floor(low), math.ceil(high)) for low, high in reach)
    return Scene(
        (Plane("plane", "predictor", sides[0], sides[1], u_range, v_range), *arrows), camera
    )


def _ranges(basis: Array, points: Array, margin: float) -> list[tuple[float, float]]:
    """Give the multiples of two vectors that cover the origin and the points, with a margin."""
    dual = np.linalg.pinv(basis)
    multiples, room = np.array([ORIGIN, *points]) @ dual, margin * np.linalg.norm(dual, axis=0)
    low, high = multiples.min(axis=0) - room, multiples.max(axis=0) + room
    return list(zip(low.tolist(), high.tolist(), strict=True))


def _label(name: str, mark: str) -> Label:
    """Set a name such as x or x1 as the book does, and any other as it was typed."""
    if name == INTERCEPT:
        return bold("1")
    if match := re.fullmatch("([a-zA-Z])([0-9]{0,2})", name):
        return bold(match[1], sub=match[2] + mark)
    return plain(name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…")
