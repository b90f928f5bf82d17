"""Time olsgeo and its peers in turn, and print the tables of docs/manual/speed.md.

Usage: python -m tests.benchmarks.fits [fits] [formulas] [functions] [memory]
Each time is the best of several rounds, and the contenders alternate within a round.
"""

import math
import os
import platform
import sys
import time
import tracemalloc
from importlib.metadata import version

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.linear_model import LinearRegression
from statsmodels.stats.outliers_influence import variance_inflation_factor

import olsgeo as og

FITTERS = {
    "olsgeo": lambda X, y: og.lm_fit(X, y).std_error,
    "statsmodels": lambda X, y: sm.OLS(y, X).fit().bse,
    "scikit-learn": lambda X, y: LinearRegression(fit_intercept=False).fit(X, y).coef_,
    "`lstsq`": lambda X, y: np.linalg.lstsq(X, y)[0],
}
FORMULA = "y ~ x * g + z"


def problem(n, p, kind="independent"):
    rng = np.random.default_rng(n + p)
    X = rng.normal(size=(n, p))
    if kind == "large means":
        X += rng.uniform(10, 1000, p)
    elif kind == "correlated 0.999":
        X += 32 * rng.normal(size=(n, 1))
    X[:, 0] = 1
    if kind == "nearly dependent":
        X[:, -1] = X[:, 1] + 1e-8 * X[:, -1]
    return X, X @ rng.normal(size=p) + rng.normal(size=n)


def table(n):
    rng = np.random.default_rng(n)
    x, z, level = rng.normal(50, 10, n), rng.normal(size=n), rng.permutation(n) % 5
    y = 0.1 * x * level + z + rng.normal(size=n)
    return pd.DataFrame({"y": y, "x": x, "z": z, "g": np.array(list("abcde"))[level]})


def race(*contenders, seconds=2.0):
    """The best time of each contender, which is a set-up that returns the work to time."""
    best, rounds, end = [math.inf] * len(contenders), 0, time.perf_counter() + seconds
    while rounds < 3 or time.perf_counter() < end:
        for i, prepare in enumerate(contenders):
            work = prepare()
            start = time.perf_counter()
            work()
            best[i] = min(best[i], time.perf_counter() - start)
            if best[i] > 0.005:
                time.sleep(0.1)  # NumPy's and SciPy's idle threads spin, slowing whoever is next.
        rounds += 1
    return best


def ready(work, *arguments):
    return lambda: lambda: work(*arguments)


def show(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(title, *cells, text=1):
    print(f"\n## {title}\n")
    show(*cells)
    print("|" + "---|" * text + "--:|" * (len(cells) - text))


def ms(seconds):
    return f"{seconds * 1e3:,.{2 if seconds < 0.01 else 0}f}"


def result(times):
    return [*map(ms, times), f"{min(times[1:]) / times[0]:.1f}×"]


def fits():
    heading("Fits from arrays", "Rows × columns", "Predictors", *FITTERS, "Ratio", text=2)
    shapes = [(10**6, 10), (200_000, 50), (20_000, 300), (500_000, 20), (50_000, 120)]
    shapes += [(5_000, 1_000), (2 * 10**6, 5), (10**6, 2), (10_000, 20), (200, 5), (40, 3)]
    kinds = ["large means", "correlated 0.999", "nearly dependent"]
    cases = [(*shape, "independent") for shape in shapes] + [(200_000, 50, k) for k in kinds]
    for n, p, kind in cases:
        X, y = problem(n, p, kind)
        times = race(*(ready(fitter, X, y) for fitter in FITTERS.values()))
        show(f"{n:,} × {p:,}", kind, *result(times))


def formulas():
    heading(f"`{FORMULA}` and its printed summary", "Rows", "olsgeo", "statsmodels", "Ratio")
    for n in (40, 200, 10**5, 10**6):
        data = table(n)
        ours = ready(lambda data: str(og.summary(og.lm(FORMULA, data))), data)
        theirs = ready(lambda data: str(smf.ols(FORMULA, data).fit().summary()), data)
        show(f"{n:,}", *result(race(ours, theirs)))


def functions():
    heading("Other functions", "Function", "Rows", "olsgeo", "statsmodels", "Ratio")
    for n in (10**5, 10**6):
        for name, times in function_times(table(n)):
            show(name, f"{n:,}", *result(times))


def function_times(data):
    small, small_peer = og.lm("y ~ x + z", data), smf.ols("y ~ x + z", data).fit()
    model = smf.ols(FORMULA, data)
    X, y = model.exog, model.endog
    pairs = {
        "`confint`": (og.confint, lambda fit: fit.conf_int()),
        "`anova`, sequential": (og.anova, sm.stats.anova_lm),
        "`anova`, nested": (
            lambda fit: og.anova(small, fit),
            lambda fit: sm.stats.anova_lm(small_peer, fit),
        ),
        "`predict` with intervals": (
            lambda fit: og.predict(fit, data, "prediction"),
            lambda fit: fit.get_prediction(data).conf_int(obs=True),
        ),
        "`hatvalues`": (og.hatvalues, lambda fit: fit.get_influence().hat_matrix_diag),
        # statsmodels refits once for each row to get rstudent, so we time its cheaper relative.
        "`rstudent`": (og.rstudent, lambda fit: fit.get_influence().resid_studentized_internal),
        "`cooks_distance`": (og.cooks_distance, lambda fit: fit.get_influence().cooks_distance),
        # Its VIF is a regression for each column, of which we time only the first.
        "`vif`": (og.vif, lambda _: variance_inflation_factor(X, 1)),
        "`project`": (lambda _: og.project(y, X), lambda _: sm.OLS(y, X).fit().fittedvalues),
    }

    def fresh(work, refit):
        """Both libraries cache, so each round gets a new fit."""
        return lambda: ready(work, refit())()

    for name, (ours, theirs) in pairs.items():
        contenders = fresh(ours, lambda: og.lm(FORMULA, data)), fresh(theirs, model.fit)
        yield name, race(*contenders, seconds=0)


def memory():
    heading("Peak memory", "Rows × columns", *list(FITTERS)[:3])
    for n, p in [(10**6, 10), (200_000, 50), (20_000, 300)]:
        X, y = problem(n, p)
        peaks = []
        for fitter in list(FITTERS.values())[:3]:  # lstsq's workspace is hidden from tracemalloc.
            tracemalloc.start()
            fitter(X, y)
            peaks.append(tracemalloc.get_traced_memory()[1] / X.nbytes)
            tracemalloc.stop()
        show(f"{n:,} × {p:,}", *(f"{peak:.2f}" for peak in peaks))


if __name__ == "__main__":
    packages = ["numpy", "scipy", "pandas", "statsmodels", "scikit-learn"]
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()},")
    print(", ".join(f"{name} {version(name)}" for name in packages) + ".")
    parts = {part.__name__: part for part in (fits, formulas, functions, memory)}
    for name in sys.argv[1:] or parts:
        parts[name]()
