from pathlib import Path

import pytest

from conf.checks import derivation
from conf.checks.page import Block

EXPANSION = """Q(b)
(y - X @ b).T @ (y - X @ b)  # definition
y.T @ y - b.T @ X.T @ y - y.T @ X @ b + b.T @ X.T @ X @ b  # expand
y.T @ y - 2 * y.T @ X @ b + b.T @ X.T @ X @ b  # collect"""


def check(text, symbols=None):
    block = Block("derivation", "", 1, text)
    return derivation.check(Path("page.md"), block, {} if symbols is None else symbols)


@pytest.mark.parametrize(
    "text",
    [
        EXPANSION,
        "grad(Q(b), b) == -2 * X.T @ y + 2 * X.T @ X @ b",
        "grad(Q(b), b, beta_hat) == 0\nX.T @ X @ beta_hat == X.T @ y",
        "H := X @ inv(X.T @ X) @ X.T\nH**2 == H == H.T",
        "E(beta_hat) == beta\ncov(beta_hat) == sigma**2 * inv(X.T @ X)\ncov(y_hat, e) == 0",
        "E(Q(beta_hat)) == sigma**2 * tr(I - H) == sigma**2 * (n - k - 1)",
        "let i = 2\nvar(e[i]) == sigma**2 * (1 - H[i, i])",
        "let L = random(n, n)\nlet eps = L @ noise\ncov(y) == L @ L.T",
        "cos(angle(y, y_hat))**2 == norm(y_hat)**2 / norm(y)**2",
    ],
)
def test_a_true_derivation_passes(text):
    _, steps, problems = check(text)
    assert problems == []
    assert steps > 0


@pytest.mark.parametrize(
    ("text", "step"),
    [
        (EXPANSION.replace("- 2 *", "+ 2 *"), 4),
        (EXPANSION.replace("(y - X @ b).T", "(y - X @ b)"), 2),
        (EXPANSION.replace("- y.T @ X", "- y @ X"), 3),
        (EXPANSION.replace("  # collect", ""), 4),
        ("H := X @ inv(X.T @ X) @ X.T @ y", 1),
        ("P := X @ inv(X.T @ X) @ X.T @ y\nP @ P == P", 2),
        ("grad(Q(b), b) == -2 * y.T @ X + 2 * b.T @ X.T @ X", 1),
        ("X.T @ X @ b == X.T @ y", 1),
        ("E(Q(beta_hat)) == sigma**2 * (n - k)", 1),
        ("tr(H) == 3", 1),  # true of only some of the problems
        ("cov(beta_hat) == sigma * inv(X.T @ X)", 1),
        ("cov(e) == sigma**2 * I", 1),
        ("eps.T @ eps == n * sigma**2", 1),  # true only on average
        ("E(eps[1]**4) == sigma**4", 1),  # needs more than two moments
        ("y + 1 == y + one", 1),
        ("y * y == y * y", 1),
        ("sqrt(-sigma) == sqrt(-sigma)", 1),
        ("z == y", 1),
        ("norm(e) <= norm(y)", 1),
        ("y.T @", 1),
    ],
)
def test_a_false_step_is_named(text, step):
    assert check(text)[2][0].message.startswith(f"step {step}:")


def test_a_lone_expression_is_refused():
    assert "claims nothing" in check("X.T @ y")[2][0].message


def test_definitions_last_for_the_page_but_changed_assumptions_do_not():
    symbols = {}
    check("M := I - H\nlet eps = 2 * noise", symbols)
    assert check("M @ y == e\ncov(y) == sigma**2 * I", symbols)[2] == []


@pytest.mark.parametrize(
    ("code", "latex"),
    [
        ("(X.T @ X) @ b", r"{({X^{\T}}X)}\mathbf{b}"),
        ("X.T @ (y - X @ b)", r"{X^{\T}}{(\vy-X\mathbf{b})}"),
        ("y - (y_hat - e)", r"\vy-{(\vyhat-\ve)}"),
        ("inv(X.T @ X).T", r"{({({X^{\T}}X)^{-1}})^{\T}}"),
        ("2 * 3 * sigma_hat", r"2\cdot3\,\hat{\sigma}"),
        ("sigma * -n", r"\sigma\,(-n)"),
        ("(n - 1) / (n - k)", r"\frac{n-1}{n-k}"),
        ("2 * one.T @ y", r"2\cdot{\vone^{\T}}\vy"),
        ("H[1, 1]", "h_{11}"),
    ],
)
def test_a_line_is_typeset_as_written(code, latex):
    rows, _, _ = check(f"{code} == {code}")
    assert rows[1].left.replace(" ", "") == latex


def test_a_definition_must_be_put_to_the_test(faults):
    page = "```{derivation}\nP := X @ inv(X.T @ X) @ X.T\n```\n"
    assert faults(page)[0].startswith("2: no step tests this definition")
    assert faults(page + "```{derivation}\nlet M = I - P\nM @ y == e\n```") == []
