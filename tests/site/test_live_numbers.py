"""The browser's geometry and numbers are Python's."""

import re

import numpy as np
import pytest

from conf.live import FIGURES
from olsgeo.render.web.panels import chart_panel
from olsgeo.scene import Axis, Camera, Plane, RightAngle, unit
from tests.site import live

MOVING = [name for name in FIGURES if FIGURES[name].make().variables]


def go(page, name, state):
    text = ",".join(f"{key}:{value}" for key, value in state.items())
    page.evaluate("(hash) => { location.hash = hash }", f"{name}={text}")
    return live.drawn(page)


def random_state(figure, rng):
    return {
        key: round(v.low + v.step * rng.integers(1, round((v.high - v.low) / v.step)), 2)
        for key, v in figure.variables.items()
    }


def misfit(ours, theirs):
    """The largest error in pixels, once one scale and one shift are allowed for."""
    ours, theirs = ours - ours.mean(axis=0), (theirs - theirs.mean(axis=0)) * (1, -1)
    return np.abs(ours - theirs * np.linalg.norm(ours) / np.linalg.norm(theirs)).max()


@pytest.mark.parametrize("name", MOVING)
def test_every_number_and_point_is_pythons(visit, name):
    make, rng = FIGURES[name].make, np.random.default_rng(5)
    page, start = visit(live.document(name)), make()
    plane = start.scene["plane"]
    normal = unit(np.cross(plane.u, plane.v))
    normal *= np.sign(normal @ start.scene.camera.basis()[1])
    for _ in range(6):
        state = random_state(start, rng)
        view = {"turn": rng.integers(-180, 180), "tilt": rng.integers(-80, 80)}
        go(page, name, state | view)
        figure, shown, shapes = make(**state), live.numbers(page), live.shapes(page)
        for readout in figure.readouts:
            assert shown[readout.key] == pytest.approx(readout.value, abs=1e-9), (state, readout)

        # The sheet, the axes and the right-angle mark take their sizes from the starting picture.
        parts = [p for p in figure.scene.parts if not isinstance(p, Plane | Axis | RightAngle)]
        parts = [part for part in parts if part.name not in figure.hidden]
        assert not shapes.keys() & set(figure.hidden)
        camera = Camera.above(plane.u, normal, **view)
        theirs = camera.project(np.vstack([part.lines()[0] for part in parts]))
        assert misfit(np.vstack([shapes[part.name] for part in parts]), theirs) < 0.05, state
        if figure.chart:
            matrix = chart_panel(figure, figure.chart).spec["matrix"]
            for part in figure.chart.parts:
                pixels = part.lines()[0] @ matrix[:, :3].T + matrix[:, 3]
                assert shapes[part.name] == pytest.approx(pixels, abs=0.01), (state, part.name)


@pytest.mark.parametrize("name", FIGURES)
def test_the_still_is_the_first_frame(visit, name):
    html = live.document(name)
    pages = [visit(html, **live.PHONE), visit(html[: html.index("<script>")], **live.PHONE)]
    assert [page.locator(".og-ready").count() for page in pages] == [1, 0]
    moving, still = (live.shapes(page) for page in pages)
    assert moving.keys() == still.keys()
    for part, points in still.items():
        assert moving[part] == pytest.approx(points, abs=0.05), part
    heads = "(all) => all.flatMap((path) => path.getAttribute('d').match(/[-\\d.]+/g).map(Number))"
    heads_shown = ".og-arrow:not(.og-hidden) path"
    moving, still = (page.locator(heads_shown).evaluate_all(heads) for page in pages)
    assert moving == pytest.approx(still, abs=0.05)
    boxes = """(all) => all.flatMap((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return [x, y, width, height];
    })"""
    rows = ".og-live > *, .og-panel, .og-label:not(.og-faint), button, .og-value"
    moving, still = (page.locator(rows).evaluate_all(boxes) for page in pages)
    assert moving == pytest.approx(still, abs=0.1)
    moving, still = (page.locator(".og-value").all_text_contents() for page in pages)
    assert moving == still


@pytest.mark.parametrize(
    ("name", "state", "note", "texts"),
    [
        ("linked", "x1:1,x2:1", "collapsed", {"beta0": "2.00", "beta1": "—", "rss": "8.00"}),
        ("linked", "x1:0,x2:0,x3:0", "collapsed", {"beta1": "—"}),
        ("linked", "x1:0.1,x2:0.1,x3:0.1,y1:0,y2:0", "collapsed", {"r2": "—"}),
        ("linked", "y3:3", "perfect", {"r2": "1.000", "e": "(0.00, 0.00, 0.00)"}),
        ("linked", "y1:0,y2:0", "flat", {"r2": "—", "beta1": "0.00"}),
        ("linked", "y1:1,y2:1,y3:-2", "hint", {"beta0": "0.00", "r2": "0.000"}),
        ("beat", "b0:1.5,b1:0.5", "found", {"q": "6.00", "excess": "0.00"}),
        ("r-squared", "y1:0.3,y2:0.3,y3:0.3", "flat", {"theta": "—", "r2": "—"}),
        ("r-squared", "y1:2", "level", {"theta": "90.0", "r2": "0.000"}),
        ("r-squared", "y3:3", "perfect", {"theta": "0.0"}),
        ("collinear", "theta:0", "collapsed", {"beta1": "—", "vif": "∞", "rss": "28.00"}),
        ("cloud", "sigma:0", "still", {"sd": "0.000"}),
        ("oblique", "x:0", "upright", {"tilde": "(0.458, 0.125)", "hat": "(0.458, 0.125)"}),
        ("leverage", "x1:0", "least", {"h1": "0.333"}),
    ],
)
def test_a_degenerate_case_is_explained(visit, name, state, note, texts):
    page = visit(live.document(name), f"#{name}={state}")
    assert live.note(page) == note
    assert {key: page.inner_text(f"[data-number={key}]") for key in texts} == texts
    for view in ("Edge-on", "Face-on"):
        page.get_by_role("button", name=view).click()
        assert not re.search("NaN|Infinity", live.drawn(page).inner_html(".og-panels"))
        assert "NaN" not in page.inner_text(".og-live")
        assert np.ptp(live.shapes(page)["plane"], axis=0).max() > 50


@pytest.mark.parametrize(
    ("name", "state"),
    [
        *((name, "") for name in ("linked", "beat", "centred", "r-squared", "penguins")),
        ("linked", "x1:-2.5,x3:4,y2:5.5"),
        ("collinear", "theta:120"),
        ("steps", "step:3"),
    ],
)
def test_edge_on_the_right_angle_is_90_degrees_on_screen(visit, name, state):
    page = visit(live.document(name), f"#{name}={state}")
    assert live.screen_angle(page) != pytest.approx(90, abs=0.1)
    page.get_by_role("button", name="Edge-on").click()
    assert live.screen_angle(page) == pytest.approx(90, abs=0.02)
    assert np.ptp(live.shapes(page)["plane"][:, 1]) < 0.02
    stretch = "(part) => part.getScreenCTM().a / part.getScreenCTM().d"
    assert page.locator("[data-part=plane]").evaluate(stretch) == pytest.approx(1)
    page.get_by_role("button", name="Face-on").click()
    assert np.ptp(live.shapes(live.drawn(page))["residual"], axis=0).max() < 0.02
