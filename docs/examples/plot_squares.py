r"""
The squares in least squares
============================

What does least squares make least? Build a square on the vertical gap between each point and a
line, and add up the areas.
"""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Rectangle

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT

plt.style.use(stills.STYLE)
data = og.datasets.three_points()
x, y = data["x"], data["y"]
fit = og.lm("y ~ x", data)

# %%
# The line on the left is a guess. The line on the right is the least-squares fit, and no other has
# a smaller total area.

# alt: The same three points with two lines and their squares. The total area is smaller for the
# least-squares line, on the right.
fig, axes = plt.subplots(1, 2, num="estimation-squares", figsize=(6.2, 3.6), sharey=True)
lines = [((2, 1), "candidate", "candidate"), (fit.coef, "fitted", "residual")]
for ax, ((intercept, slope), line_role, square_role) in zip(axes, lines, strict=True):
    heights = intercept + slope * x
    colour = LIGHT[square_role]
    for left, bottom, side in zip(x, np.minimum(y, heights), abs(y - heights), strict=True):
        ax.add_patch(Rectangle((left, bottom), side, side, color=colour, alpha=0.16))
    ax.vlines(x, heights, y, color=colour)
    ax.axline((0, intercept), slope=slope, color=LIGHT[line_role])
    stills.observations(ax, x, y)
    ax.set(xlim=(-1.7, 4.5), ylim=(-0.7, 5.5), aspect="equal", xlabel="$x$")
    ax.set(xticks=sorted(x), yticks=sorted(y), title=f"$Q = {np.sum((y - heights) ** 2):g}$")
axes[0].set_ylabel("$y$", rotation=0, labelpad=12, va="center")
