"""The style sheets and the script that a live figure needs."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

from olsgeo.render import theme

HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]* from "(.*)";$', re.MULTILINE)


def theme_css() -> str:
    """Give CSS that sets ``--role-NAME`` to each colour of the theme, light or dark.

    It follows the page's own switch (furo, JupyterLab, VS Code), and otherwise the system's.
    Print is always light.
    """
    light, dark = (
        "".join(f"--role-{role}:{colour};" for role, colour in colours.items())
        for colours in (theme.LIGHT, theme.DARK)
    )
    chosen = "[data-theme=dark],[data-jp-theme-light=false],.vscode-dark"
    refused = "[data-theme=light],[data-jp-theme-light],.vscode-light"
    return (
        f"body{{{light}--plane-opacity:{theme.PLANE_OPACITY};"
        f"--grid-opacity:{theme.GRID_OPACITY};--cloud-opacity:{theme.CLOUD_OPACITY}}}\n"
        f"@media screen{{body:is({chosen}){{{dark}}}}}\n"
        f"@media screen and (prefers-color-scheme:dark){{body:not({refused}){{{dark}}}}}\n"
    )


def stylesheet() -> str:
    """Give the viewer's CSS, which takes its colours from :func:`theme_css`."""
    return _compact((HERE / "viewer.css").read_text(encoding="utf-8"))


def script(*figures: Path) -> str:
    """Join the viewer and the files of some figures into one classic script.

    Modules do not load from ``file://``, so the files share one scope, and their ``import`` and
    ``export`` only set their order and serve the type checker.
    """
    files = [file.resolve() for file in (*sorted(HERE.glob("*.js")), *figures)]
    texts = {file: file.read_text(encoding="utf-8") for file in files}
    needs = {f: [(f.parent / name).resolve() for name in _IMPORT.findall(texts[f])] for f in files}
    source = "".join(texts[file] for file in TopologicalSorter(needs).static_order())
    source = _IMPORT.sub("", source).replace("\nexport ", "\n")
    return f'(() => {{\n"use strict";\n{_compact(source)}start();\n}})();\n'


def _compact(source: str) -> str:
    source = re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL)
    lines = (line.strip() for line in source.splitlines())
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("//"))
