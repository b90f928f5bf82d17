import re

import pytest

import olsgeo as og
from olsgeo import pictures


@pytest.mark.parametrize(
    "formula", ["bill_depth_mm ~ body_mass_g + species + sex", "year ~ 0 + sex"]
)
def test_the_korean_notes_give_the_same_numbers(formula):
    fit = og.lm(formula, og.datasets.penguins())
    korean, english = (pictures.projection(fit, language=code).notes for code in ("ko", "en"))
    assert english
    for ko, en in zip(korean, english, strict=True):
        assert re.search("[가-힣]", ko)
        assert re.findall(r"\d+(?:\.\d+)?", ko) == re.findall(r"\d+(?:\.\d+)?", en)


def test_an_unknown_language_is_refused():
    with pytest.raises(og.OlsgeoError, match='"en" or "ko"'):
        og.plot(og.lm("y ~ x", og.datasets.three_points()), language="kr")
