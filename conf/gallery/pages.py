"""Turn sphinx-gallery's output into the pages that both languages share."""

import re
import shutil
from pathlib import Path

from conf.gallery import GalleryError
from conf.gallery.figures import ALT

# Neither holds a word, and a :doc: link takes its page's translated title.
_DOWNLOADS = """
.. rst-class:: gallery-downloads

:download:`{script}.py` :download:`{script}.ipynb`
"""
_CARD = """
   .. grid-item-card:: :doc:`{script}`
      :link: {script}
      :link-type: doc
"""
_THUMBNAIL = """
      .. image:: figures/{name}-{mode}.svg
         :alt:
         :class: only-{mode}
         :loading: lazy
"""


def write(scripts: list[Path], header: Path, generated: Path, pages: Path) -> None:
    """Fill the new folder ``pages`` with a page for each script, an index and the figures."""
    (pages / "figures").mkdir(parents=True)
    index = header.read_text(encoding="utf-8") + "\n.. grid:: 1 2 2 2\n   :gutter: 3\n"
    listed = index.split()
    scripts = sorted(scripts, key=lambda script: [*listed, script.stem].index(script.stem))
    for script in scripts:
        page = _page(script, (generated / f"{script.stem}.rst").read_text(encoding="utf-8"))
        (pages / f"{script.stem}.rst").write_text(page, encoding="utf-8")
        shutil.copy2(generated / f"{script.stem}.ipynb", pages)
        # A notebook shows its figures unasked, and a script does not.
        code = script.read_text(encoding="utf-8") + "\nplt.show()\n"
        (pages / script.name).write_text(code, encoding="utf-8")
        for figure in (generated / script.stem).iterdir():
            if (pages / "figures" / figure.name).exists():
                raise GalleryError(f"{script}: another script also draws {figure.name}")
            shutil.copy2(figure, pages / "figures")
        index += _CARD.format(script=script.stem)
        for name in re.findall(r"(?m)^\.\. picture:: (.*)", page)[:1]:
            index += "".join(_THUMBNAIL.format(name=name, mode=mode) for mode in ("light", "dark"))
    index += "\n.. toctree::\n   :hidden:\n\n" + "".join(f"   {s.stem}\n" for s in scripts)
    (pages / "index.rst").write_text(index, encoding="utf-8")


def _page(script: Path, rst: str) -> str:
    """Keep the script's own text, code and output, without sphinx-gallery's header and footer."""
    body = rst[rst.index(".. _sphx_glr_") : rst.index(".. _sphx_glr_download_")]
    # A warning in the output names its file, which is wherever the checkout happens to be.
    body = body.replace(str(script.resolve()), script.name)
    return ALT.sub("", body) + _DOWNLOADS.format(script=script.stem)
