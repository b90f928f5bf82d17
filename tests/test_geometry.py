import numpy as np
import pytest

import olsgeo as og


@pytest.mark.parametrize(
    ("u", "v", "degrees"),
    [
        ([1, 0], [2, 2], 45),
        ([1, 0], [1, 1e-20], np.degrees(1e-20)),
        ([1e300, 0], [-1e-300, 0], 180),
    ],
)
def test_angle(u, v, degrees):
    assert og.angle(u, v) == pytest.approx(degrees, rel=1e-14, abs=0)


def test_project_onto_a_line_or_a_point():
    assert og.project([4, 2, 0], [1, 1, 1]).tolist() == [2, 2, 2]
    assert og.project([4, 2, 0], [0, 0, 0]).tolist() == [0, 0, 0]


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (og.angle, ([1, 0], [0, 0]), "no direction"),
        (og.angle, ([1, 0], [1, 2, 3]), "u has 2 rows but v has 3"),
        (og.angle, (np.eye(2), [1, 2]), "u must be one vector"),
        (og.project, ([1, np.nan], [1, 1]), "y is missing or infinite in row 1"),
        (og.project, ([], []), "no rows"),
        (og.hat_matrix, (np.ones(100_000),), "80.0 GB.*hatvalues"),
    ],
)
def test_refusals(function, arguments, message):
    with pytest.raises(og.OlsgeoError, match=message):
        function(*arguments)
