"""Choose for each label the place where it hides the least. Lengths are in points, y upwards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from olsgeo.scene import Arc, Array, Arrow, Axis, Cloud, Line, Part, Plane, along, unit

_COMPASS = np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 24, endpoint=False)])


def place(
    parts: Sequence[Part], lines: dict[str, list[Array]], halves: dict[str, Array], room: Array
) -> dict[str, Array]:
    """Give the centre of each label.

    Args:
        parts: Everything that is drawn.
        lines: Each part's lines on the screen, by its name.
        halves: Half the width and height of each label, by the name of its part.
        room: The lowest and the highest corner of the box that the labels must stay in.
    """
    ink = np.vstack([_ink(part, lines[part.name]) for part in parts])
    labelled = [part for part in parts if part.name in halves]
    options = [_options(p, lines[p.name], halves[p.name], ink, room) for p in labelled]
    return {part.name: centre for part, centre in zip(labelled, _arrange(options), strict=True)}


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
            cost = 0.07 if index else 0.1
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
