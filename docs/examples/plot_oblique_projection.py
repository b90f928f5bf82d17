r"""
Why project at a right angle?
=============================

Every linear unbiased estimator projects the response onto the same plane. When the errors scatter
equally in all directions, the perpendicular projection has the smallest shadow.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Arrow, Axis, Camera, Dot, Line, RightAngle, Scene, bold, italic

plt.style.use(stills.STYLE)
flat = Camera(eye=(0, 0, 1), up=(0, 1, 0))
turns = np.linspace(0, 2 * np.pi, 181)
circle = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
across, up, _ = np.eye(3)

# %%
# Seen edge-on, the plane is a line. The two rays that graze a round cloud mark the ends of its
# shadow, and tilting them can only move those ends apart.

parts, shadows = [], {}
for role, centre, tilt in (("fitted", 0 * across, 0), ("candidate", 3.2 * across, np.radians(45))):
    light = np.tan(tilt) * across + up
    left, right = shadows[role] = centre + np.outer([-1, 1], across / np.cos(tilt))
    parts += [
        Line(f"plane-{role}", "predictor", [left - 0.25 * across, right + 0.25 * across]),
        Line(f"cloud-{role}", "response", centre + circle),
        Dot(f"mean-{role}", "ink", centre, label=italic("X") + bold("β")),
        Arrow(f"left-{role}", role, left, left + 1.25 * light),
        Arrow(f"right-{role}", role, right, right + 1.25 * light),
    ]
    if tilt:
        grazing = right - light / 2 / np.cos(tilt)
        parts.append(Line("grazing", role, [right, grazing], dashed=True))
    else:
        parts.append(RightAngle("right-angle", "ink", right, across, up, size=0.2))

# alt: A circle casts a narrow shadow under vertical light and a wider one under slanting light.
fig, ax = plt.subplots(num="gm-shadows", figsize=(5.6, 2.4))
stills.draw(Scene(parts, flat), ax)
for role, ends in shadows.items():
    ax.plot(*ends.T[:2], color=LIGHT[role], linewidth=5, solid_capstyle="butt", zorder=3.05)

# %%
# Compare least squares with the line through the first and third points, on the same samples.
# Both clouds are centred on the truth, and the second is nowhere narrower.

fit = og.lm("y ~ x", og.datasets.three_points())
X, beta = np.asarray(fit.X), np.asarray(fit.coef)
least_squares = np.linalg.pinv(X)
two_point = np.insert(np.linalg.inv(X[[0, 2]]), 1, 0, axis=1)
samples = (X @ beta)[:, None] + np.random.default_rng(2).normal(size=(3, 120))

# alt: The ellipse of least squares estimates lies inside that of the two-point estimates.
fig, ax = plt.subplots(num="gm-ellipses", figsize=(5.6, 3.2))
for A, role, marker, dashes, name in (
    (two_point, "candidate", "x", "--", r"$\tilde{\boldsymbol{\beta}}$"),
    (least_squares, "fitted", ".", "-", r"$\hat{\boldsymbol{\beta}}$"),
):
    ellipse = beta[:, None] + 2 * np.linalg.cholesky(A @ A.T) @ circle.T[:2]
    ax.plot(*A @ samples, marker, color=LIGHT[role], markersize=5, alpha=0.6)
    ax.plot(*ellipse, dashes, color=LIGHT[role], label=name)
ax.set(xlabel="$b_0$", aspect="equal")
ax.set_ylabel("$b_1$", rotation=0)
ax.legend(fontsize=16, reverse=True)

print("variances, least squares:", np.diag(least_squares @ least_squares.T).round(3))
print("variances, two points:   ", np.diag(two_point @ two_point.T).round(3))

# %%
# Two observations share one mean, and the second has twice the standard deviation. Dividing each
# axis by its standard deviation turns the weighted fit into an ordinary right angle.

y, one, sd = np.array([1, 6, 0]), np.array([1, 1, 0]), np.array([1, 2, 1])
weighted = sd * og.project(y / sd, (one / sd)[:, None])
contour = y + np.linalg.norm((y - weighted) / sd) * sd * circle
fitted = og.project(y, one[:, None])
parts = [
    Line("perpendicular", "guide", [y, fitted]),
    RightAngle("old-angle", "guide", fitted, one, y - fitted, size=0.5),
    Dot("fitted", "fitted", fitted, label=bold("y", "hat")),
]
for origin, scale, star in ((0 * across, 1, ""), (8.6 * across, sd, "*")):
    tip, foot = origin + y / scale, origin + weighted / scale
    for i, way in enumerate((5.2 * across, 11.4 * up / scale), start=1):
        name = italic("y", sub=str(i), sup=star)
        parts.append(Axis(f"axis-{i}{star}", "guide", origin + way, origin, label=name))
    parts += [
        Line(f"line{star}", "predictor", origin + np.outer([0, 5], one / scale)),
        Line(f"contour{star}", "response", origin + contour / scale, dashed=True),
        Arrow(f"residual{star}", "residual", tip, foot),
        Dot(f"y{star}", "response", tip, label=bold("y", sup=star)),
        Dot(f"weighted{star}", "candidate", foot, label=bold("y", "hat", sub="W", sup=star)),
    ]
parts.append(RightAngle("new-angle", "ink", foot, one / sd, tip - foot, size=0.5))

# alt: An ellipse about y touches a line. With one axis shrunk, it is a circle with a right angle.
fig, ax = plt.subplots(num="gm-ruler", figsize=(5.6, 4.3))
stills.draw(Scene(parts, flat), ax)

print("weighted mean:", weighted[0].round(3))
