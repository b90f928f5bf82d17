"""A live figure as HTML: its panels, controls and numbers, alone or as a whole page."""

import json
from dataclasses import asdict
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

import numpy as np

from olsgeo.render.web.assets import script, stylesheet, theme_css
from olsgeo.render.web.figure import Button, Figure, Readout, Slider
from olsgeo.render.web.markup import html_label, tag
from olsgeo.render.web.panels import Panel, chart_panel, scene_panel
from olsgeo.scene import plain
from olsgeo.words import Language, Words

_VIEWS = (
    Button(Words("옆에서", "Edge-on"), sets="view:edge"),
    Button(Words("위에서", "Face-on"), sets="view:face"),
)
_ACTIONS = {"reset": Words("처음으로", "Reset"), "save": Words("SVG 저장", "Save SVG")}
_TURN = Words("3차원 그림 돌리기", "Turn the 3-D picture")


def link(text: str, href: str) -> Element:
    """Make a link to another page with the same figure. The figure's state goes with it."""
    return tag("a", text, href=href, class_="og-carry")


def fragment(
    figure: Figure, language: Language, alt: str, *links: Element, linked: bool = True
) -> str:
    """Give the HTML of a figure. If it is ``linked``, the page's address keeps its state."""
    panels = [chart_panel(figure, figure.chart)] if figure.chart else []
    panels.append(scene_panel(figure))
    pictures = [_picture(figure, panel, language, panel is panels[-1]) for panel in panels]
    notes = [
        tag(
            "span",
            words.say(language),
            data_note=key,
            class_=None if key == "hint" else "og-hidden",
        )
        for key, words in figure.notes.items()
    ]
    controls = [_control(figure, control, language) for control in figure.controls]
    tools = [_control(figure, view, language) for view in _VIEWS]
    tools += [tag("button", w.say(language), type="button", name=n) for n, w in _ACTIONS.items()]
    rows = {
        "panels": pictures,
        "controls": controls,
        "numbers": [_readout(readout, language) for readout in figure.readouts],
        "remarks": [tag("span", note) for note in figure.scene.notes],
        "notes": notes,
        "tools": [*tools, *links],
    }
    spec = {
        "name": figure.name,
        "variables": {key: asdict(variable) for key, variable in figure.variables.items()},
        "given": figure.given,
        "groups": figure.groups,
        "basis": figure.scene.camera.basis(),
        "panels": [panel.spec for panel in panels],
    }
    root = tag(
        "div",
        *(tag("div", *row, class_=f"og-{name}") for name, row in rows.items() if row),
        tag("div", role="status", class_="og-unseen"),
        # A notebook's MathJax would read a pair of dollar signs in column names as maths.
        class_="og-live og-linked" if linked else "og-live mathjax_ignore tex2jax_ignore",
        role="group",
        aria_label=alt,
        lang=language,
        style=f"--aspect:{sum(panel.size[0] for panel in panels) / panels[0].size[1]:.3f}",
        data_spec=json.dumps(spec, separators=(",", ":"), default=_listed, allow_nan=False),
        # JupyterLab would otherwise take the arrow keys to move between cells.
        data_lm_suppress_shortcuts="true",
    )
    return tostring(root, encoding="unicode", method="html")


def embedded(html: str, *figures: Path) -> str:
    """Add to a fragment the style and script that it needs."""
    return f"<style>{theme_css()}{stylesheet()}</style>{html}<script>{script(*figures)}</script>"


def document(html: str, title: str, language: Language, *figures: Path) -> str:
    """Give a page that shows one fragment as large as the screen allows, and loads nothing."""
    name, heading = (
        tostring(tag(n, title), encoding="unicode", method="html") for n in ("title", "h1")
    )
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<link rel="icon" href="data:,">{name}</head>'
        f'<body class="og-page"><main>{heading}{embedded(html, *figures)}</main></body></html>\n'
    )


def _listed(value: object) -> object:
    return np.asarray(value, dtype=float).tolist()


def _picture(figure: Figure, panel: Panel, language: Language, turns: bool) -> Element:
    """Lay the grips over a panel. They are HTML, where ``touch-action`` works in every browser."""

    def grip(name: Words, low: float, high: float, now: float, **attributes: str) -> Element:
        values = {"aria_valuemin": low, "aria_valuemax": high, "aria_valuenow": now}
        named = {"role": "slider", "tabindex": 0, "aria_label": name.say(language)}
        return tag("div", **named, **values, **attributes)

    grips = [grip(_TURN, -180, 180, 0, class_="og-turn")] if turns else []
    for handle in figure.handles:
        if handle.part in panel.roles:
            last = figure.variables[handle.keys[-1]]
            data = {"data_handle": handle.part, "data_keys": " ".join(handle.keys)}
            data["class_"] = f"og-{panel.roles[handle.part]}"
            grips.append(grip(handle.name, last.low, last.high, last.value, **data))
    width, height = panel.size
    style = f"flex-grow:{width};aspect-ratio:{width}/{height}"
    return tag("div", panel.svg, *grips, class_="og-panel", style=style)


def _control(figure: Figure, control: Slider | Button, language: Language) -> Element:
    name = control.name.say(language)
    if isinstance(control, Button):
        key, _, word = control.sets.split(",")[0].partition(":")
        pressed = key in figure.variables and figure.variables[key].value == float(word)
        return tag(
            "button",
            name,
            type="button",
            data_sets=control.sets or None,
            data_next=control.next or None,
            aria_pressed=str(pressed).lower() if control.sets else None,
        )
    value, low, high, step, _ = asdict(figure.variables[control.key]).values()
    slider = tag("input", type="range", name=control.key, min=low, max=high, step=step, value=value)
    number = _number(Readout(control.key, (), value, digits=control.digits, unit=control.unit))
    number.set("aria-hidden", "true")
    before, _, after = name.partition("{}")
    return tag("label", tag("span", before, html_label(control.label), after), slider, number)


def _readout(readout: Readout, language: Language) -> Element:
    kind = plain(f"{readout.kind.say(language)} ") if readout.kind else ()
    label = html_label(kind + readout.label)
    label.set("class", f"og-maths og-{readout.role}")
    return tag("span", label, " = ", _number(readout))


def _number(readout: Readout) -> Element:
    """Show a value in a box of fixed width, so that nothing moves when it changes."""
    values = np.asarray(readout.value, dtype=float)
    text = ", ".join(f"{round(v, 9):z.{readout.digits}f}" for v in values.flat).replace("-", "−")
    text = f"({text})" if values.ndim else text
    digits = tag("span", text, data_number=readout.key, data_digits=readout.digits)
    room = max(values.size * (readout.digits + 3.2) + len(readout.unit), len(text) - 2)
    return tag("span", digits, readout.unit, class_="og-value", style=f"width:{room:g}ch")
