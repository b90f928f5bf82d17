"""Typeset a scene's labels with matplotlib, each where it hides the least."""

import re
import unicodedata
import warnings
from dataclasses import dataclass

import numpy as np
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.text import Text
from matplotlib.transforms import IdentityTransform

from olsgeo.render.theme import LIGHT
from olsgeo.scene import (
    Arc,
    Array,
    Arrow,
    Axis,
    Cloud,
    Line,
    Part,
    Plane,
    Scene,
    Symbol,
    along,
    unit,
)

SIZE = 16.0
KOREAN_FONTS = ("NanumGothic", "Noto Sans CJK KR", "Noto Sans CJK JP", "Noto Sans KR")
KOREAN_FONTS_BUILT_IN = ("Malgun Gothic", "Apple SD Gothic Neo", "AppleGothic")
CIRCLE = {"boxstyle": "circle,pad=0.22", "facecolor": LIGHT["paper"], "linewidth": 1.0}
_COMPASS = np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 24, endpoint=False)])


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
    scripts = (("_", symbol.sub), ("^", symbol.sup))
    return f"${body}{''.join(f'{mark}{{{escaped(text)}}}' for mark, text in scripts if text)}$"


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


def _ink(part: Part, lines: list[Array]) -> Array:
    """Sample a part every two points of length: rows of x, y and the cost of hiding it."""
    samples = []
    for index, line in enumerate(lines):
        cost = 0.8 if part.role == "guide" else 2.0
        if isinstance(part, Cloud):
            cost = 0.5
        elif len(line) == 1:
            cost = 20.0
        else:
            length = np.linalg.norm(np.diff(line, axis=0), axis=1).sum()
            line = along(line, np.linspace(0, 1, 2 + int(min(length / 2, 500))))
        if isinstance(part, Plane):
            cost = 0.02 if index else 0.08
        samples.append(np.column_stack([line, np.full(len(line), cost)]))
    return np.vstack(samples)


def _anchors(part: Part, lines: list[Array]) -> list[tuple[Array, Array, float]]:
    """List where a label may attach: the point, the direction it prefers, and a cost."""
    line = lines[0]
    if isinstance(part, Plane):
        return [(corner, unit(line[:4].mean(axis=0) - corner), 0.0) for corner in line[:4]]
    if isinstance(part, Cloud):
        middle = line.mean(axis=0)
        reach = np.quantile((line - middle) @ _COMPASS.T, 0.97, axis=0)
        return [(middle + r * way, way, 0.0) for r, way in zip(reach, _COMPASS, strict=True)]
    if isinstance(part, Arc):
        middle = line[len(line) // 2]
        chord = line[-1] - line[0]
        outwards = unit(middle - line[0] - chord / 2)
        ends = [(line[0], unit(-chord), 4.0), (line[-1], unit(chord), 4.0)]
        return [(middle + step * outwards, outwards, step / 10) for step in (0, 10, 20)] + ends
    fractions = np.linspace(0.2, 0.9, 8)
    shaft = zip(along(line, fractions), fractions, strict=True)
    if isinstance(part, Line) or (isinstance(part, Arrow) and part.beside):
        return [(point, np.zeros(2), 6 * abs(at - 0.5)) for point, at in shaft]
    tip = [(line[-1], unit(line[-1] - line[0]), 0.0)]
    if isinstance(part, Arrow | Axis):
        return tip + [(point, np.zeros(2), 1 + 4 * (1 - at)) for point, at in shaft]
    return tip


@dataclass(frozen=True)
class _Options:
    half: Array
    centres: Array
    costs: Array


def _options(part: Part, lines: list[Array], half: Array, ink: Array, room: Array) -> _Options:
    """Price every place for a label of half-size ``half``, leaving other labels aside."""
    centres, costs = [], []
    to_edge = np.min(half / np.maximum(np.abs(_COMPASS), 1e-9), axis=1)
    for point, preferred, cost in _anchors(part, lines):
        for gap in (4.5, 8.0, 13.0, 20.0):
            centres.append(point + _COMPASS * (to_edge + gap)[:, None])
            costs.append(cost + 0.3 * gap + 0.6 * (preferred @ preferred - _COMPASS @ preferred))
    # A place that sticks out of the axes slides back in.
    wanted = np.vstack(centres)
    places = np.clip(wanted, room[0] + half + 1, room[1] - half - 1)
    dx, dy = (np.abs(places[:, [i]] - ink[:, i]) - half[i] for i in (0, 1))
    hidden = np.clip(1 - np.maximum(dx, dy) / 4, 0, 1) @ ink[:, 2]
    slid = 0.05 * np.linalg.norm(places - wanted, axis=1)
    return _Options(half, places, np.concatenate(costs) + hidden + slid)


def _arrange(options: list[_Options]) -> list[Array]:
    """Let each label in turn take its cheapest place, given where the others are."""
    chosen: dict[int, Array] = {}
    for _ in range(3):
        for i, option in enumerate(options):
            costs = option.costs.copy()
            for j in chosen.keys() - {i}:
                depth = option.half + options[j].half + 5 - np.abs(option.centres - chosen[j])
                costs += 12 * np.maximum(depth.min(axis=1), 0)
            chosen[i] = option.centres[np.argmin(costs)]
    return list(chosen.values())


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
        ink = np.vstack([_ink(part, lines[part.name]) for part in self._scene.parts])
        room = self._ax.bbox.get_points() / point
        extents = {name: _extents(runs, renderer) / point for name, runs in self._runs.items()}
        options = [
            _options(self._scene[name], lines[name], _size(extent) / 2, ink, room)
            for name, extent in extents.items()
        ]
        for (name, extent), centre in zip(extents.items(), _arrange(options), strict=True):
            self.boxes[name] = centre + np.outer([-0.5, 0.5], _size(extent))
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
