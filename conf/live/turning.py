"""Figures that show the vectors alone."""

from dataclasses import replace

import numpy as np

import olsgeo as og
from conf.live import parts
from olsgeo import pictures
from olsgeo.render.web.figure import TURN_HINT, Button, Figure, Handle, Readout, Slider, Variable
from olsgeo.scene import ORIGIN, Arc, Array, Arrow, Camera, Line, Plane, Scene, bold, italic, plain
from olsgeo.words import Words


def steps(step: int = 1) -> Figure:
    scenes = pictures.steps(parts.three_points()[2])
    shown = [{part.name for part in scene.parts} for scene in scenes]
    whole = replace(scenes[2], frame=())
    titles = [
        Words("1 평면", "1 Plane"),
        Words("2 반응변수", "2 Response"),
        Words("3 그림자", "3 Shadow"),
        Words("4 직각", "4 Right angle"),
    ]
    notes = {
        "hint": Words(
            "1과 x가 평면을 생성한다. 격자점은 두 벡터의 정수배를 더한 것이다.",
            "1 and x span a plane. The grid marks their whole-number combinations.",
        ),
        "step-2": Words(
            "y는 평면 밖에 있다. 세 점을 모두 지나는 직선은 없다.",
            "y is off the plane: no line passes through all three points.",
        ),
        "step-3": Words(
            "평면에서 y에 가장 가까운 점이 ŷ이고, 남는 것이 잔차 e이다.",
            "ŷ is the point of the plane closest to y. What is left over is e.",
        ),
        "step-4": Words(
            "옆에서 보면 e가 평면과 직각을 이룬다.",
            "Seen edge-on, e meets the plane at a right angle.",
        ),
    }
    return Figure(
        "steps",
        whole,
        notes,
        variables={"step": Variable(step, 1, len(scenes), step=1)},
        controls=tuple(
            Button(name, sets=f"step:{i},view:{'edge' if i == len(scenes) else 'start'}")
            for i, name in enumerate(titles, 1)
        ),
        given={p.name: [p.name in names for names in shown] for p in whole.parts},
        hidden=tuple(part.name for part in whole.parts if part.name not in shown[int(step) - 1]),
    )


def _two_predictors() -> og.Fit:
    return og.lm("y ~ x1 + x2", og.datasets.two_predictors())


def _sheet(scene: Scene) -> Plane:
    """A plane wide enough for `_route`, ruled in multiples of the scene's two predictors."""
    ruling = np.array([scene[name].lines()[0][-1] for name in ("x1", "x2")])
    return Plane("plane", "predictor", (1, 0, 0), (0, 1, 0), (-4.4, 6), (-1.2, 5.2), ruling=ruling)


def _route(scene: Scene, first: Array, second: Array) -> list[Line]:
    """From the origin to the fitted values, along one predictor and then the other."""
    legs = {"first": (ORIGIN, first), "second": (first, first + second)}
    return [
        Line(
            name,
            "fitted",
            np.array(leg),
            True,
            label=italic("β", "hat", f"{j}") + scene[f"x{j}"].label,
        )
        for j, (name, leg) in enumerate(legs.items(), 1)
    ]


def centred() -> Figure:
    fit = _two_predictors()
    readouts = (*parts.slopes(fit.coef.iloc[1:], 1), parts.rss(fit.rss), parts.r_squared(fit))
    scene = pictures.centred(fit)
    first, second = (fit.coef[name] * scene[name].lines()[0][-1] for name in ("x1", "x2"))
    scene = scene.without("plane").adding(_sheet(scene), *_route(scene, first, second))
    return Figure("centred", scene, {"hint": TURN_HINT}, readouts=readouts)


def penguins() -> Figure:
    measured = og.datasets.penguins().dropna(subset=["bill_depth_mm", "bill_length_mm"])
    fit = og.lm("bill_depth_mm ~ bill_length_mm + species", measured)
    _, _, y, fitted, _ = og.coordinates(fit).to_numpy().T
    theta = Readout("theta", italic("θ"), og.angle(y, fitted), digits=1, unit="°")
    hint = Words(
        "끌어서 돌려 보자. 벡터는 중심화했고, 부리 길이의 화살표는 줄여서 그렸다.",
        "Drag to turn. The vectors are centred, and the arrow for bill length is shortened.",
    )
    named = pictures.projection(fit)
    symbols = {
        "x1": bold("x", sub="1"),
        "x2": bold("g"),
        "response": bold("y"),
        "fitted": bold("y", "hat"),
    }
    scene = Scene(
        tuple(replace(part, label=symbols.get(part.name, part.label)) for part in named.parts),
        Camera.above(fitted, (0, 0, 1), turn=200, tilt=22),
    )
    return Figure(
        "penguins",
        scene,
        {"hint": hint},
        controls=(Button(Words("x₁ 방향에서", "Along x₁"), sets="turn:90,tilt:0,roll:0"),),
        readouts=(theta, parts.r_squared(fit)),
    )


def collinear(theta: float | None = None) -> Figure:
    example = _two_predictors()
    x1, x2, y, _, e = og.coordinates(example, "x1", "x2").to_numpy().T
    theta = round(og.angle(x1, x2)) if theta is None else theta
    x2 = np.linalg.norm(x2) * np.array([np.cos(np.radians(theta)), np.sin(np.radians(theta)), 0])
    fit = og.lm_fit(np.column_stack([x1, x2]), y)
    # Three coordinates hold the geometry, but the degrees of freedom are the example's.
    errors = fit.std_error.to_numpy() * example.sigma / fit.sigma
    first, second = fit.coef.to_numpy()[:, None] * [x1, x2]
    example_scene = pictures.centred(example)
    x = [example_scene[name].label for name in ("x1", "x2")]
    beta = [italic("β", "hat", j) for j in "12"]
    scene = Scene(
        (
            _sheet(example_scene),
            *_route(example_scene, first, second),
            Arc("angle", "ink", ORIGIN, x1, x2, 1.5, label=italic("θ")),
            Arrow("x1", "predictor", x1, label=x[0]),
            Arrow("x2", "predictor", x2, label=x[1]),
            *(example_scene[name] for name in ("right-angle", "fitted", "residual", "response")),
        ),
        Camera.above(x1, e, 12, 42),
    )
    notes = {
        "hint": Words(
            "중심화한 x₂를 x₁ 쪽으로 돌려 보자. 회귀계수는 크게 바뀌지만 ŷ은 그대로이다.",
            "Turn the centred x₂ towards x₁. The coefficients swing, but ŷ stays put.",
        ),
        "collapsed": Words(
            "x₂가 x₁의 배수이다. 평면이 직선으로 줄어 두 회귀계수를 따로 정할 수 없다.",
            "x₂ is a multiple of x₁: the plane collapses to a line, and the slopes have no value.",
        ),
    }
    return Figure(
        "collinear",
        scene,
        notes,
        variables={"theta": Variable(theta, 0, 150, step=1)},
        handles=(Handle("x2", ("theta",), Words("x₂의 끝", "The tip of x₂")),),
        controls=(Slider("theta", Words("사잇각 θ", "Angle θ"), unit="°"),),
        readouts=(
            *parts.slopes(fit.coef, 1),
            *(Readout(f"se{j + 1}", parts.of(plain("se"), beta[j]), errors[j]) for j in (0, 1)),
            Readout("vif", plain("VIF"), 1 / np.sin(np.radians(og.angle(x1, x2))) ** 2),
            parts.rss(fit.rss),
        ),
        given={"sigma": [example.sigma]},
    )
