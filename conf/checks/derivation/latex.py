"""Typeset a line of a derivation as it was written."""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from conf.checks.derivation.algebra import AlgebraError

_GREEK = "alpha beta gamma delta eta theta lambda mu nu rho sigma tau phi psi omega"
_LETTERS = {name: "\\" + name for name in [*_GREEK.split(), "Sigma", "Omega", "Delta", "Lambda"]}
_LETTERS |= {"eps": r"\varepsilon", "lam": r"\lambda"}
_COLOURED = {"y": r"\vy", "y_hat": r"\vyhat", "e": r"\ve", "x": r"\vx", "one": r"\vone"}
_ACCENTS = {"hat": r"\hat", "tilde": r"\tilde", "bar": r"\bar"}
_MARKS = {"star": "*", "perp": r"\perp"}
_TRIGONOMETRY = ("cos", "sin", "tan", "cot")


def symbol(name: str, bold: bool) -> str:
    """`beta_hat_2` is β̂₂, and `X1` is X₁."""
    base, *suffixes = re.sub(r"^([A-Za-z]+)(\d+)", r"\1_\2", name).split("_")
    if bold and base == "y" and "hat" in suffixes:
        base = "y_hat"
        suffixes.remove("hat")
    if bold and base in _COLOURED:
        text = _COLOURED[base]
    elif base in _LETTERS:
        text = rf"\boldsymbol{{{_LETTERS[base]}}}" if bold else _LETTERS[base]
    else:
        text = rf"\mathbf{{{base}}}" if bold else base if len(base) == 1 else rf"\mathrm{{{base}}}"
    indices, marks = [], ""
    for suffix in suffixes:
        if suffix in _ACCENTS:
            text = f"{_ACCENTS[suffix]}{{{text}}}"
        elif suffix in _MARKS:
            marks += _MARKS[suffix]
        else:
            indices.append(_LETTERS.get(suffix, rf"\mathrm{{{suffix}}}" if suffix[2:] else suffix))
    return text + (f"_{{{','.join(indices)}}}" if indices else "") + (marks and f"^{{{marks}}}")


def _fence(text: str, pair: tuple[str, str] = ("(", ")")) -> str:
    """Brackets grow only for a tall formula, because a line cannot break inside grown ones."""
    tall = r"\frac" in text or r"\begin" in text
    return rf"\left{pair[0]} {text} \right{pair[1]}" if tall else f"{pair[0]} {text} {pair[1]}"


def _would_merge(left: str, right: str) -> bool:
    """Side by side, 2 3 would read as one number, 2 ½ as a mixed one, and cos θ x as one angle."""
    function = rf"\\(?:{'|'.join(_TRIGONOMETRY)})"
    return bool(
        right[0].isdigit()
        or (left[-1].isdigit() and right.startswith((r"\frac", r"\vone")))
        or (re.search(rf"{function}\S* \S+$", left) and not re.match(function, right))
    )


