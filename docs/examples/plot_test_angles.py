r"""
Tests as angles
===============

Is the angle between the response and a predictor too small to be chance? Normal errors point in
every direction alike, so a p-value is a share of directions.
"""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Rectangle, Wedge
from scipy import stats

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import (
    Arc,
    Arrow,
    Axis,
    Camera,
    Cloud,
    Dot,
    Line,
    Plane,
    RightAngle,
    Scene,
    bold,
    italic,
    plain,
)

plt.style.use(stills.STYLE)
flat = Camera(eye=(0, 0, 1), up=(0, 1, 0))
shade = {"alpha": 0.18, "linewidth": 0}


def heading(degrees):
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees)), 0])


def shade_within(degrees, radius, ax):
    for middle in (0, 180):
        sector = middle - degrees, middle + degrees
        ax.add_artist(Wedge((0, 0), radius, *sector, facecolor=LIGHT["predictor"], **shade))


# %%
# Normal and uniform errors can have the same covariance. Only the normal cloud is round.

rng = np.random.default_rng(1)
clouds = rng.normal(size=(700, 3)), np.sqrt(3) * rng.uniform(-1, 1, size=(700, 3))

# alt: A round cloud of normal errors beside a square cloud of uniform errors.
fig, axes = plt.subplots(1, 2, num="tests-round", figsize=(5.6, 2.9))
for ax, errors in zip(axes, clouds, strict=True):
    parts = [Cloud("errors", "response", errors)]
    for i, turn in ((1, 0), (2, 90)):
        way = 3.8 * heading(turn)
        parts += [
            Axis(f"axis-{i}", "ink", way, -way, label=italic("ε", sub=str(i))),
            Line(f"turned-{i}", "ink", np.outer([-3.8, 3.8], heading(turn + 45)), dashed=True),
        ]
    stills.draw(Scene(parts, flat), ax)

# %%
# With three observations, the centred vectors lie in a plane. The p-value of the slope is the
# share of the circle that is at least as close to the line of the predictor as the response is.

three = og.datasets.three_points()
centred = three - three.mean()
angle = og.angle(centred["x"], centred["y"])
x = np.linalg.norm(centred["x"]) * heading(0)
y = np.linalg.norm(centred["y"]) * heading(angle)
radius = np.linalg.norm(y)
parts = [
    Line("circle", "guide", [radius * heading(turn) for turn in range(361)]),
    Line("line", "guide", [-x, x], dashed=True),
    Arc("angle", "ink", (0, 0, 0), x, y, label=italic("θ")),
    Arrow("x", "predictor", x, label=bold("x", sub="c")),
    Arrow("y", "response", y, label=bold("y", sub="c")),
]

# alt: A circle with two shaded sectors about the line of centred x. Centred y lies along an edge.
fig, ax = plt.subplots(num="tests-circle", figsize=(5.6, 3.4))
stills.draw(Scene(parts, flat), ax)
shade_within(angle, radius, ax)

print(f"share of the circle {4 * min(angle, 180 - angle) / 360:.4f}")
print(f"p-value             {og.summary(og.lm('y ~ x', three)).p:.4f}")

# %%
# With more predictors, clear the others from both vectors first. The test rejects when the
# response falls inside the shaded cone.

data = og.datasets.two_predictors()
fit, small = og.lm("y ~ x1 + x2", data), og.lm("y ~ x1", data)
x_perp = og.lm("x2 ~ x1", data).residuals
angle = og.angle(x_perp, small.residuals)
critical = np.degrees(np.arctan(np.sqrt(fit.df_residual) / stats.t.isf(0.025, fit.df_residual)))
x = np.linalg.norm(x_perp) * heading(0)
y = np.sqrt(small.rss) * heading(angle)
foot, radius = fit.coef["x2"] * x, np.linalg.norm(y)
base = italic("β", "hat", sub="2") + bold("x", sub="2", sup="⊥")
parts = [
    Line("line", "guide", np.outer([-radius, radius], heading(0)), dashed=True),
    Arc("angle", "ink", (0, 0, 0), x, y, size=1.3, label=italic("θ")),
    RightAngle("right-angle", "ink", foot, -x, y - foot, size=0.35),
    Arrow("foot", "fitted", foot, label=base, beside=True),
    Arrow("y", "response", y, label=bold("y", sup="⊥")),
    Arrow("e", "residual", y, foot, label=bold("e"), beside=True),
]

# alt: A right triangle on a shaded double cone. Its hypotenuse lies outside the cone.
fig, ax = plt.subplots(num="tests-cone", figsize=(5.6, 3.3))
stills.draw(Scene(parts, flat, frame=[radius * heading(-critical)]), ax)
shade_within(critical, radius, ax)

print(f"angle {angle:.1f}, critical angle {critical:.1f}")

# %%
# The smaller model is a line inside the plane of the bigger one. F compares the step within the
# plane with the step out of it.

