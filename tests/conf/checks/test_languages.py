import pytest

from conf.checks import parity

ENGLISH = """(top)=
# Title

```pycon
>>> a, b = 3, 4
```

It is {{ a }}.

$$ a = b \\text{ always}. $$ (eq-a)

:::{picture} one
:alt: A plane.
The plane.
:::

(next)=
## Next

It is {{ b }}.
"""
KOREAN = ENGLISH
for english, korean in {
    "Title": "제목",
    "Next": "다음",
    "It is {{ a }}.": "{{ a }}을 얻는다.",
    "It is {{ b }}.": "{{ b }}를 얻는다.",
    " always}.": " 언제나}",
    "A plane": "평면",
    "The plane": "그 평면",
}.items():
    KOREAN = KOREAN.replace(english, korean)


def test_twins_may_differ_in_their_words(faults):
    assert faults(ENGLISH, KOREAN) == faults(ENGLISH, KOREAN, language="ko") == []


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("(next)=", "(other)=", 17),
        ("## 다음", "### 다음", 18),
        ("3, 4", "3, 5", 5),
        ("a = b", "a = -b", 10),
        ("(eq-a)", "(eq-b)", 10),
        ("} one", "} two", 12),
        ("{{ b }}", "{{ a }}", 20),
        ("{{ b }}", "{{ b | .1f }}", 20),
        ("{{ a }}을", "하나를", 8),
    ],
)
def test_a_difference_fails_with_both_places(faults, old, new, line):
    fault = faults(ENGLISH, KOREAN.replace(old, new))[0]
    assert fault.startswith(f"{line}: ")
    assert "ko/page.md:" in fault


def test_a_page_needs_its_twin(twins):
    page = twins(ENGLISH)
    page.twin.unlink()
    assert "no twin" in next(parity.check(page)).message


@pytest.mark.parametrize(
    "leftover",
    [
        "The residual is $e$.",
        "- 하나\n- The second item",
        "잔차이다. The residual meets the plane at a right angle.",
    ],
)
def test_leftover_english_fails(faults, leftover):
    (fault,) = faults(ENGLISH, f"{KOREAN}\n{leftover}\n", language="ko")
    assert "English on a Korean page" in fault


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        ("6", "은", "는"),
        ("0.5", "를", "을"),
        ("7", "로", "으로"),
        ("10", "으로", "로"),
        ("2 / 3 | frac", "는", "은"),
        ("1 / 2 | tfrac", "과", "와"),
    ],
)
def test_a_particle_follows_the_spoken_number(faults, value, right, wrong):
    page = "```pycon\n>>> one = 1\n```\n${{ one * " + value + " }}$"
    assert faults(page + right, language="ko") == []
    assert faults(page + wrong, language="ko")[0].endswith(f"the particle is {right}")
