"""The colour of each role, for figures and for the maths beside them.

Every colour but ``paper`` and ``rule`` also sets text, so it has a contrast of at least 4.5:1
with the page. The five hues also differ in lightness, which keeps them apart for colour-blind
readers.
"""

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
GRID_OPACITY = 0.35
CLOUD_OPACITY = 0.45
