r"""
The contours of Q
=================

Could some other line fit better? Every line is a pair of an intercept and a slope, so its sum of
squared residuals, :math:`Q`, can be drawn as a landscape over those pairs.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT

plt.style.use(stills.STYLE)
fit = og.lm("y ~ x", og.datasets.three_points())
X, y = fit.X.to_numpy(), fit.y.to_numpy()

b0, b1 = np.meshgrid(np.linspace(-3, 6, 61), np.linspace(-2, 3, 61))
b = np.stack([b0, b1], axis=-1)
Q = ((y - b @ X.T) ** 2).sum(axis=-1)

# %%
# The landscape is a bowl. Its contours are ellipses around a single lowest point, the
# least-squares estimate.

# alt: Tilted ellipses in the plane of intercept and slope, nested around the least-squares
# estimate. Q grows from each ellipse to the next one out.
fig, ax = plt.subplots(num="three-contours", figsize=(5.6, 3.5))
levels = [10, 22, 40]
for level in levels:
    ax.contourf(b0, b1, Q, [0, level], colors=LIGHT["candidate"], alpha=0.05)
contours = ax.contour(b0, b1, Q, levels, colors=LIGHT["candidate"], linewidths=1.1)
intercept, slope = fit.coef
above = [(intercept, slope + np.sqrt((level - fit.rss) / (X[:, 1] @ X[:, 1]))) for level in levels]
ax.clabel(contours, manual=above, fmt="$Q = %g$", fontsize=15, colors=LIGHT["ink"])

ax.plot(intercept, slope, "o", color=LIGHT["ink"])
ax.text(intercept + 0.15, slope - 0.08, r"$\hat{\boldsymbol{\beta}}$", size=16, va="center")
ax.set(xlabel="$b_0$", aspect="equal")
ax.set_ylabel("$b_1$", rotation=0, labelpad=10)

# %%
# The height of that lowest point is the residual sum of squares.

fit.rss
