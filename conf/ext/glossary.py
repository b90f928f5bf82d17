"""List the glossary, and link each term to it at its first use on a page."""

import re
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.locale import _
from sphinx.transforms import SphinxTransform
from sphinx.util.docutils import SphinxDirective

from conf.checks.glossary import Term, terms
from conf.site import other

_CONSONANTS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
# A term ends where a word does: in Korean at a particle or the copula, in English after a plural.
_ENDINGS = {
    "ko": r"(?=[^가-힣]|$|[은는이가을를과와의에로도만인일라다]|으로)",
    "en": r"s?(?![\w-])",
}


def book_terms(env: BuildEnvironment) -> list[Term]:
    return terms(env.srcdir.parent / "glossary.toml")


def _reference(docname: str, label: str, words: str = "") -> nodes.Element:
    link = addnodes.pending_xref(
        refdoc=docname, refdomain="std", reftype="ref", reftarget=label, refwarn=True
    )
    link["refexplicit"] = bool(words)
    link += nodes.inline(words, words)
    return link


def _initial(name: str) -> str:
    """The letter that a dictionary files a name under: for Hangul, its first consonant."""
    if "가" <= name[0] <= "힣":
        return _CONSONANTS[(ord(name[0]) - ord("가")) // (ord("까") - ord("가"))]
    return name[0].upper()


class GlossaryEntries(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        here = self.config.language
        entries = sorted(book_terms(self.env), key=lambda term: term.names[here][0].lower())
        jumps = nodes.paragraph(classes=["glossary-jumps"])
        result: list[nodes.Node] = [jumps]
        for initial, group in groupby(entries, lambda term: _initial(term.names[here][0])):
            first, *rest = group
            jumps += [_reference(self.env.docname, first.label, initial), nodes.Text(" ")]
            items = map(self._entry, (first, *rest))
            result.append(nodes.rubric(initial, initial, classes=["glossary-initial"]))
            result.append(nodes.definition_list("", *items, classes=["glossary-entries"]))
        return result

    def _entry(self, term: Term) -> nodes.Node:
        here, there = self.config.language, other(self.config.language)
        own, foreign = term.names[here][0], term.names[there][0]
        name = nodes.term("", "", nodes.strong("", own), nodes.Text(" "), names=[term.label])
        if foreign not in own:
            name += nodes.inline("", foreign, classes=[f"language-{there}"])
        self.state.document.note_explicit_target(name)
        words = term.text[here]
        # A function that the definition names is a synonym only for search.
        if also := [each for each in term.names[here][1:] if f"`{each}`" not in words]:
            words += " " + _("Also called: {}.").format(", ".join(also))
        text = nodes.paragraph("", "", *self.parse_inline(words, lineno=self.lineno)[0])
        text += [nodes.Text(" →\u00a0"), _reference(self.env.docname, term.see)]
        self.set_source_info(text)
        return nodes.definition_list_item("", name, nodes.definition("", text))


def _join_lines(paragraph: nodes.Element) -> None:
    """Each line of the source is a text node of its own, and a term may span two."""
    children: list[nodes.Node] = []
    for is_text, run in groupby(paragraph.children, lambda child: isinstance(child, nodes.Text)):
        pieces = list(run)
        children += [nodes.Text("".join(map(str, pieces)))] if is_text else pieces
    paragraph[:] = children


class LinkFirstUses(SphinxTransform):
    default_priority = 700

    def apply(self, **kwargs: Any) -> None:
        docname, language = self.env.docname, self.config.language
        if docname in ("index", "glossary", "api") or docname.startswith("gallery/"):
            return
        by_name = {term.names[language][0].lower(): term for term in book_terms(self.env)}
        # Longest first, so that "residual sum of squares" is not taken for "residual".
        names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True))) or "(?!)"
        names = names.replace(r"\ ", r"\s")
        pattern = re.compile(rf"(?<![\w-])({names}){_ENDINGS[language]}", re.I)
        linked = set()
        for paragraph in self.document.findall(nodes.paragraph):
            _join_lines(paragraph)
        for text in list(self.document.findall(nodes.Text)):
            inner = text.parent.parent if isinstance(text.parent, nodes.strong) else text.parent
            if not isinstance(inner, nodes.paragraph):
                continue
            pieces: list[nodes.Node] = []
            done = 0
            for match in pattern.finditer(text):
                term = by_name[" ".join(match[1].lower().split())]
                if term.link and term.label not in linked:
                    linked.add(term.label)
                    pieces.append(nodes.Text(text[done : match.start()]))
                    pieces.append(_reference(docname, term.label, match[0]))
                    done = match.end()
            if pieces:
                text.parent.replace(text, [*pieces, nodes.Text(text[done:])])


def setup(app: Sphinx) -> None:
    app.add_directive("glossary-entries", GlossaryEntries)
    app.add_transform(LinkFirstUses)
