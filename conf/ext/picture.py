"""Show a figure that a gallery script drew, by name, in the page's colour mode."""

from pathlib import Path
from typing import ClassVar
from xml.etree import ElementTree

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.addnodes import download_reference
from sphinx.application import Sphinx
from sphinx.locale import _
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import OptionSpec

FOLDER = "gallery/figures"
MODES = ("light", "dark")


class FigureDirective(SphinxDirective):
    """What stills and live figures share: a name, alt text and a caption."""

    required_arguments = 1
    has_content = True
    option_spec: ClassVar[OptionSpec] = {
        "alt": directives.unchanged_required,
        "name": directives.unchanged_required,
    }


def captioned(directive: SphinxDirective, content: list[nodes.Node]) -> list[nodes.Node]:
    """A numbered figure. Only a gallery page, whose prose explains it, may have no caption."""
    if "alt" not in directive.options:
        raise directive.error("describe this figure in an :alt: line")
    figure = nodes.figure("", *content)
    directive.set_source_info(figure)
    if directive.content:
        caption = nodes.caption("", "")
        for paragraph in directive.parse_content_to_nodes():
            caption += [*paragraph.children, nodes.Text(" ")]
        directive.set_source_info(caption)
        figure += caption
        directive.options.setdefault("name", f"fig-{directive.arguments[0]}")
        directive.add_name(figure)
    elif not directive.env.docname.startswith("gallery/"):
        raise directive.error("give this figure a caption")
    return [figure]


def _size(path: Path) -> list[str]:
    """In CSS pixels, so that the page keeps a figure's place while it loads."""
    _, root = next(ElementTree.iterparse(path, ["start"]))
    return [str(round(float(points) * 4 / 3)) for points in root.attrib["viewBox"].split()[2:]]


def _images(directive: SphinxDirective, name: str, alt: str) -> list[nodes.Node]:
    images: list[nodes.Node] = []
    for mode in MODES:
        file = f"{FOLDER}/{name}-{mode}.svg"
        if not (path := directive.env.srcdir / file).exists():
            raise directive.error(f"no gallery script draws a figure called {name}")
        width, height = _size(path)
        # Lazy loading keeps the browser from fetching the hidden mode.
        image = nodes.image(uri=f"/{file}", alt=alt, loading="lazy")
        image.attributes |= {"width": width, "height": height, "classes": [f"only-{mode}"]}
        directive.set_source_info(image)
        images.append(image)
    return images


class Picture(FigureDirective):
    option_spec: ClassVar[OptionSpec] = {
        **FigureDirective.option_spec,
        "narrow": directives.unchanged_required,
    }

    def run(self) -> list[nodes.Node]:
        alt = self.options.get("alt", "")
        images = _images(self, self.arguments[0], alt)
        if narrow := self.options.get("narrow"):
            images = [
                nodes.container("", *images, classes=["on-wide"]),
                nodes.container("", *_images(self, narrow, alt), classes=["on-narrow"]),
            ]
        return captioned(self, images)


class FigureDownloads(SphinxDirective):
    """Every figure, with a link to its SVG file in each mode."""

    def run(self) -> list[nodes.Node]:
        listing = nodes.bullet_list(classes=["figure-downloads"])
        for light in sorted((self.env.srcdir / FOLDER).glob("*-light.svg")):
            name = light.stem.removesuffix("-light")
            links = nodes.paragraph("", "", nodes.literal("", name))
            for mode, words in zip(MODES, (_("light"), _("dark")), strict=True):
                link = download_reference(reftarget=f"/{FOLDER}/{name}-{mode}.svg")
                link += nodes.Text(str(words))
                links += [nodes.Text(" "), link]
            listing += nodes.list_item("", *_images(self, name, ""), links, figure=name)
        return [listing]


def number_downloads(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Name and order the downloads by their numbers in the chapters. The others come last."""

    def number(item: nodes.Element) -> tuple[int, ...]:
        page, anchor = app.env.domains.standard_domain.anonlabels.get(
            f"fig-{item['figure']}", ("", "")
        )
        found = app.env.toc_fignumbers.get(page, {}).get("figure", {}).get(anchor, ())
        return found if len(found) > 1 else ()

    for listing in doctree.findall(nodes.bullet_list):
        if "figure-downloads" not in listing["classes"]:
            continue
        items = list(listing.findall(nodes.list_item))
        listing[:] = sorted(items, key=lambda item: (not number(item), number(item)))
        for item in filter(number, items):
            title = app.config.numfig_format["figure"] % ".".join(map(str, number(item)))
            next(item.findall(nodes.literal))[:] = [nodes.Text(title)]


def setup(app: Sphinx) -> None:
    app.add_directive("picture", Picture)
    app.add_directive("figure-downloads", FigureDownloads)
    app.connect("doctree-resolved", number_downloads)
