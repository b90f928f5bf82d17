"""Number chapters straight through the book. Sphinx would start again at each toctree."""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder


def number_through(app: Sphinx, doctree: nodes.document) -> None:
    parts = [part for part in doctree.findall(addnodes.toctree) if part["numbered"]]
    if parts:
        whole = parts[0].deepcopy()
        whole["entries"] = [entry for part in parts for entry in part["entries"]]
        whole["hidden"] = whole["only_numbers"] = True
        doctree += whole
        for part in parts:
            part["numbered"] = 0


def keep_out_of_sidebar(app: Sphinx, builder: Builder) -> None:
    for toctree in list(app.env.master_doctree.findall(addnodes.toctree)):
        if toctree.get("only_numbers"):
            toctree.parent.remove(toctree)


def restart_outside_chapters(app: Sphinx, builder: Builder) -> None:
    """Sphinx counts figures and equations on from one unnumbered page to the next."""
    for docname, kinds in app.env.toc_fignumbers.items():
        for kind, numbers in kinds.items() if docname not in app.env.toc_secnumbers else ():
            kinds[kind] = {anchor: (place,) for place, anchor in enumerate(numbers, 1)}


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", number_through, priority=600)
    app.connect("write-started", keep_out_of_sidebar)
    app.connect("write-started", restart_outside_chapters)
