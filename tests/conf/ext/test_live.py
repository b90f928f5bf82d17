"""The {live} directive and the {live-page} role, on a miniature site."""

import gzip
import io

import pytest
from scipy import stats
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from conf.live import FIGURES
from conf.live.noise import normal_errors

FIGURE = ':::{live} beat\n:alt: A "line".\nThe caption.\n:::\n'


def build(folder, **pages):
    """Build the pages in Korean, and give Sphinx's warnings."""
    for name, text in pages.items():
        (folder / f"{name}.md").write_text(
            f"---\norphan: true\n---\n# T\n\n{text}", encoding="utf-8"
        )
    settings = {
        "extensions": ["myst_parser", "conf.ext.live"],
        "myst_enable_extensions": ["colon_fence"],
        "exclude_patterns": ["out"],
        "language": "ko",
        "numfig": True,
    }
    warnings, out = io.StringIO(), folder / "out"
    with docutils_namespace():
        Sphinx(folder, None, out, out / ".doctrees", "html", settings, None, warnings).build()
    return warnings.getvalue()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    index = "{live-page}`크게 <cloud>` {numref}`fig-beat`\n\n```{toctree}\none\n```"
    assert build(folder, index=index, one=FIGURE) == ""
    return folder / "out"


def test_only_a_page_with_a_figure_loads_the_viewer(site):
    index, one = ((site / f"{name}.html").read_text(encoding="utf-8") for name in ("index", "one"))
    assert ["live.js" in page and "live.css" in page for page in (index, one)] == [False, True]
    assert 'href="live/cloud.html"' in index
    assert 'aria-label="A &quot;line&quot;."' in one
    assert {file.stem for file in (site / "live").iterdir()} == set(FIGURES)


def test_the_viewer_with_every_figure_is_at_most_15_kb_gzipped(site):
    files = (site / "_static").glob("live.*")
    assert 5_000 < sum(len(gzip.compress(file.read_bytes())) for file in files) < 15_000


def test_the_state_goes_to_the_full_screen_page_and_back(site, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "one.html").as_uri())
        page.get_by_label("직선의 절편").press("PageUp")
        page.get_by_role("link", name="크게 보기").click()
        page.wait_for_url("**/live/beat.html#beat=b0:3,b1:0")
        page.get_by_role("button", name="처음으로").click()
        page.get_by_role("link", name="책으로").click()
        page.wait_for_url("**/one.html#fig-beat")


def test_the_way_back_follows_a_figure_that_moves(tmp_path):
    assert build(tmp_path, index="", one=FIGURE, two="") == ""
    assert build(tmp_path, one="", two=FIGURE) == ""
    assert "../two.html#fig-beat" in (tmp_path / "out/live/beat.html").read_text(encoding="utf-8")


def test_an_unknown_name_is_reported_with_its_line(tmp_path):
    warnings = build(tmp_path, index=FIGURE.replace("beat", "bet") + "\n{live-page}`a <clod>`")
    assert "index.md:6: ERROR: no live figure is called bet: use linked, beat" in warnings
    assert "index.md:11: ERROR: no live figure is called clod" in warnings


def test_the_figures_errors_are_independent_and_normal():
    errors = [normal_errors(seed) for seed in range(1, 41)]
    assert stats.kstest(sum(errors).ravel() / 40**0.5, "norm").pvalue > 0.01
    assert (
        stats.kstest([e for sample in errors for e in (sample**2).sum(axis=1)], "chi2", (3,)).pvalue
        > 0.01
    )
