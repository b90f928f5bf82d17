"""Join the two languages into one folder that any static host, or none, can serve."""

import shutil
from html import escape
from pathlib import Path
from string import Template
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from conf.site import ADDRESS, LANGUAGES, TITLES

_ROOT_PAGES = Path(__file__).with_name("root")


def _sitemap(site: Path) -> str:
    pages = sorted(p.relative_to(site).as_posix() for p in site.glob("*/**/*.html"))
    urls = "".join(
        f"<url><loc>{escape(ADDRESS + page)}</loc></url>\n"
        for page in pages
        if not page.endswith("search.html")
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n'
    )


def assemble(build: Path, package: list[Path], pdfs: list[Path]) -> None:
    site, new, old = build / "html", build / "html.new", build / "html.old"
    for folder in (new, old):
        shutil.rmtree(folder, ignore_errors=True)
    for language in LANGUAGES:
        unused = shutil.ignore_patterns(".buildinfo*", "*.map", "searchtools.js", "*stemmer.js")
        shutil.copytree(build / language / "html", new / language, ignore=unused)
    style = (_ROOT_PAGES / "style.css").read_text(encoding="utf-8")
    for page in _ROOT_PAGES.glob("*.html"):
        template = Template(page.read_text(encoding="utf-8"))
        text = template.substitute(TITLES, address=escape(ADDRESS), style=style)
        (new / page.name).write_text(text, encoding="utf-8")
    if ADDRESS:
        (new / "sitemap.xml").write_text(_sitemap(new), encoding="utf-8")
    # Readers of a hosted site have no checkout to install from.
    with ZipFile(new / "olsgeo.zip", "w") as archive:
        for path in package:
            archive.writestr(ZipInfo(f"olsgeo/{path.as_posix()}"), path.read_bytes(), ZIP_DEFLATED)
    for pdf in pdfs:
        shutil.copy(pdf, new)
    for page in new.rglob("*.html") if pdfs else ():
        text = page.read_text(encoding="utf-8")
        page.write_text(text.replace("<!--pdf", "").replace("pdf-->", ""), encoding="utf-8")
    if site.exists():
        site.rename(old)
    new.rename(site)
    shutil.rmtree(old, ignore_errors=True)
