r"""
The estimate in repeated samples
================================

How much would the fit change if the data were collected again? Keep the predictor and the true
line, draw fresh errors many times, and fit each sample.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT

plt.style.use(stills.STYLE)
X = og.lm("y ~ x", og.datasets.three_points()).X.to_numpy()
beta, sigma = np.array([1.5, 0.5]), 1.0
errors = np.random.default_rng(2).normal(scale=sigma, size=(150, len(X)))
estimates = np.array([og.lm_fit(X, X @ beta + error).coef for error in errors])

# %%
# Each fitted line on the left is one dot on the right. The dots gather around the true
# coefficients, and a steeper line tends to have a lower intercept.

# alt: Fitted lines scatter around the dashed true line. Beside them, their coefficients form a
# tilted cloud centred on the true values.
fig, (left, right) = plt.subplots(1, 2, num="estimation-samples", figsize=(6.2, 3.3))
ends = np.array([[1, -1], [1, 3]])
left.plot(ends[:, 1], ends @ estimates.T, color=LIGHT["fitted"], linewidth=0.6, alpha=0.25)
left.plot(ends[:, 1], ends @ beta, "--", color=LIGHT["ink"])
left.set(xlabel="$x$", xticks=[-1, 1, 3], yticks=[0, 2, 4])
left.set_ylabel("$y$", rotation=0, labelpad=10, va="center")

right.plot(*estimates.T, "o", color=LIGHT["fitted"], markersize=4, markeredgewidth=0, alpha=0.6)
right.axvline(beta[0], color=LIGHT["ink"], linestyle="--", linewidth=1)
right.axhline(beta[1], color=LIGHT["ink"], linestyle="--", linewidth=1)
right.plot(*beta, "o", color=LIGHT["ink"], markersize=7)
look = {"size": 17, "arrowprops": {"arrowstyle": "-", "color": LIGHT["ink"], "shrinkB": 4}}
right.annotate(r"$\boldsymbol{\beta}$", beta, (2.8, 1.2), **look)
right.set(xlabel=r"$\hat\beta_0$", xticks=range(4), yticks=[0, 1])
right.set_ylabel(r"$\hat\beta_1$", rotation=0, labelpad=6, va="center")

# %%
# The mean and the covariance of the dots are close to what the theory gives.

print("simulated", estimates.mean(axis=0).round(2), np.cov(estimates.T).round(2), sep="\n")
print("theory", beta, (sigma**2 * np.linalg.inv(X.T @ X)).round(2), sep="\n")
