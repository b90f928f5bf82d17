"""Number chapters straight through the book. Sphinx would start again at each toctree."""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx


def number_through(app: Sphinx, doctree: nodes.document) -> None:
    parts = [part for part in doctree.findall(addnodes.toctree) if part["numbered"]]
    if parts:
        whole = parts[0].deepcopy()
        whole["entries"] = [entry for part in parts for entry in part["entries"]]
        whole["hidden"] = True
        doctree += whole
        for part in parts:
            part["numbered"] = 0


def setup(app: Sphinx) -> None:
    # After Sphinx has copied the toctrees for the sidebar, which so keeps its separate parts.
    app.connect("doctree-read", number_through, priority=600)
