r"""
Sums of squares as Pythagoras
=============================

Why do the regression and residual sums of squares add up to the total? Each is the squared length
of a vector, and the three vectors form a right triangle.
"""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Polygon, Rectangle

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Arc, Arrow, Camera, Line, Plane, RightAngle, Scene, bold, italic

plt.style.use(stills.STYLE)
data = og.datasets.three_points()
fit = og.lm("y ~ x", data)
x, y, fitted, e = (v.to_numpy() for v in (data["x"], fit.y, fit.fitted, fit.residuals))
mean = np.full(len(y), y.mean())
sums = {
    "TSS": ("response", mean, y),
    "RegSS": ("fitted", mean, fitted),
    "RSS": ("residual", fitted, y),
}

# %%
# In the scatter plot, each sum is the total area of one square per observation. Nothing here
# suggests that the areas should balance.

# alt: Three scatter plots with squares on the vertical distances from point to mean, from fitted
# value to mean, and from point to fitted line.
fig, axes = plt.subplots(1, 3, num="ss-squares", figsize=(6.2, 2.8), sharey=True)
ends = np.array([-1.6, 3.6])
for ax, (name, (role, start, end)) in zip(axes, sums.items(), strict=True):
    for left, bottom, side in zip(x, start, end - start, strict=True):
        width = abs(side) if left <= x.mean() else -abs(side)
        square = Rectangle((left, bottom), width, side, facecolor=(LIGHT[role], 0.2))
        ax.add_patch(square).set(edgecolor=LIGHT[role], linewidth=0.6)
    ax.vlines(x, start, end, color=LIGHT[role])
    ax.plot(ends, [y.mean()] * 2, "--", color=LIGHT["guide"], lw=1.2)
    ax.plot(ends, fit.coef.iloc[0] + fit.coef["x"] * ends, color=LIGHT["fitted"], lw=1.2)
    ax.plot(x, y, "o", color=LIGHT["response"])
    ax.set_title(f"{name} = {np.sum((end - start) ** 2):g}", color=LIGHT[role])
    ax.set(aspect="equal", xlim=ends, ylim=(-0.5, 4.5), xticks=x, yticks=y, xlabel="$x$")
axes[0].set_ylabel("$y$", rotation=0, labelpad=10)

# %%
# Make each observation an axis. The response is then the diagonal of a box, whose edges are its
# mean, the centred fitted values and the residuals.

sides = (
    Arrow("centred", "response", y, mean, beside=True, label=bold("y", sub="c")),
    Arrow("fitted", "fitted", fitted, mean, beside=True, label=bold("y", "hat", sub="c")),
    Arrow("residual", "residual", y, fitted, beside=True, label=bold("e")),
    RightAngle("right-angle", "ink", fitted, mean - fitted, e, size=0.22),
    Arc("theta", "ink", mean, y - mean, fitted - mean, size=0.45, label=italic("θ")),
)
across = fitted - mean
box = (
    Plane("floor", "predictor", mean, across, (0, 1), (0, 1)),
    Line("lid", "guide", [e, mean + e, y, across + e, e], dashed=True),
    *(
        Line(f"post-{i}", "guide", [v, v + e], dashed=True)
        for i, v in enumerate([0 * e, mean, across])
    ),
    Arrow("mean", "predictor", mean, beside=True, label=italic("y", "bar") + bold("1")),
    Arrow("response", "response", y, beside=True, label=bold("y")),
)

# alt: The mean vector, the centred fitted values and the residual follow three edges of a box, from
# the origin to y at the opposite corner.
fig, ax = plt.subplots(num="ss-box", figsize=(5.6, 4.2))
stills.draw(Scene(box + sides, Camera.above(mean, e, 48, 20)), ax)

# %%
# Look straight at the face that holds the centred response. The sums of squares are the squares on
# the sides of a right triangle.

camera = Camera(eye=np.cross(across, e), up=e)
squares = {}
for name, (_, start, end) in sums.items():
    outwards = np.cross(end - start, camera.basis()[2])
    outwards *= np.sign(outwards @ (start - (mean + fitted + y) / 3))
    squares[name] = np.array([start, end, end + outwards, start + outwards])

# alt: A right triangle with squares of area TSS, RegSS and RSS on its sides, and the angle θ
# between the centred response and the centred fitted values.
fig, ax = plt.subplots(num="ss-triangle", figsize=(5.6, 4.4))
triangle = Scene(sides, camera, frame=np.vstack(list(squares.values())))
stills.draw(triangle.without("fitted").adding(Arrow("base", "fitted", fitted, mean)), ax)
below = camera.project((mean + fitted) / 2 - 0.04 * e)
ax.text(*below, r"$\hat{\mathbf{y}}_c$", color=LIGHT["fitted"], size=16, ha="center", va="top")
for name, (role, start, end) in sums.items():
    corners = camera.project(squares[name])
    ax.add_patch(Polygon(corners, color=LIGHT[role], alpha=0.14, lw=0))
    text = f"{name} = {np.sum((end - start) ** 2):g}"
    ax.text(*corners.mean(axis=0), text, color=LIGHT[role], ha="center", va="center")

# %%
# The squared cosine of the marked angle is the coefficient of determination.

theta = og.angle(y - mean, fitted - mean)
print(f"{theta:g}°, cos² = {np.cos(np.radians(theta)) ** 2:g}, R² = {fit.r_squared:g}")
