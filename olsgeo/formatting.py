"""Numbers and tables, written as R prints them."""

from collections.abc import Iterable, Sequence

import numpy as np

from olsgeo.exact import EPS, Array

_LINE = 80


def decimals(values: Iterable[float], digits: int, most: int = 400) -> list[str]:
    """The values in one format, just long enough to give each `digits` significant digits.

    Digits past `most` decimal places do not count.
    """
    values = [float(value) for value in values]
    finite = [round(value, most) for value in values if np.isfinite(value)]
    places = figures = 0
    for value in finite:
        mantissa, exponent = f"{abs(value):.{digits - 1}e}".split("e")
        needed = len(mantissa[2:].rstrip("0"))
        figures, places = max(figures, needed), max(places, needed - int(exponent))
    style = min(
        (f"z.{places}f", f"z.{figures}e"),
        key=lambda style: max((len(format(value, style)) for value in finite), default=0),
    )
    return [format(value, style).replace("nan", "NaN").replace("inf", "Inf") for value in values]


def number(value: float, digits: int = 4) -> str:
    """One value to so many significant digits."""
    return f"{value + 0.0:.{digits}g}".replace("nan", "NaN")


def p_values(p: Array, digits: int) -> list[str]:
    """p-values. The small ones share a format, as do the others; the tiniest are a bound."""
    text = np.full(len(p), "NaN", dtype=object)
    for group in (p >= 1e-4, (p >= EPS) & (p < 1e-4)):
        text[group] = decimals(p[group], digits)
    widest = max((len(cell) for cell in text[p >= EPS]), default=0)
    if digits > 3:
        text[p < EPS] = "< 2.2e-16"
    else:
        text[p < EPS] = "< 2e-16" if widest > 6 else "<2e-16"
    return list(text)


def width(text: str) -> int:
    """The columns that the text takes in a terminal, where a Hangul syllable takes two."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # Slow to import, and most tables never need it.

    return max(wcswidth(text), 0)


def align(rows: Sequence[Sequence[str]], gap: int = 1, left: Sequence[int] = ()) -> str:
    """A table with its columns flush right, except those listed in `left`."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def pad(j: int, cell: str) -> str:
        space = " " * (widths[j] - width(cell))
        return cell + space if j in left else space + cell

    return "\n".join(
        (" " * gap).join(pad(*cell) for cell in enumerate(row)).rstrip() for row in rows
    )


def named_row(names: Sequence[str], cells: Sequence[str], gap: int = 1) -> str:
    """Names above their values, in equal columns that wrap at the end of the line."""
    size = max(map(width, [*names, *cells]), default=1)
    count = max(_LINE // (size + gap), 1)
    padded = [" " * (size - width(name)) + name for name in names]
    return "\n".join(
        align([padded[i : i + count], cells[i : i + count]], gap)
        for i in range(0, len(names), count)
    )
