r"""
Three points, two pictures
==========================

Where are the data in the vector picture? In a scatter plot, each variable is an axis and each
observation is a point. The vector picture swaps those roles.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo import pictures
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Arrow, Camera, Line, Scene, bold, plain

plt.style.use(stills.STYLE)
data = og.datasets.three_points()
x, y = data["x"].to_numpy(), data["y"].to_numpy()
fit = og.lm("y ~ x", data)
fit.coef

# %%
# In the scatter plot, the residuals are the vertical gaps between the points and the line.


def scatter(ax):
    stills.observations(ax, x, y)
    ax.set(xlim=(-2, 4), ylim=(-0.7, 4.7), xticks=range(-1, 4), yticks=range(5), aspect="equal")
    ax.set_xlabel("$x$")
    ax.set_ylabel("$y$", rotation=0, labelpad=12)
    ax.grid()


# alt: Three numbered points and a gently rising line. Vertical segments join the line to two points
# above it and to one point below it.
fig, ax = plt.subplots(num="three-scatter", figsize=(5.6, 3.5))
scatter(ax)
intercept, slope = fit.coef
ax.axline((0, intercept), slope=slope, color=LIGHT["fitted"])
ax.vlines(x, fit.fitted, y, color=LIGHT["residual"], linewidth=2.3)
ax.plot(x, fit.fitted, "o", color=LIGHT["fitted"], markersize=5.5)
for i, (left, middle) in enumerate(zip(x, y - fit.residuals / 2, strict=True), start=1):
    ax.text(
        left - 0.18, middle, f"$e_{i}$", color=LIGHT["residual"], ha="right", va="center_baseline"
    )
equation = rf"$\hat{{y}} = {intercept:g} {slope:+g}\,x$"
ax.text(4.1, intercept + 4 * slope, equation, color=LIGHT["fitted"], va="center")

# %%
# Now give each observation an axis. A variable has one value for each observation, so it becomes
# one arrow. The dashed lines show how to reach its tip by moving along the axes.

parts = [pictures.axes(length)[i] for i, length in enumerate((4.9, 2.5, 2.8))]
for name, role, tip in ("1", "predictor", (1, 1, 1)), ("x", "predictor", x), ("y", "response", y):
    path = np.tril([tip, tip, tip])
    parts.append(Line(f"path-{name}", role, path, dashed=True))
    label = bold(name) + plain(" ({}, {}, {})".format(*tip).replace("-", "−"))
    parts.append(Arrow(name, role, tip, label=label))
# A tick at each unit along each axis.
for along, across, count in (0, 1, 4), (1, 0, 2), (2, 0, 2):
    half = 0.08 * np.eye(3)[across]
    for step in range(1, count + 1):
        at = step * np.eye(3)[along]
        parts.append(Line(f"tick-{along}-{step}", "guide", [at - half, at + half]))
scene = Scene(parts, Camera(eye=(0.45, 0.28, 1), up=(0, 1, 0)))

# alt: On the left, a scatter plot of three numbered points. On the right, three axes with the same
# numbers, and arrows from the origin for x, y and the vector of ones.
fig, (left, right) = plt.subplots(
    1, 2, num="three-views", figsize=(7.4, 3.6), width_ratios=(1, 1.9)
)
fig.get_layout_engine().set(wspace=0.1)
scatter(left)
stills.draw(scene, right)

# %%
# On a narrow page, the two pictures read better one above the other.

# alt: The same scatter plot, above the same three axes and arrows.
fig, (top, bottom) = plt.subplots(
    2, 1, num="three-views-stacked", figsize=(4.4, 5.8), height_ratios=(1, 1.5)
)
scatter(top)
stills.draw(scene, bottom)

# %%
# The fitted values and the residuals are arrows too. With the response they form a right triangle,
# shown here from the side.

# alt: A right triangle with the fitted vector as its base, e as its height and y as its hypotenuse.
fig, ax = plt.subplots(num="three-edge-on", figsize=(5.6, 2.8))
stills.draw(pictures.edge_on(pictures.observed(fit)), ax)
