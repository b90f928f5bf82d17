"""Render a scene's parts as lit solids with pyvista, through the scene's own camera."""

import functools
import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.colors import to_rgb

from olsgeo.errors import OlsgeoError
from olsgeo.render import theme
from olsgeo.scene import Array, Arrow, Axis, Cloud, Dot, Line, Part, Plane, Scene, along, unit

if TYPE_CHECKING:
    from pyvista import PolyData

PIXELS_PER_POINT = 3.2
_FLAT: dict[str, object] = {"lighting": False}
_LIT: dict[str, object] = {
    "smooth_shading": True,
    "split_sharp_edges": True,
    "ambient": 0.58,
    "diffuse": 0.6,
    "specular": 0.6,
    "specular_power": 14,
}
_PROBE = (
    "import pyvista as pv; p = pv.Plotter(off_screen=True, window_size=[16, 16]);"
    "p.add_mesh(pv.Sphere()); assert p.screenshot().std() > 0"
)
_ADVICE = (
    "shaded figures need pyvista and OpenGL: pip install pyvista, and on Debian or Ubuntu "
    "apt install libosmesa6"
)


@functools.cache
def available() -> bool:
    """Say whether pyvista can render here. If not, say once what to install.

    Raises:
        OlsgeoError: If it cannot and ``CI=true``, so that no site is published with stand-ins.
    """
    # Without OpenGL, VTK takes the whole process down, so another process tries first.
    if subprocess.run([sys.executable, "-c", _PROBE], capture_output=True).returncode == 0:
        return True
    if os.environ.get("CI") == "true":
        raise OlsgeoError(_ADVICE)
    print(f"Drawing with matplotlib, because {_ADVICE}.", file=sys.__stderr__)
    return False


def render(scene: Scene, window: Array, point: float, colours: dict[str, str]) -> Array:
    """Give the RGBA image of ``window``, whose rows are its lower left and upper right corners.

    One typographic point is ``point`` units of the scene.
    """
    import pyvista as pv

    size = window[1] - window[0]
    pixels = np.round(size / point * PIXELS_PER_POINT).astype(int).tolist()
    # VTK warns when it finds no screen, and then renders without one.
    with pv.vtk_verbosity("error"):
        plotter: Any = pv.Plotter(off_screen=True, window_size=pixels, lighting="none")
    plotter.add_light(pv.Light(position=(-0.4, 0.6, 1), light_type="camera light"))
    for part in scene.parts:
        for mesh, look in _solids(part, scene, point, colours):
            if mesh.n_points:
                plotter.add_mesh(mesh, **{"color": colours[part.role], **look})
    right, up, eye = scene.camera.basis()
    centre = window.mean(axis=0) @ np.array([right, up])
    plotter.camera_position = [centre + 4 * np.abs(scene.points()).max() * eye, centre, up]
    plotter.camera.parallel_projection = True
    plotter.camera.parallel_scale = size[1] / 2
    plotter.reset_camera_clipping_range()
    plotter.enable_anti_aliasing("ssaa")

    # VTK blends translucent surfaces with the background. Two backgrounds give the alpha back.
    shots = []
    for background in ("black", "white"):
        plotter.set_background(background)
        plotter.render()
        shots.append(plotter.screenshot() / 255)
    plotter.close()
    alpha = 1 - (shots[1] - shots[0]).mean(axis=2, keepdims=True)
    return np.asarray(np.dstack([shots[0] / np.maximum(alpha, 1e-6), alpha]).clip(0, 1))


def _solids(
    part: Part, scene: Scene, point: float, colours: dict[str, str]
) -> Iterator[tuple["PolyData", dict[str, object]]]:
    import pyvista as pv

    lines = part.lines()
    radius = theme.width(part) * point / 2
    if isinstance(part, Plane):
        opacity = 1 - (1 - theme.VEIL_OPACITY) * (1 - theme.PLANE_OPACITY)
        paper, tint = np.array([to_rgb(colours["paper"]), to_rgb(colours[part.role])])
        fill = paper + (tint - paper) * theme.PLANE_OPACITY / opacity
        # Set back along the line of sight, the sheet veils nothing that lies in it.
        back = 12 * point * unit(scene.camera.eye)
        yield pv.Quadrilateral(lines[0][:4] - back), {**_FLAT, "color": fill, "opacity": opacity}
        rule = paper + (tint - paper) * (theme.GRID_OPACITY + theme.PLANE_OPACITY)
        yield _tubes([line - back / 2 for line in lines], radius), {**_FLAT, "color": rule}
    elif isinstance(part, Cloud | Dot):
        ball = pv.Sphere(radius=radius, theta_resolution=16, phi_resolution=16)
        yield pv.PolyData(lines[0]).glyph(geom=ball, scale=False, orient=False), _LIT
    elif isinstance(part, Arrow | Axis):
        tail, tip = lines[0]
        seen = float(np.linalg.norm(scene.camera.project(tip - tail)))
        length, spread = np.array(theme.head(part, seen / point)) * point
        if length:
            ahead = unit(tip - tail)
            look = _LIT if isinstance(part, Arrow) else _FLAT
            head = pv.Cone(
                center=tip - ahead * length / 2,
                direction=ahead,
                height=length,
                radius=spread,
                resolution=48,
            )
            yield head, look
            yield (
                _tubes(
                    [np.array([tail, tip - ahead * length])], (1.35 if look is _LIT else 1) * radius
                ),
                look,
            )
    elif isinstance(part, Line) and part.dashed:
        yield _tubes(_dashes(lines[0], point), radius), _FLAT
    else:
        yield _tubes(lines, radius), _FLAT


def _tubes(lines: list[Array], radius: float) -> "PolyData":
    import pyvista as pv

    ends = np.array([pair for line in lines for pair in pairwise(line)]).reshape(-1, 3)
    tubes: PolyData = pv.line_segments_from_points(ends).tube(radius=radius, n_sides=24)
    return tubes


def _dashes(line: Array, point: float) -> list[Array]:
    length = np.linalg.norm(np.diff(line, axis=0), axis=1).sum() / point
    on, off = theme.DASHES
    starts = np.arange(0, max(length, on), on + off)
    return [along(line, np.array([start, start + on]) / max(length, on)) for start in starts]
