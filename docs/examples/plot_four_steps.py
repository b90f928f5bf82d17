r"""
Least squares in four steps
===========================

What does a regression look like when each observation is an axis? With three observations, every
variable is an arrow in ordinary space, and the whole fit can be drawn.
"""

import matplotlib.pyplot as plt

import olsgeo as og
from olsgeo import pictures
from olsgeo.render import stills
from olsgeo.scene import Dot, Line, Scene, bold, italic

plt.style.use([stills.STYLE, {"figure.figsize": (5.0, 3.5)}])
fit = og.lm("y ~ x", og.datasets.three_points())
plane, response, fitted, edge_on = pictures.steps(fit)

# %%
# The columns of the design matrix span a plane. Each point of it is one choice of intercept and
# slope, and the grid marks the choices that are whole numbers.

# alt: The vector of ones and x start at the origin and span a plane, ruled as a slanted grid.
fig, ax = plt.subplots(num="step-plane")
stills.draw(plane, ax, shaded=True)

# %%
# The response points out of the plane, so no straight line passes through all the points.

# alt: The same plane, with the arrow y rising out of it from the origin. A dashed line drops
# from its tip to the plane.
fig, ax = plt.subplots(num="step-response")
drop = Line("drop", "guide", [fit.y, fit.fitted], dashed=True)
stills.draw(response.adding(drop, Dot("foot", "guide", fit.fitted)), ax, shaded=True)

# %%
# The closest point of the plane lies straight below the tip of the response. That shadow is the
# vector of fitted values, and the residuals lead from it back up to the response.

# alt: The fitted vector lies in the plane below y. The residual e rises from its tip to the tip of
# y, at a right angle to the plane.
fig, ax = plt.subplots(num="step-fitted")
stills.draw(fitted, ax, shaded=True)

# %%
# Seen along the plane, the right angle has its true size.

# alt: Seen edge-on, the plane is a line. The fitted vector and e are the legs of a right triangle
# whose hypotenuse is y.
fig, ax = plt.subplots(num="step-edge-on", figsize=(5.0, 2.6))
stills.draw(edge_on, ax, shaded=True)

og.angle(fit.fitted, fit.residuals)

# %%
# The coefficients say how far to go along each column to reach the shadow.

turn = fit.coef.iloc[0] * fit.X.iloc[:, 0]
first, second = (italic("β", "hat", j) + bold(name) for j, name in ("01", "1x"))
floor = Scene([fitted[name] for name in ("plane", "x1", "x2", "fitted")], fitted.camera)
route = floor.adding(
    Line("first", "ink", [0 * turn, turn], dashed=True),
    Dot("turn", "ink", turn, label=first),
    Line("second", "ink", [turn, fit.fitted], dashed=True, label=second),
)

# alt: A dashed route goes along the vector of ones, then parallel to x, to the tip of the shadow.
fig, ax = plt.subplots(num="step-coordinates")
stills.draw(route, ax, shaded=True)
