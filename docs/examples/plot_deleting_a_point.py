r"""
Deleting a point
================

How much would the fit change without one observation? The answer needs no second fit, only the
observation's residual and its leverage.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import ORIGIN, Arc, Arrow, Camera, RightAngle, Scene, bold, italic

plt.style.use(stills.STYLE)
fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
e, h = fit.residuals.to_numpy(), og.hatvalues(fit).to_numpy()

# %%
# The residual vector splits at a right angle into the part that the first observation causes and
# the part that remains without it. The studentised residual is a multiple of the cotangent of the
# marked angle.

u = np.eye(len(e))[0]
v = u - og.project(u, fit.X)
own = og.project(e, v)
foot = np.array([np.linalg.norm(own), 0, 0])
tip = foot + np.array([0, np.linalg.norm(e - own), 0])
parts = (
    RightAngle("right-angle", "ink", foot, -foot, tip - foot, 0.2),
    Arc("angle", "ink", ORIGIN, foot, tip, 0.5, label=italic("ψ", sub="1")),
    Arrow("own", "candidate", foot, beside=True, label=italic("d", sub="1") + bold("v", sub="1")),
    Arrow("rest", "predictor", tip, foot, beside=True, label=bold("e", sub="(1)")),
    Arrow("residual", "residual", tip, beside=True, label=bold("e")),
)

# alt: A right triangle whose hypotenuse is the residual vector. Its base is the first observation's
# part, and its upright side is the rest.
fig, ax = plt.subplots(num="leverage-triangle", figsize=(5.6, 3.4))
stills.draw(Scene(parts, Camera((0, 0, 1), (0, 1, 0))), ax)

og.angle(e, v)

# %%
# Cook's distance grows with both the standardised residual and the leverage. Along each curve it
# is constant.

r = e / (fit.sigma * np.sqrt(1 - h))
grid = np.linspace(0.01, 1, 400)

# alt: Standardised residual against leverage, with curves of equal Cook's distance. The first and
# last observations lie on the outermost curve.
fig, ax = plt.subplots(num="leverage-cook", figsize=(5.6, 4))
ax.axhline(0, color=LIGHT["guide"], linewidth=0.8)
for distance, dashes in ((0.25, ":"), (0.5, "--"), (1, "-")):
    curve = np.sqrt(distance * fit.rank * (1 - grid) / grid)
    look = {"color": LIGHT["fitted"], "linestyle": dashes, "linewidth": 1.6}
    ax.plot(grid, curve, label=f"$D_i = {distance}$", **look)
    ax.plot(grid, -curve, **look)
places = np.column_stack([h, r]).round(9)
for place in np.unique(places, axis=0):
    numbers = np.flatnonzero((places == place).all(axis=1)) + 1
    ax.plot(*place, "o", color=LIGHT["response"], markersize=8)
    look = {"color": LIGHT["response"], "size": 15, "textcoords": "offset points"}
    offset, side = ((7, 3), "left") if place[0] > 0.6 else ((-7, -5), "right")
    ax.annotate(", ".join(map(str, numbers)), place, offset, ha=side, **look)
ax.set(xlabel="$h_{ii}$", xlim=(0, 1), ylim=(-2, 2), xticks=np.linspace(0, 1, 5))
ax.set_yticks(range(-2, 3))
ax.set_ylabel("$r_i$", rotation=0, labelpad=10)
fig.legend(loc="outside upper center", ncols=3, fontsize=15, columnspacing=1, handlelength=1.5)

og.cooks_distance(fit)
