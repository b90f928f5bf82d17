r"""
Leverage is a shadow
====================

How closely does the fit follow one observation? Raise a response by :math:`\Delta`, and its fitted
value rises by :math:`h_{ii}\Delta`, where :math:`h_{ii}` is the observation's leverage.
"""

from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Arrow, Camera, Line, RightAngle, Scene, bold, italic

plt.style.use(stills.STYLE)
data = og.datasets.three_points()
fit = og.lm("y ~ x", data)
h = og.hatvalues(fit)
h

# %%
# The dashed line is the original fit. The solid one follows a point at the end much further than a
# point in the middle.

ends = {"x": [-1.8, 3.8]}

# alt: Raising the right-hand point tilts the line after it. Raising the middle point as far lifts
# the line only a little.
fig, panels = plt.subplots(1, 2, num="leverage-pull", figsize=(6.4, 3.6), sharey=True)
for ax, i in zip(panels, (0, 2), strict=True):
    raised = data.assign(y=data.y + 5 * (data.index == i))
    x, old, new = data.x[i], data.y[i], raised.y[i]
    ax.plot(ends["x"], og.predict(fit, ends), "--", color=LIGHT["guide"], linewidth=1.5)
    ax.plot(ends["x"], og.predict(og.lm("y ~ x", raised), ends), color=LIGHT["fitted"])
    ax.plot(x, old, "o", color=LIGHT["response"], markerfacecolor="none", markersize=10)
    arrow = {"arrowstyle": "-|>", "color": LIGHT["response"], "shrinkA": 5, "shrinkB": 9}
    ax.annotate("", (x, new), (x, old), arrowprops=arrow)
    ax.text(x + 0.15, old + 1, r"$\Delta$", color=LIGHT["response"], va="center", size=17)
    stills.observations(ax, raised.x, raised.y)
    ax.set(xlabel="$x$", xticks=sorted(data.x), yticks=range(0, 10, 3), ylim=(-0.8, 10))
panels[0].set_ylabel("$y$", rotation=0, labelpad=10)

# %%
# In the vector picture, each observation is an axis. Its leverage is the squared length of the
# shadow that the axis's unit vector casts on the column space, seen here edge-on.

# alt: The first unit vector lies close to the plane and has a long shadow. The third stands steeply
# and has a short one.
fig, panels = plt.subplots(1, 2, num="leverage-shadow", figsize=(6, 2.9))
for ax, i in zip(panels, (1, 3), strict=True):  # titles first, so both panels get one scale
    ax.set_title(f"$h_{{{i}{i}}} = {Fraction(h[i - 1]).limit_denominator()}$")
    ax.set_axis_off()
for ax, i in zip(panels, (1, 3), strict=True):
    u = np.eye(3)[i - 1]
    shadow = og.project(u, fit.X)
    foot = np.array([np.linalg.norm(shadow), 0, 0])
    tip = foot + np.array([0, np.linalg.norm(u - shadow), 0])
    parts = (
        Line("plane", "predictor", [(-0.08, 0, 0), (1.05, 0, 0)]),
        RightAngle("right-angle", "ink", foot, -foot, tip - foot, 0.07),
        Arrow("shadow", "fitted", foot, beside=True, label=italic("H") + bold("u", sub=str(i))),
        Arrow("rest", "residual", tip, foot, beside=True, label=bold("v", sub=str(i))),
        Arrow("axis", "response", tip, beside=True, label=bold("u", sub=str(i))),
    )
    stills.draw(Scene(parts, Camera((0, 0, 1), (0, 1, 0)), frame=[(0, 0.82, 0)]), ax)

# %%
# With two predictors, the points of equal leverage lie on an ellipse that leans with the data.

six = og.datasets.two_predictors()
fit = og.lm("y ~ x1 + x2", six)
X = fit.X.to_numpy()
x1, x2 = np.meshgrid(np.linspace(-0.5, 6.5, 150), np.linspace(0, 8, 150))
rows = np.stack([np.ones_like(x1), x1, x2], axis=-1)
leverage = (rows @ np.linalg.inv(X.T @ X) * rows).sum(axis=-1)
levels = np.unique(og.hatvalues(fit).round(9))

# alt: Six points lie in pairs on three slanted ellipses about the mean of the predictors.
fig, ax = plt.subplots(num="leverage-ellipses", figsize=(5.2, 4.4))
contours = ax.contour(x1, x2, leverage, levels, colors=LIGHT["predictor"], linewidths=1.6)
dashes = (":", "--", "-")
contours.set_linestyle(dashes)
for level, style in zip(levels, dashes, strict=True):
    ax.plot([], [], style, color=LIGHT["predictor"], lw=1.6, label=f"$h = {Fraction(level)}$")
ax.legend(loc="lower right", fontsize=15)
ax.plot(six.x1.mean(), six.x2.mean(), "+", color=LIGHT["ink"], markersize=11)
stills.observations(ax, six.x1, six.x2)
ax.set(xlabel="$x_1$", aspect="equal", xlim=(-0.5, 7.5), ylim=(0, 7.7), xticks=range(0, 8, 2))
ax.set_ylabel("$x_2$", rotation=0, labelpad=14)

og.hatvalues(fit)
