"""A live figure as data: a scene, and what the reader may do to it."""

from dataclasses import dataclass, field

from numpy.typing import ArrayLike

from olsgeo.scene import Label, Part, Role, Scene
from olsgeo.words import Words


@dataclass(frozen=True)
class Variable:
    """A number that the reader changes. A drag that comes close to ``magnet`` lands on it."""

    value: float
    low: float
    high: float
    step: float = 0.1
    magnet: float | None = None


@dataclass(frozen=True)
class Chart:
    """A flat plot beside the scene. Its parts lie in the plane z = 0."""

    parts: tuple[Part, ...]
    x_range: tuple[int, int]
    y_range: tuple[int, int]
    x_label: Label
    y_label: Label


@dataclass(frozen=True)
class Handle:
    """A grip on a dot or an arrow's tip, which changes one or two variables.

    The left and right keys change the first of ``keys``, and up and down the last.
    """

    part: str
    keys: tuple[str, ...]
    name: Words


@dataclass(frozen=True)
class Slider:
    """A slider for one variable. Its ``label`` stands for ``{}`` in its name."""

    key: str
    name: Words
    digits: int = 0
    unit: str = ""
    label: Label = ()


@dataclass(frozen=True)
class Button:
    """A button that ``sets`` a state, written as in a link, or takes a variable to its ``next``."""

    name: Words
    sets: str = ""
    next: str = ""


@dataclass(frozen=True)
class Readout:
    """A number or a vector shown beneath the pictures, after its ``kind`` and its label."""

    key: str
    label: Label
    value: ArrayLike
    role: Role = "ink"
    digits: int = 2
    unit: str = ""
    kind: Words | None = None


@dataclass(frozen=True)
class Figure:
    """Everything about a live figure but how it moves, which is ``MOVES[name]`` in JavaScript.

    Attributes:
        notes: Lines of which one shows at a time; at first, ``hint``.
        given: Data for the JavaScript that the reader cannot change.
        groups: Parts that light up together when the reader points at one of them.
        faint: Parts that stay in the background, without their labels, until they are lit.
        hidden: Parts that do not show at first.
    """

    name: str
    scene: Scene
    notes: dict[str, Words]
    chart: Chart | None = None
    variables: dict[str, Variable] = field(default_factory=dict)
    handles: tuple[Handle, ...] = ()
    controls: tuple[Slider | Button, ...] = ()
    readouts: tuple[Readout, ...] = ()
    given: dict[str, ArrayLike] = field(default_factory=dict)
    groups: tuple[tuple[str, ...], ...] = ()
    faint: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()


TURN_HINT = Words("그림을 끌어서 돌려 보자.", "Drag the picture to turn it.")