@dataclass(frozen=True)
class Typesetter:
    is_vector: Callable[[str], bool]
    chosen: Mapping[str, str]

    def __call__(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(number):
                return str(number)
            case ast.Name(name):
                return self.chosen.get(name) or symbol(name, self.is_vector(name))
            case ast.Attribute(inner):
                return self._raised(inner, r"\T", inner.col_offset > node.col_offset)
            case ast.UnaryOp(_, inner):
                return "-" + self._operand(inner, node)
            case ast.BinOp(left, ast.Div(), right):
                return rf"\frac{{{self(left)}}}{{{self(right)}}}"
            case ast.BinOp(ast.Call(ast.Name(name), [inner]), ast.Pow(), power) if (
                name in _TRIGONOMETRY
            ):
                return rf"\{name}^{{{self(power)}}} {self._argument(inner)}"
            case ast.BinOp(left, ast.Pow(), power):
                return self._raised(left, self(power), left.col_offset > node.col_offset)
            case ast.BinOp(left, operator, right):
                a, b = self._operand(left, node), self._operand(right, node)
                if b.startswith("-"):
                    b = _fence(b)
                if isinstance(operator, ast.Add | ast.Sub):
                    return f"{a} {'+' if isinstance(operator, ast.Add) else '-'} {b}"
                if _would_merge(a, b.lstrip("{")):
                    return rf"{a} \cdot {b}"
                scaled = isinstance(operator, ast.Mult) and not a.lstrip("-").isdigit()
                return rf"{a} \, {b}" if scaled else f"{a} {b}"
            case ast.Subscript(inner, where):
                indices = where.elts if isinstance(where, ast.Tuple) else [where]
                comma = "" if all(len(self(index)) == 1 for index in indices) else ","
                return f"{self._entry(inner)}_{{{comma.join(map(self, indices))}}}"
            case ast.Call(ast.Name(name), arguments):
                return self._call(name, arguments)
        raise AlgebraError(f"a derivation cannot hold `{ast.unparse(node)}`")

    def _operand(self, node: ast.expr, parent: ast.expr) -> str:
        """The tree has lost the author's brackets, but the columns still show where they were."""
        if isinstance(parent, ast.BinOp) and node is parent.left:
            bracketed = node.col_offset > parent.col_offset
        else:
            bracketed = node.end_col_offset != parent.end_col_offset
        return f"{{{_fence(self(node))}}}" if bracketed else self(node)

    def _raised(self, node: ast.expr, power: str, bracketed: bool) -> str:
        text = self(node)
        match node:
            case ast.Name() | ast.Constant():
                bracketed |= "^" in text or r"\frac" in text
            case ast.Call(ast.Name(name)):
                bracketed |= name not in ("norm", "Q", "eye", "hstack", "vstack")
            case _:
                bracketed = True
        # The outer braces keep a line from breaking inside.
        return f"{{{_fence(text) if bracketed else text}^{{{power}}}}}"

    def _entry(self, node: ast.expr) -> str:
        """An entry of H is an h, and an entry of anything longer needs square brackets."""
        if isinstance(node, ast.Name) and not self.chosen.get(node.id):
            letter = symbol(node.id.lower(), bold=False)
            if not re.search("[_^]", letter) and node.id != "one":
                return letter
        return _fence(self(node), ("[", "]"))

    def _argument(self, node: ast.expr) -> str:
        return self(node) if isinstance(node, ast.Name) else _fence(self(node))

    def _call(self, name: str, arguments: list[ast.expr]) -> str:
        first, listed = arguments[0], ", ".join(map(self, arguments))
        match name:
            case "inv":
                return self._raised(first, "-1", False)
            case "norm":
                return _fence(listed, (r"\lVert", r"\rVert"))
            case "sqrt":
                return rf"\sqrt{{{listed}}}"
            case "eye":
                return f"I_{{{listed}}}"
            case "Q":
                return f"Q{_fence(listed)}"
            case "E" | "cov" | "var" | "tr" | "angle":
                nested = "(" in listed
                return f"\\{name}" + _fence(listed, ("[", "]") if nested else ("(", ")"))
            case "cos" | "sin" | "tan" | "cot":
                return rf"\{name} {self._argument(first)}"
            case "hstack" | "vstack":
                cells = (" & " if name == "hstack" else r" \\ ").join(map(self, arguments))
                return rf"\begin{{pmatrix}} {cells} \end{{pmatrix}}"
            case "grad":
                variable, short = self(arguments[1]), isinstance(first, ast.Name | ast.Call)
                text = rf"\frac{{\partial {self(first) if short else ''}}}{{\partial {variable}}}"
                text += "" if short else _fence(self(first))
                at = "".join(f"_{{{variable} = {self(point)}}}" for point in arguments[2:])
                return rf"\left. {text} \right|{at}" if at else text
        raise AlgebraError(f"{name}() has no notation: give its value a name with `let`")
