"""Lay out the rows that conf.checks.derivation has checked and typeset."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.directives.patches import MathDirective

from conf.checks.page import CELL


def _glyphs(latex: str) -> int:
    """Roughly how wide a formula is."""
    return len(re.findall(r"\\[A-Za-z]+|[^\s{}^_]", re.sub(r"\\(bold|math|hat|,)\w*", "", latex)))


class Derivation(MathDirective):
    """A numbered display whose children are rows of left side, right side and reason."""

    def run(self) -> list[nodes.Node]:
        rows = [[cell.strip() for cell in line.split(CELL)] for line in self.content if line]
        # A short first expression shares its row with the first step.
        if len(rows) > 1 and not any(rows[0][1:]) and not rows[1][0] and _glyphs(rows[0][0]) < 14:
            rows[:2] = [[rows[0][0], *rows[1][1:]]]
        label = self.arguments[0] if self.arguments else None
        block = nodes.math_block(
            docname=self.env.docname, number=None, label=label, classes=["derivation"]
        )
        if any(_glyphs(left) > 5 for left, _, _ in rows):
            block["classes"].append("wide")
        self.set_source_info(block)
        for left, right, reason in rows:
            row = nodes.inline(classes=["step"] if right else ["step", "opening"])
            for name, latex in (("left", left), ("right", right)):
                if latex:
                    # The empty group keeps the space before the equals sign.
                    latex = rf"\displaystyle {'{}' * (name == 'right')}{latex}"
                    row += nodes.inline("", "", nodes.math(latex, latex), classes=[name])
            if reason:
                words, _ = self.parse_inline(reason, lineno=self.lineno)
                row += nodes.inline("", "", *words, classes=["reason"])
            block += row
        result: list[nodes.Node] = [block]
        self.add_target(result)
        return result


def setup(app: Sphinx) -> None:
    app.add_directive("derivation", Derivation)
