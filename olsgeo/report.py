"""The summary of a fit: R's printout as text, and the same as a table in a notebook."""

import html
import math
import textwrap
from dataclasses import dataclass

import numpy as np
import pandas as pd

from olsgeo.exact import Array
from olsgeo.formatting import align, decimals, named_row, number, p_values
from olsgeo.model import NO_DF, Fit

_STARS = {0.001: "***", 0.01: "**", 0.05: "*", 0.1: "."}
_LEGEND = "Signif. codes:  0 '***' 0.001 '**' 0.01 '*' 0.05 '.' 0.1 ' ' 1"


@dataclass(frozen=True, eq=False, repr=False)
class Summary:
    """What `summary` returns. It prints as in R.

    Attributes:
        fit: The fit that it describes.
        coefficients: One row for each coefficient: `estimate`, `std_error`, `t` and `p`.
        f: The F statistic of the whole regression.
        df: The two degrees of freedom of `f`.
        p: The p-value of `f`.

    Examples:
        >>> result = og.summary(og.lm("y ~ x1 + x2", og.datasets.two_predictors()))
        >>> result.f, result.df
        (3.5, (2, 3))
    """

    fit: Fit
    coefficients: pd.DataFrame
    f: float
    df: tuple[int, int]
    p: float

    def __repr__(self) -> str:
        table = [self._heading(), align(self._table(), left=(0, 5))]
        if self._legend():
            table += ["---", _LEGEND]
        notes = [textwrap.fill(note, 80) for note in self._notes()]
        parts = [["Call:", self.fit._call], ["Residuals:", self._residuals()], table]
        return "\n\n".join("\n".join(part) for part in [*parts, self._footer(), notes] if part)

    def _repr_html_(self) -> str:
        def cells(tag: str, row: list[str]) -> str:
            return "".join(f"<{tag}>{_escape(cell)}</{tag}>" for cell in row)

        head, *body = self._table()
        rows = "".join(f"<tr>{cells('th', row[:1])}{cells('td', row[1:])}</tr>" for row in body)
        above = f"{self.fit._call}\n\nResiduals:\n{self._residuals()}\n\n{self._heading()}"
        below = "\n".join([*self._legend(), *self._footer()])
        # The classes stop a notebook's MathJax from reading a name such as $x$ as maths.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><pre>{_escape(above)}</pre>'
            f'<table class="dataframe"><thead><tr><td></td>{cells("th", head[1:5])}<td></td></tr>'
            f"</thead><tbody>{rows}</tbody></table>"
            f"<pre>{_escape(below)}</pre>{cells('p', self._notes())}</div>"
        )

    def _residuals(self) -> str:
        e = self.fit.residuals
        if self.fit.df_residual > 5:
            names = ["Min", "1Q", "Median", "3Q", "Max"]
            values = np.quantile(e, [0, 0.25, 0.5, 0.75, 1])
            # As in R, a quantile that is tiny beside the largest gets no more places.
            most = max(0, round(5 - math.log10(np.abs(values).max() or 1)))
            return named_row(names, decimals(values, 4, most))
        return named_row([str(label) for label in e.index], decimals(e, 4))

    def _heading(self) -> str:
        count = len(self.fit.aliased)
        return "Coefficients:" + f" ({count} not defined because of singularities)" * bool(count)

    def _table(self) -> list[list[str]]:
        estimate, std_error, t, p = self.coefficients.to_numpy().T
        both = _estimates(np.concatenate([estimate, std_error]))
        stars = [next((s for limit, s in _STARS.items() if value <= limit), "") for value in p]
        columns = [self.coefficients.index, both[: len(t)], both[len(t) :]]
        columns += [decimals(t, 4, most=3), p_values(p, 3), stars]
        head = ["", "Estimate", "Std. Error", "t value", "Pr(>|t|)", ""]
        return [head, *map(list, zip(*columns, strict=True))]

    def _legend(self) -> list[str]:
        return [_LEGEND] if (self.coefficients["p"] < 0.1).any() else []

    def _footer(self) -> list[str]:
        fit, (model, residual) = self.fit, self.df
        lines = [f"Residual standard error: {number(fit.sigma)} on {residual} degrees of freedom"]
        if count := len(fit.dropped):
            lines.append(f"  ({count} observation{'s' * (count > 1)} deleted due to missingness)")
        if model:
            kind = "" if fit.has_intercept else " (uncentred)"
            lines += [
                f"Multiple R-squared{kind}: {number(fit.r_squared)},  "
                f"Adjusted R-squared: {number(fit.adj_r_squared)}",
                f"F-statistic: {number(self.f)} on {model} and {residual} DF,  "
                f"p-value: {p_values(np.array([self.p]), 4)[0]}",
            ]
        return lines

    def _notes(self) -> list[str]:
        if not self.fit.df_residual:
            return [NO_DF]
        if math.isnan(self.fit.r_squared):
            return ["The response is constant, so there is nothing to explain or to test."]
        if not self.fit.sigma:
            return ["The fit is perfect, so there is no error against which to test."]
        return []


def _estimates(values: Array) -> list[str]:
    """Estimates and standard errors, to the places that the smallest of them needs."""
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    places = max(1, 3 - math.floor(math.log10(sizes.min()))) if len(sizes) else 1
    return decimals(values, 4, most=places)


def _escape(text: str) -> str:
    # A formula cannot span two elements, so no front end takes a pair of dollar signs for one.
    return html.escape(text).replace("$", "<span>$</span>")
