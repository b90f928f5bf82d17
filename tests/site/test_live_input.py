"""The mouse, a finger and the keyboard each do everything."""

import io
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from conf.live import FIGURES
from olsgeo.render import theme
from tests.site import live

AXE = Path(__file__).parents[2] / "conf/node_modules/axe-core/axe.min.js"
DRAGS = {"mouse": (live.mouse_drag, {}), "touch": (live.touch_drag, live.PHONE)}
GRIPS = [(name, h.part) for name in FIGURES for h in FIGURES[name].make().handles[-2:]]


def assert_numbers_are_pythons(page, name):
    shown = live.numbers(page)
    for readout in FIGURES[name].make(**live.values(page)).readouts:
        assert shown[readout.key] == pytest.approx(readout.value, abs=1e-9)


@pytest.mark.parametrize("device", DRAGS)
@pytest.mark.parametrize(("name", "part"), GRIPS)
def test_a_handle_follows_the_pointer(visit, device, name, part):
    drag, options = DRAGS[device]
    page = visit(live.document(name), **options)
    handle = page.locator(f"[data-handle={part}]")
    assert min(handle.bounding_box()[side] for side in ("width", "height")) >= 44
    before, start = live.values(page), live.centre(handle)
    layout = page.locator(".og-tools").bounding_box()
    drag(page, start, np.array([10, 20]))
    assert live.values(page) != before
    assert_numbers_are_pythons(page, name)
    assert page.locator(".og-tools").bounding_box() == layout
    if name != "collinear":  # whose handle keeps to a circle
        is_free = " " in handle.get_attribute("data-keys")
        assert live.centre(handle) - start == pytest.approx([10 * is_free, 20], abs=6)


@pytest.mark.parametrize(("name", "part"), GRIPS)
def test_arrow_keys_move_a_handle(visit, name, part):
    page, figure = visit(live.document(name)), FIGURES[name].make()
    handle = page.locator(f"[data-handle={part}]")
    keys, expected = handle.get_attribute("data-keys").split(), live.values(page)
    for key in ("ArrowRight", "Shift+ArrowUp", "ArrowDown"):
        handle.press(key)
    expected[keys[0]] += figure.variables[keys[0]].step
    expected[keys[-1]] += 9 * figure.variables[keys[-1]].step
    assert live.values(page) == pytest.approx(expected)
    assert_numbers_are_pythons(page, name)
    expect(handle).to_have_css("outline-style", "solid")
    expect(page.get_by_role("status")).to_contain_text(page.inner_text(".og-numbers .og-value"))


def test_a_point_stops_at_the_edge_of_the_chart(visit):
    page = visit(live.document("linked"))
    live.mouse_drag(page, live.centre(page.get_by_label("Observation 1")), np.array([400, -200]))
    assert live.values(page).items() >= {"x1": 5, "y1": 6}.items()


def test_a_finger_that_stops_just_short_lands_on_a_whole_number(visit):
    page = visit(live.document("linked"), **live.PHONE)
    first, second, third = (live.centre(page.get_by_label(f"Observation {i}")) for i in (1, 2, 3))
    live.touch_drag(page, third, (first + second) / 2 - third + 3)
    assert live.note(page) == "perfect"
    assert not page.locator("[data-label=residual]").is_visible()


def test_a_drag_that_ends_near_the_foot_lands_on_it(visit):
    page = visit(live.document("beat"), "#beat=b0:1.5,b1:0.5")
    handle = page.locator("[data-handle=candidate]")
    foot = live.centre(handle)
    page.get_by_role("button", name="Reset").click()
    assert live.note(page) == "hint"
    live.mouse_drag(page, live.centre(handle), foot + 3 - live.centre(handle))
    assert live.note(page) == "found"


@pytest.mark.parametrize("name", ["collinear", "cloud", "oblique"])
def test_a_slider_moves_the_figure(visit, name):
    page = visit(live.document(name))
    before = live.values(page)
    page.locator("input").first.press("ArrowRight")
    assert live.values(page) != before
    assert_numbers_are_pythons(page, name)


def test_drawing_again_gives_a_new_sample(visit):
    page = visit(live.document("cloud"), "#cloud=seed:9999")
    page.get_by_role("button", name="Draw again").click()
    readouts = {r.key: r.value for r in FIGURES["cloud"].make(seed=1).readouts}
    assert live.numbers(page)["sample-sd"] == pytest.approx(readouts["sample-sd"])


