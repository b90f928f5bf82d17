import dataclasses

import numpy as np
import pytest

import olsgeo as og
from olsgeo.scene import ORIGIN, Arc, Arrow, Camera, Plane, RightAngle, Scene


def test_a_scene_keeps_its_own_frozen_copy_of_each_point():
    tip = np.array([1.0, 2.0, 3.0])
    scene = Scene([Arrow("y", "response", tip)], Camera((1, 0, 0)))
    tip[0] = 9
    assert scene["y"].tip == (1, 2, 3)
    assert len({scene, scene.adding(), scene.without("y")}) == 2
    with pytest.raises(dataclasses.FrozenInstanceError):
        scene["y"].tip = tip


@pytest.mark.parametrize("tip", [(1, 2), (1, 2, np.nan), (np.inf, 0, 0)])
def test_a_point_is_three_finite_numbers(tip):
    with pytest.raises(ValueError, match="three finite numbers"):
        Arrow("y", "response", tip)


def test_names_are_distinct_and_must_exist():
    scene = Scene([Arrow("y", "response", (1, 2, 3))], Camera((1, 0, 0)))
    with pytest.raises(ValueError, match="distinct names"):
        scene.adding(scene["y"])
    with pytest.raises(KeyError, match="typo"):
        scene.without("typo")


@pytest.mark.parametrize("seed", range(5))
def test_a_camera_is_a_rotation_and_never_a_mirror(seed):
    eye, up = np.random.default_rng(seed).normal(size=(2, 3))
    camera = Camera(eye, up)
    np.testing.assert_allclose(camera.basis() @ camera.basis().T, np.eye(3), atol=1e-14)
    assert np.linalg.det(camera.basis()) == pytest.approx(1)
    assert camera.project(eye) == pytest.approx([0, 0])
    assert camera.project(up)[1] > 0


def test_a_camera_needs_two_directions():
    with pytest.raises(ValueError, match="different directions"):
        Camera((0, 0, 2))


def test_turning_swings_the_front_towards_the_viewer():
    assert Camera.above((1, 0, 0), (0, 0, 1), 0, 30).project((1, 0, 0)) == pytest.approx([1, 0])
    assert Camera.above((1, 0, 0), (0, 0, 1), 90, 30).project((1, 0, 0)) == pytest.approx([0, -0.5])


@pytest.mark.parametrize("ruling", [(), [(1, 0, 0), (1, 0.5, 0)]])
def test_grid_lines_hold_one_coefficient_at_a_whole_number(ruling):
    plane = Plane("p", "predictor", (1, 0, 0), (0, 1, 0), (-0.3, 2.4), (-0.2, 1.3), ruling)
    outline, *grid = plane.lines()
    assert len(grid) == (8 if ruling else 5)
    for line in grid:
        ends = line @ np.linalg.pinv(np.array(ruling or [plane.u, plane.v]))
        assert np.isclose(ends, ends[0].round()).all(axis=0).any()
        assert np.isclose(line[:, None, :2], outline[:, :2]).any(axis=(1, 2)).all()


def test_a_vast_plane_has_few_lines():
    assert len(Plane("p", "predictor", (1, 0, 0), (0, 1, 0), (0, 1e12)).lines()) < 70


def test_marks_follow_their_directions():
    u, v = (2, 0, 0), (0, 3, 4)
    [mark] = RightAngle("m", "ink", (1, 1, 1), u, v, 0.5).lines()
    np.testing.assert_allclose(mark - 1, [(0.5, 0, 0), (0.5, 0.3, 0.4), (0, 0.3, 0.4)])
    [arc] = Arc("a", "ink", ORIGIN, u, (-1, 1, 0), 2).lines()
    np.testing.assert_allclose(np.linalg.norm(arc, axis=1), 2)
    assert og.angle(arc[0], arc[-1]) == pytest.approx(135)
