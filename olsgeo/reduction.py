"""Any regression, exactly, in three dimensions.

Once the other columns are projected out, two predictors and the response span at most three
dimensions. Their coordinates there come from the fit's triangular factor, so the number of rows
does not matter.
"""

import unicodedata
from dataclasses import dataclass

import numpy as np
import pandas as pd

from olsgeo.errors import OlsgeoError, listing, suggest
from olsgeo.inputs import INTERCEPT
from olsgeo.model import Fit
from olsgeo.scene import Array


@dataclass(frozen=True)
class Reduction:
    """One or two terms of a fit and its response, with the columns ``others`` projected out."""

    predictors: dict[str, Array]
    fitted: Array
    residuals: Array
    contributions: tuple[str, ...]
    others: tuple[str, ...]


def coordinates(fit: Fit, *names: str) -> pd.DataFrame:
    """Exact three-dimensional coordinates for two predictors and the response.

    Every other column is projected out first. The coefficients and the length of the residuals
    are then still the fit's own. The other lengths and angles belong to what is left of each
    vector: with only the intercept projected out, to the centred vectors.

    Args:
        fit: A result of `lm` or `lm_fit`.
        *names: One or two terms or columns; by default, the first two predictors. With an
            intercept and one predictor, the two are the intercept and that predictor. A term of
            several columns, such as a factor, stands for its part of the fitted values, so its
            coefficient is 1.

    Returns:
        Three rows, and a column for each predictor, the response, `fitted` and `residuals`. The
        predictors lie in the plane of the first two rows. A variable that is itself called
        `fitted` or `residuals` gets backticks.

    Examples:
        >>> fit = og.lm("y ~ x1 + x2", og.datasets.two_predictors())
        >>> og.coordinates(fit, "x1", "x2").round(2)
             x1    x2     y  fitted  residuals
        0  3.46  3.46  3.46    3.46       0.00
        1  0.00  2.00  4.00    4.00       0.00
        2  0.00  0.00  3.46    0.00       3.46
    """
    view = reduce(fit, *names)
    ours = {"fitted": view.fitted, "residuals": view.residuals}
    theirs = [*view.predictors, str(fit.y.name)]
    vectors = [*view.predictors.values(), view.fitted + view.residuals, *ours.values()]
    columns = [f"`{name}`" if name in ours else name for name in theirs] + list(ours)
    return pd.DataFrame(np.column_stack(vectors), columns=columns)


def reduce(fit: Fit, *names: str) -> Reduction:
    """Project out all but the named terms or columns."""
    if not isinstance(fit, Fit):
        raise OlsgeoError(f"Expected a result of lm or lm_fit, not a {type(fit).__name__}.")
    coef = fit.coef.drop(list(fit.aliased))
    R = pd.DataFrame(fit.R, columns=coef.index)
    chosen = _choose(fit, names)
    others = coef.index.drop([column for columns in chosen.values() for column in columns])
    several = tuple(name for name, columns in chosen.items() if len(columns) > 1)
    vectors = [R[c] @ coef[c] if name in several else R[c[0]] for name, c in chosen.items()]
    weights = [1.0 if name in several else coef[c[0]] for name, c in chosen.items()]

    triangle = np.linalg.qr(np.column_stack([R[others], *vectors])).R
    corner = triangle[len(others) :, len(others) :]
    block = np.zeros((3, len(chosen)))
    block[: len(chosen)] = corner * np.where(np.diag(corner) < 0, -1, 1)[:, None] + 0.0
    predictors = dict(zip(chosen, block.T, strict=True))
    residuals = np.array([0, 0, fit.residual_length])
    return Reduction(predictors, block @ weights + 0.0, residuals, several, tuple(others))


def _choose(fit: Fit, names: tuple[str, ...]) -> dict[str, list[str]]:
    """Give the columns, aliased ones aside, that each name stands for."""
    known = {column: (column,) for column in fit.coef.index} | fit.terms
    kept = {name: [c for c in columns if c not in fit.aliased] for name, columns in known.items()}
    terms = [term for term in fit.terms if kept[term]]
    predictors = [term for term in terms if term != INTERCEPT]
    if not terms:
        raise OlsgeoError(
            "The model has no column with a coefficient, so there is nothing to draw."
        )
    if len(names) > 2 or not all(isinstance(name, str) for name in names):
        raise OlsgeoError('Name one or two predictors, each as its own string: (fit, "x1", "x2").')
    names = tuple(_find(name, list(known)) for name in names)
    for name in names:
        if not kept[name]:
            raise OlsgeoError(
                f"`{name}` is aliased: it adds no direction to the columns before it. "
                f"Choose from {listing(terms)}."
            )
    if len(predictors) < 2 and list(names) in ([], predictors):
        names = tuple(terms)
    names = names or tuple(predictors[:2])
    if len(names) == 2 and (shared := set(kept[names[0]]) & set(kept[names[1]])):
        raise OlsgeoError(f"Both names include {listing(sorted(shared))}. Choose two that differ.")
    return {name: kept[name] for name in names}


def _find(name: str, known: list[str]) -> str:
    """Match a name however its spaces, backticks and Hangul were typed."""

    def bare(text: str) -> str:
        return "".join(unicodedata.normalize("NFC", text).replace("`", "").split())

    matches = [name] if name in known else [other for other in known if bare(other) == bare(name)]
    if len(matches) != 1:
        raise OlsgeoError(f"The model has no term or column `{name}`.{suggest(name, known)}")
    return matches[0]
