r"""
A useful predictor with no correlation
======================================

Can a predictor that is uncorrelated with the response improve the fit? Let the first predictor be
the response plus noise that is uncorrelated with it, and the second the noise itself.
"""

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo.render import stills
from olsgeo.scene import Arrow, Camera, Line, RightAngle, Scene, bold, plain

plt.style.use(stills.STYLE)

y, noise = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
data = {"y": y, "x1": y + noise, "x2": noise}
for terms in "x1", "x2", "x1 + x2":
    print(f"{terms:8} R² = {og.lm(f'y ~ {terms}', data).r_squared:.2f}")

# %%
# The response and the noise are orthogonal, so they can serve as the axes of the picture. The
# second predictor takes the noise back out of the first.

axes = np.array([y / np.linalg.norm(y), noise / np.linalg.norm(noise), np.zeros(len(y))])
at = {name: axes @ column for name, column in data.items()}
back = plain("−") + bold("x", sub="2")
scene = Scene(
    (
        Line("behind", "guide", [-at["y"] / 4, (0, 0, 0)]),
        RightAngle("corner", "ink", (0, 0, 0), -at["y"], at["x2"], 0.2),
        Arrow("x1", "predictor", at["x1"], label=bold("x", sub="1")),
        Arrow("x2", "predictor", at["x2"], label=bold("x", sub="2")),
        Arrow("back", "guide", at["y"], at["x1"], beside=True, label=back),
        Arrow("y", "response", at["y"], label=bold("y")),
    ),
    Camera(eye=(0, 0, 1), up=(0, 1, 0)),
)

# alt: The second predictor is at a right angle to y. Subtracting it from the first leads exactly to
# y.
fig, ax = plt.subplots(num="questions-suppressor", figsize=(5.6, 2.8))
stills.draw(scene, ax)
