import pytest


@pytest.mark.parametrize(
    "text",
    [
        "The slope is 0.5.",
        "The slope is .5 here.",
        "The sum is 12",
        "It is 1,200 won.",
        "It is 2.0 exactly.",
        "A half is ½.",
        "The value is `1.5`.",
        "The point 1.5 is near.",
        r"$\hat y = 1.5 + x$",
        r"$\frac{1}{3}$",
        r"$\frac13$",
        r"$a \approx0.7$",
        r"$R^2=0.25$",
        r"$x_1 = 3$",
        r"$a = \underbrace{b}_{=0.25}$",
        r"$$\begin{pmatrix} 1 \\ 4 \end{pmatrix}$$",
        "| rss | 6 |",
        ":alt: An angle of 60°.",
        "```{note} It is 6\n```",
        "```text\nrss 6\n```",
        "```{derivation}\nH @ H == H  # the trace is 3\n```",
        "관측값은 4이다.",
        "기울기가 3배가 된다.",
    ],
)
def test_a_typed_result_fails_with_the_fix(faults, text):
    (fault, *_) = faults(f"Before.\n\n{text}\n")
    assert fault.startswith(("3: typed number", "4: typed number"))
    assert "| given" in fault


@pytest.mark.parametrize(
    "text",
    [
        r"$\frac{1}{2} x_3^4 + x_{13} - 0$, with $\mathbb{R}^3$",
        "3. A list item, as in Exercise 4 and observations 2 and 3 of a 3-D picture.",
        "문제 3에서 3번 관측과 3차원 그림을 본다.",
        "Frisch and Waugh (1933) never met CP949 or `x[3]`.",
        "A {{ 95 | given }}% interval; see {eq}`eq-3` and [this](page.md#a3).",
    ],
)
def test_what_is_not_a_result_may_be_typed(faults, text):
    assert faults(text) == []


def test_a_lab_has_results_only_as_output(faults):
    assert "belongs in the output" in faults("# Lab\n\nThe slope is 0.5.", name="lab")[0]
    assert "plain Markdown" in faults("# Lab\n\nSee {doc}`model`.", name="lab")[0]


def test_a_sum_or_an_inequality_needs_a_doctest(faults):
    formula = "$$ \\sum_i e_i = 0 $$ (eq-sum)\n"
    assert "back this formula" in faults(formula)[0]
    assert faults(formula + "```{verify} eq-sum\n>>> sum([1, -1])\n0\n```") == []
