"""The live renderer: a scene as SVG that the reader can turn and drag.

Python describes a figure (``figure``), draws its still (``panels``) and wraps it in controls
(``page``). The JavaScript beside these files then moves the still's named parts.
"""

from olsgeo.render.web.assets import script, stylesheet, theme_css

__all__ = ["script", "stylesheet", "theme_css"]
