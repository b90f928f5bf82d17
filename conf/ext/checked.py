"""Check each page as Sphinx reads it, fill in its numbers, and count what was checked."""

from collections.abc import Iterable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.locale import _
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from conf.checks.page import Problem, parse
from conf.checks.walk import lint, program, walk
from conf.ext.fresh import memory

logger = logging.getLogger(__name__)


class Verify(SphinxDirective):
    """A doctest that the reader does not see."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        return []


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        logger.warning("%s", problem.message, location=f"{problem.path}:{problem.line}")


def check_source(app: Sphinx, docname: str, source: list[str]) -> None:
    path = app.env.doc2path(docname)
    if path.suffix == ".md":
        page = parse(app.srcdir / path, source[0])
        code = program(page)
        passed, values = memory(app.env).get(("values", docname), (None, None))
        result = walk(page, values if code == passed else None)
        memory(app.env)["values", docname] = code, result.values
        report([*lint(page), *result.problems])
        app.env.metadata[docname]["checked"] = result.counts
        source[0] = "\n".join(result.lines)


def check_markup(app: Sphinx, doctree: nodes.document) -> None:
    """Markdown leaves markup that it cannot match in the text, and says nothing."""
    for text in doctree.findall(nodes.Text):
        if isinstance(text.parent, nodes.FixedTextElement | nodes.literal | nodes.math):
            continue
        for mark, fix in (
            ("**", "end the emphasis on a letter, as in **잔차**(residual)는"),
            ("$", "close the formula on the same paragraph"),
            ("{{", "write a placeholder on one line, as {{ expression }}"),
        ):
            if mark in text:
                logger.warning("stray %s: %s", mark, fix, location=text.parent)


def add_counts(app: Sphinx, page: str, name: str, context: dict[str, Any], tree: Any) -> None:
    counts = app.env.metadata.get(page, {}).get("checked", {})
    kinds = {
        "python": _("Python statements run: {}"),
        "code-cell": _("notebook cells run: {}"),
        "numbers": _("numbers computed: {}"),
        "steps": _("derivation steps evaluated: {}"),
        "rconsole": _("R blocks run by the tests: {}"),
    }
    parts = [str(words).format(counts[kind]) for kind, words in kinds.items() if counts.get(kind)]
    context["checked_line"] = parts and f"{_('Checked on this page')} — {' · '.join(parts)}"


def setup(app: Sphinx) -> None:
    app.add_directive("verify", Verify)
    app.connect("source-read", check_source)
    app.connect("doctree-read", check_markup)
    app.connect("html-page-context", add_counts)
