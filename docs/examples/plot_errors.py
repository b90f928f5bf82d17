r"""
What the model assumes
======================

What do errors look like when the assumptions hold, and when they fail? Real errors are never seen,
so we choose the true line ourselves and simulate them.
"""

import matplotlib.pyplot as plt
import numpy as np

from olsgeo.render import stills
from olsgeo.render.theme import LIGHT

plt.style.use(stills.STYLE)

# %%
# Each observed value is the height of the true line plus an error.

x = np.arange(1, 10)
mean = 2 + 0.6 * x
y = mean + np.array([0.8, -1.0, 0.5, 2.2, -0.7, -1.5, 0.9, -0.6, 0.7])

# alt: Points lie above and below a dashed line. A vertical segment, the error, joins each to it.
fig, ax = plt.subplots(num="model-errors", figsize=(5.6, 3.2))
ax.axline((0, 2), slope=0.6, color=LIGHT["ink"], linestyle="--", linewidth=1.4)
ax.vlines(x, mean, y, color=LIGHT["guide"], linewidth=1.6)
ax.plot(x, y, "o", color=LIGHT["response"], markersize=8)
ax.text(x[3] - 0.15, (mean[3] + y[3]) / 2, r"$\varepsilon_i$", size=18, ha="right", va="center")
ax.text(x[3], y[3] + 0.5, "$(x_i, y_i)$", size=17, ha="center", color=LIGHT["response"])
ax.text(9.3, 6.9, r"$\beta_0 + \beta_1 x$", size=17, va="top")
ax.set(xlim=(0, 11.5), ylim=(1, 9.2), xticks=[], yticks=[], xlabel="$x$")
ax.set_ylabel("$y$", rotation=0, labelpad=12)

# %%
# The errors in (a) satisfy the assumptions. The same draws are then given (b) a mean that bends,
# (c) a variance that grows, and (d) a memory of the previous error.

x = np.linspace(-1, 1, 90)
noise = np.random.default_rng(12).normal(size=len(x))
remembered = noise.copy()
for i in range(1, len(x)):
    remembered[i] = 0.9 * remembered[i - 1] + np.sqrt(1 - 0.9**2) * noise[i]
errors = {
    "(a)": noise,
    "(b)": 0.45 * noise + 4 * (x**2 - 1 / 3),
    "(c)": noise * (1.05 + x),
    "(d)": remembered,
}

# alt: Four plots of errors against x: an even band, a U shape, a widening fan and a wandering
# trail.
fig, axes = plt.subplots(2, 2, num="model-assumptions", figsize=(5.6, 4.2), sharey=True)
for ax, (name, error) in zip(axes.flat, errors.items(), strict=True):
    ax.axhline(0, color=LIGHT["ink"], linestyle="--", linewidth=1)
    ax.plot(x, error, "o", color=LIGHT["response"], markersize=3.5)
    ax.set(title=name, xticks=[], yticks=[0])
for ax in axes[1]:
    ax.set_xlabel("$x$")
for ax in axes[:, 0]:
    ax.set_ylabel(r"$\varepsilon$", rotation=0, loc="top", labelpad=0)
