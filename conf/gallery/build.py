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
    stamps = {
        project / "sources.stamp": _digest(sources),
        project / "scripts.stamp": _digest([*scripts, header]),
    }
    current = [path.exists() and path.read_text() == digest for path, digest in stamps.items()]
    if all(current) and pages.exists():
        return

    # Importing these takes seconds, which an unchanged gallery need not spend.
    from conf.gallery.pages import write
    from conf.gallery.run import run

    shutil.rmtree(pages, ignore_errors=True)
    if not current[0]:
        shutil.rmtree(project, ignore_errors=True)
    for path in stamps:
        path.unlink(missing_ok=True)
    keep = run(examples, project)
    write(scripts, header, project / "gallery", pages)
    if keep:
        for path, digest in stamps.items():
            path.write_text(digest)


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        for file in [path, *sorted(path.rglob("*"))]:
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()