x1, x2, y, fitted, e = np.asarray(og.coordinates(fit, "x1", "x2")).T
foot = og.project(y, x1[:, None])
step = fitted - foot
parts = [
    Plane("plane", "predictor", 6 * heading(0), 6.5 * heading(90), (0, 1), (-0.25, 0.75)),
    Line("line", "predictor", [(0, 0, 0), 6 * heading(0)]),
    RightAngle("right-angle", "ink", fitted, -step, e, size=0.45),
    RightAngle("on-line", "ink", foot, x1, step, size=0.45),
    Arc("angle", "ink", foot, step, y - foot, size=1.2, label=italic("θ")),
    Line("centred", "guide", [(0, 0, 0), y], dashed=True, label=bold("y", sub="c")),
    Arrow("step", "fitted", fitted, foot),
    Arrow("e", "residual", y, fitted, label=bold("e"), beside=True),
    Arrow("e0", "candidate", y, foot, label=bold("e", sub="0"), beside=True),
    Dot("mean", "ink", (0, 0, 0), label=italic("y", "bar") + bold("1")),
    Dot("y", "response", y, label=bold("y")),
    Dot("small", "fitted", foot, label=bold("y", "hat", sub="0")),
    Dot("big", "fitted", fitted, label=bold("y", "hat")),
]

# alt: A line in a plane. The response and its feet on each of them make a right triangle.
fig, ax = plt.subplots(num="tests-nested")
camera = Camera.above(x1, e, turn=60, tilt=24)
stills.draw(Scene(parts, camera), ax)
for name, at in ("Z", (5.2, 0.75, 0)), ("X", (5.1, 3.9, 0)):
    text = rf"$\mathrm{{col}}({name})$"
    ax.text(*camera.project(at), text, color=LIGHT["predictor"], ha="center", va="center")

og.anova(small, fit)

# %%
# Each order of the terms is a different route to the same fitted vector. The squared steps are
# the sequential sums of squares.

parts = [Dot("fitted", "fitted", fitted, label=bold("y", "hat", sub="c"))]
for name, x, role in (("1", x1, "predictor"), ("2", x2, "candidate")):
    foot = og.project(fitted, x[:, None])
    parts += [
        Axis(f"line-{name}", "guide", 6.2 * x / np.linalg.norm(x), label=bold("x", sub=name + "c")),
        RightAngle(f"turn-{name}", "ink", foot, x, fitted - foot),
    ]
    for tail, tip in ((0 * foot, foot), (foot, fitted)):
        square = plain(f"{np.sum((tip - tail) ** 2):.0f}")
        parts.append(Arrow(f"step-{len(parts)}", role, tip, tail, beside=True, label=square))

# alt: Two routes, each with one right-angled turn, lead from the origin to the fitted vector.
fig, ax = plt.subplots(num="tests-routes")
stills.draw(Scene(parts, flat), ax)

og.anova(fit)

# %%
# The confidence region is a disc about the fitted vector. Read on the slanted grid of the
# predictors, it is an ellipse, which leaves out two corners of the separate intervals' rectangle.

radius = np.sqrt(2 * fit.sigma**2 * stats.f.ppf(0.95, 2, fit.df_residual))
circle = fitted + radius * np.array([heading(turn) for turn in range(361)])
grid = np.column_stack([x1, x2])[:2]
ellipse = np.linalg.solve(grid, circle.T[:2])
slopes, corner = fit.coef[["x1", "x2"]].to_numpy(), np.array([-3, 0])
lower, upper = og.confint(fit).loc[["x1", "x2"]].to_numpy().T
parts = [
    Line("circle", "fitted", circle),
    Arrow("x1", "predictor", x1, label=bold("x", sub="1c")),
    Arrow("x2", "predictor", x2, label=bold("x", sub="2c")),
    Dot("fitted", "fitted", fitted, label=bold("y", "hat", sub="c")),
]

# alt: A disc on a slanted grid, and the same region as a leaning ellipse across a rectangle.
fig, (above, below) = plt.subplots(
    2, 1, num="tests-ellipse", figsize=(5.6, 7.2), gridspec_kw={"hspace": 0.1}
)
below.plot(*ellipse, color=LIGHT["fitted"])
below.add_patch(Rectangle(lower, *(upper - lower), fill=False, linestyle="--"))
below.plot(*slopes, "o", color=LIGHT["fitted"])
below.text(slopes[0] - 1.3, slopes[1] + 0.3, r"$\hat{\boldsymbol{\beta}}$", color=LIGHT["fitted"])
below.set(xlabel="$b_1$", aspect="equal", xticks=range(-6, 5, 3), yticks=range(-3, 7, 3))
below.set_ylabel("$b_2$", rotation=0, loc="top")
stills.draw(Scene(parts, flat, frame=[corner[0] * x1]), above)
rules = [
    (i * step + np.outer([-20, 20], way))[:, :2]
    for step, way in ((x1, x2), (x2, x1))
    for i in range(-12, 13)
]
above.add_artist(LineCollection(rules, color=LIGHT["predictor"], lw=0.7, alpha=0.45, zorder=0))
for ax, region, cross in ((above, circle.T[:2], grid @ corner), (below, ellipse, corner)):
    ax.fill(*region, facecolor=LIGHT["fitted"], **shade)
    ax.plot(0, 0, "o", color=LIGHT["ink"], markerfacecolor=LIGHT["paper"], zorder=5)
    ax.plot(*cross, "x", color=LIGHT["ink"], markersize=8, markeredgewidth=2)

og.confint(fit)