@pytest.mark.parametrize("device", [*DRAGS, "keyboard"])
def test_the_picture_turns_and_comes_back(visit, device):
    drag, options = DRAGS.get(device, (None, {}))
    page = visit(live.document("centred"), **options)
    turner, before = page.get_by_label("Turn the 3-D picture"), live.shapes(page)["fitted"]
    turn = int(turner.get_attribute("aria-valuenow"))
    drag(page, live.centre(turner), np.array([60, 0])) if drag else turner.press("ArrowRight")
    assert live.shapes(live.drawn(page))["fitted"] != pytest.approx(before, abs=1)
    assert int(turner.get_attribute("aria-valuenow")) < turn
    page.get_by_role("button", name="Reset").press("Enter")
    assert live.shapes(live.drawn(page))["fitted"] == pytest.approx(before, abs=0.02)


def test_a_finger_scrolls_past_a_figure_without_turning_it(visit):
    page = visit(live.document("centred", "linked", "beat"), **live.PHONE)
    turner = page.locator(".og-turn").first
    before = turner.get_attribute("aria-valuetext")
    live.touch_drag(page, live.centre(turner), (3, -90))
    page.wait_for_function("scrollY > 30")
    assert turner.get_attribute("aria-valuetext") == before


def test_pointing_at_a_residual_lights_it_in_the_other_view(visit):
    page = visit(live.document("linked"))
    label = page.locator("[data-label=component-3]")
    for pointed, lit in (("gap-3", "component-3"), ("component-3", "gap-3")):
        page.mouse.move(0, 0)
        expect(label).to_be_hidden()
        page.mouse.move(*live.centre(page.locator(f"[data-part={pointed}]")))
        expect(page.locator(f"[data-part={lit}] path")).to_have_css("stroke-width", "5px")
        expect(label).to_be_visible()
    page.get_by_label("Observation 2").focus()
    expect(page.locator("[data-label=component-2]")).to_be_visible()
    expect(label).to_be_hidden()


def test_the_steps_build_up_to_the_edge_on_view(visit):
    page = visit(live.document("steps"))
    seen = []
    for button in page.locator(".og-controls button").all():
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
        seen.append(len(live.shapes(live.drawn(page)).keys() & {"response", "fitted", "residual"}))
    assert seen == [0, 1, 3, 3]
    assert live.screen_angle(page) == pytest.approx(90, abs=0.02)


@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_the_camera_glides_unless_motion_is_reduced(visit, motion, glides):
    page = visit(live.document("centred"), fresh=True, reduced_motion=motion)
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.get_by_role("button", name="Face-on").dispatch_event("click")
    turner = page.locator(".og-turn")
    page.clock.run_for(200)
    assert turner.get_attribute("aria-valuetext").endswith(" 90°") != glides
    page.clock.run_for(1000)
    assert turner.get_attribute("aria-valuetext").endswith(" 90°")


@pytest.mark.parametrize(("mode", "colours"), [("light", theme.LIGHT), ("dark", theme.DARK)])
def test_the_saved_svg_stands_alone(visit, tmp_path, mode, colours):
    page = visit(live.document("linked"), "#linked=y1:5,view:edge", color_scheme=mode)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save SVG").click()
    assert download.value.suggested_filename == "linked.svg"
    svg = download.value.path().read_text(encoding="utf-8")
    root = ElementTree.fromstring(svg)
    path = page.get_attribute("[data-part=response] path", "d")
    assert root.find(".//*[@data-part='response']")[0].get("d") == path
    assert root.find(".//*[@data-label='component-1']") is None
    pixels = imread(io.BytesIO(visit(svg).screenshot()))[..., :3]
    found = {
        "#" + bytes(c).hex() for c in np.unique(np.uint8(pixels * 255 + 0.5).reshape(-1, 3), axis=0)
    }
    assert found >= {colours[role] for role in ("paper", "response", "fitted", "residual")}


@pytest.mark.parametrize(("language", "mode"), [("ko", "dark"), ("en", "light")])
def test_every_figure_suits_a_phone_and_a_screen_reader(visit, language, mode):
    page = visit(live.document(*FIGURES, language=language), color_scheme=mode, **live.PHONE)
    assert page.locator(".og-ready").count() == len(FIGURES)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate("axe.run({ resultTypes: ['violations'] }).then((r) => r.violations)") == []


def test_without_scripts_and_in_print_the_still_shows_every_part(visit):
    page = visit(live.document("steps"), fresh=True)
    expect(page.locator("[data-label=residual]")).to_be_hidden()
    page.emulate_media(media="print")
    for still in (page, visit(live.document("steps"), java_script_enabled=False)):
        assert still.locator("[data-label=residual]").is_visible()
        assert not still.locator("button").first.is_visible()
