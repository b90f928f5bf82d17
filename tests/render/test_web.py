import gzip

import numpy as np
import pytest

import olsgeo as og
from olsgeo.render import web


def fit_of(rows):
    x, noise = np.random.default_rng(1).normal(size=(2, rows))
    return og.lm("y ~ x", {"x": x, "y": x + noise})


def test_the_viewer_is_at_most_15_kb_gzipped():
    assert len(gzip.compress((web.theme_css() + web.stylesheet() + web.script()).encode())) < 15_000


def test_a_million_rows_take_no_more_bytes_than_three():
    """The drawing differs by a few digits and grid lines, but holds no row."""
    few, many = (len(og.viewer(fit_of(rows))._repr_html_()) for rows in (3, 1_000_000))
    assert many < 1.02 * few


def test_the_buttons_can_be_korean():
    html = og.viewer(fit_of(5), language="ko")._repr_html_()
    assert ">처음으로<" in html
    assert ">Reset<" not in html


def test_a_mistake_is_named_at_once():
    with pytest.raises(og.OlsgeoError, match='"en" or "ko"'):
        og.viewer(fit_of(5), language="kr")
    with pytest.raises(og.OlsgeoError, match="`z`"):
        og.viewer(fit_of(5), "z")
