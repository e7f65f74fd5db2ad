"""Cut-out shapes, and the camera that stands them in a set."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = list[Array]
"""Polygons, each an array of (x, y) rows."""
Points: TypeAlias = str | ArrayLike
"""Landmarks, as rows of numbers or as 'x,y x,y! ...', where '!' marks a corner."""

_T = np.linspace(0, 1, 14, endpoint=False)
_BEZIER = np.c_[(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3]
_TURN = np.linspace(0, 2 * np.pi, 72, endpoint=False)
_CIRCLE = np.c_[np.cos(_TURN), np.sin(_TURN)]


def _landmarks(points: Points) -> tuple[Array, Array]:
    """The coordinates of the landmarks, and which of them are corners."""
    if isinstance(points, str):
        words = points.split()
        return np.array([w.rstrip("!").split(",") for w in words], float), np.array([w.endswith("!") for w in words])
    rows = np.array(points, float)
    return rows, np.zeros(len(rows), bool)


def _length(vectors: Array) -> Array:
    lengths: Array = np.hypot(vectors[:, :1], vectors[:, 1:2]) + 1e-9
    return lengths


def spline(points: Points, closed: bool) -> Array:
    """A smooth line through landmarks. Columns after x and y, such as a width, are carried along."""
    start, corner = _landmarks(points)
    if not closed:
        corner[[0, -1]] = True
    following = np.arange(1, len(start) + 1) % len(start)
    end = start[following]
    length = _length(end - start)
    chord = (end - start) / length
    tangent = chord + chord[following - 2]
    tangent /= _length(tangent)
    leaving = np.where(corner[:, None], chord, tangent)
    arriving = np.where(corner[following, None], chord, tangent[following])
    curves = _BEZIER @ np.stack([start, start + leaving * length / 3, end - arriving * length / 3, end], 1)
    return np.concatenate(list(curves) if closed else [*curves[:-1], start[-1:]])


def blob(points: Points) -> Shape:
    """A smooth closed outline through landmarks."""
    return [spline(points, True)]


def poly(*points: ArrayLike) -> Shape:
    """A polygon with straight sides."""
    return [np.array(points, float)]


def rect(x0: float, y0: float, x1: float, y1: float) -> Shape:
    """An upright rectangle between two corners."""
    return poly((x0, y0), (x1, y0), (x1, y1), (x0, y1))


def oval(x: float, y: float, rx: float, ry: float | None = None) -> Shape:
    """An ellipse, or a circle if there is one radius."""
    return [_CIRCLE * (rx, ry or rx) + (x, y)]


def stroke(points: Points) -> Shape:
    """A tapered brush line through 'x,y,width ...': limbs, fingers, hair, ironwork."""
    path = spline(points, False)
    centre, width = path[:, :2], path[:, 2:]
    along = np.gradient(centre, axis=0)
    across = along[:, ::-1] * (1, -1) / _length(along) * width / 2
    caps = join(oval(x, y, w / 2) for x, y, w in path[[0, -1]])
    return [np.vstack([centre + across, (centre - across)[::-1]]), *caps]


def line(x0: float, y0: float, x1: float, y1: float, w: float) -> Shape:
    """A straight line of even width, with round ends."""
    return stroke([(x0, y0, w), (x1, y1, w)])


def place(shape: Shape, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> Shape:
    """Mirror, scale and turn (clockwise, in degrees) a shape about its origin, then move it."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    matrix = np.array([[cos, sin], [-sin, cos]]) * [[-scale if flip else scale], [scale]]
    offset = np.array((x, y))
    return [polygon @ matrix + offset for polygon in shape]


def join(shapes: Iterable[Shape]) -> Shape:
    """Many shapes as one."""
    return [polygon for shape in shapes for polygon in shape]


class Camera:
    """A pinhole camera in metres (x right, y up, z away) with a movable vanishing point."""

    def __init__(
        self, eye: ArrayLike, focal: float, centre: Sequence[float], pitch: float = 0, roll: float = 0
    ) -> None:
        self.eye, self.focal, self.centre = np.array(eye), focal, centre
        self.pitch, self.roll = np.radians(pitch), roll

    def see(self, shape: Shape, to_world: Callable[[Array, Array], Sequence[Any]]) -> Shape:
        """Project a flat drawing; `to_world(u, v)` says where it stands in the set."""
        cos, sin = np.cos(self.pitch), np.sin(self.pitch)
        seen = []
        for polygon in shape:
            x, y, z = (np.stack(np.broadcast_arrays(*to_world(*polygon.T)), 1) - self.eye).T
            y, z = y * cos - z * sin, np.maximum(y * sin + z * cos, 0.05)
            seen.append(np.c_[x / z, -y / z] * self.focal)
        return place(seen, self.centre[0], self.centre[1], turn=self.roll)

    def front(self, shape: Shape, z: float) -> Shape:
        """A drawing in (x, y) that faces the camera at depth z."""
        return self.see(shape, lambda u, v: (u, v, z))

    def side(self, shape: Shape, x: float) -> Shape:
        """A drawing in (z, y) on a side wall at x."""
        return self.see(shape, lambda u, v: (x, v, u))

    def floor(self, shape: Shape, y: float = 0) -> Shape:
        """A drawing in (x, z) that lies flat at height y."""
        return self.see(shape, lambda u, v: (u, y, v))
