"""The same models, fitted by real R."""

import random
import re
import subprocess
from collections import defaultdict
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import olsgeo as og

MODELS = [
    "bill_depth_mm ~ bill_length_mm",
    "bill_depth_mm ~ bill_length_mm * species",
    "body_mass_g ~ .",
    "body_mass_g ~ . - island - year",
    "body_mass_g ~ species * sex + island",
    "body_mass_g ~ (bill_length_mm + bill_depth_mm + sex)^2",
    "body_mass_g ~ species:bill_length_mm + factor(year)",
    "log(body_mass_g) ~ log(flipper_length_mm) + sqrt(bill_length_mm) + exp(bill_depth_mm/10)",
    "body_mass_g ~ bill_length_mm + I(bill_length_mm^2) + I(1/bill_depth_mm)",
    "body_mass_g ~ poly(bill_length_mm, 3) * sex",
    "body_mass_g ~ poly(bill_length_mm, 2, raw = TRUE) + long",
    "body_mass_g/1000 - bill_depth_mm ~ `bill_length_mm` + long:sex + sex",
    "bill_depth_mm ~ 0 + bill_length_mm + flipper_length_mm",
    "bill_depth_mm^2 ~ bill_length_mm - 1",
    "bill_depth_mm ~ 1",
]


def run_r(rscript, folder, data, formulas, what):
    data.to_csv(folder / "data.csv", index=False, na_rep="NA")
    (folder / "formulas").write_text("\n".join(formulas) + "\n")
    command = [rscript, Path(__file__).with_name("against_r.R"), "data.csv", "formulas", what]
    output = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=True)
    results = defaultdict(dict)
    for line in output.stdout.splitlines():
        formula, name, *values = line.split("\t")
        results[formula][name] = values
    return results


def assert_same(ours, theirs, label):
    theirs = [float(value.replace("NA", "nan")) for value in theirs]
    np.testing.assert_allclose(np.ravel(ours, "F"), theirs, rtol=1e-8, atol=1e-12, err_msg=label)


@pytest.fixture(scope="module")
def penguins():
    data = og.datasets.penguins().dropna(subset="body_mass_g")
    return data.assign(long=data.flipper_length_mm > 195)


@pytest.fixture(scope="module")
def r_results(rscript, tmp_path_factory, penguins):
    data = penguins.assign(long=penguins.long.map({True: "TRUE", False: "FALSE"}))
    return run_r(rscript, tmp_path_factory.mktemp("r"), data, MODELS, "all")


@pytest.mark.parametrize("formula", MODELS)
def test_every_statistic(formula, penguins, r_results):
    fit, r = og.lm(formula, penguins), r_results[formula]
    summary, anova = og.summary(fit), og.anova(fit)
    new = penguins.iloc[[0, 159, 299]].assign(bill_length_mm=lambda d: d.bill_length_mm + 1.5)
    overall = [summary.f, *summary.df] if summary.df[0] else []
    ours = {
        "coef": fit.coef,
        "coefficients": summary.coefficients,
        "statistics": [fit.sigma, fit.r_squared, fit.adj_r_squared, *overall],
        "vcov": fit.vcov,
        "fitted": fit.fitted,
        "confint": og.confint(fit, 0.9),
        "anova": anova,
        "confidence": og.predict(fit, new, "confidence"),
        "prediction": og.predict(fit, new, "prediction", 0.8),
        "hatvalues": og.hatvalues(fit),
        "rstudent": og.rstudent(fit),
        "cooks_distance": og.cooks_distance(fit),
    }
    assert list(fit.coef.index) == r["names"]
    assert list(anova.index) == r["terms"]
    for name, values in ours.items():
        assert_same(values, r[name], name)


@pytest.mark.parametrize("formula", MODELS)
def test_the_summary_prints_as_in_r(formula, penguins, r_results):
    def words(text):
        text = text[text.index("Residuals:") :].replace(" (uncentred)", "")
        return re.sub("[‘’]", "'", text).split()

    printed = "\n".join(r_results[formula]["printed"])
    printout = str(og.summary(og.lm(formula, penguins)))
    for ours, theirs in zip(words(printout), words(printed), strict=True):
        if ours != theirs:  # R rounds twice, which now and then moves the last digit.
            a, b = (Decimal(word).as_tuple().exponent for word in (ours, theirs))
            assert a == b and abs(Decimal(ours) - Decimal(theirs)) == Decimal(10) ** a


def random_terms(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(["a", "b", "g", "h", "factor(k)", "poly(c, 2)"])
    left, right = random_terms(rng, depth - 1), random_terms(rng, depth - 1)
    forms = ["{} + {}", "({} + {})", "{} * {}", "{}:{}", "({} + {})^2", "{} - {}"]
    return rng.choice(forms).format(left, right)


@pytest.mark.filterwarnings("ignore::olsgeo.OlsgeoWarning")
def test_random_formulas_have_the_columns_of_r(rscript, tmp_path):
    rng, chooser, n = np.random.default_rng(1), random.Random(1), 300
    data = pd.DataFrame(rng.normal(size=(n, 4)), columns=list("yabc")).assign(
        g=rng.choice(list("pqr"), n), h=rng.choice(["no", "yes"], n), k=rng.choice([2, 10], n)
    )
    fits, refusals = {}, []
    while len(fits) < 150:
        form = chooser.choice(["y ~ {}", "y ~ {}", "y ~ 0 + {}", "y ~ {} - 1", "y ~ ({} - 1) + 1"])
        formula = form.format(random_terms(chooser, 3))
        try:
            fits[formula] = og.lm(formula, data)
        except og.OlsgeoError as error:
            refusals.append(str(error))
    assert all(re.search("times itself|joins variables", message) for message in refusals)
    for formula, r in run_r(rscript, tmp_path, data, fits, "coef").items():
        fit = fits.pop(formula)
        assert list(fit.coef.index) == r["names"], formula
        assert_same(fit.coef, r["coef"], formula)
    assert not fits
