"""`make html`: redo the stages whose inputs changed, and publish only when all have passed.

Only the standard library is imported here, so a build with nothing to do ends at once.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from conf import publish
from conf.gallery.build import can_improve
from conf.site import ADDRESS, LANGUAGES
from conf.stamps import digest, files, is_current, stage

BUILD, DOCS, CONF = Path("build"), Path("docs"), Path("conf")
STAMPS = BUILD / "stamps"


def python(module: str, *arguments: object, **settings: str) -> None:
    # Labs and gallery scripts start in other folders, and must find this checkout's olsgeo.
    environment = os.environ | {"PYTHONPATH": str(Path.cwd()), "PYTHONHASHSEED": "0"} | settings
    subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)], env=environment, check=True
    )


def reset(language: str) -> None:
    """Forget all that was built in a language, and lay out its gallery pages and catalogues."""
    for folder in (BUILD / language, DOCS / language / "gallery"):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(BUILD / "gallery/pages", DOCS / language / "gallery")
    messages = BUILD / language / "locale" / language / "LC_MESSAGES"
    (messages / "gallery").mkdir(parents=True)
    for catalogue in CONF.glob(f"{language}.po"):
        shutil.copy(catalogue, messages / "sphinx.po")
    for catalogue in DOCS.glob(f"{language}/*.po"):
        shutil.copy(catalogue, messages)
    for catalogue in DOCS.glob(f"examples/{language}/*.po"):
        shutil.copy(catalogue, messages / "gallery")


def sphinx(language: str) -> None:
    """Resume from the last build that passed: Sphinx would not report a failed page twice."""
    print(f"Building the {language} pages…\n", end="", flush=True)  # one write, for threads
    folder = (BUILD / language).resolve()
    state, passed = folder / "doctrees/environment.pickle", folder / "passed.pickle"
    state.unlink(missing_ok=True)
    if passed.exists():
        # Sphinx makes again whatever is missing, so drop what a failed build has written since.
        for path in [*files(folder / "doctrees"), *(folder / "html").rglob("*.html")]:
            if path.stat().st_mtime_ns > passed.stat().st_mtime_ns:
                path.unlink()
        shutil.copy(passed, state)
    python(
        *("sphinx", "--quiet", "--fail-on-warning", "--conf-dir", CONF),
        *("--doctree-dir", folder / "doctrees", DOCS / language, folder / "html"),
        BOOK_LANGUAGE=language,
        BOOK_LOCALES=str(folder / "locale"),
    )
    state.replace(passed).touch()


def build() -> str:
    """Bring both languages up to date, and return the digest of the whole book."""
    figures = digest(
        files(Path("olsgeo"), DOCS / "examples", DOCS / "glossary.toml", CONF), sys.version
    )

    def draw() -> None:
        print("Running the docstrings and drawing the figures…", flush=True)
        python("conf.checks.sources")
        python("conf.gallery")

    if can_improve(BUILD / "gallery"):
        shutil.rmtree(STAMPS, ignore_errors=True)
    stage(STAMPS / "figures", figures, draw)
    sources = {language: files(DOCS / language) for language in LANGUAGES}
    everything = [path for paths in sources.values() for path in paths]
    shared = [path for path in everything if path.suffix != ".md"]
    # Anything but an edit to a page, even a new or a removed page, starts a language afresh.
    frame = digest(shared, figures, everything, ADDRESS)
    keys = {language: digest(sources[language], frame) for language in LANGUAGES}

    def build_language(language: str) -> None:
        stage(STAMPS / f"{language}-frame", frame, partial(reset, language))
        stage(STAMPS / language, keys[language], partial(sphinx, language))

    with ThreadPoolExecutor() as pool:
        list(pool.map(build_language, LANGUAGES))
    return digest([], keys)


def assemble(book: str) -> None:
    """PDFs go into the site only while they are of this very text."""
    pdfs = files(BUILD / "pdf") if is_current(STAMPS / "pdf", book) else []
    package = files(*map(Path, ("olsgeo", "pyproject.toml", "README.md", "LICENSE")))
    work = partial(publish.assemble, BUILD, package, pdfs)
    stage(STAMPS / "site", digest(package + pdfs, book), work, BUILD / "html")


def run(work: Callable[[], object]) -> None:
    try:
        work()
    except subprocess.CalledProcessError:
        sys.exit("The build failed for the reasons above. build/html is as it was.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. build/html is as it was.")


if __name__ == "__main__":
    run(lambda: assemble(build()))
    print("The book is ready: open build/html/index.html")
