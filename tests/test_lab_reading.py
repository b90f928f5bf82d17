"""The cells with which the lab reads a reader's file give the right numbers, or stop."""

import re
from pathlib import Path

import pandas as pd
import pytest

import olsgeo as og

LAB = Path(__file__).parents[1] / "docs/en/lab-your-data.md"


@pytest.fixture
def read(tmp_path):
    cells = re.findall(r"```\{code-cell\} ipython3\n(.*?)```", LAB.read_text("utf-8"), re.S)
    imports, _, settings, reading, checking = cells[:5]

    def run(text, commas=(), **options):
        scope = {"sample": tmp_path / "data.csv"}
        scope["sample"].write_text(text, encoding="cp949")
        exec(imports + settings, scope)
        scope["commas"] = commas
        scope["options"] |= options
        exec(reading + checking, scope)
        return scope["data"]

    return run


def test_thousands_are_read_in_the_listed_columns(read):
    data = read('y , x\n"1,234,567.5", 1\n900, 5\n,2\n', ["y"])
    assert data.y.dropna().tolist() == [1234567.5, 900]


def test_a_decimal_comma_is_never_dropped(read):
    text = 'y,x\n1,"1,5"\n5,"2,25"\n2,"3,125"\n'
    with pytest.raises(og.OlsgeoError, match="stored as text"):
        og.lm("y ~ x", read(text))
    with pytest.raises(ValueError, match="1,5"):
        read(text, ["x"])
    assert read(text, decimal=",").x.tolist() == [1.5, 2.25, 3.125]


def test_none_is_a_category(read):
    assert read("y,pain\n1,None\n2,Mild\n4,NA\n").pain.dropna().tolist() == ["None", "Mild"]


def test_long_rows_do_not_shift_the_columns(read):
    with pytest.raises(pd.errors.ParserWarning):
        read("y,x\n5,400,20\n6,900,26\n")


def test_a_row_of_totals_is_refused(read):
    with pytest.raises(ValueError, match="totals"):
        read("id,y,x\na,0.1,3\nb,0.2,5\nTotal,0.3,8\n")
