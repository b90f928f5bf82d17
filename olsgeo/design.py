"""A formula and data, made into the design matrix X and the response y, as R makes them."""

import itertools
import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from olsgeo.errors import OlsgeoError, listing
from olsgeo.exact import Array
from olsgeo.formula import Formula, Term, parse
from olsgeo.inputs import INTERCEPT, Data, table
from olsgeo.variables import Variable

MAX_COLUMNS = 2_000
MAX_ENTRIES = 500_000_000


@dataclass(frozen=True)
class Design:
    """What a formula learnt from the data, so that new data are coded in the same way."""

    formula: Formula
    levels: dict[Variable, list[str]]
    polys: dict[Variable, object]

    def coding(self):
        terms = self.formula.terms
        spanned = () in terms
        for i, term in enumerate(terms):
            parts = []
            for variable in term:
                if variable in self.levels:
                    margin = set(term) - {variable}
                    covered = any(margin <= set(earlier) for earlier in terms[:i]) or not margin
                    parts.append(list(enumerate(self.levels[variable]))[covered and spanned :])
                    spanned = True
                else:
                    parts.append([(j, str(j + 1)) for j in range(variable.degree)] or [(0, "")])
            yield term, [c[::-1] for c in itertools.product(*parts[::-1])]

    @property
    def terms(self):
        return {
            ":".join(v.label for v in term) or INTERCEPT: tuple(
                ":".join(v.label + s for v, (_, s) in zip(term, c)) or INTERCEPT for c in cols
            )
            for term, cols in self.coding()
        }

    def matrix(self, values, index):
        out = []
        for term, cols in self.coding():
            for c in cols:
                x = np.ones(len(index))
                for v, (j, level) in zip(term, c):
                    if v in self.levels:
                        x = x * (values[v] == level)
                    elif v.degree:
                        from formulaic.transforms import poly
                        x = x * np.asarray(poly(values[v], v.degree, raw=v.raw, _state=self.polys.setdefault(v, {})))[:, j]
                    else:
                        x = x * values[v]
                out.append(x + 0.0)
        return pd.DataFrame(np.array(out).T, index, [n for c in self.terms.values() for n in c])

    def new_matrix(self, data):
        data = table(data)
        return self.matrix({v: v.read(data) for t in self.formula.terms for v in t}, data.index)


def build(text: str, data: Data):
    data = table(data)
    formula = parse(text, list(data.columns))
    y = formula.response.numbers(data)
    values = {v: v.read(data) for t in formula.terms for v in t}
    keep = ~np.any([pd.isna(v) for v in [y, *values.values()]], axis=0)
    values = {v: x[keep] for v, x in values.items()}
    levels = {v: list(x.remove_unused_categories().categories) for v, x in values.items() if isinstance(x, pd.Categorical)}
    design = Design(formula, levels, {})
    index = data.index[keep]
    return design, design.matrix(values, index), pd.Series(y[keep], index, name=formula.response.label), data.index[~keep]
