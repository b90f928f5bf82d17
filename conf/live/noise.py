"""Figures of repeated samples. The three-point example's fit stands for the true mean."""

from dataclasses import replace

import numpy as np

from conf.live.parts import ONE, flat, gaps, line, of, scatter, three_points
from olsgeo import hat_matrix
from olsgeo.render.web.figure import Button, Chart, Figure, Readout, Slider, Variable
from olsgeo.scene import (
    Accent,
    Array,
    Arrow,
    Camera,
    Cloud,
    Dot,
    Line,
    Plane,
    RightAngle,
    Role,
    Scene,
    bold,
    italic,
    plain,
    unit,
)
from olsgeo.words import Words

SAMPLES = 200
LINES = 25
_AGAIN = Button(Words("다시 뽑기", "Draw again"), next="seed")
_SEED = Variable(1, 1, 9999, step=1)


def normal_errors(seed: int) -> Array:
    """Give rows of three standard normal errors, the same as ``normalErrors`` in the browser.

    A link names a sample by its seed, so this may never change: MurmurHash3's finaliser of a
    counter, and then the Box–Muller transform.
    """
    bits = np.arange(6 * SAMPLES, dtype=np.uint32) + np.uint32(65536 * seed)
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1)):
        bits = (bits ^ (bits >> shift)) * np.uint32(factor)
    u, v = ((bits + 0.5) / 2**32).reshape(-1, 2).T
    return np.reshape(np.sqrt(-2 * np.log(u)) * np.cos(2 * np.pi * v), (SAMPLES, 3))


def _floor(x: Array, mean: Array, reach: float) -> Plane:
    """The plane, ruled in squares, for ``reach`` on each side of the mean."""
    u, v = unit(ONE), unit(x - x.mean())
    a, b = float(mean @ u), float(mean @ v)
    return Plane("plane", "predictor", u, v, (a - reach, a + reach), (b - reach, b + reach))


def cloud(sigma: float = 1.0, seed: int = 1512) -> Figure:
    x, _, truth = three_points()
    mean, X = (np.asarray(each, dtype=float) for each in (truth.fitted, truth.X))
    ys = mean + sigma * normal_errors(seed)
    shadows, coefs = ys @ hat_matrix(X), np.linalg.lstsq(X, ys.T)[0].T
    y, fitted = ys[0], shadows[0]
    scene = Scene(
        (
            _floor(x, mean, 2.9),
            Cloud("shadows", "fitted", shadows),
            Cloud("responses", "response", ys),
            Dot("mean", "ink", mean, label=italic("X") + bold("β")),
            RightAngle("right-angle", "ink", fitted, mean - fitted, y - fitted, 0.2),
            Arrow("residual", "residual", y, fitted, beside=True, label=bold("e")),
            Dot("fitted", "fitted", fitted, label=bold("y", "hat")),
            Dot("response", "response", y, label=bold("y")),
        ),
        Camera.above(ONE, truth.residuals, 20, 22),
        frame=mean + 2.6 * np.outer([-1, 1], unit(truth.residuals)),
    )
    others = [line(f"line-{i}", "fitted", coefs[i]) for i in range(1, LINES + 1)]
    behind = [*others, line("truth", "ink", truth.coef, True), line("line", "fitted", coefs[0])]
    notes = {
        "hint": Words(
            "그림을 돌려 보자. y의 구름은 어느 쪽에서 보아도 둥글다.",
            "Turn the picture: the cloud of y is round from every side.",
        ),
        "still": Words("오차가 없으면 모든 표본이 Xβ이다.", "With no errors, every sample is Xβ."),
    }
    spread, variance = of(plain("sd"), italic("β", "hat", "1")), italic("σ", "hat", sup="2")
    return Figure(
        "cloud",
        scene,
        notes,
        scatter(x, y, [*behind, *gaps(x, y, fitted)], y_range=(-5, 9)),
        {"sigma": Variable(sigma, 0, 2, step=0.05), "seed": replace(_SEED, value=seed)},
        controls=(Slider("sigma", Words("표준편차 σ", "Error size σ"), digits=2), _AGAIN),
        readouts=(
            Readout("sd", spread, sigma / np.linalg.norm(x - x.mean()), "fitted", 3),
            Readout(
                "sample-sd",
                spread,
                coefs[:, 1].std(ddof=1),
                "fitted",
                3,
                kind=Words("표본", "sample"),
            ),
            Readout("variance", italic("σ", sup="2"), sigma**2, "residual"),
            Readout(
                "mean-variance",
                variance,
                np.sum((ys - shadows) ** 2) / SAMPLES,
                "residual",
                kind=Words("평균", "mean"),
            ),
        ),
        given={"x": x, "mean": mean},
        faint=tuple(part.name for part in others),
    )


