import numpy as np
import pytest

import olsgeo as og

PENGUINS = og.datasets.penguins()


def mass(terms):
    return og.lm(f"body_mass_g ~ {terms}", PENGUINS)


def test_nested_models_in_any_order_give_the_sequential_table():
    fits = [mass(terms) for terms in ("species * year", "1", "year + species", "species")]
    nested, sequential = og.anova(*fits), og.anova(fits[0])
    assert list(nested.index) == list(sequential.index)
    np.testing.assert_allclose(nested, sequential, rtol=1e-8)


def test_nesting_is_about_spaces_and_not_names():
    table = og.anova(mass("year"), mass("0 + factor(year)"))
    assert table.df.tolist() == [1, 339]
    assert table.sum_sq.iloc[0] == pytest.approx(mass("year").rss - mass("factor(year)").rss)


@pytest.mark.parametrize(
    ("small", "big", "message"),
    [
        (mass("year"), mass("species"), "not nested"),
        (mass("I(year + 1e9)"), mass("species"), "not nested"),
        (mass("species"), mass("species + sex"), r"different rows \(342 and 333"),
        (mass("1"), og.lm("log(body_mass_g) ~ year", PENGUINS), "different responses"),
    ],
)
def test_models_that_cannot_be_compared(small, big, message):
    with pytest.raises(og.OlsgeoError, match=message):
        og.anova(small, big)


def test_an_aliased_term_has_no_row():
    with pytest.warns(og.OlsgeoWarning):
        fit = mass("year + I(2 * year) + species")
    np.testing.assert_allclose(og.anova(fit), og.anova(mass("year + species")), rtol=1e-9)
