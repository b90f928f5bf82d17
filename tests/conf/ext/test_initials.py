import pytest

from conf.ext.glossary import _initial


@pytest.mark.parametrize(
    ("name", "letter"),
    [("가변수", "ㄱ"), ("길이", "ㄱ"), ("내적", "ㄴ"), ("회귀계수", "ㅎ"), ("p 값", "P")],
)
def test_a_term_is_filed_under_its_first_letter(name, letter):
    assert _initial(name) == letter
