"""Time the live figures of the built site: make html && python -m tests.benchmarks.live"""

import gzip
import shutil
import statistics
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from conf.live import FIGURES
from conf.site import CHROMIUM
from tests.server import serving
from tests.site.live import centre

SLOWDOWN = 4
FRAMES = 120
# Stamps the first frame that is painted after the script has taken over a figure.
STAMP = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".og-ready")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => window.liveAt = performance.now()));
}).observe(document, { subtree: true, attributeFilter: ["class"] })"""
# With the real button held down, moves the pointer (or a slider) once in every frame.
DRAG = """async (element, [x, y, frames]) => {
  const times = [];
  let changed = 0;
  new MutationObserver(() => changed++).observe(element.closest(".og-live"), {
    subtree: true, attributeFilter: ["d"],
  });
  for (let frame = 0; frame <= frames; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    const [c, s] = [Math.cos(frame / 5), Math.sin(frame / 5)];
    if (element.matches("input")) {
      element.value = +element.min + (element.max - element.min) * (0.5 + 0.4 * s);
      element.dispatchEvent(new Event("input"));
    } else {
      const at = { pointerId: 1, buttons: 1, clientX: x + 50 * c, clientY: y + 50 * s };
      element.dispatchEvent(new PointerEvent("pointermove", at));
    }
  }
  if (changed < frames / 2) throw new Error("the figure did not follow the drag");
  return 1000 * frames / (times.at(-1) - times[0]);
}"""


def launch(playwright):
    return playwright.chromium.launch(executable_path=shutil.which(CHROMIUM))


def time_until_live(playwright, url):
    """A first visit, in a new browser."""
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(STAMP)
        page.goto(url, wait_until="commit")
        return page.wait_for_function("window.liveAt").json_value()


def frame_rate(page, grip):
    start = centre(grip)
    page.mouse.move(*start)
    page.mouse.down()
    rate = grip.evaluate(DRAG, [*start, FRAMES])
    page.mouse.up()
    return f"{rate:.0f}"


def main():
    files = Path("build/html/en/_static").glob("live.*")
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"Script and style of every figure, gzipped: {size / 1000:.1f} kB")
    with serving() as address, sync_playwright() as playwright:
        times = [time_until_live(playwright, f"{address}en/projection.html") for _ in range(5)]
        print(f"`projection` is live after {statistics.median(times):.0f} ms", np.round(times))
        print(f"\nFrames a second, with the CPU slowed {SLOWDOWN}×\n")
        print("| Figure | Dragging | Turning |\n|---|---|---|")
        with launch(playwright) as browser:
            page = browser.new_page()
            session = page.context.new_cdp_session(page)
            for name in FIGURES:
                page.goto(f"{address}en/live/{name}.html")
                session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
                grips = page.locator("[data-handle], input")
                dragging = frame_rate(page, grips.last) if grips.count() else ""
                print(f"| {name} | {dragging} | {frame_rate(page, page.locator('.og-turn'))} |")


if __name__ == "__main__":
    main()
