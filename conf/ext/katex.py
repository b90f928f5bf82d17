"""Typeset maths as each page is read, so that a typo fails the build and no script is shipped."""

import atexit
import json
import re
import subprocess
from functools import cache
from pathlib import Path

from deno import find_deno_bin
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.math import get_node_equation_number
from sphinx.writers.html5 import HTML5Translator

from conf import mathml

logger = logging.getLogger(__name__)
_PIECE = '<span class="katex-base">'
_UNBROKEN = 18  # characters: a formula this short stays on one line
_SCRIPT = Path(__file__).with_suffix(".js")


@cache
def _katex() -> subprocess.Popen[str]:
    config = _SCRIPT.parents[1] / "deno.json"
    command = [find_deno_bin(), "run", "--quiet", "--cached-only", f"--config={config}", _SCRIPT]
    process = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )
    atexit.register(process.communicate)
    return process


def typeset(app: Sphinx, doctree: nodes.document) -> None:
    blocks = [n for n in doctree.findall(nodes.math_block) if "derivation" not in n["classes"]]
    formulas = [*doctree.findall(nodes.math), *blocks]
    if not formulas:
        return
    katex = _katex()
    assert katex.stdin and katex.stdout
    request = [(node.astext(), isinstance(node, nodes.math_block)) for node in formulas]
    print(json.dumps(request), file=katex.stdin, flush=True)
    for node, result in zip(formulas, json.loads(katex.stdout.readline()), strict=True):
        if "error" in result:
            logger.warning("%s", result["error"], location=node)
        node["html"] = re.sub(r"(?s)<annotation .*?</annotation>", "", result.get("html", ""))
        node["plain"] = mathml.plain(node["html"])
        if isinstance(node, nodes.math):
            _hold_neighbours(node)


def _hold_neighbours(node: nodes.math) -> None:
    """Keep a particle or a punctuation mark on the same line as its formula."""
    parent, index = node.parent, node.parent.index(node)
    for side, at, pattern in (
        ("after", index + 1, r"^[^\s]+"),
        ("before", index - 1, r"[(“‘]+$"),
    ):
        text = parent[at] if 0 <= at < len(parent) else None
        if isinstance(text, nodes.Text) and (match := re.search(pattern, text)):
            node[side] = match[0]
            parent[at] = nodes.Text(text[: match.start()] + text[match.end() :])
    node["plain"] = node.get("before", "") + node["plain"] + node.get("after", "")


def plain_titles(app: Sphinx, doctree: nodes.document) -> None:
    """Menus and the browser's tab show a title's maths as text."""
    env = app.env
    for title in (env.titles[env.docname], env.longtitles[env.docname], env.tocs[env.docname]):
        for node in list(title.findall(nodes.math)):
            node.parent.replace(node, nodes.Text(node["plain"]))


def visit_inline(self: HTML5Translator, node: nodes.math) -> None:
    before, after = (self.encode(node.get(side, "")) for side in ("before", "after"))
    # The whole may not wrap, but for these gaps after its top-level operators.
    first, *rest = node["html"].split(_PIECE)
    gap = '<span class="gap"></span>' if len(node["plain"]) > _UNBROKEN else ""
    html = first + _PIECE + (gap + _PIECE).join(rest)
    self.body.append(f'<span class="math">{before}{html}{after}</span>')
    raise nodes.SkipNode


def visit_block(self: HTML5Translator, node: nodes.math_block) -> None:
    self.body.append(self.starttag(node, "div", CLASS="display") + '<div class="formula">')
    if "html" in node:
        self.body.append(node["html"])
        depart_block(self, node)
        raise nodes.SkipNode


def depart_block(self: HTML5Translator, node: nodes.math_block) -> None:
    self.body.append("</div>")
    if node["number"]:
        number = get_node_equation_number(self, node)
        self.body.append(f'<a class="number" href="#{node["ids"][0]}">({number})</a>')
    self.body.append("</div>\n")


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("katex", (visit_inline, None), (visit_block, depart_block))
    # Sphinx collects titles at priority 500.
    app.connect("doctree-read", typeset, priority=450)
    app.connect("doctree-read", plain_titles, priority=550)
