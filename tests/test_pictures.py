import numpy as np
import pytest

import olsgeo as og
from olsgeo import cameras, pictures

THREE = og.lm("y ~ x", og.datasets.three_points())
TWO = og.lm("y ~ x1 + x2", og.datasets.two_predictors())


def vector(scene, name):
    return np.subtract(scene[name].tip, scene[name].tail)


def test_the_steps_add_parts_in_one_frame():
    plane, response, fitted, edge_on = pictures.steps(THREE)
    names = [{part.name for part in scene.parts} for scene in (plane, response, fitted)]
    assert names[1] - names[0] == {"response"}
    assert names[2] - names[1] == {"fitted", "residual", "right-angle"}
    assert (plane.camera, plane.frame) == (fitted.camera, fitted.frame)
    assert vector(fitted, "fitted").tolist() == [3, 1, 2]
    np.testing.assert_allclose(
        edge_on.camera.project([vector(edge_on, "fitted"), vector(edge_on, "residual")]),
        np.diag(np.sqrt([14, 6])),
        atol=1e-14,
    )


def test_no_axis_points_at_the_reader():
    seen = pictures.observed(THREE).camera.project(np.eye(3))
    assert np.linalg.norm(seen, axis=1).min() > 0.6


def test_face_on_the_response_hides_its_shadow():
    scene = pictures.centred(TWO)
    assert cameras.face_on(scene).project(vector(scene, "residual")) == pytest.approx([0, 0])


def test_the_centred_grid_counts_out_the_slopes():
    scene = pictures.centred(TWO)
    ruling = np.transpose(scene["plane"].ruling)
    assert np.linalg.lstsq(ruling, vector(scene, "fitted"))[0] == pytest.approx([-1, 2])
    assert og.angle(*ruling.T) == pytest.approx(30)


def test_the_special_pictures_refuse_other_fits():
    with pytest.raises(og.OlsgeoError, match="three observations"):
        pictures.observed(TWO)
    with pytest.raises(og.OlsgeoError, match="two predictors"):
        pictures.centred(THREE)


@pytest.mark.parametrize(
    ("fit", "names", "note"),
    [
        (THREE, (), "θ = 33.2°, so the uncentred R² is cos²θ = 0.7. The model's own R² is 0.25."),
        (TWO, (), "θ = 33.2°, so R² is cos²θ = 0.7. The vectors are centred."),
        (TWO, ("x2",), "the partial R² of x2 is cos²θ = 0.571."),
        (TWO, ("x2",), "Projected out: (Intercept), x1."),
        (og.lm_fit(TWO.X.set_axis(["k", "a", "b"], axis=1), TWO.y), ("a", "b"), "so R² is"),
        (og.lm_fit(TWO.X.set_axis(["k", "a", "b"], axis=1), TWO.y), ("k", "a"), "partial R²"),
        (og.lm("y ~ x", {"x": [1, 2, 3], "y": [3, 5, 7]}), (), "The fit is perfect"),
        (og.lm("y ~ x", {"x": [1, 2, 3], "y": [0, 0, 0]}), (), "Nothing of the response is left"),
        (og.lm("y ~ x", {"x": [1, 2, 3], "y": [1, -2, 1]}), (), "the uncentred R² is 0."),
        (og.lm("y ~ x", {"x": [1, 2, 3], "y": [3, 5.001, 7]}), (), "cos²θ = 0.99999999197."),
    ],
)
def test_the_notes_call_the_angle_what_it_is(fit, names, note):
    assert note in " ".join(pictures.projection(fit, *names).notes)


@pytest.mark.parametrize("seed", range(10))
def test_units_change_no_angle_and_hide_no_arrow(seed):
    units = 10.0 ** np.random.default_rng(seed).uniform(-60, 60, 3)
    scene = pictures.projection(og.lm("y ~ x1 + x2", og.datasets.two_predictors() * units))
    x1, x2, y, fitted = (vector(scene, name) for name in ("x1", "x2", "response", "fitted"))
    assert og.angle(x1, x2) == pytest.approx(30)
    assert np.cos(np.radians(og.angle(y, fitted))) ** 2 == pytest.approx(0.7)
    assert all(0.3 < np.linalg.norm(x) / np.linalg.norm(y) <= 1.5 for x in (x1, x2))
    assert scene.notes[-1].startswith("Rescaled to fit: x1 × ")


def test_the_stated_factor_is_the_one_drawn():
    scene = pictures.centred(og.lm("y ~ x1 + x2", og.datasets.two_predictors() * [1000, 1, 1]))
    assert scene.notes[-1] == "Rescaled to fit: x1 × 0.001."
    assert vector(scene, "x1") == pytest.approx([12**0.5, 0, 0])
