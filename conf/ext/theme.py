"""Take the site's colours and its link preview from the package that draws the figures."""

from sphinx.application import Sphinx


def write_assets(app: Sphinx) -> None:
    """Once only: a change to olsgeo starts the build from an empty folder."""
    colours = app.outdir / "_static/roles.css"
    if colours.exists():
        return
    import olsgeo as og
    from olsgeo.render.web import theme_css

    colours.parent.mkdir(parents=True, exist_ok=True)
    figure = og.plot(og.lm("y ~ x", og.datasets.three_points()))
    figure.set_size_inches(8, 4.2)
    figure.savefig(colours.with_name("preview.png"), dpi=150, facecolor="white", transparent=False)
    colours.write_text(theme_css(), encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.add_css_file("roles.css")
    app.connect("builder-inited", write_assets)
