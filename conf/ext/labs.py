"""Fail on a lab cell that raises or warns, and offer each lab as a clean notebook."""

import atexit
import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

logger = logging.getLogger(__name__)


def _executed(app: Sphinx, docname: str) -> Path:
    return app.outdir.parent / "jupyter_execute" / f"{docname}.ipynb"


def _is_lab(app: Sphinx, docname: str) -> bool:
    return bool(app.env.metadata.get(docname, {}).get("checked", {}).get("code-cell"))


def check_and_offer(app: Sphinx, doctree: nodes.document) -> None:
    docname = app.env.docname
    if not _is_lab(app, docname):
        return
    notebook = json.loads(_executed(app, docname).read_text(encoding="utf-8"))
    lines = notebook["metadata"]["source_map"]
    for index, cell in enumerate(notebook["cells"]):
        for output in cell.get("outputs", []):
            if output["output_type"] == "error" or output.get("name") == "stderr":
                said = "".join(output.get("text") or f"{output['ename']}: {output['evalue']}")
                logger.warning("this cell fails: %s", said, location=(docname, lines[index] + 1))
            if "image/png" in output.get("data", {}) and "mystnb" not in cell["metadata"]:
                fix = 'describe this figure: start the cell with :mystnb: {image: {alt: "…"}}'
                logger.warning("%s", fix, location=(docname, lines[index] + 1))
        # Ids, times and outputs would make every build's download differ.
        cell |= {"id": f"cell-{index}", "metadata": {}}
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook["metadata"] = {"kernelspec": kernel}
    text = json.dumps(notebook, indent=1, ensure_ascii=False)
    (app.outdir / f"{docname}.ipynb").write_text(text + "\n", encoding="utf-8")


def mark_page(app: Sphinx, page: str, _: str, context: dict[str, Any], tree: Any) -> None:
    context["is_lab"] = _is_lab(app, page)
    if context["is_lab"]:
        # A DataFrame's corner cell heads nothing, and screen readers should not be told it does.
        context["body"] = re.sub(r"<th>\s*</th>", "<td></td>", context["body"])


def keep_kernel_private(app: Sphinx, docname: str, source: list[str]) -> None:
    """Talk to the kernel through files in a private folder, not through open ports.

    myst-nb has no setting for this, and makes its client with nbclient's defaults.
    """
    if "{code-cell}" in source[0]:
        from jupyter_client.manager import AsyncKernelManager
        from nbclient import NotebookClient

        folder = tempfile.mkdtemp()
        atexit.register(shutil.rmtree, folder)
        manager = AsyncKernelManager(transport="ipc", ip=f"{folder}/kernel")
        NotebookClient.create_kernel_manager = lambda client: manager  # type: ignore[assignment,method-assign]


def setup(app: Sphinx) -> None:
    app.connect("source-read", keep_kernel_private)
    app.connect("doctree-read", check_and_offer)
    app.connect("html-page-context", mark_page)
