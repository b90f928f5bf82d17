"""Let sphinx-gallery run the scripts, in a Sphinx project that holds nothing else."""

import io
import shutil
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.docutils import docutils_namespace

from conf.gallery import GalleryError
from conf.gallery.figures import collect


def run(examples: Path, project: Path) -> None:
    """Run each changed script into ``project/gallery``."""
    settings = {
        "examples_dirs": str(examples.resolve()),
        "gallery_dirs": "gallery",
        "ignore_pattern": r"(^|[\\/])(?!plot_)[^\\/]*$",
        "image_scrapers": (f"{__name__}.scrape",),
        "reset_modules": ("matplotlib", f"{__name__}.forget"),
        "capture_repr": ("__repr__",),
        "ignore_repr_types": r"matplotlib|Figure|'list'",  # ax.plot and ax.set return lists
        "download_all_examples": False,
        "write_computation_times": False,
        "min_reported_time": float("inf"),
        "remove_config_comments": True,
        "inspect_global_variables": False,
    }
    overrides = {"extensions": ["sphinx_gallery.gen_gallery"], "sphinx_gallery_conf": settings}
    # The scripts run as Sphinx starts, so there is nothing to build.
    with docutils_namespace():
        unused, log = project / "unused", io.StringIO()
        try:
            app = Sphinx(project, None, unused, unused, "dummy", overrides, None, log)
        except ExtensionError as error:
            raise GalleryError(str(error.orig_exc or error)) from None
    if failures := app.config.sphinx_gallery_conf["failing_examples"]:
        raise GalleryError("\n".join(f"{script}:\n{trace}" for script, trace in failures.items()))


def forget(settings: dict[str, Any], script: str) -> None:
    """Delete the figures of a script that is about to run, and the record that it ever ran."""
    folder = Path(settings["src_dir"], "gallery", Path(script).stem)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    folder.with_suffix(".py.md5").unlink(missing_ok=True)


def scrape(block: Any, variables: dict[str, Any], settings: dict[str, Any]) -> str:
    """Save the figures of one cell, and give the reST that shows them."""
    if "formatted_exception" in variables:  # the cell failed, and its error is the one to report
        plt.close("all")
        return ""
    folder = Path(variables["target_file"]).with_suffix("")
    directives = []
    for picture in collect(block.content, f"{variables['src_file']}:{block.lineno}"):
        for mode, svg in picture.svg.items():
            with (folder / f"{picture.name}-{mode}.svg").open("x", encoding="utf-8") as file:
                file.write(svg)
        directives.append(f"\n.. picture:: {picture.name}\n   :alt: {picture.alt}\n")
    return "".join(directives)
