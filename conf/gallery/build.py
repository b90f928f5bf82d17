"""Bring the gallery up to date, running only what changed."""

import hashlib
import shutil
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = (ROOT / "olsgeo", ROOT / "conf/gallery", ROOT / "conf/requirements.txt")


def build(examples: Path, out: Path, sources: Iterable[Path] = SOURCES) -> None:
    """Make ``out/pages`` from the scripts in ``examples``.

    sphinx-gallery reruns a script when its text changes. A change in ``sources`` reruns them all.
    """
    scripts, header = sorted(examples.glob("plot_*.py")), examples / "GALLERY_HEADER.rst"
    project, pages = out / "project", out / "pages"
    ran_with, made_from = _digest(sources), _digest([*scripts, header])
    ran_stamp, made_stamp = project / "sources.stamp", project / "scripts.stamp"
    if not _holds(ran_stamp, ran_with):
        shutil.rmtree(project, ignore_errors=True)
    if _holds(made_stamp, made_from) and pages.exists():
        return

    # Importing these takes seconds, which an unchanged gallery need not spend.
    from conf.gallery.pages import write
    from conf.gallery.run import run
    from olsgeo.render import shaded

    shutil.rmtree(pages, ignore_errors=True)
    made_stamp.unlink(missing_ok=True)
    project.mkdir(parents=True, exist_ok=True)
    ran_stamp.write_text(ran_with)
    try:
        run(examples, project)
    finally:
        # Stand-ins for shaded figures must give way as soon as OpenGL is installed.
        if shaded.available.cache_info().currsize and not shaded.available():
            ran_stamp.unlink()
    write(scripts, header, project / "gallery", pages)
    made_stamp.write_text(made_from)


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        for file in [path, *sorted(path.rglob("*"))]:
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()
