"""Put a Python block and the R block after it in tabs that remember the reader's choice."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx_design.shared import create_component


def _tab(name: str, code: nodes.Node) -> nodes.Element:
    label = nodes.rubric(name, name, classes=["sd-tab-label"], sync_group="code", sync_id=name)
    content = create_component("tab-content", ["sd-tab-content"], children=[code])
    return create_component("tab-item", ["sd-tab-item"], children=[label, content])


class CodeTabs(SphinxTransform):
    default_priority = 200  # before a label can attach itself to the Python block

    def apply(self, **kwargs: Any) -> None:
        for python in list(self.document.findall(nodes.literal_block)):
            if python.get("language") != "pycon":
                continue
            r = python.next_node(descend=False, siblings=True)
            if isinstance(r, nodes.literal_block) and r.get("language") == "rconsole":
                tabs = [_tab("Python", python.deepcopy()), _tab("R", r.deepcopy())]
                python.replace_self(create_component("tab-set", ["sd-tab-set"], children=tabs))
                r.parent.remove(r)


def setup(app: Sphinx) -> None:
    app.add_transform(CodeTabs)
