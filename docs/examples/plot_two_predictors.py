r"""
Two predictors, centred
=======================

How can a regression on more than three observations be drawn? Centring removes the intercept and
leaves three arrows, and three arrows always fit in three dimensions.
"""

import matplotlib.pyplot as plt

import olsgeo as og
from olsgeo import pictures
from olsgeo.render import stills

plt.style.use(stills.STYLE)
fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
fit.coef

# %%
# These coordinates keep every length and angle of the centred vectors.

og.coordinates(fit, "x1", "x2").round(3)

# %%
# The grid marks whole multiples of the centred predictors. Count along it from the origin to the
# tip of the shadow, and you have read off the two slopes.

# alt: The two centred predictors span a plane, ruled as a slanted grid. Centred y rises out of the
# plane, its shadow ends on a crossing of the grid, and e joins their tips at a right angle.
fig, ax = plt.subplots(num="two-predictors", figsize=(5.6, 3.4))
stills.draw(pictures.centred(fit), ax, shaded=True)
