"""Sphinx settings for one language of the book. conf/build.py says which."""

import gc
import logging
import os

from conf.site import ADDRESS, TITLES

gc.set_threshold(200_000)  # imports and doctrees make many objects and little garbage

language = os.environ["BOOK_LANGUAGE"]
project = "olsgeo"
html_title = TITLES[language]

extensions = [
    "myst_nb",
    "sphinx.ext.autodoc",
    "sphinx.ext.napoleon",
    "sphinx_copybutton",
    "sphinx_design",
    "conf.ext.chapters",
    "conf.ext.checked",
    "conf.ext.derivation",
    "conf.ext.fonts",
    "conf.ext.fresh",
    "conf.ext.glossary",
    "conf.ext.katex",
    "conf.ext.labs",
    "conf.ext.languages",
    "conf.ext.live",
    "conf.ext.picture",
    "conf.ext.search",
    "conf.ext.solution",
    "conf.ext.tabs",
    "conf.ext.theme",
]
exclude_patterns = ["**/*.ipynb", "**/.*", ".*"]
locale_dirs = [os.environ["BOOK_LOCALES"]]
gettext_compact = False
numfig = True
math_eqref_format = "({number})"
numfig_format = {"figure": "그림\u00a0%s" if language == "ko" else "Figure\u00a0%s"}

myst_enable_extensions = ["colon_fence", "deflist", "dollarmath"]
myst_dmath_double_inline = False
nb_execution_mode = "force"  # its cache would outlive a change to olsgeo
nb_execution_allow_errors = True  # conf.ext.labs reports them, with the cell's line
nb_execution_in_temp = True
nb_execution_timeout = 300
nb_merge_streams = True

default_role = "code"
autodoc_typehints = "none"
autodoc_member_order = "bysource"
napoleon_use_rtype = napoleon_attr_annotations = False
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_baseurl = ADDRESS and f"{ADDRESS}{language}/"
html_static_path = ["static"]
html_css_files = ["book.css", "maths.css", "print.css"]
html_js_files = [("book.js", {"defer": "defer"})]
html_favicon = "static/icon.svg"
html_math_renderer = "katex"
templates_path = ["templates"]
html_sidebars = {
    "**": [
        "sidebar/brand.html",
        "sidebar/search.html",
        "sidebar/scroll-start.html",
        "sidebar/navigation.html",
        "sidebar/scroll-end.html",
    ]
}
html_theme_options: dict[str, object] = {"top_of_page_buttons": []}
html_copy_source = html_use_index = html_domain_indices = html_scaled_image_link = False
logging.basicConfig(level="WARNING")  # or the package of these styles would turn on INFO
pygments_style, pygments_dark_style = "a11y-high-contrast-light", "a11y-high-contrast-dark"
copybutton_exclude = ".linenos, .gp, .go"  # copy the code without prompts or output
