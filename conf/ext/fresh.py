"""Close the two gaps in Sphinx's idea of what an edit has outdated."""

from copy import deepcopy
from hashlib import sha256
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment


def memory(env: BuildEnvironment) -> dict[Any, Any]:
    """What the last passing build left. Any change to olsgeo or conf empties it."""
    kept: dict[Any, Any] = vars(env).setdefault("fresh_memory", {})
    return kept


def edited_pages(app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
    """Sphinx compares times, and so misses an older file moved into a page's place."""
    before = memory(env).get("sources", {})
    now = {name: sha256(env.doc2path(name).read_bytes()).digest() for name in env.found_docs}
    memory(env)["sources"] = now
    return [name for name in now if now[name] != before.get(name)]


def pages_with_references(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """When a label, a title or a number changes, any page may hold a reference to it."""
    labels, equations = env.domains.standard_domain, env.domains.math_domain.equations
    now = [
        {name: tuple(map(str, place)) for name, place in labels.labels.items()},
        deepcopy((labels.anonlabels, equations, env.toc_fignumbers)),
        {name: title.astext() for name, title in env.titles.items()},
    ]
    before, memory(env)["targets"] = memory(env).get("targets"), now
    return [] if before == now else sorted(env.found_docs)


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", edited_pages)
    app.connect("env-get-updated", pages_with_references, priority=900)
