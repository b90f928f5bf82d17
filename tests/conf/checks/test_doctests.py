import numpy as np
import pytest

from conf.checks import sources
from conf.checks.walk import walk


def test_a_wrong_output_is_reported_at_its_line(faults):
    (fault,) = faults("Text.\n\n```pycon\n>>> a = 1\n>>> a + 1\n3\n```\n")
    assert fault.startswith("5: >>> a + 1")
    assert fault.endswith("but it prints\n    2")


def test_blank_lines_and_warnings_are_output(faults):
    page = """
        ```pycon
        >>> import warnings
        >>> print("a\\n\\nb"); warnings.warn("careful")
        a

        b
        UserWarning: careful
        ```
        """
    assert faults(page) == []
    assert faults(page.replace("        b\n", "        c\n"))


@pytest.mark.parametrize(
    "page",
    [
        ">>> 1 + 1\n0",
        "> >>> 1 + 1\n> 0",
        "    >>> 1 + 1\n    0",
        "```\n>>> 1 + 1\n0\n```",
        "```python\n>>> 1 + 1\n0\n```",
        "```python\nprint(undefined)\n```",
        "```r\nprint(undefined)\n```",
        "```{code-block} python\nprint(undefined)\n```",
        "```{code-block} pycon\n>>> 1 + 1\n0\n```",
        "```{doctest}\n>>> 1 + 1\n0\n```",
        "```{code-cell}\n>>> 1 + 1\n0\n```",
        "```{verify}\n>>> 1 + 1\n0\n```",
        "```{verify}\nassert False\n```",
        "~~~pycon\n>>> 1 + 1\n0\n~~~",
        "- item\n\n  ```pycon\n  >>> 1 + 1\n  0\n  ```",
        ":::{note}\n```pycon\n>>> 1 + 1\n0\n```\n:::",
        "````{note}\n```pycon\n>>> 1 + 1\n0\n```\n````",
        "```pycon\n>>> 1 + 1  # doctest: +SKIP\n0\n```",
        "```pycon\n>>> 1 + 1  # doctest: +ELLIPSIS\n...\n```",
        "```pycon\n>>> # a comment\n0\n```",
        "```pycon\n>>>1 + 1\n0\n```",
        "```pycon\n>>> undefined\n```",
        "```pycon\n>>> raise SystemExit\n```",
    ],
)
def test_no_form_of_wrong_code_gets_through(faults, page):
    assert faults(page)


def test_a_placeholder_sees_only_the_doctests_above_it(twins, faults):
    page = "```pycon\n>>> a = 3\n```\n$\\frac{{{ a }}}{2}$\n```pycon\n>>> a = 4\n```\n{{ a }}"
    result = walk(twins(page))
    assert (result.lines[3], result.lines[7]) == ("$\\frac{3}{2}$", "4")
    assert result.counts == {"python": 2, "numbers": 2}
    assert "NameError" in faults("{{ a }}\n```pycon\n>>> a = 3\n```")[0]


def test_print_options_do_not_outlive_their_page(twins):
    before = np.get_printoptions()
    walk(twins("```pycon\n>>> import numpy as np\n>>> np.set_printoptions(precision=1)\n```"))
    assert np.get_printoptions() == before


def test_docstrings_and_gallery_prose_are_checked(tmp_path):
    for name, text in {
        "olsgeo/a.py": 'def f():\n    """Add.\n\n    >>> 1 + 1\n    3\n    """\n',
        "docs/examples/plot_a.py": '"""Title"""\n# %%\n# The slope is 0.5.\nslope = 0.5\n',
        "docs/examples/ko/plot_a.po": 'msgid "Slope"\nmsgstr "기울기는 0.5이다."\n',
        "docs/glossary.toml": '[slope]\nen = "slope"\n',
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    found = [(problem.path.name, problem.line) for problem in sources.check(tmp_path)]
    assert found == [("glossary.toml", 1), ("a.py", 4), ("plot_a.py", 3), ("plot_a.po", 2)]
