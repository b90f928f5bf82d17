"""Tie each page to its twin, and let no untranslated paragraph into the Korean site."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util import logging
from sphinx.util.nodes import extract_messages

from conf import site
from conf.checks import korean
from conf.checks.page import Block

logger = logging.getLogger(__name__)


class SameAnchors(SphinxTransform):
    """A section's anchor is its label or, in a lab or a gallery page, its place."""

    default_priority = 600

    def apply(self, **kwargs: Any) -> None:
        document = self.document
        labels = {document.nameids[name] for name, given in document.nametypes.items() if given}
        for place, section in enumerate(document.findall(nodes.section)):
            anchor = next((each for each in section["ids"] if each in labels), f"section-{place}")
            section["ids"] = [anchor, *(each for each in section["ids"] if each != anchor)]
            document.ids[anchor] = section


class Untranslated(SphinxTransform):
    """Gallery pages and docstrings are English until gettext has replaced them."""

    default_priority = 30  # just after Sphinx's own translation

    def apply(self, **kwargs: Any) -> None:
        docname = self.env.docname
        if self.config.language != "ko" or not docname.startswith(("gallery/", "api")):
            return
        for message, node in {text: node for node, text in extract_messages(self.document)}.items():
            if node.get("translated") or isinstance(node, nodes.FixedTextElement):
                continue
            if any(korean.english(self.env.doc2path(docname), Block("prose", "", 0, message))):
                catalogue = docname.replace("gallery/", "examples/ko/").replace("api", "ko/api")
                quoted = message.replace("\\", "\\\\").replace('"', '\\"')
                fix = f'no Korean for this: add to docs/{catalogue}.po\nmsgid "{quoted}"'
                logger.warning("%s", fix, location=node)


def hold_particles(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """A line may break after a bracket or a link, which would strand the 는 of 잔차(residual)는."""
    for text in list(doctree.findall(nodes.Text)):
        after_link = "^|" if text.parent[0] is not text else ""
        joined = re.sub(rf"(?:{after_link}(?<=[)’”°%]))(?=[가-힣])", "\u2060", text)
        if joined != text and isinstance(text.parent, nodes.paragraph | nodes.caption):
            text.parent.replace(text, nodes.Text(joined))


def add_twin(app: Sphinx, page: str, _: str, context: dict[str, Any], tree: Any) -> None:
    twin = site.other(app.config.language)
    root = site.ADDRESS or "../" * (page.count("/") + 1)
    context["site_address"] = site.ADDRESS
    context["alternates"] = {code: f"{root}{code}/{page}.html" for code in site.LANGUAGES}
    context["twin"] = {
        "language": twin,
        "name": site.LANGUAGES[twin],
        "link": "../" * (page.count("/") + 1) + f"{twin}/{page}.html",
    }


def setup(app: Sphinx) -> None:
    app.add_transform(SameAnchors)
    app.add_transform(Untranslated)
    app.connect("doctree-resolved", hold_particles, priority=600)  # after search has its text
    app.connect("html-page-context", add_twin)
