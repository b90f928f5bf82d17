import pytest

import olsgeo as og


@pytest.mark.parametrize(
    ("data", "formula", "name", "published"),
    [
        (og.datasets.longley, "Employed ~ .", "GNP.deflator", 15.0618722713733),
        (og.datasets.stackloss, "stack.loss ~ .", "Air.Flow", 0.7156402),
        (og.datasets.penguins, "bill_depth_mm ~ bill_length_mm", "bill_length_mm", -0.08502128),
    ],
)
def test_the_data_give_their_known_coefficients(data, formula, name, published):
    assert og.lm(formula, data()).coef[name] == pytest.approx(published, rel=1e-7)
