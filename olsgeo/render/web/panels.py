"""Draw a scene or a chart as SVG.

This is the still that shows without scripts. The JavaScript then moves these same elements.
"""

import math
from dataclasses import asdict, dataclass
from xml.etree.ElementTree import Element

import numpy as np

from olsgeo.render.placement import place
from olsgeo.render.web.figure import Chart, Figure
from olsgeo.render.web.markup import FONT_SIZE, half_size, svg_label, tag
from olsgeo.scene import Array, Arrow, Cloud, Dot, Line, Part, Plane, Role, unit

_CHART_SIZE = (300, 330)
_SCENE_BESIDE_CHART, _SCENE_ALONE = (420, 330), (420, 290)
_MARGIN = 22
_CLEARANCE = 2  # around a label, since its size is only an estimate
_RING = 16 * np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 17)])
_PLOT_AREA = {"x": 26, "y": 30, "width": 256, "height": 256}


@dataclass(frozen=True)
class Panel:
    """One picture, and what the JavaScript needs to redraw it: its ``PanelSpec``."""

    size: tuple[int, int]
    roles: dict[str, Role]
    svg: Element
    spec: dict[str, object]


def scene_panel(figure: Figure) -> Panel:
    """Draw the scene as large as fits, at one scale in every direction."""
    scene, size = figure.scene, _SCENE_BESIDE_CHART if figure.chart else _SCENE_ALONE
    # Clouds and construction lines may run off the edge: to follow them would be dizzying.
    held = [part.lines()[0] for part in scene.parts if not isinstance(part, Cloud | Line)]
    points = scene.camera.project(np.vstack([np.reshape(scene.frame, (-1, 3)), *held]))
    low, high = points.min(axis=0), points.max(axis=0)
    zoom = 1 / (np.max((high - low) / np.subtract(size, 2 * _MARGIN)) or 1.0)
    factors = np.array([zoom, -zoom])
    shift = (size - factors * (low + high)) / 2
    matrix = np.column_stack([factors[:, None] * scene.camera.basis()[:2], shift])
    shapes, labels, spec = _draw(figure, scene.parts, matrix, size)
    spec["framing"] = {"zoom": zoom, "margin": _MARGIN, "frame": scene.frame}
    return _panel(size, scene.parts, [*shapes, *labels], spec)


def chart_panel(figure: Figure, chart: Chart) -> Panel:
    """Draw a chart in a square with ruled axes."""
    left, top, width, height = _PLOT_AREA.values()
    (x0, x1), (y0, y1) = chart.x_range, chart.y_range
    across, down = width / (x1 - x0), -height / (y1 - y0)
    matrix = np.array([[across, 0, 0, left - across * x0], [0, down, 0, top - down * y1]])
    xs = {x: left + across * (x - x0) for x in _ticks(x0, x1)}
    ys = {y: top + down * (y - y1) for y in _ticks(y0, y1)}
    rules = [f"M{at:.1f} {top}v{height}" for at in xs.values()]
    rules += [f"M{left} {at:.1f}h{width}" for at in ys.values()]
    ticks: list[tuple[int, float, float]] = [(x, at, top + height + 17) for x, at in xs.items()]
    ticks += [(y, left - 13, at + 4) for y, at in ys.items()]
    titles = ((chart.x_label, left + width / 2, top + height + 32), (chart.y_label, left, top - 18))
    axes = tag(
        "g",
        tag("path", d="".join(rules), class_="og-rules"),
        tag("path", d=f"M{left} {top}v{height}h{width}"),
        *(tag("text", str(n).replace("-", "−"), x=f"{x:.1f}", y=f"{y:.1f}") for n, x, y in ticks),
        class_="og-axes og-guide",
    )
    names = [
        tag("g", *svg_label(label), transform=f"translate({x} {y})", class_="og-label og-ink")
        for label, x, y in titles
    ]
    shapes, labels, spec = _draw(figure, chart.parts, matrix, _CHART_SIZE)
    # An inner <svg> clips what leaves the axes, and unlike <clipPath> it needs no unique id.
    inside = tag("svg", *shapes, viewBox=f"{left} {top} {width} {height}", **_PLOT_AREA)
    return _panel(_CHART_SIZE, chart.parts, [axes, *names, inside, *labels], spec)


def _ticks(low: int, high: int) -> range:
    step = math.ceil((high - low) / 9)
    return range(step * math.ceil(low / step), high + 1, step)


