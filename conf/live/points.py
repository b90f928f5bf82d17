"""Figures in which the reader drags the three observations, or a line through them."""

from dataclasses import replace

import numpy as np

import olsgeo as og
from conf.live import parts
from conf.live.parts import ONE, flat, gaps, line, of, scatter, squared_length, three_points
from olsgeo import pictures
from olsgeo.render.web.figure import Figure, Handle, Readout, Variable
from olsgeo.scene import (
    ORIGIN,
    Arc,
    Array,
    Arrow,
    Camera,
    Dot,
    Line,
    Plane,
    RightAngle,
    Scene,
    bold,
    italic,
    plain,
    unit,
)
from olsgeo.words import Words

OBSERVATIONS = (1, 2, 3)
_IN_PLANE = Words(
    "세 점이 한 직선 위에 있다. y가 평면 안에 놓여 잔차가 0이다.",
    "The points are in line: y lies in the plane, and the residuals are zero.",
)
_FLAT = Words(
    "y 값이 모두 같다. 설명할 변동이 없어 R²을 정할 수 없다.",
    "Every y is the same: there is no variation to explain, and no R².",
)


def _heights(y: Array) -> dict[str, Variable]:
    return {f"y{i}": Variable(y[i - 1], -2, 6) for i in OBSERVATIONS}


def _grip(i: int, *keys: str) -> Handle:
    name = Words(f"{i}번 관측값", f"Observation {i}")
    return Handle(f"point-{i}", tuple(f"{key}{i}" for key in keys), name)


def linked(**changes: float) -> Figure:
    x, y, fit = three_points(**changes)
    e = fit.residuals.to_numpy()
    # From ŷ to y, one axis at a time.
    stairs = fit.fitted.to_numpy() + np.tril(np.tile(e, (4, 1)), -1)
    components = [
        Line(
            f"component-{i}", "residual", stairs[i - 1 : i + 1], True, label=italic("e", sub=f"{i}")
        )
        for i in OBSERVATIONS
    ]
    notes = {
        "hint": Words(
            "점을 끌거나 3차원 그림을 돌려 보자. 점선은 e를 세 축 방향으로 나눈 것이다.",
            "Drag a point, or turn the 3-D picture. The dashes split e along the three axes.",
        ),
        "collapsed": Words(
            "x 값이 모두 같다. 평면이 직선으로 줄어 기울기를 정할 수 없다.",
            "Every x is the same: the plane collapses to a line, and there is no slope.",
        ),
        "flat": _FLAT,
        "perfect": _IN_PLANE,
    }
    return Figure(
        "linked",
        replace(pictures.steps(fit)[2], frame=()).adding(*components),
        notes,
        scatter(x, y, [line("line", "fitted", fit.coef), *gaps(x, y, fit.fitted)]),
        {f"x{i}": Variable(x[i - 1], -3, 5) for i in OBSERVATIONS} | _heights(y),
        handles=tuple(_grip(i, "x", "y") for i in OBSERVATIONS),
        readouts=(
            *parts.slopes(fit.coef),
            parts.r_squared(fit),
            Readout("e", bold("e"), e, "residual"),
            parts.rss(fit.rss),
        ),
        groups=tuple(
            (f"point-{i}", f"gap-{i}", f"component-{i}", f"axis-{i}") for i in OBSERVATIONS
        ),
        faint=tuple(part.name for part in components),
    )


def beat(b0: float = 2.5, b1: float = 0.0) -> Figure:
    x, y, fit = three_points()
    guess, fitted = b0 + b1 * x, fit.fitted.to_numpy()
    xb = italic("X") + bold("b")
    scene = pictures.observed(fit).without("axis-1", "axis-2", "axis-3")
    plane = scene["plane"]
    assert isinstance(plane, Plane)
    a, b = (-0.5, 3.0), (-0.45, 1.1)
    scene = scene.without("plane").adding(
        replace(plane, u_range=a, v_range=b),
        Line("shortfall", "candidate", [guess, fitted], dashed=True),
        Arrow("miss", "candidate", y, guess, beside=True, label=bold("y") + plain(" − ") + xb),
        Dot("candidate", "candidate", guess, label=xb),
    )
    # Each square opens towards the middle of the chart.
    sides = np.abs(y - guess) * np.where(x > x.mean(), -1, 1)
    squares = [
        Line(f"square-{i}", "candidate", flat([(a, p), (a, q), (a + s, q), (a + s, p), (a, p)]))
        for i, a, p, q, s in zip(OBSERVATIONS, x, y, guess, sides, strict=True)
    ]
    lever = 4.0
    behind: list[Line | Dot] = [
        *squares,
        line("best", "fitted", fit.coef, dashed=True),
        line("line", "candidate", (b0, b1)),
        Dot("height", "candidate", (0, b0, 0)),
        Dot("lever", "candidate", (lever, b0 + lever * b1, 0)),
    ]
    notes = {
        "hint": Words(
            "평면 위의 Xb나 직선의 손잡이를 끌어 Q(b)를 줄여 보자.",
            "Drag Xb over the plane, or the line by its handles, to make Q(b) small.",
        ),
        "found": Words(
            "Xb가 수선의 발에 닿았다. Q(b)는 이보다 작아질 수 없다.",
            "Xb is at the foot of the perpendicular. No b gives a smaller Q(b).",
        ),
    }
    q, beta_hat = italic("Q"), bold("β", "hat")
    excess = squared_length(of(italic("X"), bold("b") + plain(" − ") + beta_hat))
    return Figure(
        "beat",
        scene,
        notes,
        scatter(x, y, behind),
        {
            "b0": Variable(b0, *a, step=0.05, magnet=fit.coef.iloc[0]),
            "b1": Variable(b1, *b, step=0.05, magnet=fit.coef.iloc[1]),
        },
        handles=(
            Handle("height", ("b0",), Words("직선의 절편", "The line's intercept")),
            Handle("lever", ("b1",), Words("직선의 기울기", "The line's slope")),
            Handle("candidate", ("b0", "b1"), Words("평면 위의 후보 Xb", "The candidate Xb")),
        ),
        readouts=(
            Readout("b0", italic("b", sub="0"), b0, "candidate"),
            Readout("b1", italic("b", sub="1"), b1, "candidate"),
            Readout("q", of(q, bold("b")), np.sum((y - guess) ** 2), "candidate"),
            Readout("rss", of(q, beta_hat), fit.rss, "residual"),
            Readout("excess", excess, np.sum((guess - fitted) ** 2), "candidate"),
        ),
        given={"x": x, "y": y},
    )


