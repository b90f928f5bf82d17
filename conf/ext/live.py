"""Show a live figure by name, and give each one a page where it fills the screen."""

from functools import partial
from typing import Any
from zlib import crc32

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import ReferenceRole
from sphinx.util.osutil import relative_uri

from conf.ext.fresh import memory
from conf.ext.picture import FigureDirective, captioned
from conf.stamps import digest, stage

_FULL_SCREEN = {"ko": "크게 보기", "en": "Enlarge"}
_BACK = {"ko": "책으로", "en": "To the book"}

_SAME_MODE = '<script>document.body.dataset.theme = localStorage.theme ?? "auto"</script>'

# conf.live loads pandas and SciPy, so it is imported only when a figure is drawn.


def _address(docname: str, name: str) -> str:
    return relative_uri(f"{docname}.html", f"live/{name}.html")


def _unknown(name: str) -> str:
    from conf.live import FIGURES

    return "" if name in FIGURES else f"no live figure is called {name}: use {', '.join(FIGURES)}"


class Live(FigureDirective):
    def run(self) -> list[nodes.Node]:
        key = self.arguments[0], self.options.get("alt", ""), self.env.docname
        if key not in memory(self.env):
            memory(self.env)[key] = self._draw(*key)
        return captioned(self, [nodes.raw("", memory(self.env)[key], format="html")])

    def _draw(self, name: str, alt: str, docname: str) -> str:
        from conf.live import FIGURES
        from olsgeo.render.web import page

        if problem := _unknown(name):
            raise self.error(problem)
        alone = page.link(_FULL_SCREEN[self.config.language], _address(docname, name))
        return page.fragment(FIGURES[name].make(), self.config.language, alt, alone)


class LivePage(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        if problem := _unknown(self.target):
            return [], [self.inliner.reporter.error(problem, line=self.lineno)]
        address = _address(self.env.docname, self.target)
        return [nodes.reference("", self.title, refuri=address, internal=True)], []


def add_assets(app: Sphinx, page: str, _: str, context: dict[str, Any], tree: Any) -> None:
    if 'class="og-live og-linked"' in context.get("body", ""):
        app.add_css_file("live.css")
        # The theme puts scripts last. In the head, this one starts a figure while the page loads.
        version = crc32((app.outdir / "_static/live.js").read_bytes())
        address = f"{context['pathto']('_static/live.js', True)}?v={version:08x}"
        context["metatags"] += f'<script async src="{address}"></script>'


def write_assets(app: Sphinx) -> None:
    static = app.outdir / "_static"
    if (static / "live.js").exists():  # a change to any code starts from an empty folder
        return
    from conf.live import SCRIPTS
    from olsgeo.render import web

    static.mkdir(parents=True, exist_ok=True)
    (static / "live.css").write_text(web.stylesheet(), encoding="utf-8")
    (static / "live.js").write_text(web.script(*SCRIPTS), encoding="utf-8")


def write_pages(app: Sphinx, error: Exception | None) -> None:
    """Each page leads back to the figure labelled fig-NAME, so it is rewritten if that moves."""
    if error:
        return
    labels = sorted(app.env.domains.standard_domain.anonlabels.items())
    homes = {name: "{}.html#{}".format(*at) for name, at in labels if name.startswith("fig-")}
    stage(app.doctreedir / "live.stamp", digest([], homes), partial(_write_pages, app, homes))


def _write_pages(app: Sphinx, homes: dict[str, str]) -> None:
    from conf.live import FIGURES, SCRIPTS
    from olsgeo.render.web import page

    language = app.config.language
    (app.outdir / "live").mkdir(exist_ok=True)
    for name, (make, words) in FIGURES.items():
        title = words.say(language)
        back = page.link(_BACK[language], "../" + homes.get(f"fig-{name}", "index.html"))
        figure = page.fragment(make(), language, title, back)
        html = page.document(_SAME_MODE + figure, title, language, *SCRIPTS)
        (app.outdir / f"live/{name}.html").write_text(html, encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.add_directive("live", Live)
    app.add_role("live-page", LivePage())
    app.connect("builder-inited", write_assets)
    app.connect("html-page-context", add_assets)
    app.connect("build-finished", write_pages)