def _ellipse(name: str, role: Role, centre: Array, cov: Array) -> Line:
    """The points two standard deviations from the centre."""
    turn = np.linspace(0, 2 * np.pi, 49)
    circle = 2 * np.column_stack([np.cos(turn), np.sin(turn)])
    return Line(name, role, flat(centre + circle @ np.linalg.cholesky(cov).T))


def oblique(one: float = 0, x: float = 40, seed: int = 1) -> Figure:
    """``one`` and ``x`` tilt the projection towards 1 and the centred x, in degrees."""
    predictor, y, truth = three_points()
    mean, X, beta = (np.asarray(each, dtype=float) for each in (truth.fitted, truth.X, truth.coef))
    normal, plane = unit(truth.residuals), _floor(predictor, mean, 3.4)
    direction = normal + np.tan(np.radians([one, x])) @ np.array([plane.u, plane.v])
    least = np.linalg.pinv(X)
    tilted = least @ (np.eye(3) - np.outer(direction, normal))
    ys, image = mean + normal_errors(seed), X @ tilted @ y
    corner = mean + np.array([1.5, -3.1]) @ np.array([plane.u, plane.v])
    scene = Scene(
        (
            plane,
            Arrow("one", "predictor", corner + ONE, corner, label=bold("1")),
            Arrow(
                "x",
                "predictor",
                corner + predictor - predictor.mean(),
                corner,
                label=bold("x", sub="c"),
            ),
            Cloud("images", "candidate", ys @ (X @ tilted).T),
            Cloud("shadows", "fitted", ys @ (X @ least).T),
            RightAngle("right-angle", "ink", mean, plane.v, normal, 0.35),
            Arrow("residual", "fitted", mean, y),
            Arrow("slant", "candidate", image, y),
            Dot("fitted", "fitted", mean, label=bold("y", "hat")),
            Dot("image", "candidate", image, label=bold("y", "tilde")),
            Dot("response", "response", y, label=bold("y")),
        ),
        Camera.above(plane.v, normal, 8, 32),
    )
    estimators: dict[Accent, tuple[Role, Array]] = {
        "tilde": ("candidate", tilted),
        "hat": ("fitted", least),
    }
    chart = Chart(
        (
            *(Cloud(f"{key}-cloud", role, flat(ys @ A.T)) for key, (role, A) in estimators.items()),
            replace(_ellipse("tilde-ellipse", "candidate", beta, tilted @ tilted.T), dashed=True),
            _ellipse("hat-ellipse", "fitted", beta, least @ least.T),
            Dot("beta", "ink", flat(beta), label=bold("β")),
        ),
        (-1, 4),
        (-1, 2),
        italic("b", sub="0"),
        italic("b", sub="1"),
    )
    notes = {
        "hint": Words(
            "사영의 방향을 기울여 보자. 점선 타원은 실선 타원 안으로 들어가지 못한다.",
            "Tilt the direction of projection. The dashed ellipse never gets inside the solid one.",
        ),
        "upright": Words(
            "직각으로 사영하면 최소제곱이고, 분산이 가장 작다.",
            "At a right angle this is least squares, and the variances are at their least.",
        ),
    }
    towards = Words("{} 방향", "Towards {}")
    kinds = {"tilde": Words("경쟁자", "rival"), "hat": Words("최소제곱", "least squares")}
    return Figure(
        "oblique",
        scene,
        notes,
        chart,
        {
            "one": Variable(one, -75, 75, step=1, magnet=0),
            "x": Variable(x, -75, 75, step=1, magnet=0),
            "seed": replace(_SEED, value=seed),
        },
        controls=(
            Slider("one", towards, unit="°", label=bold("1")),
            Slider("x", towards, unit="°", label=bold("x", sub="c")),
            _AGAIN,
        ),
        readouts=tuple(
            Readout(
                accent,
                of(plain("var"), italic("β", accent, "j")),
                np.diag(A @ A.T),
                role,
                3,
                kind=kinds[accent],
            )
            for accent, (role, A) in estimators.items()
        ),
        given={"x": predictor, "y": y},
    )
