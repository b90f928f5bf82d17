"""Typeset a scene's labels with matplotlib."""

import re
import unicodedata
import warnings

import numpy as np
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.text import Text
from matplotlib.transforms import IdentityTransform

from olsgeo.render.placement import place
from olsgeo.render.theme import LIGHT
from olsgeo.scene import Array, Scene, Symbol

SIZE = 16.0
KOREAN_FONTS = ("NanumGothic", "Noto Sans CJK KR", "Noto Sans CJK JP", "Noto Sans KR")
KOREAN_FONTS_BUILT_IN = ("Malgun Gothic", "Apple SD Gothic Neo", "AppleGothic")
CIRCLE = {"boxstyle": "circle,pad=0.22", "facecolor": LIGHT["paper"], "linewidth": 1.0}


def literal(string: str, size: float, colour: str) -> Text:
    """Set a string exactly as typed, in fonts that hold its letters."""
    string = unicodedata.normalize("NFC", string)
    families = ["STIXGeneral", "DejaVu Sans"]
    if re.search("[\u3130-\ud7a3]", string):
        installed = font_manager.get_font_names()
        korean = [name for name in KOREAN_FONTS + KOREAN_FONTS_BUILT_IN if name in installed]
        families += korean[:1]
        if not korean:
            warnings.warn(
                "matplotlib has no Korean font. Install Nanum Gothic (on Debian or Ubuntu: apt "
                "install fonts-nanum), then delete the folder matplotlib.get_cachedir().",
                stacklevel=2,
            )
    return Text(text=string, family=families, size=size, color=colour, parse_math=False)


def _mathtext(symbol: Symbol) -> str:
    def escaped(text: str) -> str:
        named = {"\\": r"\backslash ", "^": r"\wedge ", "⊥": r"\!\perp "}
        return re.sub(r"[\\^⊥$%#_{} ]", lambda m: named.get(m[0], "\\" + m[0]), text)

    # Computer Modern, as matplotlib ships it, has no upright bold Greek.
    heavy = r"\mathbf" if symbol.text.isascii() else r"\boldsymbol"
    font = {"bold": heavy, "italic": ""}.get(symbol.style, r"\mathrm")
    body = f"{font}{{{escaped(symbol.text)}}}"
    if symbol.accent:
        body = f"\\{symbol.accent}{{{body}}}"
    # An accent is wider than its letter, and would push a subscript away.
    tuck = r"\hspace{-0.1}" if symbol.accent else ""
    scripts = (("_{" + tuck, symbol.sub), ("^{", symbol.sup))
    return (
        "$" + body + "".join(start + escaped(text) + "}" for start, text in scripts if text) + "$"
    )


def _run(symbol: Symbol, colour: str) -> Text:
    if symbol.style == "circled":
        run = literal(symbol.text, 0.72 * SIZE, colour)
        run.set_bbox({**CIRCLE, "edgecolor": colour})
        return run
    if symbol == Symbol(symbol.text):
        is_word = sum(map(str.isalpha, symbol.text)) > 1
        run = literal(symbol.text, (0.8 if is_word else 0.95) * SIZE, colour)
    else:
        run = Text(text=_mathtext(symbol), size=SIZE, color=colour, math_fontfamily="cm")
    return run


class Labels(Artist):
    """All the labels of a scene. They are placed at each draw, when the axes' size is known.

    After a draw, ``boxes`` holds each label's two corners, in points, by the name of its part.
    """

    zorder = 10

    def __init__(self, scene: Scene, ax: Axes) -> None:
        super().__init__()
        self._scene, self._ax = scene, ax
        self._runs = {
            part.name: [_run(symbol, LIGHT[part.role]) for symbol in part.label]
            for part in scene.parts
            if part.label
        }
        self.boxes: dict[str, Array] = {}
        self.set_in_layout(False)
        for run in self.get_children():
            run.set(figure=ax.figure, transform=IdentityTransform())

    def get_children(self) -> list[Artist]:
        return [run for runs in self._runs.values() for run in runs]

    def draw(self, renderer: RendererBase) -> None:
        point = self._ax.figure.dpi / 72
        project, transform = self._scene.camera.project, self._ax.transData.transform
        lines = {
            part.name: [transform(project(line)) / point for line in part.lines()]
            for part in self._scene.parts
        }
        room = self._ax.bbox.get_points() / point
        extents = {name: _extents(runs, renderer) / point for name, runs in self._runs.items()}
        halves = {name: _size(extent) / 2 for name, extent in extents.items()}
        for name, centre in place(self._scene.parts, lines, halves, room).items():
            extent = extents[name]
            self.boxes[name] = centre + np.outer([-1, 1], halves[name])
            x, y = self.boxes[name][0] - (0, extent[:, 1].min())
            for run, (left, _, right, _) in zip(self._runs[name], extent, strict=True):
                run.set_position(((x - left) * point, y * point))
                run.draw(renderer)
                x += right - left


def _extents(runs: list[Text], renderer: RendererBase) -> Array:
    """Measure each run about its own origin: rows of left, bottom, right and top."""
    rows = []
    for run in runs:
        run.set_position((0, 0))
        box = run.get_window_extent(renderer)
        if run.get_bbox_patch():
            box = box.padded(0.35 * box.height, 0.2 * box.height)
        rows.append(box.extents)
    return np.array(rows)


def _size(extents: Array) -> Array:
    left, bottom, right, top = extents.T
    return np.array([(right - left).sum(), top.max() - bottom.min()])