def _panel(
    size: tuple[int, int], parts: tuple[Part, ...], content: list[Element], spec: dict[str, object]
) -> Panel:
    svg = tag(
        "svg", *content, viewBox=f"0 0 {size[0]} {size[1]}", aria_hidden="true", font_size=FONT_SIZE
    )
    return Panel(size, {part.name: part.role for part in parts}, svg, {"size": size, **spec})


def _draw(
    figure: Figure, parts: tuple[Part, ...], matrix: Array, size: tuple[int, int]
) -> tuple[list[Element], list[Element], dict[str, object]]:
    runs = {p.name: [line @ matrix[:, :3].T + matrix[:, 3] for line in p.lines()] for p in parts}
    halves = {part.name: np.array(half_size(part.label)) for part in parts if part.label}
    badges = {part.name: runs[part.name][0][0] for part in parts if _is_badge(part)}
    # To dodge a cloud, a label would have to stray from the point that it names.
    plain = [p for p in parts if p.name not in figure.faint and not isinstance(p, Cloud)]
    free = {p.name: halves[p.name] + _CLEARANCE for p in plain if p.label and p.name not in badges}
    # Labels keep clear of the ring around a handle.
    gripped = [handle.part for handle in figure.handles if handle.part in runs]
    rings = {f"ring of {name}": [runs[name][0][-1] + _RING] for name in gripped}
    obstacles = (*plain, *(Line(name, "ink", ()) for name in rings))
    homes = badges | place(obstacles, runs | rings, free, np.array([(0, 0), size]))

    def classes(part: Part, kind: str) -> str:
        flags = {
            "dashed": isinstance(part, Line) and part.dashed,
            "closed": isinstance(part, Line) and _is_closed(part),
            "badge": part.name in badges,
            "faint": part.name in figure.faint,
            "hidden": part.name in figure.hidden,
        }
        return " ".join(f"og-{word}" for word in (kind, part.role, *filter(flags.get, flags)))

    shapes = [
        tag(
            "g",
            *(tag("path", d=_path(lines)) for lines in _strokes(part, runs[part.name])),
            class_=classes(part, type(part).__name__.lower()),
            data_part=part.name,
        )
        for part in sorted(parts, key=lambda part: not isinstance(part, Plane))
    ]
    labels = [
        tag(
            "g",
            *svg_label(part.label),
            transform=f"translate({_pixel(homes.get(part.name, np.zeros(2)))})",
            class_=classes(part, "label"),
            data_label=part.name,
        )
        for part in parts
        if part.label
    ]
    spec: dict[str, object] = {
        "matrix": matrix,
        "parts": {part.name: _fields(part) for part in parts},
        "labels": {name: {"half": half, "home": homes.get(name)} for name, half in halves.items()},
    }
    return shapes, labels, spec


def _is_badge(part: Part) -> bool:
    """An observation is drawn as its circled number."""
    return isinstance(part, Dot) and any(symbol.style == "circled" for symbol in part.label)


def _is_closed(line: Line) -> bool:
    points = line.lines()[0]
    return len(points) > 3 and np.allclose(points[0], points[-1])


def _fields(part: Part) -> dict[str, object]:
    fields = {key: v for key, v in asdict(part).items() if key not in ("name", "role", "label")}
    if isinstance(part, Cloud):
        fields["points"] = np.round(part.lines()[0], 2)
    return {"kind": type(part).__name__, **fields}


def _strokes(part: Part, runs: list[Array]) -> list[list[Array]]:
    """Split a part into its paths: a shaft and a head, an outline and a grid, or just the one."""
    if isinstance(part, Arrow):
        tail, tip = runs[0]
        back = min(12, 0.6 * math.dist(tail, tip)) * unit(tail - tip)
        neck, barb = tip + back, 0.38 * back[::-1] * (1, -1)
        return [[np.array([tail, neck])], [np.array([neck + barb, tip, neck - barb])]]
    if isinstance(part, Cloud):
        return [list(runs[0][:, None])]
    return [runs[:1], runs[1:]] if isinstance(part, Plane) else [runs]


def _pixel(point: Array) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def _path(runs: list[Array]) -> str:
    # The closing h0 makes a single point show, as a round cap.
    return "".join(f"M{'L'.join(map(_pixel, run))}h0" for run in runs)
