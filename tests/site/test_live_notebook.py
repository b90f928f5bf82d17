"""og.viewer in a browser."""

import numpy as np
import pytest

import olsgeo as og
from tests.site import live

# As Jupyter shows an output: its HTML is inserted, and then its scripts are run.
SHOW = "(html) => document.body.append(new Range().createContextualFragment(html))"
X, Y = np.array([3.0, -1, 1, 4]), np.array([4.0, 2, 0, 1])


def saved(fit, folder):
    og.viewer(fit).save(folder / "fit.html")
    return (folder / "fit.html").read_text(encoding="utf-8")


def test_several_viewers_share_a_notebook_and_leave_its_address_alone(visit):
    light_notebook = "<!doctype html><body data-jp-theme-light=true>"
    page = visit(light_notebook, "#cell", fresh=True, color_scheme="dark")
    page.clock.install()
    for data in (og.datasets.three_points(), {"x": X, "y": Y}):
        page.evaluate(SHOW, og.viewer(og.lm("y ~ x", data))._repr_html_())
    turners = page.locator(".og-ready .og-turn").all()
    before = [turner.get_attribute("aria-valuenow") for turner in turners]
    turners[0].press("ArrowLeft")
    page.clock.run_for(1000)
    after = [turner.get_attribute("aria-valuenow") for turner in turners]
    assert [a != b for a, b in zip(after, before, strict=True)] == [True, False]
    assert page.url.endswith("#cell")
    paper = page.locator(".og-live").first.evaluate("(e) => getComputedStyle(e).backgroundColor")
    assert paper == "rgb(255, 255, 255)"


@pytest.mark.parametrize("unit", [1e-150, 1, 1e150])
def test_a_saved_file_shows_the_right_angle_in_any_units(visit, tmp_path, unit):
    page = visit(saved(og.lm("y ~ x", {"x": X * 1e6, "y": Y * unit}), tmp_path))
    page.get_by_role("button", name="Edge-on").click()
    assert live.screen_angle(page) == pytest.approx(90, abs=0.02)


@pytest.mark.filterwarnings("ignore::olsgeo.OlsgeoWarning")
@pytest.mark.parametrize(
    ("formula", "y"),
    [("y ~ 1", Y), ("y ~ x - 1", Y), ("y ~ x", 2 * X), ("y ~ x", 0 * X), ("y ~ 1", Y - Y.mean())],
)
def test_a_degenerate_fit_still_turns(visit, tmp_path, formula, y):
    page = visit(saved(og.lm(formula, {"x": X, "y": y}), tmp_path))
    for view in ("Edge-on", "Face-on", "Reset"):
        page.get_by_role("button", name=view).click()
        page.locator(".og-turn").press("ArrowLeft")
        assert "NaN" not in live.drawn(page).inner_html(".og-panels")


def test_names_stay_text(visit, tmp_path):
    x, y = "<img src=x>\"'&amp; 키", "</script></title><b>"
    page = visit(saved(og.lm(f"`{y}` ~ `{x}`", {x: X * 1e6, y: Y}), tmp_path))
    assert page.locator("img, b").count() == 0
    assert page.text_content("[data-label=x2]") == x
    assert y in page.title()
    assert x in page.inner_text(".og-remarks")
