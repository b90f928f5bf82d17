"""`plot`, kept apart so that importing olsgeo does not import matplotlib."""

from typing import TYPE_CHECKING

from olsgeo.model import Fit
from olsgeo.pictures import projection
from olsgeo.words import Language

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def plot(fit: Fit, *names: str, ax: "Axes | None" = None, language: Language = "en") -> "Figure":
    """Draw any fit as a projection, exactly, in the coordinates of `coordinates`.

    Notes under the picture say what was projected out, what its angle means, and which
    predictors were rescaled to make their arrows visible.

    Args:
        fit: A result of `lm` or `lm_fit`.
        *names: One or two terms or columns, as for `coordinates`.
        ax: Matplotlib axes to draw into. By default, a new figure is made.
        language: `"en"` or `"ko"`, for the notes. Korean needs a Korean font on the machine.

    Returns:
        The matplotlib figure.

    Examples:
        >>> fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
        >>> figure = og.plot(fit)  # figure.savefig("fit.svg") saves it
        >>> print(figure.axes[0].texts[0].get_text())
        θ = 33.2°, so R² is cos²θ = 0.7.
        The vectors are centred.
    """
    from olsgeo.render import stills

    scene = projection(fit, *names, language=language)
    ax = ax or stills.new_axes()
    stills.draw(scene, ax)
    figure = ax.get_figure(root=True)
    assert figure is not None
    return figure
