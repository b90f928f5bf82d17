"""Elements, and labels set as text. ElementTree does all the escaping."""

import unicodedata
from xml.etree.ElementTree import Element

from olsgeo.formatting import width
from olsgeo.scene import Label, Symbol

FONT_SIZE = 20
_CIRCLE = 9.5
# Many fonts put a combining accent in the wrong place, such as inside a β. So the accent that is
# seen is a character of its own, and the combining one is only for screen readers.
_ACCENTS = {"": ("", ""), "hat": ("ˆ", "\u0302"), "bar": ("ˉ", "\u0304"), "tilde": ("˜", "\u0303")}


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


def _style(symbol: Symbol) -> str:
    is_word = symbol.style == "plain" and any(map(str.isalpha, symbol.text))
    return "og-word" if is_word else f"og-{symbol.style}"


def _lift(symbol: Symbol) -> float:
    """How far to raise an accent, in ems, to clear a tall letter."""
    return 0.24 if symbol.text in "βb" or symbol.text.isupper() else 0.0


def html_label(label: Label) -> Element:
    """Set a label in HTML."""
    runs = []
    for symbol in label:
        run = tag("span", symbol.text, class_=_style(symbol))
        if symbol.accent:
            seen, heard = _ACCENTS[symbol.accent]
            run.attrib |= {"data-accent": seen, "style": f"--lift:{-_lift(symbol):z}em"}
            run.append(tag("span", heard, class_="og-unseen"))
        runs.append(run)
        runs += [tag(at, text) for at, text in (("sub", symbol.sub), ("sup", symbol.sup)) if text]
    return tag("span", *runs, class_="og-maths")


def _widths(symbol: Symbol) -> tuple[float, float]:
    """Estimate the widths of a symbol's text and of its scripts, since the font is the reader's."""
    if symbol.style == "plain":
        ems = 0.42 * width(symbol.text)
    else:
        ems = sum(0.85 if letter.isupper() else 0.56 for letter in symbol.text)
    return FONT_SIZE * ems, FONT_SIZE * 0.35 * max(width(symbol.sub), width(symbol.sup))


def half_size(label: Label) -> tuple[float, float]:
    """Give half the width and height of a label in SVG."""
    if label[0].style == "circled":
        return _CIRCLE, _CIRCLE
    return sum(sum(_widths(symbol)) for symbol in label) / 2, FONT_SIZE / 2


def svg_label(label: Label) -> list[Element]:
    """Set a label in SVG, centred on the origin.

    Each piece is centred on its own place, so an accent sits over its letter in any font.
    """
    if label[0].style == "circled":
        return [tag("circle", r=_CIRCLE), tag("text", label[0].text, y=4.5, class_="og-circled")]
    texts, left = [], -half_size(label)[0]
    for symbol in label:
        body, scripts = _widths(symbol)
        pieces = [
            (symbol.text, body / 2, 0, _style(symbol)),
            (_ACCENTS[symbol.accent][0], body / 2, -0.05 - _lift(symbol), "og-accent"),
            (symbol.sub, body + scripts / 2, 0.22, "og-script"),
            (symbol.sup, body + scripts / 2, -0.36, "og-script"),
        ]
        texts += [
            tag("text", text, x=f"{left + x:.1f}", y=f"{5 + drop * FONT_SIZE:.1f}", class_=style)
            for text, x, drop, style in pieces
            if text
        ]
        left += body + scripts
    return texts
