"""The address keeps a figure's state. People store these links: add to them, never change them."""

import numpy as np
import pytest

from tests.site import live

STORED = [
    ("linked=x1:3,x2:-1,x3:1,y1:5,y2:2,y3:0", {"beta1": 0.75, "rss": 49 / 6}),
    ("linked=y3:3,view:edge", {"r2": 1}),
    ("linked=y3:3,later:7&other=z:1", {"r2": 1}),
    ("linked=y3%3A3%2Cview%3Aface", {"r2": 1}),
    ("beat=b0:1,b1:0.5,turn:30,tilt:20.5,roll:0", {"q": 6.75}),
    ("steps=step:4,view:edge", {}),
    ("centred=view:face", {}),
    ("penguins=turn:-40,tilt:10,roll:0", {}),
    ("r-squared=y1:6,y2:2,y3:1", {"tss": 14, "regss": 8}),
    ("collinear=theta:90", {"beta1": 1, "beta2": 1, "vif": 1}),
    ("cloud=sigma:0.5,seed:7", {"sample-sd": 0.16582643}),
    ("oblique=one:45,x:0,seed:2", {"tilde": [19 / 24, 1 / 8]}),
    ("leverage=x1:12,y1:4", {"h1": 1 / 3 + 64 / 98}),
]

BAD = [
    "linked=y1:5,y2:banana",
    "linked=y1:NaN",
    "linked=y1:Infinity",
    "linked=y1:1e400",
    "linked=y1:0x3",
    "linked=y1:99",
    "linked=y1:",
    "linked=y1",
    "linked=y1:5,view:inside",
    "linked=y1:5,tilt:91",
    "linked=__proto__:1,constructor:2,toString:3",
    "linked=y1:<img src=x onerror=alert(1)>",
    "linked=%E0%A4%A",
    "linked=" + "y1:" * 20_000,
    "__proto__=y1:5",
    "=&=&",
]


@pytest.mark.parametrize(("link", "expected"), STORED)
def test_a_stored_link_opens(visit, link, expected):
    html = live.document(link.partition("=")[0])
    page = visit(html, f"#{link}")
    shown = live.numbers(page)
    for key, value in expected.items():
        assert shown[key] == pytest.approx(value)
    assert page.inner_html(".og-panels") != visit(html).inner_html(".og-panels")


@pytest.mark.parametrize("name", ["linked", "collinear", "centred", "penguins"])
def test_a_stored_view_keeps_its_direction(visit, name):
    page = visit(live.document(name), f"#{name}=turn:0,tilt:90,roll:90")
    way = np.diff(live.shapes(page)["x1"], axis=0)[0]
    assert way / np.linalg.norm(way) == pytest.approx([0, 1], abs=1e-3)


def test_a_bad_link_gives_the_default_figure(visit):
    page = visit(live.document("linked"))
    default = live.values(page), page.get_attribute("[data-part=response] path", "d")
    for link in BAD:
        for fragment in ("linked=y1:1,view:face", link):
            page.evaluate("(hash) => { location.hash = hash }", fragment)
            now = live.values(page), page.get_attribute("[data-part=response] path", "d")
            assert (now == default) == (fragment == link), link[:40]


def test_a_step_must_be_whole(visit):
    assert live.note(visit(live.document("steps"), "#steps=step:2.5")) == "hint"


def test_the_address_brings_back_every_figure_on_the_page(visit):
    html = live.document("linked", "beat", before='<p id="section">A section</p>')
    page = visit(html, fresh=True)
    history = page.evaluate("history.length")
    page.get_by_label("Observation 1").press("PageUp")
    page.wait_for_url("**#linked=x1:3,x2:-1,x3:1,y1:5,y2:2,y3:0")
    assert page.evaluate("history.length") == history

    # Following an anchor leaves the figures alone, and the next change records them all.
    page.evaluate("location.hash = 'section'")
    page.locator(".og-turn").last.press("ArrowUp")
    page.wait_for_url("**#linked=*&beat=b0:2.5,b1:0,turn:*")
    again = visit(html, page.evaluate("location.hash"))
    assert live.values(again) == live.values(page)
    assert live.shapes(again)["miss"] == pytest.approx(live.shapes(page)["miss"], abs=0.5)

    for button in page.get_by_role("button", name="Reset").all():
        button.click()
    page.wait_for_url("**.html")


def test_a_link_scrolls_to_its_figure(visit):
    page = visit(live.document("linked", "cloud", "beat"), "#beat=b0:1")
    assert 0 < live.centre(page.locator(".og-live").last)[1] < page.viewport_size["height"]
