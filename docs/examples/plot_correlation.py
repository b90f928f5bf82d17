r"""
Correlation as an angle
=======================

What does a correlation look like when each variable is an arrow? It is the cosine of the angle
between the two centred vectors, however many observations there are.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Arc, Arrow, Camera, RightAngle, Scene, bold

plt.style.use(stills.STYLE)

# %%
# Start from two centred, orthogonal vectors of equal length. Mixing them turns the response away
# from the predictor by any angle that we choose.

x, other = np.random.default_rng(3).normal(size=(2, 40))
x -= x.mean()
other = og.lm("other ~ x", {"x": x, "other": other}).residuals.to_numpy()
x, other = x / x.std(), other / other.std()
turns = np.radians([25, 90, 135])
responses = [np.cos(turn) * x + np.sin(turn) * other for turn in turns]

# %%
# Above is each scatter plot with its correlation. Below are the same data as two arrows.

# alt: A rising, a shapeless and a falling scatter plot, above pairs of arrows at an acute, a right
# and an obtuse angle.
fig, axes = plt.subplots(2, 3, num="ss-correlation", figsize=(6.0, 3.9), height_ratios=(5, 4))
for ax, y in zip(axes[0], responses, strict=True):
    r = np.corrcoef(x, y)[0, 1]
    ax.plot(x, y, "o", color=LIGHT["response"], markersize=3.5)
    ax.set(title=f"$r = {r:z.2f}$", aspect="equal", xticks=[], yticks=[])
    ax.set(xlim=(-3.5, 3.5), ylim=(-3.5, 3.5), xlabel="$x$")
    ax.set_ylabel("$y$", rotation=0, labelpad=10)
for ax, y in zip(axes[1], responses, strict=True):
    degrees = og.angle(x, y)
    right, tip = (1, 0, 0), (x @ y / len(x), other @ y / len(x), 0)
    mark = RightAngle if np.isclose(degrees, 90) else Arc
    parts = (
        Arrow("x", "predictor", right, label=bold("x", sub="c")),
        Arrow("y", "response", tip, label=bold("y", sub="c")),
        mark("angle", "ink", (0, 0, 0), right, tip, size=0.25),
    )
    camera = Camera(eye=(0, 0, 1), up=(0, 1, 0))
    stills.draw(Scene(parts, camera, frame=[(0, 1, 0)]), ax)
    ax.text(0.5, 0, rf"$\phi = {degrees:.0f}^\circ$", transform=ax.transAxes, ha="center", va="top")
