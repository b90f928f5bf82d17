"""Print the correct digits of each solver on NIST's eleven linear regression problems.

Usage: python -m tests.benchmarks.accuracy FOLDER, where FOLDER holds NIST's .dat files.
It fails if olsgeo is more than half a digit below the ceiling on any of them.
"""

import argparse
import re
import sys
import warnings
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression

import olsgeo as og
from tests.oracle import digits, exact_fit

NAMES = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley"]
NAMES += [f"Wampler{i}" for i in range(1, 6)]
PEERS = {
    "statsmodels": lambda X, y: sm.OLS(y, X).fit().params,
    "scikit-learn": lambda X, y: LinearRegression(fit_intercept=False).fit(X, y).coef_,
    "`lstsq`": lambda X, y: np.linalg.lstsq(X, y)[0],
}


def read(path):
    """X, y, and the certified coefficients and standard errors."""
    text = path.read_text()
    certified = np.array(re.findall(r"^\s+B(\d+)\s+(\S+)\s+(\S+)\s*$", text, re.MULTILINE), float)
    first = int(re.search(r"Data\s+\(lines (\d+)", text)[1])
    data = np.loadtxt(path, skiprows=first - 1)
    y, x = data[:, 0], data[:, 1:]
    X = x ** certified[:, 0] if x.shape[1] == 1 else np.column_stack([np.ones(len(y)), x])
    return X, y, certified[:, 1], certified[:, 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    head = ["Problem", "Ceiling", "olsgeo", "olsgeo, 10⁶ rows", *PEERS, "olsgeo's standard errors"]
    print("|", " | ".join(head), "|\n|---|" + "--:|" * (len(head) - 1))
    short = []
    for name in NAMES:
        X, y, coef, std_error = read(folder / f"{name}.dat")
        copies = 10**6 // len(y)  # Repeating every row leaves the solution as it is.
        fit, tall = og.lm_fit(X, y), og.lm_fit(np.tile(X, (copies, 1)), np.tile(y, copies))
        with warnings.catch_warnings(action="ignore"):
            peers = [peer(X, y) for peer in PEERS.values()]
        row = [digits(b, coef) for b in [exact_fit(X, y).coef, fit.coef, tall.coef, *peers]]
        row.append(digits(fit.std_error, std_error))
        print(f"| {name} |", " | ".join(f"{value:.1f}" for value in row), "|")
        if min(row[1:3]) < row[0] - 0.5:
            short.append(name)
    if short:
        sys.exit(f"More than half a digit below the ceiling: {', '.join(short)}")


if __name__ == "__main__":
    main()
