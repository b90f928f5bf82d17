"""The live renderer: a scene as SVG that the reader can turn and drag."""

from olsgeo.render.web.assets import script, stylesheet, theme_css

__all__ = ["script", "stylesheet", "theme_css"]
