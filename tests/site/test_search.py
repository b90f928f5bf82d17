"""Search, opened from a folder as a reader with no network would."""

import re
from urllib.parse import quote

import pytest

from tests.server import SITE

QUERIES = [
    ("ko", "잔차", "estimation"),
    ("ko", "잔차는", "estimation"),
    ("ko", "최소 제곱", "estimation"),
    ("ko", "최소자승", "estimation"),
    ("ko", "최소자승법", "estimation"),
    ("ko", "투영", "projection"),
    ("ko", "정사영이란", "projection"),
    ("ko", "정규 방정식을", "estimation"),
    ("ko", "햇 행렬", "estimation"),
    ("ko", "독립변수", "model"),
    ("ko", "결정 계수가", "sums-of-squares"),
    ("ko", "자유도", "sums-of-squares"),
    ("ko", "다중공선성", "partial-regression"),
    ("ko", "레버리지", "leverage"),
    ("ko", "가우스 마르코프", "gauss-markov"),
    ("ko", "분산분석", "tests"),
    ("ko", "펭귄", "your-data"),
    ("ko", "절편을 뺐더니 결정계수가", "questions"),
    ("ko", "leverage", "leverage"),
    ("en", "residual", "estimation"),
    ("en", "residuals", "estimation"),
    ("en", "least squares", "estimation"),
    ("en", "least-squares", "estimation"),
    ("en", "projection", "projection"),
    ("en", "normal equations", "estimation"),
    ("en", "independent variable", "model"),
    ("en", "R squared", "sums-of-squares"),
    ("en", "VIF", "partial-regression"),
    ("en", "frisch waugh lovell", "partial-regression"),
    ("en", "Cook's distance", "leverage"),
    ("en", "ANOVA", "tests"),
    ("en", "penguins", "your-data"),
    ("en", "why divide by n - 2", "questions"),
    ("en", "can R2 be negative", "questions"),
]


@pytest.fixture(scope="module")
def search(browser):
    with browser.new_context() as context:
        page = context.new_page()

        def results(language, query):
            page.goto(f"{(SITE / language / 'search.html').as_uri()}?q={quote(query)}")
            return page

        yield results


@pytest.mark.parametrize(("language", "query", "name"), QUERIES)
def test_the_right_page_is_among_the_first_three(search, language, query, name):
    page = search(language, query)
    links = [link.get_attribute("href") for link in page.locator("#search-results a").all()]
    assert f"{name}.html" in [link.partition("#")[0] for link in links[:3]]
    assert not re.search(r"\\[a-z]|[$]", page.locator("#search-results").inner_text())


@pytest.mark.parametrize("query", ["없는낱말", "<img src=x>", "(*[\\"])
def test_a_query_is_only_text(search, query):
    page = search("ko", query)
    assert page.locator(".search-again input").input_value() == query
    assert "찾은" in page.locator("#search-status").inner_text()
    assert page.locator("article img").count() == 0
