"""Read a typeset formula back as plain text, for menus, descriptions and search results."""

import re
import unicodedata
from xml.etree import ElementTree

_ACCENTS = {"^": "\u0302", "~": "\u0303", "ˉ": "\u0304"}
_SCRIPTS = {
    "^": dict(zip("0123456789+−()n⊤⊥∗∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵀ⊥*°", strict=True)),
    "_": dict(zip("0123456789+−()ijknp,", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ᵢⱼₖₙₚ,", strict=True)),
}


def plain(html: str) -> str:
    math = re.search(r"(?s)<math.*</math>", html)
    text = _text(ElementTree.fromstring(math[0])) if math else ""
    return unicodedata.normalize("NFC", " ".join(text.replace("∥", "‖").split()))


def _group(text: str) -> str:
    return f"({text})" if " " in text.strip() else text


def _script(mark: str, text: str) -> str:
    letters = text.replace(" ", "")
    if set(letters) <= _SCRIPTS[mark].keys():
        return "".join(_SCRIPTS[mark][letter] for letter in letters)
    return mark + _group(text)


def _text(element: ElementTree.Element) -> str:
    parts = [_text(child) for child in element]
    text = (element.text or "").replace("\u2061", "")
    match element.tag.rpartition("}")[2]:
        case "mo" if text in tuple("=+−<>≤≥≈≠×∼"):
            return f" {text} "
        case "mo" if text == ",":
            return ", "
        case "mover" if parts[1] in _ACCENTS:
            return parts[0] + _ACCENTS[parts[1]]
        case "msup":
            return parts[0] + _script("^", parts[1])
        case "msub" | "munder":
            return parts[0] + _script("_", parts[1])
        case "msubsup" | "munderover":
            return parts[0] + _script("_", parts[1]) + _script("^", parts[2])
        case "mfrac":
            return f"{_group(parts[0])}/{_group(parts[1])}"
        case "msqrt":
            return "√" + _group("".join(parts))
        case "mtr":
            return " ".join(parts)
        case "mtable":
            return "; ".join(parts)
    return text + "".join(parts)
