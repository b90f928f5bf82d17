r"""
The dummy trap
==============

Why can a model not have an intercept and a dummy variable for every group? The dummies add up to
the column of ones, so the fitted values can be reached in more than one way.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.scene import Arrow, Camera, Plane, Scene, bold, plain

plt.style.use(stills.STYLE)
dummies = {"A": np.array([1, 0, 0]), "B": np.array([0, 1, 1])}
data = {**dummies, "y": og.datasets.three_points()["y"]}
one = dummies["A"] + dummies["B"]

# %%
# Keep the intercept and either dummy. The coefficients differ, and the fitted values do not.

fits = {group: og.lm(f"y ~ {group}", data) for group in dummies}
for fit in fits.values():
    print(fit.coef.to_dict(), fit.fitted.to_numpy())

# %%
# Each fit is a route across the same plane: first along the column of ones, then along its dummy.

parts = [
    Plane("plane", "predictor", dummies["A"], dummies["B"], (0, 4), (0, 4)),
    Arrow("fitted", "fitted", fits["A"].fitted, label=bold("y", "hat")),
]
for group, role in ("B", "candidate"), ("A", "ink"):
    intercept, step = fits[group].coef
    turn, dummy = intercept * one, bold("d", sub=group)
    first = bold("1") if intercept == 1 else plain(f"{intercept:g} × ") + bold("1")
    second = plain(f"{step:g}".replace("-", "−")) + dummy
    parts += [
        Arrow(f"ones-{group}", role, turn, beside=True, label=first),
        Arrow(f"step-{group}", role, fits[group].fitted, turn, beside=True, label=second),
        Arrow(group, "predictor", dummies[group], label=dummy),
    ]
camera = Camera(eye=np.cross(dummies["B"], dummies["A"]), up=dummies["A"])

# alt: Two routes across one plane. In each, a multiple of the ones and a multiple of one dummy lead
# to the same fitted vector.
fig, ax = plt.subplots(num="pr-dummy-trap")
stills.draw(Scene(tuple(parts), camera, frame=[-0.3 * one, 4.3 * one]), ax)
