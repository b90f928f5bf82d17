"""Index the book's sections as readable text, for static/search.js.

Sphinx's own search finds no Korean word that carries a particle, quotes raw LaTeX, and fetches
its excerpts, which a page opened from a folder may not do.
"""

import json
import textwrap
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx_design.shared import is_component

from conf.ext.glossary import book_terms

_UNREAD = (nodes.section, nodes.title, nodes.FixedTextElement, nodes.Invisible, nodes.rubric)


def _words(node: nodes.Node) -> Iterator[str]:
    if isinstance(node, nodes.math):
        yield node["plain"]
    elif isinstance(node, nodes.Text):
        yield node.astext()
    for child in () if isinstance(node, nodes.math) else node.children:
        if not (isinstance(child, _UNREAD) or is_component(child, "tab-set")):
            yield from _words(child)
    if isinstance(node, nodes.Element) and not isinstance(node, nodes.Inline):
        yield " "


def _text(node: nodes.Node) -> str:
    return " ".join("".join(_words(node)).split())


def index_page(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    sections = [
        {"anchor": section["ids"][0], "title": _text(section[0]), "text": _text(section)}
        for section in doctree.findall(nodes.section)
    ]
    path = app.doctreedir / f"{docname}.json"
    path.write_text(json.dumps(sections), encoding="utf-8")


def describe(app: Sphinx, page: str, _: str, context: dict[str, Any], tree: Any) -> None:
    """A page opens with its question, which is also its best description."""
    opening = (
        " ".join(_text(each) for each in list(tree.findall(nodes.paragraph))[:2]) if tree else ""
    )
    context["description"] = textwrap.shorten(
        opening or app.config.html_title, 160, placeholder="…"
    )


def write_index(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    labels = app.env.domains.standard_domain.anonlabels
    pages = {
        f"{name}.html": json.loads((app.doctreedir / f"{name}.json").read_text(encoding="utf-8"))
        for name in sorted(app.env.found_docs)
    }
    terms = [
        {
            "names": [*term.names[app.config.language], *term.names["ko"], *term.names["en"]],
            "link": "{}.html#{}".format(*labels.get(term.see, ("", ""))),
        }
        for term in book_terms(app.env)
    ]
    index = json.dumps({"pages": pages, "terms": terms}, ensure_ascii=False)
    (app.outdir / "searchindex.js").write_text(f"showResults({index});\n", encoding="utf-8")


def replace_stock_search(app: Sphinx) -> None:
    vars(app.builder)["search"] = False
    app.config.html_additional_pages["search"] = "search.html"


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", replace_stock_search)
    app.connect("doctree-resolved", index_page)
    app.connect("html-page-context", describe)
    app.connect("build-finished", write_index)
