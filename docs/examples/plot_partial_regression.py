r"""
A slope that changes sign
=========================

How can a predictor's slope be positive on its own and negative beside another? The two slopes are
two ways of reading the same fitted vector.
"""

import matplotlib.pyplot as plt

import olsgeo as og
from olsgeo.render import stills
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Arrow, Camera, Dot, Line, RightAngle, Scene, bold, italic, plain

plt.style.use(stills.STYLE)
data = og.datasets.two_predictors()
fit = og.lm("y ~ x1 + x2", data)
alone, together = og.lm("y ~ x1", data).coef["x1"], fit.coef["x1"]
print(f"{alone:+g} {together:+g}")

# %%
# The centred predictors and the centred fitted values lie in one plane. Draw it from above.

x1, x2, fitted = og.coordinates(fit, "x1", "x2")[["x1", "x2", "fitted"]].to_numpy().T
above = Camera(eye=(0, 0, 1), up=(0, 1, 0))
arrows = (
    Arrow("x1", "predictor", x1, beside=True, label=bold("x", sub="1c")),
    Arrow("x2", "predictor", x2, beside=True, label=bold("x", sub="2c")),
    Arrow("fitted", "fitted", fitted, label=bold("y", "hat", sub="c")),
)

# %%
# The simple slope is read at the foot of the perpendicular. The multiple regression coefficient is
# read by sliding parallel to the other predictor.

paths = (
    Line("ruler", "guide", [-1.2 * x1, 1.25 * x1]),
    Line("perpendicular", "guide", [fitted, alone * x1], dashed=True),
    RightAngle("right-angle", "ink", alone * x1, x1, fitted - alone * x1),
    Line("parallel", "candidate", [fitted, together * x1], dashed=True),
    Dot("alone", "ink", alone * x1),
    Dot("together", "candidate", together * x1),
)

# alt: From the centred fitted vector, a perpendicular reaches the line of the first predictor on
# the positive side, and a path parallel to the second predictor reaches it on the negative side.
fig, ax = plt.subplots(num="pr-two-slopes", figsize=(5.6, 3.3))
stills.draw(Scene(paths + arrows, above, frame=[(0, -0.4, 0)]), ax)
for slope, role in (alone, "ink"), (0, "guide"), (together, "candidate"):
    text = f"${slope:+g}$" if slope else "$0$"
    ax.text(slope * x1[0], -0.3, text, color=LIGHT[role], size=16, ha="center", va="top")

# %%
# Gram–Schmidt keeps the part of the second predictor that is perpendicular to the first. Only that
# part can give the fitted vector its height.

w2 = x2 - (x1 @ x2) / (x1 @ x1) * x1
climb = fit.coef["x2"] * w2
steps = (
    Arrow("x1", "predictor", x1, label=bold("w", sub="1") + plain(" = ") + bold("x", sub="1c")),
    Arrow("x2", "predictor", x2, label=bold("x", sub="2c")),
    arrows[2],
    Arrow("w2", "candidate", w2, label=bold("w", sub="2")),
    RightAngle("right-angle", "ink", (0, 0, 0), -x1, w2),
    Line("ruler", "guide", [-0.2 * x1, 0 * x1]),
    Line("upright", "guide", [w2, climb]),
    Line("new", "guide", [w2, x2, x2 - w2], dashed=True),
    Line("height", "guide", [climb, fitted], dashed=True),
    Dot("climb", "candidate", climb, label=italic("β", "hat", sub="2") + bold("w", sub="2")),
)

# alt: The second predictor splits into a shadow along the first and a perpendicular part. The
# height of the fitted vector is a multiple of that part.
fig, ax = plt.subplots(num="pr-gram-schmidt", figsize=(5.6, 3.4))
stills.draw(Scene(steps, above), ax)

# %%
# The same two slopes appear in scatter plots. On the left only the mean is removed from each
# variable. On the right, in the added-variable plot, the second predictor is removed too.

# alt: Six numbered points with a rising line when centred, and with a falling line when
# residualised on the second predictor.
fig, axes = plt.subplots(
    1, 2, num="pr-added-variable", figsize=(6.0, 3.6), gridspec_kw={"wspace": 0.1}
)
for ax, others, names in zip(
    axes, ["1", "x2"], [("$x_{1c}$", "$y_c$"), (r"$x_1^{\!\perp}$", r"$y^{\!\perp}$")], strict=True
):
    rest = {name: og.lm(f"{name} ~ {others}", data).residuals for name in ("x1", "y")}
    line = og.lm("y ~ 0 + x1", rest)
    ax.axhline(0, color=LIGHT["rule"], lw=1)
    ax.axvline(0, color=LIGHT["rule"], lw=1)
    ax.axline((0, 0), slope=line.coef["x1"], color=LIGHT["fitted"])
    ax.vlines(rest["x1"], line.fitted, rest["y"], color=LIGHT["residual"], lw=1.5)
    stills.observations(ax, rest["x1"], rest["y"])
    ax.set(xlim=(-2.4, 2.4), ylim=(-3.6, 4.6), xticks=[-2, 0, 2], yticks=[-2, 0, 2, 4])
    ax.set_xlabel(names[0])
    ax.set_ylabel(names[1], rotation=0, labelpad=6)
    title = rf"$\Delta y / \Delta x = {line.coef['x1']:+g}$"
    ax.set_title(title, color=LIGHT["fitted"])
