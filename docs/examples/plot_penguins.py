r"""
Why the penguins' slope changes sign
====================================

Why does bill depth fall with bill length, until species joins the model? The data are the Palmer
penguins, collected by Kristen Gorman and the Palmer Station LTER and published under CC0 by Horst,
Hill and Gorman (2020).
"""

from dataclasses import replace

import matplotlib.pyplot as plt
import numpy as np

import olsgeo as og
from olsgeo import pictures
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import (
    Arc,
    Arrow,
    Camera,
    Dot,
    Line,
    RightAngle,
    Scene,
    bold,
    italic,
    plain,
)

plt.style.use(stills.STYLE)
penguins = og.datasets.penguins()
pooled = og.lm("bill_depth_mm ~ bill_length_mm", penguins)
fit = og.lm("bill_depth_mm ~ bill_length_mm + species", penguins)
before, after = pooled.coef["bill_length_mm"], fit.coef["bill_length_mm"]

# %%
# One line through all the penguins falls. With an intercept for each species, the lines rise.

everyone = [(penguins, "o", "guide")]
species = [birds for _, birds in penguins.groupby("species")]
apart = list(zip(species, "o^s", ("response", "candidate", "predictor"), strict=True))

# alt: Bill depth against bill length. One line for all the penguins falls, and three parallel
# lines, one for each species, rise.
fig, panels = plt.subplots(1, 2, num="penguins-scatter", figsize=(6.8, 3.7), sharey=True)
for ax, model, groups in zip(panels, (pooled, fit), (everyone, apart), strict=True):
    for birds, marker, role in groups:
        x, y = birds.bill_length_mm, birds.bill_depth_mm
        ax.plot(x, y, marker, color=LIGHT[role], markersize=4.5, markeredgewidth=0, alpha=0.55)
        ends = birds.loc[[x.idxmin(), x.idxmax()]]
        ax.plot(ends.bill_length_mm, og.predict(model, ends), color=LIGHT["fitted"], zorder=3)
    ax.set(xlabel="$x_1$", title=rf"$\hat\beta_1 = {model.coef['bill_length_mm']:+.3f}$")
panels[0].set_ylabel("$y$", rotation=0, labelpad=10)

# %%
# Centred, the whole regression lies in three dimensions. The arrow :math:`\mathbf{g}` is what
# species contributes to the fitted values. That of bill length is shortened to fit.

scene = pictures.projection(fit, "bill_length_mm", "species")
symbols = {
    "x1": bold("x", sub="1"),
    "x2": bold("g"),
    "response": bold("y"),
    "fitted": bold("y", "hat"),
}
parts = [replace(part, label=symbols.get(part.name, part.label)) for part in scene.parts]

# alt: Bill length and species span a plane. Bill depth rises from it, and the residual joins it to
# its shadow at a right angle.
fig, ax = plt.subplots(num="penguins-picture", figsize=(5.6, 3))
stills.draw(
    Scene(parts, Camera.above(scene["fitted"].tip, (0, 0, 1), turn=200, tilt=22)), ax, shaded=True
)

coordinates = og.coordinates(fit, "bill_length_mm", "species")
coordinates.round(2)

# %%
# Look down on the plane. Alone, bill length gets the foot of the perpendicular from the fitted
# values. Beside species, it gets the point reached parallel to :math:`\mathbf{g}`.

x1, g, y, fitted, e = coordinates.to_numpy().T
from_above = Camera((0, 0, 1), (0, 1, 0))
foot, corner = before * x1, after * x1
parts = [
    Line("span", "guide", [-0.3 * x1, 0.3 * x1]),
    Line("perpendicular", "ink", [fitted, foot], dashed=True),
    Line("parallel", "candidate", [fitted, corner], dashed=True),
    RightAngle("right-angle", "ink", foot, -x1, fitted - foot, 2),
    Arrow("x1", "predictor", 0.3 * x1, label=plain("0.3 ") + bold("x", sub="1")),
    Arrow("g", "predictor", g, label=bold("g")),
    Arrow("fitted", "fitted", fitted, label=bold("y", "hat")),
    Dot("origin", "guide", 0 * x1),
    Dot("foot", "ink", foot),
    Dot("corner", "candidate", corner),
]

# alt: From the tip of the fitted values, a perpendicular meets the line of bill length behind the
# origin, and a parallel to g meets it in front.
fig, ax = plt.subplots(num="penguins-floor", figsize=(5.6, 3.4))
stills.draw(Scene(parts, from_above), ax)
ax.annotate("$0$", (0, 0), (5, 7), textcoords="offset points", color=LIGHT["guide"], size=16)
for slope, role in ((before, "ink"), (after, "candidate")):
    text = rf"${slope:+.3f}\,\mathbf{{x}}_1$"
    look = {"color": LIGHT[role], "size": 16, "ha": "center", "va": "top"}
    ax.annotate(text, slope * x1[:2], (0, -8), textcoords="offset points", **look)

# %%
# Two right triangles of the same height hold the rest of the printout. The first gives
# :math:`R^2` and :math:`F`; the second gives the :math:`t` statistic of bill length.

others = fit.X.drop(columns="bill_length_mm")
own = fit.fitted - og.project(fit.fitted, others)
x_label = italic("β", "hat", sub="1") + bold("x", sub="1", sup="⊥")
triangles = [
    (fitted, bold("y", "hat", sub="c"), bold("y", sub="c"), italic("θ")),
    (own, x_label, bold("y", sup="⊥"), italic("φ", sub="1")),
]
parts, start = [], np.zeros(3)
for base, base_label, hypotenuse_label, angle_label in triangles:
    foot = start + np.array([np.linalg.norm(base), 0, 0])
    tip = foot + np.array([0, np.linalg.norm(e), 0])
    name = str(len(parts))
    parts += [
        RightAngle(f"right-angle-{name}", "ink", foot, start - foot, tip - foot, 1.6),
        Arc(f"angle-{name}", "ink", start, foot - start, tip - start, 4, label=angle_label),
        Arrow(f"base-{name}", "fitted", foot, start, beside=True, label=base_label),
        Arrow(f"height-{name}", "residual", tip, foot, beside=True, label=bold("e")),
        Arrow(f"hypotenuse-{name}", "response", tip, start, beside=True, label=hypotenuse_label),
    ]
    start = foot + np.array([7, 0, 0])

# alt: Two right triangles of the same height. The whole model's has a long base, and that of bill
# length a short one.
fig, ax = plt.subplots(num="penguins-triangles", figsize=(5.6, 2.7))
stills.draw(Scene(parts, from_above, frame=[(0, -3, 0)]), ax)

# %%
# The triangles cannot check the assumptions. The residuals can: their spread differs by species.

# alt: Residuals against fitted values. The band is narrow on the left and wider on the right.
fig, ax = plt.subplots(num="penguins-residuals", figsize=(5.6, 2.8))
ax.axhline(0, color=LIGHT["guide"], linewidth=0.8)
for birds, marker, role in apart:
    x, y = fit.fitted.reindex(birds.index), fit.residuals.reindex(birds.index)
    ax.plot(x, y, marker, color=LIGHT[role], markersize=5.5, markeredgewidth=0, alpha=0.65)
ax.set(xlabel=r"$\hat y_i$", yticks=(-2, 0, 2))
ax.set_ylabel("$e_i$", rotation=0, labelpad=10)
