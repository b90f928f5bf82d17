"""`viewer`: any regression as a picture that turns, in a notebook or in a file."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from olsgeo import pictures
from olsgeo.model import Fit
from olsgeo.render.web import page
from olsgeo.render.web.figure import TURN_HINT, Figure
from olsgeo.scene import Scene
from olsgeo.words import Language, Words


@dataclass(frozen=True)
class Viewer:
    """A live picture. A notebook shows it, and `save` writes it to a file."""

    scene: Scene
    title: str
    language: Language = "en"

    def save(self, path: str | PathLike[str]) -> None:
        """Write one HTML file that needs no network and no other file."""
        html = page.document(self._fragment(linked=True), self.title, self.language)
        Path(path).expanduser().write_text(html, encoding="utf-8")

    def _repr_html_(self) -> str:
        return page.embedded(self._fragment(linked=False))

    def __repr__(self) -> str:
        return f"<olsgeo viewer: {self.title}>"

    def _fragment(self, linked: bool) -> str:
        figure = Figure("fit", self.scene, {"hint": TURN_HINT})
        return page.fragment(figure, self.language, self.title, linked=linked)


def viewer(fit: Fit, *names: str, language: Language = "en") -> Viewer:
    """Show a fit as a 3-D picture that can be turned by mouse, touch or keyboard.

    The picture is that of `plot`, in the exact coordinates of `coordinates`. It shows in Jupyter
    with no extension, and `.save("fit.html")` writes it as one file that works offline. It holds
    no rows of the data, so its size does not depend on their number.

    Args:
        fit: A result of `lm` or `lm_fit`.
        *names: One or two terms or columns to draw, as for `coordinates`.
        language: `"en"` or `"ko"`, for the notes and the buttons.

    Examples:
        >>> og.viewer(og.lm("y ~ x1 + x2", og.datasets.two_predictors()))
        <olsgeo viewer: The least-squares projection of y>
    """
    scene = pictures.projection(fit, *names, language=language)
    title = Words(
        f"{fit.y.name}의 최소제곱 정사영", f"The least-squares projection of {fit.y.name}"
    )
    return Viewer(scene, title.say(language), language)
