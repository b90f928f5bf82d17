"""Where to look from, for a scene of vectors and the plane that they project onto."""

from itertools import permutations, product

import numpy as np

from olsgeo.scene import Array, Arrow, Axis, Camera, Plane, Scene, unit


def edge_on(scene: Scene) -> Camera:
    """Look along the plane, so that the fitted values and the residuals keep their right angle."""
    return _square_on(scene, 0)


def face_on(scene: Scene) -> Camera:
    """Look straight down at the plane, so that the response hides the fitted values."""
    return _square_on(scene, 90)


def clearest(scene: Scene) -> Camera:
    """Look down on the plane from wherever the arrows hide each other least."""
    front, up = _directions(scene)
    arrows = np.array([part.lines()[0] for part in scene.parts if isinstance(part, Arrow)])
    arrows /= np.abs(arrows).max() or 1.0
    ways = [
        unit(np.array(p.tip, float) - np.array(p.tail, float))
        for p in scene.parts
        if isinstance(p, Axis)
    ]

    def merit(view: tuple[int, int]) -> float:
        turn, tilt = view
        camera = Camera.above(front, up, turn, tilt)
        flat = camera.project(arrows)
        gaps = np.array([_gap(0.1 * a[0] + 0.9 * a[1], b) for a, b in permutations(flat, 2)])
        lengths = np.linalg.norm(flat[:, 1] - flat[:, 0], axis=1)
        # The right angle looks most like one while the fitted values run across the screen.
        square = -3 * np.sin(np.radians(turn)) ** 2
        clear = np.log(gaps.clip(0.01, 0.1)).sum() + np.log(lengths + 0.1).sum()
        shortest_axis = min((np.linalg.norm(camera.project(way)) for way in ways), default=1)
        return float(clear + square + 8 * min(float(shortest_axis), 0.7))

    return Camera.above(front, up, *max(product(range(-60, 61, 3), (28, 35)), key=merit))


def _square_on(scene: Scene, tilt: float) -> Camera:
    """Keep the fitted values running across the screen, on the side where they are now."""
    front, up = _directions(scene)
    leftwards = scene.camera.project(front)[0] < 0
    return Camera.above(front, up, 180 * leftwards, tilt)


def _gap(point: Array, segment: Array) -> float:
    start, end = segment
    way = unit(end - start)
    reach = np.clip((point - start) @ way, 0, (end - start) @ way)
    return float(np.linalg.norm(point - start - reach * way))


def _directions(scene: Scene) -> tuple[Array, Array]:
    """Give the direction of the fitted values, and the plane's normal on the response's side."""
    plane = scene["plane"]
    assert isinstance(plane, Plane)
    up = unit(np.cross(unit(plane.u), unit(plane.v)))
    names = [part.name for part in scene.parts]
    response = unit(scene["response"].lines()[0][-1]) if "response" in names else up
    shadow = response - (response @ up) * up
    front = shadow if np.linalg.norm(shadow) > 1e-9 else np.asarray(plane.u)
    return unit(front), (-up if response @ up < 0 else up)
