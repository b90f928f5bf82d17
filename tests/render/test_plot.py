import io
import subprocess
import sys
import unicodedata
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib import font_manager

import olsgeo as og
from olsgeo.render import labels

TWO = og.datasets.two_predictors()


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def svg(fit, *names):
    file = io.StringIO()
    with plt.rc_context({"svg.fonttype": "none"}), warnings.catch_warnings(action="error"):
        og.plot(fit, *names).savefig(file, format="svg")
    return file.getvalue()


def named(name):
    data = TWO.rename(columns={"x1": name})
    return og.lm_fit(data.drop(columns="y"), data["y"])


@pytest.mark.parametrize(
    ("name", "shown"), [("<b>x</b>", "&lt;b&gt;x&lt;/b&gt;"), ("a_b", "a_b"), ("$x$", "$x$")]
)
def test_names_show_as_typed(name, shown):
    assert f">{shown}</text>" in svg(named(name))


def test_korean_names_find_a_font():
    if not set(labels.KOREAN_FONTS) & set(font_manager.get_font_names()):
        pytest.skip("no Korean font: install Nanum Gothic (Debian: fonts-nanum)")
    assert ">면적(㎡)</text>" in svg(named(unicodedata.normalize("NFD", "면적(㎡)")))


def test_without_a_korean_font_a_warning_says_what_to_install(monkeypatch):
    monkeypatch.setattr(font_manager, "get_font_names", list)
    with pytest.warns(UserWarning, match="fonts-nanum"):
        og.plot(named("면적"))


@pytest.mark.parametrize(
    ("formula", "y"),
    [
        ("y ~ 1", TWO["y"]),
        ("y ~ 0 + x1", TWO["y"]),
        ("y ~ 0 + factor(x1)", TWO["y"]),
        ("y ~ x1 + x2", np.zeros(6)),
        ("y ~ x1 + x2", np.full(6, 5)),
        ("y ~ x1 + x2", TWO["x1"] - TWO["x2"]),
        ("y ~ x1 + x2", [1, -2, 1, -2, 1, 1]),
        ("y ~ x1 + I(x1 + x2 / 1e7)", TWO["y"]),
        ("y ~ x1 + factor(x2)", TWO["x1"]),
        ("y ~ x1 + x2", TWO["y"] * 1e200),
        ("y ~ x1 + x2", TWO["y"] * 1e-200),
    ],
)
@pytest.mark.filterwarnings("ignore::olsgeo.OlsgeoWarning")
def test_degenerate_fits_are_drawn(formula, y):
    drawing = svg(og.lm(formula, TWO.assign(y=y)))
    assert 'id="response"' in drawing
    assert "nan" not in drawing.lower()


def test_it_draws_into_given_axes():
    figure, (left, right) = plt.subplots(1, 2)
    assert og.plot(og.lm("y ~ x1", TWO), ax=right) is figure
    assert right.lines and not left.lines


def test_a_notebook_shows_it_once():
    figure = og.plot(og.lm("y ~ x1", TWO))
    assert plt.fignum_exists(figure.number)
    DisplayFormatter().format(figure)
    assert not plt.fignum_exists(figure.number)


def test_importing_olsgeo_loads_no_drawing_library():
    code = "import olsgeo, sys; print({'matplotlib', 'pyvista', 'vtkmodules'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
