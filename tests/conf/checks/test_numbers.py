import numpy as np
import pytest

from conf.checks import numbers


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (1.4999999999999998, "", "1.5"),
        (20.0, "", "20"),
        (-0.0, "", "0"),
        (-4.4e-16, "", "0"),
        (-1e-3, ".1f", "0.0"),
        (-2 / 3, "", "−0.667"),
        (0.00123456, "", "0.00123"),
        (0.125 + 1e-16, ".2f", "0.12"),
        (0.125 - 1e-16, ".2f", "0.12"),
        (1 / 3, "frac", "1/3"),
        (-1 / 3, "tfrac", r"−\tfrac{1}{3}"),
        (2.0, "tfrac", "2"),
        (-0.5, "signed", "− 0.5"),
        (-1, "factor", "(−1)"),
        (1200.0, ",d", "1,200"),
        (2.2e-16, ".1e", "2.2 × 10⁻¹⁶"),
        ([3, 1, -2], "", "(3, 1, −2)"),
        ([3, 1], "column", r"\begin{pmatrix} 3 \\ 1 \end{pmatrix}"),
        ([[3, 1], [1, 2]], "", r"\begin{pmatrix} 3 & 1 \\ 1 & 2 \end{pmatrix}"),
    ],
)
def test_a_value_is_shown_as_a_person_would_write_it(value, style, text):
    assert numbers.fill(f"v | {style}" if style else "v", {"v": value}) == text


def test_what_is_shown_is_the_value_to_its_last_digit():
    rng = np.random.default_rng(0)
    for value in rng.normal(size=500) * 10.0 ** rng.integers(-8, 9, size=500):
        text = numbers.show(value, []).replace("−", "-")
        assert abs(float(text) - value) <= 0.501 * 10.0 ** -len(text.partition(".")[2])
        assert float(text) == pytest.approx(value, rel=0.006, abs=1e-10)


@pytest.mark.parametrize("placeholder", ["1.5", "3 / 2", "'1.5'", "nan", "pi | frac"])
def test_a_placeholder_refuses_what_it_cannot_vouch_for(placeholder):
    with pytest.raises(ValueError, match=r"typed number|value is nan|not a simple fraction"):
        numbers.fill(placeholder, {"nan": np.nan, "pi": np.pi})
