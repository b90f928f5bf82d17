"""Run one script and photograph its figures as a browser shows them."""

import base64
import runpy
import shutil
from pathlib import Path

import matplotlib
from playwright.sync_api import sync_playwright

from conf.gallery.figures import MODES, collect
from conf.site import CHROMIUM


def preview(scripts: list[Path], out: Path) -> None:
    """Save one PNG for each figure: light and dark, at a laptop's width and at a phone's."""
    pictures = []
    for script in scripts:
        with matplotlib.rc_context({"backend": "agg"}):
            runpy.run_path(str(script), run_name="__main__")
            pictures += collect(script.read_text(encoding="utf-8"), str(script))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(CHROMIUM))
        page = browser.new_page(viewport={"width": 1080, "height": 100})
        for picture in pictures:
            rows = [_row(svg, MODES[mode]["paper"]) for mode, svg in picture.svg.items()]
            page.set_content(f'<body style="margin: 0">{"".join(rows)}')
            path = out / f"{picture.name}.png"
            page.screenshot(path=path, full_page=True)
            print(f"{path} ({len(picture.svg['light']) // 1000} kB as SVG)")


def _row(svg: str, paper: str) -> str:
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    images = "".join(f'<img src="{source}" width="{width}"> ' for width in (700, 340))
    return f'<div style="background: {paper}; padding: 8px">{images}</div>'
