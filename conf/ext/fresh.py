"""Close the two gaps in Sphinx's idea of what an edit has outdated."""

from hashlib import sha256
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment


def _memory(env: BuildEnvironment) -> dict[str, Any]:
    """A dictionary that is saved with the environment."""
    memory: dict[str, Any] = vars(env).setdefault("fresh_memory", {})
    return memory


def edited_pages(app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
    """Sphinx compares times, and so misses an older file moved into a page's place."""
    before = _memory(env).get("sources", {})
    now = {name: sha256(env.doc2path(name).read_bytes()).digest() for name in env.found_docs}
    _memory(env)["sources"] = now
    return [name for name in now if now[name] != before.get(name)]


def pages_with_references(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """When a label, a title or a number changes, any page may hold a reference to it."""
    targets = [
        dict(env.domains.standard_domain.labels),
        dict(env.domains.standard_domain.anonlabels),
        dict(env.domains.math_domain.equations),
        dict(env.toc_fignumbers),
        {name: title.astext() for name, title in env.titles.items()},
    ]
    before, _memory(env)["targets"] = (
        _memory(env).get("targets"),
        repr([sorted((key, str(value)) for key, value in each.items()) for each in targets]),
    )
    return [] if before == _memory(env)["targets"] else sorted(env.found_docs)


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", edited_pages)
    app.connect("env-get-updated", pages_with_references, priority=900)
