"""A live figure on a page of its own, and ways to read and drive it."""

import re
from functools import cache

import numpy as np

from conf.live import FIGURES, SCRIPTS
from olsgeo.render.web import page as web

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_PATHS = """Object.fromEntries([...document.querySelectorAll("[data-part]:not(.og-hidden)")].map(
  (part) => [part.dataset.part, [...part.children].map((path) => path.getAttribute("d"))]))"""


@cache
def fragment(name, language="en"):
    make, title = FIGURES[name]
    return web.fragment(make(), language, title.say(language))


def document(*names, language="en", before=""):
    html = before + "".join(fragment(name, language) for name in names)
    return web.document(html, "Live figures", language, *SCRIPTS)


def drawn(page):
    page.evaluate(_TWO_FRAMES)
    return page


def numbers(page):
    """Each number that the figure shows, in full."""
    shown = drawn(page).locator("[data-value]")
    pairs = shown.evaluate_all("(all) => all.map(({ dataset: d }) => [d.number, d.value])")
    return {key: np.array(text.split(","), dtype=float).squeeze() for key, text in pairs}


def values(page):
    """The variables, as the handles and sliders tell them to a screen reader."""
    said = drawn(page).locator("[data-handle]").evaluate_all("(a) => a.map((h) => h.ariaValueText)")
    pairs = re.findall(r"(\w+) = ([-\d.]+)", " ".join(said))
    pairs += page.locator("input").evaluate_all("(all) => all.map((s) => [s.name, s.value])")
    return {key: float(value) for key, value in pairs}


def note(page):
    return drawn(page).locator("[data-note]:not(.og-hidden)").get_attribute("data-note")


def shapes(page):
    """Each visible part's points in its panel: an arrow's two ends, or else its first path."""
    found = {}
    for name, paths in page.evaluate(_PATHS).items():
        runs = [np.array(re.findall(r"[ML]([^ ]+) ([^MLh]+)", d), dtype=float) for d in paths]
        is_arrow = len(runs) == 2 and len(runs[0]) == 2
        found[name] = np.array([runs[0][0], runs[1][1]]) if is_arrow else runs[0]
    return found


def screen_angle(page, first="fitted", second="residual"):
    found = shapes(drawn(page))
    (a, b), (c, d) = (found[name][-1] - found[name][0] for name in (first, second))
    return np.degrees(np.arctan2(abs(a * d - b * c), a * c + b * d))


def centre(locator):
    box = locator.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def mouse_drag(page, start, by):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*(start + by), steps=4)
    page.mouse.up()


def touch_drag(page, start, by):
    """Real touch input, which the browser may turn into scrolling."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = start + np.multiply(by, step / 8)
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
