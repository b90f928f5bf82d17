import numpy as np
import pytest

from olsgeo.formatting import align, decimals, p_values


@pytest.mark.parametrize(
    ("values", "most", "text"),
    [
        ([1.5, -20, np.nan], 400, ["1.5", "-20.0", "NaN"]),
        ([1e6 / 3, 1e-6 / 3], 400, ["3.333e+05", "3.333e-07"]),
        ([12.3449], 3, ["12.34"]),  # Rounding to three places first would give 12.35.
        ([-1e-9, 1.25], 3, ["0.00", "1.25"]),
    ],
)
def test_decimals(values, most, text):
    assert decimals(values, 4, most) == text


def test_p_values():
    p = np.array([0.5, 1.234e-4, 1.234e-5, 1e-300, np.nan])
    assert p_values(p, 3) == ["0.500000", "0.000123", "1.23e-05", "< 2e-16", "NaN"]


def test_hangul_takes_two_columns():
    assert align([["가격", "1"], ["x", "10"]], left=[0]) == "가격  1\nx    10"
