import numpy as np
import pytest
from matplotlib.colors import to_rgb

from olsgeo.render.theme import DARK, LIGHT


def luminance(colour):
    rgb = np.array(to_rgb(colour))
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize(
    ("colours", "page"),
    [(LIGHT, "#ffffff"), (LIGHT, "#f8f9fb"), (DARK, "#131416"), (DARK, "#1a1c1e")],
)
def test_text_colours_are_legible(colours, page):
    for role in colours.keys() - {"paper", "rule"}:
        low, high = sorted([luminance(colours[role]), luminance(page)])
        assert (high + 0.05) / (low + 0.05) >= 4.5, role


def test_a_light_colour_names_its_dark_twin():
    assert LIGHT.keys() == DARK.keys()
    assert len(set(LIGHT.values())) == len(LIGHT)
