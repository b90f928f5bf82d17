"""Still figures: a scene on matplotlib axes, and the book's style for ordinary plots."""

import textwrap

import matplotlib.pyplot as plt
import numpy as np
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from numpy.typing import ArrayLike

from olsgeo.render import labels, vector
from olsgeo.render import shaded as solids
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Array, Scene

STYLE = {
    "figure.figsize": (5.6, 3.7),
    "figure.constrained_layout.use": True,
    "font.family": ["STIXGeneral", "DejaVu Sans"],
    "font.size": 15,
    "mathtext.fontset": "cm",
    "text.color": LIGHT["ink"],
    "axes.prop_cycle": cycler(
        color=[LIGHT[role] for role in ("response", "fitted", "residual", "predictor", "candidate")]
    ),
    "axes.edgecolor": LIGHT["guide"],
    "axes.labelcolor": LIGHT["ink"],
    "axes.labelsize": labels.SIZE,
    "axes.titlesize": labels.SIZE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": LIGHT["guide"],
    "ytick.color": LIGHT["guide"],
    "xtick.labelsize": 13,
    "ytick.labelsize": 13,
    "grid.color": LIGHT["rule"],
    "grid.linewidth": 0.6,
    "legend.frameon": False,
    "legend.fontsize": 13,
    "lines.linewidth": 2,
    "patch.edgecolor": LIGHT["ink"],
    "hatch.color": LIGHT["ink"],
}
"""For ``plt.style.use``."""

_MARGIN = 20.0  # points around a scene, for its labels


class Shaded(AxesImage):
    """The image that pyvista made of a scene."""

    def __init__(self, scene: Scene, ax: Axes, window: Array, point: float) -> None:
        (left, bottom), (right, top) = window
        super().__init__(
            ax, interpolation="none", extent=(left, right, bottom, top), origin="upper"
        )
        self._view = scene, window, point
        self.paint(LIGHT)

    def paint(self, colours: dict[str, str]) -> None:
        """Render the scene in the given theme."""
        self.set_data(solids.render(*self._view, colours))


class _ShownOnce(Figure):
    def _repr_html_(self) -> None:
        # A notebook shows a cell's value and then every open figure, which would be this one again.
        plt.close(self)


def new_axes() -> Axes:
    """Open a figure of the right size for one scene and its notes."""
    return plt.figure(figsize=(6.4, 4.8), layout="constrained", FigureClass=_ShownOnce).subplots()


def draw(scene: Scene, ax: Axes, *, shaded: bool = False) -> None:
    """Draw a scene so that it fills ``ax``, with equal scales.

    The axes' data coordinates are those of ``scene.camera.project``, so more can be drawn on top.

    Args:
        scene: What to draw.
        ax: Ordinary two-dimensional axes.
        shaded: Draw lit solids with pyvista, where it is installed and has OpenGL.
    """
    ax.set_axis_off()
    ax.set_aspect("equal", adjustable="datalim")
    if scene.notes:
        columns = max(int(_room(ax)[0] / 4.8), 20)
        text = "\n".join(textwrap.fill(note, columns) for note in scene.notes)
        notes = labels.literal(text, 11, LIGHT["ink"])
        notes.set(position=(0.5, 0), transform=ax.transAxes, ha="center", va="top", linespacing=1.4)
        ax.add_artist(notes).set_clip_on(False)

    flat = scene.camera.project(scene.points())
    corners = np.array([flat.min(axis=0), flat.max(axis=0)])
    point = float(np.max((corners[1] - corners[0]) / _room(ax))) or 1.0
    window = corners + np.array([[-1], [1]]) * _MARGIN * point
    ax.update_datalim(window)
    ax.margins(0)
    ax.autoscale_view()

    if shaded and solids.available():
        ax.add_image(Shaded(scene, ax, window, point))
    else:
        vector.draw(scene, ax, point)
    ax.add_artist(labels.Labels(scene, ax))


def _room(ax: Axes) -> Array:
    """Measure the axes inside their margin, in points, as the figure's layout will leave them."""
    figure = ax.get_figure(root=True)
    assert figure is not None
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    size: Array = np.array([ax.bbox.width, ax.bbox.height]) * 72 / figure.dpi
    return np.maximum(size - 2 * _MARGIN, _MARGIN)


def observations(ax: Axes, x: ArrayLike, y: ArrayLike) -> None:
    """Plot a few observations as circles, numbered from 1 like the axes of a scene."""
    points = np.column_stack([np.asarray(x), np.asarray(y)])
    ax.plot(*points.T, "o", color=LIGHT["response"], markersize=17, markeredgewidth=0, zorder=5)
    for number, (left, up) in enumerate(points, start=1):
        look = {"color": LIGHT["paper"], "size": 12, "weight": "bold", "zorder": 6}
        ax.text(left, up, str(number), fontdict=look, ha="center", va="center_baseline")
