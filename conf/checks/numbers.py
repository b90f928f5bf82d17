"""Turn a placeholder into the text that the reader sees."""

import ast
import math
import re
from fractions import Fraction
from typing import Any

NOISE = 1e-10
STYLES = {"frac", "tfrac", "column", "signed", "factor", "given"}
_FORMAT = re.compile(r",?(\.\d+)?[def%]")
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def split(placeholder: str) -> tuple[str, list[str]]:
    """The expression and its styles. A bar before anything else is Python's own."""
    expression, bar, tail = placeholder.rpartition(" | ")
    styles = tail.split()
    if bar and all(style in STYLES or _FORMAT.fullmatch(style) for style in styles):
        return expression, styles
    return placeholder, []


def fill(placeholder: str, namespace: dict[str, Any]) -> str:
    expression, styles = split(placeholder)
    tree = ast.parse(expression.strip(), mode="eval")
    if styles == ["given"] and isinstance(tree.body, ast.Constant):  # as typed: 1.10 keeps its 0
        return str(tree.body.value) if isinstance(tree.body.value, str) else expression
    if "given" not in styles and not any(isinstance(node, ast.Name) for node in ast.walk(tree)):
        raise ValueError("this is a typed number: compute it, or mark it with `| given`")
    return show(eval(compile(tree, "<placeholder>", "eval"), namespace), styles)


def show(value: Any, styles: list[str]) -> str:
    import numpy as np

    if isinstance(value, str):
        return value
    array = np.asarray(value, dtype=float)
    if array.ndim == 0:
        return _number(float(array), styles)
    if array.ndim == 1 and "column" not in styles:
        return "(" + ", ".join(_number(entry, styles) for entry in array) + ")"
    rows = (" & ".join(_number(x, styles) for x in row) for row in array.reshape(len(array), -1))
    gap = r" \\[3pt] " if "tfrac" in styles else r" \\ "
    return r"\begin{pmatrix} " + gap.join(rows) + r" \end{pmatrix}"


def _number(value: float, styles: list[str]) -> str:
    if not math.isfinite(value):
        raise ValueError(f"the value is {value}")
    size = _magnitude(abs(value), styles)
    negative = value < 0 and re.search("[1-9]", size) is not None
    if "signed" in styles:
        return f"{'−' if negative else '+'} {size}"
    if negative:
        return f"(−{size})" if "factor" in styles else f"−{size}"
    return size


def _magnitude(value: float, styles: list[str]) -> str:
    spec = next((style for style in styles if style not in STYLES), "")
    if spec.endswith("e"):
        mantissa, exponent = format(value, spec).split("e")
        power = "10" + str(int(exponent)).translate(_SUPERSCRIPT)
        return power if mantissa == "1" else f"{mantissa} × {power}"
    # Rounding noise must not decide a tie such as 0.125, or two machines would print two books.
    value = float(f"{value:.12g}") if NOISE <= value < 1e11 else round(value, 4)
    if spec:
        return format(round(value) if spec.endswith("d") else value, spec)
    if "frac" in styles or "tfrac" in styles:
        fraction = Fraction(value).limit_denominator(1000)
        if abs(fraction - value) > NOISE * max(1, value):
            raise ValueError(f"{value} is not a simple fraction")
        if "tfrac" in styles and fraction.denominator > 1:
            return rf"\tfrac{{{fraction.numerator}}}{{{fraction.denominator}}}"
        return str(fraction)
    if value == round(value, 4):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    return f"{value:.{max(3, 2 - math.floor(math.log10(value)))}f}"
