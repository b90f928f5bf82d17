import re

import numpy as np
import pandas as pd
import pytest

import olsgeo as og

NAMES = ["y", "x", "z", "Sepal.Length", "body mass", "class", "C", "2024"]
DATA = pd.DataFrame(np.random.default_rng(0).uniform(1, 2, (40, 8)), columns=NAMES)


@pytest.mark.parametrize(
    ("formula", "terms"),
    [
        ("y ~ z:x + x", ["(Intercept)", "x", "z:x"]),
        ("y ~ -1 + x +\n z", ["x", "z"]),
        ("y ~ x - 0", ["(Intercept)", "x"]),
        ("y ~ 0 + (x + z)^99999", ["x", "z", "x:z"]),
        ("y ~ 0 + log( Sepal.Length+1 ) + log(`Sepal.Length` + 1)", ["log(Sepal.Length + 1)"]),
        ("y ~ 0 + `body mass` + log10(`body mass`)", ["body mass", "log10(`body mass`)"]),
        ("y ~ 0 + class + C + `2024`", ["class", "C", "2024"]),
        ("y/x ~ 0 + . - z", NAMES[3:]),
    ],
)
def test_terms(formula, terms):
    assert list(og.lm(formula, DATA).terms) == terms


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y = x", "response ~ terms"),
        ("~ x", "response ~ terms"),
        ("y ~ x / z", "`/` is not supported"),
        ("y ~ x | z", "`|` is not supported"),
        ("y ~ x %in% z", "`%in%` is not supported"),
        ("y ~ I(x > 1)", "`>` is not supported"),
        ("y ~ I(x[0])", "`[` is not supported"),
        ("y ~ {x}", "`{` is not supported"),
        ("y ~ offset(x)", "`offset()` is not supported"),
        ("y ~ np.log(x)", "`np.log()` is not supported"),
        ("y ~ I(x.sum())", "`x.sum()` is not supported"),
        ("y ~ I(x.T)", "no column `x.T`"),
        ("y ~ log(x, 2)", "`log(x, 2)` is not supported"),
        ("y ~ poly(x, z, 2)", "`poly(x, z, 2)` is not supported"),
        ("y ~ I(factor(x))", "`I(factor(x))` is not supported"),
        ("y ~ poly(x, 40)", "needs more than 40 different values"),
        ("y ~ log(x - 2)", "`log(x - 2)` is undefined in row 0, where `x` is 1.2"),
        ("y ~ I(9^9^9^9 * x)", "is infinite in row 0"),
        ("y ~ 2 * x", "`2` uses no column"),
        ("y ~ x^0.5", "I(x^0.5)"),
        ("y ~ 1:x", "`:` joins variables"),
        ("y ~ x^z", "`^` takes a whole number"),
        ("y ~ x + y", "`y` is the response"),
        ("factor(y) ~ x", "one column of numbers"),
        ("y ~ body mass", "needs the backticks"),
        ("y ~ x z", "Cannot read"),
        ("y ~ x +", "Cannot read"),
        ("y ~ (x", "Cannot read"),
        ("y ~ log(x", "Cannot read"),
        ("y ~ x * -z", "Cannot read"),
    ],
)
def test_refusals(formula, message):
    with pytest.raises(og.OlsgeoError, match=re.escape(message)):
        og.lm(formula, DATA)


@pytest.mark.filterwarnings("ignore::olsgeo.OlsgeoWarning")
def test_any_text_gives_a_fit_or_our_error():
    rng = np.random.default_rng(1)
    words = [*"xzxz++-*:^()(),.012=`", "I(", "log(", "poly(", "C(", "raw", "None", "1e400"]
    fitted = 0
    for _ in range(1500):
        try:
            og.lm("y ~ " + " ".join(rng.choice(words, rng.integers(1, 7))), DATA[["y", "x", "z"]])
        except og.OlsgeoError:
            continue
        fitted += 1
    assert fitted > 50
