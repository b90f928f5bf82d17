"""Elements, and labels set as text. ElementTree does all the escaping."""

import unicodedata
from xml.etree.ElementTree import Element

from olsgeo.formatting import width
from olsgeo.scene import Label, Symbol

FONT_SIZE = 18
_SCRIPT = 0.68
_COMBINING = {"": "", "hat": "\u0302", "bar": "\u0304", "tilde": "\u0303"}
_SPACING = {"hat": "ˆ", "bar": "ˉ", "tilde": "˜"}


def tag(name: str, /, *children: Element | str, **attributes: object) -> Element:
    """Make an element. ``class_`` gives ``class``, ``aria_label`` gives ``aria-label``, and an
    attribute that is ``None`` is left out."""
    given = {key: value for key, value in attributes.items() if value is not None}
    element = Element(name, {key.rstrip("_").replace("_", "-"): str(given[key]) for key in given})
    for child in children:
        if not isinstance(child, str):
            element.append(child)
            continue
        # XML has no way to write a control character.
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in child)
        if len(element):
            element[-1].tail = (element[-1].tail or "") + text
        else:
            element.text = (element.text or "") + text
    return element


def _letter(symbol: Symbol) -> tuple[str, str]:
    """Give a symbol's text, and the accent to set above it if Unicode has no such letter.

    Many fonts put a combining accent in the wrong place, such as inside a β.
    """
    text = unicodedata.normalize("NFC", symbol.text + _COMBINING[symbol.accent])
    if symbol.accent and len(text) > 1:
        return symbol.text, _SPACING[symbol.accent]
    return text, ""


def _is_word(symbol: Symbol) -> bool:
    return symbol.style == "plain" and (
        width(symbol.text) > 1 and any(map(str.isalpha, symbol.text))
    )


def _style(symbol: Symbol) -> str:
    return "og-word" if _is_word(symbol) else f"og-{symbol.style}"


def html_label(label: Label) -> Element:
    """Set a label in HTML."""
    runs = []
    for symbol in label:
        text, accent = _letter(symbol)
        # The combining accent is there for screen readers; CSS draws the one that is seen.
        heard = [tag("span", _COMBINING[symbol.accent], class_="og-unseen")] if accent else []
        runs.append(tag("span", text, *heard, class_=_style(symbol), data_accent=accent or None))
        runs += [tag(at, text) for at, text in (("sub", symbol.sub), ("sup", symbol.sup)) if text]
    return tag("span", *runs, class_="og-maths")


def svg_label(label: Label) -> list[Element]:
    """Set a label in SVG, centred on the origin."""
    if label[0].style == "circled":
        return [tag("circle", r=9.5), tag("text", label[0].text, y=4.5, class_="og-circled")]
    runs, level = [], 0.0

    def write(text: str, drop: float, style: str, dx: float = 0) -> None:
        nonlocal level
        shift = {"dx": dx * FONT_SIZE, "dy": (drop - level) * FONT_SIZE}
        runs.append(tag("tspan", text, class_=style, **{k: f"{v:.1f}" for k, v in shift.items()}))
        level = drop

    for symbol in label:
        text, accent = _letter(symbol)
        write(text, 0, _style(symbol))
        if accent:
            write(accent, -0.26 if text == "β" or text.isupper() else 0, "og-plain", dx=-0.38)
        for script, drop in ((symbol.sub, 0.22), (symbol.sup, -0.36)):
            if script:
                write(script, drop, "og-script")
    return [tag("text", *runs, y=5)]


def half_size(label: Label) -> tuple[float, float]:
    """Estimate half the width and height of a label in SVG, whose font is the reader's."""
    if label[0].style == "circled":
        return 9.5, 9.5
    ems = sum(
        (0.42 if symbol.style == "plain" else 0.6) * width(symbol.text)
        + 0.5 * _SCRIPT * width(symbol.sub + symbol.sup)
        for symbol in label
    )
    return round(ems * FONT_SIZE / 2, 1), 0.48 * FONT_SIZE
