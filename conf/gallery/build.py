"""Bring the gallery up to date, running only what changed."""

import shutil
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from conf.stamps import digest, files, stage

ROOT = Path(__file__).parents[2]
SOURCES = (ROOT / "olsgeo", ROOT / "conf/gallery", ROOT / "conf/requirements.txt")
_STAND_INS = "project/stand-ins"


def build(examples: Path, out: Path, sources: Iterable[Path] = SOURCES) -> None:
    """Make ``out/pages`` from the scripts in ``examples``.

    sphinx-gallery reruns a script when its text changes. A change in ``sources`` reruns them all.
    """
    scripts, header = sorted(examples.glob("plot_*.py")), examples / "GALLERY_HEADER.rst"
    project, pages = out / "project", out / "pages"

    def draw() -> None:
        # Importing these takes seconds, which an unchanged gallery need not spend.
        from conf.gallery.pages import write
        from conf.gallery.run import run
        from olsgeo.render import shaded

        shutil.rmtree(pages, ignore_errors=True)
        try:
            run(examples, project)
        finally:
            if shaded.available.cache_info().currsize and not shaded.available():
                (out / _STAND_INS).touch()
        write(scripts, header, project / "gallery", pages)

    library = digest(files(*sources), sys.version)
    if can_improve(out):
        shutil.rmtree(out)
    stage(project / "stamp", library, partial(shutil.rmtree, project, ignore_errors=True))
    stage(out / "stamp", digest([*scripts, header], library), draw, pages)


def can_improve(out: Path) -> bool:
    """Whether matplotlib stood in for pyvista, and OpenGL has been installed since."""
    if not (out / _STAND_INS).exists():
        return False
    from olsgeo import OlsgeoError
    from olsgeo.render import shaded

    try:
        return shaded.available()
    except OlsgeoError as error:
        raise SystemExit(error) from None
