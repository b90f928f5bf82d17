"""The book's live figures.

Each is a Python function that gives the figure for any values of its variables, and a JavaScript
function of the same name that moves its parts. The tests hold the two equal.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from conf.live import noise, points, turning
from olsgeo.render.web.figure import Figure
from olsgeo.words import Words

SCRIPTS = sorted(Path(__file__).parent.glob("*.js"))


class Entry(NamedTuple):
    make: Callable[..., Figure]
    title: Words


FIGURES = {
    "linked": Entry(points.linked, Words("산점도와 벡터 그림", "The scatter plot and the vectors")),
    "beat": Entry(points.beat, Words("최소제곱 이겨 보기", "Try to beat least squares")),
    "steps": Entry(turning.steps, Words("네 단계로 보는 정사영", "The projection in four steps")),
    "centred": Entry(turning.centred, Words("설명변수가 둘일 때", "Two predictors, centred")),
    "r-squared": Entry(points.r_squared, Words("결정계수와 각", "R² and an angle")),
    "collinear": Entry(turning.collinear, Words("다중공선성", "Nearly collinear predictors")),
    "cloud": Entry(noise.cloud, Words("오차의 구름과 그림자", "A cloud of errors and its shadow")),
    "oblique": Entry(noise.oblique, Words("비스듬한 사영", "An oblique projection")),
    "leverage": Entry(points.leverage, Words("지렛값과 축의 그림자", "Leverage as a shadow")),
    "penguins": Entry(turning.penguins, Words("펭귄 자료의 정사영", "The penguins, projected")),
}
