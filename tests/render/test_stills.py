import functools
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

import olsgeo as og
from olsgeo import pictures
from olsgeo.render import shaded, stills
from olsgeo.render.labels import Labels
from olsgeo.scene import Arc, Arrow, Camera, Cloud, Dot, Line, along, bold, italic

OBSERVED = pictures.observed(og.lm("y ~ x", og.datasets.three_points()))


@pytest.fixture(params=["matplotlib", "pyvista"])
def is_shaded(request):
    if request.param == "pyvista" and not shaded.available():
        pytest.skip("pyvista has no OpenGL: install OSMesa (Debian: libosmesa6)")
    return request.param == "pyvista"


def drawn(scene, size=(5.6, 3.7), dpi=72, **options):
    figure = Figure(size, dpi, layout="constrained")
    canvas = FigureCanvasAgg(figure)
    ax = figure.subplots()
    stills.draw(scene, ax, **options)
    canvas.draw()
    return ax, np.asarray(canvas.buffer_rgba())[::-1, :, :3].astype(float)


def inked(pixels):
    """The x and y of each pixel of a strong colour."""
    return np.argwhere(np.ptp(pixels, axis=2) > 60)[:, ::-1] + 0.5


def direction_on_screen(scene, name, size, is_shaded):
    alone = replace(scene, parts=[replace(scene[name], label=())], frame=scene.points())
    ax, pixels = drawn(alone, size, 150, shaded=is_shaded)
    ink = inked(pixels)
    tip = ax.transData.transform(scene.camera.project(scene[name].tip))
    assert np.linalg.norm(ink - tip, axis=1).min() < 4
    return np.linalg.svd(ink - ink.mean(axis=0), full_matrices=False).Vh[0]


@pytest.mark.parametrize(("size", "roll"), [((6, 2), 0), ((3, 5), 1)])
def test_the_edge_on_right_angle_measures_90_degrees_in_pixels(is_shaded, size, roll):
    scene = pictures.edge_on(OBSERVED)
    # Upright legs would stay at a right angle even on unequal scales; rolled ones would not.
    right, up, eye = scene.camera.basis()
    scene = scene.seen_by(Camera(eye, up + roll * right))
    legs = [direction_on_screen(scene, name, size, is_shaded) for name in ("fitted", "residual")]
    assert og.angle(*legs) == pytest.approx(90, abs=0.3)


def test_every_kind_of_part_leaves_ink(is_shaded):
    parts = [
        Arc("arc", "fitted", (0, 0, 0), (1, 0, 0), (0, 1, 1), 2),
        Cloud("cloud", "residual", np.random.default_rng(0).normal(size=(50, 3))),
        Dot("dot", "response", (1, 2, 0)),
        Line("dashes", "candidate", [(0, 0, 0), (1, 2, 0), (3, 0, 0)], dashed=True),
    ]
    for part in parts:
        scene = replace(OBSERVED, parts=[part], frame=OBSERVED.points())
        assert len(inked(drawn(scene, shaded=is_shaded)[1])) > 10, part.name


def test_the_plane_dims_what_is_behind_it(is_shaded):
    plane = OBSERVED["plane"]
    eye, middle = np.array(OBSERVED.camera.eye), plane.lines()[0][:4].mean(axis=0)
    darkest = []
    for side in (1, -1):
        scene = replace(OBSERVED, parts=[plane, Dot("dot", "ink", middle + side * eye)])
        darkest.append(drawn(scene, shaded=is_shaded)[1].sum(axis=2).min())
    assert darkest[1] > darkest[0] + 200


@pytest.mark.parametrize("seed", range(25))
def test_labels_cover_no_label_or_arrow_and_stay_inside_from_any_camera(seed):
    scene = OBSERVED.seen_by(Camera(*np.random.default_rng(seed).normal(size=(2, 3))))
    ax, _ = drawn(scene)
    [labels] = ax.findobj(Labels)
    boxes = [Bbox(corners) for corners in labels.boxes.values()]
    shafts = [along(p.lines()[0], np.linspace(0, 1)) for p in scene.parts if isinstance(p, Arrow)]
    ink = ax.transData.transform(scene.camera.project(np.vstack(shafts)))
    assert len(boxes) == 8
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert not any(box.count_contains(ink) for box in boxes)
    assert all(ax.bbox.count_contains(box.corners()) == 4 for box in boxes)


def test_a_symbol_is_never_read_as_markup():
    label = bold("β", "hat", sub="a_{") + italic("\\x $%#", sup="^⊥")
    ax, _ = drawn(replace(OBSERVED, parts=[Dot("dot", "ink", (0, 0, 0), label=label)]))
    [labels] = ax.findobj(Labels)
    assert Bbox(labels.boxes["dot"]).width > 60


@pytest.fixture
def no_opengl(monkeypatch):
    monkeypatch.setattr(shaded, "_PROBE", "import os; os._exit(139)")
    monkeypatch.setattr(shaded, "available", functools.cache(shaded.available.__wrapped__))


def test_without_opengl_matplotlib_stands_in_and_one_line_says_why(no_opengl, monkeypatch, capfd):
    monkeypatch.delenv("CI", raising=False)
    drawn(OBSERVED, shaded=True)
    np.testing.assert_array_equal(drawn(OBSERVED, shaded=True)[1], drawn(OBSERVED)[1])
    [line] = capfd.readouterr().err.splitlines()
    assert "libosmesa6" in line


def test_without_opengl_ci_fails(no_opengl, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(og.OlsgeoError, match="libosmesa6"):
        drawn(OBSERVED, shaded=True)
