"""Collect the figures that a script drew, and save each as light and dark SVG."""

import base64
import io
import re
from dataclasses import dataclass

import matplotlib.pyplot as plt
from matplotlib.figure import Figure
from PIL import Image

from conf.gallery import GalleryError
from olsgeo.render.stills import Shaded
from olsgeo.render.theme import DARK, LIGHT

ALT = re.compile(r"^ *# alt: (.*\n(?: *# (?!alt: ).*\n)*)", re.MULTILINE)
MODES = {"light": LIGHT, "dark": DARK}
_ROLES = {colour: role for role, colour in LIGHT.items()}


@dataclass(frozen=True)
class Picture:
    name: str
    alt: str
    svg: dict[str, str]


def collect(code: str, where: str) -> list[Picture]:
    """Close the open figures, which ``code`` drew, and pair them with its ``# alt:`` comments."""
    figures = [plt.figure(number) for number in plt.get_fignums()]
    alts = [" ".join(re.sub(r"(?m)^ *#", "", alt).split()) for alt in ALT.findall(code)]
    try:
        if len(alts) != len(figures):
            raise GalleryError(
                f"{len(figures)} figures but {len(alts)} '# alt: ...' comments. Put one above each "
                "figure, in the same cell and with a blank line between it and the prose"
            )
        return [_picture(figure, alt) for figure, alt in zip(figures, alts, strict=True)]
    except GalleryError as error:
        raise GalleryError(f"{where}: {error}") from None
    finally:
        plt.close("all")


def _picture(figure: Figure, alt: str) -> Picture:
    name = str(figure.get_label())
    if not re.fullmatch("[a-z0-9-]+", name):
        raise GalleryError('name each figure in lower case, as in plt.subplots(num="my-figure")')
    if plt.rcParams["text.color"] != LIGHT["ink"]:
        raise GalleryError("call plt.style.use(stills.STYLE) before drawing")
    return Picture(name, alt, {mode: _svg(figure, colours) for mode, colours in MODES.items()})


def _svg(figure: Figure, colours: dict[str, str]) -> str:
    def recoloured(match: re.Match[str]) -> str:
        if match[0] not in _ROLES:
            raise GalleryError(f"{figure.get_label()} uses {match[0]}, which is not in theme.LIGHT")
        return colours[_ROLES[match[0]]]

    if colours is not LIGHT:
        for image in figure.findobj(Shaded):
            image.paint(colours)
    file = io.StringIO()
    with plt.rc_context({"svg.hashsalt": "olsgeo"}):
        blank = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(file, format="svg", transparent=True, metadata=blank)
    # The dark figure must have the same layout as the light one.
    figure.set_layout_engine("none")
    svg = re.sub(r"(?<=: )#[0-9a-f]{6}\b", recoloured, file.getvalue())
    # matplotlib leaves black fills unstated.
    svg = svg.replace("<svg ", f'<svg fill="{colours["ink"]}" ', 1)
    # An image that matplotlib has not resampled is marked to be scaled without smoothing.
    svg = re.sub(r'image-rendering:[^;"]*;?', "", svg)
    svg = re.sub(r'data:image/png;base64,([^"]*)', _webp, svg)
    svg = re.sub(r' [dxy]="[^"]*"', lambda match: re.sub(r"(\.\d\d)\d+", r"\1", match[0]), svg)
    # A clip path's id is a hash of its place, which the layout's rounding can change.
    for count, clip in enumerate(re.findall(r'<clipPath id="(\w+)"', svg)):
        svg = svg.replace(clip, f"clip{count}")
    return re.sub(r"\s+", " ", svg)


def _webp(match: re.Match[str]) -> str:
    file = io.BytesIO()
    image = Image.open(io.BytesIO(base64.b64decode(match[1])))
    image.save(file, "webp", quality=80, alpha_quality=50)
    return f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}"
