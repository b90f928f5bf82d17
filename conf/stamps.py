"""Do a piece of work only when the contents of its inputs have changed."""

import os
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path


def _is_source(path: Path) -> bool:
    generated = path.name in ("node_modules", "__pycache__") or path.match("docs/*/gallery")
    return not (generated or path.name.startswith(".") or path.name.endswith("~"))


def files(*roots: Path) -> list[Path]:
    found = [root for root in roots if root.is_file()]
    for root in roots:
        for folder, folders, names in os.walk(root):
            folders[:] = [name for name in folders if _is_source(Path(folder, name))]
            found += filter(_is_source, (Path(folder, name) for name in names))
    return sorted(found)


def digest(paths: Iterable[Path], *more: object) -> str:
    contents = [(str(path), sha256(path.read_bytes()).hexdigest()) for path in paths]
    return sha256(repr((contents, more)).encode()).hexdigest()


def is_current(stamp: Path, key: str) -> bool:
    return stamp.exists() and stamp.read_text() == key


def stage(stamp: Path, key: str, work: Callable[[], object], *outputs: Path) -> None:
    """Work again if the key has changed or an output is gone.

    The stamp exists only while the output is whole, so interrupted work is done again too.
    """
    if not (is_current(stamp, key) and all(path.exists() for path in outputs)):
        stamp.unlink(missing_ok=True)
        work()
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_text(key)
