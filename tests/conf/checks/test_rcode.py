import pytest

from conf.checks import __main__ as command
from conf.checks import rcode

PAGE = """```rconsole
> x <- c(1,
+        2)
```

```rconsole
> sum(x)
[1] 3
> length(x)
[1] 2
```
"""


def test_blocks_run_in_order_in_one_r(twins, rscript):
    assert list(rcode.check(twins(PAGE))) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("[1] 3", "[1] 4", 7, "but it prints\n    [1] 3"),
        ("[1] 2\n", "", 9, "(nothing)"),
        ("length(x)", "length(z)", 9, "object 'z' not found"),
        ("sum(x)", "sum(x))", 7, "stops R"),
        ("> x <- c", "x <- c", 2, "R's prompt"),
    ],
)
def test_a_wrong_block_is_reported_at_its_line(twins, rscript, old, new, line, said):
    problem = next(rcode.check(twins(PAGE.replace(old, new))))
    assert problem.line == line
    assert said in problem.message


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_missing_r_is_skipped_except_in_ci(tmp_path, monkeypatch, capsys, ci, status):
    (tmp_path / "docs").mkdir()
    for language in ("ko", "en"):
        (tmp_path / "docs" / language).mkdir()
        (tmp_path / "docs" / language / "page.md").write_text(PAGE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("CI", ci)
    assert command.main(["page"]) == status
    assert "install R" in capsys.readouterr().err
