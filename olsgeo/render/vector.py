"""Draw a scene's parts as flat matplotlib artists, through the scene's own camera."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from olsgeo.render import theme
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Array, Arrow, Axis, Cloud, Dot, Line, Part, Plane, Scene, unit

_BEHIND, _PLANE, _IN_FRONT = 1.0, 2.0, 3.0


def draw(scene: Scene, ax: Axes, point: float) -> None:
    """Add the parts to ``ax``. One typographic point is about ``point`` units of the scene."""
    facing = _facing(scene)
    for part in scene.parts:
        lines = part.lines()
        if isinstance(part, Plane):
            _plane(part, [scene.camera.project(line) for line in lines], ax)
        elif isinstance(part, Cloud | Dot):
            behind = lines[0] @ facing < -point
            for layer, points in ((_BEHIND, lines[0][behind]), (_IN_FRONT, lines[0][~behind])):
                _dots(part, scene.camera.project(points), layer, ax)
        else:
            pieces = list(_pieces(lines[0], facing, point))
            for index, (layer, piece) in enumerate(pieces, start=1):
                flat = scene.camera.project(piece)
                layer += 0.1 * isinstance(part, Arrow)
                if isinstance(part, Arrow | Axis) and index == len(pieces):
                    flat = _head(part, flat, layer, ax, point)
                _stroke(part, flat, layer, ax)


def _facing(scene: Scene) -> Array:
    """Give the normal of the scene's first plane, on the camera's side; zero if there is none."""
    for part in scene.parts:
        if isinstance(part, Plane):
            normal = unit(np.cross(unit(part.u), unit(part.v)))
            return np.asarray(normal * np.sign(np.round(normal @ unit(scene.camera.eye), 9)))
    return np.zeros(3)


def _pieces(line: Array, facing: Array, tolerance: float) -> Iterator[tuple[float, Array]]:
    """Cut a line where it passes through the plane, and give each piece its layer."""
    heights = line @ facing
    heights[np.abs(heights) < tolerance] = 0
    piece, side = [line[0]], heights[0]
    for (a, ha), (b, hb) in pairwise(zip(line, heights, strict=True)):
        if side * hb < 0:
            crossing = a + (b - a) * ha / (ha - hb)
            yield _BEHIND if side < 0 else _IN_FRONT, np.array([*piece, crossing])
            piece = [crossing]
        piece.append(b)
        side = hb or side
    yield _BEHIND if side < 0 else _IN_FRONT, np.array(piece)


def _plane(plane: Plane, lines: list[Array], ax: Axes) -> None:
    outline, *grid = lines
    colour = LIGHT[plane.role]
    for fill, alpha in ((LIGHT["paper"], theme.VEIL_OPACITY), (colour, theme.PLANE_OPACITY)):
        ax.add_artist(Polygon(outline, facecolor=fill, alpha=alpha, linewidth=0, zorder=_PLANE))
    rules = LineCollection([outline, *grid], colors=colour, linewidths=theme.width(plane))
    rules.set(alpha=theme.GRID_OPACITY, zorder=_PLANE, gid=plane.name)
    ax.add_collection(rules, autolim=False)


def _dots(part: Cloud | Dot, points: Array, layer: float, ax: Axes) -> None:
    dots = Line2D(*points.T, linestyle="", marker="o", markeredgewidth=0, gid=part.name)
    dots.set(color=LIGHT[part.role], markersize=theme.width(part), zorder=layer + 0.2)
    if isinstance(part, Cloud):
        dots.set(alpha=theme.CLOUD_OPACITY, zorder=layer - 0.1)
    ax.add_artist(dots)


def _stroke(part: Part, points: Array, layer: float, ax: Axes) -> None:
    line = Line2D(*points.T, color=LIGHT[part.role], linewidth=theme.width(part), zorder=layer)
    line.set(gid=part.name, solid_capstyle="round", solid_joinstyle="miter", snap=False)
    if isinstance(part, Line) and part.dashed:
        line.set_dashes([length / theme.width(part) for length in theme.DASHES])
    ax.add_artist(line)


def _head(part: Arrow | Axis, shaft: Array, layer: float, ax: Axes, point: float) -> Array:
    """Draw an arrowhead, and give what is left of the shaft."""
    tail, tip = shaft[0], shaft[-1]
    length, radius = theme.head(part, float(np.linalg.norm(tip - tail)) / point)
    ahead = unit(tip - tail) * point
    across = radius * np.array([-ahead[1], ahead[0]])
    base, notch = tip - length * ahead, tip - 0.82 * length * ahead
    outline = [tip, base + across, notch, base - across]
    ax.add_artist(Polygon(outline, facecolor=LIGHT[part.role], linewidth=0, zorder=layer))
    return np.array([tail, notch])
