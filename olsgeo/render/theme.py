"""The colour of each role, for figures and the maths beside them, and the weight of each part.

Every colour but ``paper`` and ``rule`` also sets text, so it has a contrast of at least 4.5:1
with the page. The five hues also differ in lightness, which keeps them apart for colour-blind
readers.
"""

from olsgeo.scene import Arrow, Axis, Cloud, Dot, Line, Part, Plane

LIGHT = {
    "predictor": "#1a479e",
    "response": "#17796f",
    "fitted": "#a85e00",
    "residual": "#960b32",
    "candidate": "#8a1fd1",
    "guide": "#69707a",
    "ink": "#1b1e23",
    "rule": "#dde1e6",
    "paper": "#ffffff",
}

DARK = {
    "predictor": "#7fbfff",
    "response": "#3fae9a",
    "fitted": "#f7b955",
    "residual": "#f8606a",
    "candidate": "#c377f5",
    "guide": "#949ba5",
    "ink": "#e6e8eb",
    "rule": "#33373d",
    "paper": "#131416",
}

PLANE_OPACITY = 0.10
GRID_OPACITY = 0.4
CLOUD_OPACITY = 0.45
VEIL_OPACITY = 0.55  # of the paper under a plane's tint, which dims what is behind it
DASHES = (4.0, 3.0)  # points on, points off


def width(part: Part) -> float:
    """Give the width of a part's lines, or the diameter of its dots, in points."""
    if isinstance(part, Arrow | Line) and part.role == "guide":
        return 1.0
    return {Arrow: 2.3, Line: 1.5, Axis: 0.8, Plane: 0.7, Dot: 6.5, Cloud: 3.0}.get(type(part), 1.1)


def head(part: Arrow | Axis, length: float) -> tuple[float, float]:
    """Give the length and half-width of the head of an arrow ``length`` points long."""
    size = min(4 + 4 * width(part), 0.45 * length)
    return size, 0.34 * size
