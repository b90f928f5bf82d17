"""The one error and the one warning that olsgeo raises, and the wording they share."""

import difflib
from collections.abc import Iterable


class OlsgeoError(ValueError):
    """The input cannot be used. The message names the cause.

    Examples:
        >>> og.lm("y ~ x3", og.datasets.two_predictors())
        Traceback (most recent call last):
        olsgeo.errors.OlsgeoError: The data have no column `x3`. Did you mean `x1`?
    """


class OlsgeoWarning(UserWarning):
    """Part of the result cannot be estimated and is NaN. The message says why.

    Examples:
        >>> import warnings
        >>> with warnings.catch_warnings(action="error", category=og.OlsgeoWarning):
        ...     og.lm("y ~ x + I(0 * x)", og.datasets.three_points())
        Traceback (most recent call last):
        olsgeo.errors.OlsgeoWarning: `I(0 * x)` is all zeros, so its coefficient is NaN.
    """


def listing(names: Iterable[object], most: int = 8) -> str:
    """The first few names, each in backticks."""
    quoted = [f"`{name}`" for name in names]
    rest = f" and {len(quoted) - most:,} more" if len(quoted) > most else ""
    return ", ".join(quoted[:most]) + rest


def suggest(name: str, names: Iterable[str]) -> str:
    """A sentence, with its leading space, that offers the nearest of the names."""

    def likeness(other: str) -> float:
        return difflib.SequenceMatcher(None, name.casefold(), other.casefold()).ratio()

    nearest = max(names, key=likeness, default=None)
    return "" if nearest is None else f" Did you mean `{nearest}`?"
