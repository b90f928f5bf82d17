"""A worked solution, folded until the reader opens it."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.locale import _
from sphinx_design.dropdown import DropdownDirective


class Solution(DropdownDirective):
    optional_arguments = 0

    def run_with_defaults(self) -> list[nodes.Node]:
        self.arguments = [str(_("Solution"))]
        self.options["class-container"] = ["solution"]
        return super().run_with_defaults()


def setup(app: Sphinx) -> None:
    app.add_directive("solution", Solution)
