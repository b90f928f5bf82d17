"""conf.gallery, on a miniature folder of scripts."""

import functools
import shutil

import pytest

from conf.gallery import GalleryError
from conf.gallery.build import ROOT, SOURCES, build
from olsgeo.render import shaded
from olsgeo.render.theme import DARK, LIGHT

SCRIPT = '''"""
A title
=======

Some prose.
"""
from pathlib import Path
import matplotlib.pyplot as plt
from olsgeo.render import stills

plt.style.use(stills.STYLE)
with Path("runs").open("a") as log:
    log.write("NAME ")

# alt: A rising
# line.
fig, ax = plt.subplots(num="NAME", figsize=(1, 1))
ax.plot([0, 1])
'''


class Miniature:
    def __init__(self, root):
        self.root, self.examples, self.pages = root, root / "examples", root / "out/pages"
        self.library = root / "library/model.py"
        self.library.parent.mkdir(parents=True)
        self.library.write_text("slope = 1")
        self.examples.mkdir()
        (self.examples / "GALLERY_HEADER.rst").write_text("Gallery\n=======\n")
        self.write("a")
        self.write("b")

    def write(self, name, text=SCRIPT):
        (self.examples / f"plot_{name}.py").write_text(text.replace("NAME", name))

    def build(self):
        """Build, and say which scripts ran."""
        (self.examples / "runs").write_text("")
        build(self.examples, self.root / "out", [self.library.parent])
        return sorted((self.examples / "runs").read_text().split())

    def files(self):
        files = filter(lambda path: path.is_file(), self.pages.rglob("*"))
        return {path.relative_to(self.pages).as_posix(): path.read_text() for path in files}


@pytest.fixture
def gallery(tmp_path):
    return Miniature(tmp_path / "그림 모음")


def test_each_script_gives_a_page_two_downloads_and_two_figures(gallery):
    gallery.build()
    files = gallery.files()
    each = ["plot_@.rst", "plot_@.py", "plot_@.ipynb", "figures/@-light.svg", "figures/@-dark.svg"]
    assert set(files) == {"index.rst"} | {file.replace("@", name) for file in each for name in "ab"}
    assert ".. picture:: a\n   :alt: A rising line.\n" in files["plot_a.rst"]
    assert not any(word in files["plot_a.rst"] for word in ("# alt", "zip", "Line2D", "seconds"))
    assert files["plot_a.py"].endswith("ax.plot([0, 1])\n\nplt.show()\n")
    assert LIGHT["response"] in files["figures/a-light.svg"]
    assert DARK["response"] in files["figures/a-dark.svg"]
    assert not any(colour in files["figures/a-dark.svg"] for colour in LIGHT.values())


def test_the_header_sets_the_order(gallery):
    (gallery.examples / "GALLERY_HEADER.rst").write_text("Gallery\n=======\n\n.. plot_b\n")
    gallery.build()
    assert gallery.files()["index.rst"].endswith("   plot_b\n   plot_a\n")


def test_two_builds_in_two_places_are_identical(gallery, tmp_path):
    other = Miniature(tmp_path / "elsewhere")
    for each in (gallery, other):
        each.write("a", SCRIPT + "import warnings; warnings.warn('careful')\n")
        each.build()
    assert gallery.files() == other.files()


def test_only_what_changed_runs_again(gallery):
    assert gallery.build() == ["a", "b"]
    assert gallery.build() == []
    gallery.write("b", SCRIPT + "print(1)\n")
    assert gallery.build() == ["b"]
    gallery.library.write_text("slope = 2")
    assert gallery.build() == ["a", "b"]
    assert ROOT / "olsgeo" in SOURCES
    shutil.rmtree(gallery.pages)
    assert gallery.build() == []
    assert "figures/a-dark.svg" in gallery.files()


def test_a_removed_script_or_figure_vanishes(gallery):
    gallery.build()
    (gallery.examples / "plot_a.py").unlink()
    gallery.write("b", SCRIPT.replace('num="NAME"', 'num="new"'))
    gallery.build()
    files = gallery.files()
    assert {file for file in files if file.endswith("light.svg")} == {"figures/new-light.svg"}
    assert "plot_a" not in "".join(files) + files["index.rst"]


def test_a_failure_names_its_line_every_time_and_can_be_undone(gallery):
    gallery.build()
    good = gallery.files()
    gallery.write("a", SCRIPT + "1 / 0\n")
    for _ in range(2):
        with pytest.raises(GalleryError, match=r'(?s)plot_a\.py", line 19.*ZeroDivisionError'):
            gallery.build()
    gallery.write("a")
    assert gallery.build() == ["a"]
    assert gallery.files() == good


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("# alt:", "#", r"plot_a\.py:\d+: 1 figures but 0"),
        ('num="NAME", ', "", r"plot_a\.py:\d+: name each figure"),
        ("[0, 1]", "[0, 1], color='red'", r"plot_a\.py:\d+: a uses #ff0000"),
        ("plt.style.use(stills.STYLE)", "", r"plot_a\.py:\d+: call plt.style.use"),
        ('num="NAME"', 'num="b"', r"plot_b\.py: another script also draws b-"),
        ("ax.plot([0, 1])", "ax.plot(", r"(?s)plot_a\.py.*line 18"),
    ],
)
def test_a_figure_that_the_book_cannot_use_fails(gallery, old, new, message):
    gallery.write("a", SCRIPT.replace(old, new))
    with pytest.raises(GalleryError, match=message):
        gallery.build()


def test_stand_ins_for_shaded_figures_give_way_once_opengl_is_there(gallery, monkeypatch):
    monkeypatch.setattr(shaded, "available", functools.cache(lambda: False))
    gallery.write("a", SCRIPT + "from olsgeo.render import shaded; shaded.available()\n")
    assert (gallery.build(), gallery.build()) == (["a", "b"], [])
    monkeypatch.setattr(shaded, "available", functools.cache(lambda: True))
    assert (gallery.build(), gallery.build()) == (["a", "b"], [])