def r_squared(**changes: float) -> Figure:
    x, y, fit = three_points(**changes)
    total, explained = y - y.mean(), fit.fitted.to_numpy() - y.mean()
    along, normal = unit(x - x.mean()), unit(np.cross(ONE, x))
    scene = Scene(
        (
            Plane("plane", "predictor", ONE, x - x.mean(), (-0.7, 0.9), (-0.7, 1.1)),
            Arrow("x1", "predictor", ONE, label=bold("1")),
            RightAngle("right-angle", "ink", explained, -explained, fit.residuals, 0.22),
            Arc("angle", "ink", ORIGIN, explained, total, 0.55, label=italic("θ")),
            Arrow("fitted", "fitted", explained, label=bold("y", "hat", "c")),
            Arrow("residual", "residual", total, explained, beside=True, label=bold("e")),
            Arrow("response", "response", total, label=bold("y", sub="c")),
        ),
        Camera.above(along, normal, -12, 16),
    )
    behind = [line("mean", "guide", (y.mean(), 0), True), line("line", "fitted", fit.coef)]
    notes = {
        "hint": Words(
            "점을 위아래로 끌면서 각 θ와 R²을 보자.",
            "Drag a point up or down, and watch the angle θ and R².",
        ),
        "flat": _FLAT,
        "perfect": _IN_PLANE,
        "level": Words(
            "직선이 수평이다. x가 아무것도 설명하지 못해 θ는 직각이다.",
            "The line is level: x explains nothing, and θ is a right angle.",
        ),
    }
    cosine = italic("R", sup="2") + plain(" = ") + plain("cos²") + italic("θ")
    return Figure(
        "r-squared",
        scene,
        notes,
        scatter(x, y, [*behind, *gaps(x, y, fit.fitted)]),
        _heights(y),
        handles=tuple(_grip(i, "y") for i in OBSERVATIONS),
        readouts=(
            Readout("theta", italic("θ"), og.angle(total, explained), digits=1, unit="°"),
            replace(parts.r_squared(fit), label=cosine),
            Readout("tss", plain("TSS"), fit.tss, "response"),
            Readout("regss", plain("RegSS"), fit.reg_ss, "fitted"),
            Readout("rss", plain("RSS"), fit.rss, "residual"),
        ),
        given={"x": x},
    )


def leverage(**changes: float) -> Figure:
    x, y, fit = three_points(**changes)
    axis, h = np.eye(3)[0], og.hatvalues(fit).to_numpy()
    shadow, u = og.project(axis, fit.X), bold("u", sub="1")
    scene = Scene(
        (
            Plane("plane", "predictor", ONE, unit(x - x.mean()), (-0.12, 0.6), (-0.3, 0.99)),
            pictures.axes(1.2)[0],
            *pictures.axes(0.55)[1:],
            RightAngle("right-angle", "ink", shadow, -shadow, axis - shadow, 0.07),
            Line("drop", "residual", [shadow, axis], dashed=True),
            Arrow("fitted", "fitted", shadow, label=italic("H") + u),
            Arrow("response", "response", axis, label=u),
        ),
        Camera.above(shadow, axis - shadow, 18, 20),
    )
    others = np.polyfit(x[1:], y[1:], 1)[::-1]
    behind = [line("without", "guide", others, True), line("line", "fitted", fit.coef)]
    notes = {
        "hint": Words(
            "1번 점을 오른쪽 멀리 끈 다음 위아래로 움직여 보자. 점선은 1번을 뺀 직선이다.",
            "Drag point 1 far to the right, then up and down. The dashed line leaves it out.",
        ),
        "least": Words(
            "1번 점의 x가 평균과 같다. 지렛값이 가장 작은 값 1/n이다.",
            "Point 1 is at the mean of x, where its leverage is the least possible, 1/n.",
        ),
    }
    own = italic("h", sub="11") + plain(" = ") + squared_length(italic("H") + u)
    return Figure(
        "leverage",
        scene,
        notes,
        scatter(x, y, [*behind, *gaps(x, y, fit.fitted)], (-4, 13), (-4, 8)),
        {"x1": Variable(x[0], -4, 12, step=0.25), "y1": Variable(y[0], -4, 8, step=0.25)},
        handles=(_grip(1, "x", "y"),),
        readouts=(
            Readout("h1", own, h[0], "fitted", 3),
            *(Readout(f"h{i}", italic("h", sub=f"{i}{i}"), h[i - 1], digits=3) for i in (2, 3)),
            Readout("trace", plain("Σ ") + italic("h", sub="ii"), h.sum(), digits=0),
            Readout("e1", italic("e", sub="1"), fit.residuals.iloc[0], "residual"),
        ),
        given={"x": x, "y": y},
    )
