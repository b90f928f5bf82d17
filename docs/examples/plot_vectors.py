r"""
Vectors in a plane
==================

What do an angle, a span and a projection look like? With two entries to a vector, all three fit on
squared paper.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.scene import (
    Arc,
    Arrow,
    Camera,
    Dot,
    Line,
    Plane,
    RightAngle,
    Scene,
    bold,
    italic,
    plain,
)

plt.style.use(stills.STYLE)

# %%
# A scene has three dimensions, so we leave the last entry at zero and look straight down.

from_above = Camera(eye=(0, 0, 1), up=(0, 1, 0))
x, y = np.array([2, 1, 0]), np.array([3, 4, 0])
paper = Plane("paper", "guide", (1, 0, 0), (0, 1, 0), (-1.3, 6.3), (-0.6, 4.6))
pair = Scene(
    (
        paper,
        Arrow("x", "predictor", x, label=bold("x")),
        Arrow("y", "response", y, label=bold("y")),
    ),
    from_above,
)

# alt: The arrows x and y leave the origin of a square grid, with the angle θ between them.
fig, ax = plt.subplots(num="primer-angle", figsize=(5.6, 3.4))
stills.draw(pair.adding(Arc("angle", "ink", (0, 0, 0), x, y, 1.2, label=italic("θ"))), ax)

og.angle(x, y)

# %%
# Two vectors span a plane, unless one is a multiple of the other.

x2 = np.array([-1, 1, 0])
first = Arrow("x1", "predictor", x, label=bold("x", sub="1"))
combination = plain("2") + bold("x", sub="1") + plain(" + ") + bold("x", sub="2")
plane = Scene(
    (
        Plane("span", "predictor", x, x2, (-0.6, 2.7), (-1.3, 2.4)),
        first,
        Arrow("x2", "predictor", x2, label=bold("x", sub="2")),
        Line("route", "ink", [x, 2 * x, 2 * x + x2], dashed=True),
        Dot("combination", "ink", 2 * x + x2, label=combination),
    ),
    from_above,
)
line = Scene(
    (
        Line("span", "guide", [-1.4 * x, 1.4 * x]),
        first,
        Arrow("x2", "predictor", -x, label=bold("x", sub="2")),
        Dot("origin", "ink", (0, 0, 0)),
    ),
    from_above,
)

# alt: At the top, two arrows make a slanted grid. Below, two opposite arrows make only a line.
fig, (top, bottom) = plt.subplots(2, 1, num="primer-span", figsize=(5, 4.9), height_ratios=(2.2, 1))
stills.draw(plane, top)
stills.draw(line, bottom)

# %%
# The projection is the foot of the perpendicular. Any other point of the line is further away.

y_hat = og.project(y, x[:, None])
other = 2.8 * x
shadow = Scene(
    (
        paper,
        Line("span", "guide", [-0.6 * x, 3.15 * x]),
        Line("detour", "candidate", [other, y], dashed=True),
        Dot("other", "candidate", other, label=italic("b") + bold("x")),
        RightAngle("corner", "ink", y_hat, -x, y - y_hat),
        Arrow("fitted", "fitted", y_hat, label=bold("y", "hat")),
        pair["x"],
        pair["y"],
        Arrow("residual", "residual", y, y_hat, beside=True, label=bold("e")),
    ),
    from_above,
)

# alt: The arrow y is split into its projection on the line through x and a perpendicular part e.
fig, ax = plt.subplots(num="primer-projection")
stills.draw(shadow, ax)

y_hat
