"""Serve all fonts from the site: KaTeX's whole, and Pretendard cut to the book's letters."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from conf.stamps import digest, stage

_PACKAGES = Path(__file__).parents[1] / "node_modules"
_PRETENDARD = _PACKAGES / "pretendard/dist"
_MATHS_FONTS = {
    'class="katex"': "Main-Regular",
    "mathnormal": "Math-Italic",
    "mathbf": "Main-Bold",
    "boldsymbol": "Math-BoldItalic",
    "mathit": "Main-Italic",
    "og-live": "Main-Italic",
    "small-op": "Size1-Regular",
    "large-op": "Size2-Regular",
    **{f"delimsizing size{size}": f"Size{size}-Regular" for size in range(1, 5)},
    "delim-size4": "Size4-Regular",
}


def _subset(weight: str, letters: str, target: Path) -> None:
    from fontTools import subset

    options = subset.Options(flavor="woff2", layout_features=["kern", "tnum"], name_IDs=[0, 13, 14])
    options.hinting = False
    # Dropping the family's names honours the licence, which reserves them for the unchanged font.
    source = _PRETENDARD / f"public/static/alternative/Pretendard-{weight}.ttf"
    font, subsetter = subset.load_font(source, options), subset.Subsetter(options)
    subsetter.populate(text=letters)
    subsetter.subset(font)
    subset.save_font(font, target, options)


def copy_fonts(app: Sphinx) -> None:
    static = app.outdir / "_static"
    katex = _PACKAGES / "katex"
    not_woff2 = shutil.ignore_patterns("*.ttf", "*.woff")
    shutil.copytree(katex / "dist/fonts", static / "fonts", ignore=not_woff2, dirs_exist_ok=True)
    shutil.copy(katex / "dist/katex.min.css", static)
    shutil.copy(katex / "LICENSE", static / "fonts/KaTeX-LICENSE.txt")
    shutil.copy(_PRETENDARD / "LICENSE.txt", static / "fonts/Pretendard-LICENSE.txt")


def cut_fonts(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    static = app.outdir / "_static"
    used = {chr(code) for code in range(32, 127)}
    for path in [*app.outdir.rglob("*.html"), *static.glob("live*.js")]:
        used.update(path.read_text(encoding="utf-8"))
    letters = "".join(sorted(used - set("\r\n")))

    def cut() -> None:
        for weight in ("Regular", "SemiBold"):
            _subset(weight, letters, static / f"fonts/text-{weight}.woff2")

    stage(app.doctreedir / "fonts.stamp", digest([], letters), cut)


def preload(app: Sphinx, page: str, _: str, context: dict[str, Any], tree: Any) -> None:
    body = context.get("body", "")
    used = [f"KaTeX_{font}" for mark, font in _MATHS_FONTS.items() if mark in body]
    context["preloaded_fonts"] = ["text-Regular", "text-SemiBold", *dict.fromkeys(used)]


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", preload)
    app.add_css_file("katex.min.css")
    app.connect("builder-inited", copy_fonts)
    app.connect("build-finished", cut_fonts, priority=900)
