"""The lines under a picture: what its angle is, and what was done to the vectors."""

import math
from collections.abc import Iterator

from olsgeo.inputs import INTERCEPT
from olsgeo.model import Fit
from olsgeo.reduction import Reduction
from olsgeo.words import Words

RESCALED = Words("길이 조정:", "Rescaled to fit:")


def only_centred(fit: Fit, view: Reduction) -> bool:
    if len(view.others) != 1:
        return False
    return view.others == (INTERCEPT,) or fit.X[view.others[0]].nunique() == 1


def explain(fit: Fit, view: Reduction, factors: dict[str, float]) -> Iterator[Words]:
    centred = only_centred(fit, view)
    yield from _angle(fit, view, centred)
    if centred:
        yield Words("벡터는 모두 중심화했다.", "The vectors are centred.")
    elif view.others:
        ko = en = ", ".join(view.others[:4])
        if more := len(view.others[4:]):
            ko, en = f"{ko} 외 {more:,}개", f"{en} and {more:,} more"
        yield Words(f"사영해서 뺀 열: {ko}", f"Projected out: {en.removesuffix('.')}.")
    for name in view.contributions:
        yield Words(
            f"{name}의 화살표는 적합값 가운데 그 항의 몫이다.",
            f"The arrow for {name} is its part of the fitted values.",
        )
    if scaled := ", ".join(f"{name} × {by:g}" for name, by in factors.items() if by != 1):
        yield Words(f"{RESCALED.ko} {scaled}", f"{RESCALED.en} {scaled}.")


def _angle(fit: Fit, view: Reduction, centred: bool) -> Iterator[Words]:
    if centred:
        ko, en = "R²", "R²"
    elif view.others:
        ko = f"{', '.join(view.predictors)}의 부분 R²"
        en = f"the partial R² of {' and '.join(view.predictors)}"
    else:
        ko, en = "중심화하지 않은 R²", "the uncentred R²"
    if view.fitted.any() and view.residuals.any():
        angle = math.atan2(fit.residual_length, math.hypot(*view.fitted))
        theta, share = f"θ = {math.degrees(angle):.3g}°", f"cos²θ = {_share(math.cos(angle) ** 2)}"
        yield Words(f"{theta}이므로 {ko}은 {share}이다.", f"{theta}, so {en} is {share}.")
        if fit.has_intercept and not centred and math.isfinite(fit.r_squared):
            own = _share(fit.r_squared)
            yield Words(f"모형 자체의 R²은 {own}이다.", f"The model's own R² is {own}.")
    elif view.residuals.any():
        yield Words(
            f"반응변수가 설명변수와 직교하므로 {ko}은 0이다.",
            f"The response is at a right angle to the predictors: {en} is 0.",
        )
    elif view.fitted.any():
        yield Words(
            "완벽한 적합이어서 잔차가 0이다.", "The fit is perfect: the residuals are zero."
        )
    else:
        yield Words(
            "반응변수에 설명할 것이 남지 않았다.", "Nothing of the response is left to explain."
        )


def _share(value: float) -> str:
    """Give three digits, or as many as it takes to tell a share from 1."""
    digits = 3 if value < 0.99 else 2 - math.floor(math.log10(max(1 - value, 1e-12)))
    return f"{value:.{digits}g}"
